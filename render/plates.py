"""Each player's name plate, and what they showed in the contest for the first turn."""

from engine.board import Colour, home
from render import sprites
from render.canvas import Canvas
from render.draws import picture_of
from render.geometry import Box
from render.layout import Layout
from render.palette import GOLD, MUTED, PAINT, PANEL, PAPER, legible_on, mix
from render.text import name_of, width
from render.view import Badge, View

NAME_SIZE = 34
_SMALL = 22
_BADGES = {Badge.COMPUTER: "bot", Badge.AUTOPILOT: "auto", Badge.AWAY: "away"}


def draw_plates(canvas: Canvas, layout: Layout, view: View) -> None:
    for colour in view.rules.colours:
        _plate(canvas, layout.plates[colour], view, colour)


def draw_contest(canvas: Canvas, layout: Layout, view: View) -> None:
    """The latest that each colour showed, on its home row, which is still empty."""
    for colour, what in {shown.colour: shown.what for shown in view.contest}.items():
        at = (layout.holes[home(colour, 1)] + layout.holes[home(colour, 2)]) / 2
        picture = picture_of(what, 116)
        frame = Box.around(at, picture.width + 14, picture.height + 12)
        canvas.panel(frame, 16, PAINT[colour])
        canvas.put(picture, at)
        canvas.put(sprites.marble(colour, 34), complex(frame.left + 2, frame.top + 2))


def _plate(canvas: Canvas, box: Box, view: View, colour: Colour) -> None:
    lit = colour in (view.winner or view.waiting_for)
    fill = PAINT[colour] if lit else PANEL
    ink = legible_on(fill)
    if lit:
        canvas.panel(Box.around(box.centre, box.width + 6, box.height + 6), 19, PAPER)
    canvas.panel(box, 16, fill)
    upper, lower = complex(box.left, box.top + 24), complex(box.left, box.bottom - 16)
    canvas.put(sprites.marble(colour, 30), upper + 24)
    canvas.text(upper + 45, name_of(colour, view.players), NAME_SIZE, ink, box.width - 53)

    at_home = view.position.home_count(colour)
    canvas.stamp(sprites.house(20), lower + 24, ink if lit else MUTED)
    end = canvas.text(lower + 38, f"{at_home}/{view.rules.marbles}", _SMALL, ink)
    if view.rules.has_teams:
        team = view.rules.sides.index(view.rules.side_of(colour)) + 1
        canvas.text(end + 7, f"team {team}", _SMALL - 1, ink if lit else mix(MUTED, PAPER, 0.5))
    badge = next((each.badge for each in view.players if each.colour == colour), None)
    if badge is not None:
        word = _BADGES[badge]
        left = lower + box.width - width(word, _SMALL - 1) - 8
        canvas.text(left, word, _SMALL - 1, ink if lit else GOLD)
