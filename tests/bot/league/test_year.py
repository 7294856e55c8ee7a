"""A start day, and seasons that follow one another. `tools/club_year.py` plays three whole."""

from dataclasses import replace

from bot.league import commands
from bot.league.season import Cancelled, SignUp
from bot.service import queries
from tests.bot.league.seasons import FOURS, RULING, concede, made, news
from tests.bot.table import DAY, HOUR, MINUTE, options, refused
from tools.offline_league import CHANNEL, ORGANISER, entrant
from tools.offline_table import GUILD, NOON

REPEATING = replace(FOURS, rounds=1, repeats=True)
LIVE = replace(REPEATING, options=options("live", hints=False))


async def turn_to_latest(table):
    table.league = await table.runtime.services.leagues.latest_at(table.league.place)


async def test_a_sign_up_starts_on_its_day_whatever_downtime_came_before(table):
    await table.sign_up(FOURS, 3)
    with refused("league-start-has-passed"):
        await table.command(commands.SetStart(*RULING, NOON - HOUR))
    await table.command(commands.SetStart(*RULING, NOON + 2 * DAY))
    await table.command(commands.JoinLeague(entrant(3)))
    await table.restart(down_for=DAY)
    await table.wait(DAY - MINUTE)
    assert not table.under_way
    await table.wait(MINUTE)
    assert len(table.under_way) == 1


async def test_the_organiser_is_told_if_too_few_have_joined_by_then(table):
    await table.sign_up(REPEATING, 3)
    await table.command(commands.SetStart(*RULING, NOON + DAY))
    await table.wait(2 * DAY)
    assert [call.page.pings for call in news(table, "league-news-called-off")] == [[ORGANISER.id]]
    assert (len(table.league.season.active), table.league.season.stage.starts_at) == (3, None)


async def test_a_live_league_does_not_start_hours_late(table):
    await table.sign_up(LIVE, 4)
    await table.command(commands.SetStart(*RULING, NOON + HOUR))
    await table.restart(down_for=9 * HOUR)
    assert isinstance(table.league.season.stage, SignUp)
    assert "offline" in news(table, "league-news-called-off")[0].page.text


async def test_seasons_follow_one_another_until_one_has_too_few(table):
    await table.start_league(REPEATING, 4)
    winners = []
    for joining in (4, 4, 3):
        winners.append(await concede(table))
        await table.restart()
        await turn_to_latest(table)
        assert table.league.season.active == []
        for number in range(joining):
            await table.command(commands.JoinLeague(entrant(number)))
        await table.wait(3 * DAY)

    season = table.league.season
    assert (season.plan, season.stage) == (replace(REPEATING, number=4), Cancelled())
    assert len(news(table, "league-news-closed")) == 1
    assert [len(call.page.pings) for call in news(table, "league-invitation")] == [4, 4, 4]
    threads = [call.page.text.split(" · ")[0] for call in made(table, "thread")]
    assert threads == ["Cup", "Cup #2", "Cup #3"]
    assert (await queries.league_titles(table.games, GUILD, winners[-1].id))[0][0] == "Cup #3"


async def test_a_live_season_follows_on_the_same_day_of_the_week_and_hour(table):
    await table.start_league(LIVE, 4)
    await table.wait(2 * MINUTE)
    await concede(table)
    await turn_to_latest(table)
    assert table.league.season.stage.starts_at == NOON + 7 * DAY


async def test_where_games_are_no_longer_allowed_the_seasons_stop(table):
    await table.start_league(REPEATING, 4)
    await table.runtime.services.servers.change_settings(GUILD, lambda s: s.allowing(CHANNEL + 1))
    await concede(table)
    await turn_to_latest(table)
    assert (table.league.season.open, table.league.season.plan.repeats) == (False, False)


async def test_each_entrant_is_invited_once_and_outside_their_quiet_hours(table, monkeypatch):
    monkeypatch.setattr("bot.delivery.league_courier.MOST_INVITED", 1)
    await table.start_league(replace(REPEATING, table_size=6), 6)
    await table.command(commands.Remove(*RULING, entrant(5)))
    # Between them, the first two are never both awake.
    for number, hours in enumerate(("12-0", "0-12", "12-0")):
        await table.change_profile(entrant(number), lambda p, h=hours: p.with_hours("UTC", h))
    await concede(table)
    await turn_to_latest(table)
    await table.runtime.services.deletions.forget(entrant(2))
    await table.restart()
    await table.wait(2 * DAY)

    invited = [(*call.page.pings, call.at.hour) for call in news(table, "league-invitation")]
    assert sorted(invited) == [(entrant(n).id, 12 if n else 0) for n in (0, 1, 3, 4)]
    with refused("league-you-were-removed"):
        await table.command(commands.JoinLeague(entrant(5)))


async def test_after_the_seasons_stop_any_button_carries_on_from_the_latest(table):
    leagues = table.runtime.services.leagues
    await table.start_league(REPEATING, 4)
    await concede(table)
    first = table.league
    await turn_to_latest(table)
    for number in range(4):
        await table.command(commands.JoinLeague(entrant(number)))
    await table.command(commands.StartLeague(*RULING))
    await table.command(commands.Remove(*RULING, entrant(3)))
    await concede(table)
    await table.wait(4 * DAY)  # nobody joins the third
    (closed,) = news(table, "league-news-closed")
    assert [button.label for button in closed.page.buttons] == ["Next season"]

    again = await leagues.open_next_season(await leagues.latest_season_of(first), ORGANISER)
    assert again.season.plan.title == "Cup #3"
    assert again.season.to_invite == tuple(entrant(number).id for number in range(3))
    assert again.season.has_removed(entrant(3).id)
