"""A board that plays what has just happened, and then rests."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PIL import Image

from render.acting import BRISK, EASY, Acting
from render.beats import Beat, with_moves_joined, without_lost_draws, without_oldest
from render.board import compose
from render.film import Film
from render.gif import SHORTEST_MS
from render.palette import indexed
from render.table import empty_board
from render.view import Shown, View

# Discord can cut a picture short, at a length and a number of frames that it does not publish.
MOST_MS, MOST_FRAMES, MOST_BYTES = 6_000, 90, 400_000
REST_MS = 400  # the last frame counts towards that length, so it is short

_CONTEST_MS = _WIN_MS = _LINGER_MS = 1_000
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
    stills = [SHORTEST_MS, REST_MS]  # the times of the frames that are no beat's
    if contest:
        stills.append(_CONTEST_MS)
    if podium:
        stills.append(_WIN_MS)
    # A puzzle's answer goes back to the position before it, so its move is first left to be seen.
    if goes_back := len(beats) == 1 and bool(beats[0].parts) and beats[0].before == view.position:
        stills.append(_LINGER_MS)
    frames = MOST_FRAMES - len(stills)
    while True:
        acting, kept = what_fits(view, beats, MOST_MS - sum(stills), frames)
        shots = [shot for beat in kept for shot in acting.shots(beat)]
        film = Film(podium() if podium else compose(view), empty_board(view.rules))
        if contest:
            film.show(acting.contest(contest, beats[0]), _CONTEST_MS)
        film.play(shots)
        if goes_back:
            film.gif.hold(_LINGER_MS)
        if podium:
            film.gif.add(indexed(compose(view)), _WIN_MS)
        gif = film.gif.finish(REST_MS)
        if len(gif) <= MOST_BYTES or not frames:
            return gif
        # Its size is known only now. It is seldom too large, and then it is made again with less.
        frames = min(frames, sum(len(shot.times) for shot in shots)) * 2 // 3


def what_fits(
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

    kept = [*beats[:1], *beats[1:][-_MOST_BEATS:]]
    if fit(easy, fewer := without_lost_draws(kept, partial(fit, easy))):
        return easy, fewer
    for shorten in (without_lost_draws, with_moves_joined, without_oldest):
        kept = shorten(kept, partial(fit, brisk))
    return brisk, kept
