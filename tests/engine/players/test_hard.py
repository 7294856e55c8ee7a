"""The `hard` computer, and its advice."""

from dataclasses import replace
from itertools import count, islice
from random import Random
from statistics import fmean

import pytest

from engine import (
    DICE,
    Chance,
    Colour,
    IllegalAction,
    Level,
    Rules,
    Why,
    advise,
    apply,
    choose,
    new_game,
    read_case,
)
from engine.codes import flaw_of, read_draft
from engine.draws import FULL_DECK
from engine.game import Phase
from engine.hand import reshuffled
from engine.notation import read_hole
from engine.players.advice import is_minor, is_obvious
from engine.players.hard.judge import glance
from engine.players.hard.search import after, next_draws, outcome, ranked
from engine.players.hard.terrain import spot
from engine.players.selfplay import self_play
from engine.rulesets import RULE_SETS
from tests.engine.positions import game_at, holding
from tools.made_up_codes import made_up_code
from tools.solved import solved_choices

RED = Colour.RED
CHANCE = Chance(b"seed", "salt")
HARD = dict.fromkeys(Colour, Level.HARD)

every_rule_set = pytest.mark.parametrize("rule_set", RULE_SETS.values(), ids=RULE_SETS)


def decisions(rules):
    games = (game for _, game, _ in self_play(rules, HARD, CHANCE))
    return (g for g in games if g.contest is None and len(g.choices(g.turn)) > 1)


def red_over_draws(game):
    return sum(each.likelihood * each.chances[0] for each in next_draws(game, []))


def with_other_secrets(game, random):
    """The same game to the player's eye, with other cards in the other hands and in every deck."""
    hands = [tuple(random.sample(FULL_DECK, len(hand))) for hand in game.hands]
    hands[game.turn] = game.hands[game.turn]
    decks = (random.sample(reshuffled(h), len(d)) for h, d in zip(hands, game.decks, strict=True))
    return replace(game, hands=tuple(hands), decks=tuple(map(tuple, decks))).with_choices()


@every_rule_set
def test_hidden_cards_and_the_seed_do_not_change_its_choice(rule_set):
    random = Random(1)
    games = list(islice(decisions(Rules.seating(rule_set, 4, teams=2)), 8))
    assert len(games) == 8
    for game in games:
        other, chance = with_other_secrets(game, random), Chance(random.randbytes(8), "other")
        assert ranked(other) == ranked(game)
        assert glance([other]) == glance([game])
        chosen = choose(Level.HARD, other, game.turn, chance)
        assert chosen == choose(Level.HARD, game, game.turn, CHANCE)
        assert chosen == advise(game, game.turn).action


@pytest.mark.parametrize(
    ("case", "move", "why"),
    [
        ("magnetic 4 R 5 R:RP B:BP", "pass", Why.ONLY_CHOICE),
        ("dice 4 R 10 R:R7 B:B7", "R7-RH1", Why.WINS),
        ("magnetic 4 R 2 R:Y1,G1,RP,RP B:B1,Y3,BP,BP", "Y1-Y3", Why.CAPTURE),
        ("magnetic 4 R 4 R:R9,G6,RP,RP B:BP,BP,BP,BP", "R9-R5", Why.BACK_TO_DOOR),
        ("magnetic 4 R 5 R:Y0*,RP,RP,RP B:BP,BP,BP,BP", "Y0-R2", Why.SHORT_CUT),
        ("magnetic 4 R A R:Y3,RP,RP,RP B:BP,BP,BP,BP", "RP-R9", Why.ENTER),
        ("magnetic 4 R 5 R:R6,Y3,RP,RP B:BP,BP,BP,BP", "R6-RH4", Why.HOME),
        ("magnetic 4 R 3 R:RH1,Y3,RP,RP B:BP,BP,BP,BP", "RH1-RH4", Why.UNBLOCKS),
        ("magnetic 4 R 8 R:B9,G5,RP,RP B:B8,BP,BP,BP", "B9-G3", Why.SAFER),
        ("magnetic 4 R 2 R:Y1,B1+B:B3,BP Y:YP,YP+G:GP,GP", "Y1-Y3", Why.SPARES_OWN),
        ("dice 4 R 11 R:R10,RP,RP,RP B:R5,BP,BP,BP", "R10~R5", Why.PROGRESS),
        ("dice 4 R 11 R:R3,RP Y:Y6,YH4 B:B5,BH4", "Y6~B5", Why.HINDERS),
    ],
)
def test_advice_names_its_main_reason(case, move, why):
    advice = advise(read_case(case).game(), RED)
    assert (str(advice.action.move), advice.why) == (move, why)


def test_it_keeps_the_cards_that_enter():
    advice = advise(holding("2s 3s 5s 6s 9s", "R:C,RP,RP,RH4 B:BP,BP,BP,BP"), RED)
    assert str(advice.action) == "R play 6s RP-R9"
    advice = advise(holding("4s 8s 8h 9s 10s", "R:RP,RP,RP,RP B:BP,BP,BP,BP"), RED)
    assert (advice.action.card.rank != "4", advice.why) == (True, Why.KEEPS_CARDS)


@pytest.mark.parametrize(("blue", "purple"), [("B5", "G3"), ("R3", "P5")])
def test_it_helps_the_teammate_who_can_make_the_most_of_a_card(blue, purple):
    game = game_at("magnetic", "R", f"R:RH1+B:{blue}+P:{purple} Y:YP+G:GP+W:WP")
    worth = {choice: red_over_draws(apply(game, choice)[0]) for choice in game.choices(RED)}
    advice = advise(game, RED)
    assert dict(ranked(game)) == pytest.approx(worth, abs=1e-5)
    assert (advice.action, advice.why) == (max(worth, key=worth.get), Why.BEST_TO_HELP)


