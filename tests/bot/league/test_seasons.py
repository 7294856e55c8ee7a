"""Leagues with their games, their store and their outbox, below Discord."""

import sqlite3
from dataclasses import replace

import pytest

from bot.delivery.transport import ChannelGone, MessageGone, Undelivered
from bot.league import commands
from bot.league.export import exported
from bot.league.scoring import champions, standings
from bot.league.season import Aborted, Absence, Cancelled, Plan, SignUp, TableNumber, UnderWay
from bot.posting.standing_message import REPOST_WAITS
from bot.service import games as game_service
from bot.session.clock import Fault
from bot.session.commands.seats import OfferSeat, Resign, StartAutopilot
from bot.session.commands.showing import GiveUp
from bot.session.commands.whole_table import AbortAlone, ClaimWin
from bot.store import backups
from bot.store.time_repository import Work
from engine import Level
from tests.bot.store.helpers import query
from tests.bot.table import DAY, HOUR, MINUTE, colour_of, options, pass_seat, refused
from tests.bot.ui.wording import says
from tools.offline_league import CHANNEL, ORGANISER, OfflineLeague, entrant
from tools.offline_table import EVE, GUILD

PAIRS = Plan("Cup", options("days", hints=False), rounds=2, table_size=2)
FOURS = replace(PAIRS, table_size=4)
FIRST = TableNumber(1, 1)
RULING = ORGANISER, False


@pytest.fixture
async def table(tmp_path, monkeypatch):
    # The hard computer takes a resigned seat, and its thinking would be most of the cost.
    monkeypatch.setattr("bot.session.commands.seats.STAND_IN_LEVEL", Level.EASY)
    async with OfflineLeague(tmp_path / "games.db") as table:
        yield table


def said(table, words):
    return [c for c in table.discord.calls if c.kind == "send" and words in c.page.text]


def news(table, key):
    return [c for c in table.discord.calls if c.kind == "send" and says(c.page.text, key)]


def made(table, kind):
    return [call for call in table.discord.calls if call.kind == kind]


def points(table):
    return {rank.player: rank.points for rank in standings(table.league.season)}


async def sit_at(table, index=0):
    await table.turn_to(table.under_way[index])
    return table.stage.people


async def concede(table):
    """At the first table still playing, all but the first player resign."""
    winner, *losers = await sit_at(table)
    for loser in losers:
        await table.do(Resign(loser))
    await table.do(ClaimWin(winner))
    return winner


async def test_a_season_runs_by_itself_and_announces_each_thing_once(table, monkeypatch):
    monkeypatch.setattr(game_service, "GAMES_A_PERSON", 0)
    monkeypatch.setattr(game_service, "GAMES_A_SERVER", 0)
    await table.start_league(replace(PAIRS, final=True), 5)
    seated = set(table.league.season.rounds[0].players) - {table.league.season.rounds[0].bye}
    assert {call.message_id for call in made(table, "add")} == seated
    assert {user for _, user in table.pings} == seated
    while table.league.season.open:
        champion = await concede(table)
        await table.restart()
    assert [call.page.text for call in made(table, "thread")] == [
        *(f"Cup · Round {r} · Table {t}" for r in (1, 2) for t in (1, 2)),
        "Cup · Final",
    ]
    for words in ("round 1 is over", "round 2 is over", f"{champion.name} is the champion of"):
        assert len(said(table, words)) == 1
    assert len(said(table, "🏆 Cup")) == 1
    assert sum(points(table).values()) == 5 * 2 * 3


async def test_people_come_and_go_between_rounds(table):
    await table.start_league(FOURS, 6)
    await table.command(commands.JoinLeague(entrant(6)))
    await table.command(commands.LeaveLeague(entrant(0)))
    await table.command(commands.Remove(*RULING, entrant(1)))
    table.discord.departed.add(entrant(2).id)
    with refused("league-you-were-removed"):
        await table.command(commands.JoinLeague(entrant(1)))
    assert len(table.under_way) == 2
    await concede(table)
    await concede(table)
    assert sorted(table.league.season.rounds[1].players) == [entrant(n).id for n in range(3, 7)]
    assert points(table)[entrant(6).id] == 0
    with refused("league-too-late"):
        await table.command(commands.JoinLeague(entrant(7)))


