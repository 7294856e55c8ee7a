"""The WebSocket over which events reach the bot, with sessions that outlive a connection."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

import discord
from aiohttp import WSMsgType, web
from simcord.backend import serializers
from simcord.intents import prune_guild_create, required_intent

from tools.stand_in.state import APPLICATION, TOKEN, DiscordState, Json

_EVENT, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_WRONG_TOKEN = 4004
_GOODBYES = (1000, 1001)  # any other end leaves the session to be resumed


@dataclass
class _Link:
    transport: asyncio.Transport
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    def send(self, op: int, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))


@dataclass
class _GatewaySession:
    id: str
    shard: int
    shards: int
    intents: discord.Intents
    link: _Link | None
    servers: set[int] = field(default_factory=set)  # that it has been told of
    events: list[str] = field(default_factory=list)

    def covers(self, server_id: int) -> bool:
        return (server_id >> 22) % self.shards == self.shard

    def send(self, event: str, data: Mapping[str, Any]) -> None:
        number = len(self.events) + 1
        self.events.append(json.dumps({"op": _EVENT, "s": number, "t": event, "d": data}))
        if self.link:
            self.link.outbox.put_nowait(self.events[-1])


class Gateway:
    def __init__(self, state: DiscordState) -> None:
        self.identified: SimpleQueue[list[int]] = SimpleQueue()  # safe to read from any thread
        self.identifies = 0
        self.resumes = 0
        self._state = state
        self._sessions: dict[int, _GatewaySession] = {}  # by shard
        state.backend.subscribers.append(self._publish)

    @property
    def connected(self) -> bool:
        linked = [session for session in self._sessions.values() if session.link]
        return bool(linked) and len(linked) == linked[0].shards

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every connection. Events meanwhile are kept for a resume, or else lost."""
        for session in self._sessions.values():
            if session.link:
                session.link.transport.abort()
                session.link = None
        if not resumable:
            self._sessions.clear()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        assert request.transport
        link, socket = _Link(request.transport), web.WebSocketResponse()
        await socket.prepare(request)
        writer = asyncio.create_task(_write(link, socket))
        link.send(_HELLO, {"heartbeat_interval": 41_250})
        while (message := await socket.receive()).type is WSMsgType.TEXT:
            op, data = (sent := message.json())["op"], sent["d"]
            if op == _HEARTBEAT:
                link.send(_ACK)
            elif op in (_IDENTIFY, _RESUME) and data["token"] != TOKEN:
                await socket.close(code=_WRONG_TOKEN)
            elif op == _IDENTIFY:
                self._identify(link, data, f"ws://{request.host}")
            elif op == _RESUME:
                self._resume(link, data)
            self._state.changed()
        writer.cancel()
        for session in [each for each in self._sessions.values() if each.link is link]:
            session.link = None
            if message.type is WSMsgType.CLOSE and message.data in _GOODBYES:
                del self._sessions[session.shard]
        self._state.changed()
        return socket

    def _identify(self, link: _Link, data: Json, url: str) -> None:
        backend, (shard, shards) = self._state.backend, data.get("shard", (0, 1))
        self.identifies += 1
        intents = discord.Intents(data["intents"])
        session = _GatewaySession(str(self.identifies), shard, shards, intents, link)
        session.servers = set(filter(session.covers, backend.guilds))
        self._sessions[shard] = session
        ready = {
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [shard, shards],
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(APPLICATION), "flags": 0},
            "guilds": [{"id": str(each), "unavailable": True} for each in session.servers],
        }
        session.send("READY", ready)
        for server_id in session.servers - self._state.unavailable:
            _introduce(
                session, serializers.guild_create_payload(backend, backend.guilds[server_id])
            )
        self.identified.put([shard, shards])

    def _resume(self, link: _Link, data: Json) -> None:
        session = next((s for s in self._sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            link.send(_INVALID_SESSION, False)
            return
        self.resumes += 1
        session.link = link
        for missed in session.events[data["seq"] or 0 :]:
            link.outbox.put_nowait(missed)
        session.send("RESUMED", {})

    def _publish(self, event: str, data: Mapping[str, Any]) -> None:
        about_server = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        server_id = int(data.get("id" if about_server else "guild_id") or 0)
        intent = required_intent(event, data)
        for session in self._sessions.values():
            if not session.covers(server_id) or (intent and not getattr(session.intents, intent)):
                continue
            if event == "GUILD_CREATE":
                _introduce(session, data)
            else:
                session.send(event, data)


def _introduce(session: _GatewaySession, server: Mapping[str, Any]) -> None:
    data = dict(server)
    data["threads"] = [t for t in data["threads"] if not t["thread_metadata"]["archived"]]
    prune_guild_create(data, session.intents, APPLICATION)
    if int(data["id"]) not in session.servers:
        session.servers.add(int(data["id"]))
        del data["unavailable"]  # which is how a join differs from the end of an outage
    session.send("GUILD_CREATE", data)


async def _write(link: _Link, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await link.outbox.get())
