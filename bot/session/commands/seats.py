"""Who holds each seat once the game has begun: resigning, autopilot and substitutes."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.clock import NO_TIME
from bot.session.commands.base import GameCommand, PlayerCommand, StageCommand
from bot.session.commands.play import welcome
from bot.session.context import Context
from bot.session.rights import offerable, skippable
from bot.session.seat import STAND_IN_LEVEL, Agent, Autopilot, Computer, Seat, Sitting
from bot.session.stages import concede, end
from bot.session.state import Lobby, Offer, Playing, Stage, Starting, Wait
from bot.session.table_events import Cause, Replaced, Resigned, SeatLost, SeatOffered, Substituted
from engine.board import Colour

OFFER_LASTS = timedelta(days=3)


class Resign(PlayerCommand):
    """A computer takes the person's seat, and their guests'."""

    def change(self, table: Playing, ctx: Context) -> Playing:
        table = concede(table, [self.by.id])
        for colour in self.colours(table):
            ctx.emit(Resigned(colour))
            computer = Computer(STAND_IN_LEVEL, resigned=table.seat(colour).person)
            table = _hand_over(table, colour, computer, ctx)
        return table


@dataclass(frozen=True)
class Withdraw(StageCommand):
    """Take somebody out of an open table altogether, before their data is deleted.

    `mark` is a hash of their id. It stays only to keep them from a lobby or a seat closed to them.
    """

    by: Person
    mark: str

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        user_id = self.by.id
        if isinstance(stage, Playing):
            offers = tuple(o for o in stage.offers if user_id not in (o.to.id, o.by.id))
            if held := stage.ever_held_by(user_id):
                former = {**stage.former_seats, self.mark: tuple(sorted(held))}
                stage = replace(stage, former_seats=former)
            stage = Resign(self.by).change(replace(stage, offers=offers), ctx)
        if isinstance(stage, Starting) and stage.seats_person(user_id):  # the others decide afresh
            if not stage.options.policy.self_seated:  # then whoever seated them decides
                return end(stage, Cause.ABORTED, ctx)
            stage = Lobby(
                creator=stage.creator, options=stage.options, seats=stage.seats, used_at=ctx.time
            )
        if isinstance(stage, Lobby):
            marks = stage.kicked_marks | ({self.mark} if user_id in stage.kicked else set())
            options = replace(stage.options, rules_name="")  # which may be their words
            stage = replace(stage.without(user_id), kicked_marks=marks, options=options)
        return stage


@dataclass(frozen=True)
class LeftServer(StageCommand):
    """Take somebody out of a lobby. In a game they keep their seat, as they may come back."""

    person: Person

    def change_stage(self, stage: Stage, ctx: Context) -> Stage:
        return stage.without(self.person.id) if isinstance(stage, Lobby) else stage


class ComeBack(PlayerCommand):
    """End autopilot in this game, and a holiday in all games."""

    def change(self, table: Playing, ctx: Context) -> Playing:
        seats = [table.seat(colour) for colour in self.colours(table)]
        if not any(seat.absent for seat in seats):
            raise Refusal("not-absent")
        ctx.profiles[self.by.id] = replace(ctx.profile(self.by.id), away=None)
        for seat in seats:
            table = table.with_seat(seat.with_stand_in(None))
        return welcome(table, self.by)


@dataclass(frozen=True)
class SetAutopilot(PlayerCommand):
    """It holds for their guests too. Any level but Everything is kept for their next games."""

    level: Autopilot

    def change(self, table: Playing, ctx: Context) -> Playing:
        table, own = welcome(table, self.by), self.colours(table)
        if self.level is Autopilot.EVERYTHING:
            if len(table.people) == 1:  # so that it is played out, even if it was waiting for them
                table = replace(table, desertion=None)
            return replace(stand_in(table, own, Agent.AUTOPILOT), present=None)
        easy = self.level is Autopilot.EASY_MOVES
        if easy and not table.options.policy.easy_moves:
            raise Refusal("unknown-button")
        if table.options.policy.easy_moves:  # or Off in a league would change their other games
            ctx.profiles[self.by.id] = replace(ctx.profile(self.by.id), easy_moves=easy)
        for seat in map(table.seat, own):
            seat = seat.with_stand_in(None) if seat.stand_in is Agent.AUTOPILOT else seat
            table = table.with_seat(replace(seat, easy_moves=easy))
        if table.game.turn in own:  # so that it is weighed again
            table = table.with_wait(replace(table.wait, close=False))
        return table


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
        if table.aside:
            raise Refusal("game-is-aside")
        if self.colour not in allowed:
            raise Refusal("cannot-offer")
        _check_substitute(table, self.colour, self.to)
        if any(
            (o.colour, o.to.id, o.by.id) == (self.colour, self.to.id, self.by.id)
            for o in table.offers
        ):
            return table
        ctx.count_requests(self.by.id)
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
        table = table.with_seat(seat.with_stand_in(reason))
    return table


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
