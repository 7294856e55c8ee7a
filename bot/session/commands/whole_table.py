"""What players decide for everybody: pace, speed, pausing, votes, claiming and a rematch."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.refusal import Refusal
from bot.session.clock import NO_TIME
from bot.session.commands.base import BotCommand, PersonCommand, PlayerCommand
from bot.session.context import Context
from bot.session.options import Pace, Speed
from bot.session.rights import abort_is_loss, claimants, rematch_holdouts, unasked
from bot.session.stages import concede, end
from bot.session.state import STOP_ALLOWANCE, Closed, Ended, Playing, Stage, Vote
from bot.session.table_events import (
    Cause,
    Motion,
    PaceChanged,
    Paused,
    RematchAgreed,
    RematchAsked,
    Resumed,
    RoundEnding,
    SpeedChanged,
    VoteFailed,
    VoteOpened,
)

# Charged to whoever pauses, so that pausing again after every resume soon runs out.
PAUSE_FEE = timedelta(days=1)
VOTE_LASTS = timedelta(days=3)
LOBBY_LASTS = {Pace.LIVE: timedelta(hours=1), Pace.DAYS: timedelta(weeks=1)}  # a rematch's too


@dataclass(frozen=True)
class SwitchPace(PlayerCommand):
    pace: Pace

    def change(self, table: Playing, ctx: Context) -> Playing:
        _require_may_stop(table)
        if self.pace is table.pace:
            raise Refusal("same-pace")
        if self.pace is Pace.LIVE and len(table.people) > 1:
            self.count_requests(ctx)
        ctx.emit(PaceChanged(self.colours(table)[0], self.pace))
        chosen = replace(table.options, pace=self.pace)
        return replace(at_pace(table, self.pace), options=chosen, present=self.by.id)


def at_pace(table: Playing, pace: Pace) -> Playing:
    """The turn clock runs on through a change of pace. Only the count of idleness restarts."""
    live_from = table.number + 1 if pace is Pace.LIVE else table.live_from
    return replace(table, pace=pace, live_from=live_from, wait=replace(table.wait, idle=NO_TIME))


@dataclass(frozen=True)
class SetSpeed(PlayerCommand):
    """Set any speed but the quickest, which makes other people's choices and so takes a vote."""

    speed: Speed

    def change(self, table: Playing, ctx: Context) -> Playing:
        if self.speed is Speed.QUICKEST:
            raise Refusal("unknown-button")
        if self.speed is table.speed:
            raise Refusal("same-speed")
        ctx.emit(SpeedChanged(self.colours(table)[0], self.speed))
        return replace(at_speed(table, self.speed), present=self.by.id)


def at_speed(table: Playing, speed: Speed) -> Playing:
    return replace(table, speed=speed, options=replace(table.options, speed=speed))


@dataclass(frozen=True)
class WarnOfPlayOut(BotCommand):
    at: datetime

    def change(self, table: Playing, ctx: Context) -> Playing:
        ctx.emit(RoundEnding(self.at))
        return table


class PlayOut(BotCommand):
    """The league's round is over. The computer plays what is left, and nobody can interrupt."""

    def change(self, table: Playing, ctx: Context) -> Playing:
        return replace(table, playing_out=True, speed=Speed.QUICK, votes={}, offers=())


def _require_may_stop(table: Playing) -> None:
    if not table.options.policy.may_stop:
        raise Refusal("league-game-goes-on")


class Pause(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        _require_may_stop(table)
        user_id = self.by.id
        if table.paused_by is not None:
            raise Refusal("paused-already")
        if table.allowance(user_id) <= PAUSE_FEE:
            raise Refusal("allowance-used", days=STOP_ALLOWANCE.days)
        ctx.emit(Paused(self.colours(table)[0]))
        stopped = {**table.stopped, user_id: table.stopped.get(user_id, NO_TIME) + PAUSE_FEE}
        return replace(table, paused_by=user_id, stopped=stopped)


class Resume(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        if table.paused_by is None:
            raise Refusal("not-paused")
        ctx.emit(Resumed())
        return replace(table, paused_by=None, present=self.by.id)


@dataclass(frozen=True)
class VoteFor(PlayerCommand):
    motion: Motion

    def change(self, table: Playing, ctx: Context) -> Playing:
        if self.motion is Motion.SPEED_UP and table.speed is Speed.QUICKEST:
            raise Refusal("same-speed")
        vote = table.votes.get(self.motion)
        if vote is None:
            self.count_requests(ctx)
            ctx.emit(VoteOpened(self.motion, self.colours(table)[0]))
            vote = Vote((), ctx.time + VOTE_LASTS, unasked(table, self.motion))
        vote = replace(vote, voters=tuple(dict.fromkeys((*vote.voters, self.by.id))))
        return replace(table, votes={**table.votes, self.motion: vote})


@dataclass(frozen=True)
class VoteAgainst(PlayerCommand):
    motion: Motion

    def change(self, table: Playing, ctx: Context) -> Playing:
        if vote := table.votes.get(self.motion):
            ctx.emit(VoteFailed(self.motion, vote.voters))
        return table.without_vote(self.motion)


@dataclass(frozen=True)
class AbortAlone(PersonCommand):
    moderator: bool

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        if not self.moderator:
            raise Refusal("moderator-aborts")
        if isinstance(stage, Closed | Ended):
            raise Refusal("over-already")
        if isinstance(stage, Playing):
            everybody = [person.id for person in stage.people]
            if abort_is_loss(stage, [self.by.id], over=everybody):
                stage = concede(stage, [self.by.id])
        return end(stage, Cause.MODERATOR, ctx, self.by)


class ClaimWin(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Stage:
        if self.colours(table)[0] not in claimants(table):
            raise Refusal("cannot-claim")
        return end(table, Cause.CLAIMED, ctx, self.by)


class AgreeToRematch(PersonCommand):
    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        if not isinstance(stage, Ended) or not rematch_holdouts(stage):
            raise Refusal("no-rematch")
        vote = stage.rematch
        if vote is None or vote.lapses_at <= ctx.time:
            ctx.emit(RematchAsked(self.by))
            vote = Vote((), ctx.time + LOBBY_LASTS[stage.options.pace])
        if self.by.id in vote.voters:
            raise Refusal("rematch-agreed-already")
        if all(each.id != self.by.id for each in rematch_holdouts(replace(stage, rematch=vote))):
            raise Refusal("rematch-is-for-players")
        stage = replace(stage, rematch=replace(vote, voters=(*vote.voters, self.by.id)))
        if not rematch_holdouts(stage):
            ctx.emit(RematchAgreed())
        return stage