async def test_whoever_never_moves_is_left_out_and_told_how_to_return(table):
    await table.start_league(replace(PAIRS, options=options("days", marbles=2, head_start=True)), 4)
    idler, other = await sit_at(table)
    await table.change_profile(idler, lambda profile: profile.with_hours("UTC", "11-15"))
    await table.do(StartAutopilot(idler))
    await table.play_until(lambda: table.over)
    assert table.league.season.entrant(idler.id).absence is Absence.NEVER_MOVED
    assert other.id in table.league.season.active
    await table.wait(4 * HOUR)
    (told,) = news(table, "league-news-left-out")
    assert (told.destination, told.page.pings) == (table.session.place.channel_id, [idler.id])
    assert not 11 <= told.at.hour < 15
    assert [button.label for button in told.page.buttons] == ["Join again"]


async def test_a_seat_scores_for_whoever_began_in_it_and_nobody_holds_two(table):
    await table.start_league(PAIRS, 4)
    elsewhere = (await sit_at(table, 1))[0]
    first, other = await sit_at(table)
    with refused("league-one-seat"):
        await table.do(OfferSeat(first, colour_of(table, first), elsewhere))
    await pass_seat(table, first, EVE)
    await sit_at(table, 1)
    with refused("league-one-seat"):
        await table.do(OfferSeat(elsewhere, colour_of(table, elsewhere), EVE))
    await sit_at(table)
    await table.do(Resign(other))
    await table.do(ClaimWin(EVE))
    assert points(table)[first.id] == 6
    assert exported(table.league.season)["rounds"][0][0]["substitutes"] == [
        {"player": str(EVE.id), "for": str(first.id)}
    ]


@pytest.mark.parametrize("choice", ["replay", "void", "none"])
async def test_an_aborted_table_keeps_its_resignations(table, choice):
    await table.start_league(FOURS, 4)
    leaver, *others = await sit_at(table)
    await table.do(Resign(leaver))
    await table.do(AbortAlone(EVE, moderator=True))
    assert news(table, "league-news-aborted")[0].page.pings == [ORGANISER.id]
    with refused("league-organiser-only"):
        await table.command(commands.SettleAborted(leaver, False, FIRST, replay=True))
    if choice == "none":
        await table.wait(2 * DAY)
    else:
        await table.command(commands.SettleAborted(*RULING, FIRST, choice == "replay"))
    if choice == "replay":
        assert await sit_at(table) == others
        await concede(table)
    expected = [6, 2, 4] if choice == "replay" else [4, 4, 4]
    assert [points(table)[each.id] for each in (leaver, *others)] == [0, *expected]
    with refused("league-table-settled"):
        await table.command(commands.SettleAborted(*RULING, FIRST, replay=True))


async def test_a_round_that_is_ended_is_played_out_after_the_warning(table):
    await table.start_league(replace(PAIRS, options=options("days", marbles=2, clock_hours=168)), 4)
    await concede(table)
    people, before = await sit_at(table), len(table.pings)
    await table.command(commands.EndRound(*RULING, 1, 24 * 60))
    assert {user for _, user in table.pings[before:]} == {person.id for person in people}
    await table.restart(down_for=DAY)
    await table.wait(DAY - HOUR)
    assert not table.over
    await table.wait(HOUR)
    assert table.game.winner is not None
    assert len(table.league.season.rounds[1].players) == 4


async def test_a_kill_at_any_step_makes_no_table_twice(table):
    class Killed(BaseException):
        pass

    discord, threads = table.discord, set()

    async def start_and_die(channel_id, message_id, names):
        if message_id not in threads:
            threads.add(message_id)
            raise Killed

    discord.start_thread = start_and_die
    with pytest.raises(Killed):
        await table.start_league(PAIRS, 6)
    await table.restart()
    season = table.league.season
    assert {each.games[0].thread_id for each in season.rounds[0].tables} == threads
    assert len(threads) == len(said(table, "**Round 1 · Table")) == 3
    assert await table.games.database.read.games.all() == [1, 2, 3]


