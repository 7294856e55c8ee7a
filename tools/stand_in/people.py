"""People, who run commands and press buttons, and the replies that they get."""

from dataclasses import dataclass

from simcord import BackendError, ChannelHandle, InteractionResult, MemberActor, SetupError

from tools.stand_in.messages import ShownMessage
from tools.stand_in.state import DiscordState


@dataclass(frozen=True)
class BotReply:
    """An interaction that the bot has acknowledged. Its answer may be still to come."""

    state: DiscordState
    result: InteractionResult
    pressed: ShownMessage | None = None

    @property
    def pages(self) -> list[ShownMessage]:
        """The private messages that it has sent or changed so far."""
        result = self.result
        sent = [] if result._interaction.loading else [result.response, *result.followups]
        pages = (ShownMessage.of(self.state, m._message) for m in sent if m and m.ephemeral)
        return [page for page in pages if page != self.pressed]

    async def page(self) -> ShownMessage:
        return (await self.state.until(lambda: self.pages))[-1]


class SimulatedPerson(MemberActor):
    """A person's command or press raises TimeoutError unless the bot acknowledges it in time."""

    _env: DiscordState

    def say(self, channel: ChannelHandle, text: str) -> None:
        self._env.backend.create_message(channel.id, self.id, text)

    async def run(self, channel: ChannelHandle, command: str, /, **options: object) -> BotReply:
        return BotReply(self._env, await self.slash(channel, command, **options))

    async def press(self, message: ShownMessage, button_id: str) -> BotReply:
        """Raises `LookupError` if the button is no longer there."""
        try:
            pressed = await self.click(message.source, custom_id=button_id)
        except (SetupError, BackendError) as error:
            raise LookupError(button_id) from error
        return BotReply(self._env, pressed, message)
