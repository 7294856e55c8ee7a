"""Rule 7: reading and writing rules codes, and what their switches do."""

import gc
import weakref
from dataclasses import replace
from random import Random

import pytest

from engine import (
    DIE,
    BadInput,
    Colour,
    IllegalAction,
    MakeMove,
    Record,
    Rules,
    TakeBack,
    TakeDraw,
    apply,
    new_game,
    read_case,
    read_rule_set,
    replay,
)
from engine.codes import read_draft, with_changes
from engine.draws import Roll
from engine.events import Blocked
from engine.moves import Obstacle, obstacles
from engine.presets import PRESETS
from engine.rulesets import RULE_SETS, SWITCHES, write_code
from engine.snapshot import dump_game, load_game
from tests.engine.positions import board, draw, game_at, moves, play
from tools.made_up_codes import made_up_code


@pytest.mark.parametrize("named", RULE_SETS.values(), ids=RULE_SETS)
def test_a_named_rule_set_spelled_out_in_full_is_itself(named):
    rows = {face: row.code for face, row in named.table.items()}
    assert read_rule_set(write_code(named.name, rows | named.switches)) is named
    assert named.code == named.name


def test_order_case_and_spaces_do_not_matter():
    typed = read_rule_set(" Magnetic / MERCY = 4 / lock=off / jK = F15 + Enter / a=f1 /\r\n")
    assert typed.code == "magnetic/A=f1/Jk=enter+f15/mercy=4"
    assert read_case("die / lock = on 4 R 1 R:RP B:BP").rules.rule_set.code == "die/lock=on"


def test_each_preset_is_written_the_one_way():
    assert [read_rule_set(each.code).code for each in PRESETS] == [each.code for each in PRESETS]


def test_made_up_codes_round_trip():
    random = Random(1)
    for _ in range(100):
        rule_set = read_draft(code := made_up_code(random))
        name, *changes = code.upper().split("/")
        random.shuffle(changes)
        assert read_draft(rule_set.code) is read_draft("/".join([name, *changes])) is rule_set


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "'' is not a rule set"),
        ("die/lock", "'lock' is not a change"),
        ("die/K=f1", r"'K' is not a draw .* \(1, 2, 3, 4, 5, 6, ride, exit"),
        ("dice/1=f1", "'1' is not a draw of this rule set"),
        ("die/lock=on/LOCK=on", "'lock' is given twice"),
        ("die/2=f2+f2", "'f2' is given twice"),
        ("die/safe=start+start", "'start' is given twice"),
        ("die/2=f2+f3", "two counts"),
        ("die/2=f16", "'2=f16' has a word that is not an effect .*f1 to f15"),
        ("die/2=b14", "b1 to b13"),
        ("die/2=f0", "not an effect"),
        ("die/2=", "needs an effect"),
        ("die/2=again", "needs an effect besides again"),
        ("die/2=f1+split", "needs a forward count of 2"),
        ("magnetic/ride=commit", "'ride=commit' is not .*option, free, off"),
        ("classic/ride=option", r"\(free, off\)"),
        ("die/mercy=1", "0, 2, 3"),
        ("die/safe=none+stars", "must be none alone"),
        ("die/1=f1+out/6=f6", "no draw enters"),
        ("die/1=enter+out", "no draw moves forward 1"),
        ("die/1=f1+out+again" + "".join(f"/{n}=f2+again" for n in "2345"), "every draw gives"),
        ("dice/exit=any", "no draw leaves the centre"),
        ("dice/2=f14", "no count above 13"),
        ("die" + "/" * 498, "at most 500 characters"),
    ],
)
def test_a_bad_code_is_refused_in_a_line_that_names_the_part(code, cause):
    with pytest.raises(BadInput, match=cause) as refused:
        read_rule_set(code)
    assert "\n" not in str(refused.value)


def test_a_rule_set_that_nothing_uses_is_let_go():
    kept = weakref.ref(with_changes(DIE, {"3": "f11+b9+swap"}))
    gc.collect(0)
    assert kept() is None


@pytest.mark.parametrize(("name", "roll"), [("die", Roll(2, 3)), ("dice", Roll(5))])
def test_a_roll_has_the_right_number_of_dice(name, roll):
    game = new_game(Rules.seating(RULE_SETS[name], 2), Colour.RED)
    with pytest.raises(IllegalAction, match="not a draw"):
        apply(game, TakeDraw(Colour.RED, roll))


