"""The review's pages, from the finished board to the figures."""

from io import BytesIO

from PIL import Image

from render.review_charts import GameFigures, draw_trend
from tests.bot.service.test_reviews import LAST_CHOICE, jobs
from tests.bot.ui.club import answer, answers, verbs
from tests.bot.ui.test_untrusted import press_forged
from tests.bot.ui.wording import says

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

    assert says(page, "review-lost", well=False)
    assert says(page, "review-mistakes", count=1)
    assert Image.open(BytesIO(await page.attachments[0].read())).width == 1000
    puzzle = await press(page, "Try again")
    assert verbs(puzzle) == ["solve", "solve", "review"]
    assert "%" not in puzzle.content
    solved = await press(puzzle, "B")
    assert says(solved, "puzzle-answer", result="best", letter="B")
    assert says(solved, "mistake-reason", merit="wins")
    mistake = await press(await press(solved, "Back to the review"), "Show my mistakes")
    assert says(mistake.attachments[0].description, "task-mistake", made="A", best="B")

    assert verbs(await club.press(club.eve, "Review")) == ["history", "share"]
    async for _, result in press_forged(club, club.bob, club.channel, ["ft:1:mistake:1"]):
        assert says(answer(result), "no-such-mistake")
    await club.ann.click(mistake, label="Share")
    assert says(club.board, "mistake-reason", merit="wins")
    stats = await press(stats, "Add skill and luck from one game")
    assert says(stats, "stats-trend", games=1)
    assert verbs(stats) == ["share"]


def test_the_bars_show_each_games_skill_and_luck():
    games = [(1.0, 0.2), (0.5, 0.2), (None, 0.2), (1.0, -3.0)]

    assert len({draw_trend([GameFigures(*game)] * 2) for game in games}) == len(games)
