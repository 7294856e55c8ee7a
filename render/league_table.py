"""A league's standings, as a table that can be read on a phone."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.canvas import Canvas
from render.catalogue import ENGLISH, catalogue
from render.geometry import Box
from render.palette import GOLD, INK, MUTED, PANEL, PAPER, TABLE, png
from render.text import drawable, first_drawable, width

MOST_ROWS = 16  # so that the picture is no taller than it is wide, or an app would shrink it

_WIDTH, _MARGIN, _TOP, _ROW = 1000, 20, 172, 50
_SIZE, _SMALL = 38, 30
_PLACE, _NAME, _NAME_ROOM = 104, 128, 430
_COLUMNS = ((690, 130), (862, 155), (968, 90))  # the right edge of each figure, and its room


class StandingsRow(NamedTuple):
    place: str  # empty before any result
    names: Sequence[str]  # the first that the font can draw is used
    points: str
    tie_break: str
    wins: int
    champion: bool = False
    out: bool = False  # they are not in the next round, or could not win the title
    own: bool = False  # the reader's


def draw_standings(
    title: str, statuses: Sequence[str], rows: Sequence[StandingsRow], *, language: str = ENGLISH
) -> bytes:
    """A PNG of up to `MOST_ROWS` rows, under the first status that the font can draw."""
    words = catalogue(language)
    canvas = Canvas(Image.new("RGB", (_WIDTH, _TOP + _ROW * len(rows) + _MARGIN), TABLE))
    title = first_drawable([title, _without_emoji(title)]) or words("picture-standings")
    canvas.name(complex(_MARGIN + 8, 48), title, 52, PAPER, _WIDTH - 2 * _MARGIN - 16)
    status = next((each for each in statuses if all(map(drawable, each))), "")
    canvas.text(complex(_MARGIN + 8, 100), status, 34, GOLD, _WIDTH - 2 * _MARGIN - 16)
    headings = (
        words("picture-standings-points"),
        words("picture-standings-opponents"),
        words("picture-standings-wins"),
    )
    for heading, (right, room) in zip(headings, _COLUMNS, strict=True):
        canvas.text(complex(right, _TOP - 24), heading, _SMALL, MUTED, room, align=1)
    for index, row in enumerate(rows):
        top = _TOP + _ROW * index
        box, y = Box(_MARGIN, top, _WIDTH - _MARGIN, top + _ROW), top + _ROW / 2
        strong, weak = MUTED if row.out else PAPER, MUTED
        if row.champion or row.own:
            canvas.panel(box, 12, GOLD if row.champion else PAPER)
            strong = weak = INK
        elif index % 2 == 0:
            canvas.panel(box, 12, PANEL)
        canvas.text(complex(_PLACE, y), row.place, _SIZE, weak, _PLACE, align=1)
        note = words("picture-standings-out") if row.out else ""
        name = first_drawable(row.names) or words("picture-standings-player")
        room = _NAME_ROOM - width(f" {note}", _SMALL)
        end = canvas.name(complex(_NAME, y), name, _SIZE, strong, room)
        if note:
            canvas.text(end + 14, note, _SMALL, weak)
        figures = (
            (row.points, _SIZE, strong),
            (row.tie_break, _SMALL, weak),
            (str(row.wins), _SMALL, weak),
        )
        for (text, size, fill), (right, room) in zip(figures, _COLUMNS, strict=True):
            canvas.text(complex(right, y), text, size, fill, room, align=1)
    return png(canvas.image)


def _without_emoji(title: str) -> str:
    """Empty if no word is left. Letters that the font lacks stay, as half a name would mislead."""
    kept = "".join(
        each if each.isalnum() or unicodedata.combining(each) or drawable(each) else " "
        for each in title
    )
    return kept if any(map(str.isalpha, kept)) else ""
