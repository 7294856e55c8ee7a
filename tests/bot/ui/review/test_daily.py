"""The daily puzzles, from the welcome to the figures."""

import discord

from tests.bot.service.test_daily import asked_for
from tests.bot.ui.account.test_servers import manager
from tests.bot.ui.club import answer, answers, labels, verbs
from tests.bot.ui.test_untrusted import press_forged
from tests.bot.ui.wording import says
from tests.engine.review.test_daily import five

__all__ = ["asked_for", "manager"]


def letter(number, *, right):
    puzzle = five()[number].puzzle
    return "ABCD"[puzzle.best if right else puzzle.tempting]


async def solve(club, member, page, marks, first=0):
    for number, right in enumerate(marks, first):
        assert "%" not in page.content
        page = await club.press(member, letter(number, right=right), on=page)
        assert says(page, "puzzle-answer", result="best" if right else "wrong")
        puzzle = five()[number].puzzle
        assert says(page, "puzzle-reason", merit=puzzle.answers[puzzle.tempting].flaw.merit)
        assert (verbs(page), page.attachments[0].filename) == (["daily_next"], "board.gif")
        page = await club.press(member, labels(page)[0], on=page)
    return page


async def test_five_are_played_through_a_restart_and_shared_without_their_answers(club):
    (first,) = answers(await club.run(club.ann, "daily"))  # in place of the word that it is coming
    await solve(club, club.ann, first, [True, False])
    await club.restart()
    third = answer(await club.run(club.ann, "daily"))
    assert says(third, "daily-heading", number=3, squares="🟩🟥⬜⬜⬜")

    result = await solve(club, club.ann, third, [True, True, False], first=2)

    assert says(result, "daily-result", squares="🟩🟥🟩🟩🟥", score=3, streak=1)
    assert answer(await club.run(club.ann, "daily")).content == result.content
    await club.ann.click(result, label="Share")
    assert says(club.board, "daily-result", squares="🟩🟥🟩🟩🟥")
    assert (club.board.attachments, club.pinged(club.board)) == ([], [])
    assert "<t:" not in club.board.content  # her midnight would tell her zone
    for reader in (club.ann, club.bob):
        stats = answer(await club.run(reader, "stats", player=club.ann))
        assert says(stats, "stats-daily", streak=1, days=1)


async def test_a_second_page_gives_no_second_try_and_no_look_ahead(club):
    one, other = [answer(await club.run(club.ann, "daily")) for _ in range(2)]
    await club.press(club.ann, letter(0, right=False), on=one)

    again = await club.press(club.ann, letter(0, right=True), on=other)

    assert says(again, "puzzle-answer", result="wrong")
    today = discord.utils.utcnow().date()
    forged = {
        f"ft:0:daily_answer:{today}:2:0": "unknown-button",
        f"ft:0:daily_answer:{today}:1:7": "unknown-button",
        "ft:0:daily_next:tomorrow": "unknown-button",
        "ft:0:daily_answer:2031-01-01:0:0": "daily-over",
        f"ft:0:daily_share:{today}": "daily-over",
    }
    async for pressed, result in press_forged(club, club.ann, club.channel, [*forged]):
        assert says(answer(result), forged[pressed])


async def test_a_go_in_a_direct_message_has_no_share_and_is_in_no_servers_figures(club):
    first = answer(await club.ann.user.slash("fasttrack daily"))

    result = await solve(club, club.ann.user, first, [True] * 5)

    assert (says(result, "daily-result", score=5), verbs(result)) == (True, [])
    shown = [
        answer(await club.run(each, "stats", player=club.ann)) for each in (club.ann, club.bob)
    ]
    assert [says(page, "stats-daily") for page in shown] == [True, False]


async def test_an_administrator_starts_the_post_and_its_button_opens_the_puzzles(club, manager):
    closed = club.guild.create_text_channel("closed")
    await club.env.bot.get_channel(closed.id).set_permissions(
        club.env.bot.guilds[0].me, send_messages=False
    )
    await club.env.settle()
    assert says(await manager("settings", daily_channel=closed), "daily-cannot-post")
    both = await manager("settings", daily_channel=club.channel, daily_off=True)
    assert says(both, "daily-on-and-off")
    assert says(await manager("settings"), "admin-no-daily-post")

    assert says(await manager("settings", daily_channel=club.channel), "admin-daily-post")

    assert (says(club.board, "daily-post"), club.pinged(club.board)) == (True, [])
    assert says(await club.press(club.bob, "Today's puzzles"), "daily-heading", number=1)
    assert says(club.board, "daily-post")
    assert says(await manager("settings", daily_off=True), "admin-no-daily-post")
