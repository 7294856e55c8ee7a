"""Places, their claims to names, and which claims win."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.people.zones import folded
from tools.places.clocks import Offsets, clock

# A namesake this many times smaller is not asked about. Portland, Maine is just big enough.
FAR_SMALLER = 10


@dataclass(eq=False)
class Location:
    key: str
    name: str
    population: int = 0
    areas: set[str] = field(default_factory=set)  # its country, and its state

    def is_called(self, name: str) -> bool:
        return folded(self.name.partition(",")[0]) == folded(name)


class Claim(NamedTuple):
    weight: float
    places: Sequence[Location]  # several for a country with several clocks


class Gazetteer:
    def __init__(self) -> None:
        self.places: list[Location] = []
        self._claims: dict[str, list[Claim]] = defaultdict(list)
        self._fixed: dict[str, list[Location]] = {}

    def add(self, key: str, name: str, population: int = 0) -> Location:
        self.places.append(Location(key, name, population))
        return self.places[-1]

    def claim(self, names: Iterable[str], weight: float, *places: Location) -> None:
        for name in set(map(folded, names)) - {""}:
            self._claims[name].append(Claim(weight, places))

    def fix(self, name: str, *places: Location) -> None:
        """Give a name its meaning, whatever claims it."""
        self._fixed[folded(name)] = list(places)

    def claimants(self, name: str, least: float = 0) -> list[Location]:
        """The strongest first."""
        claims = sorted(self._claims.get(folded(name), ()), key=lambda claim: -claim.weight)
        return [place for claim in claims if claim.weight >= least for place in claim.places]

    def meaning(self, name: str) -> list[Location]:
        """One place for each clock."""
        name = folded(name)
        if name in self._fixed:
            return self._fixed[name]
        most = max((claim.weight for claim in self._claims.get(name, ())), default=0)
        close = one_for_each_clock(self.claimants(name, most / FAR_SMALLER))
        if len(close) < 2:
            return close
        # There is a question anyway, so it may as well offer the smaller namesakes.
        namesakes = [place for place in self.claimants(name) if place.is_called(name)]
        return one_for_each_clock([*close, *namesakes])

    def names(self) -> dict[Location, list[str]]:
        """The names that each place has won, and with `~` those that need its area after them."""
        names = defaultdict(list)
        for name in sorted(self._claims.keys() | self._fixed.keys()):
            winners = self.meaning(name)
            for place in dict.fromkeys([*winners, *self.claimants(name)]):
                if place in winners or place.areas:
                    names[place].append(name if place in winners else f"~{name}")
        return names


def one_for_each_clock(places: Iterable[Location]) -> list[Location]:
    found: dict[Offsets, Location] = {}
    for place in places:
        found.setdefault(clock(place.key), place)
    return list(found.values())
