"""One interaction, from its acknowledgement to its answer."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import discord

from bot.archive import Archive
from bot.chat.courier import CALL_ERRORS
from bot.chat.messages import Prepared
from bot.chat.services import services_of
from bot.host import NoSuchGame
from bot.posts.personal import QUIET_HOURS_OFFER
from bot.posts.post import Post
from bot.session.base import Person, Refusal
from bot.session.state import Session
from bot.store.database import UnusableDatabase
from bot.wording.names import FAULTS

_SORRY = (
    "Something went wrong on my side, and I have logged it. Your game is safe: "
    "`/fasttrack board` shows how it stands."
)
_NOT_SAVED = "I cannot save anything just now, so that did nothing. Try again in a while."

log = logging.getLogger(__name__)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(id=user.id, name=user.display_name, username=user.name)


async def attend(
    interaction: discord.Interaction, handle: Callable[["Visit"], Awaitable[None]]
) -> None:
    """Acknowledge at once, handle, and see that the person is told of any refusal or error."""
    try:
        await interaction.response.defer(ephemeral=True)
    except CALL_ERRORS as error:
        # Discord has told them that it failed, so it must not take effect.
        log.info("An interaction could not be acknowledged: %s", error)
        return
    visit = Visit(interaction)
    try:
        try:
            visit.services.admit()
            await handle(visit)
        except Refusal as refusal:
            await visit.say(str(refusal))
        await visit.catch_up()
        if visit.first_days_game:
            await visit.say(QUIET_HOURS_OFFER)
    except Exception:
        log.exception("An interaction with game %d failed", visit.game_id)
        await visit.say(_SORRY)
    finally:
        visit.services.scheduler.poke()


class Visit:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.services = services_of(interaction)
        self.host = self.services.host
        self.archive = Archive(self.host)
        self.guild_id = interaction.guild_id or 0
        self.person = person_of(interaction.user)
        self.moderator = interaction.permissions.manage_messages
        self.channel_id = interaction.channel_id or 0
        self.game_id = 0
        self.picked: list[Person] = []  # from a menu of people
        self.answered = False
        self.first_days_game = False
        self._changed = False
        self._stuck = False

    async def find_game(self, *, finished_too: bool = False) -> None:
        """Turn to this channel's game, for a command that names none."""
        found = await self.host.open_game_in(self.channel_id)
        if found is None and finished_too:
            found = await self.host.latest_game_in(self.channel_id)
        if found is None:
            raise Refusal("There is no game in this channel. Open one with `/fasttrack new`.")
        self.game_id = found

    async def look(self) -> Session:
        return self._checked(await self.host.look(self.game_id, self.person.id))

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Session]:
        outsiders = (person.id for person in (self.person, *self.picked))
        try:
            async with self.host.changing(self.game_id, *outsiders) as session:
                yield self._checked(session)
                first = session.first_days_game(self.person.id)
        except UnusableDatabase as error:
            log.error("Game %d was not changed: %s", self.game_id, error)
            self._stuck = False
            raise Refusal(_NOT_SAVED) from error
        self._changed = True
        self.first_days_game |= first

    async def follow(self, game_id: int) -> Session | None:
        """Catch up with a game that the host has changed without `changing`."""
        self.game_id, self._changed = game_id, True
        return await self.catch_up()

    async def catch_up(self) -> Session | None:
        """Bring the channel up to date with what was saved, and say so if that fails."""
        if not (self._changed or self._stuck):
            return None
        if self._stuck:
            async with self.host.changing(self.game_id) as stuck:
                stuck.board.retry(stuck.now)
        self._changed = self._stuck = False
        with self.services.courier.answering(self.interaction):
            session = await asyncio.shield(self.services.scheduler.attend(self.game_id))
        if session is None:
            await self.say(_SORRY)
        elif (trouble := session.board.trouble) is not None:
            then = (
                "Mend that, then run `/fasttrack board`." if trouble.parked else "I will try again."
            )
            await self.say(f"All is saved, but I cannot post here: {FAULTS[trouble.fault]}. {then}")
        return session

    @property
    def on_private_page(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def show(self, page: Post | str) -> None:
        """Show a private page, in place of the one whose button was pressed if there is one."""
        await self._answer(page, in_place=self.on_private_page)

    async def say(self, page: Post | str) -> None:
        """Answer privately, leaving whatever was pressed as it is."""
        await self._answer(page, in_place=False)

    async def _answer(self, page: Post | str, *, in_place: bool) -> None:
        prepared = await Prepared.of(Post(page) if isinstance(page, str) else page)
        self.answered = True
        try:
            if in_place:
                await self.interaction.edit_original_response(**prepared.to_edit())
            else:
                await self.interaction.followup.send(**prepared.to_send(), ephemeral=True)
        except CALL_ERRORS as error:
            # What was saved must still reach the channel, so this is not raised.
            level = logging.ERROR if getattr(error, "status", 0) == 400 else logging.INFO
            log.log(level, "A private answer was not delivered: %s", error)

    async def dismiss(self) -> None:
        if self.on_private_page:
            with suppress(*CALL_ERRORS):
                await self.interaction.delete_original_response()

    def _checked(self, session: Session) -> Session:
        """Ids come from outside, so one that names another channel's game names none."""
        if session.channel_id != self.channel_id:
            raise NoSuchGame
        self._stuck |= session.board.trouble is not None
        return session
