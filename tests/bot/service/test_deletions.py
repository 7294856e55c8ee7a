"""Deleting one's data is no way round anything."""

from bot.people.person import Person
from bot.people.profile import REQUESTS_AN_HOUR
from bot.session.commands.lobby import Invite, Join, Start
from bot.session.commands.seats import OfferSeat
from bot.session.commands.whole_table import AbortAlone
from bot.store.formats import SESSION
from tests.bot.table import HOUR, colour_of, kick, refused
from tools.offline_table import ANN, BOB, CAT, EVE


async def test_whoever_was_taken_out_of_a_lobby_stays_out_until_invited(table):
    await table.lobby()
    await table.do(kick(table, 1))
    await table.runtime.services.deletions.forget(BOB)

    with refused("kicked-out"):
        await table.do(Join(BOB))

    await table.do(Invite(ANN, (BOB,)))
    await table.do(Join(BOB))
    await table.do(Start(ANN))
    assert table.stage.colours_of(BOB.id)


async def test_whoever_has_seen_one_sides_hand_cannot_take_anothers_seat(table):
    await table.begin(3, pace="days", rules="classic")
    own = colour_of(table, CAT)
    await table.runtime.services.deletions.forget(CAT)
    await table.run()

    with refused("played-another-side"):
        await table.do(OfferSeat(BOB, colour_of(table, BOB), CAT))

    assert list(table.playing.former_seats.values()) == [(own,)]
    (mark,) = table.playing.former_seats
    await table.do(AbortAlone(EVE, moderator=True))
    assert mark not in SESSION.dump(table.session)


async def test_the_ration_of_invitations_is_not_renewed(table):
    guests = [Person(n, f"Guest {n}") for n in range(1, REQUESTS_AN_HOUR + 1)]
    await table.lobby(pace="days")
    await table.do(Invite(BOB, tuple(guests)))
    await table.runtime.services.deletions.forget(BOB)
    await table.do(Join(BOB))

    with refused("too-many-requests"):
        await table.do(Invite(BOB, (EVE,)))

    await table.wait(HOUR)
    await table.do(Invite(BOB, (EVE,)))
    assert EVE in table.session.stage.invited
