"""What a finished game counts as, for each person who began it.

A seat's result is its first player's. So nobody dodges a loss by leaving, and a substitute
inherits none.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from bot.people.standings import Result
from bot.session.commands.base import Command
from bot.session.context import Context
from bot.session.seat import Agent
from bot.session.state import Ended, Session
from bot.session.story import Entry, tell
from bot.session.table_events import Counted
from engine import Colour
from engine.internal import Side


@dataclass(frozen=True)
class CountResults(Command):
    """Both figures are by colour, as somebody's data may be deleted while they are worked out."""

    captures: Mapping[Colour, int]
    seconds: Mapping[Colour, float | None]  # its first player's usual time for an action

    @classmethod
    def replaying(cls, ended: Ended, entries: Iterable[Entry]) -> "CountResults":
        """This replays the whole game, so call it off the event loop and with no lock held."""
        log, rules = list(entries), ended.game.rules
        luck = tell(rules, log, over=True).luck
        return cls(
            {colour: luck[colour].captures for colour in rules.colours},
            {c: _usual_seconds(ended, log, ended.first_player(c)) for c in rules.colours},
        )

    def apply(self, session: Session, ctx: Context) -> Session:
        assert isinstance(session.stage, Ended)
        if not session.stage.counted:
            ctx.emit(Counted(tuple(self.results(session.id, session.stage))))
        return replace(session, stage=replace(session.stage, counted=True))

    def results(self, game_id: int, ended: Ended) -> Iterator[Result]:
        """None for a game that was given up by agreement, or lapsed, before anybody resigned."""
        rules = ended.game.rules
        if not (ended.game.over or ended.winner or ended.resignations):
            return
        winner = ended.winner or ended.last_standing or ()
        place_of = _places(ended) if ended.counts_places else _won_or_lost(ended, winner)
        began = ended.first_players
        for person in {each.id: each for each in began.values()}.values():
            colours = [colour for colour in began if began[colour].id == person.id]
            colour = min(colours, key=place_of.__getitem__)
            side = rules.side_of(colour)
            captures = sum(self.captures[each] for each in colours)
            index, seconds = rules.sides.index(side), self.seconds[colour]
            yield Result(
                game_id,
                person.id,
                index,
                len(side),
                place_of[colour],
                ended.rated,
                captures,
                seconds,
                person.name,
                len(rules.sides) if ended.counts_places else 0,
                colour in winner and colour not in ended.resignations,
            )


def _places(ended: Ended) -> dict[Colour, int]:
    """How many finished ahead of each colour. A player who resigned is behind their team too."""
    place_of: dict[Colour, int] = {}
    ahead = 0
    for equal in (equal for equal in ended.places if equal[0] not in ended.resigned_sides):
        place_of |= {colour: ahead for side in equal for colour in side}
        ahead += len(equal)
    return place_of | {colour: ahead + rank for colour, rank in ended.resignation_ranks.items()}


def _won_or_lost(ended: Ended, winner: Side) -> dict[Colour, int]:
    """For a game that an earlier release ended, whose results stay as they were."""
    resigned = ended.resignations
    last = len(resigned) - ended.gave_up_together
    return {colour: int(colour not in winner) for colour in ended.game.rules.colours} | {
        colour: 1 + len(resigned) - min(index, last) for index, colour in enumerate(resigned)
    }


def _usual_seconds(ended: Ended, log: Sequence[Entry], user_id: int | None) -> float | None:
    def is_theirs(entry: Entry) -> bool:
        held = (s for s in ended.sittings if s.colour.letter == entry.action[0])
        return [s.user_id for s in held if s.number < entry.number][-1] == user_id

    gaps = [
        (entry.at - earlier.at).total_seconds()
        for earlier, entry in pairwise(log)
        if entry.agent is Agent.PERSON and is_theirs(entry)
    ]
    return median(gaps) if gaps else None
