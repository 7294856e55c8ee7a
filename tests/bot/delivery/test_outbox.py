"""One destination never holds up another."""

import asyncio

from bot.people.person import Person
from bot.session.options import Options
from bot.session.state import Place

HUNG = 25  # more than the scheduler starts at once


async def test_hung_destinations_delay_no_other(club, monkeypatch):
    bot, hung, gate = club.env.bot, set(), asyncio.Event()
    await club.start()
    games, send = bot.runtime.games, bot.transport.send

    async def hanging(channel_id, *rest):
        if channel_id != club.channel.id:
            hung.add(channel_id)
            await club.env.external_wait(gate.wait(), reason="a hung channel")
        return await send(channel_id, *rest)

    monkeypatch.setattr(bot.transport, "send", hanging)
    others = [club.guild.create_text_channel(f"slow-{number}") for number in range(HUNG)]
    for number, channel in enumerate(others, 1):
        await games.open_lobby(Place(club.guild.id, channel.id), Person(number, "A"), Options())
    await club.env.settle()
    await club.env.advance_time(59)
    assert (len(hung), club.pings()) == (HUNG, [])

    await club.env.advance_time(2)  # a nudge falls due after a minute
    assert club.pings() == [[club.bob.id]]
    before = club.board.content
    await club.step()
    assert club.board.content != before

    assert not any(channel.history() for channel in others)
    gate.set()
    await club.env.settle()
    assert all(channel.history() for channel in others)


async def test_a_board_that_is_deleted_before_it_is_recorded_comes_back(club, monkeypatch):
    await club.start(pace="days")
    bot = club.env.bot
    send = bot.transport.send

    async def deleted_at_once(channel_id, *rest):
        monkeypatch.setattr(bot.transport, "send", send)
        sent = await send(channel_id, *rest)
        await bot.transport.delete(channel_id, sent.id)
        for _ in range(5):  # long enough for the bot to hear of it
            await bot.runtime.games.load(1)
        return sent

    monkeypatch.setattr(bot.transport, "send", deleted_at_once)
    await club.run(club.ann, "board")

    assert (await bot.runtime.games.load(1)).message.id == club.board.id
