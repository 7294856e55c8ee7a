"""Who holds each seat once the game has begun: resigning, autopilot and substitutes."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.people.person import Person
from bot.people.profile import Assist
from bot.refusal import Refusal
from bot.session.clock import NO_TIME
from bot.session.commands.base import Command, GameCommand, PlayerCommand
from bot.session.commands.play import welcome
from bot.session.context import Context
from bot.session.rights import offerable, skippable
from bot.session.seat import (
    STAND_IN_LEVEL,
    Agent,
    Computer,
    ComputerStandIn,
    Seat,
    Sitting,
)
from bot.session.stages import concede, end
from bot.session.state import Lobby, Offer, Playing, Session, Starting, Wait
from bot.session.table_events import (
    Cause,
    Replaced,
    Resigned,
    SeatLost,
    SeatOffered,
    Substituted,
)
from engine.board import Colour

OFFER_LASTS = timedelta(days=3)


class Resign(PlayerCommand):
    """A computer takes each of the person's seats."""

    def change(self, table: Playing, ctx: Context) -> Playing:
        table = concede(table, [self.by.id])
        for colour in self.colours(table):
            ctx.emit(Resigned(colour))
            table = _hand_over(table, colour, Computer(STAND_IN_LEVEL, resigned=self.by), ctx)
        return table


@dataclass(frozen=True)
class Withdraw(Command):
    """Take somebody out of an open table altogether, before their data is deleted.

    `mark` is a hash of their id. It stays only to keep them from a lobby or a seat closed to them.
    """

    by: Person
    mark: str

    def apply(self, session: Session, ctx: Context) -> Session:
        stage, user_id = session.stage, self.by.id
        if isinstance(stage, Playing):
            offers = tuple(o for o in stage.offers if user_id not in (o.to.id, o.by.id))
            if held := stage.ever_held_by(user_id):
                former = {**stage.former_seats, self.mark: tuple(sorted(held))}
                stage = replace(stage, former_seats=former)
            stage = Resign(self.by).change(replace(stage, offers=offers), ctx)
        if isinstance(stage, Starting) and stage.seats_person(user_id):  # the others decide afresh
            if not stage.options.policy.self_seated:  # then whoever seated them decides
                return replace(session, stage=end(stage, Cause.ABORTED, ctx))
            stage = Lobby(
                creator=stage.creator, options=stage.options, seats=stage.seats, used_at=ctx.time
            )
        if isinstance(stage, Lobby):
            marks = stage.kicked_marks | ({self.mark} if user_id in stage.kicked else set())
            options = replace(stage.options, rules_name="")  # which may be their words
            stage = replace(_without(stage, user_id), kicked_marks=marks, options=options)
        return replace(session, stage=stage)


@dataclass(frozen=True)
class LeftServer(Command):
    """Take somebody out of a lobby. In a game they keep their seat, as they may come back."""

    person: Person

    def apply(self, session: Session, ctx: Context) -> Session:
        if isinstance(session.stage, Lobby):
            return replace(session, stage=_without(session.stage, self.person.id))
        return session


