"""A seeded random walk over all that people, Discord and time can do to a table.

`promises.py` has what must hold after each step. Set WALKS for a longer hunt.
"""

import os
import shutil
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random

import pytest

from bot.people.profile import Switch
from bot.posting.reports import AskForBoard, Buried
from bot.posting.table import TableInChannel
from bot.refusal import Refusal
from bot.session import consequences, notices, series, solo
from bot.session.clock import NO_TIME, Fault
from bot.session.commands import lobby, next_game, seats, whole_table
from bot.session.commands.colours import ChooseSeat
from bot.session.options import TABLE_PACES, Pace
from bot.session.rights import seating_stamp
from bot.session.seat import Autopilot, Seat
from bot.session.state import Ended, Lobby, Playing
from bot.session.table_events import PutOnAutopilot
from bot.ui.router import route
from tests.bot.session.pressing import DryRequest
from tests.bot.session.promises import WatchedTable, owner
from tests.bot.table import DAY, HOUR, PEOPLE, mend
from tools.offline_table import ANN, GUILD

WALKS = range(int(os.environ.get("WALKS", "3")))
STEPS = 70
SECOND = timedelta(seconds=1)
SPANS = (3 * SECOND, 70 * SECOND, 130 * SECOND, 400 * SECOND, 5 * HOUR, 10 * HOUR, DAY, 3 * DAY)
PLAIN = (
    whole_table.Pause,
    whole_table.Resume,
    whole_table.Resume,
    *(partial(whole_table.SetPace, pace=pace) for pace in TABLE_PACES),
    whole_table.RefuseToAbort,
    *(partial(seats.SetAutopilot, level=level) for level in Autopilot),
    seats.ComeBack,
    seats.ComeBack,
    seats.AcceptSeat,
    seats.DropOffer,
)
FINAL = (seats.Resign, *[whole_table.VoteToAbort] * 2)
# People, computers and teams. The first few walks take these in turn.
SEATINGS = ((3, 1, "2v2"), (2, 0, "none"), (1, 1, "none"), (3, 2, "none"), (4, 2, "3v3"))


async def play(table, random, person):
    for _ in range(random.choice((1, 1, 4))):
        if isinstance(table.session.stage, Playing) and table.playing.awaited:
            await table.step()


async def press(table, random, person):
    if table.message.id and table.page.buttons:
        request = DryRequest(table, person, await table.games.load(table.session.id))
        await route(request, random.choice(table.page.buttons).id)
        for command in request.commands:
            await table.do(command)


async def command(table, random, person):
    await table.do(random.choice(PLAIN)(person))


async def give_up(table, random, person):
    await table.do(random.choice(FINAL)(person))


async def concede(table, random, person):
    """Everybody else resigns, which is the quick way to a game with a winner."""
    if isinstance(table.session.stage, Playing) and table.playing.colours_of(person.id):
        for other in table.playing.people:
            if other.id != person.id:
                await table.do(seats.Resign(other))
        await table.do(whole_table.ClaimWin(person))


async def go_on(table, random, person):
    """To the lobby that follows this game."""
    if isinstance(table.session.stage, Ended) and not await table.follow_the_series():
        asker = random.choice([*map(owner, table.stage.first_players.values()), person])
        await table.play_again(asker, keep_playing=random.random() < 0.5)


async def want_channel(table, random, person):
    if table.session.open and not (table.outage or table.discord.error):
        await table.want_channel()


async def offer(table, random, person):
    if isinstance(table.session.stage, Playing):
        colour, other = random.choice(table.game.rules.colours), random.choice(PEOPLE)
        await table.do(seats.OfferSeat(person, colour, other, moderator=random.random() < 0.5))


async def chat(table, random, person):
    await table.do(random.choice((AskForBoard, Buried))())


async def wait(table, random, person):
    await table.wait(random.choice(SPANS))


async def go_away(table, random, person):
    await table.go_away(person, random.choice((0, 0, 1, 1, 30)), random.random() < 0.5)


async def set_hours(table, random, person):
    await table.set_hours(person, random.choice(("22-8", "9-21", "3-15", "off")))


async def switch(table, random, person):
    await table.switch(person, random.choice(list(Switch)), on=random.random() < 0.6)


async def fail_posts(table, random, person):
    table.fail(random.choice((Fault.PASSING, Fault.LOCKED)))


async def outage(table, random, person):
    table.outage = True
    await table.runtime.services.servers.set_outage(GUILD, True)


async def recover(table, random, person):
    table.outage = False
    await table.runtime.services.servers.set_outage(GUILD, False)
    await mend(table)


async def restart(table, random, person):
    await table.restart(down_for=random.choice(SPANS))


async def arrange(table, random, person):
    stage = table.session.stage
    stamp, one, other = seating_stamp(stage), *random.choices(range(len(stage.seats)), k=2)
    commands = (
        lobby.Invite(person, (random.choice(PEOPLE),)),
        lobby.Join(random.choice(PEOPLE)),
        ChooseSeat(person, 0, None, stage.colours[other]),
        lobby.ArrangeSeats(stage.creator, {}, stamp, removed=(one,)),
        lobby.SetGuests(person, random.choice(((), ("Gran",), ("Kid", "Gran")))),
        lobby.Leave(random.choice(PEOPLE[1:])),
        lobby.AddComputer(owner(stage.creator)),
        *(start(owner(stage.creator)) for start in (lobby.Start, lobby.Start, lobby.PlayNow)),
    )
    await table.do(random.choice(commands))


