"""How a game ended."""

from collections.abc import Iterator

from bot.session.table_events import Cause
from bot.session.table_view import EndedView
from bot.ui.room import Room
from bot.ui.words import Words
from engine.places import numbered

_WINS = (Cause.WON, Cause.CLAIMED)


def result_line(t: Words, view: EndedView) -> str:
    places = view.result.places
    best = [view.seat(colour) for side in places[0] for colour in side] if places else []
    winners = [t.at(view).player(seat.colour, seat.person) for seat in best]
    if view.cause is Cause.WON and view.result.winner is None:
        return t("result-tied", game=view.id, winners=winners)
    return t(f"result-{view.cause}", game=view.id, winners=winners, by=view.by or "")


def series_lines(t: Words, view: EndedView, room: Room) -> Iterator[str]:
    """The running score, for as many as there is room, and whether the table has stopped."""
    scores = [
        t("score-of", who=each.person or t("score-computers"), wins=each.wins)
        for each in view.scores
    ]
    if any(each.wins for each in view.scores):
        shorter = ([*scores[:count], "…"] for count in range(len(scores) - 1, 0, -1))
        for shown in (scores, *shorter):
            if room.holds([line := t("score", scores=" · ".join(shown))]):
                yield line
                break
    if view.options.keep_playing and view.cause in _WINS and not view.goes_on:
        yield t("table-has-stopped")


def place_lines(t: Words, view: EndedView) -> Iterator[str]:
    """The podium, for somebody who cannot see it."""
    t, place_of = t.at(view.as_placed()), numbered(view.result.places)
    for sides in view.result.places:
        yield t(
            "result-place", place=place_of[sides[0]], colours=[c for side in sides for c in side]
        )


def how_it_counts(t: Words, view: EndedView) -> Iterator[str]:
    """Wherever the server's figures will say more than the headline does."""
    result, began = view.result, view.first_players
    if not result.places:
        return
    if result.conceded:
        people = [t.player(colour, began[colour]) for colour in result.conceded]
        yield t("result-conceded", people=people, count=len(people))
    for side in result.resigned_sides:
        if all(map(view.position.finished, side)):
            yield t("result-home-first", colours=list(map(t.colour, side)))
    if result.winner and view.cause not in _WINS:
        stayed = [t.player(each, began.get(each)) for each in result.winner if result.won(each)]
        yield t("result-last-standing", people=stayed)
    for colour, person in view.counted_players.items():
        if colour not in result.conceded and not view.seat(colour).held_by(person.id):
            yield t("result-first-player", colour=t.colour(colour), person=person)
