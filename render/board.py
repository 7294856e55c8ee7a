"""A whole picture of a view, layer by layer."""

from collections.abc import Collection
from dataclasses import replace

from PIL import Image

from engine.board import Hole, pen
from engine.moves import Move
from render import sprites
from render.canvas import Canvas
from render.catalogue import catalogue
from render.choices import draw_letters, draw_rings, draw_ways
from render.corners import draw_corners
from render.hand import with_hand
from render.header import draw_header
from render.layout import Layout, layout_of
from render.palette import png
from render.plates import draw_contest, draw_plates
from render.signs import place_signs
from render.table import empty_board
from render.trails import after_part, draw_trails
from render.view import View


def draw_board(view: View) -> bytes:
    """The view as a PNG. Safe to call from several threads at once."""
    board = compose(view)
    return png(with_hand(board, view.hand, catalogue(view.language)) if view.hand else board)


def compose(view: View, lifted: Collection[Hole] = ()) -> Image.Image:
    """The picture in RGB, without the marbles of any holes that are `lifted`."""
    view = _with_begun_made(view)
    layout = layout_of(view.rules.arms)
    canvas = Canvas(empty_board(view.rules))
    draw_plates(canvas, layout, view)
    draw_header(canvas, view)
    draw_corners(canvas, view)
    draw_trails(canvas, layout, view.trails)
    draw_ways(canvas, layout, view)
    _draw_marbles(canvas, layout, view, lifted)
    draw_rings(canvas, layout, view)
    signs = place_signs(layout, view)
    draw_letters(canvas, layout, view, [at for _, at in signs])
    for sprite, at in signs:
        canvas.put(sprite, at)
    draw_contest(canvas, layout, view)
    return canvas.image


def _with_begun_made(view: View) -> View:
    """Half a split is shown as made, since its second part is chosen on that board."""
    if (part := view.begun) is None:
        return view
    position = after_part(view.position, part)
    return replace(
        view,
        position=position,
        trails=(*view.trails, Move((part,), position)),
        # The part is made by whoever is choosing now, who may not have made the last move.
        mover=None if view.mover is None else next(iter(view.waiting_for), view.mover),
        picked=None if view.picked == part.origin else view.picked,
    )


def _draw_marbles(canvas: Canvas, layout: Layout, view: View, lifted: Collection[Hole]) -> None:
    for colour in view.rules.colours:
        waiting = view.position.marbles[colour].count(pen(colour))
        if pen(colour) in lifted:
            waiting -= 1
        for at in layout.pen_holes(colour, view.rules.marbles)[:waiting]:
            canvas.put(sprites.marble(colour, layout.marble), at)
    for colour, hole in view.position.out_of_pen(view.rules.colours):
        if hole not in lifted:
            canvas.put(sprites.marble(colour, layout.marble), layout.holes[hole])
