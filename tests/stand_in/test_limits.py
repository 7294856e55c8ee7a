"""Rate limits and malformed requests, as a plain client meets them."""

import io
import time

import aiohttp
import discord
import pytest

from tests.stand_in.conftest import code_of, texts
from tools.stand_in import TOKEN, calls
from tools.stand_in.limits import GLOBAL, RATES, Rate


async def test_the_headers_slow_a_client_before_it_is_refused(stand_in, here, monkeypatch):
    monkeypatch.setitem(RATES, calls.SEND, Rate(2, 10))
    began = time.monotonic()
    for number in range(3):
        await here.send(str(number))
    assert time.monotonic() - began >= 10 / 50
    assert stand_in.tally.refusals() == {}


async def test_a_route_is_limited_in_each_channel_apart(stand_in, server, channel, monkeypatch):
    async def status_of_send(where):
        async with session.post(f"/channels/{where.id}/messages", json={"content": "x"}) as sent:
            return sent.status

    monkeypatch.setitem(RATES, calls.SEND, Rate(1, 3600))
    # Not discord.py, which would read the headers and wait for the hour.
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(stand_in.url, headers=headers) as session:
        places = channel, channel, server.add_channel()
        assert [await status_of_send(each) for each in places] == [200, 429, 200]
        stand_in.skip(3600)
        assert await status_of_send(channel) == 200


async def test_the_global_limit_is_waited_out(stand_in, channel, here, caplog, monkeypatch):
    monkeypatch.setitem(RATES, GLOBAL, Rate(1, 25))
    stand_in.skip(1)  # past the window that the login opened
    await here.send("first")
    await here.send("late")
    assert (texts(channel), stand_in.tally.refusals()) == (["first", "late"], {429: 1})
    assert "Global rate limit has been hit" in caplog.text


async def test_replies_escape_the_global_limit(stand_in, client, channel, here, ann, monkeypatch):
    @client.event
    async def on_interaction(interaction):
        await interaction.response.defer(ephemeral=True, thinking=True)
        await interaction.followup.send(f"Hello, {interaction.user.name}")

    await here.send(view=view_of(discord.ui.Button(label="Greet", custom_id="greet")))
    monkeypatch.setitem(RATES, GLOBAL, Rate(0, 3600))
    stand_in.skip(1)
    reply = await ann.press(await channel.shows("Greet"), "greet")
    assert (await reply.page()).text == "Hello, Ann"
    assert (stand_in.tally.refusals(), stand_in.tally.deprecated) == ({}, 1)


async def test_the_thread_bucket_resets_far_off_with_requests_left(stand_in, channel, here):
    async def open_thread(where):
        await where.create_thread(name="game", type=discord.ChannelType.public_thread)

    await open_thread(here)
    await open_thread(here)
    impatient = discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30)
    async with stand_in.connected(impatient):
        await open_thread(impatient.get_channel(channel.id))
        with pytest.raises(discord.RateLimited) as refused:
            await open_thread(impatient.get_channel(channel.id))
    assert 240 < refused.value.retry_after <= 300
    assert len(channel.threads) == 3


async def test_malformed_requests_are_refused_and_reported(stand_in, client, channel, here):
    button = discord.ui.Button
    requests = [
        here.send("x" * 2001),
        here.send(""),
        here.send("x", nonce="n" * 26),
        here.send(view=view_of(button(label="x" * 81))),
        here.send(view=view_of(button(label="x", custom_id="x" * 101))),
        here.send(view=view_of(*(button(label=label, custom_id="same") for label in "ab"))),
        here.send(file=discord.File(io.BytesIO(b"x"), "x.png", description="x" * 1025)),
        here.create_thread(name="x" * 101, type=discord.ChannelType.public_thread),
        client.http.get_message(channel.id, None),
    ]
    assert [await code_of(request) for request in requests] == [50035] * len(requests)
    assert (len(stand_in.tally.problems()), channel.messages) == (len(requests), [])


async def test_a_retry_loop_is_reported_but_not_slow_retries(stand_in, channel, here):
    channel.set_permissions(send_messages=False)
    for _ in range(11):
        stand_in.skip(60)
        await code_of(here.send("patiently"))
    assert stand_in.tally.problems() == []
    for _ in range(10):
        await code_of(here.send("again"))
    assert stand_in.tally.problems() == [f"POST /channels/{channel.id}/messages: a retry loop"]


def view_of(*buttons):
    view = discord.ui.View()
    for button in buttons:
        view.add_item(button)
    view.stop()
    return view