IN_A_LOBBY = {arrange: 12, press: 2, set_hours: 2, switch: 1, restart: 1}
BETWEEN_GAMES = IN_A_LOBBY | {arrange: 6, press: 6, wait: 4, want_channel: 1}
AFTER_A_GAME = {go_on: 6, press: 1, wait: 1, chat: 1, set_hours: 1, restart: 1}
IN_A_GAME = {
    play: 12,
    wait: 14,
    press: 8,
    command: 8,
    set_hours: 6,
    offer: 3,
    chat: 3,
    go_away: 3,
    switch: 2,
    restart: 2,
    give_up: 2,
    want_channel: 2,
    concede: 1,
    fail_posts: 1,
    outage: 1,
}


def acts_at(table):
    stage = table.session.stage
    if isinstance(stage, Lobby):
        return BETWEEN_GAMES if table.session.series.after else IN_A_LOBBY
    return AFTER_A_GAME if table.over else IN_A_GAME


async def walk(path, number, seating=None, guests=None, favoured=(), **chosen):
    random = Random(number)
    people, computers, teams = seating or SEATINGS[number % len(SEATINGS)]
    if people == 1 and not seating:
        favoured = (want_channel, wait)
    options = {
        "teams": teams,
        "rules": ("magnetic", "dice", "classic")[number % 3],
        "pace": random.choice(list(Pace)),
        "marbles": random.choice((1, 2, 4)),
        "clock_hours": random.choice((12, 24, 0)),
        "keep_playing": number % 2 == 1,
    }
    async with WatchedTable(path, pause=2 * SECOND) as table:
        await table.lobby(people, computers, **options | chosen)
        if teams == "none" and (people > 1 if guests is None else guests):
            await table.do(lobby.SetGuests(ANN, ("Gran",)))
        if people == 1 or seating:  # or somebody would soon join
            await table.do(lobby.Start(ANN))
        steps_when_over = 8
        for _ in range(STEPS):
            weights = {act: n * (4 if act in favoured else 1) for act, n in acts_at(table).items()}
            if table.outage or table.discord.error:
                weights = weights | {recover: 20}
            (act,) = random.choices(list(weights), list(weights.values()))
            person = random.choice([*table.session.players.values(), random.choice(PEOPLE)])
            with suppress(Refusal):
                await act(table, random, owner(person))
            await table.run()
            await table.check(person)
            steps_when_over -= table.over
            if not steps_when_over:
                break
        await recover(table, random, person)
        assert table.over or table.session.clock.stop is None
        await table.check(person)


@pytest.mark.parametrize("number", WALKS)
async def test_whatever_happens_every_promise_is_kept(games_db, seed, number):
    seed(number)
    await walk(games_db, number)


def tidy_unanswered_pings(monkeypatch):
    board_alone = property(lambda table: {table.message.id} - {None})
    monkeypatch.setattr(TableInChannel, "message_ids", board_alone)


def work_deadlines_out_afresh(monkeypatch):
    def afresh(table, ctx):
        table = table.with_wait(replace(table.wait, extension=NO_TIME))
        return consequences._deadline(table, ctx)

    monkeypatch.setattr(consequences, "_IN_A_GAME", (*consequences._IN_A_GAME, afresh))


def say_nothing_of_autopilot(monkeypatch):
    audience = notices.audience
    monkeypatch.setattr(
        notices,
        "audience",
        lambda event, stage: [] if isinstance(event, PutOnAutopilot) else audience(event, stage),
    )


def ping_a_solo_player_again(monkeypatch):
    monkeypatch.setattr(solo, "_WHILE_IDLE", ())


def step_aside_at_once(monkeypatch):
    monkeypatch.setattr(solo, "STEPS_ASIDE_AFTER", NO_TIME)


def give_a_guest_the_owners_name(monkeypatch):
    monkeypatch.setattr(Seat, "is_guests", False)


def seat_those_who_made_no_move(monkeypatch):
    for module in (series, next_game):
        monkeypatch.setattr(module, "regulars", series.next_seats)


TWO = {"seating": (2, 0, "none"), "guests": False, "pace": "days", "clock_hours": 12}
ALONE = TWO | {"seating": (1, 1, "none"), "marbles": 4}


@pytest.mark.parametrize(
    ("plant", "setting", "complaint"),
    [
        (tidy_unanswered_pings, TWO, "the ping has gone"),
        (work_deadlines_out_afresh, TWO | {"favoured": [set_hours]}, "a deadline came earlier"),
        (say_nothing_of_autopilot, TWO | {"favoured": [wait]}, "autopilot: .* has not been told"),
        (ping_a_solo_player_again, ALONE | {"favoured": [wait]}, "pinged again"),
        (step_aside_at_once, ALONE | {"favoured": [want_channel]}, "should have kept its channel"),
        (give_a_guest_the_owners_name, TWO | {"guests": True}, "a guest has lost their name"),
        (
            seat_those_who_made_no_move,
            TWO | {"keep_playing": True, "favoured": [concede]},
            "made no move",
        ),
    ],
)
async def test_the_walk_catches_a_planted_fault(
    tmp_path, games_db, monkeypatch, plant, setting, complaint
):
    async def hunt():
        for number in range(20):
            await walk(shutil.copy(games_db, tmp_path / f"{number}.db"), number, **setting)

    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        await hunt()
