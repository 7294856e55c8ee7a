"""One press or slash command, from its acknowledgement to its answer.

A handler sends commands through its request, and gets views back. It never holds the session.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.people.profile import Profile
from bot.posting.reports import Report
from bot.refusal import Refusal
from bot.service import queries
from bot.service.games import ChangedGame, Damaged, LoadedGame
from bot.service.services import Services
from bot.session.clock import Fault, Stop
from bot.session.commands.base import Command
from bot.session.commands.lobby import CreatorOnly
from bot.session.commands.seats import LeftServer
from bot.session.decide import decide
from bot.session.options import Options
from bot.session.seat import Agent
from bot.session.table_events import Acted, FirstDaysGame, SessionEvent
from bot.session.table_view import ClosedView, GameView, LobbyView, PlayingView, SessionView
from bot.store.database import UnusableDatabase
from bot.ui.form import Form
from bot.ui.interaction import Interaction
from bot.ui.languages import channel_words, own_words
from bot.ui.page import Button, ButtonId, Page, PeopleMenu, Style, button_id
from bot.ui.words import Words

log = logging.getLogger(__name__)


class Done(NamedTuple):
    """A command that was saved. A handler returns it to leave the board to show the result."""

    view: SessionView  # for the person who gave the command
    events: Sequence[SessionEvent]

    @property
    def number_before(self) -> int:
        """The game's action number before the command."""
        number = self.view.number if isinstance(self.view, GameView) else 0
        return min((e.number - 1 for e in self.events if isinstance(e, Acted)), default=number)

    @property
    def moved(self) -> bool:
        """Whether the command took any of the game's own actions."""
        return any(isinstance(event, Acted) for event in self.events)

    @property
    def chose(self) -> bool:
        return any(isinstance(e, Acted) and e.agent is Agent.PERSON for e in self.events)


