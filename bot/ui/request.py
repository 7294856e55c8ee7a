"""One press or slash command, from its acknowledgement to its answer.

A handler sends commands through its request, and gets views back. It never holds the session.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Protocol, cast

import discord

from bot.client.double_presses import DoublePresses
from bot.client.reply import Reply, acknowledge
from bot.client.transport import DiscordTransport
from bot.delivery.failures import CALL_ERRORS
from bot.delivery.sight import DiscordSight, find_member
from bot.people.person import Person
from bot.people.profile import Profile
from bot.refusal import Refusal
from bot.runtime import Runtime
from bot.session.clock import Fault, Stop
from bot.session.commands.base import Command
from bot.session.commands.lobby import CreatorOnly
from bot.session.commands.seats import LeftServer
from bot.session.decide import Outcome, decide
from bot.session.options import Options
from bot.session.seat import Agent, Seated
from bot.session.state import Place
from bot.session.table_events import Acted, Event, FirstDaysGame
from bot.session.table_view import ClosedView, GameView, LobbyView, PlayingView, View
from bot.store.database import UnusableDatabase
from bot.ui.languages import channel_words, own_words
from bot.ui.page import Button, Page, PeopleMenu, Style, button_id
from bot.ui.words import NO_TABLE, Words

log = logging.getLogger(__name__)


class Bot(Protocol):
    runtime: Runtime
    double_presses: DoublePresses
    transport: DiscordTransport
    words: Words  # in the host's language


def bot_of(interaction: discord.Interaction) -> Bot:
    return cast(Bot, interaction.client)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)


async def words_of(interaction: discord.Interaction) -> Words:
    """For suggestions, which have no request."""
    bot = bot_of(interaction)
    profile = await bot.runtime.games.database.read.profiles.load(interaction.user.id)
    return own_words(bot.words, profile, interaction.locale.value)


async def handle(
    interaction: discord.Interaction,
    handler: Callable[["Request"], Awaitable[None]],
    *,
    form: bool = False,
) -> None:
    """Acknowledge at once, handle, and see that the person is told of any refusal or error.

    If the handler may show a `form`, the acknowledgement waits for its first answer.
    """
    if not (form or await acknowledge(interaction)):
        return  # Discord has told them that it failed, so it must not take effect
    request = Request(interaction)
    try:
        await request.answer_with(handler)
    except Exception:
        log.exception("An interaction with game %d failed", request.game_id)
        await request.say(request.t("sorry"))
    finally:
        request.runtime.scheduler.poke()


class Request(Reply):
    def __init__(self, interaction: discord.Interaction) -> None:
        bot = bot_of(interaction)
        super().__init__(interaction)
        self.runtime, self.games = bot.runtime, bot.runtime.games
        self.seated: Seated = NO_TABLE  # the game last viewed, whose players `t` names
        self.locale = interaction.locale.value
        self.speak_as(Profile())  # until theirs has been read
        self.person = person_of(interaction.user)
        self.rights = interaction.permissions  # theirs in the channel that this acts in
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.game_id = 0
        self.picked: tuple[Person, ...] = ()  # from a menu of people
        self.elsewhere = False  # the game is in another channel than the press
        self.live = False  # the pace of the game that it last changed
        self.moved_at: int | None = None  # the game's action number before this person acted
        self._saved = False
        self._first_days_game = False
        self._changed = False  # since the channel was last brought up to date
        self._stuck = False  # the game's last post had failed
        self._tried = False  # one try at posting is enough for a request

    async def answer_with(self, handler: Callable[["Request"], Awaitable[None]]) -> None:
        try:
            self.runtime.admit()
            profile = await self.games.database.read.profiles.load(self.person.id)
            self.speak_as(profile)
            if profile.having_used(self.locale) != profile:
                with suppress(UnusableDatabase):  # which need not keep them from looking
                    await self.change_profile(lambda each: each)
            await handler(self)
        except Refusal as refusal:
            await self._refuse(refusal)
        except UnusableDatabase as error:
            log.error("Game %d could not be saved: %s", self.game_id, error)
            await self.say(self.t("sorry") if self._saved else self.t("not-saved"))
            return
        await self.catch_up()
        if self._first_days_game:
            await self.say(self.t("quiet-hours-tip"))
        if self._profile.messages_refused and not self.form_shown:
            await self.say(self.t("messages-refused"))
            with suppress(UnusableDatabase):  # they are then told once more
                await self.change_profile(partial(replace, messages_refused=False))

    async def _refuse(self, refusal: Refusal) -> None:
        t, page = self.t, Page(self.t(refusal.key, **refusal.values))
        if isinstance(refusal, CreatorOnly) and await self.drop_absent_creator():
            page = Page(t("creator-has-left"))
        elif refusal.key == "game-damaged" and self.moderator:
            free = Button(t("button-set-aside"), button_id(self.game_id, "end", 0), Style.RISKY)
            page = Page(page.text, [[free]])
        await self.say(page)

    # The person

    @property
    def moderator(self) -> bool:
        return self.rights.manage_messages

    @cached_property
    def sight(self) -> DiscordSight:
        return bot_of(self.interaction).transport.sight_of(self.person.id, self.interaction.user)

    def speak_as(self, profile: Profile) -> None:
        self._profile = profile
        self.t: Words = own_words(bot_of(self.interaction).words, profile, self.locale).at(self)

    async def change_profile(self, change: Callable[[Profile], Profile]) -> Profile:
        profile = await self.runtime.profiles.change(
            self.person.id, lambda each: change(each).having_used(self.locale)
        )
        self.speak_as(profile)
        return profile

    # The game

    async def channel_words(self, options: Options) -> Words:
        default = bot_of(self.interaction).words
        return await channel_words(default, self.games, self.guild_id, options)

    async def find_game(self, *, finished_too: bool = False) -> None:
        """Turn to this channel's game, for a command that names none."""
        games = self.games.database.read.games
        found = await games.open_in(self.channel_id)
        if found is None and finished_too:
            found = await games.latest_in(self.channel_id)
        if found is None:
            raise Refusal("no-game-here")
        self.game_id = found

    async def turn_to(self, game_id: int) -> None:
        """From a private page a person can reach any game that names them, as if in its channel."""
        place = await self.games.database.read.games.place_for(game_id, self.person.id)
        if place is not None and place.channel_id != self.channel_id:
            member, rights = await self.sight.member_at(place)
            if member.is_timed_out():
                raise Refusal("shut-out")
            self.person, self.rights = person_of(member), rights
            self.guild_id, self.channel_id, self.elsewhere = place.guild_id, place.channel_id, True
        self.game_id = game_id

    async def view(self, *, checking: Command | None = None) -> View:
        """The game as this person may see it. It is refused if that command would be."""
        loaded = await self.games.load(self.game_id, self.channel_id)
        self._note(loaded.session.clock.stop)
        self._changed |= loaded.due and not self._tried
        view = loaded.view(self.person.id)
        self.seated = view if isinstance(view, GameView) else NO_TABLE
        if checking is not None:
            decide(loaded.session, checking, loaded.world)
        return view

    async def lobby(self, *, checking: Command | None = None) -> LobbyView:
        if isinstance(view := await self.view(checking=checking), LobbyView):
            return view
        raise Refusal("already-started" if isinstance(view, PlayingView) else "lobby-closed")

    async def game(self) -> GameView:
        """One that has begun, whether or not it has ended."""
        if isinstance(view := await self.view(), GameView):
            return view
        raise Refusal("lobby-closed" if isinstance(view, ClosedView) else "not-started")

    async def playing(self, *, checking: Command | None = None) -> PlayingView:
        if isinstance(view := await self.view(checking=checking), PlayingView):
            return view
        raise Refusal("not-started" if isinstance(view, LobbyView) else "game-over")

    async def run(self, command: Command) -> list[Event]:
        """Save the command, and give what happened at the table. The board follows by itself."""
        try:
            return self._ran(
                await self.games.run(self.game_id, command, channel_id=self.channel_id)
            )
        except Refusal:
            with suppress(Refusal):  # even a refused press shows that somebody is back
                await self.view()
            raise

    async def open_lobby(self, parent_id: int | None, options: Options) -> None:
        place = Place(self.guild_id, self.channel_id, parent_id)
        self._ran(await self.games.open_lobby(place, self.person, options))

    async def drop_absent_creator(self) -> bool:
        view, guild = await self.view(), self.interaction.client.get_guild(self.guild_id)
        if not isinstance(view, LobbyView) or view.creator.id == self.person.id or guild is None:
            return False
        with suppress(Refusal):
            if await find_member(guild, view.creator.id) is None:
                await self.run(LeftServer(view.creator))
                return True
        return False

    def follow(self, game_id: int) -> None:
        """Turn to another game, whose board is owed."""
        self.game_id, self._changed = game_id, True

    async def catch_up(self, *, quietly: bool = False) -> None:
        """Bring the channel up to date with what was saved, and say so if that fails."""
        if not (self._changed or self._stuck):
            return
        if self._stuck:
            await self.runtime.outbox.retry(self.game_id)
        self._changed, self._stuck, self._tried = False, False, True
        with bot_of(self.interaction).transport.answering(self.interaction):
            loaded = await self.runtime.catch_up(self.game_id)
        if loaded is None:
            await self.say(self.t("sorry"))
        elif (stop := _failed_post(loaded.session.clock.stop)) and not quietly:
            await self.say(
                self.t("saved-not-posted", why=self.t(f"fault-{stop.fault}"), parked=stop.parked)
            )

    def _ran(self, outcome: Outcome) -> list[Event]:
        events: list[Event] = [event for event in outcome.events if not isinstance(event, Acted)]
        own = (e for e in outcome.events if isinstance(e, Acted) and e.agent is Agent.PERSON)
        self.moved_at = next((each.number - 1 for each in own), self.moved_at)
        self._saved, self.live = True, outcome.session.live
        self._first_days_game |= FirstDaysGame() in events
        self._note(outcome.session.clock.stop)
        self.follow(outcome.session.id)
        return events

    def _note(self, stop: Stop | None) -> None:
        self._stuck |= _failed_post(stop) is not None and not self._tried

    # The answer

    async def show(self, page: Page | str) -> None:
        """Show a private page, in place of the one that was pressed or that this last showed."""
        page = Page(page) if isinstance(page, str) else page
        if self.elsewhere and all(button.id.verb != "dismiss" for button in page.buttons):
            back = Button(self.t("button-own-board"), button_id(self.game_id, "own_board"))
            page = page.with_buttons([back])
        await self.show_board(page)

    async def show_board(self, page: Page) -> None:
        """The same, with no way back added."""
        other_server = self.guild_id != (self.interaction.guild_id or 0)
        if other_server and any(isinstance(row, PeopleMenu) for row in page.rows):
            raise Refusal("only-in-server")
        await self.put(page)

    async def dismiss(self) -> None:
        """Put a private page away, unless it is all that they can see of the game."""
        if self.on_private_page and not self.elsewhere:
            with suppress(*CALL_ERRORS):
                await self.interaction.delete_original_response()


def _failed_post(stop: Stop | None) -> Stop | None:
    return None if stop is None or stop.fault is Fault.OUTAGE else stop
