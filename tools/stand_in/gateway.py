"""The WebSocket over which events reach the bot. A lost connection cannot be resumed."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import discord
from aiohttp import WSMsgType, web
from simcord.backend import serializers
from simcord.intents import prune_guild_create, required_intent

from tools.stand_in.state import APPLICATION, DiscordState, Json

_EVENT, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11


class _Connection:
    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        # The client gives these three when it identifies itself.
        self.shard, self.shards, self.intents = 0, 1, discord.Intents.none()
        self.servers: set[int] = set()  # that it has been told of
        self._events_sent = 0
        self._outbox: asyncio.Queue[str] = asyncio.Queue()

    def covers(self, server_id: int) -> bool:
        return (server_id >> 22) % self.shards == self.shard

    def send(self, op: int, data: object = None, **fields: object) -> None:
        self._outbox.put_nowait(json.dumps({"op": op, "d": data, **fields}))

    def send_event(self, event: str, data: Mapping[str, Any]) -> None:
        self._events_sent += 1
        self.send(_EVENT, data, s=self._events_sent, t=event)

    def introduce(self, server: Mapping[str, Any]) -> None:
        data = dict(server)
        prune_guild_create(data, self.intents, APPLICATION)
        if int(data["id"]) not in self.servers:
            self.servers.add(int(data["id"]))
            del data["unavailable"]  # which is how a join differs from the end of an outage
        self.send_event("GUILD_CREATE", data)

    async def write_to(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await self._outbox.get())


class Gateway:
    def __init__(self, state: DiscordState) -> None:
        self.identified: SimpleQueue[list[int]] = SimpleQueue()  # safe to read from any thread
        self._state = state
        self._connections: set[_Connection] = set()  # those that have identified themselves
        state.backend.subscribers.append(self._publish)

    @property
    def connected(self) -> bool:
        """Whether every shard is."""
        return any(each.shards == len(self._connections) for each in self._connections)

    def drop(self) -> None:
        """Cut every connection."""
        while self._connections:
            self._connections.pop().transport.abort()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        assert request.transport
        connection, socket = _Connection(request.transport), web.WebSocketResponse()
        await socket.prepare(request)
        writer = asyncio.create_task(connection.write_to(socket))
        connection.send(_HELLO, {"heartbeat_interval": 41_250})
        while (message := await socket.receive()).type is WSMsgType.TEXT:
            sent = message.json()
            if sent["op"] == _HEARTBEAT:
                connection.send(_ACK)
            elif sent["op"] == _IDENTIFY:
                self._identify(connection, sent["d"], f"ws://{request.host}")
            elif sent["op"] == _RESUME:
                connection.send(_INVALID_SESSION, False)
            self._state.changed()
        writer.cancel()
        self._connections.discard(connection)
        self._state.changed()
        return socket

    def _identify(self, connection: _Connection, data: Json, url: str) -> None:
        backend, shard = self._state.backend, data.get("shard", [0, 1])
        connection.shard, connection.shards = shard
        connection.intents = discord.Intents(data["intents"])
        connection.servers = set(filter(connection.covers, backend.guilds))
        self._connections.add(connection)
        ready = {
            "session_id": "stand-in",
            "resume_gateway_url": url,
            "shard": shard,
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(APPLICATION), "flags": 0},
            "guilds": [{"id": str(each), "unavailable": True} for each in connection.servers],
        }
        connection.send_event("READY", ready)
        for each in connection.servers:
            connection.introduce(serializers.guild_create_payload(backend, backend.guilds[each]))
        self.identified.put(shard)

    def _publish(self, event: str, data: Mapping[str, Any]) -> None:
        about_server = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        server_id = int(data.get("id" if about_server else "guild_id") or 0)
        intent = required_intent(event, data)
        for each in self._connections:
            if not each.covers(server_id) or (intent and not getattr(each.intents, intent)):
                continue
            if event == "GUILD_CREATE":
                each.introduce(data)
            else:
                each.send_event(event, data)
