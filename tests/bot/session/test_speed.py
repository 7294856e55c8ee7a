"""How much the computer does, for a table and for one player."""

from dataclasses import replace

import pytest

from bot.people.profile import Assist
from bot.session.commands.play import ComputerActs
from bot.session.commands.seats import ComeBack, SetAssist, StartAutopilot
from bot.session.commands.whole_table import (
    AgreeToRematch,
    Pause,
    PlayOut,
    SetSpeed,
    SwitchPace,
    VoteFor,
)
from bot.session.options import Pace, Speed
from bot.session.seat import Agent
from bot.session.table_events import Cause, Motion
from engine import Level, advise, choose
from engine.game import Phase
from tests.bot.table import MINUTE, colour_of, refused
from tools.offline_table import ANN, BOB

CHOICE = "magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,G6"


@pytest.mark.parametrize(("computers", "speed"), [(0, Speed.BY_HAND), (1, Speed.QUICK)])
async def test_a_table_with_a_computer_is_quick_unless_it_chose(table, computers, speed):
    await table.begin(2, computers)
    assert table.stage.speed is speed

    await table.begin(2, computers, speed=Speed.QUICKEST)
    assert table.stage.speed is Speed.QUICKEST


@pytest.mark.parametrize("rules", ["magnetic", "classic"])
async def test_a_quick_game_stops_only_at_a_choice_and_edits_once_for_each(paced_table, rules):
    table = paced_table
    await table.begin(1, 3, rules=rules)
    for _ in range(5):
        seen = len(table.discord.calls)
        assert len(table.game.choices(table.game.turn)) > 1
        await table.step()
        assert [call.kind for call in table.discord.calls[seen:]] == ["edit"]


async def test_any_player_changes_the_speed_but_the_quickest_takes_everybody(table):
    await table.begin()
    assert table.game.phase is Phase.DRAW

    await table.do(SetSpeed(BOB, Speed.QUICK))
    assert table.game.phase is Phase.MOVE
    with refused("unknown-button"):
        await table.do(SetSpeed(BOB, Speed.QUICKEST))
    await table.do(VoteFor(BOB, Motion.SPEED_UP))
    assert table.stage.speed is Speed.QUICK
    await table.do(VoteFor(ANN, Motion.SPEED_UP))
    assert table.playing.assist(colour_of(table, ANN)) is Assist.OBVIOUS

    await table.do(SetSpeed(ANN, Speed.BY_HAND))
    assert table.playing.assist(colour_of(table, BOB)) is Assist.NOTHING


@pytest.mark.parametrize(
    ("level", "obvious", "minor", "agent"),
    [
        (Assist.OBVIOUS, True, True, Agent.OBVIOUS),
        (Assist.OBVIOUS, False, True, None),
        (Assist.MINOR, True, True, Agent.OBVIOUS),
        (Assist.MINOR, False, True, Agent.MINOR),
        (Assist.MINOR, False, False, None),
    ],
)
async def test_each_level_makes_its_own_choices(table, monkeypatch, level, obvious, minor, agent):
    await table.begin()
    await table.set_position(CHOICE)
    advice = replace(advise(table.game, table.game.turn), obvious=obvious, minor=minor)
    monkeypatch.setattr("bot.session.commands.play.advise", lambda *_: advice)
    asked = await table.games.run(table.session.id, SetAssist(ANN, level))

    acts = ComputerActs.thinking(asked.session.stage, table.session.seed)

    assert (acts.action and acts.agent) is agent


async def test_a_level_is_kept_for_the_next_game_and_everything_is_not(table):
    await table.begin()
    await table.do(SetAssist(ANN, Assist.DRAWS))
    await table.do(StartAutopilot(ANN))

    await table.begin()

    ann, bob = (table.stage.seat(colour_of(table, each)) for each in (ANN, BOB))
    assert (ann.assist, ann.stand_in, bob.assist) == (Assist.DRAWS, None, Assist.NOTHING)


async def test_choosing_a_lower_level_ends_autopilot(table):
    await table.begin()
    await table.do(StartAutopilot(ANN))

    await table.do(SetAssist(ANN, Assist.NOTHING))

    with refused("not-absent"):
        await table.do(ComeBack(ANN))


async def test_nobody_can_stall_a_leagues_table(table):
    await table.begin(marbles=1, league=1)
    for command in (Pause(ANN), SwitchPace(ANN, Pace.DAYS)):
        with refused("league-game-goes-on"):
            await table.do(command)
    await table.do(SetAssist(ANN, Assist.MINOR))
    assert table.playing.assist(colour_of(table, ANN)) is Assist.DRAWS
    await table.do(SetAssist(ANN, Assist.NOTHING))
    number = table.stage.number
    await table.wait(5 * MINUTE)
    assert table.stage.live
    assert table.stage.number > number

    await table.do(SetSpeed(ANN, Speed.QUICK))
    await table.go_away(ANN, 3)
    await table.go_away(BOB, 3)

    assert table.stage.cause is Cause.WON
    with refused("no-rematch"):
        await table.do(AgreeToRematch(ANN))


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

    await table.do(StartAutopilot(ANN))

    assert set(levels) == {level}
