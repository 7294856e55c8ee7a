"""The review's sums hold for any evaluator, so no test here pins one of its figures."""

from functools import cache

import pytest

from engine import (
    CLASSIC,
    DICE,
    MAGNETIC,
    Level,
    Record,
    Rules,
    TakeBack,
    TakeDraw,
    apply,
    new_game,
    read_action,
    read_case,
    read_rule_set,
)
from engine.game import Phase
from engine.players.hard.search import ranked
from engine.players.reasons import Merit, Reason, reason
from engine.players.selfplay import self_play
from engine.proof import Proof, seed_hash
from engine.review.analysis import (
    EVALUATOR_ERROR,
    Decision,
    Fortune,
    Played,
    Review,
    Skill,
    Step,
    Tally,
    review,
    review_record,
)

SEED = "07" * 32
PROOF = Proof(seed_hash(SEED), "", SEED)


@cache
def played(rules, actions):
    """The first steps of a careless game, and their record."""
    game, steps, events = new_game(rules), [], []
    levels = dict.fromkeys(rules.colours, Level.EASY)
    for action, after, happened in self_play(rules, levels, PROOF.chance()):
        steps.append(Step(len(steps), game, action))
        game, events = after, [*events, *happened]
        if len(steps) >= actions and game.draw is None:
            break
    return steps, Record.load(Record.of(rules, events).dump() | PROOF.dump())


def quick(rule_set):
    return Rules.seating(rule_set, 2, marbles=2, head_start=True)


def at(case):
    case = read_case(case)
    return new_game(case.rules, case.colour).but(position=case.position), case


def steps_of(game, *lines):
    for number, line in enumerate(lines):
        yield Step(number, game, action := read_action(game, line))
        game, _ = apply(game, action)


@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE, CLASSIC], ids=lambda each: each.name)
def test_a_record_is_reviewed_as_its_game_is(rule_set):
    steps, record = played(quick(rule_set), 40)

    of_game, of_record = review(record.rules, steps), review_record(record)

    assert [play.chances for play in of_record.plays] == [play.chances for play in of_game.plays]
    assert len(of_record.plays) == len(record.plays)
    assert [(d.made, d.cost) for d in of_record.decisions] == [
        (d.made, d.cost) for d in of_game.decisions
    ]
    assert of_record.decisions
    for decision in of_record.decisions:
        assert (decision.cost == 0) == (decision.best == decision.made)
        assert (decision.cost > EVALUATOR_ERROR) == (decision.mistake is not None)
    assert all(sum(chances) == pytest.approx(1, abs=1e-3) for chances in of_record.by_turn())


def test_luck_is_zero_on_average_over_the_cards_that_are_left():
    game, case = at("magnetic 4 R 5s R:RP,RP,R9,Y3 B:BP,BP,BP,Y8")
    deck = game.decks[case.colour][10:22]
    game = game.but(decks=(deck, *game.decks[1:]))

    luck = {
        card: review(case.rules, [Step(1, game, TakeDraw(case.colour, card))]).draws[0].luck[0]
        for card in deck
    }

    assert sum(luck.values()) == pytest.approx(0, abs=1e-4)
    assert luck[case.draw] > 0  # it captures


def test_an_opponents_capture_is_bad_luck_but_not_ones_own_draw():
    game, case = at("magnetic 4 R 5s R:RH2,RH3,RH4,Y3 B:BH2,BH3,BH4,Y8")

    made = review(case.rules, [Step(1, game, TakeDraw(case.colour, case.draw))])

    red, blue = map(made.tally, case.rules.colours)
    assert red.luck == red.own_luck > 0
    assert (blue.luck, blue.own_luck) == (pytest.approx(-red.luck, abs=1e-4), 0)


def test_missing_a_win_is_a_mistake_that_says_so():
    game, case = at("dice 4 R 4+6 R:RH2,RH3,RH4,R7 B:BH2,BH3,BH4,B6")

    made = review(case.rules, steps_of(game, "R draw 4+6", "R move R7-R6"))

    ((decision,), tally) = made.decisions, made.tally(case.colour)
    assert decision.best == "R move R7-RH1"
    assert decision.mistake.reason.merit is Merit.WINS
    chances = {option.action: option.chance for option in decision.mistake.options}
    assert chances == {decision.best: 1, decision.made: pytest.approx(1 - decision.cost, abs=1e-4)}
    assert (tally.choices, tally.mistakes, tally.skill) == (1, 1, Skill.COSTLY)


