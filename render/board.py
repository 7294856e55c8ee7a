"""A whole picture of a view, layer by layer."""

from PIL import Image

from engine.board import is_star, pen
from render import sprites
from render.canvas import Canvas
from render.choices import draw_letters, draw_ways
from render.layout import Layout, layout_of
from render.palette import png
from render.plates import draw_contest, draw_plates
from render.sprites import Sign
from render.status import MARK_SIGNS, draw_status
from render.table import empty_board
from render.trails import draw_trails
from render.view import View


def draw_board(view: View) -> bytes:
    """The view as a PNG. Safe to call from several threads at once."""
    return png(compose(view))


def compose(view: View) -> Image.Image:
    layout = layout_of(view.rules.arms)
    canvas = Canvas(empty_board(view.rules))
    draw_plates(canvas, layout, view)
    draw_status(canvas, view)
    draw_trails(canvas, layout, view.trails)
    draw_ways(canvas, layout, view)
    _draw_marbles(canvas, layout, view)
    draw_letters(canvas, layout, view)
    _draw_signs(canvas, layout, view)
    draw_contest(canvas, layout, view)
    return canvas.image


def _draw_marbles(canvas: Canvas, layout: Layout, view: View) -> None:
    for colour in view.rules.colours:
        waiting = view.position.marbles[colour].count(pen(colour))
        for at in layout.pen_holes(colour, view.rules.marbles)[:waiting]:
            canvas.put(sprites.marble(colour, layout.marble), at)
    for colour, hole in view.position.out_of_pen(view.rules.colours):
        canvas.put(sprites.marble(colour, layout.marble), layout.holes[hole])
    if view.begun is not None and view.begun.captured is None:
        sprite = sprites.faint_marble(view.begun.colour, layout.marble)
        canvas.put(sprite, layout.holes[view.begun.target])


def _draw_signs(canvas: Canvas, layout: Layout, view: View) -> None:
    size, shoulder = round(layout.marble * 0.68), layout.marble * 0.5
    for hole in view.position.marks:
        sprite = sprites.sign(MARK_SIGNS[view.rules.rule_set.mark], size)
        canvas.put(sprite, layout.holes[hole] + shoulder * (1 - 1j))
    if view.star_locked:
        colours = {each for colour in view.waiting_for for each in view.rules.moved_by(colour)}
        for _, hole in view.position.out_of_pen(colours):
            if is_star(hole):
                canvas.put(sprites.sign(Sign.LOCK, size), layout.holes[hole] - shoulder * (1 + 1j))
