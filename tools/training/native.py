"""Building `selfplay.c`, and the values that pass to and from it."""

import ctypes
import subprocess
from ctypes import Structure, c_float, c_int, c_uint8, c_uint64, c_void_p
from dataclasses import astuple
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from engine.board import ARM_LENGTH
from engine.game import Game
from engine.players.hard.features import Features
from engine.players.hard.network import Network
from engine.players.hard.terrain import Floats
from engine.rules import Rules
from engine.rulesets import Ride

FEATURES, FIRST, SECOND = 301, 128, 32
LONGEST_GAME = 1500
FAST = ("-O3", "-march=native", "-ffast-math", "-mprefer-vector-width=512")

_SIZES = ("seats", "sides", "marbles", "arms", "kinds", "centre", "options", "head_start")
_RIDING = ("rides", "free_rides", "rides_backward")
_SWITCHES = (
    *("centre_to_own_star", "star_lock", "forced_back"),
    *("lands_on_own", "lost_draw_ends_turn", "team_shares_marbles", "swaps_any_two"),
    *("safe_start", "safe_stars", "safe_centre", "hand_size", "discards_to_enter"),
)
_SEATED = ("own", "seen", "table")
_TERRAIN = (
    *("usable", "hits", "blocks", "later_hits", "traits", "stakes", "powers"),
    *("likelihood", "chance_of", "to_go", "exposed", "gains"),
)


class State(Structure):
    _fields_ = (
        ("at", c_uint8 * 4 * 6),
        *((name, c_uint8) for name in ("marks", "gained", "turn")),
        *((name, c_uint8 * 6) for name in ("lost", "held")),
        ("hand", c_uint8 * 5 * 6),
    )


class States(Structure):
    _fields_ = ("count", c_int), ("state", State * 8192)


LESSON = np.dtype(
    [("table", np.uintp), ("target", np.float32, 6), ("state", np.uint8, ctypes.sizeof(State))],
    align=True,
)


class NativeTable(Structure):
    """Rules, with the arrays that their features are looked up in."""

    _fields_ = (
        *((name, c_int) for name in _SIZES + _RIDING + _SWITCHES),
        ("colour", c_int * 6),
        ("effect", c_int * 8 * 14),
        *((name, c_void_p) for name in _SEATED + _TERRAIN),
    )

    def __init__(self, rules: Rules) -> None:
        self.features = features = Features(rules)  # keeps the arrays alive
        rule_set, effects = rules.rule_set, features.terrain.effects
        super().__init__(
            *(len(rules.colours), len(rules.sides), rules.marbles, rules.arms, len(effects)),
            *(rules.has_centre, rule_set.ride is not Ride.COMMIT, rules.head_start),
            *(rule_set.rides, not rule_set.has_marks, rule_set.ride is Ride.COMMIT),
            *(getattr(rule_set, name) for name in _SWITCHES),
            rules.colours,
            tuple(map(astuple, effects)),
            *(getattr(features, name).ctypes.data for name in _SEATED),
            *(getattr(features.terrain, name).ctypes.data for name in _TERRAIN),
        )

    def state_of(self, game: Game) -> State:
        colours, kind_of = game.rules.colours, self.features.terrain.kind_of
        at = [(*game.position.marbles[colour], 255, 255, 255)[:4] for colour in colours]
        return State(
            (*at, *[(255,) * 4] * (6 - len(at))),
            sum(1 << hole // ARM_LENGTH for hole in game.position.marks),
            sum(1 << hole // ARM_LENGTH for hole in game.gained),
            colours.index(game.turn),
            tuple(game.discards[colour] for colour in colours),
            tuple(len(game.hands[colour]) for colour in colours),
            tuple(tuple(sorted(kind_of[card.rank] for card in game.hands[c])) for c in colours),
        )


@cache
def library(flags: tuple[str, ...] = FAST) -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("selfplay.c"), Path(folder, "selfplay.so")
        subprocess.run(["cc", *flags, "-shared", "-fPIC", source, "-o", built, "-lm"], check=True)
        loaded = ctypes.CDLL(str(built))
    array = np.ctypeslib.ndpointer(flags="C")
    table, state = ctypes.POINTER(NativeTable), ctypes.POINTER(State)
    loaded.play.argtypes = table, array, c_uint64, c_float, c_float, array
    loaded.study.argtypes = array, c_int, c_uint64, array
    loaded.roll_out.argtypes = table, array, state, c_uint64, c_int, c_int, array
    loaded.inspect.argtypes = table, array, state, c_int, array, array
    return loaded


def packed(network: Network) -> Floats:
    """The weights in one block that starts on a cache line, which is half as quick again."""
    weights = np.concatenate([each.ravel() for each in network])
    room = np.empty(len(weights) + 16, np.float32)
    block = room[-room.ctypes.data % 64 // 4 :][: len(weights)]
    block[:] = weights
    return block
