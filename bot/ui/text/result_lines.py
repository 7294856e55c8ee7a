"""How a game ended."""

from collections.abc import Iterator

from bot.session.story import Story
from bot.session.table_events import Cause
from bot.session.table_view import EndedView
from bot.ui.text.turn_lines import story_lines
from bot.ui.words import Words
from engine.internal import numbered

PLACES_A_LINE = 2  # which is what fits a phone


def result_line(t: Words, view: EndedView) -> str:
    winners = [
        t.player(seat.colour, seat.person)
        if seat.person
        else t("result-computer", colour=seat.colour)
        for seat in map(view.seat, view.winner or ())
    ]
    return t(f"result-{view.cause}", game=view.id, winners=winners, by=view.by or "")


def summing_up(t: Words, view: EndedView, story: Story) -> Iterator[str]:
    """The lines below the result, the most important first."""
    if view.winner or view.last_standing or view.cause is Cause.BLOCKED:
        yield from _places(t, view)
    yield from _how_it_counts(t, view)
    if view.rematch_lapses_at and view.rematch_holdouts:
        yield t("rematch-waiting", people=view.rematch_holdouts, lapses=view.rematch_lapses_at)
    if view.cause is Cause.WON:
        yield from (
            f"> {line}" for line in story_lines(t, view.rules, Story(turns=story.turns[-1:]))
        )


def _places(t: Words, view: EndedView) -> list[str]:
    """Everybody's place but the winners', whom the result has named."""
    told, place_of = [], numbered(view.places)
    for sides in view.places:
        if view.winner not in sides:
            seats = (view.seat(colour) for side in sides for colour in side)
            who = [t.player(s.colour, s.resigned) if s.resigned else s.colour for s in seats]
            told.append(t("result-place", place=place_of[sides[0]], colours=who))
    return [" · ".join(told[n : n + PLACES_A_LINE]) for n in range(0, len(told), PLACES_A_LINE)]


def _how_it_counts(t: Words, view: EndedView) -> Iterator[str]:
    """Wherever the server's figures will say more than the headline does."""
    began = view.first_players
    if view.conceded:
        yield t(
            "result-conceded",
            people=[t.player(c, began[c]) for c in view.conceded],
            count=len(view.conceded),
        )
    if view.winner is None and not view.conceded:
        return
    if view.last_standing is not None:
        stayed = [
            t.player(c, began[c])
            for c in view.last_standing
            if c in began and c not in view.conceded
        ]
        yield t("result-last-standing", people=stayed)
    for colour, person in began.items():
        if colour not in view.conceded and not view.seat(colour).held_by(person.id):
            yield t("result-first-player", colour=t.colour(colour), person=person)
