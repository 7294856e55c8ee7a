"""The picture, the text, the lists, the figures and the record all tell of the same result."""

import pytest

from bot.session.commands.seats import Resign
from bot.session.commands.whole_table import AbortAlone, ClaimWin, VoteToAbort
from bot.ui.account.games_screen import game_entry
from bot.ui.play import board_picture
from engine import Colour, replay
from render import view_of_record
from tests.bot.session.pressing import history, in_words, press
from tests.bot.table import PEOPLE
from tests.bot.ui.wording import says
from tools.offline_table import ANN, BOB, CAT, DAN, EVE, GUILD

R, Y, B, G = ((colour,) for colour in list(Colour)[:4])


async def figures(table):
    found = await table.games.database.read.standings.of(GUILD, [p.id for p in PEOPLE])
    return [found[person.id] for person in PEOPLE if person.id in found]


def listed(table, person):
    return game_entry(table.words, table.view(), person.id)


def podium(table):
    """The view and the awards that the last picture is drawn from."""
    shown, _, awards = table.page.attachments[0].make.args
    return shown, awards


async def record(table):
    return board_picture.record_of(table.view(), await table.games.story(table.view()))


@pytest.mark.parametrize("leaves", ["resigning", "deleting"])
@pytest.mark.parametrize("ended_by", ["vote", "moderator"])
async def test_those_who_stay_in_an_aborted_game_are_level(table, leaves, ended_by):
    await table.begin(3, pace="days")
    await table.play_until(lambda: table.stage.number > 40 and len(table.view().places) == 3)
    if leaves == "resigning":
        await table.do(Resign(CAT))
    else:
        await table.runtime.services.deletions.forget(CAT)

    if ended_by == "vote":
        for person in (ANN, BOB):
            await table.do(VoteToAbort(person))
    else:
        await table.do(AbortAlone(EVE, moderator=True))

    ann, bob, *_ = await figures(table)
    assert ann.rating == bob.rating > 1000
    assert (ann.wins, ann.places, ann.beat) == (bob.wins, bob.places, bob.beat)
    assert (ann.wins, len(ann.beat)) == (0, 1)
    assert "🥇 🔴 Ann and 🟡 Bob" in await in_words(table, ANN)
    assert "1st: Ann. 1st: Bob. 3rd:" in table.page.attachments[0].alt
    assert "shared place 1 of 3" in listed(table, BOB)
    exported = await record(table)
    assert exported.places == ((R, Y), (B,))
    assert list(replay(exported))


async def test_the_best_side_that_stayed_wins_when_a_resigned_seat_gets_home_first(table):
    await table.begin(3, marbles=1)
    await table.do(Resign(CAT))

    await table.set_position("magnetic 3 B 2s R:RP Y:Y12 B:B6")

    assert [each.wins for each in await figures(table)] == [0, 1, 0]
    assert table.page.text.startswith("🏆 🟡 Bob won")
    assert "🥉 🔵 Cat" in await in_words(table, ANN)
    assert "Blue got home first" in table.page.text
    assert "wins" not in table.page.text
    assert podium(table)[0].winner == Y
    assert says(listed(table, BOB), "state-placed", shared=False, place=1)
    assert "Yellow won" in (await history(table, ANN)).attachments[0].alt
    assert (await record(table)).winner == B


async def test_the_replay_and_the_review_have_the_same_winner(table):
    await table.begin(3, marbles=1, pace="days")
    await table.do(Resign(ANN))
    await table.do(Resign(CAT))
    await table.play_until(lambda: table.over)
    assert table.game.winner != Y

    assert view_of_record(await record(table)).winner == Y
    review = (await press(table, BOB, "review")).pages[-1].text
    assert says(review, "review-given-up")


async def test_two_who_stayed_and_are_equal_tie(table):
    await table.begin(3, marbles=1)
    await table.do(Resign(CAT))

    await table.set_position("magnetic 3 B 2s R:RP Y:YP B:B6")

    assert "ends in a tie between 🔴 Ann and 🟡 Bob" in table.page.text
    assert [(each.wins, each.places) for each in await figures(table)][:2] == [(0, {1: 1})] * 2
    assert podium(table)[0].winner is None


async def test_somebody_who_resigned_from_the_winning_team_is_neither_crowned_nor_first(table):
    await table.begin(4, teams="2v2", marbles=1)
    await table.do(Resign(CAT))

    await table.set_position("magnetic 4 R 2s R:R6+B:BH4 Y:YP+G:GP")

    assert [each.wins for each in await figures(table)] == [1, 0, 0, 0]
    assert "1st: Ann and Skye." in table.page.attachments[0].alt
    assert says(listed(table, CAT), "state-placed", shared=False, place=2)
    assert says(listed(table, ANN), "state-placed", shared=False, place=1)


async def test_a_claim_places_nobody_else_by_the_marbles(table):
    await table.begin(2, 2, marbles=2)
    await table.set_position("magnetic 4 R 5s R:R10,Y3 Y:YP,YP B:BH4,BP G:GP,GP")
    await table.do(Resign(BOB))

    await table.do(ClaimWin(ANN))

    assert table.view().result.places == ((R,), (B, G), (Y,))


async def test_a_game_that_counts_for_nothing_has_no_podium(table):
    await table.begin(pace="days")

    await table.do(AbortAlone(DAN, moderator=True))

    assert table.page.attachments[0].name == "board.png"
    assert "Aborted" in table.page.attachments[0].alt
