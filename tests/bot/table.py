"""The offline table, with short ways to set a game up."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta

import pytest

from bot.delivery.transport import Undelivered
from bot.people.person import Person
from bot.refusal import Refusal
from bot.session import turns
from bot.session.commands.base import BotCommand
from bot.session.commands.lobby import ArrangeSeats, SetGuests
from bot.session.commands.seats import AcceptSeat, OfferSeat
from bot.session.options import Options, Pace, Teams
from bot.session.rights import seating_stamp
from bot.session.seat import Agent
from bot.session.table_events import Acted
from engine import Deal, TakeDraw, apply, new_game, read_case
from engine.game import Phase
from engine.hand import reshuffled
from engine.house import HOUSE_RULES
from engine.notation import read_card
from tools import offline_table
from tools.offline_table import ANN, BOB, CAT, DAN, EVE, NOON, PEOPLE

__all__ = ["ANN", "BOB", "CAT", "DAN", "EVE", "NOON", "PEOPLE"]

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
GRAN = Person(ANN.id, "Gran", guest=True)
SHORT = {"marbles": 1, "head_start": True}  # options for a game that is soon over


def options(pace="live", teams="none", **rest):
    house = {rule.key: rest.pop(rule.key) for rule in HOUSE_RULES if rule.key in rest}
    return Options(pace=Pace(pace), teams=Teams(teams), house=house, **rest)


class Table(offline_table.OfflineTable):
    async def lobby(self, people=2, computers=0, **chosen):
        await self.open(options(**chosen), people, computers)

    async def begin(self, people=2, computers=0, **chosen):
        await self.start(options(**chosen), people, computers)

    async def lobby_with_guests(self, *names, people=2, **chosen):
        """They share Ann's phone."""
        await self.lobby(people, **chosen)
        await self.do(SetGuests(ANN, names))

    def seat_of(self, holder):
        return next(seat for seat in self.stage.seats if holder in (seat.person, seat.holder))

    async def give_choice(self, person):
        """The game must have two marbles or more."""
        colour = self.seat_of(person).colour
        await self.set_position(_case(self.game.rules, colour, "5s", {colour: ["1", "10"]}))

    async def move(self, *people):
        for person in people:
            await self.give_choice(person)
            await self.step()

    async def win(self, holder):
        """This person's or computer's side brings its last marble home, with no choice."""
        rules, colour = self.game.rules, self.seat_of(holder).colour
        home = [f"H{4 - number}" for number in range(rules.marbles)]
        holes = dict.fromkeys(rules.side_of(colour), home) | {colour: ["5", *home[:-1]]}
        await self.set_position(_case(rules, colour, "3s", holes))
        assert self.game.winner == rules.side_of(colour)

    @property
    def deadline(self):
        return self.view().deadline

    def fail(self, fault):
        self.discord.error = fault and Undelivered(fault)

    async def go_away(self, person, days, computer_plays=False):
        await self.change_profile(
            person, lambda p: p.away_for(days, self.now, computer_plays=computer_plays)
        )

    async def set_hours(self, person, quiet, zone="UTC"):
        await self.change_profile(person, lambda profile: profile.with_hours(zone, quiet))

    async def switch(self, person, switch, on=True):
        await self.change_profile(person, lambda profile: profile.switched(switch, on=on))

    async def set_position(self, case, hand=""):
        await self.do(SetPosition(case, hand))


def _case(rules, colour, card, holes):
    """A case in which each marble is on its own arm, and in its pen unless it has a hole."""

    def marbles(each):
        names = [*holes.get(each, ()), *"P" * rules.marbles][: rules.marbles]
        return f"{each.letter}:{','.join(each.letter + name for name in names)}"

    sides = " ".join("+".join(map(marbles, side)) for side in rules.sides)
    return f"magnetic {rules.arms} {colour.letter} {card} {sides}"


def game_of(text):
    """The game of a case, just before its draw and just after."""
    case = read_case(text)
    before = replace(new_game(case.rules, case.colour), position=case.position)
    draw = TakeDraw(case.colour, case.draw)
    return before, draw, apply(before, draw)[0]


@dataclass(frozen=True)
class SetPosition(BotCommand):
    """Jump a game to a case. The log goes on from a checkpoint, so its record will not replay.

    With a `hand`, the case's card is dealt last, to those four.
    """

    case: str
    hand: str = ""

    def change(self, table, ctx):
        before, action = (
            dealing(table.game, read_case(self.case), self.hand)
            if self.hand
            else game_of(self.case)[:2]
        )
        table = turns.take(replace(table, game=before), action, Agent.BOT, ctx)
        index = next(n for n, event in enumerate(ctx.events) if isinstance(event, Acted))
        ctx.events[index] = replace(ctx.events[index], checkpoint=before)
        return table


def dealing(game, case, hand):
    hands, decks = list(game.hands), list(game.decks)
    hands[case.colour] = tuple(map(read_card, hand.split()))
    decks[case.colour] = reshuffled(hands[case.colour])
    changes = {"turn": case.colour, "playing": case.colour, "phase": Phase.DEAL, "extra": False}
    before = game.but(position=case.position, hands=tuple(hands), decks=tuple(decks), **changes)
    return before, Deal(case.colour, case.draw)


@contextmanager
def refused(key):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.key == key


def pinged_since(table, count):
    """Who has been pinged since there were this many pings."""
    return [user for _, user in table.pings[count:]]


def standing_pings(table, person):
    """The messages in the channel that mention somebody."""
    return [c.page for c in table.discord.standing.values() if f"<@{person.id}>" in c.page.text]


def kick(table, index):
    return ArrangeSeats(ANN, {}, seating_stamp(table.session.stage), removed=(index,))


def colour_of(table, person):
    return table.stage.colours_of(person.id)[0]


async def pass_seat(table, giver, taker, colour=None):
    await table.do(OfferSeat(giver, colour_of(table, giver) if colour is None else colour, taker))
    await table.do(AcceptSeat(taker))


async def mend(table):
    """Posts go through again, and somebody's press has the last one tried at once."""
    table.fail(None)
    await table.runtime.outbox.retry(table.session.id)
    await table.run()
