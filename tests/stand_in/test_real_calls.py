"""What the bot meets on Discord, and not on simcord."""

import asyncio

import pytest

from bot.app import create_bot
from bot.ui.words import words_in
from tools.stand_in import calls
from tools.stand_in.table import ChannelTable

t = words_in("en")


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FASTTRACK_DB", "games.db")
    monkeypatch.setenv("FASTTRACK_PAUSE", "0")


async def told(reply):
    return (await reply.page()).text


async def test_a_second_new_thread_opens_at_once_and_has_its_players(
    stand_in, server, channel, ann
):
    bob = server.add_person("Bob")
    async with stand_in.connected(create_bot()):
        for person in (ann, bob):
            text = await told(await person.run(channel, "fasttrack new", thread=True))
            assert f"<#{channel.threads[-1].id}>" in text
        first = channel.threads[0]
        await bob.click((await first.shows("Ann")).source, label="Join")
        await stand_in.until(lambda: first.has_member(ann) and first.has_member(bob))

    assert stand_in.tally.problems() == []
    assert not stand_in.tally.deprecated


async def test_a_thread_name_that_a_filter_refuses_gives_way_to_a_plain_one(
    stand_in, server, channel, ann
):
    stand_in.http.blocked_word = "Ann"
    async with stand_in.connected(create_bot()):
        await told(await ann.run(channel, "fasttrack new", thread=True))
    assert [thread.name for thread in channel.threads] == ["Fast Track"]


async def test_a_voice_channels_chat_needs_connect(stand_in, server):
    voice, ann = server.add_channel(voice=True), server.add_person("Ann", connect=True)
    voice.set_permissions(connect=False)
    async with stand_in.connected(create_bot()):
        assert t("permission-connect") in await told(await ann.run(voice, "fasttrack new"))


@pytest.mark.parametrize("joined", [False, True])
async def test_a_lobby_outlives_an_opener_who_has_left(stand_in, server, channel, ann, joined):
    def seats_only_bob(lobby):
        return "join" in lobby.verbs and "Bob" in lobby.text and "Ann" not in lobby.text

    bob = server.add_person("Bob")
    async with stand_in.connected(create_bot()):
        await told(await ann.run(channel, "fasttrack new"))
        assert "join_listed" in (await (await bob.run(channel, "fasttrack new")).page()).verbs
        if joined:
            await bob.click((await channel.shows("Ann")).source, label="Join")
            await channel.shows("Bob")
        server.remove_member(ann)

        if joined:
            assert t("creator-has-left") in await told(
                await bob.press(channel.messages[-1], channel.messages[-1].verbs["start"])
            )
        else:
            assert t("lobby-opened") in await told(await bob.run(channel, "fasttrack new"))
        await stand_in.until(lambda: any(seats_only_bob(each) for each in channel.messages))


@pytest.mark.parametrize("touch", [("board", {"text": True}), ("games", {}), ("new", {})])
async def test_a_board_deleted_during_downtime_is_back_at_the_next_touch(
    stand_in, server, channel, ann, touch
):
    table = ChannelTable(stand_in, channel, [ann, server.add_person("Bob")])
    async with stand_in.connected(create_bot()) as bot:
        await table.open("magnetic", "days")
        await stand_in.until(lambda: table.board)
        await bot.runtime.finish(5)
    channel.delete_message(table.board)
    requests = stand_in.tally.count(calls.SEND) + stand_in.tally.count(calls.EDIT)

    async with stand_in.connected(create_bot()):
        await asyncio.sleep(0.1)
        assert stand_in.tally.count(calls.SEND) + stand_in.tally.count(calls.EDIT) == requests
        await ann.run(channel, f"fasttrack {touch[0]}", **touch[1])
        assert await stand_in.until(lambda: table.board)


async def test_a_servers_outage_stops_its_games_clocks(stand_in, server, channel, ann):
    async def stop_becomes(wanted):
        async with asyncio.timeout(10):
            while bool((await bot.runtime.games.view(1)).stop) != wanted:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return (await bot.runtime.games.view(1)).stop

    async with stand_in.connected(create_bot()) as bot:
        await told(await ann.run(channel, "fasttrack new"))
        with server.unavailable():
            assert (await stop_becomes(True)).fault == "outage"
        assert await stop_becomes(False) is None
