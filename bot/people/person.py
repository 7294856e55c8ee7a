"""Somebody on Discord, as they were called when the bot last saw them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Person:
    """Names change, so two values are the same person if their ids are the same."""

    id: int
    name: str = ""
    username: str = ""

    @property
    def forgotten(self) -> bool:
        """Somebody who has had their data deleted goes by a random negative id."""
        return self.id < 0


def people_in(value: object) -> list[Person]:
    """Everybody whom a command or an event names."""
    found = (each if isinstance(each, tuple) else (each,) for each in vars(value).values())
    return [each for group in found for each in group if isinstance(each, Person)]
