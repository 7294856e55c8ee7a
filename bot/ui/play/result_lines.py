"""How a game ended."""

from collections.abc import Iterator

from bot.session.story import Story
from bot.session.table_events import Cause
from bot.session.table_view import EndedView
from bot.ui.play.turn_lines import story_lines
from bot.ui.words import Words
from engine.places import numbered

PLACES_A_LINE = 2  # which is what fits a phone

_WINS = (Cause.WON, Cause.CLAIMED)


def result_line(t: Words, view: EndedView) -> str:
    places = view.result.places
    best = [view.seat(colour) for side in places[0] for colour in side] if places else []
    winners = [
        t.player(seat.colour, seat.person)
        if seat.person
        else t("result-computer", colour=seat.colour)
        for seat in best
    ]
    if view.cause is Cause.WON and view.result.winner is None:
        return t("result-tied", game=view.id, winners=winners)
    return t(f"result-{view.cause}", game=view.id, winners=winners, by=view.by or "")


def summing_up(t: Words, view: EndedView, story: Story) -> Iterator[str]:
    """The lines below the result, the most important first."""
    yield from _places(t.at(view.as_placed()), view)
    yield from _how_it_counts(t, view)
    if view.rematch_lapses_at and view.rematch_holdouts:
        yield t("rematch-waiting", people=view.rematch_holdouts, lapses=view.rematch_lapses_at)
    if view.cause is Cause.WON:
        last_turn = Story(turns=story.turns[-1:])
        yield from (f"> {line}" for line in story_lines(t, view.rules, last_turn))


def _places(t: Words, view: EndedView) -> list[str]:
    """Everybody's place but theirs whom the first line has named."""
    places, place_of = view.result.places, numbered(view.result.places)
    told = [
        t("result-place", place=place_of[sides[0]], colours=[c for side in sides for c in side])
        for sides in (places[1:] if view.cause in _WINS else places)
    ]
    return [" · ".join(told[n : n + PLACES_A_LINE]) for n in range(0, len(told), PLACES_A_LINE)]


def _how_it_counts(t: Words, view: EndedView) -> Iterator[str]:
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
        stayed = [
            t.player(colour, began[colour]) if colour in began else t.seat(colour)
            for colour in result.winner
            if result.won(colour)
        ]
        yield t("result-last-standing", people=stayed)
    for colour, person in began.items():
        if colour not in result.conceded and not view.seat(colour).held_by(person.id):
            yield t("result-first-player", colour=t.colour(colour), person=person)
