"""A whole game as a moving picture."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat

from engine.events import Drew, Moved, Passed
from engine.record import Record
from engine.verify import replay
from render.acting import BRISK, Acting
from render.beats import Beat
from render.board import compose
from render.catalogue import ENGLISH
from render.film import Film
from render.motion import REST_MS
from render.table import empty_board
from render.view import Player, Shown
from render.views import view_of_record

MOST_BYTES = 8_000_000

_SHRINK = 2
_WHOLE_FRAME = 100_000  # bytes, at most


def draw_replay(
    record: Record,
    players: Sequence[Player] = (),
    progress: Callable[[int], None] | None = None,
    *,
    language: str = ENGLISH,
    by_play: Sequence[Sequence[Player]] = (),
) -> bytes:
    """The game as a GIF of at most `MOST_BYTES`. Raises `IllegalAction` for a bad record.

    `progress` is told how many plays are done, after each. If they would not all fit, some are
    left out, evenly. If seats changed hands, `by_play` has the players as they were at each play.
    """
    last = replace(view_of_record(record, players, language=language), trails=())
    share = (MOST_BYTES - 4 * _WHOLE_FRAME) // max(len(record.plays), 1)
    film = Film(compose(last), empty_board(record.rules), _SHRINK)
    plays = zip(beats_of(record), by_play or repeat(players), strict=False)
    for done, (beat, seated) in enumerate(plays, 1):
        # A lost draw gives way while there is still room for a few moves.
        spare = 2 * _WHOLE_FRAME + share * done - film.gif.size
        if spare > (0 if beat.parts else _WHOLE_FRAME / 2):
            film.play(Acting(replace(last, players=tuple(seated)), BRISK).shots(beat))
        if progress is not None:
            progress(done)
    return film.gif.finish(REST_MS)


def beats_of(record: Record) -> Iterator[Beat]:
    for game, events in replay(record):
        drew = next(event for event in events if isinstance(event, Drew))
        outcome = next(event for event in events if isinstance(event, Moved | Passed))
        yield Beat.of(Shown(drew.colour, drew.draw), drew.playing, outcome, game.position)
