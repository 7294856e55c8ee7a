"""Draws follow from the seed, the salt and the game, and from nothing else."""

import hashlib
import hmac
from collections import Counter
from itertools import islice

import pytest

from engine import DICE, MAGNETIC, Chance, Colour, Level, Rules, TakeBack, TakeDraw, apply
from engine.draws import FULL_DECK
from engine.players.selfplay import self_play
from tests.engine.positions import draw, game_at

CHANCE = Chance(b"seed", "salt")


def actions(rule_set, chance=CHANCE, level=Level.EASY):
    rules = Rules.seating(rule_set, 2)
    return (step[0] for step in self_play(rules, dict.fromkeys(Colour, level), chance))


def drawn(rule_set, count, **options):
    draws = (each for each in actions(rule_set, **options) if hasattr(each, "draw"))
    return [str(each) for each in islice(draws, count)]


def test_a_number_is_the_start_of_an_hmac_that_anybody_can_check():
    digest = hmac.new(b"seed", b"salt:roll:0:0", hashlib.sha256).hexdigest()
    assert CHANCE.below(36, "roll:0") == int(digest[:16], 16) % 36


@pytest.mark.parametrize(
    ("rule_set", "lines"),
    [
        (MAGNETIC, "R cut Qd, B cut 8h, R draw 10c, B draw Jk, B draw Ad"),
        (DICE, "R cut 5+1, B cut 2+2, R draw 4+1, B draw 6+1, R draw 3+5"),
    ],
)
def test_a_seed_gives_the_draws_that_saved_games_rely_on(rule_set, lines):
    assert ", ".join(drawn(rule_set, 5)) == lines


@pytest.mark.parametrize("other", [Chance(b"seeds", "salt"), Chance(b"seed", "pepper")])
def test_the_seed_and_the_salt_both_count(other):
    assert drawn(DICE, 10, chance=other) != drawn(DICE, 10)


def test_the_seed_stays_out_of_logs():
    assert "hush" not in repr(Chance(b"hush", "salt"))


@pytest.mark.parametrize(("rule_set", "drew"), [("magnetic", "Ks"), ("dice", "10")])
def test_taking_back_and_choosing_again_changes_no_draw(rule_set, drew):
    game = draw(game_at(rule_set, "R", "R:Y1,G1 B:BP,BP"), drew)
    following = set()
    for choice in game.choices(Colour.RED):
        moved, _ = apply(game, choice)
        following.add(CHANCE.next_draw(moved))
        game, _ = apply(moved, TakeBack(Colour.RED))
    assert len(game.moves) > 1
    assert len(following) == 1


def test_a_deck_deals_each_card_once_whoever_plays_it():
    def first_deck(level):
        draws = (each for each in actions(MAGNETIC, level=level) if isinstance(each, TakeDraw))
        return list(islice((each.draw for each in draws if each.colour is Colour.RED), 54))

    assert Counter(first_deck(Level.EASY)) == Counter(FULL_DECK)
    assert first_deck(Level.NORMAL)[:30] == first_deck(Level.EASY)[:30]


def test_all_36_rolls_are_about_equally_likely():
    game = game_at("dice", "R", "R:RP B:BP")
    rolls = Counter(Chance(b"seed", str(salt)).next_draw(game).draw for salt in range(7200))
    assert len(rolls) == 36
    assert all(150 < count < 250 for count in rolls.values())
