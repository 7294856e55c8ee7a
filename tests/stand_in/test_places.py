"""Nonces, threads, permissions and people, as a plain discord.py client meets them."""

import io

import discord

from tests.stand_in.conftest import code_of, texts
from tools.stand_in.api import NONCE_SECONDS


async def test_a_nonce_is_remembered_in_every_channel_and_then_forgotten(
    stand_in, server, client, channel, here
):
    elsewhere = client.get_partial_messageable(server.add_channel().id)
    first = await here.send("first", nonce="n")
    assert (await here.send("second", nonce="n")).id == first.id
    assert (await elsewhere.send("third", nonce="n")).id == first.id
    await first.delete()
    assert await code_of(here.send("fourth", nonce="n")) == 10008
    stand_in.skip(NONCE_SECONDS)
    await here.send("fifth", nonce="n")
    assert texts(channel) == ["fifth"]


async def test_a_locked_thread_takes_no_message_or_edit(client, channel):
    thread = channel.add_thread()
    there = client.get_partial_messageable(thread.id)
    message = await there.send("first")
    thread.lock()
    assert await code_of(message.edit(content="edited")) == 160005
    assert await code_of(there.send("second")) == 160005


async def test_a_word_filter_refuses_a_thread_name(stand_in, channel, here):
    stand_in.http.blocked_word = "Rude"
    public = discord.ChannelType.public_thread
    assert await code_of(here.create_thread(name="Game with Rude Ann", type=public)) == 200001
    await here.create_thread(name="Game", type=public)
    assert [thread.name for thread in channel.threads] == ["Game"]


async def test_somebody_who_has_left_is_unknown(server, here, ann):
    there = await here.create_thread(name="game", type=discord.ChannelType.public_thread)
    assert (await here.guild.fetch_member(ann.id)).name == "Ann"
    server.remove_member(ann)
    assert await code_of(here.guild.fetch_member(ann.id)) == 10007
    assert await code_of(there.add_user(discord.Object(ann.id))) == 10007


async def test_the_bot_has_only_the_permissions_that_it_is_given(server, client, channel, here):
    def picture():
        return discord.File(io.BytesIO(b"png"), "board.png", description="A board")

    message = await here.send(file=picture())
    assert channel.messages[0].files == (("board.png", "A board", b"png"),)
    assert await code_of(here.fetch_message(message.id)) == 50013
    channel.set_permissions(read_message_history=True, attach_files=False)
    await here.fetch_message(message.id)
    assert await code_of(here.send(file=picture())) == 50013
    channel.set_permissions(view_channel=False)
    assert await code_of(here.send("unseen")) == 50001

    voice = server.add_channel(voice=True)
    assert await code_of(client.get_partial_messageable(voice.id).send("unheard")) == 50001
    voice.set_permissions(connect=True)
    await client.get_partial_messageable(voice.id).send("heard")


async def test_direct_messages_reach_the_owner_until_they_are_closed(stand_in, client):
    await client.application.owner.send("The disk is full")
    stand_in.http.direct_messages_closed = True
    assert await code_of(client.application.owner.send("It still is")) == 50007
    assert [message.text for message in stand_in.to_owner.messages] == ["The disk is full"]


async def test_the_bot_hears_that_its_message_was_deleted(client, channel, here):
    message = await here.send("board")
    channel.delete_message(channel.messages[0])
    assert (await client.wait_for("raw_message_delete", timeout=20)).message_id == message.id
    assert await code_of(message.edit(content="gone")) == 10008
