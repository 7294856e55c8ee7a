"""The top of the board's message: who must do what, and how the table stands.

The first line is also the phone's notification, so it must make sense alone, to whoever is pinged.
"""

from collections.abc import Iterator, Sequence

from bot.session.draw_view import DrawView
from bot.session.picker import Question, ask, asked_at_once
from bot.session.seat import Agent
from bot.session.table_events import (
    Called,
    ClosingSoon,
    GameEnded,
    Notice,
    Nudged,
    Paused,
    Reminded,
)
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.text.notice_lines import addressed, calling
from bot.ui.words import Words
from engine.internal import Phase, Side


def top_lines(t: Words, view: GameView, notices: Sequence[Notice] = ()) -> list[str]:
    told = [n for n in notices if isinstance(n.event, Called | GameEnded | Paused | ClosingSoon)]
    others = addressed(t, view, [notice for notice in notices if notice not in told])
    lines = [headline(t, view, told), *others] if told else [*others, headline(t, view)]
    if isinstance(view, PlayingView):
        return [*lines, *_standing(t, view)]
    assert isinstance(view, EndedView)
    return [*lines, *_how_it_counts(t, view)]


def headline(t: Words, view: GameView, notices: Sequence[Notice] = ()) -> str:
    if isinstance(view, EndedView):
        return _result(t, view, notices)
    assert isinstance(view, PlayingView)
    if view.closes_at is not None:
        return calling(t, notices, t("head-deserted", game=view.id, closing=view.closes_at))
    if view.paused_by is not None:
        return calling(t, notices, t("head-paused", game=view.id, colour=t.seat(view.paused_by)))
    if not view.awaited:
        return t("head-computer", colours=list(map(t.seat, view.waiting_for)))
    who, demand = [t.player(*each) for each in view.awaited.items()], _demand(t, view)
    if view.live:
        line = t("head-live", who=who, demand=demand)
    elif view.deadline is None:
        line = t("head-days", who=who, game=view.id, demand=demand)
    else:
        line = t("head-days-due", who=who, game=view.id, demand=demand, due=view.deadline)
    if any(isinstance(notice.event, Nudged) for notice in notices):
        return t("head-nudge", line=line)
    reminder = any(isinstance(notice.event, Reminded) for notice in notices)
    return t("head-reminder", line=line) if reminder else line


def step_words(t: Words, drawn: DrawView, asked: Question) -> str:
    if asked_at_once(drawn):
        return t("ask-move")
    if asked.begun is not None:
        return t("ask-rest")
    swaps = any(move.is_swap for move in drawn.moves)
    if asked.marble is not None:
        return t("ask-what") if swaps else t("ask-how-far")
    steps = drawn.rules.rule_set.table[drawn.draw.face].forward
    if swaps:
        return t("ask-marble-to-swap", steps=steps)
    splits = any(len(move.parts) > 1 for move in drawn.moves)
    return t("ask-marble-to-split", steps=steps) if splits else t("ask-marble")


def constraints(t: Words, drawn: DrawView) -> Iterator[str]:
    """Why a choice is narrower than its player might expect."""
    rule_set, move = drawn.rules.rule_set, drawn.moves[0]
    if move.forced_back:
        yield t("limit-forced-back", cards=rule_set.cards)
    if rule_set.hand_size and (move.earned or not move.parts):
        yield t("limit-discard")
    if drawn.star_locked:
        yield t("limit-star-lock")


def _demand(t: Words, view: PlayingView) -> str:
    cards, drawn = view.rules.rule_set.cards, view.draw
    if view.phase is Phase.THROW:
        return t("demand-throw")
    if view.phase is Phase.HELP:
        return t("demand-help")
    if view.phase is Phase.PLAY:
        return t("demand-play", again=view.extra)
    if drawn is None:
        return t("demand-flip", again=view.extra) if cards else t("demand-roll", again=view.extra)
    draw, question = t.draw(drawn.draw), step_words(t, drawn, ask(drawn, view.picked))
    if drawn.playing != drawn.player:
        return t("demand-move-for", draw=draw, teammate=drawn.playing, question=question)
    return t("demand-move", cards=cards, draw=draw, question=question)


def _standing(t: Words, view: PlayingView) -> Iterator[str]:
    """Lines for whatever else is in force."""
    if view.draw is not None:
        yield from constraints(t, view.draw)
    for seat in view.seats:
        if seat.away is not None:
            meanwhile = "halted" if view.halted else "computer" if seat.stand_in else "stopped"
            yield t(
                "standing-away",
                colour=t.seat(seat.colour),
                back=seat.away.until,
                meanwhile=meanwhile,
            )
        elif seat.stand_in is Agent.AUTOPILOT:
            yield t("standing-autopilot", colour=t.seat(seat.colour))
        elif seat.timeouts and seat.colour in view.awaited and view.deadline is not None:
            yield t("standing-timed-out", colour=t.seat(seat.colour))
    if view.overdue:
        yield t("standing-overdue")
    for offer in view.offers:
        yield t(
            "standing-offer", colour=t.colour(offer.colour), to=offer.to, lapses=offer.lapses_at
        )
    for motion, askers in view.votes.items():
        yield t("standing-vote", askers=askers, motion=motion)
    if view.claimants:
        yield t("standing-claim", colours=view.claimants)


def _result(t: Words, view: EndedView, notices: Sequence[Notice]) -> str:
    winners = _winners(t, view, view.winner or ())
    result = t(f"result-{view.cause}", game=view.id, winners=winners, by=view.by or "")
    if view.live or not view.people:
        return calling(t, notices, result)
    return t("result-with-thanks", result=result, people=view.people)


def _how_it_counts(t: Words, view: EndedView) -> Iterator[str]:
    """Wherever the server's figures will say more than the headline does."""
    began = view.first_players
    if view.conceded:
        yield t(
            "result-conceded",
            people=[t.player(c, began[c]) for c in view.conceded],
            count=len(view.conceded),
        )
    if view.winner is None and not view.conceded:
        return
    if view.last_standing is not None:
        stayed = [
            t.player(c, began[c])
            for c in view.last_standing
            if c in began and c not in view.conceded
        ]
        yield t("result-last-standing", people=stayed)
    for colour, person in began.items():
        if colour not in view.conceded and not view.seat(colour).held_by(person.id):
            yield t("result-first-player", colour=t.colour(colour), person=person)


def _winners(t: Words, view: EndedView, side: Side) -> list[str]:
    return [
        t.player(seat.colour, seat.person)
        if seat.person
        else t("result-computer", colour=t.seat(seat.colour))
        for seat in map(view.seat, side)
    ]
