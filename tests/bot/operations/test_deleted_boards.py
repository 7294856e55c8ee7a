"""A board that somebody else keeps deleting."""

from bot.posting.reports import AskForBoard, BoardDeleted
from bot.ui.account.games_screen import game_entry
from bot.ui.words import words_in
from tests.bot.table import DAY, HOUR, MINUTE
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, NOON


async def delete_board(table):
    message_id = table.message.id
    del table.discord.standing[message_id]
    await table.do(BoardDeleted(message_id))


async def keep_deleting(table, span):
    while table.now < NOON + span:
        if table.message.id:
            await delete_board(table)
        await table.wait(MINUTE / 12)


async def test_reposts_back_off_and_then_the_game_parks_and_says_why(table):
    await table.begin(pace="days")
    deadline, before = table.deadline, len(table.discord.calls)

    await keep_deleting(table, HOUR / 2)

    *boards, last = (call for call in table.discord.calls[before:] if call.kind == "send")
    assert len(boards) == 5
    assert (set(last.page.pings), last.page.buttons) == ({ANN.id, BOB.id}, [])
    assert says(last.page.text, "notice-parked")
    assert "parked, as my board keeps" in game_entry(words_in("en"), table.view(), ANN.id)
    await table.wait(3 * DAY)
    assert table.message.id is None

    await table.do(AskForBoard())
    assert table.page.buttons
    assert table.deadline > deadline + 3 * DAY
    assert last.message_id not in table.discord.standing


async def test_a_ping_that_was_deleted_with_its_board_is_sent_again_once(table):
    await table.begin(pace="days")
    pinged = len(table.pings)

    await keep_deleting(table, MINUTE)

    assert [user for _, user in table.pings[pinged:]] == [table.awaited.id]


async def test_whoever_is_waited_for_is_called_again_when_a_parked_game_goes_on(table):
    await table.begin(pace="days")
    await keep_deleting(table, HOUR / 2)
    await table.wait(3 * DAY)
    pinged = len(table.pings)

    await table.do(AskForBoard())

    assert [user for _, user in table.pings[pinged:]] == [table.awaited.id]


async def test_a_board_that_is_deleted_now_and_then_always_comes_straight_back(table):
    await table.begin(pace="days", clock_hours=0)
    for _ in range(8):
        await table.wait(2 * HOUR)
        await delete_board(table)
        assert table.page.buttons
