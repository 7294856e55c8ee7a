"""The bar at the top: whose turn it is, or who has won, and the draw."""

from collections.abc import Sequence

from engine.board import Colour
from engine.draws import Roll
from render import sprites
from render.canvas import Canvas
from render.catalogue import catalogue
from render.draws import picture_of
from render.geometry import Box
from render.layout import HEADER
from render.palette import MUTED, PAINT, PANEL, PAPER, legible_on
from render.plates import team_number
from render.text import LONGEST, fitted, name_of, width
from render.view import Shown, View

DRAW_HEIGHT = 124
HEADLINE = 56


def draw_header(canvas: Canvas, view: View) -> None:
    if view.draw is None:
        _draw_headline(canvas, view, HEADER, HEADER.right)
    elif view.draw_is_spent:
        left = _draw_spent(canvas, view, view.draw) - 16
        _draw_headline(canvas, view, HEADER._replace(right=left), left)
    else:
        _draw_live(canvas, view, view.draw)


def subjects(view: View) -> tuple[Colour, ...]:
    """The colours that the headline is about."""
    return view.winner or (() if view.banner else view.waiting_for)


def headline(view: View, names: Sequence[str] = ()) -> str:
    """What the bar says of its subjects. Without their names, it follows their marbles."""
    words = catalogue(view.language)
    if names:
        *most, last = names
        listed = words("picture-names", most=", ".join(most), last=last) if most else last
        if view.winner:
            return words("picture-winners", names=listed, count=len(names))
        return words("picture-turn", names=listed, task=view.task[:LONGEST]).strip()
    if view.winner and view.rules.has_teams:
        return words("picture-team-wins", team=team_number(view.rules, view.winner[0]))
    if view.winner:
        return words("picture-winners-unnamed", count=len(view.winner))
    return view.banner or view.task or ("" if view.waiting_for else words("picture-title"))


def _draw_headline(canvas: Canvas, view: View, bar: Box, right: float) -> None:
    colours = subjects(view)
    if view.winner:
        fill = PAPER
    elif len(colours) == 1:
        fill = PAINT[colours[0]]
    else:
        fill = PANEL
    ink = legible_on(fill)
    canvas.panel(bar, 22, fill)
    at = complex(bar.left + 16, bar.centre.imag)
    if view.winner:
        canvas.put(sprites.crown(64), at + 38)
        at += 86
    for colour in colours:
        canvas.dot(at + 29, 60, PAPER)
        canvas.put(sprites.marble(colour, 54), at + 29)
        at += 64
    at += 10
    room = right - 16 - at.real
    size = HEADLINE if len(colours) < 2 else 44
    canvas.text(at, _fitted_headline(view, size, room), size, ink, room)


def _fitted_headline(view: View, size: int, room: float) -> str:
    """Names give way first, and are left out if they cannot fit at all."""
    names = [name_of(colour, view.players, catalogue(view.language)) for colour in subjects(view)]
    for longest in range(round(room), 2 * size, -size // 2):
        sentence = headline(view, [fitted(name, size, longest)[0] for name in names])
        # A quarter too long still fits, in smaller letters.
        if width(sentence, size) <= room * 1.25:
            return sentence
    return headline(view)


def _draw_live(canvas: Canvas, view: View, draw: Shown) -> None:
    picture = picture_of(draw.what, DRAW_HEIGHT, catalogue(view.language))
    left = HEADER.right - 14 - picture.width
    total = str(draw.what.height) if isinstance(draw.what, Roll) and draw.what.second else ""
    at = complex(left + picture.width / 2, max(HEADER.centre.imag, picture.height / 2))
    if total:
        left -= width(total, 60) + 30
    unnamed = draw.colour not in subjects(view)
    _draw_headline(canvas, view, HEADER, left - 64 if unnamed else left)
    canvas.put(picture, at)
    if unnamed:
        canvas.put(sprites.marble(draw.colour, 54), complex(left - 36, HEADER.centre.imag))
    if total:
        badge = Box(left + 2, HEADER.top + 11, left + width(total, 60) + 22, HEADER.bottom - 11)
        canvas.panel(badge, 14, PANEL)
        canvas.text(complex(left + 12, HEADER.centre.imag), total, 60, PAPER)


def _draw_spent(canvas: Canvas, view: View, draw: Shown) -> float:
    """Show a draw that has been played. Returns its left edge.

    It is small, grey and outside the bar, so as not to seem the next player's.
    """
    words = catalogue(view.language)
    picture = picture_of(draw.what, 92, words, spent=True)
    if isinstance(draw.what, Roll):
        verb = words("picture-spent-rolled")
    elif view.rules.rule_set.hand_size:
        verb = words("picture-spent-played")
    else:
        verb = words("picture-spent-drew")
    at = complex(HEADER.right - picture.width / 2, HEADER.centre.imag)
    canvas.put(picture, at)
    across = width(verb, 28)
    at -= picture.width / 2 + 10 + across / 2
    canvas.put(sprites.marble(draw.colour, 40), at - 19j)
    canvas.text(at - across / 2 + 22j, verb, 28, MUTED)
    return at.real - across / 2
