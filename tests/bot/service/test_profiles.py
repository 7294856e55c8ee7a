"""Deleted means gone."""

from pathlib import Path
from random import Random

import pytest

from bot.people.person import Person
from bot.people.profile import Switch
from bot.session.commands.lobby import CloseLobby, Invite, Join, Leave, SetGuests, SetOptions, Start
from bot.session.commands.seats import OfferSeat, Resign
from bot.session.commands.whole_table import AbortAlone, ClaimWin, Pause, VoteToAbort
from bot.session.state import Lobby, Place
from tests.bot.table import DAY, colour_of, kick, options, pass_seat
from tools.offline_table import ANN, BOB, EVE

GHOST = Person(723456789012345678, 'Zebulon "Z" Ünique', "quixotic_handle")

GUEST = Person(GHOST.id, "Xanthippe", guest=True)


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
    await table.do(VoteToAbort(GHOST))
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


async def guest_seated(table):
    await table.lobby(pace="days", marbles=2)
    await table.do(Join(GHOST))
    await table.do(SetGuests(GHOST, (GUEST.name,)))


async def guest_playing(table):
    await guest_seated(table)
    await table.do(Start(ANN))
    await table.move(*table.stage.people)
    await table.give_choice(GUEST)
    await table.wait(DAY)  # for a note that the guest ran out of time


async def guest_resigned(table):
    await guest_playing(table)
    await table.do(Resign(GHOST))


async def guest_won(table):
    await guest_playing(table)
    await table.win(GUEST)


async def guests_seat_kept(table):
    await guest_won(table)
    await table.play_again(ANN)


async def guest_between_games(table):
    await guest_won(table)
    await table.play_again(ANN, keep_playing=True)


async def guest_sitting_out(table):
    await guest_between_games(table)
    await table.do(Leave(GHOST))
    await table.wait(DAY)


async def guest_in_later_scores(table):
    """The last of these games has had neither a seat nor a ping for the guest's owner."""
    await guest_sitting_out(table)
    for _ in range(2):
        await table.move(ANN, BOB)
        await table.win(ANN)
        await table.turn_to(table.session.id + 1)
        await table.wait(DAY)
    assert GUEST in [score.person for score in table.session.series.scores]


@pytest.mark.parametrize(
    "history",
    [
        guest_seated,
        guest_playing,
        guest_resigned,
        guest_won,
        guests_seat_kept,
        guest_between_games,
        guest_sitting_out,
        guest_in_later_scores,
    ],
)
async def test_nor_of_their_guest_and_the_others_play_on(table, history):
    await history(table)
    assert "name" in traces(table, GUEST)

    await table.runtime.services.deletions.forget(GHOST)

    await table.run()
    assert (traces(table), "name" in traces(table, GUEST)) == ([], False)
    calls = len(table.discord.calls)
    if isinstance(table.session.stage, Lobby):
        if not table.session.stage.seats_person(BOB.id):
            await table.do(Join(BOB))
        else:
            await table.do(Start(ANN))
    if not table.over:
        await table.move(ANN, BOB)
        await table.win(BOB)
    await table.play_again(EVE if table.view().goes_on else ANN)
    assert GHOST.id not in table.session.players
    assert traces(table) == []
    assert not any(GUEST.name in call.page.text for call in table.discord.calls[calls:])


async def test_nor_among_hundreds_of_games_whose_rows_have_moved_from_page_to_page(table):
    random, games, lobbies = Random(1), table.games, {}
    people = [Person(GHOST.id + 7919 * n, f"Name{n:03}x", f"user{n:03}x") for n in range(200)]
    for channel_id, creator in enumerate(people, 100):
        opened = await games.open_lobby(Place(channel_id % 3, channel_id), creator, options("days"))
        lobbies[opened.session.id] = creator
    for game_id, creator in random.sample(list(lobbies.items()) * 3, 600):
        other = random.choice(people)
        if other.id not in (await games.load(game_id)).session.players:
            await games.run(game_id, Join(other))
        else:
            await games.run(game_id, SetOptions(creator, {"hints": True}))

    for person in people[::10]:
        await table.runtime.services.deletions.forget(person)

    assert {p.name: found for p in people[::10] if (found := traces(table, p))} == {}
    assert len(traces(table, people[1])) == 4
