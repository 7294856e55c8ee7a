"""Moves in plain words, with no hole names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from bot.session.draw_view import DrawView
from bot.ui.words import Words
from engine.board import (
    CENTRE,
    HOME_LENGTH,
    Colour,
    Hole,
    arm_of,
    holes_to_go,
    in_home,
    is_star,
    on_track,
    star,
)
from engine.draws import JOKER
from engine.moves import Move, Obstacle
from engine.position import Position
from engine.routes import Part, Way
from engine.rules import Rules
from engine.rulesets import RuleSet
from render.trails import after_part, gets_home

_PLACES = {
    1: ("only",),
    2: ("front", "back"),
    3: ("front", "middle", "back"),
    4: ("front", "second", "third", "back"),
}


@dataclass(frozen=True, slots=True)
class MoveWords:
    """Describes the moves from one position."""

    t: Words
    rules: Rules
    position: Position
    playing: Colour
    reader: Colour | None = None  # who is spoken to as "you"

    @classmethod
    def of(cls, t: Words, drawn: DrawView) -> "MoveWords":
        return cls(t, drawn.rules, drawn.position, drawn.playing, drawn.player)

    def move(self, move: Move, *, named: bool = False) -> str:
        """A whole move, at any length. `named` says which marble makes it."""
        return next(self.forms(move, named=named))

    def made(self, move: Move) -> str:
        """A move that has been made. No marble is named, as it no longer stands where it did."""
        if len(move.parts) == 2:
            body = self._unnamed(move)[-1 if move.is_swap else 0]
        elif move.earned:
            hands = self.rules.rule_set.hand_size
            body = self.t("move-discard-to-enter") if hands else self.t("move-mercy")
        else:
            (part,) = move.parts
            body = self._travel(part)
            if part.colour != self.playing and part.way is not Way.ENTER:
                body = self.t("move-of-teammate", colour=part.colour, move=body)
        return self._with_outcome(body, move.parts, move)

    def forms(self, move: Move, *, named: bool = False, picked: int | None = None) -> Iterator[str]:
        """The ways to say a move, fullest first. Each says what it captures.

        `picked` is how many of its parts have been chosen. It is None until its marble has been.
        """
        parts = move.parts[picked:]
        if not parts:
            yield self.t("move-discard")
            return
        if move.earned:
            brief = self.t("move-brief-discard-to-enter")
            for body in (self.t("move-discard-to-enter"), brief):
                yield self._with_outcome(body, parts, move)
            yield self._with_capture_sign(brief, parts)
            yield self._with_capture_sign(self._travel(parts[0], brief=True), parts)
            return
        for briefly in (False, True):
            body = self._body(move, picked, named=named, brief=briefly)
            yield self._with_outcome(body, parts, move)
        unnamed = self._unnamed(move, picked)
        for body in unnamed:
            yield self._with_outcome(body, parts, move)
        yield self._with_capture_sign(unnamed[-1], parts)

    def named_forms(self, move: Move) -> Iterator[str]:
        """The forms that name the marble, for a list in which no letter tells two marbles apart."""
        yield from islice(self.forms(move, named=True), 2)
        body = self._body(move, named=True, brief=True)
        yield self._with_capture_sign(body, move.parts)

    def first_part_forms(self, part: Part) -> Iterator[str]:
        for travel in self._travels(part):
            yield self.t("move-to-be-continued", move=self._with_outcome(travel, [part], None))
        yield self.t("move-to-be-continued", move=self._with_capture_sign(travel, [part]))

    def marble(self, colour: Colour, hole: Hole, *, bare: bool = False) -> str:
        """Names one marble, by its place among those of its colour. `bare` leaves out "your"."""
        t, kind = self.t, self.kind_of_marble(colour, hole)
        shared = len(self.rules.moved_by(colour)) > 1
        if colour != self.playing or shared or self.reader not in (None, colour):
            return t("marble-of", colour=colour, marble=kind)
        return kind if bare or self.reader is None else t("marble-yours", marble=kind)

    def kind_of_marble(self, colour: Colour, hole: Hole) -> str:
        if hole == CENTRE:
            return self.t("marble-centre")
        group = self._group(colour, hole)
        place = _PLACES[len(group)][group.index(hole)]
        return self.t("marble-home" if in_home(hole) else "marble", place=place)

    def harms_own_side(self, parts: Iterable[Part]) -> bool:
        return any(part.captured in self.rules.side_of(self.playing) for part in parts)

    @property
    def _stars_matter(self) -> bool:
        rule_set = self.rules.rule_set
        return rule_set.rides or rule_set.star_lock or self.rules.has_centre

    def _group(self, colour: Colour, hole: Hole) -> list[Hole]:
        alike = filter(in_home if in_home(hole) else on_track, self.position.marbles[colour])
        return sorted(alike, key=lambda each: holes_to_go(self.rules.arms, colour, each))

    def _body(self, move: Move, picked: int | None = None, *, named: bool, brief: bool) -> str:
        t, parts = self.t, move.parts[picked:]
        first = parts[0]
        if move.is_swap:
            one, other = (self.marble(part.colour, part.origin) for part in move.parts)
            if picked is not None:
                return t("move-swap-with", other=other)
            return t("move-swap", one=one, other=other) if named else self._unnamed(move)[0]
        if len(parts) == 2:
            opening = self._going(first, brief) if picked == 0 else self._named(first, brief)
            return t("move-split", first=opening, second=self._named(parts[1], brief))
        if picked == 1:  # the rest of a split is chosen on the board that its first part leaves
            later = replace(self, position=after_part(self.position, move.parts[0]))
            return later._named(first, brief)
        if picked is None and (named or first.colour != self.playing) and not self._is_sole(first):
            return self._named(first, brief)
        return self._going(first, brief)

    def _is_sole(self, part: Part) -> bool:
        """Whether its marble is the only one that the player has on the track."""
        own = part.colour == self.playing and len(self.rules.moved_by(part.colour)) == 1
        return own and on_track(part.origin) and len(self._group(part.colour, part.origin)) == 1

    def _unnamed(self, move: Move, picked: int | None = None) -> list[str]:
        """The forms that name no marble, for a button whose letter is on it in the picture."""
        t, parts = self.t, move.parts[picked:]
        if move.is_swap:
            one, other = (part.colour for part in move.parts)
            whole, short = t("move-swap", one=one, other=other), t("move-swap-with", other=other)
            if picked is not None:
                return [short]
            return [whole, short] if one == self.playing else [whole]
        if len(parts) == 2:
            first, second = (
                self._travel(p, brief=True) if p.way is Way.RIDE else p.steps for p in parts
            )
            split = t("move-brief-split", first=first, second=second)
            homing = any(map(gets_home, parts))
            return [t("move-into-home", move=split), split] if homing else [split]
        return self._travels(parts[0])

    def _named(self, part: Part, brief: bool) -> str:
        travel = self._going(part, brief)
        if part.way is Way.ENTER:
            return travel
        marble = self.marble(part.colour, part.origin, bare=True)
        return self.t("move-of-marble", marble=marble, move=travel)

    def _travels(self, part: Part) -> list[str]:
        """How one marble goes: in full, and then more and more briefly."""
        forms = self._travel(part), self._ride_left_early(part), self._travel(part, brief=True)
        return [form for form in forms if form]

    def _going(self, part: Part, brief: bool) -> str:
        """In full, or else the briefest form that still tells two rides apart."""
        if brief and (ride := self._ride_left_early(part)):
            return ride
        return self._travel(part, brief=brief)

    def _ride_left_early(self, part: Part) -> str | None:
        """Rides of one length differ only in where they are left."""
        if part.way is not Way.RIDE or part.backward or part.target == CENTRE:
            return None
        walked = sum(not is_star(hole) for hole in part.path)
        if not walked or part.path[-walked - 1] == star(part.colour):
            return None
        return self.t("move-brief-ride-and-walk", hops=part.steps - walked, steps=walked)

    def _travel(self, part: Part, *, brief: bool = False) -> str:
        t, steps, back = self.t, part.steps, part.backward
        if part.way is Way.ENTER:
            shared = len(self.rules.moved_by(self.playing)) > 1
            name, hue = t.colour_name(part.colour), part.colour.name.lower()
            return t(
                "move-brief-enter" if brief else "move-enter", colour=name, hue=hue, shared=shared
            )
        if part.way is Way.LEAVE_CENTRE:
            return t("move-brief-out") if brief else t("move-out", star=self._star(part.target))
        if part.target == CENTRE:
            riding = part.way is Way.RIDE
            return t("move-brief-centre") if brief else t("move-centre", riding=riding)
        if part.way is Way.RIDE:
            return t("move-brief-ride", steps=steps, back=back) if brief else self._ride(part)
        walk = t("move-walk", steps=steps, back=back)
        if brief or in_home(part.origin):
            return walk
        if in_home(part.target):
            return t("move-into-home", move=walk)
        if is_star(part.target) and self.rules.rule_set.safe_stars:
            return t("move-onto-safe-star", move=walk)
        if is_star(part.target) and self._stars_matter:
            return t("move-onto-star", move=walk)
        return t("move-nearly-home", move=walk) if back and self._gain(part) > 0 else walk

    def _ride(self, part: Part) -> str:
        t, back = self.t, part.backward
        if in_home(part.target):
            return t("move-into-home", move=t("move-brief-ride", steps=part.steps, back=False))
        walked = sum(not is_star(hole) for hole in part.path)
        left_at = part.path[-walked - 1]
        if not walked:
            return t("move-ride-to", star=self._star(left_at), back=back)
        if left_at == star(part.colour) and not back:
            steps = steps_from_home(self.rules, part.colour, part.target)
            return t("move-ride-near-home", steps=steps)
        return t("move-ride-and-walk", star=self._star(left_at), steps=walked, back=back)

    def _star(self, hole: Hole) -> str:
        arm = arm_of(hole)
        assert arm is not None
        if arm == self.reader:
            return self.t("star-yours")
        if arm == self.playing and self.reader is None:
            return self.t("star-own")
        if arm in self.rules.colours:
            return self.t("star-of", colour=arm)
        return self.t("star-of-empty-arm", arm=arm.name.lower())

    def _gain(self, part: Part) -> int:
        to_go = partial(holes_to_go, self.rules.arms, part.colour)
        return to_go(part.origin) - to_go(part.target)

    def _with_outcome(self, body: str, parts: Sequence[Part], move: Move | None) -> str:
        t, side = self.t, self.rules.side_of(self.playing)
        if victims := [self.victim(part.captured) for part in parts if part.captured is not None]:
            body = t("move-captures", move=body, victims=victims)
        if gain := sum(self._gain(p) for p in parts if p.way is Way.SWAP and p.colour in side):
            body = t("move-gains", move=body, gained=gain > 0, holes=abs(gain))
        gave_up = any(colour in t.table.resignations for colour in side)
        if move is not None and all(map(move.after.finished, side)) and not gave_up:
            body = t("move-wins", move=body)
        return body

    def _with_capture_sign(self, body: str, parts: Sequence[Part]) -> str:
        if all(part.captured is None for part in parts):
            return body
        return self.t("move-brief-captures", move=body, own=self.harms_own_side(parts))

    def victim(self, colour: Colour) -> str:
        if colour not in self.rules.side_of(self.playing):
            return str(self.t.argument(colour))
        if colour == self.playing:
            return self.t("victim-own", you=self.reader is not None)
        name, hue = self.t.colour_name(colour), colour.name.lower()
        return self.t("victim-teammate", you=self.reader is not None, colour=name, hue=hue)


def steps_from_home(rules: Rules, colour: Colour, hole: Hole) -> int:
    return holes_to_go(rules.arms, colour, hole) - HOME_LENGTH + 1


def why_lost(t: Words, rule_set: RuleSet, obstacles: Iterable[Obstacle]) -> str:
    def any_of(faces: Iterable[str]) -> str:
        return t.a_draw("object", *sorted(faces, key=lambda face: face == JOKER))

    def reason(obstacle: Obstacle) -> str:
        table = rule_set.table.items()
        if obstacle is Obstacle.NOTHING_IN_PLAY:
            return t("lost-cannot-enter", draws=any_of(face for face, row in table if row.enter))
        if obstacle is Obstacle.IN_CENTRE:
            leaving = (face for face, row in table if row.leave_centre)
            return t("lost-in-centre", draws=any_of(leaving))
        return t(f"lost-by-{obstacle.name.lower().replace('_', '-')}")

    return t("semicolon").join(map(reason, obstacles))
