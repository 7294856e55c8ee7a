"""A finished game's review, and whose each draw and choice in it was."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.people.person import Person
from bot.session.seat import Agent, Sitting, WithSeats
from bot.session.story import Entry, replay
from engine.board import Colour
from engine.review.analysis import Step, review
from engine.review.findings import Decision, Review, Tally, worst_first
from engine.rules import Rules


class SeatReview(NamedTuple):
    """All that one person, or a computer, did in one seat."""

    colour: Colour
    person: Person | None
    tally: Tally
    mistakes: list[Decision]
    covered: int  # how many of a person's choices the computer made


@dataclass(frozen=True)
class GameReview:
    """A review as it is stored. It names nobody: the session's sittings say who sat where."""

    review: Review
    covered: frozenset[int]  # the numbers of the choices that the computer made for a person

    def seat_reviews(self, table: WithSeats) -> list[SeatReview]:
        """Each player's part, clockwise, and within a seat in the order that they sat in it."""
        clockwise = sorted(table.sittings, key=lambda each: each.colour)
        sitters = {(each.colour, each.user_id): each for each in clockwise}.values()
        return [part for each in sitters if (part := self._seat_review(each, table))]

    def _seat_review(self, sitting: Sitting, table: WithSeats) -> SeatReview | None:
        """None if nothing was played or chosen for the seat while they had it."""
        colour, person = sitting.colour, sitting.person

        def seated(number: int) -> bool:
            then = table.sitter(colour, number)
            return (then and then.id) == sitting.user_id

        plays = tuple(each for each in self.review.plays if seated(each.number))
        chosen = [d for d in self.review.decisions if d.colour == colour and seated(d.number)]
        if not chosen and all(each.colour != colour for each in plays):
            return None
        own = tuple(each for each in chosen if each.number not in self.covered)
        tally = replace(self.review, plays=plays, decisions=own).tally(colour)
        return SeatReview(colour, person, tally, worst_first(own), len(chosen) - len(own))


@dataclass(frozen=True)
class Tallies:
    """Kept apart from the review, so that a person's figures need not read whole ones."""

    seats: tuple[tuple[Colour, Tally], ...]  # of each seat's first player


def own_reviews(seat_reviews: Iterable[SeatReview], user_id: int) -> list[SeatReview]:
    return [p for p in seat_reviews if p.person and p.person.id == user_id and not p.person.guest]


def mistakes_in(seat_reviews: Iterable[SeatReview]) -> list[Decision]:
    return worst_first(mistake for part in seat_reviews for mistake in part.mistakes)


def review_log(rules: Rules, entries: Sequence[Entry]) -> GameReview:
    """Review a whole game. This takes seconds, so run it in the worker."""
    steps = (Step(acted.number, game, acted.action) for game, acted, _ in replay(rules, entries))
    made = review(rules, steps)
    agents = {entry.number: entry.agent for entry in entries}
    chosen = (decision.number for decision in made.decisions)
    return GameReview(
        made, frozenset(n for n in chosen if agents[n] not in (Agent.PERSON, Agent.COMPUTER))
    )
