"""Somebody on Discord, as they were called when the bot last saw them, or a guest of theirs."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Person:
    """Names change, so two values are the same account if their ids are the same."""

    id: int
    name: str = ""
    username: str = ""
    guest: bool = False  # they share the phone of this id's owner, who gave them this name

    @property
    def forgotten(self) -> bool:
        """Somebody who has had their data deleted goes by a random negative id."""
        return self.id < 0


def accounts(people: Iterable[Person | None]) -> list[Person]:
    """One person for each account: its owner, unless only a guest of theirs is here."""
    found: dict[int, Person] = {}
    for person in filter(None, people):
        if person.id not in found or not person.guest:
            found[person.id] = person
    return list(found.values())


def people_in(value: object) -> list[Person]:
    """Everybody whom a command or an event names."""
    found = (each if isinstance(each, tuple) else (each,) for each in vars(value).values())
    return [each for group in found for each in group if isinstance(each, Person)]