@pytest.mark.parametrize("fault", [Fault.NO_PERMISSION, Fault.PASSING])
async def test_threads_that_are_refused_wait_and_the_organiser_is_told_once(table, fault):
    start, tries = table.discord.start_thread, []

    async def refuse(*args):
        tries.append(table.now)
        raise Undelivered(fault)

    table.discord.start_thread = refuse
    await table.start_league(PAIRS, 4)
    await table.wait(10 * MINUTE)
    assert len(tries) == (2 if fault is Fault.NO_PERMISSION else 14)
    assert [call.page.pings for call in news(table, "league-news-stuck")] == [[ORGANISER.id]]
    assert "⚠️" in table.discord.standing[table.league.message.id].page.text
    table.discord.start_thread = start
    await table.wait(HOUR)
    assert len(table.under_way) == 2
    assert "⚠️" not in table.discord.standing[table.league.message.id].page.text


async def test_refreshing_replaces_standings_that_can_no_longer_be_edited(table):
    async def gone(*args):
        raise MessageGone

    await table.sign_up(PAIRS, 4)
    old = table.league.message.id
    table.discord.edit = gone
    await table.runtime.services.leagues.refresh_all()
    await table.run()
    assert list(table.discord.standing) == [table.league.message.id] != [old]


async def test_a_league_whose_channel_has_gone_is_cancelled(table):
    await table.sign_up(PAIRS, 4)
    table.discord.error = ChannelGone()
    await table.runtime.services.leagues.refresh(table.league.id)
    await table.run()
    assert table.league.season.stage == Cancelled()


async def test_a_deleted_message_or_thread_loses_nothing(table):
    start = table.discord.start_thread

    async def gone_once(*args):
        table.discord.start_thread = start
        raise MessageGone

    table.discord.start_thread = gone_once
    await table.start_league(FOURS, 4)
    assert len(said(table, "**Round 1 · Table 1")) == 2
    began, posts = table.now, []
    while table.league.message.id is not None:  # in the end it waits for something new to show
        await table.runtime.services.leagues.message_deleted(
            table.league.id, table.league.message.id
        )
        await table.run()
        await table.wait(15 * MINUTE)
        posts.append(table.league.message.posted_at - began)
        began = table.now
    assert posts[:-1] == REPOST_WAITS
    await sit_at(table)
    await table.do(GiveUp())
    assert isinstance(table.league.season.table(FIRST).stage, Aborted)
    assert "aborted" in table.discord.standing[table.league.message.id].page.text
    await table.runtime.services.servers.close_games_under(GUILD, CHANNEL)
    assert (await table.runtime.services.leagues.load(1)).season.stage == Cancelled()


@pytest.mark.parametrize("lost", [False, True], ids=["kept", "lost"])
async def test_after_a_restore_no_result_counts_twice(table, tmp_path, lost):
    await table.start_league(PAIRS, 4)
    await concede(table)
    await backups.copy(table.path, tmp_path / "backup.db")
    await concede(table)
    later = await table.runtime.services.leagues.open(GUILD, CHANNEL + 1, PAIRS, ORGANISER)
    await table.__aexit__()
    if lost:
        table.path.write_bytes(b"rubbish" * 1000)
    await backups.put_back(tmp_path / "backup.db", table.path)
    await table.restart()
    assert sum(points(table).values()) == 6
    assert news(table, "league-news-aborted")[-1].page.pings == [ORGANISER.id]  # its seed was shown
    await table.command(commands.SettleAborted(*RULING, TableNumber(1, 2), replay=True))
    await concede(table)
    assert (sum(points(table).values()), len(table.under_way)) == (12, 2)
    assert (
        await table.runtime.services.leagues.open(GUILD, CHANNEL + 1, PAIRS, ORGANISER)
    ).id > later.id


async def test_deleting_ones_data_leaves_no_trace_and_the_table_goes_on(table):
    await table.start_league(FOURS, 4)
    leaver, winner, *others = await sit_at(table)
    await table.command(commands.CorrectPoints(*RULING, leaver, 100, f"{leaver.name} was robbed"))
    await table.runtime.services.deletions.forget(leaver)
    await table.run()
    for each in others:
        await table.do(Resign(each))
    await table.do(ClaimWin(winner))
    assert sorted(points(table).values()) == [1, 2, 4, 6]
    assert len(table.league.season.rounds[1].players) == 3
    with sqlite3.connect(table.path) as connection:
        stored = "\n".join(connection.iterdump())
    assert str(leaver.id) not in stored
    assert leaver.name not in stored


