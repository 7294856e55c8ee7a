"""The score that runs from one game to the next at a table."""

from dataclasses import replace

from bot.session.commands.lobby import (
    Join,
    Start,
)
from bot.session.commands.play import FlipOrRoll
from bot.session.commands.whole_table import AbortAlone
from bot.session.seat import Computer
from tests.bot.session.next_games import ended, finish, scores
from tests.bot.table import (
    GRAN,
    options,
)
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, CAT, EVE


async def test_the_score_runs_through_rematches_with_guests_and_computers(table):
    await table.lobby_with_guests(GRAN.name, people=1, computers=2, marbles=2)
    await table.do(Start(ANN))
    for winner in (GRAN, Computer(), GRAN):
        if table.over:
            await table.play_again(ANN)
            await table.do(FlipOrRoll(ANN, 0))
        await table.win(winner)

    assert scores(table) == [(GRAN, 2), (None, 1), (ANN, 0)]
    assert says(table.page.text, "score-of", who="Gran", wins=2)


async def test_each_of_a_team_scores_and_an_abort_changes_nothing(table):
    await ended(table, 3, 1, teams="2v2")
    await table.play_again(ANN)
    for person in (BOB, CAT):
        await table.do(Join(person))

    await table.do(AbortAlone(EVE, moderator=True))

    assert scores(table) == [(ANN, 1), (CAT, 1), (BOB, 0), (None, 0)]


async def test_a_winner_stays_on_the_score_while_away_and_is_known_by_their_latest_name(table):
    await table.begin(4, marbles=1)
    await table.win(CAT)
    await table.play_again(replace(ANN, name="Annie"))
    await table.do(Join(BOB))
    await table.do(Start(ANN))

    await table.win(BOB)

    assert [(person.name, wins) for person, wins in scores(table)] == [
        ("Cat", 1),
        ("Bob", 1),
        ("Annie", 0),
    ]


async def test_a_new_lobby_in_the_same_channel_starts_from_nothing(table):
    await ended(table)
    table.session = (await table.games.open_lobby(table.session.place, ANN, options())).session
    await table.do(Join(BOB))
    await table.do(Start(ANN))

    await table.win(BOB)

    assert scores(table) == [(BOB, 1), (ANN, 0)]


async def test_a_rematch_from_an_older_board_loses_no_later_win(table):
    await ended(table)
    first = table.session.id
    await table.play_again(ANN)
    await table.do(Join(BOB))
    await finish(table, BOB)
    await table.turn_to(first)

    await table.play_again(ANN)

    assert [score.wins for score in table.session.series.scores] == [1, 1]
