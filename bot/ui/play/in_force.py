"""What is in force at a table, besides whose turn it is."""

from collections.abc import Iterator, Sequence

from bot.session.options import Pace
from bot.session.seat import Computer, Seat
from bot.session.table_events import Notice, SeatOffered, VoteOpened
from bot.session.table_view import PlayingView
from bot.ui.words import DISCS, Words
from render.views import to_mercy


def offers_and_votes(t: Words, view: PlayingView, notices: Sequence[Notice] = ()) -> Iterator[str]:
    """Those that are open, and that no notice tells of."""
    events = [notice.event for notice in notices]
    for offer, lapses in view.offers.items():
        if not any(isinstance(e, SeatOffered) and e.colour == offer.colour for e in events):
            yield t("standing-offer", colour=t.colour(offer.colour), to=offer.to, lapses=lapses)
    if not any(isinstance(event, VoteOpened) for event in events):
        yield from vote_lines(t, view)


def vote_lines(t: Words, view: PlayingView) -> Iterator[str]:
    if view.voters:
        yield t("standing-vote", asker=view.voters[0], people=view.holdouts)


def warnings(t: Words, view: PlayingView) -> Iterator[str]:
    """What somebody would want to act on, and why the game stands still."""
    if view.claimants:
        yield t("standing-claim", colours=view.claimants)
    for seat in map(view.seat, view.awaited if view.deadline else ()):
        if seat.timeouts and not seat.absent:
            yield t("standing-timed-out", colour=seat.colour)
    if view.overdue:
        yield t("standing-overdue")
    yield from (_away(t, view, seat) for seat in view.seats if _stops_the_game(view, seat))
    if view.closes_at is not None:
        yield from _on_autopilot(t, view)


def explanations(t: Words, view: PlayingView) -> Iterator[str]:
    """Why the table may not be going as somebody expects."""
    yield from (_away(t, view, s) for s in view.seats if s.away and not _stops_the_game(view, s))
    first_choice = view.number and not any(seat.last_acted for seat in view.seats)
    if first_choice and view.pace is Pace.QUICK:
        yield t("standing-quick")


def below_the_names(t: Words, view: PlayingView) -> Iterator[str]:
    """What the picture writes there, for somebody who cannot see it."""
    if computers := [
        f"{DISCS[seat.colour]} {t.computer(seat.colour, seat.holder.level)}"
        for seat in view.seats
        if isinstance(seat.holder, Computer)
    ]:
        yield t("words-computers", computers=computers)
    if view.closes_at is None:
        yield from _on_autopilot(t, view)
    if near := to_mercy(view.rules, view.position, view.discards):
        needs = [t("mercy-needs", colour=colour, count=count) for colour, count in near]
        yield t("standing-mercy", count=view.rules.rule_set.discards_to_enter, needs=needs)


def _stops_the_game(view: PlayingView, seat: Seat) -> bool:
    """Whether the game stands still because this seat's player is away."""
    return seat.away is not None and (seat.colour in view.awaited or view.closes_at is not None)


def _on_autopilot(t: Words, view: PlayingView) -> Iterator[str]:
    if colours := [seat.colour for seat in view.seats if seat.absent and not seat.away]:
        yield t("standing-autopilot", colours=colours, count=len(colours))


def _away(t: Words, view: PlayingView, seat: Seat) -> str:
    assert seat.away is not None
    meanwhile = "halted" if view.halted else "computer" if seat.stand_in else "stopped"
    return t("standing-away", colour=seat.colour, back=seat.away.until, meanwhile=meanwhile)
