"""What the tests of whole seasons share."""

from dataclasses import replace

from bot.league.scoring import standings
from bot.league.season import Plan, TableNumber
from bot.session.commands.seats import Resign, SetAutopilot
from bot.session.commands.whole_table import ClaimWin
from bot.session.seat import Autopilot
from tests.bot.table import options
from tests.bot.ui.wording import says
from tools.offline_league import ORGANISER

PAIRS = Plan("Cup", options("days", hints=False), rounds=2, table_size=2)
# Short games in which everybody has a choice to make.
SHORT = replace(PAIRS, options=options("days", hints=False, marbles=2, head_start=True))
FOURS = replace(PAIRS, table_size=4)
FIRST = TableNumber(1, 1)
RULING = ORGANISER, False


def said(table, words):
    return [call for call in made(table, "send") if words in call.page.text]


def news(table, key):
    return [call for call in made(table, "send") if says(call.page.text, key)]


def made(table, kind):
    return [call for call in table.discord.calls if call.kind == kind]


def points(table):
    return {rank.player: rank.points for rank in standings(table.league.season)}


async def sit_at(table, index=0):
    await table.turn_to(table.under_way[index])
    return table.stage.people


async def concede(table):
    """At the first table still playing, all but the first player resign."""
    winner, *losers = await sit_at(table)
    for loser in losers:
        await table.do(Resign(loser))
    await table.do(ClaimWin(winner))
    return winner


async def never_move(table, *people):
    """These players of the table that it is turned to leave everything to the computer."""
    for each in people:
        await table.do(SetAutopilot(each, Autopilot.EVERYTHING))
    await table.play_until(lambda: table.over)
