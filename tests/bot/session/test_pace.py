"""How much the computer does, for a table and for one player."""

from dataclasses import replace

import pytest

from bot.session.commands.play import ComputerActs
from bot.session.commands.seats import ComeBack, Resign, SetAutopilot
from bot.session.commands.whole_table import (
    Pause,
    PlayOut,
    SetPace,
)
from bot.session.options import TABLE_PACES, Pace
from bot.session.seat import Agent, Autopilot
from bot.session.table_events import Cause
from engine import Level, advise, choose
from engine.game import Phase
from tests.bot.table import DAY, MINUTE, SHORT, colour_of, refused
from tools.offline_table import ANN, BOB

CHOICE = "magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,G6"


@pytest.mark.parametrize(
    ("computers", "usual", "other"), [(0, Pace.BY_HAND, Pace.QUICK), (1, Pace.QUICK, Pace.BY_HAND)]
)
async def test_a_table_with_a_computer_is_quick_unless_it_chose(table, computers, usual, other):
    await table.begin(2, computers)
    assert table.stage.pace is usual

    await table.begin(2, computers, pace=other)
    assert table.stage.pace is other


@pytest.mark.parametrize("rules", ["magnetic", "classic"])
async def test_a_quick_game_stops_only_at_a_choice_and_edits_once_for_each(paced_table, rules):
    table = paced_table
    await table.begin(1, 3, rules=rules)
    for _ in range(5):
        seen = len(table.discord.calls)
        assert len(table.game.choices(table.game.turn)) > 1
        await table.step()
        assert [call.kind for call in table.discord.calls[seen:]] == ["edit"]


async def test_any_player_changes_the_pace(table):
    await table.begin()
    assert table.game.phase is Phase.DRAW

    await table.do(SetPace(BOB, Pace.QUICK))
    assert table.game.phase is Phase.MOVE
    with refused("same-pace"):
        await table.do(SetPace(ANN, Pace.QUICK))

    await table.do(SetPace(ANN, Pace.BY_HAND))
    await table.step()
    assert table.game.phase is Phase.DRAW


@pytest.mark.parametrize(
    ("obvious", "minor", "agent"),
    [(True, True, Agent.OBVIOUS), (False, True, Agent.MINOR), (False, False, None)],
)
async def test_easy_moves_are_the_obvious_and_the_minor(table, monkeypatch, obvious, minor, agent):
    await table.begin()
    await table.set_position(CHOICE)
    advice = replace(advise(table.game, table.game.turn), obvious=obvious, minor=minor)
    monkeypatch.setattr("bot.session.commands.play.advise", lambda *_: advice)
    assert not table.playing.weighing
    asked = await table.games.run(table.session.id, SetAutopilot(ANN, Autopilot.EASY_MOVES))

    acts = ComputerActs.thinking(asked.session.stage, table.session.seed)

    assert asked.session.stage.weighing
    assert (acts.action and acts.agent) is agent


async def test_easy_moves_are_kept_for_the_next_game_and_everything_is_not(table):
    await table.begin()
    await table.do(SetAutopilot(ANN, Autopilot.EASY_MOVES))
    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))

    await table.begin()

    ann, bob = (table.stage.seat(colour_of(table, each)) for each in (ANN, BOB))
    assert (ann.easy_moves, ann.stand_in, bob.easy_moves) == (True, None, False)


async def test_a_league_has_no_easy_moves_and_leaves_the_setting_for_other_games(table):
    await table.change_profile(ANN, lambda profile: replace(profile, easy_moves=True))
    await table.begin(league=1)
    assert not table.playing.easy_moves(colour_of(table, ANN))
    with refused("unknown-button"):
        await table.do(SetAutopilot(ANN, Autopilot.EASY_MOVES))
    await table.do(SetAutopilot(ANN, Autopilot.OFF))

    await table.begin()

    assert table.playing.easy_moves(colour_of(table, ANN))


@pytest.mark.parametrize("pace", TABLE_PACES)
async def test_alone_everything_plays_the_game_out(table, pace):
    await table.begin(1, 1, pace=pace, **SHORT)

    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))

    assert table.stage.cause is Cause.WON


async def test_the_last_person_to_stay_does_not_have_a_waiting_game_played_out(table):
    await table.begin(pace="days", marbles=2)
    for person in (ANN, BOB):
        await table.do(SetAutopilot(person, Autopilot.EVERYTHING))
    number = table.stage.number

    await table.do(Resign(BOB))
    await table.wait(DAY)
    assert (table.playing.deserted, table.stage.number) == (True, number)

    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))
    assert table.over
    assert table.game.over


async def test_somebody_who_timed_out_does_not_have_their_game_played_out(table):
    await table.begin(pace="days")
    for _ in range(2):
        await table.play_until(lambda: table.awaited == ANN)
        await table.wait(DAY)
    number = table.stage.number

    await table.do(Resign(BOB))
    await table.wait(DAY)

    assert (table.playing.deserted, table.stage.number) == (True, number)


async def test_choosing_a_lower_level_ends_autopilot(table):
    await table.begin()
    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))

    await table.do(SetAutopilot(ANN, Autopilot.OFF))

    with refused("not-absent"):
        await table.do(ComeBack(ANN))


async def test_nobody_can_stall_a_leagues_table(table):
    await table.begin(marbles=1, league=1)
    for command in (Pause(ANN), SetPace(ANN, Pace.DAYS)):
        with refused("league-game-goes-on"):
            await table.do(command)
    number = table.stage.number
    await table.wait(5 * MINUTE)
    assert table.stage.live
    assert table.stage.number > number

    await table.do(SetPace(ANN, Pace.QUICK))
    await table.go_away(ANN, 3)
    await table.go_away(BOB, 3)

    assert table.stage.cause is Cause.WON
    with refused("no-rematch"):
        await table.play_again(ANN)


async def test_a_game_is_played_out_in_one_go(paced_table):
    table = paced_table
    await table.begin(marbles=1, league=1)

    await table.do(PlayOut())

    plays = [play for turn in (await table.games.story(table.view())).turns for play in turn.plays]
    assert table.stage.cause is Cause.WON
    assert {play.agent for play in plays} <= {Agent.BOT, Agent.PLAYED_OUT}


@pytest.mark.parametrize(("league", "level"), [(None, Level.HARD), (1, Level.EASY)])
async def test_staying_away_from_a_league_brings_no_better_player(
    table, monkeypatch, league, level
):
    levels = []

    def choosing(level, *rest):
        levels.append(level)
        return choose(level, *rest)

    monkeypatch.setattr("bot.session.commands.play.choose", choosing)
    await table.begin(league=league)
    await table.set_position(CHOICE)

    await table.do(SetAutopilot(ANN, Autopilot.EVERYTHING))

    assert set(levels) == {level}
