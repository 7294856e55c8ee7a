"""What players decide for everybody: pace, pausing, aborting and claiming the win."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.refusal import Refusal
from bot.session.clock import NO_TIME
from bot.session.commands.base import BotCommand, PersonCommand, PlayerCommand
from bot.session.context import Context
from bot.session.options import Pace
from bot.session.rights import abort_alone_is_loss, claimants, open_paces, unasked
from bot.session.stages import concede, end
from bot.session.state import STOP_ALLOWANCE, Closed, Ended, Playing, Stage, Vote
from bot.session.table_events import (
    Cause,
    PaceChanged,
    Paused,
    Resumed,
    RoundEnding,
    VoteFailed,
    VoteOpened,
)

# Charged to whoever pauses, so that pausing again after every resume soon runs out.
PAUSE_FEE = timedelta(days=1)
VOTE_LASTS = timedelta(days=3)


@dataclass(frozen=True)
class SetPace(PlayerCommand):
    pace: Pace

    def change(self, table: Playing, ctx: Context) -> Playing:
        if self.pace not in open_paces(table):
            raise Refusal("game-is-aside" if table.aside else "league-game-goes-on")
        if self.pace is table.pace:
            raise Refusal("same-pace")
        went_live = self.pace.live and not table.live
        if went_live and len(table.people) > 1:
            ctx.count_requests(self.by.id)
        ctx.emit(PaceChanged(self.colours(table)[0], self.pace, went_live))
        chosen = replace(table.options, pace=self.pace)
        return replace(at_pace(table, self.pace), options=chosen, present=self.by.id)


def at_pace(table: Playing, pace: Pace) -> Playing:
    """The turn clock runs on through a change of pace. Only the count of idleness can restart."""
    if pace.live == table.live:
        return replace(table, pace=pace)
    live_from = table.number + 1 if pace.live else table.live_from
    return replace(table, pace=pace, live_from=live_from, wait=replace(table.wait, idle=NO_TIME))


@dataclass(frozen=True)
class WarnOfPlayOut(BotCommand):
    at: datetime

    def change(self, table: Playing, ctx: Context) -> Playing:
        ctx.emit(RoundEnding(self.at))
        return table


class PlayOut(BotCommand):
    """The league's round is over. The computer plays what is left, and nobody can interrupt."""

    def change(self, table: Playing, ctx: Context) -> Playing:
        pace = Pace.QUICK if table.live else Pace.DAYS
        return replace(table, playing_out=True, pace=pace, vote=None, offers=())


class Pause(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        if not table.options.policy.may_stop:
            raise Refusal("league-game-goes-on")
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


class VoteToAbort(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        vote = table.vote
        if vote is None:
            ctx.count_requests(self.by.id)
            ctx.emit(VoteOpened(self.colours(table)[0]))
            vote = Vote((), ctx.time + VOTE_LASTS, unasked(table))
        voters = tuple(dict.fromkeys((*vote.voters, self.by.id)))
        return replace(table, vote=replace(vote, voters=voters))


class RefuseToAbort(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        if table.vote:
            ctx.emit(VoteFailed(table.vote.voters))
        return replace(table, vote=None)


@dataclass(frozen=True)
class AbortAlone(PersonCommand):
    moderator: bool

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        if not self.moderator:
            raise Refusal("moderator-aborts")
        if isinstance(stage, Closed | Ended):
            raise Refusal("over-already")
        if isinstance(stage, Playing) and abort_alone_is_loss(stage, self.by.id):
            stage = concede(stage, [self.by.id])
        return end(stage, Cause.MODERATOR, ctx, self.by)


class ClaimWin(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Stage:
        if self.colours(table)[0] not in claimants(table):
            raise Refusal("cannot-claim")
        return end(table, Cause.CLAIMED, ctx, self.by)
