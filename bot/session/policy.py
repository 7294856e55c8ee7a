"""What a table's players may do. A league gives its tables the strict policy."""

from dataclasses import dataclass

from engine.players.computer import Level


@dataclass(frozen=True, kw_only=True)
class Policy:
    # Its players may pause it, slow it down, or stop its clock with a holiday.
    may_stop: bool
    # Its players sat down by themselves. Otherwise they are told that they have been seated, and
    # it has no lobby to go back to and no rematch.
    self_seated: bool
    # A restore can bring back a game that had ended and shown its seed. It may then go on, unrated.
    outlives_its_seed: bool
    easy_moves: bool  # a player may leave theirs to the computer
    stand_in_level: Level  # of the computer that plays for somebody who is absent


FRIENDLY = Policy(
    may_stop=True,
    self_seated=True,
    outlives_its_seed=True,
    easy_moves=True,
    stand_in_level=Level.HARD,
)
# Nobody can stall it, moves are not chosen for anybody, and staying away never pays.
STRICT = Policy(
    may_stop=False,
    self_seated=False,
    outlives_its_seed=False,
    easy_moves=False,
    stand_in_level=Level.EASY,
)
