"""The game's own actions, by people and by computers."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.people.person import Person
from bot.people.profile import Switch
from bot.refusal import Refusal
from bot.session.commands.base import BotCommand, PersonCommand, PlayerCommand
from bot.session.context import Context
from bot.session.draw_view import read_spelling, spell, view_of_draw
from bot.session.picker import ask
from bot.session.rights import take_back_seen_by
from bot.session.seat import TIMEOUTS_TO_AUTOPILOT, Agent, Computer
from bot.session.state import Playing, Stage
from bot.session.table_events import PutOnAutopilot
from bot.session.turns import chance_of, computer_to_act, end_cover, play_on, take
from engine.actions import Action, Help, MakeMove, PlayCard, TakeBack, Throw
from engine.board import Colour, Side
from engine.draws import Shape
from engine.errors import EngineError
from engine.game import Phase
from engine.notation import read_move
from engine.players.advice import advise
from engine.players.computer import choose


class Awaited(NamedTuple):
    colour: Colour
    person: Person | None  # None for the computer


@dataclass(frozen=True)
class CheckTurn(PlayerCommand):
    """A command that needs its person's turn, at the action number that their button holds."""

    number: int

    def change(self, table: Playing, ctx: Context) -> Playing:
        _require_running(table)
        if self.number > table.number:
            raise Refusal("board-is-ahead")
        if self.number != table.number:
            raise Refusal("moved-on", waiting=_waiting(table))
        if table.game.contest is not None or table.game.turn not in self.colours(table):
            raise Refusal("not-your-turn", waiting=_waiting(table))
        return table


@dataclass(frozen=True)
class FlipOrRoll(CheckTurn):
    """Flip or roll, and play on until a real choice or the end of the turn."""

    teammate: Colour | None = None

    def change(self, table: Playing, ctx: Context) -> Playing:
        if table.awaits_first_press and self.number == table.number:
            _require_running(table)
            return welcome(replace(table, first_to_press=()), self.by)
        game = super().change(table, ctx).game
        if self.teammate is not None and Help(game.turn, self.teammate) in game.choices(game.turn):
            table = take(table, Help(game.turn, self.teammate), Agent.PERSON, ctx)
        elif self.teammate is not None or game.phase is not Phase.DRAW:
            raise Refusal("not-offered")
        table = take(table, chance_of(ctx.seed, table).next_draw(table.game), Agent.PERSON, ctx)
        return play_on(_acted(table, self.by, game.turn), ctx, drawing=True)


@dataclass(frozen=True)
class PlayMove(CheckTurn):
    """Make a move, given as `spell` writes it."""

    move: str
    confirmed: bool = True

    def change(self, table: Playing, ctx: Context) -> Playing:
        action = self._read(super().change(table, ctx))
        if not self.confirmed and ctx.profile(self.by.id).wants(Switch.CONFIRM):
            return table.with_wait(replace(table.wait, proposed=spell(action)))
        # By hand, an extra draw waits for its press, since it would make this move final.
        return _acted(take(table, action, Agent.PERSON, ctx), self.by, action.colour)

    def _read(self, table: Playing) -> MakeMove | PlayCard:
        game = table.game
        try:
            held, notation = read_spelling(self.move)
            if game.phase is not Phase.PLAY:
                return MakeMove(game.turn, read_move(game.spellings(), notation))
            if held is None:
                raise Refusal("not-offered")
            card, playing = held
            move = read_move(game.holding(card, playing).spellings(), notation)
        except EngineError:
            raise Refusal("not-offered") from None
        return PlayCard(game.turn, playing, card, move)


class RejectMove(PersonCommand):
    """Forget the move that this person was asked to confirm, if there still is one."""

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        if isinstance(stage, Playing) and stage.seat(stage.game.turn).held_by(self.by.id):
            return stage.with_wait(replace(stage.wait, proposed=""))
        return stage


@dataclass(frozen=True)
class Pick(CheckTurn):
    """Go to another step of a choice that is asked in steps."""

    picked: str
    page: int

    def change(self, table: Playing, ctx: Context) -> Playing:
        if super().change(table, ctx).game.phase is not Phase.MOVE:
            raise Refusal("not-offered")
        if (self.picked, self.page) == (table.wait.picked, table.wait.page):
            raise Refusal("picked-already")
        page = ask(view_of_draw(table.game), self.picked, self.page).page
        return table.with_wait(replace(table.wait, picked=self.picked, page=page, proposed=""))


