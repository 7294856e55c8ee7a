"""The boards of real games: what a moving picture costs, and how long it and its message get."""

import asyncio
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import product
from statistics import median
from time import thread_time
from typing import NamedTuple

from PIL import Image, ImageSequence

from bot.people.person import Person
from bot.session.options import Options, Pace
from bot.ui.page import Page
from bot.ui.room import BOARD_LENGTH, BOARD_LINES, as_read
from engine.rulesets import RULE_SETS
from render.motion import MOST_BYTES, MOST_FRAMES, MOST_MS
from tools.bench.figure import Figure, at_most, ratio
from tools.offline_table import ANN
from tools.seeded_table import press_as_normal, seeded_table

MOST_TIMES_A_STILL = 6
# As long as Discord lets a name be.
CLUB = [Person(ANN.id + n, f"{n} Wolfeschlegelsteinhausenberger") for n in range(6)]


class Drawn(NamedTuple):
    still_ms: float
    moving_ms: float
    milliseconds: int
    frames: int
    size: int


def figures(games: int = 1) -> Iterator[Figure]:
    """`games` under each rule set: between people over days, and alone against computers."""
    every: list[Drawn] = []
    texts: list[str] = []
    for seats in (4, 6):
        kinds = product(range(games), RULE_SETS, (seats, 1))
        boards = [page for kind in kinds for page in asyncio.run(boards_of(*kind, seats))]
        drawn = [_drawn(page) for page in boards if page.moves]
        what = f"a moving picture's processor time, median of {len(drawn)}, {seats} players"
        moving, still = median(d.moving_ms for d in drawn), median(d.still_ms for d in drawn)
        figure = ratio(what, moving, still, "ms", "for a still one", MOST_TIMES_A_STILL)
        yield figure.adding(f"{median(d.frames for d in drawn):g} frames")
        every += drawn
        texts += (as_read(page.text, CLUB) for page in boards)
    worst = Drawn(*map(max, zip(*every, strict=True)))
    yield at_most("longest moving picture", worst.milliseconds / 1000, MOST_MS / 1000, "{:.2f} s")
    yield at_most("most frames in one", worst.frames, MOST_FRAMES, "{}")
    yield at_most("largest moving picture", worst.size / 1000, MOST_BYTES / 1000, "{:.0f} KB")
    lines = max(len(text.splitlines()) for text in texts)
    yield at_most(f"most lines in a board's message, of {len(texts)}", lines, BOARD_LINES, "{}")
    figure = at_most("most characters in one", max(map(len, texts)), BOARD_LENGTH, "{}")
    yield figure.adding(f"median {median(map(len, texts)):g}")


async def boards_of(seed: int, rules: str, people: int, seats: int) -> list[Page]:
    async with seeded_table(seed) as table:
        table.club = CLUB
        options = Options(rules, Pace.DAYS if people > 1 else Pace.LIVE)
        await table.start(options, people, seats - people)
        while not table.over:
            await press_as_normal(table)
        pages = [call.page for call in table.discord.calls if call.page.attachments]
        return [page for page in pages if page.attachments[0].name != "lobby.png"]


def _drawn(page: Page) -> Drawn:
    """The moving one goes first, so that it is the one to find any cache cold."""
    picture = page.attachments[0]
    assert picture.moving is not None
    moving_ms, gif = _timed(picture.moving)
    still_ms, _ = _timed(picture.make)
    times = [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]
    return Drawn(still_ms, moving_ms, sum(times), len(times), len(gif))


def _timed(draw: Callable[[], bytes]) -> tuple[float, bytes]:
    began = thread_time()
    picture = draw()
    return 1000 * (thread_time() - began), picture
