"""The first line of the board's message, which asks the question.

It is also the phone's notification, so it must make sense alone, to whoever is pinged.
"""

from collections.abc import Iterator, Sequence

from bot.people.person import Person
from bot.session.draw_view import DrawView
from bot.session.picker import Question, ask, asked_at_once
from bot.session.table_events import (
    Notice,
    Nudged,
    Reminded,
)
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.notice_lines import calling, readers
from bot.ui.play.move_words import MoveWords
from bot.ui.play.result_lines import result_line
from bot.ui.play.stakes import rivals, stakes
from bot.ui.words import DISCS, Words
from engine.board import Colour
from engine.game import Phase

NOTIFICATION = 100  # characters that a phone shows


def headline(
    t: Words, view: GameView, notices: Sequence[Notice] = (), *, brief: bool = False
) -> str:
    """A `brief` one only says who is waited for, to leave room for other news."""
    if isinstance(view, EndedView):
        result = result_line(t, view)
        unnamed = [notice for notice in notices if f"<@{notice.user_id}>" not in result]
        if view.live or brief or not unnamed:
            return calling(t, unnamed, result)
        return t("result-with-thanks", result=result, people=readers(unnamed))
    assert isinstance(view, PlayingView)
    if view.closes_at is not None:
        return calling(t, notices, t("head-deserted", game=view.id, closing=view.closes_at))
    if view.paused_by is not None:
        return calling(t, notices, t("head-paused", game=view.id, colour=t.seat(view.paused_by)))
    if not view.awaited:
        return t("head-computer", colours=list(map(t.seat, view.waiting_for)))
    who = [t.player(*each) for each in view.awaited.items()]
    if brief or not view.asks_reader:
        line = t("head-waiting", who=who)
    elif view.live or view.throws_round or not notices:
        line = t("head-live", who=who, demand=_demand(t, view))
    else:
        (awaited,) = view.awaited.items()
        line = _stake_line(t, view, *awaited)
        if view.draw is not None and not asked_at_once(view.draw):
            line += " " + step_words(t, view.draw, ask(view.draw, view.picked))
    if view.deadline is not None:
        line = t("head-due", line=line, due=view.deadline)
    if any(isinstance(notice.event, Nudged) for notice in notices):
        return t("head-nudge", line=line)
    reminder = any(isinstance(notice.event, Reminded) for notice in notices)
    return t("head-reminder", line=line) if reminder else line


def step_words(t: Words, drawn: DrawView, asked: Question) -> str:
    if asked_at_once(drawn):
        return t("ask-move")
    if (begun := asked.begun) is not None:
        if begun.captured is None:
            return t("ask-rest")
        return t("ask-rest-after-capture", victim=MoveWords.of(t, drawn).victim(begun.captured))
    swaps = any(move.is_swap for move in drawn.moves)
    if asked.marble is not None:
        return t("ask-what") if swaps else t("ask-how-far")
    if any(len(move.parts) > 1 and not move.is_swap for move in drawn.moves):
        return t("ask-marble-to-split", steps=drawn.rules.rule_set.table[drawn.draw.face].forward)
    return t("ask-marble-to-swap") if swaps else t("ask-marble")


def constraints(t: Words, drawn: DrawView) -> Iterator[str]:
    """Why a choice is narrower than its player might expect."""
    rule_set, move = drawn.rules.rule_set, drawn.moves[0]
    if move.forced_back:
        yield t("limit-forced-back")
    if rule_set.hand_size and (move.earned or not move.parts):
        yield t("limit-discard")
    if drawn.star_locked:
        yield t("limit-star-lock")


def _demand(t: Words, view: PlayingView) -> str:
    cards, drawn = view.rules.rule_set.cards, view.draw
    if view.awaits_first_press:
        return t("demand-start", cards=cards)
    if view.phase is Phase.THROW:
        return t("demand-throw")
    if view.phase is Phase.HELP:
        return t("demand-help", cards=cards)
    if view.phase is Phase.PLAY:
        return t("demand-play", again=view.extra)
    if drawn is None:
        if cards:
            return t("demand-flip", again=view.extra)
        return t("demand-roll", again=view.extra, dice=view.rules.rule_set.dice)
    draw, question = t.draw(drawn.draw), step_words(t, drawn, ask(drawn, view.picked))
    if drawn.playing != drawn.player:
        return t(
            "demand-move-for", cards=cards, draw=draw, teammate=drawn.playing, question=question
        )
    return t("demand-move", cards=cards, draw=draw, question=question)


def _stake_line(t: Words, view: PlayingView, colour: Colour, person: Person) -> str:
    """Who plays, against whom and for what. Rivals are named only while a notification has room."""
    names, at_stake = rivals(t, view), next(stakes(t, view))
    if any(name in at_stake for name in names):
        names = []

    def line(who: str, against: Sequence[str]) -> str:
        others = [t("head-others", count=len(names) - 1)] if 0 < len(against) < len(names) else []
        return t(
            "head-stake", who=who, rivals=[*against, *others], named=bool(against), stake=at_stake
        )

    # A mention shows as the whole name, and a reminder begins with one more word.
    owner = next(each for each in view.people if each.id == person.id)
    called = f"{person.name} (@{owner.name})" if person.guest else f"@{person.name}"
    widest = t("head-reminder", line=f"{DISCS[colour]} {called}")
    fitting = (each for each in (names, names[:1]) if len(line(widest, each)) <= NOTIFICATION)
    return line(t.player(colour, person), next(fitting, []))