def test_it_plays_and_judges_the_solved_game_well_and_better_for_a_second_look():
    lost, lost_at_a_glance, errors = 0, 0, []
    for game, truth in islice(solved_choices(), 150):
        ranking, side = dict(ranked(game)), game.rules.colours.index(game.turn)
        glanced = dict(zip(ranking, glance([after(game, each) for each in ranking]), strict=True))
        best, first = max(ranking, key=ranking.get), max(glanced, key=lambda c: glanced[c][side])
        lost += max(truth.values()) - truth[outcome(best)]
        lost_at_a_glance += max(truth.values()) - truth[outcome(first)]
        errors.append(abs(ranking[best] - truth[outcome(best)]))
    assert lost < lost_at_a_glance < 0.25
    assert fmean(errors) < 0.012


def test_it_plans_a_turn_of_several_cards():
    game = holding("As Ks 2s 8s 9s", "R:R5,RH2,RH3,RH4 B:B7,BH2,BH3,BH4")
    best, chance = ranked(game)[0]
    assert (best.card.rank in "AK", chance) == (True, 1)


def test_a_chance_is_about_the_mean_of_what_the_draws_may_bring():
    game = game_at("dice", "R", "R:Y3,RP B:G5,BH4")
    after_face = {face: each.chances[0] for each in next_draws(game, []) for face in each.faces}
    assert after_face["6"] > after_face["4"]
    assert glance([game])[0][0] == pytest.approx(red_over_draws(game), abs=0.03)


def test_a_hand_counts_only_for_the_one_who_sees_it():
    good, bad = (holding(hand, "R:RP B:BP") for hand in ("As 4s 6s 7s 9s", "2s 3s 5s 8s 9s"))
    assert glance([good]) == glance([bad])
    assert glance([good], [RED])[0][0] > glance([bad], [RED])[0][0] + 0.1


@pytest.mark.parametrize(
    ("after_each", "obvious", "minor"),
    [
        ([0.5], True, True),
        ([0.5, 0.4], True, True),
        ([1, 1], True, True),
        ([0.5, 0.499, 0.3], False, True),
        ([0.5, 0.499, 0.48], False, False),
        ([0.01, 0.0095], False, True),
    ],
)
def test_a_choice_is_minor_if_the_likely_picks_come_to_much_the_same(after_each, obvious, minor):
    assert (is_obvious(after_each), is_minor(after_each)) == (obvious, minor)


def test_cards_that_differ_only_by_suit_are_one_choice():
    advice = advise(holding("6s 6h 9s", "R:RP B:BP"), RED)
    assert (advice.why, advice.obvious) == (Why.ONLY_CHOICE, True)


def test_a_clear_choice_is_obvious_and_a_close_one_is_not():
    cases = ("magnetic 4 R 5 R:Y0*,RP B:BP,BP", "magnetic 4 R 2 R:Y2,Y8 B:BP,BP")
    assert [advise(read_case(case).game(), RED).obvious for case in cases] == [True, False]


@pytest.mark.parametrize(
    "game", [new_game(Rules.seating(DICE, 2)), game_at("dice", "R", "R:RP B:BP")]
)
def test_there_is_no_advice_without_a_choice(game):
    with pytest.raises(IllegalAction, match="no move, card or teammate"):
        advise(game, RED)


def test_its_throws_are_random():
    game = replace(new_game(Rules.seating(DICE, 2)), phase=Phase.THROW)
    assert len({choose(Level.HARD, game, RED, Chance(b"", str(n))) for n in range(30)}) == 3


def test_a_hole_has_the_same_spot_from_every_seat_and_on_every_board():
    seats = [(4, RED, "G3"), (6, RED, "W3"), (4, Colour.BLUE, "Y3")]
    names = {spot(arms, colour, read_hole(hole)) for arms, colour, hole in seats}
    assert names == {14 + 3}


@every_rule_set
@pytest.mark.parametrize(
    ("players", "teams", "arms", "marbles"),
    [(3, 3, 3, 2), (6, 2, 6, 1)],
)
def test_it_plays_at_any_table(rule_set, players, teams, arms, marbles):
    rules = Rules.seating(
        rule_set, players, teams=teams, arms=arms, marbles=marbles, centre=marbles > 1
    )
    *_, (_, last, _) = self_play(rules, HARD, CHANCE)
    assert last.winner in rules.sides


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(3))
def test_it_gives_chances_under_made_up_rules(seed):
    random = Random(seed)
    drafts = (read_draft(made_up_code(random)) for _ in count())
    rules = Rules.seating(next(each for each in drafts if not flaw_of(each)), 2, head_start=True)
    for _, game, _ in islice(self_play(rules, HARD, CHANCE), 10, 40):
        assert sum(glance([game])[0]) == pytest.approx(1)


@every_rule_set
def test_it_wins_most_games_against_an_easy_player(rule_set):
    rules = Rules.seating(rule_set, 2)
    levels = dict.fromkeys(rules.colours, Level.EASY) | {RED: Level.HARD}
    games = (list(self_play(rules, levels, Chance(b"hard", str(n)))) for n in range(4))
    assert sum(steps[-1][1].winner == (RED,) for steps in games) >= 3