async def test_a_sign_up_needs_four_who_are_still_here_and_lapses(table):
    await table.sign_up(FOURS, 3)
    with refused("league-too-few"):
        await table.command(commands.StartLeague(*RULING))
    with refused("league-channel-busy"):
        await table.sign_up(FOURS, 0)
    await table.command(commands.JoinLeague(entrant(3)))
    table.discord.departed.add(entrant(0).id)
    await table.command(commands.StartLeague(EVE, moderator=True))
    assert isinstance(table.league.season.stage, SignUp)
    assert len(news(table, "league-news-called-off")) == 1
    await table.wait(30 * DAY)
    assert table.league.season.stage == Cancelled()


async def test_a_damaged_league_stops_no_game_and_can_be_replaced(table, caplog):
    await table.start_league(PAIRS, 4)
    winner, loser = await sit_at(table)
    with sqlite3.connect(table.path) as connection:
        connection.execute("UPDATE leagues SET league = '{'")
    for command in (Resign(loser), ClaimWin(winner)):
        await table.games.run(table.session.id, command)
    await table.runtime.services.leagues.tick(1)
    read = table.games.database.read
    assert await table.due(Work.LEAGUE) == {}
    assert await read.damage.find() == [("open leagues that cannot be read", 1)]
    assert (await table.runtime.services.leagues.open(GUILD, CHANNEL, PAIRS, ORGANISER)).id == 2
    assert "League 1 is damaged" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    "ruling",
    [commands.Remove(*RULING, entrant(0)), commands.CorrectPoints(*RULING, entrant(0), -900, "No")],
)
async def test_deleting_ones_data_undoes_no_removal_and_no_penalty(table, ruling):
    await table.start_league(FOURS, 4)
    await table.command(ruling)
    await table.runtime.services.deletions.forget(entrant(0))

    with refused("league-you-were-removed"):
        await table.command(commands.JoinLeague(entrant(0)))

    await table.command(commands.Readmit(*RULING, entrant(0)))
    await table.command(commands.JoinLeague(entrant(0)))
    assert table.league.season.removed_marks == set()


async def test_a_deleted_persons_mark_goes_with_the_league(table):
    await table.sign_up(FOURS, 3)
    await table.command(commands.Remove(*RULING, entrant(0)))
    await table.runtime.services.deletions.forget(entrant(0))
    await table.run()
    assert len(table.league.season.removed_marks) == 1

    await table.command(commands.Cancel(*RULING))

    assert table.league.season.removed_marks == set()


async def test_a_league_that_finished_before_titles_were_kept_has_its_champion(table):
    await table.start_league(replace(FOURS, rounds=1, final=False), 4)
    await concede(table)
    (champion,) = champions(table.league.season)
    query(table.path, "DELETE FROM titles")
    query(table.path, "INSERT INTO untitled SELECT id FROM leagues")

    await table.restart()

    titles = await table.games.database.read.leagues.titles_of(GUILD, champion)
    assert titles == [("Cup", table.league.place)]


async def test_nobody_is_added_to_a_tables_thread_in_their_quiet_hours(table):
    await table.runtime.services.profiles.change(
        entrant(0).id, lambda p: p.with_hours("UTC", "11-15")
    )
    await table.start_league(FOURS, 4)
    await table.wait(4 * HOUR)
    added = {call.message_id: call.at.hour for call in made(table, "add")}
    assert added == {entrant(number).id: 12 if number else 15 for number in range(4)}


async def test_a_second_restore_stops_only_the_tables_that_had_ended(table, tmp_path):
    await table.start_league(PAIRS, 4)
    await backups.copy(table.path, tmp_path / "backup.db")
    await concede(table)
    await sit_at(table)
    await table.step()
    await table.__aexit__()

    for _ in range(2):
        await backups.put_back(tmp_path / "backup.db", table.path)
    await table.restart()

    assert [type(each.stage) for each in table.league.season.rounds[0].tables] == [
        Aborted,
        UnderWay,
    ]
    assert not table.stage.rated
