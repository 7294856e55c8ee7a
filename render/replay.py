"""A whole game as an animation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat

from PIL import Image

from engine.events import Drew, Moved, ends_turn
from engine.game import new_game
from engine.moves import Move
from engine.record import Record
from engine.verify import replay
from render import sprites
from render.board import compose
from render.canvas import Canvas
from render.catalogue import ENGLISH, catalogue
from render.geometry import cut, length
from render.gif import Gif
from render.layout import layout_of
from render.text import name_of
from render.view import Player, Shown, View
from render.views import to_mercy, traced, view_of_record

MOST_BYTES = 8_000_000

_SHRINK = 2
# Rough costs in bytes, from which a long game's frames are planned.
_WHOLE_FRAME, _NEW_DRAW, _STEP = 100_000, 5_500, 600
_MOST_STEPS = 10
_DRAW_MS, _STEP_MS, _LANDING_MS, _END_MS = 200, 50, 160, 5_000


def draw_replay(
    record: Record,
    players: Sequence[Player] = (),
    progress: Callable[[int], None] | None = None,
    *,
    language: str = ENGLISH,
    by_play: Sequence[Sequence[Player]] = (),
) -> bytes:
    """The game as a GIF of at most `MOST_BYTES`. Raises `IllegalAction` for a bad record.

    `progress` is told how many plays are done, after each. The longer the game, the fewer frames
    each move gets; if even that would not fit, plays are left out, evenly. If seats changed
    hands, `by_play` has the players as they were at each play.
    """
    last = view_of_record(record, players, language=language)
    share = (MOST_BYTES - 4 * _WHOLE_FRAME) // max(len(record.plays), 1)
    steps = min(max((share - _NEW_DRAW) // _STEP, 1), _MOST_STEPS)
    gif = Gif()
    seated = map(tuple, by_play or repeat(players))
    for done, (view, move) in enumerate(_plays(record, seated, language), 1):
        if gif.size <= _WHOLE_FRAME + share * done:
            for frame, milliseconds in _frames(view, move, steps):
                gif.add(frame, milliseconds)
        if progress is not None:
            progress(done)
    gif.add(compose(last).reduce(_SHRINK), _END_MS)
    return gif.finish()


def _plays(
    record: Record, seated: Iterable[tuple[Player, ...]], language: str
) -> Iterator[tuple[View, Move | None]]:
    """The board as each draw comes up, and the move that was made with it."""
    before = new_game(record.rules, record.first)
    latest: list[Moved] = []
    words, turn = catalogue(language), 1
    for (game, events), players in zip(replay(record), seated, strict=False):
        drew = next(event for event in events if isinstance(event, Drew))
        moved = [event for event in events if isinstance(event, Moved)]
        name = name_of(drew.colour, players, words)
        view = View(
            record.rules,
            before.position,
            players,
            waiting_for=(drew.colour,),
            draw=Shown(drew.colour, drew.draw),
            # A banner keeps the bar one colour, which would otherwise flash at every turn.
            banner=words("picture-replay-turn", turn=turn, name=name),
            language=language,
            to_mercy=to_mercy(record.rules, before.position, before.discards),
        )
        yield traced(view, latest), moved[0].move if moved else None
        before, latest = game, moved or latest
        if ends_turn(events):
            turn += 1


def _frames(view: View, move: Move | None, most_steps: int) -> Iterator[tuple[Image.Image, int]]:
    if move is None:
        yield compose(view).reduce(_SHRINK), _DRAW_MS
        return
    layout = layout_of(view.rules.arms)
    board = compose(view, lifted=[part.origin for part in move.parts]).reduce(_SHRINK)
    lines = [layout.line(part) for part in move.parts]
    steps = min(max(round(max(map(length, lines)) / layout.pitch), 2), most_steps)
    for step in range(steps + 1):
        canvas = Canvas(board.copy())
        for part, line in zip(move.parts, lines, strict=True):
            at = cut(line, length(line) * step / steps)[-1]
            canvas.put(sprites.marble(part.colour, layout.marble // _SHRINK), at / _SHRINK)
        yield canvas.image, {0: _DRAW_MS, steps: _LANDING_MS}.get(step, _STEP_MS)
