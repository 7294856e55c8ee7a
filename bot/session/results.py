"""What a finished game counts as, for each person who began it.

A seat's result is its first player's. So nobody dodges a loss by leaving, and a substitute
inherits none. A guest's is nobody's.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from statistics import median

from bot.people.person import accounts
from bot.people.standings import Result
from bot.session.attendance import attendance
from bot.session.commands.base import Command
from bot.session.context import Context
from bot.session.game_result import GameResult, result_of
from bot.session.seat import Agent
from bot.session.state import Ended, Session
from bot.session.story import Entry, Story, tell
from bot.session.table_events import Counted
from engine.board import Colour
from engine.events import Moved


@dataclass(frozen=True)
class CountResults(Command):
    """Count a finished game. It names colours, since a person may be deleted meanwhile."""

    captures: Mapping[Colour, int]
    seconds: Mapping[Colour, float | None]  # its first player's usual time for an action
    rateable: bool = True  # not if nobody turned up

    @classmethod
    def replaying(cls, ended: Ended, entries: Iterable[Entry]) -> "CountResults":
        """This replays the whole game, so call it off the event loop and with no lock held."""
        log, rules = list(entries), ended.game.rules
        story = tell(rules, log)
        return cls(
            {colour: _captures(ended, story, colour) for colour in rules.colours},
            {colour: _usual_seconds(ended, log, colour) for colour in rules.colours},
            attendance(ended, log).rateable,
        )

    def apply(self, session: Session, ctx: Context) -> Session:
        assert isinstance(session.stage, Ended)
        if not session.stage.counted:
            ctx.emit(Counted(tuple(self.results(session.id, session.stage))))
        rated = session.stage.rated and self.rateable
        return replace(session, stage=replace(session.stage, counted=True, rated=rated))

    def results(self, game_id: int, ended: Ended) -> Iterator[Result]:
        """A game that was given up by agreement, or lapsed, before anybody resigned has none."""
        rules, result, began = ended.game.rules, result_of(ended), ended.counted_players
        if not result.places:
            return
        place_of = result.ahead_of if ended.counts_places else partial(_won_or_lost, ended, result)
        for person in accounts(began.values()):
            colours = [colour for colour in began if began[colour].id == person.id]
            colour = min(colours, key=place_of)
            side = rules.side_of(colour)
            yield Result(
                game_id=game_id,
                user_id=person.id,
                side=rules.sides.index(side),
                side_size=len(side),
                place=place_of(colour),
                rated=ended.rated and self.rateable,
                captures=sum(self.captures[each] for each in colours),
                seconds=self.seconds[colour],
                name=person.name,
                sides=len(rules.sides) if ended.counts_places else 0,
                won=result.won(colour),
            )


def _won_or_lost(ended: Ended, result: GameResult, colour: Colour) -> int:
    """A place in a game that ended before database version 3, where all the losers are level."""
    resigned = ended.resignations
    if colour not in resigned:
        return 0 if result.won(colour) else 1
    return 1 + len(resigned) - min(resigned.index(colour), len(resigned) - ended.gave_up_together)


def _captures(ended: Ended, story: Story, colour: Colour) -> int:
    """Of other sides' marbles, while the seat was its first player's."""
    side = ended.game.rules.side_of(colour)
    return sum(
        part.captured is not None and part.captured not in side
        for play in story.plays
        if isinstance(moved := play.outcome, Moved) and moved.colour == colour
        if ended.is_first_players(colour, play.number)
        for part in moved.move.parts
    )


def _usual_seconds(ended: Ended, log: Sequence[Entry], colour: Colour) -> float | None:
    """How long the seat's first player usually took to act, in whichever seats they had."""

    def is_theirs(entry: Entry) -> bool:
        person = ended.sitter(entry.colour, entry.number)
        return person is not None and not person.guest and person.id == ended.first_player(colour)

    gaps = [
        (entry.at - earlier.at).total_seconds()
        for earlier, entry in pairwise(log)
        if entry.agent is Agent.PERSON and is_theirs(entry)
    ]
    return median(gaps) if gaps else None
