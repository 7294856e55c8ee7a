"""An interaction with no Discord behind it, over which the real `Request` can run."""

from collections.abc import Sequence

from bot.people.person import Person
from bot.service.games import LoadedGame
from bot.session.state import Place
from bot.ui.form import Form
from bot.ui.interaction import Member, Origin
from bot.ui.page import Page
from bot.ui.request import Request
from tools.offline_table import GUILD, OfflineTable


class OfflineInteraction:
    """A slash command whose answers are kept. Its `request` is the real one."""

    def __init__(self, table: OfflineTable, member: Member, channel_id: int, locale: str) -> None:
        self.origin = Origin(member, locale, Place(GUILD, channel_id), set())
        self.sight = table.discord.sight_of(member.person.id)
        self.answers: list[Page | Form] = []
        self.request = Request(self, table.runtime.services, table.words)
        self._table = table

    async def show(self, page: Page) -> None:
        self.answers.append(page)

    async def say(self, page: Page) -> bool:
        self.answers.append(page)
        return True

    async def show_form(self, form: Form) -> None:
        self.answers.append(form)

    async def dismiss(self) -> None:
        raise AssertionError("a slash command has no page to dismiss")

    async def share(self, text: str) -> None:
        raise AssertionError("a slash command has no page to share")

    async def create_thread(self, names: Sequence[str]) -> None:
        return None

    async def member_at(self, place: Place) -> Member:
        return self.origin.member

    async def person(self, user_id: int) -> Person:
        return Person(user_id)

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        return False

    def operator(self) -> Person:
        return self.origin.member.person

    async def catch_up(self, game_id: int, *, retry: bool = False) -> LoadedGame:
        await self._table.run()
        return await self._table.games.load(game_id)

    async def deliver_to(self, channel_id: int) -> None:
        await self._table.run()
