"""Answering a request. simcord does the work, between the checks and effects that it lacks."""

from collections.abc import Callable
from typing import Any, NamedTuple

from aiohttp import web
from discord import Permissions
from simcord.backend import errors, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel
from simcord.enums import ChannelType
from simcord.http import dispatch, routes  # noqa: F401 (importing the routes registers them)

from tools.stand_in import calls
from tools.stand_in.calls import HttpAnswer, HttpCall, refusal
from tools.stand_in.forms import check_form
from tools.stand_in.limits import Limits
from tools.stand_in.state import APPLICATION, TOKEN, DiscordState
from tools.stand_in.tally import RequestTally

NONCE_SECONDS = 180  # Discord says only "a few minutes"

_STARTS = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}


class _NonceUse(NamedTuple):
    channel_id: int
    message_id: int
    at: float


class Api:
    """A test arranges trouble by route, which is written as in `calls`."""

    def __init__(self, state: DiscordState, speed: float, shards: int) -> None:
        self.down = False
        self.direct_messages_closed = False
        self.blocked_word = ""  # which no thread may have in its name
        self.refuse_next: dict[str, int] = {}  # with this status
        # The request takes effect, the function is called, and the connection is cut unanswered.
        self.drop_next: dict[str, Callable[[], object]] = {}
        self.tally = RequestTally(state.clock)
        self._state = state
        self._backend = state.backend
        self._shards = shards
        self._limits = Limits(state.clock, speed)
        self._nonces: dict[str, _NonceUse] = {}  # a nonce is the bot's, and not a channel's

    async def serve(self, request: web.Request) -> web.Response:
        call = HttpCall(request.method, request.path, dict(request.query))
        try:
            await call.read_body(request)
            answer = self._turn_away(call, request) or self._answer(call, request)
        except ConnectionError:
            answer = None  # the client died in the middle of its request
        except (KeyError, TypeError, ValueError) as error:
            answer = refusal(400, 50035, f"Invalid Form Body: {error!r}")
        self.tally.add(call, answer)
        self._state.changed()
        if answer is None and request.transport:
            request.transport.abort()
        return answer.response() if answer else web.Response()

    def _turn_away(self, call: HttpCall, request: web.Request) -> HttpAnswer | None:
        authorization = request.headers.get("Authorization")
        if self.down:
            # A proxy's error can quote the request, and the bot must not log its token then.
            return refusal(503, 0, f"No room for {authorization}")
        if not call.is_reply and authorization != f"Bot {TOKEN}":
            return refusal(401, 0, "401: Unauthorized")
        if status := self.refuse_next.pop(call.route, None):
            return refusal(status, 0, "Refused, as the test arranged")
        return self._limits.admit(call)

    def _answer(self, call: HttpCall, request: web.Request) -> HttpAnswer | None:
        if call.path == "/gateway/bot":
            about = {"url": f"ws://{request.host}", "shards": self._shards}
            return HttpAnswer(200, about | {"session_start_limit": _STARTS})
        if self._is_deprecated(call):
            self.tally.deprecated += 1
        try:
            body = self._carry_out(call)
            status = 204 if body is None else 200
        except BackendError as error:
            status, body = error.status, error.to_json()
        if before_the_cut := self.drop_next.pop(call.route, None):
            before_the_cut()
            return None
        return HttpAnswer(status, body, self._limits.headers(call))

    def _is_deprecated(self, call: HttpCall) -> bool:
        """Whether it is a follow-up that only fills in a deferred reply."""
        if call.route != calls.FOLLOW_UP:
            return False
        found = self._backend.interaction_tokens.get(call.path.rpartition("/")[2])
        return found is not None and self._backend.interactions[found].loading

    def _check_channel(self, call: HttpCall, channel: Channel) -> None:
        if channel.guild_id is None:
            if call.route == calls.SEND and self.direct_messages_closed:
                raise errors.cannot_dm_bot()
            return
        if channel.guild_id in self._state.unavailable:
            raise BackendError(503, 0, "Service Unavailable")
        where = channel.guild_id, APPLICATION, channel.id
        self._backend.require_permissions(*where, "attach_files" if call.files else "view_channel")
        rights = Permissions(self._backend.compute_permissions(*where))
        if channel.type == ChannelType.VOICE and not rights.connect:
            raise errors.missing_access()
        locked = channel.thread_metadata and channel.thread_metadata.locked
        writes = call.route in (calls.SEND, calls.EDIT)
        if locked and writes and not rights.manage_threads:
            raise BackendError(403, 160005, "Thread is locked")
        if call.route == calls.ADD_TO_THREAD:
            self._backend.get_member(channel.guild_id, call.ids[1])
        if call.route == calls.NEW_THREAD and self.blocked_word in call.body["name"].split():
            raise BackendError(400, 200001, "Title was blocked by automatic moderation")

    def _carry_out(self, call: HttpCall) -> Any:
        check_form(call)
        if call.channel_id is not None:
            self._check_channel(call, self._backend.get_channel(call.channel_id))
        if call.route == calls.SEND:
            return self._send(call)
        body = self._dispatch(call)
        if call.path == "/oauth2/applications/@me":
            body |= {
                "owner": serializers.user_payload(self._state.owner._user),
                "bot_public": False,
            }
        return body

    def _send(self, call: HttpCall) -> Any:
        nonce, now = call.body.get("nonce"), self._state.clock.seconds()
        first = self._nonces.get(str(nonce)) if call.body.get("enforce_nonce") else None
        if first and now - first.at < NONCE_SECONDS:
            message = self._backend.get_message(first.channel_id, first.message_id)
            return {**serializers.message_payload(self._backend, message), "nonce": nonce}
        body = self._dispatch(call)
        if nonce is not None:
            self._nonces[str(nonce)] = _NonceUse(call.ids[0], int(body["id"]), now)
        return body | {"nonce": nonce}

    def _dispatch(self, call: HttpCall) -> Any:
        return dispatch(
            self._backend,
            call.method,
            call.path,
            json=call.body,
            params=call.query,
            files=call.files,
        )
