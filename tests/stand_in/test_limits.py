"""Rate limits and malformed requests, as a plain discord.py client meets them."""

import asyncio
import io
import time

import discord
import pytest

from tests.stand_in.conftest import code_of, texts
from tools.stand_in import calls
from tools.stand_in.limits import GLOBAL, Rate


async def test_the_headers_slow_a_client_before_it_is_refused(stand_in, here):
    stand_in.limits.rates[calls.SEND] = Rate(2, 10)
    began = time.monotonic()
    for number in range(3):
        await here.send(str(number))
    assert time.monotonic() - began >= 10 / 50
    assert stand_in.tally.refusals() == {}


async def test_a_route_is_limited_in_each_channel_apart(stand_in, server, client, channel, here):
    stand_in.limits.rates[calls.SEND] = Rate(5, 3600)
    stand_in.limits.use_up(calls.SEND, channel.id)
    await client.get_partial_messageable(server.add_channel().id).send("elsewhere")
    client.http.max_ratelimit_timeout = 30
    with pytest.raises(discord.RateLimited):
        await here.send("too soon")
    stand_in.skip(3600)
    await here.send("later")
    assert (texts(channel), stand_in.tally.refusals()) == (["later"], {429: 1})


async def test_the_global_limit_is_waited_out(stand_in, channel, here, caplog):
    stand_in.limits.rates[GLOBAL] = Rate(50, 25)
    stand_in.limits.use_up()
    await here.send("late")
    assert (texts(channel), stand_in.tally.refusals()) == (["late"], {429: 1})
    assert "Global rate limit has been hit" in caplog.text


async def test_replies_escape_the_global_limit(stand_in, client, channel, here, ann):
    @client.event
    async def on_interaction(interaction):
        await interaction.response.defer(ephemeral=True, thinking=True)
        await interaction.followup.send(f"Hello, {interaction.user.name}")

    await here.send(view=view_of(discord.ui.Button(label="Greet", custom_id="greet")))
    stand_in.limits.rates[GLOBAL] = Rate(50, 3600)
    stand_in.limits.use_up()
    reply = await ann.press(await channel.shows("Greet"), "Greet")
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


async def test_only_old_messages_run_out_of_edits(stand_in, here):
    old = await here.send("old")
    stand_in.skip(3601)
    new = await here.send("new")
    await asyncio.gather(*(old.edit(content=str(number)) for number in range(3)))
    assert await code_of(old.edit(content="once more")) == 30046
    await new.edit(content="still fine")
    assert (stand_in.tally.refusals(), stand_in.tally.problems()) == ({30046: 5}, [])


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