def test_a_move_taken_back_and_a_forced_move_are_no_choices():
    game, case = at("dice 4 R 4+6 R:RH2,RH3,RH4,R7 B:BH2,BH3,BH4,B6")
    again = ("R draw 4+6", "R move R7-R6", str(TakeBack(case.colour)), "R move R7-RH1")

    made = review(case.rules, steps_of(game, *again))
    forced = review(case.rules, steps_of(game, "R draw 1+3", "R move R7-R3"))

    assert [(each.number, each.cost) for each in made.decisions] == [(3, 0)]
    assert (len(made.draws), [play.chances for play in made.plays]) == (1, [(1, 0)])
    assert (forced.decisions, len(forced.plays)) == ((), 1)


def test_naming_a_teammate_is_a_choice():
    home = "R:RH1,RH2,RH3,RH4+B:BH2,BH3,BH4,B7+P:PP,PP,PP,PP"
    game, case = at(f"magnetic 6 B 5s {home} Y:YP,YP,YP,Y9+G:GP,GP,GP,GP+W:WP,WP,WP,WP")
    red = case.rules.colours[0]
    game = game.but(turn=red, playing=red, phase=Phase.HELP)
    (best, top), (worst, bottom) = ranked(game)

    (decision,) = review(case.rules, [Step(1, game, worst)]).decisions

    assert (decision.best, decision.cost) == (str(best), pytest.approx(top - bottom, abs=1e-4))


def test_the_turning_point_is_not_the_last_step_of_a_won_game():
    line = [0.4, 0.3, 0.55, 0.6, 1.0]
    plays = tuple(Played(n, n, (1 - chance, chance)) for n, chance in enumerate(line, 1))

    assert Review((), (0.5, 0.5), plays, (), ()).turning_point() == (3, 1, 0.3, 0.55)


def test_what_choices_do_not_explain_is_unearned():
    red, blue = sides = quick(DICE).sides
    blunder = Decision(1, red[0], "", "", cost=0.3, blind_cost=0.3)

    made = Review(sides, (0.5, 0.5), (Played(1, 1, (0, 1)),), (), (blunder,))

    assert made.unearned() == {red: pytest.approx(-0.2), blue: pytest.approx(0.2)}


def test_words_allow_for_the_evaluators_error_and_for_the_number_of_games():
    assert Tally(choices=9, cost=0.1, blind_cost=0.1).skill is Skill.GOOD
    assert Tally(choices=9, cost=0.1, blind_cost=0.1, mistakes=1).skill is Skill.COSTLY
    assert Tally().skill is Skill.UNTESTED
    assert [Tally(luck=-0.65).fortune(games) for games in (1, 4, 20)] == [
        Fortune.VERY_UNLUCKY,
        Fortune.UNLUCKY,
        Fortune.EVEN,
    ]


# Each figure was worked out from the board. A rank is 4 of 54 cards, which is 7%.
@pytest.mark.parametrize(
    ("case", "better", "worse", "expected"),
    [
        ("5s R:RP,RP,R9,Y3 B:BP,BP,BP,Y8", "Y3-Y8", "R9-Y0", Reason(Merit.CAPTURES, 42, 0)),
        ("9s R:RP,RP,G4,Y2 B:BP,BP,BP,G2", "G4-G13", "Y2-Y11", Reason(Merit.SAFER, 0, 7)),
        ("2s R:RP,RP,R6,Y2 B:BP,BP,BP,BP", "R6-RH1", "Y2-Y4", Reason(Merit.HOME)),
        ("As R:RP,RP,RP,Y2 B:BP,BP,BP,BP", "RP-R9", "Y2-Y3", Merit.ENTERS),
        ("3s R:RP,RP,R11,B2 B:BP,BP,BP,BP", "R11-Y0", "B2-B5", Merit.SHORT_CUT),
        ("3s R:RP,RP,Y0*,B2 B:BP,BP,BP,BP", "Y0-R0", "B2-B5", Merit.SAVES_STEPS),
    ],
)
def test_a_reason_is_true_of_its_position(case, better, worse, expected):
    before, case = at(f"magnetic 4 R {case}")
    game, _ = apply(before, TakeDraw(case.colour, case.draw))
    one, other = (read_action(game, f"R move {move}") for move in (better, worse))

    found = reason(game, one, other)

    assert expected in (found, found.merit)
    assert reason(game, other, one).merit is not found.merit


def test_those_placed_first_share_a_game_in_which_nobody_can_move():
    code = "die/1=enter+f1/2=f5/3=f6/4=f6/5=f6/ride=off/exit=none/lock=on"
    rules = Rules.seating(read_rule_set(code), 2, marbles=2, head_start=True)
    plays = ("R 3 R9-Y1", "B 3 B9-G1", "R 1 RP-R9", "B 1 BP-B9", "R 2 R9-Y0", "B 2 B9-G0")

    made = review_record(Record(rules, rules.colours[0], plays))

    assert made.plays[-1].chances == (0.5, 0.5)
