"""The picture of a game that has ended: the podium, the race and the awards."""

from collections.abc import Sequence

from PIL import Image

from engine.board import Side
from engine.places import numbered
from engine.record import Record
from render import sprites
from render.awards import Award
from render.canvas import Canvas
from render.catalogue import catalogue
from render.geometry import Box
from render.header import draw_header
from render.layout import HEADER, HEIGHT, MARGIN, WIDTH
from render.palette import GOLD, HOLE, MUTED, PANEL, PAPER, TABLE, legible_on, png
from render.race import draw_race_in
from render.text import SMALL, name_of
from render.view import View

_MEDALS = {1: GOLD, 2: MUTED, 3: HOLE}  # gold, silver and bronze
_LOWEST_STEP, _RISE = 104, 72  # the podium's last step, and how much higher its first is
_ON_A_STEP = 168  # the room for a side and its crown
_NAME, _ROW = 36, 40
_AWARD_HEIGHT = 64
_GAP = 8


def draw_final(view: View, record: Record, awards: Sequence[Award]) -> bytes:
    """A PNG, from the view of the last position and a record that has its places."""
    return png(compose_final(view, record, awards))


def compose_final(view: View, record: Record, awards: Sequence[Award]) -> Image.Image:
    """It is the board's size, so that the game's finish can play in its place."""
    floor = HEADER.bottom + _ON_A_STEP + _RISE + _LOWEST_STEP
    foot = HEIGHT - MARGIN - len(awards) * (_AWARD_HEIGHT + _GAP)
    race = Box(MARGIN, floor + 12, WIDTH - MARGIN, foot)
    canvas = Canvas(Image.new("RGB", (WIDTH, HEIGHT), TABLE))
    draw_header(canvas, view)
    _draw_podium(canvas, view, record, floor)
    draw_race_in(canvas, race, record, view.players, catalogue(view.language))
    for number, award in enumerate(awards):
        top = race.bottom + _GAP + number * (_AWARD_HEIGHT + _GAP)
        _draw_award(canvas, view, award, race._replace(top=top, bottom=top + _AWARD_HEIGHT))
    return canvas.image


def _draw_podium(canvas: Canvas, view: View, record: Record, floor: float) -> None:
    places = numbered(record.places)
    first, second, *rest = places
    sides = [second, first, *rest] if rest and places[first] < places[second] else list(places)
    across = min((WIDTH - 2 * MARGIN + _GAP) / len(sides), 330)
    left = (WIDTH - across * len(sides) + _GAP) / 2
    for side in sides:
        rise = _RISE * (len(sides) - places[side]) / (len(sides) - 1)
        step = Box(left, floor - _LOWEST_STEP - rise, left + across - _GAP, floor)
        _draw_step(canvas, view, step, side, places[side], resigned=side in record.resigned)
        _draw_side(canvas, view, step, side)
        left += across


def _draw_step(
    canvas: Canvas, view: View, step: Box, side: Side, place: int, *, resigned: bool
) -> None:
    words = catalogue(view.language)
    fill = PANEL if resigned else _MEDALS.get(place, PANEL)
    home = sum(map(view.position.home_count, side))
    note = words("picture-resigned") if resigned else words("picture-home", count=home)
    top, ink, room = complex(step.centre.real, step.top), legible_on(fill), step.width - 8
    canvas.panel(step, 14, fill)
    canvas.text(top + 36j, words("picture-place", place=place), 52, ink, room, align=0.5)
    canvas.text(top + 80j, note, SMALL, ink, room, align=0.5)


def _draw_side(canvas: Canvas, view: View, step: Box, side: Side) -> None:
    """A player's marble stands above their name. A team has a line for each of its players."""
    words, at = catalogue(view.language), complex(step.centre.real, step.top + 14)
    for colour in reversed(side):
        at, name = at - _ROW * 1j, name_of(colour, view.players, words)
        if len(side) > 1:
            end = canvas.name(at + 22, name, _NAME, PAPER, step.width - 44, align=0.5)
            canvas.put(sprites.marble(colour, 36), at - (end - at) + 22)
        else:
            canvas.name(at, name, _NAME, PAPER, step.width, align=0.5)
            canvas.put(sprites.marble(colour, 66), at := at - 56j)
    if side == view.winner:
        canvas.put(sprites.crown(50), at - (40j if len(side) > 1 else 48j))


def _draw_award(canvas: Canvas, view: View, award: Award, box: Box) -> None:
    words, y = catalogue(view.language), box.centre.imag
    canvas.panel(box, 16, PANEL)
    canvas.put(sprites.medal(56), complex(box.left + 38, y))
    canvas.text(complex(box.left + 74, y), award.title(words), _NAME, GOLD, 290)
    at = complex(box.left + 398, y)
    for colour in award.holder:
        canvas.put(sprites.marble(colour, 44), at)
        at += 48
    if len(award.holder) == 1:
        canvas.name(at - 18, name_of(award.holder[0], view.players, words), _NAME, PAPER, 210)
    canvas.text(complex(box.right - 18, y), award.reason(words), 32, PAPER, 305, align=1)
