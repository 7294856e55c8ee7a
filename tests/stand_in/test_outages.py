"""Outages and dropped connections, as a plain discord.py client meets them."""

import aiohttp
import discord
import pytest

from tests.stand_in.conftest import texts
from tools.stand_in import calls


async def test_a_server_goes_unavailable_and_comes_back(server, client, channel, here):
    with server.unavailable():
        assert (await client.wait_for("guild_unavailable", timeout=20)).id == server.id
        with pytest.raises(discord.DiscordServerError):
            await here.send("during")
    await client.wait_for("guild_available", timeout=20)
    await here.send("after")
    assert texts(channel) == ["after"]


async def test_a_new_server_is_a_join(stand_in, client):
    server = stand_in.add_server()
    assert (await client.wait_for("guild_join", timeout=20)).id == server.id


async def test_a_dropped_request_takes_effect(stand_in, channel, here):
    before_the_cut = []
    stand_in.http.drop_next[calls.SEND] = lambda: before_the_cut.extend(texts(channel))
    with pytest.raises(aiohttp.ClientError):
        await here.send("first")
    await here.send("second")
    assert (before_the_cut, texts(channel)) == (["first"], ["first", "second"])


async def test_a_connection_that_is_lost_starts_afresh(stand_in, client, channel, ann):
    stand_in.gateway.drop()
    ann.say(channel, "lost")
    await client.wait_for("ready", timeout=20)
    assert (stand_in.gateway.identified.qsize(), list(client.cached_messages)) == (2, [])