@pytest.mark.parametrize(
    ("case", "legal"),
    [
        ("die/stuck=back/2=f9 4 R 2 R:R6 B:BP", "R6-G11"),
        ("die/stuck=back/2=swap 4 R 2 R:R6 B:BP", "pass"),
        ("die/own=capture/exit=own 4 R 1 R:C,R0 B:BP,BP", "R0-R1"),
        ("dice/2=f2+out/exit=own 4 R 2 R:RP+B:C Y:YP+G:GP", "C-B0"),
        ("dice/safe=start/lock=off 4 R 11 R:R10 B:B9", "R10-R11"),
    ],
)
def test_switches_together(case, legal):
    assert moves(case) == set(legal.split())


@pytest.mark.parametrize(
    ("case", "obstacle"),
    [
        ("die/safe=start 4 R 2 R:B7 B:B9", Obstacle.SAFE_MARBLE),
        ("die/safe=stars/exit=own 4 R 1 R:C B:R0", Obstacle.SAFE_MARBLE),
        ("die/2=swap 4 R 2 R:B7 B:BP", Obstacle.NO_COUNT),
    ],
)
def test_a_lost_draw_has_its_reason(case, obstacle):
    assert obstacles(*read_case(case)) == (obstacle,)


def test_mercy_enters_the_players_own_colour_and_the_draw_is_still_lost():
    game = game_at("dice/mercy=2/3=f3+again", "B", "R:RP+B:BP Y:YP+G:GP")
    game = draw(play(game, "B 2 pass", "G 2 pass", "R 2 pass", "Y 2 pass"), "3")
    assert [(str(move), move.earned) for move in game.moves] == [("BP-B9", True)]
    assert load_game(dump_game(game)).moves == game.moves
    game, _ = apply(game, MakeMove(Colour.BLUE, game.moves[0]))
    assert (game.turn, game.discards[Colour.BLUE]) == (Colour.GREEN, 0)


def test_taking_a_move_back_brings_back_the_count_of_lost_draws():
    game = play(game_at("die/mercy=3", "R", "R:RP,RH1 B:BP,BP"), "R 5 pass", "B 5 pass")
    moved = play(game, "R 1 RP-R9")
    assert moved.discards[Colour.RED] == 0
    assert apply(moved, TakeBack(Colour.RED))[0].discards[Colour.RED] == 1


def test_with_a_hand_and_no_mercy_a_discard_enters_nothing():
    game = read_case("classic/mercy=0 4 R 2s R:RP B:BP").game()
    assert board(apply(game, game.plays[0])[0]) == "R:RP B:BP"


def test_a_game_in_which_nobody_can_move_ends_with_places_and_no_winner():
    # Each colour locks itself on a star, just behind its other marble.
    code = "die/1=enter+f1/2=f5/3=f6/4=f6/5=f6/ride=off/exit=none/lock=on"
    rules = Rules.seating(read_rule_set(code), 2, marbles=2, head_start=True)
    plays = ("R 3 R9-Y1", "B 3 B9-G1", "R 1 RP-R9", "B 1 BP-B9", "R 2 R9-Y0", "B 2 B9-G0")
    steps = list(replay(Record(rules, Colour.RED, plays)))
    game, events = steps[-1]
    assert (game.over, game.winner, game.waiting_for, events[-1]) == (True, None, (), Blocked())

    data = Record.of(rules, [event for step in steps for event in step.events]).dump()
    assert (data["format"], data["ended"], data["places"]) == (2, "blocked", [["R", "B"]])
    assert list(replay(Record.load(data)))[-1].game.over
    with pytest.raises(IllegalAction, match="do not bear out"):
        list(replay(Record.load(data | {"ended": "won"})))


@pytest.mark.parametrize("switch", SWITCHES.values(), ids=SWITCHES)
def test_the_values_of_a_switch_can_be_told_apart(switch):
    digits = [each.digit for each in switch.settings]
    assert sorted(set("".join(digits))) == sorted(digits)
    for setting in switch.settings:
        rule_set = replace(RULE_SETS["die"], **setting.sets)
        assert [each for each in switch.settings if each.holds_in(rule_set)] == [setting]
