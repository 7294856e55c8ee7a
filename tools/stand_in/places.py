"""Servers, channels and threads, and what their moderators and other bots do to them."""

from collections.abc import Iterator
from contextlib import contextmanager

from discord import PermissionOverwrite, Permissions
from simcord import ChannelHandle, GuildHandle
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.backend.state import DEFAULT_EVERYONE_PERMISSIONS
from simcord.enums import OverwriteType

from tools.stand_in.messages import ShownMessage
from tools.stand_in.people import SimulatedPerson
from tools.stand_in.state import APPLICATION, DiscordState

INVITED = Permissions(309237697536)  # all that the first release's invitation asks for


class SimulatedChannel(ChannelHandle):
    _env: DiscordState

    @property
    def messages(self) -> list[ShownMessage]:
        """What everybody sees, oldest first, without Discord's own notices."""
        held = self._env.backend.messages[self.id].values()
        public = (each for each in held if not (each.is_ephemeral or each.system_metadata))
        return [ShownMessage.of(self._env, each) for each in public]

    async def shows(self, text: str) -> ShownMessage:
        """Wait for a message that says this, or has it on a button, and give the newest."""

        def found() -> list[ShownMessage]:
            return [m for m in self.messages if text in m.text or text in m.buttons.values()]

        try:
            return (await self._env.until(found))[-1]
        except TimeoutError:
            raise TimeoutError(f"{text!r} is not in {self.messages}") from None

    def delete_message(self, message: ShownMessage) -> None:
        """As a moderator or another bot does."""
        self._env.backend.delete_message(self.id, message.id)
        self._env.changed()

    def set_permissions(self, **permissions: bool) -> None:
        """Allow or deny these to the bot here, in place of what was set before."""
        allow, deny = PermissionOverwrite(**permissions).pair()
        overwrite = Overwrite(APPLICATION, OverwriteType.MEMBER, allow.value, deny.value)
        self._env.backend.set_overwrite(self.id, overwrite)

    def add_thread(self) -> "SimulatedChannel":
        thread = self._env.backend.create_thread(self.id, "thread", self._env.owner.id)
        return SimulatedChannel(self._env, self.guild, thread)

    @property
    def threads(self) -> list["SimulatedChannel"]:  # type: ignore[override]
        return [SimulatedChannel(self._env, self.guild, each._channel) for each in super().threads]

    def has_member(self, person: SimulatedPerson) -> bool:
        return person.id in self._channel.thread_members

    def lock(self) -> None:
        self._env.backend.edit_channel(self.id, {}, thread_metadata={"locked": True})


class SimulatedServer(GuildHandle):
    _env: DiscordState

    def __init__(self, state: DiscordState, permissions: Permissions) -> None:
        super().__init__(state, state.backend.create_guild("Club", owner_id=state.owner.id))
        # @everyone gives nothing, so that the bot has only what it was invited with.
        (bot_role,) = self._guild.members[APPLICATION].role_ids
        state.backend.edit_role(self.id, self.id, {"permissions": 0})
        state.backend.edit_role(self.id, bot_role, {"permissions": permissions.value})

    def add_channel(self, *, voice: bool = False) -> SimulatedChannel:
        made = (self.create_voice_channel if voice else self.create_text_channel)("games")
        return SimulatedChannel(self._env, self, made._channel)

    def add_person(self, name: str, **permissions: bool) -> SimulatedPerson:
        """An ordinary member, with any further permissions, such as `manage_messages=True`."""
        user, held = self._env.create_user(name), Permissions(DEFAULT_EVERYONE_PERMISSIONS)
        held.update(**permissions)
        self.add_member(user, roles=[self.create_role(name, permissions=held)])
        return SimulatedPerson(self._env, self, user)

    @contextmanager
    def unavailable(self) -> Iterator[None]:
        backend = self._env.backend
        self._env.unavailable.add(self.id)
        backend.emit("GUILD_DELETE", {"id": str(self.id), "unavailable": True})
        try:
            yield
        finally:
            self._env.unavailable.remove(self.id)
            backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, self._guild))
