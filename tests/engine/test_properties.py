"""What holds at every step of random games, take-backs included."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import cycle, pairwise, product
from random import Random

import pytest

from engine import (
    CLASSIC,
    DICE,
    DIE,
    MAGNETIC,
    Chance,
    Deal,
    MakeMove,
    PlayCard,
    Record,
    Rules,
    TakeBack,
    TakeDraw,
    apply,
    new_game,
    read_action,
    read_case,
    replay,
)
from engine.board import in_pen, is_others_star
from engine.codes import flaw_of, read_draft
from engine.draws import FULL_DECK
from engine.game import Phase
from engine.notation import Case
from engine.snapshot import dump_game, load_game
from tools.made_up_codes import made_up_code

TABLES = [
    # players, sides, arms, marbles, centre, head start
    (2, 2, 4, 4, True, False),
    (3, 3, 3, 3, False, True),
    (4, 2, 4, 2, True, False),
    (4, 4, 6, 2, True, True),
    (5, 5, 5, 1, True, False),
    (6, 2, 6, 1, True, False),
    (6, 3, 6, 2, True, True),
]

MADE_UP = [read_draft(made_up_code(Random(seed))) for seed in range(12)]
MADE_UP = [rule_set for rule_set in MADE_UP if not flaw_of(rule_set)]
MOST_MADE_UP_STEPS = 100  # as such a game may never end


@pytest.fixture(
    scope="module",
    params=[
        *product((MAGNETIC, DICE, CLASSIC), TABLES),
        (DIE, TABLES[2]),
        *zip(MADE_UP, cycle(TABLES)),
    ],
    ids=lambda param: f"{param[0].name}-{param[1]}",
)
def steps(request):
    """A game: each action, with the game after it and its events."""
    rule_set, (players, teams, arms, marbles, centre, head_start) = request.param
    rules = Rules.seating(
        rule_set,
        players,
        teams=teams,
        arms=arms,
        marbles=marbles,
        centre=centre,
        head_start=head_start,
    )
    game = new_game(rules)
    seed = str(request.param[1])
    random, chance, taken = Random(seed), Chance(b"properties", seed), []
    while game.waiting_for:
        if (
            rule_set.changes
            and len(taken) > MOST_MADE_UP_STEPS
            and isinstance(taken[-1][0], MakeMove | Deal)
            and game.phase is not Phase.DEAL
        ):
            break
        if game.may_take_back is not None and random.random() < 0.2:
            action = TakeBack(game.may_take_back)
        elif choices := game.choices(random.choice(game.waiting_for)):
            action = random.choice(choices)
        else:
            action = chance.next_draw(game)
        game, events = apply(game, action)
        taken.append((action, game, events))
    return taken


def test_no_marble_is_lost_and_no_hole_holds_two(steps):
    for _, game, _ in steps:
        marbles = game.position.marbles
        assert {len(marbles[colour]) for colour in game.rules.colours} == {game.rules.marbles}
        placed = [hole for holes in marbles for hole in holes if not in_pen(hole)]
        assert len(placed) == len(set(placed))


def test_a_mark_is_always_on_a_marble_on_another_colours_star(steps):
    for _, game, _ in steps:
        starred = game.position.out_of_pen(game.rules.colours)
        assert game.position.marks <= {hole for c, hole in starred if is_others_star(hole, c)}


def test_no_card_is_lost(steps):
    rule_set = steps[0][1].rules.rule_set
    whole = Counter(FULL_DECK if rule_set.cards else ())
    played = defaultdict(list)
    for (_, before, _), (action, game, _) in pairwise(steps):
        colour = action.colour
        if isinstance(action, PlayCard):
            played[colour].append(action.card)
        elif isinstance(action, TakeDraw) and rule_set.cards:
            played[colour].append(action.draw)
        elif isinstance(action, TakeBack) and rule_set.hand_size:
            played[colour] = list(
                (whole - Counter(game.decks[colour] + game.hands[colour])).elements()
            )
        if len(game.decks[colour]) > len(before.decks[colour]):
            assert len(before.decks[colour]) <= 1
            played[colour].clear()
        assert Counter([*played[colour], *game.decks[colour], *game.hands[colour]]) == whole


def test_every_move_offered_can_be_played_and_taken_back(steps):
    for _, game, _ in steps[-12:]:
        choices = game.choices(game.turn) if game.moves or game.plays else ()
        for choice in choices:
            moved, _ = apply(game, read_action(game, str(choice)))
            assert moved.position.marbles == choice.move.after.marbles
            if len(choices) > 1 and not moved.over:
                undone, _ = apply(moved, TakeBack(game.turn))
                assert undone.but(before=game.before) == game


def test_every_case_round_trips(steps):
    for _, game, _ in steps:
        if game.draw is not None:
            case = Case(game.rules, game.position, game.playing, game.draw)
            rules, *rest = read_case(str(case))
            assert (rules.rule_set, *rest) == (game.rules.rule_set, *case[1:])


def test_every_snapshot_round_trips(steps):
    for _, game, _ in steps:
        loaded = load_game(json.loads(json.dumps(dump_game(game))))
        assert (loaded, loaded.moves, loaded.plays) == (game, game.moves, game.plays)


def test_the_log_replays_to_the_same_game(steps):
    game = new_game(steps[0][1].rules)
    for action, expected, events in steps:
        game, happened = apply(game, read_action(game, str(action)))
        assert (game, happened) == (expected, events)


def test_the_record_round_trips_and_leaves_out_what_was_taken_back(steps):
    last = steps[-1][1]
    record = Record.of(last.rules, (event for _, _, events in steps for event in events))
    assert Record.load(json.loads(json.dumps(record.dump()))) == record
    assert len(record.plays) == sum(last.draws_taken)
    replayed = list(replay(record))[-1].game
    if last.rules.rule_set.hand_size:  # a record does not tell which cards were left in a hand
        replayed = replace(replayed, hands=last.hands, decks=last.decks)
    assert replayed.but(before=last.before) == last
