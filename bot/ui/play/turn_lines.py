"""What happened, turn by turn, and how far back the board looks."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import groupby, takewhile
from typing import NamedTuple

from bot.session.seat import Agent
from bot.session.story import Play, Story, Turn
from bot.session.table_events import Note
from bot.session.table_view import GameView, PlayingView
from bot.ui.notice_lines import event_name, event_values
from bot.ui.play.move_words import MoveWords, why_lost
from bot.ui.room import Room
from bot.ui.words import DISCS, Words
from engine.board import Colour
from engine.draws import Card, Shape
from engine.events import Contested, Moved, Passed
from engine.routes import Part
from engine.rules import Rules

MOST_RUNS = 3  # in one seat's line on the board
MOST_DRAWS = 4  # in one run

_LIVE_REACH = 6  # actions for each seat and one more, which is about two rounds
_NOT_STANDING_IN = (None, Agent.PERSON, Agent.BOT, Agent.COMPUTER)


class Line(NamedTuple):
    """Lines sort into the order in which things happened."""

    number: float  # of the latest action that it tells of
    text: str


def story_start(view: GameView) -> int:
    """The earliest action that the board may tell of."""
    if not isinstance(view, PlayingView):
        return 0  # the chart needs the whole game
    if view.live:
        return min(_last_press(view), view.number - _LIVE_REACH * (len(view.seats) + 1))
    return last_acted(view)


def last_acted(view: GameView) -> int:
    """The action number at which the reader who has been away longest last acted."""
    awaited = view.awaited.values() if isinstance(view, PlayingView) else ()
    latest = (
        max(s.last_acted for s in view.seats if s.held_by(p.id)) for p in awaited or view.people
    )
    return min(latest, default=0)


def recent_part(view: GameView, story: Story) -> Story:
    """Over days, all since the reader acted. Live, a round, or all since anybody pressed."""
    if not view.live:
        return story.since(last_acted(view))
    earlier = story.turns[: -len(view.seats)]
    return story.since(min(_last_press(view), earlier[-1].number + 1 if earlier else 0))


def story_lines(t: Words, rules: Rules, story: Story) -> list[str]:
    """The contest, and a line for each seat."""
    return [line.text for line in sorted([*contest_lines(t, story), *seat_lines(t, rules, story)])]


def seat_lines(t: Words, rules: Rules, story: Story, first: Collection[Colour] = ()) -> list[Line]:
    """However many rounds have passed, a line for each player: the `first`, then the latest."""
    plays: dict[tuple[Colour, str], list[Play]] = {}
    for turn in story.turns:
        # The headline tells of a draw that waits for its move.
        for play in (each for each in turn.plays if each.outcome or each.taken_back):
            plays.setdefault(_player_of(t, turn.colour, play), []).append(play)
    words = _PlayWords(t, rules, briefly=True)
    return [
        Line(plays[player][-1].number, words.line(player[0], plays[player]))
        for player in sorted(plays, key=lambda p: (p[0] not in first, -plays[p][-1].number))
    ]


def turn_line(t: Words, rules: Rules, turn: Turn) -> str:
    """One turn in full. If the seat changed hands during it, each player's part is named."""
    words = _PlayWords(t, rules, briefly=False)
    parts = groupby(turn.plays, key=partial(_player_of, t, turn.colour))
    return " · ".join(words.line(turn.colour, list(plays)) for _, plays in parts)


def note_lines(t: Words, notes: Iterable[Note]) -> list[Line]:
    def line(note: Note) -> Line:
        text = t(f"note-{event_name(note.event)}", **event_values(t, note.event, note.holder))
        return Line(note.number + 0.5, text)  # after its action, and before the next

    return list(map(line, notes))


def contest_lines(t: Words, story: Story) -> list[Line]:
    t = t.as_of(1)
    told = [_contest_line(t, each) for each in story.contest]
    told += (
        t("contest-thrown-for", colour=t.seat(colour), remark=t(f"chosen-by-{agent}"))
        for colour, agent in story.thrown_for.items()
        if story.contest
    )
    return [Line(number, text) for number, text in enumerate(told, -len(told))]


def fitted(t: Words, lines: Sequence[str], characters: int) -> list[str]:
    """As many of the latest lines as fit, quoted, and where to find the rest."""
    more, room = f"-# {t('foot-more')}", Room(characters)
    room.reserve(more)
    kept = list(takewhile(room.take, (f"> {line}" for line in reversed(lines))))[::-1]
    return kept if len(kept) == len(lines) else [more, *kept]


