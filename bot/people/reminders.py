"""How a person is reminded of the games that wait for them."""

from enum import StrEnum


class Reminders(StrEnum):
    """Forms and profiles carry these values."""

    NEVER = "never"
    ONCE = "once"
    OFTEN = "often"
    DIGEST = "digest"  # one direct message a day, for all their games
