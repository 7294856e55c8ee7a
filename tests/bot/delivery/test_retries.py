"""What a second try must not lose, repeat or disturb."""

from datetime import timedelta

import pytest

from bot.delivery.transport import Sent, Undelivered
from bot.people.profile import Switch
from bot.posting.reports import AskForBoard, BoardDeleted
from bot.session.clock import Fault
from bot.ui.play.own_board import table_page
from tests.bot.table import DAY, HOUR, MINUTE, Table
from tools.offline_table import GUILD, NOON, RecordingTransport


class LosingAnswers(RecordingTransport):
    """It knows nonces, and the next call of each kind in `lose` takes effect but times out."""

    def __init__(self, now):
        super().__init__(now)
        self.known, self.lose = {}, set()

    async def send(self, channel_id, page, nonce):
        if nonce not in self.known:
            self.known[nonce] = (await super().send(channel_id, page, nonce)).id
            self._answer("send")
        shown = self.standing[self.known[nonce]]
        return Sent.of(shown.message_id, shown.page)

    async def edit(self, channel_id, message_id, page):
        await super().edit(channel_id, message_id, page)
        self._answer("edit")

    def _answer(self, kind):
        if kind in self.lose:
            self.lose.remove(kind)
            raise Undelivered(Fault.PASSING)


async def test_a_mention_that_was_edited_in_is_not_taken_for_a_ping(database):
    discord = LosingAnswers(lambda: table.now)
    async with Table(database, transport=discord) as table:
        await table.begin(pace="days")
        other, discord.lose = table.other, {"send"}
        await table.do(AskForBoard())
        await table.play_until(lambda: table.awaited == other)
        seen, discord.lose = len(discord.calls), {"edit"}

        await table.wait(HOUR)

    assert table.session.clock.stop is None
    assert any(call.kind == "send" and other.id in call.page.pings for call in discord.calls[seen:])


@pytest.mark.parametrize("step", [timedelta(seconds=1), 5 * MINUTE, DAY])
async def test_a_deleted_board_comes_back_though_the_clock_is_put_back(table, step):
    await table.begin(pace="days")
    await table.games.run(1, BoardDeleted(table.message.id))
    table.now -= step

    await table.run()
    await table.wait(10 * MINUTE)

    assert table.page.buttons


async def test_a_long_outage_closes_no_game_that_owes_a_post(table):
    await table.begin(pace="days")
    table.fail(Fault.PASSING)
    await table.do(AskForBoard())
    await table.runtime.services.servers.set_outage(GUILD, True)

    await table.wait(35 * DAY)

    assert not table.over


async def test_a_direct_message_that_is_tried_again_keeps_quiet_hours(table):
    await table.begin(pace="days", clock_hours=48)
    other, send = table.other, table.discord.send_direct
    await table.switch(other, Switch.DMS)
    await table.set_hours(other, "13-21")
    await table.wait(50 * MINUTE)

    async def failing_until_quiet(*args):
        if table.now < NOON + 65 * MINUTE:
            raise Undelivered(Fault.PASSING)
        await send(*args)

    table.discord.send_direct = failing_until_quiet
    await table.play_until(lambda: table.awaited == other)
    await table.wait(10 * HOUR)

    assert [call.at.hour for call in table.discord.calls if call.kind == "direct"] == [21]


async def test_an_earlier_try_is_edited_though_only_its_picture_is_out_of_date(database):
    discord = LosingAnswers(lambda: table.now)
    async with Table(database, transport=discord) as table:
        await table.begin(rules="classic")
        while True:  # until a play leaves the board's words and buttons as they were
            discord.lose = {"send"}
            await table.do(AskForBoard())
            earlier = discord.calls[-1].page
            await table.step()
            await table.wait(MINUTE / 10)
            now = await table_page(table.words, table.games, table.view())
            if (now.text, now.buttons) == (earlier.text, earlier.buttons):
                break

        assert now.attachments[0].alt != earlier.attachments[0].alt
        assert table.page.attachments[0].alt == now.attachments[0].alt
