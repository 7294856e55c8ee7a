"""A seeded random walk over all that people and the clock can do to a game."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from random import Random

import pytest

from bot.posts.board import board_in_words, board_post, story_start
from bot.posts.choices import question, whole_actions
from bot.posts.hand import hand_page
from bot.posts.lookups import history_page
from bot.posts.more import more_page
from bot.posts.personal import games_page
from bot.posts.post import LABEL_LIMIT, ROW_WIDTH, ROWS, TEXT_LIMIT, PeopleMenu
from bot.session import agenda, play, seats
from bot.session import table as at_table
from bot.session.base import Refusal, mention
from bot.session.board import Fault
from bot.session.options import Pace
from bot.session.state import Motion
from tests.bot.table import DAY, HOUR, PEOPLE, Table

WALKS = range(6)
STEPS = 80
SECOND = timedelta(seconds=1)
SPANS = (3 * SECOND, 7 * SECOND, 70 * SECOND, 130 * SECOND, 400 * SECOND, 10 * HOUR, DAY)
PLAIN = (
    at_table.pause,
    at_table.resume,
    at_table.resume,
    partial(at_table.refuse, motion=Motion.ABORT),
    partial(at_table.vote, motion=Motion.SPEED_UP),
    partial(seats.set_obvious, on=True),
    seats.set_autopilot,
    seats.come_back,
    seats.come_back,
    seats.accept,
    seats.drop_offer,
)
FINAL = (seats.resign, partial(at_table.vote, motion=Motion.ABORT), at_table.claim)


def check_limits(post):
    assert 0 < len(post.text.encode("utf-16-le")) // 2 <= TEXT_LIMIT
    assert len(post.rows) <= ROWS
    rows = [row for row in post.rows if not isinstance(row, PeopleMenu)]
    assert all(0 < len(row) <= ROW_WIDTH for row in rows)
    buttons = [button for row in rows for button in row]
    ids = [str(button.order) for button in buttons]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(0 < len(button.label) <= LABEL_LIMIT for button in buttons)
    assert len({button.label for button in buttons}) == len(buttons)
    assert all(len(each.alt) <= 1024 for each in post.attachments)
    assert all(mention(user) in post.text for user in post.pings)


async def check(table, person):
    session = table.session
    story = await table.host.story(session, story_start(session))
    check_limits(board_post(session, story))
    check_limits(more_page(session, person, moderator=True))
    check_limits(games_page(await table.host.games_of(person.id), person.id))
    board_in_words(session, story, person.id)
    assert all(len(action.label) <= 100 for action in whole_actions(session, person.id))
    if session.ended is None and session.game.rules.rule_set.hand_size:
        check_limits(hand_page(session, story, session.game.turn))
    due = agenda.next_due(session, table.host.pause)
    assert due is None or due > table.now
    assert session.ended or session.awaited or due
    if not session.board.owed:
        sent = [[button.order for button in row] for row in table.post.rows]
        assert sent == [[b.order for b in row] for row in board_post(session, story).rows]


async def act(table, random, person):
    session = table.session
    colour = random.choice(list(session.by_colour))
    kind = random.choice("sssssssswwwwppppkkttcooaqfxe")
    if kind == "s":
        for _ in range(random.choice((1, 1, 6))):
            if table.session.awaited:
                await table.step()
    elif kind == "w":
        await table.wait(random.choice(SPANS))
    elif kind == "p":
        await table.do(random.choice(PLAIN), person)
    elif kind == "k" and (asked := question(session)):
        further = [pick.key for pick in asked.picks if not pick.final]
        await table.do(play.pick, table.awaited, session.number, random.choice([*further, ""]), 0)
    elif kind == "t":
        await table.do(random.choice((play.take_back, seats.skip)), person, session.number)
    elif kind == "c":
        await table.do(at_table.switch_pace, person, random.choice(list(Pace)))
    elif kind == "o":
        guest = random.choice(PEOPLE)
        await table.do(seats.offer, person, colour, guest, moderator=random.random() < 0.5)
    elif kind == "a":
        async with table.profile(person) as profile:
            days = random.choice((0, 0, 1, 30))
            profile.go_away(table.now, days, computer_plays=random.random() < 0.5)
    elif kind == "q":
        async with table.profile(person) as profile:
            profile.set_hours("UTC", random.choice(("22-8", "9-21", "off")))
            profile.flip_for_me, profile.reminders, profile.dms = random.choices((True, False), k=3)
    elif kind == "f":
        table.courier.fault = random.choice((Fault.PASSING, Fault.LOCKED, None, None, None))
        await table.do(lambda session: session.board.retry(session.now))
    elif kind == "x":  # the bot is down
        table.now += random.choice(SPANS)
        await table.run()
    elif kind == "e" and random.random() < 0.4:
        await table.do(random.choice(FINAL), person)


@pytest.mark.parametrize("number", WALKS)
async def test_nothing_that_people_do_breaks_or_stalls_a_game(tmp_path, seed, number):
    seed(number)
    random = Random(number)
    people, computers, teams = random.choice(
        [(1, 1, "none"), (2, 0, "none"), (3, 3, "none"), (3, 1, "2v2"), (4, 2, "3v3")]
    )
    async with Table(tmp_path / "games.db", pause=2 * SECOND) as table:
        await table.start(
            people,
            computers,
            teams=teams,
            rules=("magnetic", "dice", "classic")[number % 3],
            pace=random.choice(list(Pace)),
            marbles=random.choice((1, 2, 4)),
            clock_hours=random.choice((12, 24, 0)),
        )
        for _ in range(STEPS):
            person = random.choice(PEOPLE[: people + 1])
            with suppress(Refusal):
                await act(table, random, person)
            await table.run()
            await check(table, person)
            if table.session.ended:
                break
        story = await table.host.story(table.session)
        check_limits(history_page(table.session, story, "mine", person.id))
        for call in table.courier.calls:
            if call.post:
                check_limits(call.post)
                assert call.kind == "send" or not call.post.pings
