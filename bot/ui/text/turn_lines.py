"""What happened, turn by turn."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from bot.session.seat import Agent
from bot.session.story import Play, Story, Turn
from bot.session.table_events import Note
from bot.session.table_view import GameView, PlayingView
from bot.ui.text.move_words import MoveWords, why_lost
from bot.ui.text.notice_lines import event_name, event_values
from bot.ui.words import DISCS, Words
from engine import Colour, Rules
from engine.internal import Card, Contested, Moved, Obstacle, Passed, Shape, in_home

_LIVE_REACH = 8  # actions for each seat and one more, which nearly always hold a whole round
_NOT_STANDING_IN = (None, Agent.PERSON, Agent.BOT, Agent.COMPUTER)


def story_start(view: GameView) -> int:
    """The earliest action that the board may tell of."""
    if not isinstance(view, PlayingView):
        return 0  # the chart needs the whole game
    return view.number - _LIVE_REACH * (len(view.seats) + 1) if view.live else last_acted(view)


def last_acted(view: GameView) -> int:
    """The action number at which the reader who has been away longest last acted."""
    awaited = view.awaited.values() if isinstance(view, PlayingView) else ()
    latest = (
        max(s.last_acted for s in view.seats if s.held_by(p.id)) for p in awaited or view.people
    )
    return min(latest, default=0)


def recent_part(view: GameView, story: Story) -> Story:
    """At live pace the last round; at days pace, all since the reader last acted."""
    if not view.live:
        return story.since(last_acted(view))
    earlier = story.turns[: -len(view.seats)]
    return story.since(earlier[-1].number + 1 if earlier else 0)


def story_lines(t: Words, rules: Rules, story: Story, notes: Sequence[Note] = ()) -> list[str]:
    """The contest, the turns and the notes, in the order in which they happened."""
    runs = sorted(_gathered(story.turns), key=lambda turns: turns[-1].number)
    # Early on nearly every turn is lost alike, so only the latest spells out what was needed.
    penned = [
        turns
        for turns in runs
        if any(map(_none_in_play, (p for each in turns for p in each.plays)))
    ]
    timed = [
        (run[-1].plays[0].number, turn_line(t, rules, *run, explain=run in penned[-1:]))
        for run in runs
    ]
    timed += [
        (n.number, t(f"note-{event_name(n.event)}", **event_values(t, n.event))) for n in notes
    ]
    return [
        *contest_lines(t, story),
        *(line for _, line in sorted(timed, key=lambda pair: pair[0])),
    ]


def contest_lines(t: Words, story: Story) -> list[str]:
    stand_ins = [
        t("contest-thrown-for", colour=t.seat(colour), remark=t(f"chosen-by-{agent}"))
        for colour, agent in story.thrown_for.items()
    ]
    return (
        [*(_contest_line(t, each) for each in story.contest), *stand_ins] if story.contest else []
    )


def turn_line(t: Words, rules: Rules, *turns: Turn, explain: bool = True) -> str:
    """One colour's turns. Draws lost for one reason share it: `K, 5 → no move (…)`."""
    colour, told = turns[0].colour, []
    plays = (play for turn in turns for play in turn.plays)
    for _, group in groupby(plays, key=_loss):
        alike = list(group)
        draws = ", ".join(f"**{t.draw(play.draw)}**" for play in alike)
        told.append(
            t("play-line", draws=draws, outcome=_outcome(t, rules, colour, alike[0], explain))
        )
    return t("turn-line", colour=t.seat(colour), turns=len(turns), plays=" · ".join(told))


def highlights(
    t: Words, turns: Sequence[Turn], after: int, own: Collection[Colour]
) -> Iterator[str]:
    """The captures and homecomings since an action number, the reader's own losses first."""
    captures: Counter[tuple[Colour, Colour]] = Counter()
    homecomings: Counter[Colour] = Counter()
    for play in (play for turn in turns for play in turn.plays if play.number > after):
        for part in play.outcome.move.parts if isinstance(play.outcome, Moved) else ():
            if part.captured is not None:
                captures[part.colour, part.captured] += 1
            if in_home(part.target) and not in_home(part.origin):
                homecomings[part.colour] += 1
    for (captor, victim), count in sorted(captures.items(), key=lambda c: c[0][1] not in own):
        whose = "yours" if victim in own else "own" if victim == captor else "other"
        yield t("highlight-capture", captor=captor, victim=victim, whose=whose, count=count)
    for colour, count in homecomings.items():
        yield t("highlight-home", colour=colour, count=count)


def fitted(t: Words, lines: Sequence[str], room: int) -> list[str]:
    """As many of the latest lines as fit, quoted, and where to find the rest."""
    more = t("earlier-turns")
    kept: list[str] = []
    room -= len(more) + 1
    for line in reversed(lines):
        room -= len(line) + 3
        if room < 0:
            return [more, *kept]
        kept.insert(0, f"> {line}")
    return kept


def _contest_line(t: Words, contest: Contested) -> str:
    first = contest.shown[0][1]
    kind = "throws" if isinstance(first, Shape) else "cut" if isinstance(first, Card) else "rolls"
    shown = "  ".join(f"{DISCS[colour]} **{t.draw(what)}**" for colour, what in contest.shown)
    return t("contest-line", kind=kind, shown=shown, left=contest.left, count=len(contest.left))


def _loss(play: Play) -> object:
    """The same for draws that were lost in the same way, and different for any other."""
    if not isinstance(play.outcome, Passed):
        return play.number
    agents = [agent for agent in (play.named_by, play.agent) if agent not in _NOT_STANDING_IN]
    return play.outcome.obstacles, play.playing, agents, [lost.lapsed for lost in play.lost]


def _none_in_play(play: Play) -> bool:
    return isinstance(play.outcome, Passed) and Obstacle.NOTHING_IN_PLAY in play.outcome.obstacles


def _outcome(t: Words, rules: Rules, colour: Colour, play: Play, explain: bool) -> str:
    match play.outcome:
        case Moved(move=move, before=before):
            text = MoveWords(t, rules, before, play.playing).move(move)
            text = t("play-forced-back", move=text) if move.forced_back else text
        case Passed(obstacles=obstacles):
            why = why_lost(t, rules.rule_set, obstacles, explain=explain)
            text = t("play-lost", why=why, hand=bool(rules.rule_set.hand_size))
        case None if play.abandoned:
            text = t("play-abandoned")
        case None:
            text = t("play-choosing", again=play.taken_back)
    if play.playing != colour:
        text = t("play-for-teammate", teammate=play.playing, outcome=text)
    agents = dict.fromkeys((play.named_by, play.agent))
    remarks = [t(f"chosen-by-{agent}") for agent in agents if agent not in _NOT_STANDING_IN]
    remarks += [t("option-lost", lapsed=lost.lapsed) for lost in play.lost]
    return t("play-with-remarks", outcome=text, remarks="; ".join(remarks)) if remarks else text


def _gathered(turns: Sequence[Turn]) -> Iterator[list[Turn]]:
    """The turns for each line. While nothing moves, each colour's lost turns share one."""
    for still, run in groupby(
        turns, key=lambda turn: all(isinstance(p.outcome, Passed) for p in turn.plays)
    ):
        lines: dict[int, list[Turn]] = {}
        for turn in run:
            lines.setdefault(turn.colour if still else turn.number, []).append(turn)
        yield from lines.values()
