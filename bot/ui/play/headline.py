"""The top of the board's message: who must do what, and how the table stands.

The first line is also the phone's notification, so it must make sense alone, to whoever is pinged.
"""

from collections.abc import Iterator, Sequence

from bot.people.person import Person
from bot.session.draw_view import DrawView
from bot.session.options import Speed
from bot.session.picker import Question, ask, asked_at_once
from bot.session.table_events import (
    Called,
    ClosingSoon,
    GameEnded,
    Notice,
    Nudged,
    Paused,
    Reminded,
    VoteOpened,
)
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.notice_lines import addressed, calling, readers
from bot.ui.play.move_words import MoveWords
from bot.ui.play.result_lines import result_line
from bot.ui.play.stakes import rivals, stakes
from bot.ui.room import Room
from bot.ui.words import DISCS, Words
from engine.board import Colour
from engine.game import Phase
from render.catalogue import sentence
from render.views import to_mercy

NOTIFICATION = 100  # characters that a phone shows


def top_lines(t: Words, view: GameView, notices: Sequence[Notice], room: Room) -> list[str]:
    """The headline, and the news for each who is pinged. These are never left out."""
    told = [n for n in notices if isinstance(n.event, Called | GameEnded | Paused | ClosingSoon)]
    head = headline(t, view, told)
    room.reserve(head)
    others = addressed(t, view, [notice for notice in notices if notice not in told], room)
    room.reserve(*others)
    return [head, *others] if told else [*others, head]


def headline(t: Words, view: GameView, notices: Sequence[Notice] = ()) -> str:
    if isinstance(view, EndedView):
        if view.live or not notices:
            return calling(t, notices, result_line(t, view))
        return t("result-with-thanks", result=result_line(t, view), people=readers(notices))
    assert isinstance(view, PlayingView)
    if view.closes_at is not None:
        return calling(t, notices, t("head-deserted", game=view.id, closing=view.closes_at))
    if view.paused_by is not None:
        return calling(t, notices, t("head-paused", game=view.id, colour=t.seat(view.paused_by)))
    if not view.awaited:
        return t("head-computer", colours=list(map(t.seat, view.waiting_for)))
    who, demand = [t.player(*each) for each in view.awaited.items()], _demand(t, view)
    playing_on = view.extra and not notices  # they have just read what is at stake
    if not view.asks_reader:
        line = t("head-waiting", who=who)
    elif view.live or view.phase is Phase.THROW or playing_on:
        line = t("head-live", who=who, demand=demand)
    else:
        (awaited,) = view.awaited.items()
        line = t("head-days", stake=_stake_line(t, view, *awaited), demand=sentence(demand))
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

    def line(who: str, against: Sequence[str]) -> str:
        others = [t("head-others", count=len(names) - 1)] if 0 < len(against) < len(names) else []
        return t(
            "head-stake", who=who, rivals=[*against, *others], named=bool(against), stake=at_stake
        )

    # A mention shows as the whole name, and a reminder begins with one more word.
    widest = t("head-reminder", line=f"{DISCS[colour]} @{person.name}")
    fitting = (each for each in (names, names[:1]) if len(line(widest, each)) <= NOTIFICATION)
    return line(t.player(colour, person), next(fitting, []))


def standing(t: Words, view: PlayingView, notices: Sequence[Notice] = ()) -> Iterator[str]:
    """Whatever else is in force, and bears on what somebody does next."""
    for offer, lapses in view.offers.items():
        yield t("standing-offer", colour=t.colour(offer.colour), to=offer.to, lapses=lapses)
    told = {notice.event.motion for notice in notices if isinstance(notice.event, VoteOpened)}
    for motion, askers in view.votes.items():
        if motion not in told:
            yield t("standing-vote", asker=askers[0], motion=motion, people=view.holdouts[motion])
    if view.claimants:
        yield t("standing-claim", colours=view.claimants)
    if view.draw is not None and view.asks_reader:
        yield from constraints(t, view.draw)
    for seat in map(view.seat, view.awaited if view.deadline else ()):
        if seat.timeouts and not seat.absent:
            yield t("standing-timed-out", colour=seat.colour)
    if view.overdue:
        yield t("standing-overdue")
    if view.live and view.speed is not Speed.BY_HAND and not any(s.last_acted for s in view.seats):
        yield t("standing-quick")


def seat_states(t: Words, view: PlayingView) -> Iterator[str]:
    """Who is absent, and who is near mercy."""
    for seat in view.seats:
        if seat.away is not None:
            meanwhile = "computer" if seat.stand_in else "stopped"
            if view.halted:
                meanwhile = "halted"
            yield t("standing-away", colour=seat.colour, back=seat.away.until, meanwhile=meanwhile)
    if colours := [seat.colour for seat in view.seats if seat.absent and not seat.away]:
        yield t("standing-autopilot", colours=colours, count=len(colours))
    if near := to_mercy(view.rules, view.position, view.discards):
        needs = [t("mercy-needs", colour=colour, count=count) for colour, count in near]
        yield t("standing-mercy", count=view.rules.rule_set.discards_to_enter, needs=needs)
