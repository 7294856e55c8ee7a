"""The real bot against the stand-in, with its limits on."""

import json
import sys

import pytest

from bot.app import create_bot
from tools.stand_in import BotProcess
from tools.stand_in.table import ChannelTable


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
async def test_fasttrack_run_plays_a_whole_game(stand_in, server, channel, ann, tmp_path):
    table = ChannelTable(stand_in, channel, [ann, server.add_person("Bob")])
    async with BotProcess(stand_in, tmp_path) as bot:
        await bot.start()
        await table.open("dice", "days")
        await table.play()
        await stand_in.until(lambda: len(table.boards) == 1)
        record = await table.record()
        assert await bot.stop() == 0
        (tmp_path / "record.json").write_bytes(record)
        verdict = await bot.command("verify", "record.json")

    assert json.loads(record)["ended"] == "won"
    assert (verdict.code, "every draw" in verdict.output) == (0, True)
    assert stand_in.tally.problems() == []
    assert "ERROR" not in bot.log


async def test_the_bot_can_run_in_this_process(
    stand_in, server, channel, ann, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FASTTRACK_DB", "games.db")
    bob = server.add_person("Bob")
    async with stand_in.connected(create_bot()):
        zones = await ann.autocomplete(channel, "fasttrack settings", "time_zone", "Lisbon")
        await ann.run(channel, "fasttrack new")
        lobby = await channel.shows("Options")
        adding = await (await ann.press(lobby, lobby.verbs["add"])).page()
        await ann.select(adding.source, [bob])
        await stand_in.until(lambda: any(bob.id in each.pinged for each in channel.messages))

    assert "Lisbon, Portugal" in [each["value"] for each in zones]
    assert stand_in.tally.problems() == []
