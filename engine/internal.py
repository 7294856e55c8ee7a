"""What `bot` and `render` use of the engine, beyond the public names in `engine` itself.

They ship with the engine, so any name here may change in any version. They import no other module
of the engine, which leaves those free to be rearranged.
"""

from engine.board import (
    ARM_LENGTH,
    CENTRE,
    COLOURS,
    HOLE_NAMES,
    HOME_LENGTH,
    MAX_ARMS,
    Hole,
    Side,
    arm_of,
    door,
    holes_to_go,
    home,
    in_home,
    in_pen,
    is_star,
    on_track,
    pen,
    star,
    start,
    track,
)
from engine.codes import (
    LONGEST_CODE,
    MOST_BACKWARD,
    MOST_FORWARD,
    SAFE_PLACES,
    BadCode,
    flaw_of,
    read_draft,
    read_rule_set,
    switch_values,
    with_changes,
)
from engine.computer import best_move
from engine.draws import JOKER, Card, Draw, Roll, Shape
from engine.errors import quoted
from engine.events import (
    Blocked,
    Contested,
    Drew,
    Event,
    LostOption,
    Moved,
    Passed,
    TookBack,
    TurnEnded,
    Won,
)
from engine.game import Phase
from engine.hand import offer
from engine.hard.chances import EVALUATOR_ERROR, chances, ranked
from engine.house import HOUSE_RULES, with_house_rules
from engine.lengths import Trial, known_trial, trial, trying
from engine.luck import Luck, luck_of
from engine.moves import Move, Obstacle, distinct, star_locked
from engine.notation import (
    Case,
    read_card,
    read_colour,
    read_move,
    read_side,
    write_side,
)
from engine.places import Places, leader, numbered, places
from engine.position import Position
from engine.presets import PRESETS, Preset
from engine.proof import Proof, seed_hash
from engine.record import Ending
from engine.review import (
    Decision,
    Mistake,
    Option,
    Review,
    Skill,
    Step,
    Tally,
    review,
    review_record,
    reviewable,
)
from engine.routes import Part, Way
from engine.rules import MAX_MARBLES, MIN_COLOURS, default_arms
from engine.rulesets import RULE_SETS, Effect, Mark, Ride, RuleSet
from engine.selfplay import self_play
from engine.snapshot import dump_game, dump_state, load_game, load_state

__all__ = [  # noqa: RUF022 (grouped by subject)
    # The board and the marbles on it
    "ARM_LENGTH",
    "CENTRE",
    "COLOURS",
    "HOLE_NAMES",
    "HOME_LENGTH",
    "MAX_ARMS",
    "Hole",
    "Side",
    "arm_of",
    "door",
    "holes_to_go",
    "home",
    "in_home",
    "in_pen",
    "is_star",
    "on_track",
    "pen",
    "star",
    "start",
    "track",
    "Position",
    "Places",
    "places",
    "numbered",
    "leader",
    # Setting a game up
    "HOUSE_RULES",
    "with_house_rules",
    "MAX_MARBLES",
    "MIN_COLOURS",
    "default_arms",
    "RULE_SETS",
    "Effect",
    "Mark",
    "Ride",
    "RuleSet",
    # Rules codes
    "LONGEST_CODE",
    "MOST_BACKWARD",
    "MOST_FORWARD",
    "SAFE_PLACES",
    "BadCode",
    "flaw_of",
    "read_draft",
    "read_rule_set",
    "switch_values",
    "with_changes",
    "PRESETS",
    "Preset",
    "Trial",
    "known_trial",
    "trying",
    "trial",
    # Draws, and the moves that they allow
    "JOKER",
    "Card",
    "Draw",
    "Roll",
    "Shape",
    "Phase",
    "offer",
    "Move",
    "Obstacle",
    "distinct",
    "star_locked",
    "Part",
    "Way",
    # What an action brought about
    "Blocked",
    "Contested",
    "Drew",
    "Event",
    "LostOption",
    "Moved",
    "Passed",
    "TookBack",
    "TurnEnded",
    "Won",
    # Notation
    "Case",
    "quoted",
    "read_card",
    "read_colour",
    "read_move",
    "read_side",
    "write_side",
    # Storing a game, with its rules by value
    "dump_game",
    "dump_state",
    "load_game",
    "load_state",
    # Records, which name their rule set, and what they show of the draws
    "Ending",
    "Proof",
    "seed_hash",
    "Luck",
    "luck_of",
    # Reviews
    "Decision",
    "Mistake",
    "Option",
    "Review",
    "Skill",
    "Step",
    "Tally",
    "review",
    "review_record",
    "reviewable",
    # Computers
    "best_move",
    "self_play",
    "EVALUATOR_ERROR",
    "chances",
    "ranked",
]
