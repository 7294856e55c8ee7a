"""Each player's name plate, and what they showed in the contest for the first turn."""

from engine.board import Colour, home, pen
from engine.rules import Rules
from render import sprites
from render.canvas import Canvas
from render.catalogue import catalogue
from render.draws import picture_of
from render.geometry import Box
from render.layout import Layout
from render.palette import PAINT, PANEL, PAPER, legible_on
from render.text import SMALL, name_of, shrunk, width
from render.view import View

_NAME = 34
_ONE_LINE = 56  # the height of a plate that has only a name


def draw_plates(canvas: Canvas, layout: Layout, view: View) -> None:
    for colour in view.rules.colours:
        _plate(canvas, layout.plates[colour], view, colour)
    for colour in view.winner or ():
        # A claimed win leaves marbles in the pen, which the crown must not hide.
        if pen(colour) not in view.position.marbles[colour]:
            tray = layout.holes[pen(colour)]
            canvas.dot(tray, round(layout.pitch * 2.3), PAINT[colour])
            canvas.put(sprites.crown(round(layout.pitch * 1.5)), tray)


def draw_contest(canvas: Canvas, layout: Layout, view: View) -> None:
    """The latest that each colour showed, on its home row, which is still empty."""
    for colour, what in {shown.colour: shown.what for shown in view.contest}.items():
        at = layout.holes[home(colour, 2)]
        picture = picture_of(what, round(layout.pitch * 2.4), catalogue(view.language))
        frame = Box.around(at, picture.width + 14, picture.height + 12)
        canvas.panel(frame, 16, PAINT[colour])
        canvas.put(picture, at)
        canvas.put(sprites.marble(colour, 34), complex(frame.left + 2, frame.top + 2))


def team_number(rules: Rules, colour: Colour) -> int:
    return rules.sides.index(rules.side_of(colour)) + 1


def _plate(canvas: Canvas, box: Box, view: View, colour: Colour) -> None:
    words = catalogue(view.language)
    notes = []
    if view.rules.has_teams:
        notes.append(words("picture-plate-team", team=team_number(view.rules, colour)))
    notes += [
        words(f"picture-badge-{player.badge.name.lower()}")
        for player in view.players
        if player.colour == colour and player.badge is not None
    ]
    box = box if notes else Box.around(box.centre, box.width, _ONE_LINE)
    lit = colour in (view.winner or view.waiting_for)
    fill = PAINT[colour] if lit else PANEL
    ink = legible_on(fill)
    if lit:
        canvas.panel(Box.around(box.centre, box.width + 6, box.height + 6), 19, PAPER)
    canvas.panel(box, 16, fill)
    upper = complex(box.left, box.top + 21 if notes else box.centre.imag)
    canvas.put(sprites.marble(colour, 32), upper + 21)
    canvas.name(upper + 41, name_of(colour, view.players, words), _NAME, ink, box.width - 47)
    if notes:
        line = words("picture-plate", team=notes[0], badge=notes[1]) if notes[1:] else notes[0]
        room = box.width - 8
        left = min(upper.real + 41, box.right - 4 - width(*shrunk(line, SMALL, room)))
        canvas.text(complex(left, box.bottom - 19), line, SMALL, ink, room)
    if colour in (view.leader or ()) and not view.winner:
        canvas.put(sprites.crown(34), upper + 21 - 26j)
