"""No game goes on for ever, and no computer makes it pay to be absent from a league."""

from bot.session.commands.seats import ReplaceWithComputer
from bot.session.table_events import Cause
from engine import Level
from tests.bot.table import colour_of
from tools.offline_table import BOB, EVE


async def test_changed_rules_that_go_on_and_on_are_stopped(table, monkeypatch):
    monkeypatch.setattr("bot.session.state.MOST_DRAWS_EACH", 5)
    await table.begin(2, pace="days", rules="die/2=b1/3=f1/4=b1/5=b1/exit=none", marbles=1)
    await table.play_until(lambda: table.over)

    assert table.stage.cause is Cause.ENDLESS
    assert sum(table.stage.game.draws_taken) == 11


async def test_whoever_is_replaced_in_a_league_gets_no_strong_computer(table):
    await table.begin(2, league=1)
    colour = colour_of(table, BOB)

    await table.do(ReplaceWithComputer(EVE, colour, moderator=True))

    assert table.stage.seat(colour).holder.level is Level.EASY
