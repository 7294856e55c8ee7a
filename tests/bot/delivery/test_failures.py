"""Every way in which Discord can refuse a call."""

import logging

import aiohttp
import discord
import pytest

from bot.client.sync import sync_if_changed
from bot.delivery.transport import ChannelGone, DirectMessagesRefused, MessageGone, Undelivered
from bot.session.clock import Fault
from bot.store.time_repository import Work
from bot.ui.page import Page
from tests.bot.ui.club import answer
from tests.bot.ui.wording import says

# Each refusal as (status, code), and what it means for a new message.
REFUSALS = {
    (403, 50001): Fault.NO_ACCESS,
    (403, 50013): Fault.NO_PERMISSION,
    (403, 160005): Fault.LOCKED,
    (400, 50083): Fault.LOCKED,
    (404, 10003): ChannelGone,
    (404, 10004): ChannelGone,
    (404, 10008): MessageGone,
    (403, 50007): Fault.NO_PERMISSION,
    (403, 50278): Fault.NO_PERMISSION,
    **dict.fromkeys([(404, 10062), (400, 40060), (401, 50027), (401, 0)], Fault.PASSING),
    **dict.fromkeys([(429, 30046), (429, 30034), (429, 0)], Fault.PASSING),
    **dict.fromkeys([(status, 0) for status in (500, 502, 503, 504, 524)], Fault.PASSING),
}
MALFORMED = (400, 50035)


def inject(club, method, path, refusal, times=1):
    club.env.inject_error(method, path, status=refusal[0], code=refusal[1], times=times)


async def fault_of(delivery):
    with pytest.raises((Undelivered, ChannelGone, MessageGone)) as failure:
        await delivery
    return getattr(failure.value, "fault", failure.type)


async def test_every_refusal_at_every_call_of_the_transport(club):
    transport, channel, page = club.env.bot.transport, club.channel.id, Page("A board")
    message = (await transport.send(channel, page, "first")).id
    for refusal, fault in REFUSALS.items():
        inject(club, "*", "*", refusal, times=4)
        replaced = refusal[1] in (50083, 30046)
        assert await fault_of(transport.send(channel, page, "again")) is fault
        edited = await fault_of(transport.edit(channel, message, page))
        assert edited is (MessageGone if replaced else fault)
        assert await fault_of(transport.delete(channel, message)) is fault
        with pytest.raises((Undelivered, ChannelGone, MessageGone)) as direct:
            await transport.send_direct(club.ann.id, page, "direct")
        assert (direct.type is DirectMessagesRefused) == (refusal[1] in (50007, 50278))
        assert club.env.backend.faults == []
    inject(club, "*", "*", MALFORMED)
    with pytest.raises(discord.HTTPException):  # the bot's own fault, which the outbox logs
        await transport.send(channel, page, "again")


@pytest.mark.parametrize(
    "error",
    [
        TimeoutError(),
        ConnectionResetError(),
        aiohttp.ServerDisconnectedError(),
        discord.RateLimited(60),
    ],
)
async def test_a_call_that_gets_no_answer_is_worth_trying_again(club, monkeypatch, error):
    def fail(*args):
        raise error

    monkeypatch.setattr("simcord.http.router._check_faults", fail)
    sending = club.env.bot.transport.send(club.channel.id, Page("A board"), "first")
    assert await fault_of(sending) is Fault.PASSING


async def test_a_board_that_cannot_be_deleted_stops_nothing(club):
    await club.start(pace="days")
    games = club.env.bot.runtime.games
    for refusal in [(403, 50013), (404, 10008), (404, 10003), (500, 0)]:
        inject(club, "DELETE", "/channels/*/messages/*", refusal)
        await club.play_until(lambda: club.env.backend.faults == [])
        assert (await games.view(1)).stop is None
        await club.env.advance_time(6)  # for the one that may pass, which is tried again
        soonest = await games.database.read.times.soonest(1)
        assert Work.DELIVERY not in {each.work for each in soonest}


async def test_every_refusal_at_every_call_that_answers_a_person(club, caplog):
    await club.run(club.ann, "new")
    games, lobby = club.env.bot.runtime.games, club.board
    for refusal in [*REFUSALS, MALFORMED]:
        inject(club, "POST", "/interactions/*/callback", refusal)
        await club.bob.click(lobby, label="Join")
        assert len((await games.load(1)).session.players) == 1  # Discord has said that it failed

        inject(club, "PATCH", "/webhooks/*", refusal)
        await club.bob.click(lobby, label="Join")
        assert club.bob.name in club.board.content  # edited the ordinary way instead

        inject(club, "POST", "/webhooks/*", refusal)
        await club.cat.click(lobby, label="Start")
        await club.press(club.bob, "Options", "Leave")

        tries = 2 if refusal[0] == 400 else 1  # it may be the name, so a plain one is tried
        inject(club, "POST", "/channels/*/threads", refusal, times=tries)
        assert says(answer(await club.run(club.ann, "new", thread=True)), "thread-refused")
        assert club.env.backend.faults == []
    errors = {r.getMessage()[:16] for r in caplog.records if r.levelno >= logging.ERROR}
    assert errors == {"A private answer"}
    caplog.clear()


async def test_commands_that_cannot_be_synced_do_not_stop_a_start(club, caplog):
    bot = club.env.bot
    for refusal in REFUSALS:
        inject(club, "*", "/applications/*", refusal)
        await sync_if_changed(bot.tree, bot.runtime.games.database)
    assert caplog.text.count("could not be synced") == len(REFUSALS)