class _PlayWords:
    """Tells of plays, and gives each reason only once."""

    def __init__(self, t: Words, rules: Rules, *, briefly: bool) -> None:
        self._t, self._rules, self._briefly = t, rules, briefly
        self._said: set[object] = set()
        self._moves: dict[int, str] = {}  # by action number, as each is asked for several times

    def line(self, colour: Colour, plays: Sequence[Play]) -> str:
        runs = [list(run) for _, run in groupby(plays, key=self._run_key)]
        shown = runs[-MOST_RUNS:] if self._briefly else runs
        told = " · ".join(self._run(colour, run) for run in shown)
        _, player = _player_of(self._t, colour, plays[-1])
        return self._t("turn-line", colour=player, cut=shown != runs, plays=told)

    def _run_key(self, play: Play) -> object:
        """A key shared by plays that are told as one: lost draws, or plain steps forward."""
        alike = play.playing, _stand_ins(play), [lost.lapsed for lost in play.lost]
        if isinstance(play.outcome, Passed):
            return "lost", play.outcome.obstacles, alike
        if self._briefly and (walk := self._plain_walk(play)):
            return walk.colour, alike
        return play.number

    def _plain_walk(self, play: Play) -> Part | None:
        """The move, if there is no more to say of it than how far forward it went."""
        if not isinstance(play.outcome, Moved):
            return None
        part = play.outcome.move.parts[0]
        return part if self._move(play) == self._walk(play, part.colour, part.steps) else None

    def _walk(self, play: Play, colour: Colour, steps: int) -> str:
        t = self._t.as_of(play.number)
        walk = t("move-walk", steps=steps, back=False)
        return walk if colour == play.playing else t("move-of-teammate", colour=colour, move=walk)

    def _move(self, play: Play) -> str:
        if play.number not in self._moves:
            t, moved = self._t.as_of(play.number), play.outcome
            assert isinstance(moved, Moved)
            text = MoveWords(t, self._rules, moved.before, play.playing).made(moved.move)
            forced = moved.move.forced_back
            self._moves[play.number] = t("play-forced-back", move=text) if forced else text
        return self._moves[play.number]

    def _run(self, colour: Colour, run: Sequence[Play]) -> str:
        t, play = self._t.as_of(run[-1].number), run[-1]
        lost = isinstance(play.outcome, Passed)
        faces = [t.draw(each.draw) if lost else f"**{t.draw(each.draw)}**" for each in run]
        draws = ", ".join(faces)
        if self._briefly and len(run) > MOST_DRAWS:
            draws = t("play-draws", count=len(run), cards=self._rules.rule_set.cards)
        if play.playing != colour:
            draws = t("card-for", card=draws, teammate=play.playing)
        remarks = [t(f"chosen-by-{agent}") for agent in _stand_ins(play)]
        remarks = [remark for remark in remarks if self._is_new((colour, remark))]
        remarks += (t("option-lost", lapsed=each.lapsed) for each in play.lost)
        if isinstance(play.outcome, Passed):
            why = why_lost(t, self._rules.rule_set, filter(self._is_new, play.outcome.obstacles))
            text, remarks = t("play-lost", draws=draws), [why, *remarks] if why else remarks
        else:
            text = t("play-line", draws=draws, outcome=self._outcome(run))
        return t("play-with-remarks", outcome=text, remarks="; ".join(remarks)) if remarks else text

    def _outcome(self, run: Sequence[Play]) -> str:
        t, play = self._t, run[-1]
        if len(run) > 1:
            walks = list(filter(None, map(self._plain_walk, run)))
            return self._walk(play, walks[0].colour, sum(walk.steps for walk in walks))
        if play.outcome:
            return self._move(play)
        return t("play-abandoned") if play.abandoned else t("play-choosing", again=play.taken_back)

    def _is_new(self, reason: object) -> bool:
        new = reason not in self._said
        self._said.add(reason)
        return new


def _player_of(t: Words, colour: Colour, play: Play) -> tuple[Colour, str]:
    return colour, t.as_of(play.number).seat(colour)


def _stand_ins(play: Play) -> list[Agent | None]:
    return [a for a in dict.fromkeys((play.named_by, play.agent)) if a not in _NOT_STANDING_IN]


def _last_press(view: GameView) -> int:
    return max(seat.last_acted for seat in view.seats)


def _contest_line(t: Words, contest: Contested) -> str:
    first = contest.shown[0][1]
    kind = "throws" if isinstance(first, Shape) else "cut" if isinstance(first, Card) else "rolls"
    shown = "  ".join(f"{DISCS[colour]} **{t.draw(what)}**" for colour, what in contest.shown)
    return t("contest-line", kind=kind, shown=shown, left=contest.left, count=len(contest.left))
