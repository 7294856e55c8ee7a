"""The review's sums hold for any evaluator, so no test here pins one of its figures."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine import (
    CLASSIC,
    DICE,
    MAGNETIC,
    Colour,
    Level,
    Record,
    Rules,
    TakeBack,
    TakeDraw,
    apply,
    legal_moves,
    new_game,
    read_action,
    read_case,
    read_rule_set,
)
from engine.codes import BadCode
from engine.game import Phase
from engine.notation import read_card
from engine.players.hard.search import outcome, ranked
from engine.players.reasons import Merit, Reason, reason
from engine.players.selfplay import self_play
from engine.proof import Proof, seed_hash
from engine.review.analysis import Step, review, review_record, surprise
from engine.review.findings import (
    Account,
    Decision,
    LucksPart,
    Played,
    Review,
    Setback,
    Skill,
    Tally,
    worst_first,
)
from engine.review.puzzle import EVALUATOR_ERROR, Puzzle
from engine.rulesets import RULE_SETS
from tools.made_up_codes import made_up_code

CASES = Path(__file__).parents[2] / "data" / "review-cases.jsonl"
BLUE = Colour.BLUE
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
        too_costly = decision.cost > EVALUATOR_ERROR
        assert (too_costly or decision.missed_win) == (decision.mistake is not None)
    assert all(sum(chances) == pytest.approx(1, abs=1e-3) for chances in of_record.by_turn())


def assert_adds_up(made):
    for side in made.sides:
        *parts, result = account = made.account(side)
        assert sum(parts) == pytest.approx(result, abs=2e-3)
        tallies = [made.tally(colour) for colour in side]
        assert {tally.luck for tally in tallies} == {account.luck}
        assert -account.own_choices == pytest.approx(sum(t.cost for t in tallies), abs=2e-3)
    assert sum(made.account(side).luck for side in made.sides) == pytest.approx(0, abs=2e-3)


@pytest.mark.parametrize("number", range(10))
def test_start_luck_and_choices_add_up_under_any_rules_at_any_table(number):
    random, rule_set = Random(number), [*RULE_SETS.values(), *[None] * 6][number]
    while rule_set is None:
        with suppress(BadCode):
            rule_set = read_rule_set(made_up_code(random))
    players, teams = random.choice([(2, None), (3, None), (4, None), (4, 2), (6, 2), (6, 3)])
    rules = Rules.seating(rule_set, players, teams=teams, marbles=2, head_start=True)

    assert_adds_up(made := review(rules, played(rules, 100)[0]))
    assert made.decisions


def test_the_winner_of_a_game_of_cards_is_not_called_unlucky():
    made = review_record(Record.load(json.loads(CASES.read_text().splitlines()[0])))

    winner, *losers = map(made.account, made.sides)
    assert_adds_up(made)
    assert (winner.result, winner.luck > 0) == (1, True)
    assert all(loser.luck < winner.luck for loser in losers)


def test_a_missed_win_is_the_worst_mistake_however_little_it_cost():
    made = review_record(Record.load(json.loads(CASES.read_text().splitlines()[1])))

    worst, second, *_ = worst_first(made.decisions)
    assert (worst.number, worst.missed_win, worst.best) == (52, True, "R move R7-RH1")
    assert worst.cost < EVALUATOR_ERROR < second.cost


def test_no_move_ties_with_a_win_even_when_the_game_is_all_but_won():
    game, case = at("dice 4 R 4+6 R:RH2,RH3,RH4,R7 B:BP,BP,BP,BP")

    (decision,) = review(case.rules, steps_of(game, "R draw 4+6", "R move R7-R6")).decisions

    assert (decision.missed_win, decision.cost > 0) == (True, True)


def test_a_draws_luck_is_the_same_whichever_move_is_made_with_it():
    game, case = at("magnetic 4 R 5s R:RP,G2,R9,Y3 B:BP,BP,BP,Y8")

    made = [
        review(case.rules, steps_of(game, "R draw 5s", f"R move {move}"))
        for move in ("Y3-Y8", "R9-Y0", "G2-G7")
    ]

    assert len({each.plays[0].chances for each in made}) == 3
    assert all(
        each.plays[0].luck == pytest.approx(made[0].plays[0].luck, abs=1e-4) for each in made
    )
    red, blue = map(made[0].tally, case.rules.colours)
    assert red.luck == pytest.approx(-blue.luck, abs=1e-4)
    assert red.luck > 0  # it can capture


def test_a_players_own_luck_is_zero_on_average_over_the_cards_that_are_left():
    game, case = at("magnetic 4 R 5s R:RP,RP,R9,Y3 B:BP,BP,BP,Y8")
    deck = game.decks[case.colour][10:22]
    game = game.but(decks=(deck, *game.decks[1:]))

    luck = {card: surprise(game, TakeDraw(case.colour, card), [])[0] for card in deck}

    assert sum(luck.values()) == pytest.approx(0, abs=1e-4)
    assert luck[case.draw] > 0  # it captures


def test_missing_a_win_is_a_mistake_that_says_so():
    game, case = at("dice 4 R 4+6 R:RH2,RH3,RH4,R7 B:BH2,BH3,BH4,B6")

    made = review(case.rules, steps_of(game, "R draw 4+6", "R move R7-R6"))

    ((decision,), tally) = made.decisions, made.tally(case.colour)
    assert decision.best == "R move R7-RH1"
    assert decision.beside_best()[0].flaw.merit is Merit.WINS
    chances = {each.action: each.chance for each in decision.mistake.answers}
    assert chances == {decision.best: 1, decision.made: pytest.approx(1 - decision.cost, abs=1e-4)}
    assert (tally.choices, tally.mistakes, tally.skill) == (1, 1, Skill.COSTLY)


def test_a_move_taken_back_and_a_forced_move_are_no_choices():
    game, case = at("dice 4 R 4+6 R:RH2,RH3,RH4,R7 B:BH2,BH3,BH4,B6")
    again = ("R draw 4+6", "R move R7-R6", str(TakeBack(case.colour)), "R move R7-RH1")

    made = review(case.rules, steps_of(game, *again))
    forced = review(case.rules, steps_of(game, "R draw 1+3", "R move R7-R3"))

    assert [(each.number, each.cost) for each in made.decisions] == [(3, 0)]
    assert [play.chances for play in made.plays] == [(1, 0)]
    assert (forced.decisions, len(forced.plays)) == ((), 1)


def test_naming_a_teammate_is_a_choice():
    home = "R:RH1,RH2,RH3,RH4+B:BH2,BH3,BH4,B7+P:PP,PP,PP,PP"
    game, case = at(f"magnetic 6 B 5s {home} Y:YP,YP,YP,Y9+G:GP,GP,GP,GP+W:WP,WP,WP,WP")
    red = case.rules.colours[0]
    game = game.but(turn=red, playing=red, phase=Phase.HELP)
    (best, top), (worst, bottom) = ranked(game)

    made = review(case.rules, steps_of(game, str(worst), "R draw 9s", "R move pass"))

    (decision,) = made.decisions
    assert (decision.best, decision.cost) == (str(best), pytest.approx(top - bottom, abs=1e-4))
    assert_adds_up(made)
    assert review(case.rules, steps_of(game, str(worst), "R draw 9s")).decisions == ()


@pytest.mark.parametrize(
    ("line", "turn"),
    [
        ([0.4, 0.3, 0.55, 0.6, 1.0], 3),  # and not the last step of a game that is won
        ([0.3, 0.7, 0.2, 0.4, 0.52, 0.62, 1.0], 4),  # the larger rise was given back
        ([0.3, 0.2, 1.0], 3),
        ([0.45, 0.55, 0.65, 0.9, 1.0], None),
        ([0.6, 0.7, 1.0], None),
    ],
)
def test_a_turning_point_is_a_large_rise_in_an_open_game_that_lasts(line, turn):
    plays = tuple(Played(n, n, BLUE, (), (1 - each, each)) for n, each in enumerate(line, 1))

    swing = Review(quick(DICE).sides, (0.5, 0.5), plays, ()).turning_point()

    assert swing == (turn and (turn, (BLUE,), line[turn - 2], line[turn - 1], None))


@pytest.mark.parametrize(
    ("luck", "cost", "setback"),
    [(-0.3, 0.1, Setback.BAD_LUCK), (-0.1, 0.3, Setback.MISTAKE), (0.1, 0.5, Setback.MISTAKE)],
)
def test_a_turning_point_in_a_rivals_turn_has_its_main_cause(luck, cost, setback):
    sides = quick(DICE).sides
    play = Played(1, 1, Colour.RED, (luck, -luck), (0.1, 0.9))
    mistake = Decision(1, Colour.RED, "", "", cost, cost, (-cost, cost), Puzzle((), 0, 0))

    assert Review(sides, (0.5, 0.5), (play,), (mistake,)).turning_point().setback is setback


def test_the_words_never_disagree_with_the_figures():
    """Each claim here is one that a sentence of the review makes."""
    random, met = Random(1), set()
    for _ in range(5000):
        start, won = random.uniform(0.1, 0.6), random.random() < 0.5
        cost, others = random.expovariate(4), random.expovariate(4) - 0.1
        luck, mistakes = won - start + cost - others, random.randrange(3)
        skill = Tally(luck, 9, cost, 1, mistakes).skill

        part = Account(start, luck, -cost, others, won).lucks_part

        met.add((won, part))
        by_luck = luck if won else -luck
        assert (skill is Skill.FLAWLESS) == (mistakes == 0)
        assert by_luck > 0 or part is LucksPart.HARDLY
        if part is LucksPart.MOSTLY:
            assert by_luck >= 2 * (others if won else cost)
        elif won:
            assert others > (0 if part is LucksPart.PARTLY else 2 * max(by_luck, 0))
        elif others >= 0 and start >= 0.45:  # as between two players
            assert skill is not Skill.GOOD
        if not won and cost > by_luck:
            assert part is not LucksPart.MOSTLY
    assert len(met) == 6


@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE, CLASSIC], ids=lambda each: each.name)
def test_every_reason_bears_out_on_the_board(rule_set):
    rules, merits = Rules.seating(rule_set, 3, head_start=True), set()
    steps, _ = played(rules, 240)

    def moves_after(game, action, colour, face):
        (draw, *_) = (each for each in rule_set.draws if each.face == face)
        found = legal_moves(rules, apply(game, action)[0].position, colour, draw)
        return [move for move in found if move.parts]

    def captures(moves, victim):
        return any(victim(part.captured) for move in moves for part in move.parts)

    for _, game, made in steps:
        others = [each for each in game.choices(game.turn) if outcome(each) != outcome(made)]
        if game.contest or not others:
            continue
        found, me = reason(game, made, others[0]), game.turn
        merits.add(found.merit)
        assert found.steps >= 0
        if rule_set.hand_size and found.merit not in (Merit.SAFER, Merit.AVOIDS_CENTRE):
            assert set(found.faces) <= {card.face for card in apply(game, made)[0].hands[me]}
        for face in found.faces:
            mover = me if found.rival is None else found.rival
            good, bad = (moves_after(game, each, mover, face) for each in (made, others[0]))
            if found.merit is Merit.SAFER:
                assert [captures(m, lambda c, me=me: c == me) for m in (good, bad)] == [False, True]
            elif found.merit is Merit.THREATENS:
                hits = [captures(m, lambda c, me=me: c not in (None, me)) for m in (good, bad)]
                assert hits == [True, False]
            elif found.merit is Merit.KEEPS_MOVING:
                assert bad
            elif found.merit is Merit.FEWER_LOST:
                assert (bool(good), bad) == (True, [])
            elif found.merit in (Merit.SETS_UP, Merit.SHORT_CUT):
                left = [
                    p.holes_to_go(rules.arms, [me])
                    for p in (made.move.after, *(m.after for m in good))
                ]
                assert found.steps == left[0] - min(left[1:]) > 0
    assert merits & {Merit.SAFER, Merit.THREATENS, Merit.SHORT_CUT}


# Each figure was worked out from the board.
@pytest.mark.parametrize(
    ("case", "better", "worse", "expected"),
    [
        ("5s R:RP,RP,R9,Y3 B:BP,BP,BP,Y8", "Y3-Y8", "R9-Y0", Reason(Merit.CAPTURES, 42)),
        (
            "9s R:RP,RP,G4,Y2 B:BP,BP,BP,G2",
            "G4-G13",
            "Y2-Y11",
            Reason(Merit.SAFER, 0, ("2",), BLUE),
        ),
        ("2s R:RP,RP,R6,Y2 B:BP,BP,BP,BP", "R6-RH1", "Y2-Y4", Reason(Merit.HOME)),
        ("As R:RP,RP,RP,Y2 B:BP,BP,BP,BP", "RP-R9", "Y2-Y3", Merit.ENTERS),
        ("3s R:RP,RP,R11,B2 B:BP,BP,BP,BP", "R11-Y0", "B2-B5", Merit.SHORT_CUT),
        ("3s R:RP,RP,Y0*,B2 B:BP,BP,BP,BP", "Y0-R0", "B2-B5", Reason(Merit.SAVES_STEPS, 39)),
        ("2s R:RH2,RH3,RH4,B0* B:BP,BP,BP,BP", "B0-R0", "B0-C", Merit.AVOIDS_CENTRE),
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


def test_a_sure_win_that_takes_two_cards_is_a_missed_win_too():
    game, case = at("classic 4 R Ks R:R6 B:B7")
    hand = tuple(map(read_card, ["Ks", "Qs", "4s", "8s", "9s"]))
    game = game.but(phase=Phase.PLAY, hands=(hand, *game.hands[1:])).with_choices()

    (decision,) = review(case.rules, steps_of(game, "R play 4s R6-R2")).decisions

    assert (decision.missed_win, decision.best.endswith("R6-R7")) == (True, True)