@dataclass(frozen=True)
class MakeThrow(PlayerCommand):
    """Throw for the person's colour among these. Others' throws never make this one stale."""

    round: int
    throwers: Side
    shape: Shape

    def change(self, table: Playing, ctx: Context) -> Playing:
        _require_running(table)
        contest, own = table.game.contest, self.colours(table)
        if contest is None or contest.round != self.round:
            raise Refusal("throws-over", waiting=_waiting(table))
        if not set(own) & set(contest.contenders):
            raise Refusal("not-throwing", waiting=_waiting(table))
        colour = next((c for c in own if c in self.throwers and c in contest.waiting), None)
        if colour is None:
            raise Refusal("thrown-already")
        return _acted(take(table, Throw(colour, self.shape), Agent.PERSON, ctx), self.by, colour)


@dataclass(frozen=True)
class TakeMoveBack(PlayerCommand):
    number: int

    def change(self, table: Playing, ctx: Context) -> Playing:
        _require_running(table)
        colour = take_back_seen_by(table, self.by.id)
        if self.number != table.number or colour is None:
            raise Refusal("move-is-final", waiting=_waiting(table))
        if colour not in self.colours(table):
            raise Refusal("not-your-move", colour=colour)
        taken = _acted(take(table, TakeBack(colour), Agent.PERSON, ctx), self.by, colour)
        # The earlier wait goes on, so that taking back buys no time.
        earlier, later = table.earlier_wait or taken.wait, table.wait
        idle = earlier.idle + later.idle if table.game.turn == colour else earlier.idle
        resumed = replace(earlier, used=earlier.used + later.used, idle=idle, shown_at=None)
        return taken.with_wait(replace(resumed, key=taken.wait.key, picked="", page=0, proposed=""))


@dataclass(frozen=True)
class ComputerActs(BotCommand):
    """A computer's action. It is dropped if the game moved on while the computer was thinking."""

    number: int
    colour: Colour
    action: Action | None  # None if it only has to draw, or the choice stays its person's
    agent: Agent = Agent.COMPUTER  # unless it is standing in for somebody

    @classmethod
    def thinking(cls, table: Playing, seed: str) -> "ComputerActs":
        """Choose the computer's action. That can take a while, so call this off the event loop."""
        game, colour = table.game, computer_to_act(table)
        assert colour is not None
        if table.weighing:
            advice = advise(game, colour)
            if advice.obvious:
                return cls(table.number, colour, advice.action, Agent.OBVIOUS)
            return cls(table.number, colour, advice.action if advice.minor else None, Agent.MINOR)
        if isinstance(holder := table.seat(colour).holder, Computer):
            level, agent = holder.level, Agent.COMPUTER
        else:
            level, agent = table.options.policy.stand_in_level, Agent.PLAYED_OUT
        chance = chance_of(seed, table)
        action = choose(level, game, colour, chance) if game.choices(colour) else None
        return cls(table.number, colour, action, agent)

    def change(self, table: Playing, ctx: Context) -> Playing:
        colour, action = self.colour, self.action
        if self.number != table.number or colour != computer_to_act(table):
            return table
        if action is None and table.weighing:
            return table.with_wait(replace(table.wait, close=True))
        seat = table.seat(colour)
        agent = seat.stand_in or self.agent
        if action is not None:
            table = take(table, action, agent, ctx)
            if agent is Agent.TIMEOUT or isinstance(action, Throw):
                table = end_cover(table, colour)
        if seat.person and seat.timeouts >= TIMEOUTS_TO_AUTOPILOT and agent is not Agent.AUTOPILOT:
            ctx.emit(PutOnAutopilot(colour))
            table = table.with_seat(seat.with_stand_in(Agent.AUTOPILOT))
        same_turn = table.game.turn == colour and not isinstance(action, Throw)
        return play_on(table, ctx, drawing=same_turn)


def welcome(table: Playing, person: Person) -> Playing:
    """A player has shown up: they need no ping, and nobody has cause to offer their seats."""
    own = table.colours_of(person.id)
    for colour in own:
        seat = end_cover(table, colour).seat(colour)
        named = seat.person if seat.person and seat.is_guests else person  # as they are called now
        renamed = replace(seat, holder=named, timeouts=0)
        table = table.with_seat(renamed.with_stand_in(seat.stand_in))
    offers = tuple(o for o in table.offers if o.colour not in own or o.by.id == person.id)
    return replace(table, present=person.id, offers=offers)


def _acted(table: Playing, person: Person, colour: Colour) -> Playing:
    return welcome(table.with_seat(replace(table.seat(colour), last_acted=table.number)), person)


def _require_running(table: Playing) -> None:
    if table.paused_by is not None:
        raise Refusal("game-is-paused")
    if table.deserted:
        raise Refusal("game-is-deserted")
    if table.playing_out:
        raise Refusal("game-is-played-out")


def _waiting(table: Playing) -> list[Awaited]:
    return [Awaited(colour, table.awaited.get(colour)) for colour in table.waiting_for]
