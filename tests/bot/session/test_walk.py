"""A seeded random walk over all that people, Discord and time can do to a table.

`promises.py` has what must hold after each step. Set WALKS for a longer hunt.
"""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random

import pytest

from bot.people.profile import Assist, Switch
from bot.posting.reports import AskForBoard, Buried
from bot.posting.table import TableInChannel
from bot.refusal import Refusal
from bot.session import consequences, notices
from bot.session.clock import NO_TIME, Fault
from bot.session.commands import lobby, seats, whole_table
from bot.session.options import Pace, Speed
from bot.session.rights import seating_stamp
from bot.session.state import Lobby, Playing
from bot.session.table_events import Motion, PutOnAutopilot
from bot.ui.router import route
from tests.bot.session.pressing import DryRequest
from tests.bot.session.promises import WatchedTable
from tests.bot.table import DAY, HOUR, PEOPLE, mend
from tools.offline_table import GUILD

WALKS = range(int(os.environ.get("WALKS", "3")))
STEPS = 70
SECOND = timedelta(seconds=1)
SPANS = (3 * SECOND, 70 * SECOND, 130 * SECOND, 400 * SECOND, 5 * HOUR, 10 * HOUR, DAY, 3 * DAY)
PLAIN = (
    whole_table.Pause,
    whole_table.Resume,
    whole_table.Resume,
    *(partial(whole_table.SwitchPace, pace=pace) for pace in Pace),
    *(partial(whole_table.VoteAgainst, motion=motion) for motion in Motion),
    partial(whole_table.VoteFor, motion=Motion.SPEED_UP),
    *(partial(seats.SetAssist, level=level) for level in Assist),
    *(partial(whole_table.SetSpeed, speed=speed) for speed in Speed),
    seats.StartAutopilot,
    seats.ComeBack,
    seats.ComeBack,
    seats.AcceptSeat,
    seats.DropOffer,
)
FINAL = (seats.Resign, *[partial(whole_table.VoteFor, motion=Motion.ABORT)] * 2)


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


async def offer(table, random, person):
    if isinstance(table.session.stage, Playing):
        colour, guest = random.choice(table.game.rules.colours), random.choice(PEOPLE)
        await table.do(seats.OfferSeat(person, colour, guest, moderator=random.random() < 0.5))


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
        lobby.ChooseSeat(person, 0, None, stage.colours[other]),
        lobby.ArrangeSeats(stage.creator, {}, stamp, removed=(one,)),
        lobby.AddComputer(stage.creator),
        lobby.Start(stage.creator),
        lobby.PlayNow(stage.creator),
    )
    await table.do(random.choice(commands))


IN_A_LOBBY = {arrange: 12, press: 2, set_hours: 2, switch: 1, restart: 1}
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
    fail_posts: 1,
    outage: 1,
}


async def walk(path, number, seating=None, **chosen):
    random = Random(number)
    people, computers, teams = seating or random.choice(
        [(1, 1, "none"), (2, 0, "none"), (3, 3, "none"), (3, 1, "2v2"), (4, 2, "3v3")]
    )
    options = {
        "teams": teams,
        "rules": ("magnetic", "dice", "classic")[number % 3],
        "pace": random.choice(list(Pace)),
        "marbles": random.choice((1, 2, 4)),
        "clock_hours": random.choice((12, 24, 0)),
    }
    async with WatchedTable(path, pause=2 * SECOND) as table:
        await table.lobby(people, computers, **options | chosen)
        steps_when_over = 6
        for _ in range(STEPS):
            stage = table.session.stage
            weights = IN_A_LOBBY if isinstance(stage, Lobby) else IN_A_GAME
            if table.outage or table.discord.error:
                weights = weights | {recover: 20}
            (act,) = random.choices(list(weights), list(weights.values()))
            person = random.choice([*table.session.players.values(), random.choice(PEOPLE)])
            with suppress(Refusal):
                await act(table, random, person)
            await table.run()
            await table.check(person)
            steps_when_over -= table.over
            if not steps_when_over:
                break
        await recover(table, random, person)
        assert table.over or table.session.clock.stop is None
        await table.check(person)


@pytest.mark.parametrize("number", WALKS)
async def test_whatever_happens_every_promise_is_kept(tmp_path, seed, number):
    seed(number)
    await walk(tmp_path / "games.db", number)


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


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (tidy_unanswered_pings, "the ping has gone"),
        (work_deadlines_out_afresh, "a deadline came earlier"),
        (say_nothing_of_autopilot, "autopilot: .* has not been told"),
    ],
)
async def test_the_walk_catches_a_planted_fault(tmp_path, monkeypatch, plant, complaint):
    async def hunt():
        for number in range(20):
            path = tmp_path / f"{number}.db"
            await walk(path, number, seating=(2, 0, "none"), pace="days", clock_hours=12)

    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        await hunt()
