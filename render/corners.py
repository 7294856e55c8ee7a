"""The words below the board: on the left what happened, and on the right the key to signs."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from engine.board import CENTRE, Colour
from engine.moves import Move
from engine.routes import Way
from render import sprites
from render.canvas import Canvas
from render.catalogue import Catalogue, catalogue
from render.geometry import Box
from render.layout import HEIGHT, MARGIN, WIDTH
from render.palette import GOLD, INK, MUTED, PAPER, Rgb
from render.signs import Sign, sign, signs_of
from render.text import SMALL, name_of, shrunk, width
from render.trails import gets_home
from render.view import View

_ROWS, _ROW = 3, 41  # all that a corner holds
_LOWEST = HEIGHT - MARGIN - 18
_MOVE_ROOM, _NEWS_ROOM, _KEY_ROOM = 270, 170, 180


class Notable(NamedTuple):
    """Something that a marble or a side did, which is worth more notice than a move."""

    colours: tuple[Colour, ...]
    key: str
    fill: Rgb
    victim: Colour | None = None


def draw_corners(canvas: Canvas, view: View) -> None:
    words = catalogue(view.language)
    news = [] if view.begun or view.preview else news_of(view)[-_ROWS:]
    for row, item in enumerate(reversed(news)):
        _draw_notable(canvas, _LOWEST - row * _ROW, item, words)
    if not news:
        _draw_last_move(canvas, view)
    key = list(_key(view, words))[:_ROWS]
    across = max((width(*shrunk(meaning, SMALL, _KEY_ROOM)) for _, meaning in key), default=0)
    for row, (sprite, meaning) in enumerate(key):
        at = complex(WIDTH - MARGIN - across, _LOWEST - row * _ROW)
        canvas.put(sprite, at - 27)
        canvas.text(at, meaning, SMALL, PAPER, _KEY_ROOM)


def news_of(view: View) -> list[Notable]:
    """The captures and homecomings among the trails, oldest first, and then a change of leader."""
    news = []
    for part in (part for move in view.trails for part in move.parts):
        if part.captured is not None:
            news.append(Notable((part.colour,), "picture-news-captured", PAPER, part.captured))
        if gets_home(part):
            news.append(Notable((part.colour,), "picture-news-home", GOLD))
    if view.leader and view.lead_is_new and not view.winner:
        news.append(Notable(view.leader, "picture-news-lead", GOLD))
    return news


def _draw_notable(canvas: Canvas, y: float, news: Notable, words: Catalogue) -> None:
    text = words(news.key, count=len(news.colours))
    start = MARGIN + 22 + 22 * len(news.colours)
    end = start + width(*shrunk(text, SMALL, _NEWS_ROOM)) + (10 if news.victim is None else 44)
    canvas.panel(Box(MARGIN, y - 19, end, y + 19), 18, news.fill)
    for number, colour in enumerate(news.colours):
        canvas.put(sprites.marble(colour, 36), complex(MARGIN + 19 + 22 * number, y))
    canvas.text(complex(start, y - 1), text, SMALL, INK, _NEWS_ROOM)
    if news.victim is not None:
        canvas.put(sprites.marble(news.victim, 36), complex(end - 19, y))


def _draw_last_move(canvas: Canvas, view: View) -> None:
    move = next((move for move in reversed(view.trails) if move.parts), None)
    if move is None:
        return
    words, at = catalogue(view.language), complex(MARGIN + 4, _LOWEST)
    if view.begun:
        caption = words("picture-first-part")
    else:
        caption = words("picture-this-move") if view.preview else words("picture-last-move")
    mover = move.parts[0].colour if view.mover is None else view.mover
    canvas.text(at - 76j, caption, SMALL, MUTED, _NEWS_ROOM)
    canvas.put(sprites.marble(mover, 30), at + 15 - 38j)
    canvas.name(at + 36 - 38j, name_of(mover, view.players, words), SMALL, PAPER, _NEWS_ROOM)
    canvas.text(at, told(move, mover, words), SMALL, PAPER, _MOVE_ROOM)


def _key(view: View, words: Catalogue) -> Iterator[tuple[Image.Image, str]]:
    """The signs that are on the board, the hardest to guess first."""
    kinds = dict.fromkeys(kind for kind, _ in signs_of(view))
    for kind in kinds:
        yield sign(kind), words(f"picture-key-{kind.name.lower()}")
    if view.to_mercy:
        nearest = min(draws for _, draws in view.to_mercy)
        yield sprites.tag(str(nearest), GOLD), words("picture-key-mercy", count=nearest)
    if view.rules.has_safe_holes and Sign.SAFE not in kinds:
        yield sign(Sign.SAFE), words("picture-key-safe")
    if any(part.captured is not None for each in view.choices for part in each.parts):
        yield sprites.sights(16), words("picture-key-captures")


def told(move: Move, mover: Colour, words: Catalogue) -> str:
    """A move in a few words, to follow the name of whoever made it."""
    if victims := [each.captured for each in move.parts if each.captured is not None]:
        return words("picture-move-captured", count=len(victims), victim=victims[0])
    if move.is_swap:
        colour, other = sorted((each.colour for each in move.parts), key=lambda c: c != mover)
        return words("picture-move-swapped", own=colour == mover, colour=colour, other=other)
    if len(move.parts) > 1:
        return words("picture-move-split", first=move.parts[0].steps, second=move.parts[1].steps)
    part = move.parts[0]
    own, colour, steps = part.colour == mover, part.colour, part.steps
    if part.way is Way.ENTER:
        return words("picture-move-entered", own=own, colour=colour)
    if part.target == CENTRE:
        return words("picture-move-into-centre", own=own, colour=colour)
    if part.origin == CENTRE:
        return words("picture-move-left-centre", own=own, colour=colour)
    if gets_home(part):
        return words("picture-move-home", own=own, colour=colour)
    if part.way is Way.RIDE and part.backward:
        return words("picture-move-rode-back", own=own, colour=colour, steps=steps)
    if part.way is Way.RIDE:
        return words("picture-move-rode", own=own, colour=colour, steps=steps)
    if part.backward:
        return words("picture-move-back", own=own, colour=colour, steps=steps)
    return words("picture-move-forward", own=own, colour=colour, steps=steps)
