"""The resting board: a whole picture of a view, layer by layer."""

from dataclasses import replace

from PIL import Image

from render.canvas import Canvas
from render.catalogue import catalogue
from render.choices import draw_letters, draw_ways
from render.hand import with_hand
from render.header import draw_header
from render.layout import layout_of
from render.letters import place_letters
from render.marbles import marbles
from render.palette import png
from render.plates import contest_cards, crowns, plates
from render.signs import place_signs
from render.table import empty_board
from render.trails import after_part, draw_trails
from render.view import View


def draw_board(view: View) -> bytes:
    """The view as a PNG. Safe to call from several threads at once."""
    board = compose(view)
    return png(with_hand(board, view.hand, catalogue(view.language)) if view.hand else board)


def compose(view: View) -> Image.Image:
    if view.begun is not None:  # a split's second part is chosen on the board that its first leaves
        view = replace(view, position=after_part(view.position, view.begun), picked=None)
    layout = layout_of(view.rules.arms)
    canvas = Canvas(empty_board(view.rules).convert("RGB"))
    draw_header(canvas, view)
    canvas.put_all([*plates(layout, view), *crowns(layout, view)])
    draw_trails(canvas, layout, view.trails)
    draw_ways(canvas, layout, view)
    canvas.put_all(marbles(layout, view.rules, view.position))
    signs = list(place_signs(layout, view))
    draw_letters(canvas, layout, view, place_letters(layout, view, [at for _, at in signs]))
    canvas.put_all([*signs, *contest_cards(layout, view.contest, catalogue(view.language))])
    return canvas.image
