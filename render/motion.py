"""A board that plays what has just happened, and then rests."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from PIL import Image

from render.acting import BRISK, EASY, Acting
from render.beats import Beat, with_moves_joined, without_lost_draws, without_oldest
from render.board import compose
from render.captions import Captions
from render.film import Film
from render.gif import SHORTEST_MS
from render.layout import layout_of
from render.plates import contest_cards
from render.table import empty_board
from render.view import Shown, View

# Discord can cut a picture short, at a length and a number of frames that it does not publish.
MOST_MS, MOST_FRAMES, MOST_BYTES = 6_000, 90, 400_000
REST_MS = 400  # for the same reason

_CONTEST_MS = _WIN_MS = 1_000
_SPARE_BYTES = 40_000  # for one frame too many, and the crowning before a podium
_MOST_BEATS = 120  # to choose from, which bounds the time that choosing takes


def draw_motion(
    view: View,
    beats: Sequence[Beat],
    contest: Sequence[Shown] = (),
    podium: Callable[[], Image.Image] | None = None,
) -> bytes:
    """A GIF of the contest for the first turn, if it is given, and then of the beats.

    It begins and ends on the board that `draw_board` gives, or else on the podium.
    """
    film = Film(podium() if podium else compose(view), empty_board(view.rules))
    room = MOST_BYTES - film.gif.size - _SPARE_BYTES  # the last frame may be as large as the first
    others = [SHORTEST_MS, REST_MS, *[_CONTEST_MS] * bool(contest), *[_WIN_MS] * bool(podium)]
    acting, kept = fitted(view, beats, MOST_MS - sum(others), MOST_FRAMES - len(others))
    if contest:
        cards = contest_cards(layout_of(view.rules.arms), replace(view, contest=tuple(contest)))
        caption = Captions(view).first_turn(beats[0].draw.colour)
        film.show([*caption, *acting.standing(beats[0].before), *cards], _CONTEST_MS)
    for shot in (shot for beat in kept for shot in acting.shots(beat)):
        for sprites, milliseconds in zip(shot.frames(), shot.times, strict=True):
            if film.gif.size < room:
                film.show(sprites, milliseconds)
    if podium:
        film.gif.add(compose(view), _WIN_MS)
    return film.gif.finish(REST_MS)


def fitted(
    view: View, beats: Sequence[Beat], most_ms: int, most_frames: int
) -> tuple[Acting, list[Beat]]:
    """As much as fits. It plays faster rather than leave out a move."""
    easy, brisk = Acting(view, EASY), Acting(view, BRISK)

    @cache
    def times(acting: Acting, beat: Beat) -> list[int]:
        return [milliseconds for shot in acting.shots(beat) for milliseconds in shot.times]

    def fit(acting: Acting, beats: Sequence[Beat]) -> bool:
        every = [milliseconds for beat in beats for milliseconds in times(acting, beat)]
        return sum(every) <= most_ms and len(every) <= most_frames

    kept = list(beats[-_MOST_BEATS:])
    if fit(easy, fewer := without_lost_draws(kept, partial(fit, easy))):
        return easy, fewer
    for shorten in (without_lost_draws, with_moves_joined, without_oldest):
        kept = shorten(kept, partial(fit, brisk))
    return brisk, kept
