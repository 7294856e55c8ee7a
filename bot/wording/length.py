"""How long a game tends to take. Its length is simulated; the speed of its players is assumed."""

from bot.wording.names import counted
from engine import Rules, typical

SECONDS_A_TURN = 5  # a person's press, and a look at the board
SECONDS_A_CHOICE = 8
SECONDS_A_COMPUTER_TURN = 3
WAITS_A_DAY = 5


def usual_length(rules: Rules, people: int) -> str:
    length, seats = typical(rules), len(rules.colours)
    share = people / seats
    own_seconds = length.turns * SECONDS_A_TURN + length.choices * SECONDS_A_CHOICE
    seconds = share * own_seconds + (1 - share) * length.turns * SECONDS_A_COMPUTER_TURN
    live = f"Usually about {5 * max(round(seconds / 300), 1)} minutes live"
    if people < 2:
        return f"{live}."
    # Only a choice that passes from one person to another is waited for.
    waits = length.waits * share * (1 - 1 / people) / (1 - 1 / seats)
    return f"{live}, or {counted(max(round(waits / WAITS_A_DAY), 1), 'day')} a move at a time."
