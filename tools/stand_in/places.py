"""Servers, channels and threads, and what their moderators and other bots do to them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from discord import PermissionOverwrite, Permissions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.backend.state import DEFAULT_EVERYONE_PERMISSIONS
from simcord.enums import ChannelType, OverwriteType

from tools.stand_in.messages import ShownMessage
from tools.stand_in.people import SimulatedPerson
from tools.stand_in.state import APPLICATION, DiscordState

INVITED = Permissions(309237697536)  # all that the first release's invitation asks for


@dataclass(frozen=True)
class SimulatedChannel:
    _state: DiscordState = field(repr=False)
    id: int

    @property
    def name(self) -> str:
        return self._state.backend.get_channel(self.id).name or ""

    @property
    def messages(self) -> list[ShownMessage]:
        """What everybody sees, oldest first, without Discord's own notices."""
        backend = self._state.backend
        held = backend.messages[self.id].values()
        return [
            ShownMessage.of(backend, m) for m in held if not (m.is_ephemeral or m.system_metadata)
        ]

    async def shows(self, text: str) -> ShownMessage:
        """Wait for a message that says this, or has it on a button, and give the newest."""

        def found() -> list[ShownMessage]:
            return [each for each in self.messages if text in each.text or text in each.labels]

        try:
            return (await self._state.until(found))[-1]
        except TimeoutError:
            raise TimeoutError(f"{text!r} is not in {self.messages}") from None

    def delete_message(self, message: ShownMessage) -> None:
        """As a moderator or another bot does."""
        self._state.backend.delete_message(self.id, message.id)
        self._state.changed()

    def set_permissions(self, **permissions: bool) -> None:
        """Allow or deny these to the bot here, in place of what was set before."""
        allow, deny = PermissionOverwrite(**permissions).pair()
        overwrite = Overwrite(APPLICATION, OverwriteType.MEMBER, allow.value, deny.value)
        self._state.backend.set_overwrite(self.id, overwrite)

    def add_thread(self, name: str = "thread") -> "SimulatedChannel":
        thread = self._state.backend.create_thread(self.id, name, self._state.owner.id)
        return SimulatedChannel(self._state, thread.id)

    @property
    def threads(self) -> list["SimulatedChannel"]:
        channels = self._state.backend.channels.values()
        return [
            SimulatedChannel(self._state, each.id) for each in channels if each.parent_id == self.id
        ]

    def has_member(self, person: SimulatedPerson) -> bool:
        return person.id in self._state.backend.get_thread(self.id).thread_members

    def lock(self) -> None:
        self._state.backend.edit_channel(self.id, {}, thread_metadata={"locked": True})


class SimulatedServer:
    def __init__(self, state: DiscordState, name: str, permissions: Permissions) -> None:
        self._state = state
        self._backend = state.backend
        self._guild = state.backend.create_guild(name, owner_id=state.owner.id)
        self.id = self._guild.id
        # @everyone gives nothing, so that the bot has only what it was invited with.
        (bot_role,) = self._guild.members[APPLICATION].role_ids
        self._backend.edit_role(self.id, self.id, {"permissions": 0})
        self._backend.edit_role(self.id, bot_role, {"permissions": permissions.value})

    def add_channel(self, name: str = "games", *, voice: bool = False) -> SimulatedChannel:
        kind = ChannelType.VOICE if voice else ChannelType.TEXT
        return SimulatedChannel(
            self._state, self._backend.create_channel(self.id, name, type=kind).id
        )

    def add_person(self, name: str, **permissions: bool) -> SimulatedPerson:
        """An ordinary member, with any further permissions, such as `manage_messages=True`."""
        held = DEFAULT_EVERYONE_PERMISSIONS | Permissions(**permissions).value
        role = self._backend.create_role(self.id, name, permissions=held)
        user = self._backend.make_user(name)
        self._backend.add_member(self.id, user.id, roles=[role.id])
        return SimulatedPerson(self._state, user.id, name)

    def remove(self, person: SimulatedPerson) -> None:
        self._backend.remove_member(self.id, person.id)

    def block_words(self, *words: str) -> None:
        """Refuse new threads whose names hold any of these."""
        self._state.blocked_words[self.id] = list(words)

    @contextmanager
    def unavailable(self) -> Iterator[None]:
        self._state.unavailable.add(self.id)
        self._backend.emit("GUILD_DELETE", {"id": str(self.id), "unavailable": True})
        try:
            yield
        finally:
            self._state.unavailable.remove(self.id)
            server = serializers.guild_create_payload(self._backend, self._guild)
            self._backend.emit("GUILD_CREATE", server)
