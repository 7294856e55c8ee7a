"""What follows from the state itself. It is worked out after every command, whichever that was."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.session.clock import NO_TIME
from bot.session.context import Context
from bot.session.reminding import follow_waiting
from bot.session.rights import abort_is_loss, holdouts, unasked
from bot.session.seat import Agent
from bot.session.stages import concede, end, start
from bot.session.state import Desertion, Ended, Lobby, Playing, Stage
from bot.session.table_events import (
    AllowanceSpent,
    Cause,
    LobbyPassed,
    OfferNotTaken,
    Resumed,
    TurnCame,
    VoteFailed,
)
from bot.session.turns import play_on

# Otherwise somebody could stall for ever, by moving their quiet hours over each new deadline.
LONGEST_EXTENSION = timedelta(hours=28)


def settle(stage: Stage, ctx: Context) -> Stage:
    if isinstance(stage, Lobby):
        return _settle_lobby(stage, ctx)
    for consequence in _IN_A_GAME:
        if isinstance(stage, Playing):
            stage = consequence(stage, ctx)
    return stage


def report_ended_offers(before: Stage, after: Stage, ctx: Context) -> None:
    """Tell whoever offered a seat, if that offer has ended without being taken."""
    if isinstance(before, Playing) and isinstance(after, Playing):
        for offer in before.offers:
            if offer not in after.offers and not after.seat(offer.colour).held_by(offer.to.id):
                ctx.emit(OfferNotTaken(offer.colour, offer.by))


def _settle_lobby(lobby: Lobby, ctx: Context) -> Stage:
    """Close it if it is empty, start it if all are in, and pass it on if its creator has left."""
    if not lobby.people:
        return end(lobby, Cause.NOBODY_LEFT, ctx)
    if not lobby.seats_person(lobby.creator.id):
        lobby = replace(lobby, creator=lobby.people[0])
        if lobby.deals_at is None:  # or there is nothing that they need do
            ctx.emit(LobbyPassed(lobby.creator))
    if lobby.all_in and not lobby.options.rule_set.changes:  # changed rules wait for `Tried`
        return start(lobby, ctx)
    return lobby.in_order()


def follow_profiles(table: Playing, ctx: Context) -> Playing:
    """Seats follow their people's holidays, and begin with the autopilot that they last chose."""
    for seat in table.seats:
        if (person := seat.person) is None:
            continue
        profile = ctx.profile(person.id)
        if seat.easy_moves is None:
            seat = replace(seat, easy_moves=profile.easy_moves and not person.guest)
            table = table.with_seat(seat)
        away = profile.away_at(ctx.now)
        if away is None and seat.away is None:
            continue
        spent = table.allowance(person.id) <= NO_TIME
        may_stop = table.options.policy.may_stop and not spent
        covered = away is not None and (away.computer_plays or not may_stop)
        if covered and seat.stand_in not in (Agent.AUTOPILOT, Agent.AWAY):
            seat = seat.with_stand_in(Agent.AWAY)
            if away == seat.away:
                ctx.emit(AllowanceSpent(seat.colour))
        elif not covered and seat.stand_in is Agent.AWAY:
            seat = seat.with_stand_in(None)
        if away is None:  # so that they are called again
            table = table.with_wait(replace(table.wait, called=table.wait.called - {person.id}))
        table = table.with_seat(replace(seat, away=away))
    return table


def _game_over(table: Playing, ctx: Context) -> Stage:
    if table.game.over:
        return end(table, Cause.WON if table.game.winner else Cause.BLOCKED, ctx)
    return end(table, Cause.ENDLESS, ctx) if table.endless else table


def _nobody_left(table: Playing, ctx: Context) -> Stage:
    return table if table.people else end(table, Cause.NOBODY_LEFT, ctx)


def _pause_ends(table: Playing, ctx: Context) -> Playing:
    pauser = table.paused_by
    if pauser is None or (table.colours_of(pauser) and table.allowance(pauser) > NO_TIME):
        return table
    ctx.emit(Resumed())
    return replace(table, paused_by=None)


def _offers_lapse(table: Playing, ctx: Context) -> Playing:
    standing = tuple(offer for offer in table.offers if offer.lapses_at > ctx.time)
    return table if standing == table.offers else replace(table, offers=standing)


def _vote_carries(table: Playing, ctx: Context) -> Stage:
    if (vote := table.vote) is None:
        return table
    voters = tuple(filter(table.colours_of, vote.voters))
    if not voters or vote.lapses_at <= ctx.time:
        ctx.emit(VoteFailed(voters))
        return replace(table, vote=None)
    if holdouts(table):
        return replace(table, vote=replace(vote, voters=voters))
    return _aborted(table, voters, ctx)


def _aborted(table: Playing, voters: tuple[int, ...], ctx: Context) -> Stage:
    lost = abort_is_loss(table, voters, over=unasked(table))
    ended = end(concede(table, voters if lost else ()), Cause.ABORTED, ctx)
    assert isinstance(ended, Ended)
    return replace(ended, gave_up_together=len(ended.resignations) - len(table.resignations))


def _desertion(table: Playing, ctx: Context) -> Playing:
    if table.deserted == (table.desertion is not None):
        return table
    return replace(table, desertion=Desertion(ctx.time) if table.deserted else None)


def _calls(table: Playing, ctx: Context) -> Playing:
    """At days pace each person is called once for a wait, and again if it was suspended."""
    awaited, wait = table.awaited_people, table.wait
    called = wait.called.intersection(awaited)
    if not table.live:
        aware = {*called, table.present}
        if uncalled := tuple(person for person in awaited.values() if person.id not in aware):
            ctx.emit(TurnCame(uncalled, wait.key))
        called = frozenset(awaited)
    if awaited and table.present is not None and table.present not in awaited:
        table = replace(table, present=None)
    return table.with_wait(
        replace(wait, called=called, idle=NO_TIME if table.halted else wait.idle)
    )


def _taken_as_shown(table: Playing, ctx: Context) -> Playing:
    """Count the board as shown now, which spares a write after it is posted.

    A computer's pause by hand is the exception, as it runs from when the board really came.
    """
    if table.wait.shown_at is not None or (table.by_hand and not table.awaited):
        return table
    return table.with_wait(replace(table.wait, shown_at=ctx.time))


def _deadline(table: Playing, ctx: Context) -> Playing:
    """Put the deadline off, if it falls in the night of somebody who is waited for."""
    # Putting it off for one thrower can land it in another's night, so this goes round again.
    while not table.live and (left := table.time_left) is not None and left > NO_TIME:
        due = ctx.now + left
        fair = max(ctx.profile(user).fair_deadline(due) for user in table.awaited_people)
        extension = min(table.wait.extension + (fair - due), LONGEST_EXTENSION)
        if extension <= table.wait.extension:
            break
        table = table.with_wait(replace(table.wait, extension=extension))
    return table


_IN_A_GAME: tuple[Callable[[Playing, Context], Stage], ...] = (
    _game_over,
    _nobody_left,
    follow_profiles,
    _pause_ends,
    _offers_lapse,
    _vote_carries,
    play_on,
    _game_over,
    _desertion,
    _calls,
    _taken_as_shown,
    _deadline,
    follow_waiting,
)
