"""A finished game's review, and whose each draw and choice in it was."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.people.person import Person
from bot.session.seat import Agent, Sitting
from bot.session.story import Entry
from engine import Colour, Rules, apply, new_game, read_action
from engine.internal import Decision, Review, Step, Tally, review

MISTAKES_SHOWN = 3


class Stint(NamedTuple):
    """All that one person, or a computer, did in one seat."""

    colour: Colour
    person: Person | None
    tally: Tally
    mistakes: list[Decision]
    covered: int  # how many of a person's choices the computer made


@dataclass(frozen=True)
class GameReview:
    """As it is kept. It names nobody: the session's sittings say who sat where."""

    review: Review
    covered: frozenset[int]  # the numbers of the choices that the computer made for a person

    def stints(self, sittings: Sequence[Sitting]) -> list[Stint]:
        """Clockwise, and for each seat in the order that they first sat in it."""

        def sitter(colour: Colour, number: int) -> tuple[Colour, int | None]:
            held = [each for each in sittings if each.colour == colour and each.number < number]
            return colour, held[-1].user_id

        draws, decisions = defaultdict(list), defaultdict(list)
        for drawn in self.review.draws:
            draws[sitter(drawn.colour, drawn.number)].append(drawn)
        for decision in self.review.decisions:
            decisions[sitter(decision.colour, decision.number)].append(decision)
        clockwise = sorted(sittings, key=lambda each: each.colour)
        stints = []
        for key, sitting in {(each.colour, each.user_id): each for each in clockwise}.items():
            own = [each for each in decisions[key] if each.number not in self.covered]
            mistakes = [each for each in own if each.mistake]
            tally, covered = Tally.of(draws[key], own), len(decisions[key]) - len(own)
            if draws[key] or decisions[key]:
                stints.append(Stint(sitting.colour, sitting.person, tally, mistakes, covered))
        return stints


@dataclass(frozen=True)
class Tallies:
    """Kept apart from the review, so that a person's figures need not read whole ones."""

    seats: tuple[tuple[Colour, Tally], ...]  # of each seat's first player


def own_stints(stints: Iterable[Stint], user_id: int) -> list[Stint]:
    return [stint for stint in stints if stint.person and stint.person.id == user_id]


def costliest(stints: Iterable[Stint]) -> list[Decision]:
    mistakes = (mistake for stint in stints for mistake in stint.mistakes)
    return sorted(mistakes, key=lambda each: -each.cost)[:MISTAKES_SHOWN]


def review_log(rules: Rules, entries: Sequence[Entry]) -> GameReview:
    """This takes seconds, so it is for the worker."""
    made = review(rules, steps_of(rules, entries))
    agents = {entry.number: entry.agent for entry in entries}
    chosen = (decision.number for decision in made.decisions)
    return GameReview(
        made, frozenset(n for n in chosen if agents[n] not in (Agent.PERSON, Agent.COMPUTER))
    )


def steps_of(rules: Rules, entries: Iterable[Entry]) -> Iterator[Step]:
    """The entries must begin at the log's start or at a checkpoint."""
    game = new_game(rules)
    for entry in entries:
        game = entry.checkpoint or game
        yield Step(entry.number, game, action := read_action(game, entry.action))
        game, _ = apply(game, action)
