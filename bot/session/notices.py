"""Who is pinged for each event, for how long that holds, and when the ping may go."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import count
from typing import assert_never

from bot.people.person import Person
from bot.session import table_events as e
from bot.session.clock import GameTime
from bot.session.context import World
from bot.session.rights import claimants
from bot.session.seat import Agent
from bot.session.state import BeforeGame, Begun, Ended, Lobby, Playing, Stage
from bot.session.table_events import Notice

NEWS_LASTS = timedelta(weeks=1)

# These ask for something, and stay until it is done. Any other is read once its person acts.
_REQUESTS = (e.Called, e.Invited, e.SeatOffered, e.VoteOpened, e.PutOnAutopilot, e.ClosingSoon)
_OF_A_LOBBY = (
    e.Invited,
    e.KeptPlaying,
    e.Joined,
    e.StillWaiting,
    e.Kicked,
    e.RulesChanged,
    e.LobbyPassed,
)
# These are worth breaking into a holiday for.
_URGENT = (e.Invited, e.SeatOffered, e.SeatLost, e.AllowanceSpent, e.ClosingSoon, e.GameEnded)


def audience(event: e.TableEvent, stage: Stage) -> Sequence[Person | None]:
    """Who is told. A new event does not type-check until it has a case here."""
    everybody = stage.people if isinstance(stage, Begun) else []
    seats = {seat.colour: seat.person for seat in stage.seats} if isinstance(stage, Begun) else {}
    over_days = isinstance(stage, Begun) and not stage.live
    match event:
        case e.Invited() | e.KeptPlaying() | e.Called() | e.Parked():
            return event.people
        case e.Kicked() | e.LobbyPassed() | e.SeatLost() | e.NoChoiceLately():
            return [event.person]
        case e.RulesChanged():
            return event.told
        case e.Joined() | e.StillWaiting():
            return [stage.creator] if isinstance(stage, Lobby) else []
        case e.LobbyClosed():
            return event.seated if event.by else []
        case e.PutOnAutopilot() | e.AllowanceSpent():
            return [seats[event.colour]]
        case e.SeatOffered():
            return [event.to, seats[event.colour]]
        case e.OfferNotTaken():
            return [event.by]
        case (
            e.TableSeated()
            | e.Paused()
            | e.Resumed()
            | e.VoteOpened()
            | e.Resigned()
            | e.ClosingSoon()
            | e.RoundEnding()
            | e.WentBack()
        ):
            return everybody
        case e.PaceChanged():  # at days pace, each is pinged for their turn anyway
            return everybody if event.went_live else []
        case e.VoteFailed():
            return [person for person in everybody if person.id in event.voters]
        case e.GameEnded(cause=e.Cause.UNUSED) if isinstance(stage, Begun) and stage.solo:
            return []  # it may have had its one ping
        case e.GameEnded():  # those at a live table see a win
            unseen = event.cause in (e.Cause.MODERATOR, e.Cause.UNUSED, e.Cause.SEED_SHOWN)
            return everybody if over_days or unseen else []
        case e.TimedOut() | e.WentIdle():
            return []  # the board says so, and the next turn's ping follows
        case e.Substituted() | e.Replaced() | e.TipGiven():
            return []  # whoever it concerns has pressed for it, or gets `SeatLost`
        case _:
            assert_never(event)


def holds(notice: Notice, stage: Stage, time: GameTime) -> bool:
    """Whether there is still reason for it. If not it is never sent, or its message is tidied."""
    user_id, event = notice.user_id, notice.event
    if Person(user_id).forgotten:
        return False
    if not isinstance(event, _REQUESTS) and time - notice.since >= NEWS_LASTS:
        return False
    match event, stage:
        case e.Invited(), Lobby() as lobby:
            return any(person.id == user_id for person in lobby.awaited)
        case e.Kicked(), Lobby() as lobby:
            return user_id in lobby.kicked
        case e.Joined() | e.StillWaiting() | e.LobbyPassed(), Lobby() as lobby:
            return lobby.creator.id == user_id
        case e.RulesChanged() | e.KeptPlaying(), Lobby() as lobby:
            return lobby.seats_person(user_id)
        case e.SeatLost(colour=colour), Ended() as ended:
            return not ended.seat(colour).held_by(user_id)
        case e.LobbyClosed() | e.GameEnded(), _:
            return True
        case e.Parked(), BeforeGame() | Playing():
            return True
        case _, Playing() as table:
            return _holds_in_game(user_id, event, table)
    return False


def _holds_in_game(user_id: int, event: e.TableEvent, table: Playing) -> bool:
    own = table.colours_of(user_id)
    match event:
        case e.Called():
            current = event.wait == table.wait.key and user_id in table.awaited_people
            return current and (table.live or not isinstance(event, e.Nudged))
        case e.SeatOffered():
            offered = any((o.colour, o.to) == (event.colour, event.to) for o in table.offers)
            return offered and (user_id == event.to.id or event.colour in own)
        case e.NoChoiceLately():
            return user_id in table.waiting_for_others and not table.halted
        case e.OfferNotTaken():
            return all((o.colour, o.by.id) != (event.colour, user_id) for o in table.offers)
        case e.SeatLost():
            return event.colour not in own
        case _ if not own:  # the rest are only for players
            return False
        case e.PutOnAutopilot():
            return event.colour in own and table.seat(event.colour).stand_in is Agent.AUTOPILOT
        case e.AllowanceSpent():
            return event.colour in own and table.seat(event.colour).stand_in is Agent.AWAY
        case e.VoteOpened():
            vote = table.vote  # somebody who is away may be back in time
            return vote is not None and user_id not in vote.voters
        case e.VoteFailed():
            return table.vote is None
        case e.Resigned():
            return any(colour in own for colour in claimants(table))
        case e.Paused():
            return table.paused_by is not None
        case e.Resumed():
            return not table.halted
        case e.PaceChanged():
            return table.live
        case e.ClosingSoon():
            return table.deserted
    return not isinstance(event, _OF_A_LOBBY)


def follow(
    notices: Sequence[Notice],
    events: Iterable[e.TableEvent],
    before: Stage,
    stage: Stage,
    time: GameTime,
    actor: int | None,
) -> tuple[Notice, ...]:
    """The notices that stand after these events. `actor` is whoever caused them."""
    kept = [each for each in notices if not _settled_by(actor, each, stage)]
    numbers = count(1 + max((each.number for each in notices), default=0))
    for event in events:
        for user_id in {person.id for person in audience(event, stage) if person}:
            # Nobody is told what they did themselves, but the result is everybody's.
            if user_id != actor or isinstance(event, e.Called) or _is_result(event, stage):
                notice = Notice(
                    user_id, event, time, next(numbers), holder=holder_in(before, event)
                )
                kept = _with(kept, notice)
    return tuple(notice for notice in kept if holds(notice, stage, time))


def holder_in(stage: Stage, event: e.TableEvent) -> Person | None:
    """Who had the seat that an event is about. It may have changed hands by the time it is read."""
    if isinstance(stage, Begun) and isinstance(event, e.Noted | e.Paused | e.VoteOpened):
        return stage.seat(event.colour).person
    return None


def may_ping_at(notice: Notice, world: World) -> datetime:
    profile = world.profile(notice.user_id)
    away = None if isinstance(notice.event, _URGENT) else profile.away_at(world.now)
    return profile.awake_from(away.until if away else world.now)


def wake_times(notices: Iterable[Notice], world: World, time: GameTime) -> Iterable[datetime]:
    """When a held ping may go, and when news grows old."""
    for notice in notices:
        if not notice.sent:
            yield may_ping_at(notice, world)
        if not isinstance(notice.event, _REQUESTS):
            yield world.now + notice.since + NEWS_LASTS - time


def _settled_by(actor: int | None, notice: Notice, stage: Stage) -> bool:
    """Whoever acts has read their news. At the board they see a request too, and need no ping."""
    if notice.user_id != actor:
        return False
    if isinstance(notice.event, _REQUESTS):
        return not notice.sent and isinstance(stage, Playing) and stage.present == actor
    return True


def _is_result(event: e.TableEvent, stage: Stage) -> bool:
    return isinstance(event, e.GameEnded) and isinstance(stage, Ended) and not stage.live


def _with(notices: list[Notice], new: Notice) -> list[Notice]:
    """Add a notice. Somebody who never heard of a pause is not told that it is over."""
    own = [each for each in notices if each.user_id == new.user_id]
    pause_unheard = any(isinstance(n.event, e.Paused) and not n.sent for n in own)
    if isinstance(new.event, e.Resumed) and pause_unheard:
        return notices
    return [*(each for each in notices if each not in own or not _replaces(new, each)), new]


def _replaces(new: Notice, old: Notice) -> bool:
    if not old.sent:
        return repeats(new, old)
    # Old news makes way. A request stays findable until the one that repeats it has been sent.
    return not isinstance(old.event, _REQUESTS)


def repeats(new: Notice, old: Notice) -> bool:
    same_turn = isinstance(new.event, e.Called) and isinstance(old.event, e.Called)
    return new.user_id == old.user_id and (same_turn or old.event == new.event)
