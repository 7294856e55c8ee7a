"""The text of the board's message: what it tells, and what gives way when room is short."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.session.options import Speed
from bot.session.seat import Agent
from bot.session.story import Story
from bot.session.table_events import (
    Note,
    Notice,
    PaceChanged,
    PutOnAutopilot,
    SpedUp,
    SpeedChanged,
    TipGiven,
    WentIdle,
)
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.play.headline import seat_states, standing, top_lines
from bot.ui.play.highlights import highlight_lines
from bot.ui.play.result_lines import summing_up
from bot.ui.play.turn_lines import (
    contest_lines,
    note_lines,
    recent_part,
    seat_lines,
    story_start,
)
from bot.ui.room import Room
from bot.ui.rules.rule_words import rules_title
from bot.ui.words import Words
from engine.board import Colour

MOST_HIGHLIGHTS = 2


def board_text(
    t: Words, view: GameView, story: Story, notices: Sequence[Notice] = (), foot: str = ""
) -> str:
    """Over days it keeps to the size of a ping even when edited, so that it does not jump.

    A `foot` takes the place of the board's own.
    """
    room = Room.of_ping() if notices or not view.live else Room()
    last = room.fill([foot] if foot else [])
    top = top_lines(t.mentioning([notice.user_id for notice in notices]), view, notices, room)
    if isinstance(view, EndedView):
        return "\n".join([*top, *room.fill(summing_up(t, view, story)), *last])
    assert isinstance(view, PlayingView)
    has_own_foot = not foot and room.take(_foot(t, view, cut=True))
    below, cut = _below(t, view, story, notices, room)
    return "\n".join([*top, *below, *([_foot(t, view, cut=cut)] if has_own_foot else last)])


def _below(
    t: Words, view: PlayingView, story: Story, notices: Sequence[Notice], room: Room
) -> tuple[list[str], bool]:
    """The lines, and whether a turn was left out. Parts take their room in order of importance."""
    own = _readers_colours(view, notices)
    recent = recent_part(view, story)
    moments = list(_moments(t, view, story, recent, own))[:MOST_HIGHLIGHTS]
    begins = recent.plays[0].number if recent.turns and not recent.contest else 0

    highlights = room.fill(moments[:1])
    in_force = room.fill(standing(t, view, notices))
    lately = (note for note in reversed(view.notes) if note.number >= begins)
    notes = note_lines(t, (note for note in lately if _is_shown(note, view, own)))
    told = [line for line in notes if room.take(f"> {line.text}")]
    highlights += room.fill(moments[1:])
    in_force += room.fill(seat_states(t, view))
    # A reason is given in the first line that needs it, so none may be skipped.
    turns = seat_lines(t, view.rules, recent, first=own)
    if len(recent.turns) <= len(view.seats):
        turns += contest_lines(t, recent)[::-1]
    told += takewhile(lambda line: room.take(f"> {line.text}"), turns)

    lines = [*in_force, *highlights, *(f"> {line.text}" for line in sorted(told))]
    return lines, len(told) < len(notes) + len(turns)


def _moments(
    t: Words, view: PlayingView, story: Story, recent: Story, own: Sequence[Colour]
) -> Iterator[str]:
    """The highlights of the latest turns. If they have none, earlier ones in small print."""
    start = story_start(view)
    fresh, lately = ([p for p in each.plays if p.number >= start] for each in (recent, story))
    if lines := highlight_lines(t, view.rules, fresh, own):
        yield from lines
    else:
        yield from (f"-# {line}" for line in highlight_lines(t, view.rules, lately, own))


def _readers_colours(view: PlayingView, notices: Sequence[Notice]) -> list[Colour]:
    """The colours that the board calls "you". The channel's has none if it is for several."""
    if view.reader_id is not None:
        return view.colours_of(view.reader_id)
    people = view.people if view.live else view.awaited.values()
    user_id, *others = {*(p.id for p in people), *(n.user_id for n in notices)} or [None]
    return [] if others else view.colours_of(user_id)


def _is_shown(note: Note, view: PlayingView, own: Sequence[Colour]) -> bool:
    """A note is left out once what it tells has been undone, as is another player's tip."""
    match note.event:
        case TipGiven(colour=colour):
            return not own or colour in own
        case PutOnAutopilot(colour=colour):
            return view.seat(colour).stand_in is Agent.AUTOPILOT
        case WentIdle():
            return not view.live
        case PaceChanged(pace=pace):
            return view.pace is pace
        case SpeedChanged(speed=speed):
            return view.speed is speed
        case SpedUp():
            return view.speed is Speed.QUICKEST
    return True


def _foot(t: Words, view: PlayingView, *, cut: bool) -> str:
    parts = [t("foot-rules", rules=rules_title(t, view.rules.rule_set)), t(f"pace-{view.pace}")]
    if not view.live:
        parts.insert(0, t("foot-game", game=view.id))
    if view.take_back is not None:
        parts.append(t("foot-take-back", colour=view.take_back))
    if cut:
        parts.append(t("foot-more"))
    return f"-# {' · '.join(parts)}"