class Request:
    def __init__(self, interaction: Interaction, services: Services, hosts_words: Words) -> None:
        self.interaction, self.origin = interaction, interaction.origin
        self.services, self.games = services, services.games
        self.person, self.rights, _ = self.origin.member
        # Where it acts, which is where it was made until it turns to a game in another channel.
        self.guild_id, self.channel_id = self.origin.place.guild_id, self.origin.place.channel_id
        self.game_id = 0
        self._hosts_words = hosts_words
        self.far_from_board = False
        self._saved: list[Done] = []
        self._behind: SessionView | None = None  # a game whose channel is to be brought up to date
        self.speak_as(Profile())  # until theirs has been read

    async def answer_with(self, handler: Callable[["Request"], Awaitable[object]]) -> None:
        """Handle it, tell the person of any refusal, and bring the channel up to date."""
        try:
            await self.load_profile()
            if self.profile.having_used(self.origin.locale) != self.profile:
                with suppress(UnusableDatabase):  # which need not keep them from looking
                    await self.change_profile(lambda each: each)  # any change saves the locale
            try:
                await handler(self)
            except Refusal as refusal:
                await self.say(await self._refusal_page(refusal))
        except UnusableDatabase as error:
            log.error("Game %d could not be saved: %s", self.game_id, error)
            await self.say(self.t("sorry") if self._saved else self.t("not-saved"))
            return
        await self._deliver()
        if any(FirstDaysGame() in done.events for done in self._saved):
            answer = Button(self.t("button-my-place"), button_id(0, "night"), Style.MAIN)
            await self.say(Page(self.t("zone-question"), [[answer]]))
        if self.profile.messages_refused and await self.say(self.t("messages-refused")):
            with suppress(UnusableDatabase):  # they are then told once more
                await self.change_profile(partial(replace, messages_refused=False))

    async def _refusal_page(self, refusal: Refusal) -> Page:
        t, view = self.t, None
        if self.game_id and not isinstance(refusal, Damaged):
            with suppress(Refusal):  # even a refused press shows that somebody is back
                view = await self.view()
        if isinstance(refusal, CreatorOnly) and await self.drop_absent_creator():
            return Page(t("creator-has-left"))
        if refusal.key == "game-damaged" and self.moderator:
            free = Button(t("button-set-aside"), button_id(self.game_id, "end", 0), Style.RISKY)
            return Page(refusal_text(t, refusal, view), [[free]])
        return Page(refusal_text(t, refusal, view))

    # The person

    @property
    def moderator(self) -> bool:
        return "manage_messages" in self.rights

    @property
    def manager(self) -> bool:
        return "manage_guild" in self.rights

    def require_server(self) -> None:
        if self.origin.in_direct_message:
            raise Refusal("needs-server")

    def speak_as(self, profile: Profile) -> None:
        self.profile = profile
        self.t = own_words(self._hosts_words, profile, self.origin.locale)

    async def load_profile(self) -> None:
        self.speak_as(await queries.profile(self.games, self.person.id))

    async def change_profile(self, change: Callable[[Profile], Profile]) -> Profile:
        profile = await self.services.profiles.change(
            self.person.id, lambda each: change(each).having_used(self.origin.locale)
        )
        self.speak_as(profile)
        return profile

    # The game

    async def channel_words(self, options: Options) -> Words:
        return await channel_words(self._hosts_words, self.services.servers, self.guild_id, options)

    async def find_game(self, *, finished_too: bool = False) -> None:
        """Turn to this channel's game, for a command that names none."""
        found = await queries.open_game(self.games, self.channel_id)
        if found is None and finished_too:
            found = await queries.latest_game(self.games, self.channel_id)
        if found is None:
            raise Refusal("no-game-here")
        self.game_id = found

    async def turn_to(self, game_id: int) -> bool:
        """From a private page a person can reach any game that names them, and any lobby.

        Gives whether its board is out of their sight: in another channel than this, or in none.
        """
        found = await queries.place_of_game(self.games, game_id, self.person.id, self.guild_id)
        if found and found.aside:
            self.far_from_board = True
        if found and (place := found.place).channel_id != self.channel_id:
            member = await self.interaction.member_at(place)
            if member.timed_out:
                raise Refusal("shut-out")
            self.person, self.rights, self.far_from_board = member.person, member.rights, True
            self.guild_id, self.channel_id = place.guild_id, place.channel_id
        self.game_id = game_id
        return self.far_from_board

    async def view(self, *, checking: Command | None = None) -> SessionView:
        """The game as this person may see it. It is refused if that command would be."""
        loaded = await self.games.load(self.game_id, self.channel_id)
        view = loaded.view(self.person.id)
        if loaded.due or failed_post(view.stop):
            self._behind = view
        if checking is not None:
            decide(loaded.session, checking, loaded.world)
        return view

    async def view_here(self) -> SessionView | None:
        """Turn to this channel's open game, if it has one."""
        self.game_id = await queries.open_game(self.games, self.channel_id) or 0
        return await self.view() if self.game_id else None

    async def lobby(self, *, checking: Command | None = None) -> LobbyView:
        if isinstance(view := await self.view(checking=checking), LobbyView):
            return view
        raise Refusal("already-started" if isinstance(view, PlayingView) else "lobby-closed")

    async def game(self) -> GameView:
        """A game that has begun, whether or not it has ended."""
        if isinstance(view := await self.view(), GameView):
            return view
        raise Refusal("lobby-closed" if isinstance(view, ClosedView) else "not-started")

    async def playing(self, *, checking: Command | None = None) -> PlayingView:
        if isinstance(view := await self.view(checking=checking), PlayingView):
            return view
        raise Refusal("not-started" if isinstance(view, LobbyView) else "game-over")

    async def own_game(self) -> PlayingView:
        """A game under way in which this person has a seat."""
        if (view := await self.playing()).colours_of(self.person.id):
            return view
        raise Refusal("not-playing")

    async def run(self, command: Command | Report) -> Done:
        """Save the command. The board follows by itself."""
        return self._done(await self.games.run(self.game_id, command, channel_id=self.channel_id))

    def turn_to_lobby(self, changed: ChangedGame) -> Done:
        """For one that has just been opened, or joined by way of the game before it."""
        self.game_id, self.channel_id = changed.session.id, changed.session.place.channel_id
        return self._done(changed)

    async def drop_absent_creator(self) -> bool:
        view = await self.view()
        if not isinstance(view, LobbyView) or view.creator.id == self.person.id:
            return False
        if await self.interaction.has_left(self.guild_id, view.creator.id):
            with suppress(Refusal):
                await self.run(LeftServer(view.creator))
                return True
        return False

    async def catch_up(self, *, quietly: bool = False) -> SessionView | None:
        """Bring the channel up to date if it is behind, and say so if that fails.

        Gives the game as it then stands, or None if there was nothing to do or an error.
        """
        loaded = await self._deliver(quietly=quietly)
        return loaded.view(self.person.id) if loaded else None

    async def _deliver(self, *, quietly: bool = False) -> LoadedGame | None:
        behind, self._behind = self._behind, None
        if behind is None:
            return None
        loaded = await self.interaction.catch_up(
            behind.id, retry=failed_post(behind.stop) is not None
        )
        if loaded is None:
            await self.say(self.t("sorry"))
        elif (stop := failed_post(loaded.session.clock.stop)) and not quietly:
            why = self.t(f"fault-{stop.fault}")
            await self.say(self.t("saved-not-posted", why=why, parked=stop.parked))
        return loaded

    def _done(self, changed: ChangedGame) -> Done:
        done = Done(changed.view(self.person.id), changed.events)
        self._saved.append(done)
        self._behind = done.view
        return done

    # The answer

    async def show(self, page: Page | str) -> None:
        """Show a private page, in place of the one that was pressed or that this last showed."""
        page = Page(page) if isinstance(page, str) else page
        if self.far_from_board and all(button.id.verb != "dismiss" for button in page.buttons):
            back = Button(self.t("button-own-board"), button_id(self.game_id, "own_board"))
            page = page.with_buttons([back])
        in_other_server = self.guild_id != self.origin.place.guild_id
        if in_other_server and any(isinstance(row, PeopleMenu) for row in page.rows):
            raise Refusal("only-in-server")
        await self.show_as_it_is(page)

    async def show_as_it_is(self, page: Page) -> None:
        """With no way back added to it."""
        if page.moves and self.guild_id:
            page = page.still_unless((await self.services.servers.settings(self.guild_id)).motion)
        await self.interaction.show(page)

    async def say(self, page: Page | str) -> bool:
        """Answer privately, leaving whatever was pressed as it is."""
        return await self.interaction.say(Page(page) if isinstance(page, str) else page)

    async def ask(self, question: str, yes: Button, back: ButtonId) -> None:
        """Ask whether they are sure, with a Back button beside this one."""
        await self.show(Page(question, [[yes, Button(self.t("button-back"), back)]]))

    async def show_form(self, form: Form) -> None:
        """Only as the first answer of a handler that is marked `form=True`."""
        await self.interaction.show_form(form)

    async def dismiss(self) -> None:
        """Put a private page away, unless it is all that they can see of the game."""
        if self.origin.on_private_page and not self.far_from_board:
            await self.interaction.dismiss()


def refusal_text(t: Words, refusal: Refusal, view: SessionView | None) -> str:
    """In a game, a colour is written as its player."""
    return t.at(view if isinstance(view, GameView) else None)(refusal.key, **refusal.values)


def failed_post(stop: Stop | None) -> Stop | None:
    """Why the game's last post failed, if it did. An outage of its server is no failure."""
    return None if stop is None or stop.fault is Fault.OUTAGE else stop
