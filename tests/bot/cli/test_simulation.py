"""`simulate`."""

import json
import re
from collections import Counter

import pytest

from engine import Record, replay

QUICK = ("simulate", "--players", 2, "--marbles", 1)


def records(result):
    assert (result.code, result.err) == (0, "")
    return [json.loads(line) for line in result.out.splitlines()]


@pytest.mark.parametrize("rules", ["magnetic", "Dice", "classic"])
def test_records_are_whole_legal_games_at_the_table_asked_for(fasttrack, rules):
    table = ("--rules", rules, "--players", 4, "--teams", 2, "--marbles", 2, "--arms", 6)
    games = records(fasttrack("simulate", *table, "--games", 2, "--records"))
    assert len(games) == 2
    for game in games:
        assert (game["rules"], game["sides"], game["marbles"]) == (rules.lower(), ["RG", "YP"], 2)
        assert list(replay(Record.load(game)))[-1].game.winner is not None


def test_house_rules_reach_the_record(fasttrack):
    (game,) = records(fasttrack(*QUICK, "--no-centre", "--head-start", "--games", 1, "--records"))
    assert (game["centre"], game["head_start"]) == (False, True)


def test_a_seed_gives_the_same_games_however_many_are_played(fasttrack):
    def games(seed, count):
        return records(fasttrack(*QUICK, "--seed", seed, "--games", count, "--records"))

    assert games(7, 2) == games(7, 3)[:2] != games(8, 2)
    assert games(7, 2)[0] != games(7, 2)[1]


@pytest.mark.parametrize("rules", ["magnetic", "classic"])
def test_a_seed_gives_the_same_games_however_many_processes_play_them(piped, rules):
    options = (*QUICK, "--rules", rules, "--seats", "hard,easy", "--games", 25, "--records")
    alone, shared = (records(piped(b"", *options, "--jobs", jobs)) for jobs in (1, 3))
    assert alone == shared


def test_the_summary_counts_the_games_that_the_records_hold(fasttrack):
    options = (*QUICK, "--seats", "Normal, easy", "--games", 9)
    games = records(fasttrack(*options, "--records"))
    wins = Counter(game["winner"] for game in games)
    out = fasttrack(*options).out
    assert re.findall(r"(\w+ \(\w+\)) +won (\d)", out) == [
        ("Red (normal)", str(wins["R"])),
        ("Blue (easy)", str(wins["B"])),
    ]
    assert f"median {sorted(len(game['plays']) for game in games)[4]}," in out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rules ludo", "(magnetic, dice, classic, die)"),
        ("--seats expert", "(easy, normal, hard)"),
        ("--seats easy,easy", "2 levels for 4 players"),
        ("--players 7", "2 to 6 players"),
        ("--teams 3", "equal sides"),
        ("--marbles 5", "1 to 4 marbles"),
        ("--jobs 0", "--jobs"),
        ("--games 0", "--games"),
        ("--games 1000001", "--games"),
    ],
)
def test_bad_options_are_refused(fasttrack, options, cause):
    assert fasttrack("simulate", *options.split()).refused(cause)


def test_a_game_that_does_not_end_is_given_up_on(fasttrack, monkeypatch):
    monkeypatch.setattr("bot.cli.simulation.MOST_DRAWS", 50)
    endless = "--rules", "DIE/mercy=2", "--games", 1, "--jobs", 1
    assert "gave up on 1 of 1: no end after 50 draws" in fasttrack("simulate", *endless).out

    result = fasttrack("simulate", *endless, "--records")

    record = json.loads(result.out)
    assert (record["format"], record["rules"], record["ended"]) == (2, "die/mercy=2", None)
    assert len(list(replay(Record.load(record)))) == 50
    assert "gave up" in result.err
