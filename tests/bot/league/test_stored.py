"""A stored league through restores, deletions of data, damage and upgrades."""

import json
import sqlite3
from dataclasses import replace

import pytest

from bot.league import commands
from bot.league.news import LeftOut
from bot.league.scoring import champions, contenders, standings
from bot.league.season import Aborted, Absence, InRound, Round, TableNumber, UnderWay
from bot.league.state import League
from bot.session.clock import NO_TIME, Clock
from bot.session.commands.seats import Resign
from bot.session.commands.whole_table import ClaimWin
from bot.store import backups
from bot.store.formats import LEAGUE
from bot.store.time_repository import Work
from tests.bot.league.seasons import (
    FOURS,
    PAIRS,
    RULING,
    SHORT,
    concede,
    never_move,
    news,
    points,
    sit_at,
)
from tests.bot.league.test_scoring import finished, played
from tests.bot.store.helpers import query
from tests.bot.table import refused
from tools.offline_league import CHANNEL, ORGANISER, entrant
from tools.offline_table import GUILD, NOON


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


def as_the_release_stored(season, news=()):
    league = League(
        id=1, guild_id=1, channel_id=1, clock=Clock(NOON, NO_TIME), season=season, news=news
    )
    data = json.loads(LEAGUE.dump(league)) | {"version": 1}
    del data["season"]["old_scoring"]
    return LEAGUE.load(json.dumps(data))


def test_a_finished_season_keeps_its_standings_and_champion_and_a_running_one_does_not():
    season = finished(Round((played(1, 2, 3, 4), played(5, 6, 7)))).with_absence(
        1, Absence.WITHDREW
    )
    kept = LEAGUE.load(LEAGUE.dump(as_the_release_stored(season))).season
    assert [(r.player, r.place, r.tie_break) for r in standings(kept)[:2]] == [(1, 1, 6), (5, 2, 3)]
    assert champions(kept) == [1]
    running = as_the_release_stored(replace(season, stage=InRound())).season
    assert [rank.place for rank in standings(running)[:2]] == [1, 1]


def test_a_running_season_learns_who_never_moved_from_those_who_were_left_out():
    season = replace(finished(Round((played(1, 2), played(3, 4)))), stage=InRound())
    left_out = LeftOut(1, 1, 1), LeftOut(1, 1, 2), LeftOut(1, 2, 3)
    running = as_the_release_stored(season, left_out).season
    assert [(r.player, r.points) for r in standings(running) if r.points] == [(3, 6)]
    assert contenders(running) == {4}


async def test_a_running_season_learns_who_never_moved_in_its_last_round_from_the_games(table):
    await table.start_league(replace(SHORT, rounds=1), 6)
    await concede(table)
    await sit_at(table)
    await never_move(table, *table.stage.people)
    season = table.league.season
    ((stored,),) = query(table.path, "SELECT league FROM leagues")
    data = json.loads(stored) | {"version": 1}
    for each in data["season"]["rounds"][0]["tables"]:
        del each["moved"], each["never_moved"]
        if each["stage"].pop("unplayed", False):
            each["stage"]["places"] = [[player] for player in each["players"]]
    query(table.path, "UPDATE leagues SET league = ?", json.dumps(data))

    await table.restart()
    await table.runtime.services.leagues.refresh_all()
    await table.run()
    assert table.league.season == season
    assert sorted(points(table).values()) == [0, 0, 0, 0, 0, 6]
