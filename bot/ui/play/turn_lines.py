"""The draw-by-draw account, for History, the text board and a picture's description."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby

from bot.session.seat import Agent
from bot.session.story import Play, Story, Turn
from bot.session.table_events import Note
from bot.session.table_view import GameView
from bot.ui.notice_lines import event_name, event_values
from bot.ui.play.move_words import MoveWords, why_lost
from bot.ui.words import Words
from engine.draws import Card, Shape
from engine.events import Contested, Moved, Passed
from engine.rules import Rules

MOST_TURNS = 30  # in an account outside History

_NOT_STANDING_IN = (None, Agent.PERSON, Agent.BOT, Agent.COMPUTER)


def account(t: Words, rules: Rules, story: Story, notes: Sequence[Note] = ()) -> list[str]:
    """The contest, and a line for each turn. Each note follows the turn that it came in."""
    words = _PlayWords(t, rules)
    told = [(turn.plays[0].number, line) for turn in story.turns for line in words.lines(turn)]
    told += ((note.number, note_line(t, note)) for note in notes)
    return [*_contest_lines(t, story), *(line for _, line in sorted(told, key=lambda x: x[0]))]


def recent_account(t: Words, view: GameView, story: Story, since: int) -> list[str]:
    """The turns from this action number on, or the latest of them and where to find the rest."""
    recent, earlier = story.since(since), []
    if len(recent.turns) > MOST_TURNS:
        recent, earlier = Story(turns=recent.turns[-MOST_TURNS:]), [f"-# {t('foot-more')}"]
    notes = [note for note in view.notes if note.number >= since]
    return [*earlier, *account(t.at(view), view.rules, recent, notes)]


def note_line(t: Words, note: Note) -> str:
    return t(f"note-{event_name(note.event)}", **event_values(t, note.event, note.holder))


class _PlayWords:
    """Tells of plays, and gives each reason only once."""

    def __init__(self, t: Words, rules: Rules) -> None:
        self._t, self._rules = t, rules
        self._said: set[object] = set()

    def lines(self, turn: Turn) -> Iterator[str]:
        """One line, unless the seat changed hands during the turn."""
        t, rule_set = self._t, self._rules.rule_set
        how = "played" if rule_set.hand_size else "flipped" if rule_set.cards else "rolled"
        for player, plays in groupby(turn.plays, lambda p: t.as_of(p.number).seat(turn.colour)):
            runs = (self._run(list(run)) for _, run in groupby(plays, _run_key))
            told = reduce(lambda first, then: t("play-then", first=first, next=then), runs)
            yield t("turn-line", colour=player, how=how, plays=told)

    def _run(self, run: Sequence[Play]) -> str:
        t, play = self._t.as_of(run[-1].number), run[-1]
        draws = t.listed(t.bold(t.draw(each.draw)) for each in run)
        if play.playing != play.player:
            draws = t("card-for", card=draws, teammate=play.playing)
        told = [
            *self._outcome(t, play),
            *(
                t(f"chosen-by-{agent}")
                for agent in _stand_ins(play)
                if self._is_new((play.player, agent))
            ),
            *(t("option-lost", lapsed=each.lapsed) for each in play.lost),
        ]
        return t("play-line", draws=draws, outcome=t("semicolon").join(told))

    def _outcome(self, t: Words, play: Play) -> Iterable[str]:
        match play.outcome:
            case Moved(move=move, before=before):
                made = MoveWords(t, self._rules, before, play.playing).made(move)
                return [made, t("play-forced-back")] if move.forced_back else [made]
            case Passed(obstacles=obstacles):
                why = why_lost(t, self._rules.rule_set, filter(self._is_new, obstacles))
                return filter(None, [t("play-lost"), why])
        return [
            t("play-abandoned") if play.abandoned else t("play-choosing", again=play.taken_back)
        ]

    def _is_new(self, reason: object) -> bool:
        new = reason not in self._said
        self._said.add(reason)
        return new


def _run_key(play: Play) -> object:
    """Draws that were lost for one reason share a key, and are told as one."""
    if not isinstance(play.outcome, Passed):
        return play.number
    lapses = [lost.lapsed for lost in play.lost]
    return play.outcome.obstacles, play.playing, _stand_ins(play), lapses


def _stand_ins(play: Play) -> list[Agent | None]:
    return [a for a in dict.fromkeys((play.named_by, play.agent)) if a not in _NOT_STANDING_IN]


def _contest_lines(t: Words, story: Story) -> Iterator[str]:
    if not story.contest:
        return
    t = t.as_of(1)
    yield from (_contest_line(t, each) for each in story.contest)
    for colour, agent in story.thrown_for.items():
        yield t("contest-thrown-for", colour=t.seat(colour), remark=t(f"chosen-by-{agent}"))


def _contest_line(t: Words, contest: Contested) -> str:
    first = contest.shown[0][1]
    kind = "throws" if isinstance(first, Shape) else "cut" if isinstance(first, Card) else "rolls"
    shown = ", ".join(f"{t.seat(colour)} {t.bold(t.draw(what))}" for colour, what in contest.shown)
    return t("contest-line", kind=kind, shown=shown, left=contest.left, count=len(contest.left))
