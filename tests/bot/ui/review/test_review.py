"""The review's pages, from the finished board to the figures."""

import re
from io import BytesIO

import pytest
from PIL import Image

from render.review_charts import GameFigures, draw_trend
from tests.bot.service.test_reviews import LAST_CHOICE, jobs, reviewed
from tests.bot.session.pressing import press as dry_press
from tests.bot.table import Table
from tests.bot.ui.club import answer, answers, verbs
from tests.bot.ui.test_untrusted import press_forged
from tests.bot.ui.wording import says, t

__all__ = ["jobs"]


async def test_a_mistake_is_its_players_to_try_again_and_to_share(club):
    async def press(page, label):
        return answer(await club.ann.click(page, label=label))

    await club.start(rules="dice")
    await club.set_position(LAST_CHOICE)
    assert "review" not in verbs(club.board)
    async for _, result in press_forged(club, club.ann, club.channel, ["ft:1:review"]):
        assert says(answer(result), "review-not-over")
    for member, case, move in (
        (club.ann, LAST_CHOICE, "R7-R6"),
        (club.bob, LAST_CHOICE.replace(" R 4+6", " B 4+6"), "B7-BH1"),
    ):
        await club.set_position(case)
        (button,) = (each for each in club.game_buttons() if each.custom_id.endswith(move))
        await member.click(club.board, custom_id=button.custom_id)
    stats = answer(await club.run(club.ann, "stats"))
    assert "review_latest" in verbs(stats)

    (page,) = answers(await club.ann.click(club.board, label="Review"))

    assert says(page, "review-skill", skill="costly")
    assert says(page, "review-count", mistakes=1, choices=1)
    assert says(page, "review-missed-win")
    assert Image.open(BytesIO(await page.attachments[0].read())).width == 1000
    puzzle = await press(page, "Fix your mistake")
    assert verbs(puzzle) == ["solve_mistake", "solve_mistake", "review"]
    assert "%" not in puzzle.content
    solved = await press(puzzle, "B")
    assert says(solved, "puzzle-answer", result="best", best="B")
    assert says(solved, "puzzle-reason", merit="wins")
    assert says(solved, "puzzle-chance", played=True)
    assert solved.attachments[0].filename == "board.gif"

    assert "mistake" not in verbs(await club.press(club.eve, "Review"))
    async for _, result in press_forged(club, club.bob, club.channel, ["ft:1:mistake:1"]):
        assert says(answer(result), "no-such-mistake")
    await club.ann.click(solved, label="Share")
    assert says(club.board, "puzzle-reason", merit="wins")
    stats = await press(stats, "Add skill and luck from one game")
    assert says(stats, "stats-trend", games=1)
    assert verbs(stats) == ["share"]


@pytest.mark.parametrize(("rules", "marbles"), [("magnetic", 2), ("dice", 2), ("classic", 1)])
async def test_every_readers_page_says_what_the_figures_do(games_db, rules, marbles):
    async with Table(games_db) as table:
        await table.begin(rules=rules, pace="days", marbles=marbles, head_start=True)
        await table.play_until(lambda: table.over)
        made, parts = await reviewed(table)
        verdicts = set()
        for part in parts:
            (page,) = (await dry_press(table, part.person, "review")).pages
            side, tally = table.game.rules.side_of(part.colour), part.tally
            counts = {"mistakes": tally.mistakes, "choices": tally.choices}
            luck = made.account(side).lucks_part
            verdicts.add(luck)

            count = t("review-count", **counts)
            assert says(page.text, "review-skill", skill=tally.skill, count=count)
            assert says(
                page.text, "review-won" if side == table.game.winner else "review-lost", luck=luck
            )
            assert says(page.text, "review-turning-point") == bool(made.turning_point())
            assert not re.search(r"[-−+]\d", page.text)
            assert await mistakes_opened(table, part.person, page) == tally.mistakes
        assert len(verdicts) == 1  # between two, one's good luck is the other's bad


async def mistakes_opened(table, person, page):
    """Go through them, giving every answer to each."""
    count = 0
    while onward := next((b.id for b in page.buttons if b.id.verb == "mistake"), None):
        (page,) = (await dry_press(table, person, onward.verb, *onward.args)).pages
        ids = [each.id for each in page.buttons if each.id.verb == "solve_mistake"]
        pages = [(await dry_press(table, person, each.verb, *each.args)).pages[0] for each in ids]
        assert sum(says(each.text, "puzzle-answer", result="best") for each in pages) == 1
        assert any(says(each.text, "puzzle-answer", result="wrong") for each in pages)
        page, count = pages[0], count + 1
    return count


def test_the_bars_show_each_games_cost_and_luck():
    games = [(1.0, 0.2), (0.1, 0.2), (0, 0.2), (1.0, -3.0)]

    assert len({draw_trend([GameFigures(*game)] * 2) for game in games}) == len(games)
