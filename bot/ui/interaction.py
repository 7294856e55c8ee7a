"""All that a request knows of Discord, and can ask of it. `bot/client` supplies both."""

from collections.abc import Sequence, Set
from typing import NamedTuple, Protocol

from bot.people.person import Person
from bot.service.games import LoadedGame
from bot.service.sight import Sight
from bot.session.state import Place
from bot.ui.form import Form
from bot.ui.page import Page


class Member(NamedTuple):
    """A person in one channel of a server."""

    person: Person
    rights: Set[str]  # by Discord's names, such as `manage_messages`
    timed_out: bool = False


class Origin(NamedTuple):
    """Who pressed or typed, and where."""

    member: Member
    locale: str
    place: Place  # in a direct message, its server is 0
    bot_rights: Set[str]
    pressed_text: str | None = None  # of the message that was pressed. A slash command has none.
    on_private_page: bool = False
    in_text_channel: bool = False  # the only kind in which the bot makes threads
    in_voice_channel: bool = False

    @property
    def in_direct_message(self) -> bool:
        return not self.place.guild_id


class Interaction(Protocol):
    """One press or slash command. A private answer that Discord does not take is dropped."""

    @property
    def origin(self) -> Origin: ...

    @property
    def sight(self) -> Sight:
        """Which channels the person may see."""

    async def show(self, page: Page) -> None:
        """Put a private page in place of the one that was pressed, or that this last showed."""

    async def say(self, page: Page) -> bool:
        """Answer privately, beside whatever was pressed. False if no answer can be given."""

    async def show_form(self, form: Form) -> None: ...

    async def dismiss(self) -> None:
        """Delete the private page that was pressed."""

    async def share(self, text: str) -> None:
        """Post this for everybody, with the files of the page that was pressed."""

    async def create_thread(self, names: Sequence[str]) -> int | None:
        """Make a thread here, with the first name that Discord accepts. Gives its id, or None."""

    async def member_at(self, place: Place) -> Member:
        """The person as they are in another channel. Raises `Hidden` unless they may see it."""

    async def person(self, user_id: int) -> Person:
        """Another member of this server. They have no name if Discord does not give one."""

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        """Whether somebody has left a server. False if Discord cannot say."""

    def operator(self) -> Person: ...

    async def catch_up(self, game_id: int, *, retry: bool = False) -> LoadedGame | None:
        """Do all that is due for a game, and post its board. None after an error."""

    async def deliver_to(self, channel_id: int) -> None: ...


def right_to_post(place: Place) -> str:
    return "send_messages" if place.parent_id is None else "send_messages_in_threads"
