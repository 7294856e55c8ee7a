"""Places, their claims to names, and which claims win."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.people.zones import folded
from tools.places.clocks import Clock, clock

# A namesake this many times smaller is not asked about. Portland, Maine is just big enough.
FAR_SMALLER = 10


@dataclass(eq=False)
class Place:
    key: str
    name: str
    population: int = 0

    def is_called(self, name: str) -> bool:
        return folded(self.name.partition(",")[0]) == folded(name)


class Claim(NamedTuple):
    weight: float
    places: Sequence[Place]  # several for a country with several clocks


class Gazetteer:
    def __init__(self) -> None:
        self.places: list[Place] = []
        self._claims: dict[str, list[Claim]] = defaultdict(list)
        self._fixed: dict[str, list[Place]] = {}

    def add(self, key: str, name: str, population: int = 0) -> Place:
        self.places.append(Place(key, name, population))
        return self.places[-1]

    def claim(self, names: Iterable[str], weight: float, *places: Place) -> None:
        for name in set(map(folded, names)) - {""}:
            self._claims[name].append(Claim(weight, places))

    def fix(self, name: str, *places: Place) -> None:
        """Give a name its meaning, whatever claims it."""
        self._fixed[folded(name)] = list(places)

    def claimants(self, name: str) -> list[Place]:
        return [place for claim in self._claims.get(folded(name), ()) for place in claim.places]

    def meaning(self, name: str) -> list[Place]:
        """One place for each clock."""
        name = folded(name)
        if name in self._fixed:
            return self._fixed[name]
        claims = sorted(self._claims.get(name, ()), key=lambda claim: -claim.weight)
        found: dict[Clock, Place] = {}
        for claim in claims:
            if claim.weight * FAR_SMALLER >= claims[0].weight:
                for place in claim.places:
                    found.setdefault(clock(place.key), place)
        return list(found.values())

    def names(self) -> dict[Place, list[str]]:
        """The names that each place has won."""
        won = defaultdict(list)
        for name in sorted(self._claims.keys() | self._fixed.keys()):
            for place in self.meaning(name):
                won[place].append(name)
        return won
