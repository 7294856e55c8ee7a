import asyncio

import pytest

from bot.service.worker import Worker
from bot.session.commands.lobby import Start
from bot.session.commands.play import PlayMove
from bot.session.commands.seats import SetAutopilot
from bot.session.game_review import own_reviews
from bot.session.seat import Autopilot
from tests.bot.store.helpers import kept_table, query
from tests.bot.table import GRAN, colour_of, pass_seat, refused
from tools.offline_table import ANN, BOB, CAT

# Red wins by going forward 1, and else Blue is about to.
LAST_CHOICE = "dice 4 R 4+6 R:RH2,RH3,RH4,R7 B:BH2,BH3,BH4,B7"


@pytest.fixture(autouse=True)
def jobs(monkeypatch):
    """The jobs that the worker is given. It does them here, since a process is slow to start."""
    given = []

    async def run(_, guild_id, job):
        given.append(job)
        await asyncio.sleep(0)
        return job()

    monkeypatch.setattr(Worker, "run", run)
    return given


async def reviewed(table, asker=ANN):
    return await table.runtime.services.reviews.of(
        table.session.id, asker.id, lambda: asyncio.sleep(0)
    )


async def won_by_ann(table):
    await table.begin(rules="dice")
    await table.set_position(LAST_CHOICE)
    await table.do(PlayMove(ANN, table.stage.number, "R7-RH1"))


async def test_a_game_that_is_running_has_no_review(table, jobs):
    await table.begin()

    with refused("review-not-over"):
        await reviewed(table)
    with refused("review-not-over"):
        await table.runtime.services.reviews.before(table.session.id, 1)
    assert jobs == []


async def test_a_whole_table_shares_one_review_which_is_kept(table, jobs):
    await won_by_ann(table)

    found = await asyncio.gather(*(reviewed(table, each) for each in (ANN, BOB, CAT, ANN, BOB)))
    await table.restart()

    assert found == [await reviewed(table)] * 5
    assert len(jobs) == 1


@pytest.mark.parametrize(
    "damage",
    ["review = x'00'", "tallies = 'rubbish'", "tallies = json_set(tallies, '$.version', 1)"],
)
async def test_a_damaged_or_outdated_review_is_made_again(table, tmp_path, damage):
    await won_by_ann(table)
    first = await reviewed(table)

    query(tmp_path / "games.db", f"UPDATE reviews SET {damage}")

    assert await reviewed(table) == first
    assert (
        await table.runtime.services.reviews.trend(table.session.place.guild_id, ANN.id)
    ).reviewed


async def test_each_choice_is_the_persons_who_made_it(table):
    await table.begin(rules="dice")
    assert colour_of(table, ANN).letter == "R"
    await table.set_position(LAST_CHOICE)
    await table.do(PlayMove(ANN, table.stage.number, "R7-R6"))
    await pass_seat(table, ANN, CAT)
    await table.set_position(LAST_CHOICE)
    await table.do(SetAutopilot(CAT, Autopilot.EVERYTHING))

    seat_reviews = (await reviewed(table)).seat_reviews

    ((anns,), (cats,)) = (own_reviews(seat_reviews, person.id) for person in (ANN, CAT))
    assert (anns.tally.choices, len(anns.mistakes), anns.covered) == (1, 1, 0)
    assert (cats.tally.choices, cats.mistakes, cats.covered) == (0, [], 1)


async def test_figures_follow_reviews_and_go_with_a_persons_data(table):
    await won_by_ann(table)
    reviews, guild_id = table.runtime.services.reviews, table.session.place.guild_id
    assert await reviews.trend(guild_id, ANN.id) == ([], [table.session.id])

    (anns,) = own_reviews((await reviewed(table)).seat_reviews, ANN.id)

    assert await reviews.trend(guild_id, ANN.id) == ([anns.tally], [])
    assert await reviews.trend(guild_id + 1, ANN.id) == ([], [])
    await table.runtime.services.deletions.forget(ANN)
    assert await reviews.trend(guild_id, ANN.id) == ([], [])
    assert own_reviews((await reviewed(table)).seat_reviews, ANN.id) == []


async def test_a_guests_choices_are_in_the_review_and_not_in_their_owners_figures(table):
    await table.lobby_with_guests(GRAN.name, people=1, marbles=2)
    await table.do(Start(ANN))
    await table.move(GRAN, GRAN, ANN)
    await table.win(GRAN)

    seat_reviews = (await reviewed(table)).seat_reviews

    choices = {part.person: part.tally.choices for part in seat_reviews}
    (anns,) = own_reviews(seat_reviews, ANN.id)
    assert (choices, anns.person) == ({ANN: 1, GRAN: 2}, ANN)
    trend = await table.runtime.services.reviews.trend(table.session.place.guild_id, ANN.id)
    assert trend == ([anns.tally], [])


@pytest.mark.parametrize("name", ["version-1", "version-2"])
async def test_a_game_that_a_release_stored_is_reviewed(name, tmp_path):
    async with kept_table(name, tmp_path / "games.db") as table:
        views = await table.games.views(await table.games.database.read.games.all())
        view = min((v for v in views if getattr(v, "cause", None) == "won"), key=lambda v: v.number)
        await table.turn_to(view.id)

        review, seat_reviews = await reviewed(table)

    assert review.plays[-1].chances[view.rules.sides.index(view.result.winner)] == 1
    assert {part.colour for part in seat_reviews} == set(view.rules.colours)
