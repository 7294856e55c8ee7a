"""How much the computer does for a person who is still playing."""

from enum import IntEnum


class Assist(IntEnum):
    """Each level includes those below it. Buttons carry these values."""

    NOTHING = 0
    DRAWS = 1  # the computer flips and rolls at live pace, as it always does over days
    OBVIOUS = 2  # it makes a choice that has one clearly best answer
    MINOR = 3  # it also makes a choice that matters little
