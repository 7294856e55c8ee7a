"""Moves in plain words, with no hole names."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.wording.names import clipped, counted, face_name, listed, sentence
from engine import Colour, Game, Rules
from engine.internal import (
    ARM_LENGTH,
    CENTRE,
    HOME_LENGTH,
    Hole,
    Move,
    Obstacle,
    Part,
    Position,
    RuleSet,
    Way,
    arm_of,
    holes_to_go,
    in_home,
    in_pen,
    is_star,
    on_track,
    star,
)

_PLACES = {
    2: ("front", "back"),
    3: ("front", "middle", "back"),
    4: ("front", "2nd", "3rd", "back"),
}


@dataclass(frozen=True, slots=True)
class Teller:
    """Describes the moves from one position: to their player, or about them."""

    rules: Rules
    position: Position
    player: Colour
    to_player: bool = True

    def move(self, move: Move, limit: int = 200, *, name_marbles: bool = False) -> str:
        """A whole move. If it must be cut short, what it captures is kept."""
        if not move.parts:
            return "discard"
        first = move.parts[0]
        if move.earned:
            body = "discard, and so enter a marble"
        elif move.is_swap:
            body = f"swap {self._swapper(first, name_marbles)} with "
            body += self._swapper(move.parts[1], name_marbles)
        elif name_marbles or len(move.parts) > 1 or first.colour != self.player:
            body = ", then ".join(self._named(part) for part in move.parts)
            if len(move.parts) == 1:
                body = body.removeprefix("marble ")  # the only one on the track needs no name
        else:
            body = self.travel(first)
        return self._with_outcome(body, move.parts, move, limit)

    def rest(self, move: Move, skip: int, limit: int) -> str:
        """What is left to say of a move whose marble is picked, and `skip` of its parts too."""
        if move.is_swap:
            body = f"swap with {self.marble(move.parts[1].colour, move.parts[1].origin)}"
        else:
            told = [self.travel(move.parts[0]), *map(self._named, move.parts[1:])]
            body = ", then ".join(told[skip:])
        return self._with_outcome(body, move.parts, move, limit)

    def first_part(self, part: Part, limit: int) -> str:
        return self._with_outcome(self.travel(part), [part], None, limit)

    def marble(self, colour: Colour, hole: Hole) -> str:
        """Names one marble, by its place among those of its colour."""
        alone = colour == self.player and len(self.rules.moved_by(colour)) == 1
        owner = ("your " if self.to_player else "") if alone else f"{colour.word}'s "
        own = self.position.marbles[colour]
        if hole == CENTRE:
            return f"{owner}centre marble"
        group = [each for each in own if (in_home(each) if in_home(hole) else on_track(each))]
        group.sort(key=lambda each: holes_to_go(self.rules.arms, colour, each))
        place = f"{_PLACES[len(group)][group.index(hole)]} " if len(group) > 1 else ""
        return f"{owner}{place}{'home ' * in_home(hole)}marble"

    def travel(self, part: Part) -> str:
        match part.way:
            case Way.ENTER:
                shared = len(self.rules.moved_by(self.player)) > 1
                return f"enter a {part.colour.word} marble" if shared else "enter a marble"
            case Way.LEAVE_CENTRE:
                return f"out to {self._star(part.target)}"
            case Way.RIDE:
                return self._ride(part)
            case _ if part.target == CENTRE:
                return "into the centre"
            case _:
                return f"{'back' if part.backward else 'forward'} {part.steps}{self._arrival(part)}"

    def harms_own_side(self, parts: Iterable[Part]) -> bool:
        return any(part.captured in self.rules.side_of(self.player) for part in parts)

    def _ride(self, part: Part) -> str:
        if part.target == CENTRE:
            return "ride into the centre"
        if is_star(part.target):
            return f"ride {'back ' * part.backward}to {self._star(part.target)}"
        if in_home(part.target):
            return "ride into home"
        walked = sum(not is_star(hole) for hole in part.path)
        past = "before" if part.backward else "past"
        left_at = part.path[-walked - 1]
        return f"ride {'back ' * part.backward}to {walked} {past} {self._star(left_at)}"

    def _arrival(self, part: Part) -> str:
        if in_home(part.target):
            return "" if in_home(part.origin) else ", into home"
        if is_star(part.target):
            return ", onto a star"
        return ", nearly home" if part.backward and self._gain(part) > 0 else ""

    def _star(self, hole: Hole) -> str:
        arm = arm_of(hole)
        assert arm is not None
        if self.to_player and hole == star(self.player):
            return "your star"
        return f"{arm.word}'s star" if arm in self.rules.colours else f"the {arm.word.lower()} star"

    def _named(self, part: Part) -> str:
        if part.way is Way.ENTER:
            return self.travel(part)
        return f"{self.marble(part.colour, part.origin).removeprefix('your ')} {self.travel(part)}"

    def _swapper(self, part: Part, by_name: bool) -> str:
        return self.marble(part.colour, part.origin) if by_name else part.colour.word

    def _gain(self, part: Part) -> int:
        before, after = (
            holes_to_go(self.rules.arms, part.colour, h) for h in part.path[:: part.steps]
        )
        return before - after

    def _with_outcome(self, body: str, parts: Iterable[Part], move: Move | None, limit: int) -> str:
        side = self.rules.side_of(self.player)
        parts = list(parts)
        victims = [self._victim(part.captured) for part in parts if part.captured is not None]
        outcome = f", captures {listed(victims)}" if victims else ""
        gain = sum(self._gain(p) for p in parts if p.way is Way.SWAP and p.colour in side)
        if gain:
            outcome += f", {'gains' if gain > 0 else 'loses'} {abs(gain)}"
        if move is not None and all(map(move.after.finished, side)):
            outcome += ", wins"
        return clipped(body, limit - len(outcome)) + outcome

    def _victim(self, colour: Colour) -> str:
        if colour not in self.rules.side_of(self.player):
            return colour.word
        own = "your own" if self.to_player else "their own"
        return f"{own} marble" if colour == self.player else f"{own} {colour.word}"


def teller_of(game: Game) -> Teller:
    return Teller(game.rules, game.position, game.playing)


def needs_for(rule_set: RuleSet, power: str) -> str:
    """The draws whose row of the table has this power."""
    faces = [face for face, effect in rule_set.table.items() if getattr(effect, power)]
    names = sorted(map(face_name, faces), key=lambda name: name == "Joker")
    return f"needs {'an' if names[0] == 'A' else 'a'} {listed(names, 'or')}"


def why_lost(rule_set: RuleSet, obstacles: Iterable[Obstacle]) -> str:
    def reason(obstacle: Obstacle) -> str:
        match obstacle:
            case Obstacle.NOTHING_IN_PLAY:
                return f"no marble in play: {needs_for(rule_set, 'enter')}"
            case Obstacle.IN_CENTRE:
                return f"leaving the centre {needs_for(rule_set, 'leave_centre')}"
            case Obstacle.OVERSHOOT:
                return "too many to fit into home"
            case Obstacle.OWN_MARBLE:
                return "blocked by its own colour"
            case Obstacle.DISCARD:
                return "no card in the hand can move"
            case Obstacle.STAR_LOCK:
                return "only a marble on a star may move"

    return "; ".join(map(reason, obstacles))


def where(rules: Rules, colour: Colour, hole: Hole) -> str:
    """A marble's place, for somebody who cannot see the board."""
    if in_pen(hole):
        return "in the pen"
    if hole == CENTRE:
        return "in the centre"
    to_go = holes_to_go(rules.arms, colour, hole)
    if in_home(hole):
        return f"in home hole {HOME_LENGTH - to_go}"
    arm, index = arm_of(hole), hole % ARM_LENGTH
    assert arm is not None
    place = f"{index} past" if index else "on"
    return f"{place} {arm.word}'s star, {counted(to_go - HOME_LENGTH + 1, 'step')} from home"


def lettered(letter: str, text: str) -> str:
    return f"{letter} · {sentence(text)}"
