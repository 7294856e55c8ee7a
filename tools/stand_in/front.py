"""The way of an HTTP request: the token, the limits, arranged faults, the answer, the tally."""

from aiohttp import web

from tools.stand_in.api import Api
from tools.stand_in.calls import HttpAnswer, HttpCall, refusal
from tools.stand_in.faults import Faults
from tools.stand_in.limits import Limits
from tools.stand_in.state import TOKEN, DiscordState
from tools.stand_in.tally import RequestTally

_STARTS = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}


class HttpFront:
    def __init__(self, state: DiscordState, speed: float, shards: int) -> None:
        self.down = False
        self.limits = Limits(state.clock, speed)
        self.faults = Faults()
        self.tally = RequestTally(state.clock)
        self._state = state
        self._shards = shards
        self._api = Api(state, self.limits)

    async def serve(self, request: web.Request) -> web.Response:
        call = HttpCall(request.method, request.path, dict(request.query))
        try:
            await call.read_body(request)
            answer = self._turn_away(call, request) or await self._answer(call, request)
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
        return self.limits.admit(call)

    async def _answer(self, call: HttpCall, request: web.Request) -> HttpAnswer | None:
        if release := self.faults.hangs(call):
            self.faults.hanging += 1
            self._state.changed()
            await release.wait()
            self.faults.hanging -= 1
        if fault := self.faults.take(call):
            if fault.takes_effect:
                self._api.answer(call)
            if fault.then:
                fault.then()
            return fault.answer
        if call.path == "/gateway/bot":
            about = {"url": f"ws://{request.host}", "shards": self._shards}
            return HttpAnswer(200, about | {"session_start_limit": _STARTS})
        if self._api.is_deprecated(call):
            self.tally.deprecated += 1
        answer = self._api.answer(call)
        answer.headers |= self.limits.headers(call)
        return answer
