"""A server on this machine that answers as Discord does to a login and a connection.

simcord starts a client itself, so it cannot show `fasttrack run`, a refused token or a signal.
"""

import asyncio
import json
from queue import SimpleQueue
from threading import Thread

from aiohttp import web

APPLICATION = 123456789012345678
TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.made-up.for_these_tests"
SHARDS = 2

_USER = {"id": APPLICATION, "username": "Fast Track", "discriminator": "0", "avatar": None}
_ABOUT = {"name": "", "description": "", "icon": None, "verify_key": "", "owner": _USER}
_LIMITS = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
_HELLO, _IDENTIFY = 10, 2


class Loopback:
    def __init__(self):
        self.commands = []
        self.identified = SimpleQueue()
        self.down = False
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever)
        app = web.Application()
        app.add_routes([web.get("/", self._gateway), web.route("*", "/{path:.+}", self._api)])
        self._runner = web.AppRunner(app, access_log=None)

    def __enter__(self):
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._thread.start()
        return self

    def __exit__(self, *error):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _api(self, request):
        if self.down:
            return _json({"message": f"No room for {request.headers['Authorization']}"}, 503)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        if request.method == "PUT":
            ids = {"id": 1, "application_id": APPLICATION}
            self.commands = [command | ids for command in await request.json()]
        about = {"id": APPLICATION, "bot_public": False, "bot_require_code_grant": False}
        answers = {
            "/users/@me": _USER,
            "/oauth2/applications/@me": _ABOUT | about,
            f"/applications/{APPLICATION}/commands": self.commands,
            "/gateway/bot": {"url": self.url, "shards": SHARDS, "session_start_limit": _LIMITS},
        }
        return _json(answers[request.path])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            if (sent := message.json())["op"] == _IDENTIFY:
                session = {"session_id": "one", "resume_gateway_url": self.url}
                ready = session | {"user": _USER, "guilds": [], "shard": sent["d"]["shard"]}
                await socket.send_json({"op": 0, "s": 1, "t": "READY", "d": ready})
                self.identified.put(sent["d"]["shard"])
        return socket


def _json(data, status=200):
    # discord.py reads JSON only under exactly this content type, with no charset.
    body = json.dumps(data).encode()
    return web.Response(body=body, status=status, content_type="application/json")
