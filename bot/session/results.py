"""What a finished game counts as, for each person who began it.

A seat's result is its first player's. So nobody dodges a loss by leaving, and a substitute
inherits none.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from bot.people.standings import LOST, WON, Result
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
        rules, resigned = ended.game.rules, ended.resignations
        if ended.winner is None and not resigned:
            return
        winner = ended.winner or last_side_standing(ended)
        began = ended.first_players
        for person in {each.id: each for each in began.values()}.values():
            colours = [colour for colour in began if began[colour].id == person.id]
            colour = min(colours, key=lambda each: rules.side_of(each) != winner)
            side = rules.side_of(colour)
            place = WON if side == winner else LOST
            if colour in resigned:
                order = min(resigned.index(colour), len(resigned) - ended.gave_up_together)
                place = LOST + len(resigned) - order
            captures = sum(self.captures[each] for each in colours)
            index, seconds = rules.sides.index(side), self.seconds[colour]
            yield Result(
                game_id,
                person.id,
                index,
                len(side),
                place,
                ended.rated,
                captures,
                seconds,
                person.name,
            )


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


def last_side_standing(ended: Ended) -> Side | None:
    """The one side that did not give up has won, whether or not it claimed."""
    side_of = ended.game.rules.side_of
    sides = {side_of(colour) for colour in ended.first_players if colour not in ended.resignations}
    rivals_left = any(side_of(colour) not in sides for colour in ended.resignations)
    return sides.pop() if len(sides) == 1 and rivals_left else None
