"""How quick and how small the pictures are, each beside a baseline from the same run."""

from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from statistics import median
from time import perf_counter
from typing import TypeVar

from PIL import Image

from engine.rules import Rules
from engine.rulesets import DICE, MAGNETIC
from render import View, draw_board, draw_replay
from render.replay import MOST_BYTES
from tools.bench.figure import Figure, at_most, ratio
from tools.scenes import PLAYERS, long_record, moments

T = TypeVar("T")

BOARDS = 20  # of each rule set
MOST_TIME = 1 / 3
MOST_KB = 100


def figures() -> Iterable[Figure]:
    return [*board_figures(4), *board_figures(6), replay_figure()]


def mid_game(arms: int, seed: str) -> Iterator[View]:
    for rule_set in (MAGNETIC, DICE):
        views = list(moments(Rules.seating(rule_set, arms), seed))
        yield from views[(len(views) - BOARDS) // 2 :][:BOARDS]


def timed(function: Callable[[T], bytes], argument: T) -> tuple[float, bytes]:
    began = perf_counter()
    result = function(argument)
    return perf_counter() - began, result


def default_png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def board_figures(arms: int) -> Iterator[Figure]:
    """Like a running bot: other games have filled the caches, but no timed board was seen."""
    for view in mid_game(arms, seed="earlier"):
        draw_board(view)
    ours, plain = [], []
    for view in mid_game(arms, seed="timed"):
        ours.append(timed(draw_board, view))
        plain.append(timed(default_png, Image.open(BytesIO(ours[-1][1])).convert("RGB")))
    ms, plain_ms = (1000 * median(seconds for seconds, _ in runs) for runs in (ours, plain))
    what = f"draw and encode a board, {arms} arms"
    yield ratio(what, ms, plain_ms, "ms", "to save it as RGB", MOST_TIME)
    size, plain_size = (max(len(png) for _, png in runs) / 1000 for runs in (ours, plain))
    baseline = f"{plain_size:.0f} KB as RGB"
    yield at_most(f"largest board, {arms} arms", size, MOST_KB, "{:.0f} KB", baseline)


def replay_figure() -> Figure:
    record = long_record()
    seconds, gif = timed(lambda record: draw_replay(record, PLAYERS), record)
    what = f"replay of {len(record.plays)} plays, 6 arms"
    return at_most(what, len(gif) / 1e6, MOST_BYTES / 1e6, "{:.1f} MB").adding(f"{seconds:.0f} s")
