"""Outages and dropped connections, as a plain discord.py client meets them."""

import asyncio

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


@pytest.mark.parametrize(("after_effect", "left"), [(False, []), (True, ["first"])])
async def test_a_connection_drops(stand_in, channel, here, after_effect, left):
    stand_in.faults.drop(calls.SEND, after_effect=after_effect)
    with pytest.raises(aiohttp.ClientError):
        await here.send("first")
    await here.send("second")
    assert texts(channel) == [*left, "second"]


async def test_an_arranged_refusal_comes_as_often_as_asked(stand_in, here):
    stand_in.faults.refuse(calls.SEND, 503, times=2)
    sent = await asyncio.gather(*(here.send("x") for _ in range(3)), return_exceptions=True)
    assert sum(isinstance(each, discord.DiscordServerError) for each in sent) == 2


async def test_a_resume_brings_what_was_missed(stand_in, client, channel, ann):
    stand_in.gateway.drop()
    ann.say(channel, "missed")
    assert (await client.wait_for("message", timeout=20)).author.id == ann.id
    assert (stand_in.gateway.identifies, stand_in.gateway.resumes) == (1, 1)


async def test_a_session_that_is_lost_starts_afresh(stand_in, client, channel, ann):
    stand_in.gateway.drop(resumable=False)
    ann.say(channel, "lost")
    await client.wait_for("ready", timeout=20)
    assert (stand_in.gateway.identifies, list(client.cached_messages)) == (2, [])


async def test_one_channel_hangs_and_another_does_not(stand_in, server, client, channel, here):
    with stand_in.faults.hang(channel.id):
        slow = asyncio.create_task(here.send("slow"))
        await stand_in.until(lambda: stand_in.faults.hanging)
        await client.get_partial_messageable(server.add_channel().id).send("quick")
        assert (slow.done(), texts(channel)) == (False, [])
    await slow
    assert texts(channel) == ["slow"]
