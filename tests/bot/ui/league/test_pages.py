"""The largest league's pages fit Discord's limits, and its picture a phone."""

from dataclasses import replace
from datetime import timedelta
from io import BytesIO

import pytest
from PIL import Image

from bot.league.season import LONGEST_NAME, MOST_ENTRANTS, InRound, SignUp, TableGame, UnderWay
from bot.league.state import League
from bot.session.clock import Clock
from bot.store.formats import LEAGUE
from bot.ui.league.league_lines import result_lines
from bot.ui.league.league_pages import league_page
from bot.ui.page import TEXT_LIMIT, paged
from bot.ui.words import words_in
from tools.bench.leagues import PLAN, season_of
from tools.offline_table import NOON

BIG_ID = 10**19 - 1000


@pytest.mark.parametrize("size", [2, 6])
def test_the_largest_league_fits(size):
    season = season_of(
        MOST_ENTRANTS, replace(PLAN, name="*" * LONGEST_NAME, rounds=1, table_size=size), 1
    )
    entrants = (replace(e, person=replace(e.person, name="_" * 32)) for e in season.entrants)
    season = replace(season, stage=InRound(timedelta(1)), entrants=tuple(entrants))
    threads = []
    for number, table in season.latest_tables():
        threads.append(BIG_ID + number.table)
        game = TableGame(number.table, threads[-1], table.players)
        season = season.with_table(number, replace(table, stage=UnderWay(), games=(game,)))
    league = League(
        id=1, guild_id=BIG_ID, channel_id=BIG_ID, clock=Clock(NOON, timedelta()), season=season
    )
    t = words_in("en")
    page, results = league_page(t, league), paged(result_lines(t, league))
    sign_up = league_page(t, replace(league, season=replace(season, stage=SignUp(timedelta()))))
    assert max(map(len, (page.text, sign_up.text, *results))) <= TEXT_LIMIT
    assert all(str(each) in page.text and str(each) in "".join(results) for each in threads)
    width, height = Image.open(BytesIO(page.attachments[0].make())).size
    assert height <= width
    assert LEAGUE.load(LEAGUE.dump(league)) == league
