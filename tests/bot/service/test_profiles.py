"""Deleted means gone."""

from pathlib import Path
from random import Random

import pytest

from bot.people.person import Person
from bot.people.profile import Switch
from bot.session.commands.lobby import CloseLobby, Invite, Join, Leave, SetOptions, Start
from bot.session.commands.seats import OfferSeat, Resign
from bot.session.commands.whole_table import AbortAlone, ClaimWin, Pause, VoteFor
from bot.session.state import Place
from bot.session.table_events import Motion
from tests.bot.table import colour_of, kick, options, pass_seat
from tools.offline_table import ANN, BOB, EVE

GHOST = Person(723456789012345678, 'Zebulon "Z" Ünique', "quixotic_handle")


def traces(table, person=GHOST):
    files = filter(Path.is_file, table.path.parent.rglob("*"))
    data = b"".join(file.read_bytes() for file in files if not file.name.endswith("-shm"))
    forms = {
        "name": person.name.split()[0].encode(),
        "username": person.username.encode(),
        "id as text": str(person.id).encode(),
        "id as a number": person.id.to_bytes(8),
    }
    return [name for name, form in forms.items() if form in data]


async def seated(table):
    await table.lobby(pace="days")
    await table.do(Join(GHOST))


async def left(table):
    await seated(table)
    await table.do(Leave(GHOST))


async def kicked(table):
    await seated(table)
    await table.do(kick(table, 2))


async def invited(table):
    await table.lobby()
    await table.do(Invite(ANN, (GHOST,)))


async def playing(table):
    await seated(table)
    await table.do(Start(ANN))
    await table.do(OfferSeat(GHOST, colour_of(table, GHOST), EVE))
    await table.do(VoteFor(GHOST, Motion.ABORT))
    await table.do(Pause(GHOST))


async def won(table):
    await seated(table)
    await table.do(Start(ANN))
    for person in (ANN, BOB):
        await table.do(Resign(person))
    await table.do(ClaimWin(GHOST))


async def substituted(table):
    await table.begin(pace="days")
    await pass_seat(table, BOB, GHOST)
    await pass_seat(table, GHOST, BOB)


async def moderated(table):
    await table.begin()
    await table.do(AbortAlone(GHOST, moderator=True))
    await table.lobby()
    await table.do(CloseLobby(GHOST, moderator=True))


@pytest.mark.parametrize(
    "history", [seated, left, kicked, invited, playing, won, substituted, moderated]
)
async def test_nothing_of_a_person_is_left_in_the_files(table, history):
    await table.switch(GHOST, Switch.DMS)
    await history(table)
    assert len(traces(table)) == 4

    await table.runtime.services.deletions.forget(GHOST)

    assert traces(table) == []
    await table.run()
    assert traces(table) == []


async def test_nor_among_hundreds_of_games_whose_rows_have_moved_from_page_to_page(table):
    random, games, lobbies = Random(1), table.games, {}
    people = [Person(GHOST.id + 7919 * n, f"Name{n:03}x", f"user{n:03}x") for n in range(200)]
    for channel_id, creator in enumerate(people, 100):
        opened = await games.open_lobby(Place(channel_id % 3, channel_id), creator, options("days"))
        lobbies[opened.session.id] = creator
    for game_id, creator in random.sample(list(lobbies.items()) * 3, 600):
        guest = random.choice(people)
        if guest.id not in (await games.load(game_id)).session.players:
            await games.run(game_id, Join(guest))
        else:
            await games.run(game_id, SetOptions(creator, {"hints": True}))

    for person in people[::10]:
        await table.runtime.services.deletions.forget(person)

    assert {p.name: found for p in people[::10] if (found := traces(table, p))} == {}
    assert len(traces(table, people[1])) == 4
