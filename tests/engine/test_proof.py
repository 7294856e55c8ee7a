"""Records with their seeds: any changed draw or seed is caught."""

import json
from dataclasses import replace

import pytest

from bot.cli import main
from engine import (
    CLASSIC,
    DICE,
    MAGNETIC,
    BadInput,
    Chance,
    IllegalAction,
    Level,
    Record,
    Rules,
    replay,
)
from engine.players.selfplay import self_play
from engine.proof import Proof, seed_hash

SEED = "ab" * 32
PROOF = Proof(seed_hash(SEED), "7", SEED)


def played(rule_set, marbles=1):
    rules = Rules.seating(rule_set, 4, teams=2, marbles=marbles)
    steps = self_play(
        rules, dict.fromkeys(rules.colours, Level.EASY), Chance(bytes.fromhex(SEED), "7")
    )
    return replace(Record.of(rules, (e for _, _, events in steps for e in events)), proof=PROOF)


def disguised(play):
    """The same effect from another draw: another suit, or the dice the other way round."""
    player, draw, move = play.split()
    other = draw[::-1] if "+" in draw else draw[:-1] + ("s" if draw[-1] != "s" else "h")
    return f"{player} {other} {move}"


@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE, CLASSIC])
def test_a_true_record_passes_and_each_changed_draw_is_named(rule_set):
    record = played(rule_set)
    games = [game for game, _ in replay(Record.load(record.dump()))]
    caught = 0
    for index, play in enumerate(record.plays[:25]):
        false = disguised(play)
        held = {str(card) for hand in games[index].hands for card in hand}
        if "Jk" in play or false == play or false.split()[1] in held:
            continue
        plays = (*record.plays[:index], false, *record.plays[index + 1 :])
        with pytest.raises(IllegalAction, match=f"play {index + 1},"):
            list(replay(replace(record, plays=plays)))
        caught += 1
    assert caught > 10


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "cd" * 32}, "does not match the hash"),
        ({"seed": "cd" * 32, "seed_hash": seed_hash("cd" * 32)}, "contest entry 1.*the seed gives"),
        ({"salt": "8"}, "contest entry 1.*the seed gives"),
        ({"contest": []}, "not the winner of the contest"),
    ],
)
def test_a_changed_seed_salt_or_contest_is_caught(change, cause):
    with pytest.raises(IllegalAction, match=cause):
        list(replay(Record.load(played(MAGNETIC).dump() | change)))


@pytest.mark.parametrize(
    "change",
    [{"seed": "xyz"}, {"seed": 5}, {"salt": "\ud800"}, {"salt": None}, {"seed_hash": None}],
)
def test_a_malformed_proof_is_bad_input(change):
    with pytest.raises(BadInput, match=next(iter(change))):
        Record.load(played(DICE).dump() | change)


@pytest.mark.parametrize(
    ("seeds", "checked"),
    [
        ([SEED.upper()], "the moves, the seed's hash and every draw"),
        ([None], "the moves alone"),
        ([SEED, None], "the hash and draws of the 1 with a seed"),
    ],
)
def test_verify_says_what_it_checked(tmp_path, capsys, seeds, checked):
    file = tmp_path / "games.jsonl"
    file.write_text("\n".join(json.dumps(played(CLASSIC).dump() | {"seed": s}) for s in seeds))
    assert main(["verify", str(file)]) == 0
    assert checked in capsys.readouterr().out
