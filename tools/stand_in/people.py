"""People, who run commands and press buttons, and the replies that they get."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from discord import ComponentType, InteractionType
from simcord import interactions
from simcord.backend import models, serializers
from simcord.backend.errors import SetupError
from simcord.components import walk_components

from tools.stand_in.messages import ShownButton, ShownMessage
from tools.stand_in.state import DiscordState, Json

if TYPE_CHECKING:
    from tools.stand_in.places import SimulatedChannel


class BotReply:
    """An interaction that the bot has acknowledged. Its answer may be still to come."""

    def __init__(
        self, state: DiscordState, record: models.Interaction, pressed: ShownMessage | None
    ) -> None:
        self._state = state
        self.record = record
        self._pressed = pressed

    @property
    def pages(self) -> list[ShownMessage]:
        """The private messages that it has sent or changed so far."""
        backend, record = self._state.backend, self.record
        held = backend.messages.get(record.channel_id, {})
        ids = [] if record.loading else [record.message_id, *record.followup_ids]
        pages = (
            ShownMessage.of(backend, held[i]) for i in ids if i in held and held[i].is_ephemeral
        )
        return [page for page in pages if page != self._pressed]

    async def page(self) -> ShownMessage:
        return (await self._state.until(lambda: self.pages))[-1]


@dataclass(frozen=True)
class SimulatedPerson:
    """A person's command or press raises TimeoutError unless the bot acknowledges it in time."""

    _state: DiscordState = field(repr=False)
    id: int
    name: str

    @property
    def direct_messages(self) -> list[ShownMessage]:
        backend = self._state.backend
        held = backend.messages[backend.get_dm_channel(self.id).id]
        return [ShownMessage.of(backend, each) for each in held.values()]

    def close_direct_messages(self) -> None:
        self._state.closed_dms.add(self.id)

    def say(self, channel: "SimulatedChannel", text: str) -> None:
        self._state.backend.create_message(channel.id, self.id, text)
        self._state.changed()

    async def run(
        self, channel: "SimulatedChannel", command: str, /, **options: object
    ) -> BotReply:
        data = self._command(channel, command, options)
        return await self._interact(InteractionType.application_command, channel.id, data)

    async def suggestions(
        self, channel: "SimulatedChannel", command: str, option: str, typed: str = ""
    ) -> dict[str, str]:
        """The value of each suggestion, by its name."""
        data = self._command(channel, command, {option: typed}, focused=option)
        reply = await self._interact(InteractionType.autocomplete, channel.id, data)
        return {each["name"]: each["value"] for each in reply.record.autocomplete_choices or ()}

    async def press(
        self, message: ShownMessage, button: ShownButton | str, *picked: "SimulatedPerson | str"
    ) -> BotReply:
        """Press a button, or pick from a menu. It must still be on the message."""
        if isinstance(button, str):
            button = message.button(button)
        stored = self._state.backend.messages[message.channel_id].get(message.id)
        parts = walk_components(stored.components if stored else [])
        kind = next((each["type"] for each in parts if each.get("custom_id") == button.id), None)
        if stored is None or kind is None:
            raise LookupError(f"{button.label!r} is no longer there")
        data: Json = {"custom_id": button.id, "component_type": kind}
        if kind != ComponentType.button.value:
            data |= {"values": list(map(_value, picked)), "resolved": self._resolved(*picked)}
        return await self._interact(InteractionType.component, message.channel_id, data, stored)

    async def submit(
        self, message: ShownMessage, button: str, **answers: str | list[str]
    ) -> BotReply:
        """Press a button that opens a form, and send that in with these answers, by field."""
        form = (await self.press(message, button)).record.modal
        assert form is not None
        fields = []
        for label in form["components"]:
            field = label["component"]
            shown = [each["value"] for each in field["options"] if each.get("default")]
            given = answers.get(field["custom_id"], shown)
            values = [given] if isinstance(given, str) else given
            radio = field["type"] == ComponentType.radio_group.value
            answer: Json = {"value": values[0]} if radio else {"values": values}
            answer |= {"type": field["type"], "custom_id": field["custom_id"]}
            fields.append({"type": label["type"], "component": answer})
        stored = self._state.backend.messages[message.channel_id][message.id]
        data = {"custom_id": form["custom_id"], "components": fields}
        return await self._interact(InteractionType.modal_submit, message.channel_id, data, stored)

    def _command(
        self,
        channel: "SimulatedChannel",
        command: str,
        options: dict[str, object],
        focused: str = "",
    ) -> Json:
        name, *path = command.split()
        visible = self._state.backend.visible_commands(user_id=self.id, channel_id=channel.id)
        root = next((each for each in visible if each["name"] == name), None)
        if root is None:
            raise SetupError(f"{self.name} is not offered /{name}")
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        declared = {option["name"]: option for option in leaf.get("options", ())}
        filled = []
        for key, value in options.items():
            if key != focused and not isinstance(value, SimulatedPerson):
                interactions.validate_option_value(command, declared[key], value)
            option = {"name": key, "type": declared[key]["type"], "value": _value(value)}
            filled.append(option | {"focused": key == focused})
        return {
            **{key: root[key] for key in ("id", "name", "type")},
            "options": interactions.nest_options(root, nesting, filled),
            "resolved": self._resolved(*options.values()),
        }

    def _resolved(self, *values: object) -> Json:
        users = (
            self._state.backend.get_user(v.id) for v in values if isinstance(v, SimulatedPerson)
        )
        return {"users": {str(user.id): serializers.user_payload(user) for user in users}}

    async def _interact(
        self, kind: InteractionType, channel_id: int, data: Json, on: models.Message | None = None
    ) -> BotReply:
        state, backend = self._state, self._state.backend
        record, payload = interactions.base_payload(
            backend,
            type=kind.value,
            channel_id=channel_id,
            guild_id=backend.get_channel(channel_id).guild_id,
            user_id=self.id,
            data=data,
        )
        record.initial_response_deadline = backend.iso_after(state.answer_seconds)
        if on:
            record.source_message_id = on.id
            payload["message"] = serializers.message_payload(backend, on)
        reply = BotReply(state, record, ShownMessage.of(backend, on) if on else None)
        backend.emit("INTERACTION_CREATE", payload)
        await state.until(lambda: record.responded, state.answer_seconds)
        return reply


def _value(value: object) -> object:
    return str(value.id) if isinstance(value, SimulatedPerson) else value
