"""Everything that is fixed before a game starts: rule set, board, sides and house rules."""

from dataclasses import dataclass, fields
from functools import cached_property

from engine.board import (
    CENTRE,
    COLOURS,
    HOME_LENGTH,
    MAX_ARMS,
    MIN_ARMS,
    Colour,
    Hole,
    Side,
    star,
    start,
)
from engine.errors import BadInput
from engine.routes import RouteBook, route_book
from engine.rulesets import RuleSet

MIN_COLOURS = 2
MAX_MARBLES = HOME_LENGTH


@dataclass(frozen=True)
class Rules:
    rule_set: RuleSet
    arms: int
    sides: tuple[Side, ...]
    # A stored game or record that lacks a house rule gets its default here. So each default
    # must mean "as before this rule existed", and never change.
    marbles: int = MAX_MARBLES
    centre: bool = True
    head_start: bool = False

    def __post_init__(self) -> None:
        _check_arms(self.arms)
        if not 1 <= self.marbles <= MAX_MARBLES:
            raise BadInput(f"a colour has 1 to {MAX_MARBLES} marbles, not {self.marbles}")
        if len(self.sides) < 2 or not all(self.sides):
            raise BadInput("a game needs at least two sides, each with a colour")
        for colour in self.colours:
            if self.colours.count(colour) > 1:
                raise BadInput(f"{colour.word} is listed twice")
            if colour >= self.arms:
                raise BadInput(f"a board of {self.arms} arms has no {colour.word}")
        seated = _alternate(self.colours, len(self.sides))
        if set(map(frozenset, self.sides)) != set(map(frozenset, seated)):
            raise BadInput("teammates must be seated alternately")

    def __reduce__(self) -> tuple[type["Rules"], tuple[object, ...]]:
        """Pickle the fields alone, and none of what is cached."""
        return Rules, tuple(getattr(self, each.name) for each in fields(self))

    @classmethod
    def seating(
        cls,
        rule_set: RuleSet,
        players: int,
        *,
        teams: int | None = None,
        arms: int | None = None,
        marbles: int = MAX_MARBLES,
        centre: bool = True,
        head_start: bool = False,
    ) -> "Rules":
        """Seat players round the board as rule 1 does. `teams` is the number of sides."""
        if not MIN_COLOURS <= players <= MAX_ARMS:
            raise BadInput(f"a game has {MIN_COLOURS} to {MAX_ARMS} players, not {players}")
        arms = default_arms(players) if arms is None else arms
        sides = _alternate(seat_colours(players, arms), players if teams is None else teams)
        return cls(rule_set, arms, sides, marbles, centre, head_start)

    @cached_property
    def colours(self) -> tuple[Colour, ...]:
        """The colours in play, clockwise."""
        return tuple(sorted(colour for side in self.sides for colour in side))

    @cached_property
    def routes(self) -> RouteBook:
        return route_book(self.rule_set, self.arms, self.has_centre)

    @cached_property
    def safe(self) -> tuple[frozenset[Hole], ...]:
        """By colour, the holes on which its marbles are safe (7.3)."""
        rule_set = self.rule_set
        shared = [star(arm) for arm in COLOURS[: self.arms] if rule_set.safe_stars]
        if rule_set.safe_centre and self.has_centre:
            shared.append(CENTRE)
        return tuple(
            frozenset([*shared, start(colour)] if rule_set.safe_start else shared)
            for colour in COLOURS
        )

    @cached_property
    def has_safe_holes(self) -> bool:
        return any(self.safe)

    @cached_property
    def can_block(self) -> bool:
        """Whether a game might come to where nobody can move (7.7).

        Some draw enters, some leaves the centre and some moves 1. Only a safe marble stops all of
        those, or a star lock that neither landing on your own colour nor a swap can get out of.
        """
        rule_set = self.rule_set
        way_out = rule_set.lands_on_own or any(row.swap for row in rule_set.table.values())
        return self.has_safe_holes or (rule_set.star_lock and not way_out)

    @cached_property
    def _sides(self) -> dict[Colour, Side]:
        return {colour: side for side in self.sides for colour in side}

    @cached_property
    def _next(self) -> dict[Colour, Colour]:
        return dict(zip(self.colours, self.colours[1:] + self.colours[:1], strict=True))

    @property
    def has_centre(self) -> bool:
        return self.centre and self.rule_set.centre

    @property
    def has_teams(self) -> bool:
        return len(self.sides) < len(self.colours)

    def side_of(self, colour: Colour) -> Side:
        return self._sides[colour]

    def moved_by(self, colour: Colour) -> Side:
        """The colours whose marbles may move when this one is being played."""
        return self.side_of(colour) if self.rule_set.team_shares_marbles else (colour,)

    def after(self, colour: Colour) -> Colour:
        """The next colour clockwise."""
        return self._next[colour]


def default_arms(players: int) -> int:
    """One arm each, but two colours sit opposite each other on four."""
    return players if players >= MIN_ARMS else 4


def seat_colours(players: int, arms: int) -> tuple[Colour, ...]:
    _check_arms(arms)
    if arms < players:
        raise BadInput(f"{players} colours do not fit on {arms} arms")
    return tuple(COLOURS[seat * arms // players] for seat in range(players))


def _check_arms(arms: int) -> None:
    if not MIN_ARMS <= arms <= MAX_ARMS:
        raise BadInput(f"a board has {MIN_ARMS} to {MAX_ARMS} arms, not {arms}")


def _alternate(colours: tuple[Colour, ...], sides: int) -> tuple[Side, ...]:
    if sides < 2:
        raise BadInput("a game needs at least two sides")
    if len(colours) % sides:
        raise BadInput(f"{len(colours)} colours do not make {sides} equal sides")
    return tuple(colours[first::sides] for first in range(sides))
