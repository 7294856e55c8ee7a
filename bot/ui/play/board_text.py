"""The text of the board's message: a question and one piece of news. The picture tells the rest."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.session import table_events as e
from bot.session.seat import Agent
from bot.session.story import Story
from bot.session.table_events import Note, Notice
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.notice_lines import addressed
from bot.ui.play.headline import headline
from bot.ui.play.highlights import highlight_lines
from bot.ui.play.in_force import explanations, offers_and_votes, warnings
from bot.ui.play.lately import last_chose
from bot.ui.play.result_lines import how_it_counts, series_lines
from bot.ui.play.turn_lines import note_line
from bot.ui.room import Room
from bot.ui.words import Words
from engine.board import Colour

_IN_THE_HEADLINE = (e.Called, e.GameEnded, e.Paused, e.ClosingSoon)
_OFFERS_AND_VOTES = (e.SeatOffered, e.VoteOpened)  # each may add a line


def board_text(
    t: Words, view: GameView, story: Story, notices: Sequence[Notice] = (), foot: str = ""
) -> str:
    room, last = Room.of_board(t.language, view.people), foot.splitlines()
    room.reserve(*last)
    top = _top_lines(t.mentioning([notice.user_id for notice in notices]), view, notices, room)
    if isinstance(view, EndedView):
        below = [*room.fill(how_it_counts(t, view)), *room.fill(series_lines(t, view, room))]
    else:
        assert isinstance(view, PlayingView)
        own = _readers_colours(view, notices)
        # A ping about the table has said what the table's own lines would.
        news = _highlights(t, view, story, own) if top[1:] else _news(t, view, story, own)
        below = [*islice(filter(room.take, news), 1), *offers_and_votes(t, view, notices)]
    return "\n".join([*top, *below, *last])


def _top_lines(t: Words, view: GameView, notices: Sequence[Notice], room: Room) -> list[str]:
    """The headline, and what each person is pinged about. Whichever pings comes first."""
    told = [each for each in notices if isinstance(each.event, _IN_THE_HEADLINE)]
    asked = [each for each in notices if isinstance(each.event, _OFFERS_AND_VOTES)]
    rest = [each for each in notices if each not in (*told, *asked)]
    rest.sort(key=lambda each: not isinstance(each.event, e.PutOnAutopilot))  # it asks for a press
    head = headline(t, view, told)
    if not room.holds([head, *addressed(t, view, rest)]):
        head = headline(t, view, told, brief=True)
    room.reserve(head)
    others = addressed(t, view, rest, room)
    room.reserve(*others)
    others += addressed(t, view, asked)
    return [head, *others] if told else [*others, head]


def _news(t: Words, view: PlayingView, story: Story, own: Sequence[Colour]) -> Iterator[str]:
    """What matters most first. A tip is given only once, so it leads."""
    since = last_chose(view)
    notes = [n for n in reversed(view.notes) if n.number >= since and _is_shown(n, view, own)]
    yield from (note_line(t, note) for note in notes if isinstance(note.event, e.TipGiven))
    yield from warnings(t, view)
    yield from (note_line(t, note) for note in notes)
    yield from _highlights(t, view, story, own)
    yield from explanations(t, view)


def _highlights(t: Words, view: PlayingView, story: Story, own: Sequence[Colour]) -> list[str]:
    since = last_chose(view)
    return highlight_lines(t, view.rules, [p for p in story.plays if p.number >= since], own)


def _readers_colours(view: PlayingView, notices: Sequence[Notice]) -> list[Colour]:
    """The colours that the board calls "you". It has none if it is for several people."""
    people = view.people if view.live else view.awaited.values()
    everybody = {*(p.id for p in people), *(n.user_id for n in notices)}
    readers = {view.reader_id} if view.reader_id else everybody
    own = view.colours_of(*readers) if len(readers) == 1 else []
    return [] if any(view.seat(colour).is_guests for colour in own) else own


def _is_shown(note: Note, view: PlayingView, own: Sequence[Colour]) -> bool:
    """A note is left out once what it tells has been undone, as is another player's tip."""
    match note.event:
        case e.TipGiven(colour=colour):
            return not own or colour in own
        case e.PutOnAutopilot(colour=colour):
            return view.seat(colour).stand_in is Agent.AUTOPILOT
        case e.WentIdle():
            return not view.live and not view.aside
        case e.PaceChanged(pace=pace):
            return view.pace is pace
    return True
