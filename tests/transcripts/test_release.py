"""A database that the first release left when it was killed, with games in every state.

Each channel is named for the state of its game. The JSON file beside the database holds what
Discord would remember: the ids of the server, its people, channels and messages, and some of the
buttons that had been sent. Only the release can write those two files, so they never change.
"""

import json
import shutil
from datetime import datetime
from pathlib import Path

import discord
import pytest

from tests.transcripts.recorder import controls
from tests.transcripts.script import DAY, HOUR, MINUTE

DATABASE = Path(__file__).parents[1] / "data" / "databases" / "version-1-busy.sqlite"
DOWN_FOR = 10 * MINUTE
PERMISSIONS = {"mod": {"manage_messages": True}, "boss": {"manage_guild": True}}


class World:
    """The server as it was. simcord's ids follow from the time and the order of creation."""

    def __init__(self, env, people, channels):
        self.guild = guild = env.create_guild()
        self.people = {name: env.create_user(name) for name in people}
        self.channels = {name: guild.create_text_channel(name) for name in channels}
        for name, user in self.people.items():
            rights = discord.Permissions(**PERMISSIONS.get(name, {}))
            role = guild.create_role(name, permissions=rights)
            self.people[name] = guild.add_member(user, roles=[role])

    def ids(self):
        named = {"guild": self.guild, **self.people, **self.channels}
        return {name: each.id for name, each in named.items()}


def place(backend, channel, presses, message_id=None):
    """Put a message of the release's in a channel, without the bot hearing of it."""
    buttons = {
        press["id"]: {"type": 2, "style": 2, "label": press["label"], "custom_id": press["id"]}
        for press in presses
    }
    rows = [{"type": 1, "components": [button]} for button in buttons.values()]
    message = backend.prepare_message(channel.id, backend.bot_user.id, "(old)", components=rows)
    message.id = message_id or message.id
    backend.messages[channel.id][message.id] = message
    return message


@pytest.fixture
def kept():
    return json.loads(DATABASE.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
async def world(script, club, kept, tmp_path):
    env, unused = club.env, club.env.bot
    await env.restart_bot(discord.Client(intents=discord.Intents.none()))
    await unused.close()
    for file in tmp_path.glob("games.db*"):
        if file.is_file():
            file.unlink()
    shutil.copy(DATABASE, tmp_path / "games.db")

    await env.advance_time(1)
    world = World(env, kept["people"], kept["channels"])
    assert world.ids() == kept["ids"]
    for name, left in kept["channels"].items():
        for message_id in left["messages"]:
            presses = [press for press in left["presses"] if press["on"] == message_id]
            script.recorder.knows(place(env.backend, world.channels[name], presses, message_id))
    stopped = datetime.fromisoformat(kept["stopped_at"])
    await env.advance_time((stopped - env.now()).total_seconds() + DOWN_FOR)
    script.recorder.start, script.recorder.grain = env.now(), MINUTE
    return world


async def come_back(script):
    """Late games are started a moment apart, in an order that is no promise."""
    await script.restart(then_wait=20)


async def test_look(script, world, kept):
    with script.unrecorded("the bot starts"):
        await come_back(script)
    for name, left in kept["channels"].items():
        script.go_to(world.channels[name])
        member = world.people[left["player"]]
        await script.run(member, "board", text=True)
        await script.run(member, "board")
    script.heading("People")
    for name in kept["people"]:
        if name not in PERMISSIONS:
            await script.run(world.people[name], "games")
    for name in ("ann", "bob", "cat", "hal"):
        await script.run(world.people[name], "stats")
    for name in ("bob", "dan", "eve", "fay", "gus", "hal"):
        await script.run(world.people[name], "settings")
    boss = world.people["boss"]
    await script.admin(boss, "settings")
    await script.press(boss, "Others", "Others", on=await script.admin(boss, "games"))
    script.go_to(world.channels["finished"])
    await script.read_file(await script.run(boss, "export"))
    script.check()


async def test_old_buttons(script, world, kept):
    backend = script.env.backend
    with script.unrecorded("the bot starts"):
        await come_back(script)
    script.go_to(world.channels["finished"])
    await script.admin(world.people["boss"], "settings", allow_all=True)  # for the rematch
    for name, left in kept["channels"].items():
        channel = world.channels[name]
        script.go_to(channel)
        for press in left["presses"]:
            message = backend.messages[channel.id].get(press["on"])
            shown = message and press["id"] in [each["custom_id"] for each in controls(message)]
            if not shown:  # it was on a private page, or its board has changed since
                message = place(backend, channel, [press])
            button = {"label": press["label"], "custom_id": press["id"]}
            where = None if shown else f"an old page ({press['id']})"
            await script.click(world.people[press["by"]], message, button, where)
            if not shown:
                backend.messages[channel.id].pop(message.id, None)
    script.check()


async def test_timers(script, world):
    await come_back(script)
    script.recorder.brief = True
    for seconds in (10 * MINUTE - 20, DAY, 3 * DAY + HOUR):
        await script.wait(seconds)
    script.go_to(world.channels["finished"])
    for name in ("ann", "cat", "fay", "gus"):
        await script.run(world.people[name], "games")
    script.check()
