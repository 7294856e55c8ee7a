"""A league's season with its games, from the sign-up to the champion, below Discord."""

from dataclasses import replace

import pytest

from bot.league import commands
from bot.league.export import exported
from bot.league.season import Cancelled, SignUp
from bot.service import limits
from bot.session.commands.seats import OfferSeat, Resign
from bot.session.commands.whole_table import AbortAlone, ClaimWin
from tests.bot.league.seasons import (
    FIRST,
    FOURS,
    PAIRS,
    RULING,
    concede,
    made,
    news,
    points,
    said,
    sit_at,
)
from tests.bot.table import DAY, HOUR, colour_of, options, pass_seat, refused
from tools.offline_league import ORGANISER, entrant
from tools.offline_table import EVE


async def test_a_season_runs_by_itself_and_announces_each_thing_once(table, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_A_PERSON", 0)
    monkeypatch.setattr(limits, "GAMES_A_SERVER", 0)
    await table.start_league(replace(PAIRS, final=True), 5)
    seated = set(table.league.season.rounds[0].players) - {table.league.season.rounds[0].bye}
    assert {call.message_id for call in made(table, "add")} == seated
    (bye,) = news(table, "league-news-bye")
    assert bye.page.pings == [table.league.season.rounds[0].bye]
    assert {user for _, user in table.pings} == {*seated, *bye.page.pings}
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
    staller = table.awaited
    await table.command(commands.EndRound(*RULING, 1, 24 * 60))
    assert {user for _, user in table.pings[before:]} == {person.id for person in people}
    await table.restart(down_for=DAY)
    await table.wait(DAY - HOUR)
    assert not table.over
    await table.wait(HOUR)
    assert table.game.winner is not None
    # Only the one whom it was waiting for ever had a choice, and it was all the computer's play.
    assert table.league.season.tables[1].never_moved == (staller.id,)
    assert (sum(points(table).values()), table.stage.rated) == (12, False)


async def test_a_first_choice_that_the_rounds_end_cuts_short_was_not_missed(table):
    await table.start_league(replace(PAIRS, options=options("days", marbles=2, clock_hours=168)), 4)
    await concede(table)
    await sit_at(table)
    await table.command(commands.EndRound(*RULING, 1, 24 * 60))
    await table.wait(DAY - HOUR)
    slow = table.awaited
    await table.play_until(lambda: table.awaited != slow)
    assert not table.over
    await table.wait(HOUR)
    played = table.league.season.tables[1]
    assert (table.over, played.moved, played.never_moved) == (True, (slow.id,), ())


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
    assert len(news(table, "league-news-closed")) == 1


async def test_calling_off_a_sign_up_is_announced(table):
    await table.sign_up(FOURS, 2)
    await table.command(commands.Cancel(*RULING))
    assert made(table, "send")[-1].page.text == "Olga has called off **Cup**."
