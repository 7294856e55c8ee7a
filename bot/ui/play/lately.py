"""How far back a board looks, and that stretch of the game as a moving picture plays it."""

from collections.abc import Sequence

from bot.service.games import Damaged, Games
from bot.session.story import Play, Story
from bot.session.table_events import Cause
from bot.session.table_view import EndedView, GameView, PlayingView
from engine.position import Position
from render import Shown
from render.beats import Beat


def last_chose(view: GameView) -> int:
    """The action number at which the reader last acted, or else whoever is waited for.

    If nobody is, it is that of the latest press.
    """
    awaited = view.awaited.values() if isinstance(view, PlayingView) else ()
    user_ids = [view.reader_id] if view.colours_of(view.reader_id) else [p.id for p in awaited]
    each = (max(s.last_acted for s in view.seats if s.held_by(user)) for user in user_ids)
    return min(each, default=max(seat.last_acted for seat in view.seats))


def story_start(view: GameView) -> int:
    """The earliest action that a board may need."""
    if not isinstance(view, PlayingView):
        return 0  # the chart needs the whole game
    return min(last_chose(view), _plays_from(view))


async def recent_story(games: Games, view: GameView, since: int | None = None) -> Story:
    """By default, what a board needs. It is empty if the log is damaged, so play can go on."""
    try:
        return await games.story(view, story_start(view) if since is None else since)
    except Damaged:
        return Story()


def watched(view: GameView, story: Story) -> tuple[list[Beat], list[Shown]]:
    """What the board plays, and the contest for the first turn if it begins with that."""
    if isinstance(view, EndedView) and view.cause not in (Cause.WON, Cause.BLOCKED):
        return [], []
    if isinstance(view, PlayingView) and (view.halted or view.picked or view.page):
        return [], []
    since = _plays_from(view)
    plays = [play for play in story.plays if play.number >= since]
    return beats_of_plays(plays, view.position), [] if since else contest_of(story)


def beats_of_plays(plays: Sequence[Play], after: Position) -> list[Beat]:
    """`after` is the position that the last of them left."""
    beats = []
    for play in reversed(plays):
        if play.outcome or not play.taken_back:
            beats.append(Beat.of(Shown(play.player, play.draw), play.playing, play.outcome, after))
            after = beats[-1].before
    return beats[::-1]


def contest_of(story: Story) -> list[Shown]:
    return [Shown(colour, what) for each in story.contest for colour, what in each.shown]


def _plays_from(view: GameView) -> int:
    return last_chose(view) if view.last_board is None else view.last_board + 1
