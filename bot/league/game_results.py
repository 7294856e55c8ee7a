"""What a table's game means for the league.

A seat scores for whoever began in it, no matter who finished. So leaving escapes no loss.
"""

from collections.abc import Sequence

from bot.league.reports import GameOver
from bot.league.season import Substitute, TableGame, TableNumber
from bot.session.attendance import attendance
from bot.session.game_result import result_of
from bot.session.state import Ended
from bot.session.story import Entry


def game_over(number: TableNumber, game: TableGame, ended: Ended, log: Sequence[Entry]) -> GameOver:
    # By seat, as the game and the league do not forget a person at the same moment.
    player = {seat.colour: each for seat, each in zip(ended.seats, game.players, strict=True)}
    result = result_of(ended)
    ties = [[colour for side in tie for colour in side] for tie in result.places]
    places = tuple(tuple(player[colour] for colour in tie) for tie in ties)
    resigned = tuple(
        place for tie, place in zip(ties, places, strict=True) if tie[0] in result.conceded
    )
    later = ended.sittings[len(ended.seats) :]
    substitutes = tuple(
        Substitute(each.person, player[each.colour])
        for each in later
        if each.person and each.user_id != ended.first_player(each.colour)
    )
    came = attendance(ended, log)
    moved = tuple(player[colour] for colour in came.moved)
    if not result.decided:
        return GameOver(number, None, resigned, substitutes, moved)
    absentees = tuple(player[colour] for colour in came.never_moved)
    return GameOver(number, places, resigned, substitutes, moved, absentees, came.unplayed)