class StartAutopilot(PlayerCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        return stand_in(table, self.colours(table), Agent.AUTOPILOT)


class ComeBack(PlayerCommand):
    """End autopilot in this game, and a holiday in all games."""

    def change(self, table: Playing, ctx: Context) -> Playing:
        seats = [table.seat(colour) for colour in self.colours(table)]
        if not any(seat.absent for seat in seats):
            raise Refusal("not-absent")
        ctx.profiles[self.by.id] = replace(ctx.profile(self.by.id), away=None)
        for seat in seats:
            table = table.with_seat(replace(seat, holder=self.by))  # no longer a stand-in
        return welcome(table, self.by)


@dataclass(frozen=True)
class SetAssist(PlayerCommand):
    """Set how much the computer helps, in this game and their next ones. It ends autopilot."""

    level: Assist

    def change(self, table: Playing, ctx: Context) -> Playing:
        ctx.profiles[self.by.id] = replace(ctx.profile(self.by.id), assist=self.level)
        for seat in map(table.seat, self.colours(table)):
            holder = self.by if seat.stand_in is Agent.AUTOPILOT else seat.holder
            table = table.with_seat(replace(seat, holder=holder, assist=self.level))
        if table.game.turn in self.colours(table):  # so that it is weighed again
            table = table.with_wait(replace(table.wait, close=False))
        return welcome(table, self.by)


@dataclass(frozen=True)
class Skip(PlayerCommand):
    """Have the computer play one turn for whoever is keeping the game waiting."""

    number: int

    def change(self, table: Playing, ctx: Context) -> Playing:
        idle = skippable(table)
        if self.number != table.number or not idle:
            raise Refusal("nobody-to-skip")
        if set(idle) & set(self.colours(table)):
            raise Refusal("cannot-skip-yourself")
        return stand_in(table, idle, Agent.SKIP)


@dataclass(frozen=True)
class OfferSeat(GameCommand):
    colour: Colour
    to: Person
    moderator: bool = False

    def change(self, table: Playing, ctx: Context) -> Playing:
        allowed = table.game.rules.colours if self.moderator else offerable(table, self.by.id)
        if self.colour not in allowed:
            raise Refusal("cannot-offer")
        _check_substitute(table, self.colour, self.to)
        if any(
            (o.colour, o.to.id, o.by.id) == (self.colour, self.to.id, self.by.id)
            for o in table.offers
        ):
            return table
        self.count_requests(ctx)
        ctx.emit(SeatOffered(self.colour, self.to, self.by))
        others = (o for o in table.offers if o.colour != self.colour and o.to.id != self.to.id)
        made = Offer(self.colour, self.to, self.by, ctx.time + OFFER_LASTS)
        return replace(table, offers=(*others, made))


class AcceptSeat(GameCommand):
    def change(self, table: Playing, ctx: Context) -> Playing:
        offer = next((each for each in table.offers if each.to.id == self.by.id), None)
        if offer is None:
            raise Refusal("no-offer")
        colour, seat, wait = offer.colour, table.seat(offer.colour), table.wait
        _check_substitute(table, colour, self.by)
        if not table.ever_held_by(self.by.id) and colour in table.waiting_for:
            # They get the whole clock; passing a seat to and fro gains nothing.
            table = table.with_wait(
                Wait(wait.key, extension=max(wait.extension - wait.used, NO_TIME))
            )
        taken_over = seat.taken_over or not seat.held_by(offer.by.id)
        returning = table.first_player(colour) == self.by.id
        table = table.with_seat(replace(seat, taken_over=taken_over and not returning))
        ctx.emit(Substituted(colour))
        if seat.person is not None:
            ctx.emit(SeatLost(colour, seat.person, to_computer=False))
        return replace(_hand_over(table, colour, self.by, ctx), present=self.by.id)


class DropOffer(GameCommand):
    """Decline an offer, or withdraw one that this person made or whose seat is theirs."""

    def change(self, table: Playing, ctx: Context) -> Playing:
        user_id, own = self.by.id, table.colours_of(self.by.id)
        dropped = [o for o in table.offers if user_id in (o.to.id, o.by.id) or o.colour in own]
        if not dropped:
            raise Refusal("no-offer-to-drop")
        return replace(table, offers=tuple(o for o in table.offers if o not in dropped))


@dataclass(frozen=True)
class ReplaceWithComputer(GameCommand):
    colour: Colour
    moderator: bool

    def change(self, table: Playing, ctx: Context) -> Playing:
        if not self.moderator:
            raise Refusal("moderator-replaces")
        person = next((seat.person for seat in table.seats if seat.colour == self.colour), None)
        if person is None:
            raise Refusal("seat-is-empty")
        ctx.emit(Replaced(self.colour))
        ctx.emit(SeatLost(self.colour, person, to_computer=True))
        level = table.options.policy.stand_in_level
        return _hand_over(table, self.colour, Computer(level), ctx)


def stand_in(table: Playing, colours: list[Colour], reason: Agent) -> Playing:
    for seat in map(table.seat, colours):
        assert seat.person is not None
        table = table.with_seat(replace(seat, holder=ComputerStandIn(seat.person, reason)))
    return table


def _without(lobby: Lobby, user_id: int) -> Lobby:
    seats = tuple(seat for seat in lobby.seats if not seat.person or seat.person.id != user_id)
    return replace(lobby, seats=seats, invited=tuple(g for g in lobby.invited if g.id != user_id))


def _check_substitute(table: Playing, colour: Colour, person: Person) -> None:
    side = table.game.rules.side_of(colour)
    if table.seat(colour).held_by(person.id):
        raise Refusal("has-that-seat", person=person)
    if any(held not in side for held in table.ever_held_by(person.id)):
        raise Refusal("played-another-side", person=person)


def _hand_over(table: Playing, colour: Colour, to: Person | Computer, ctx: Context) -> Playing:
    old = table.seat(colour)
    seat = Seat(colour, to, last_acted=old.last_acted, taken_over=old.taken_over)
    sitting = Sitting(colour, to if isinstance(to, Person) else None, table.number, ctx.now)
    offers = tuple(offer for offer in table.offers if offer.colour != colour)
    if colour == table.game.turn:
        table = table.with_wait(replace(table.wait, proposed=""))
    return replace(table.with_seat(seat), sittings=(*table.sittings, sitting), offers=offers)
