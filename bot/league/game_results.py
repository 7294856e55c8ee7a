"""What a table's game means for the league.

A seat scores for whoever began in it, no matter who finished. So leaving escapes no loss.
"""

from collections.abc import Iterable

from bot.league.reports import GameOver
from bot.league.season import Substitute, TableGame, TableNumber
from bot.session.game_result import result_of
from bot.session.seat import Agent
from bot.session.state import Ended
from bot.session.story import Entry
from engine.board import Colour

# Somebody can go a whole game with no choice to make, which is no fault of theirs.
_FOR_AN_ABSENTEE = {Agent.TIMEOUT, Agent.SKIP, Agent.AUTOPILOT, Agent.AWAY, Agent.COMPUTER}


def game_over(number: TableNumber, game: TableGame, ended: Ended, log: Iterable[Entry]) -> GameOver:
    # By seat, as the game and the league do not forget a person at the same moment.
    player = {seat.colour: each for seat, each in zip(ended.seats, game.players, strict=True)}
    result = result_of(ended)
    ties = [[colour for side in tie for colour in side] for tie in result.places]
    places = tuple(tuple(player[colour] for colour in tie) for tie in ties)
    resigned = tuple(
        place for tie, place in zip(ties, places, strict=True) if tie[0] in result.conceded
    )
    later = ended.sittings[len(ended.seats) :]
    substitutes = {
        Substitute(each.person, player[each.colour]): None
        for each in later
        if each.person and each.user_id != ended.first_player(each.colour)
    }
    if not result.decided:
        return GameOver(number, None, resigned, tuple(substitutes))
    absentees = tuple(player[colour] for colour in _never_moved(ended, log))
    return GameOver(number, places, resigned, tuple(substitutes), absentees)


def _never_moved(ended: Ended, log: Iterable[Entry]) -> list[Colour]:
    """The colours whose first player neither moved nor resigned, though there were choices."""
    moved, missed = set(), set()
    for entry in log:
        if entry.agent is Agent.PERSON and ended.is_first_players(entry.colour, entry.number):
            moved.add(entry.colour)
        elif entry.agent is Agent.PERSON or entry.agent in _FOR_AN_ABSENTEE:
            missed.add(entry.colour)
    return sorted(missed - moved - {*ended.resignations})
