"""However many moves a draw has, each can be reached, and its label is whole and true."""

import re
from random import Random

import pytest

from bot.client.slash_commands import MOST_SUGGESTIONS
from bot.people.person import Person
from bot.session.clock import NO_TIME
from bot.session.options import Options, Pace
from bot.session.picker import ask
from bot.session.seat import Agent, ComputerStandIn, Seat
from bot.session.state import Offer, Wait
from bot.session.story import Story
from bot.ui.play.action_buttons import answer_buttons
from bot.ui.play.board_screen import board_page
from bot.ui.play.hand_screen import hand_page
from bot.ui.play.open_actions import open_actions, spelled_move
from bot.ui.play.typed_actions import named, resembling
from bot.ui.words import words_in
from engine import CLASSIC, DICE, MAGNETIC, Chance, Level, Rules, apply, new_game, read_case
from engine.board import HOLE_NAMES, home, on_track
from engine.game import Phase
from engine.notation import read_move
from engine.players.selfplay import self_play
from tests.bot.table import dealing, game_of
from tests.bot.ui.play.tables import view_at
from tools.offline_table import ANN, EVE

t = words_in("en")

TRACK = [name for hole, name in HOLE_NAMES.items() if on_track(hole)]


def crowded(seed, roll):
    """Three against three, with nearly every marble out."""
    random = Random(seed)
    stars = [name for name in TRACK if name[1:] == "0"]
    free = random.sample([name for name in TRACK if seed % 3 == 0 or name not in stars], 24)

    def marbles(letter):
        holes = [free.pop() for _ in range(4)]
        if random.random() < 0.3:
            holes[0] = HOLE_NAMES[home("RYBGPW".index(letter), 1)]
        return f"{letter}:{','.join(holes)}"

    sides = " ".join("+".join(map(marbles, side)) for side in ("RBP", "YGW"))
    return f"dice 6 R {roll} {sides}"


def view_of(game, picked="", page=0):
    """For Ann, whose turn it is, with every button that a board can have beside the choices."""
    seats = tuple(
        Seat(c, ANN if c == game.turn else ComputerStandIn(Person(10**18 + c), Agent.AUTOPILOT))
        for c in game.rules.colours
    )
    return view_at(
        game,
        ANN.id,
        options=Options(hints=True),
        pace=Pace.LIVE,
        number=9999,
        seats=seats,
        wait=Wait("", picked=picked, page=page),
        offers=(Offer(seats[1].colour, EVE, ANN, NO_TIME),),
    )


def reachable(game, seen, picked="", page=0):
    """The results of all the moves that buttons lead to from this step."""
    seen.add((picked, page))
    view = view_of(game, picked, page)
    board = board_page(t, view, Story())
    assert len(board.rows) <= 5
    assert max(map(len, board.rows)) <= 5
    assert len(board.text) <= 2000
    assert len(board.attachments[0].alt) <= 1024
    assert len({str(button.id) for button in board.buttons}) == len(board.buttons)
    # If the marble was picked for the player, there is no step before.
    forced = "-" not in picked and ask(view.draw).marble is not None
    assert not picked or forced or "Back" in [button.label for button in board.buttons]
    for button in board.buttons:
        assert len(button.label) <= 38
        assert len(str(button.id)) <= 100
        if button.id.verb == "move":
            move = read_move(view.draw.spellings, button.id.args[1])
            check_captures(button.label, move.parts["-" in picked :], game)
            yield move.after
        elif button.id.verb == "pick":
            step = button.id.args[1], int(button.id.args[2])
            if step not in seen:
                yield from reachable(game, seen, *step)


def check_captures(label, parts, game):
    victims = {part.captured for part in parts} - {None}
    assert ("captures" in label or "💥" in label) == bool(victims), label
    assert (" own" in label) == bool(victims & set(game.rules.side_of(game.turn))), label


def check_counts(label, move):
    for way, steps in re.findall(r"(?<!then )\b(forward|back) (\d+)", label.lower()):
        assert (way == "back", int(steps)) in [(p.backward, p.steps) for p in move.parts], label


@pytest.fixture(autouse=True)
def nothing_is_cut_short(monkeypatch):
    def whole(text, limit):
        assert len(text) <= limit, text
        return text

    monkeypatch.setattr("bot.ui.play.action_buttons.clipped", whole)


CASES = [crowded(seed, roll) for seed, roll in [(0, 7), (2, 11), (3, 11), (4, 10), (5, 10), (6, 2)]]


def test_the_cases_are_hard_ones():
    assert sum(len(game_of(case)[2].moves) > 100 for case in CASES) >= 2


@pytest.mark.parametrize("case", CASES)
def test_buttons_reach_every_move(case):
    game = game_of(case)[2]
    assert set(reachable(game, set())) == {move.after for move in game.moves}


@pytest.mark.parametrize("case", CASES)
def test_autocomplete_reaches_every_move_by_its_words_or_its_notation(case):
    game = game_of(case)[2]
    actions = open_actions(t, view_of(game), ANN.id)
    assert len({action.label for action in actions}) == len(game.moves)
    for action in actions[:: len(actions) // 8 + 1]:
        assert max(len(action.label), len(str(action.id))) <= 100
        assert named(actions, action.label.upper()) == [action]
        assert named(actions, action.id.args[1].lower()) == [action]
        start = action.label.partition(", captures")[0]
        assert action in resembling(actions, start)[:MOST_SUGGESTIONS]


def check_steps(game, drawn, picked="", page=0):
    asked = ask(drawn, picked, page)
    buttons = answer_buttons(t, drawn, asked, lambda move: None, lambda key, page: None)
    assert len({button.label for button in buttons}) == len(buttons)
    for answer, button in zip(asked.answers, buttons, strict=True):
        assert len(button.label) <= 38
        check_counts(button.label, answer.moves[0])
        parts = answer.moves[0].parts
        if answer.final:
            check_captures(button.label, parts[asked.begun is not None :], game)
        else:
            check_captures(button.label, parts[:1] if asked.marble else (), game)
            check_steps(game, drawn, answer.key)
        if drawn.playing != drawn.player:
            assert "your marble" not in button.label.lower()
    if page + 1 < asked.pages:
        check_steps(game, drawn, picked, page + 1)


def check_labels(game):
    view = view_of(game)
    actions = [each for each in open_actions(t, view, ANN.id) if each.id.verb == "move"]
    shown = [action.label for action in actions]
    assert len(set(shown)) == len(shown), sorted(shown)
    hand = view.reader.hand
    cards = hand_page(t, view, Story(), hand).buttons if hand else []
    for each in (*actions, *(card for card in cards if card.id.verb == "move")):
        check_captures(each.label, spelled_move(view, each.id.args[1])[1].parts, game)
    for drawn in hand.plays if hand else [view.draw]:
        check_steps(game, drawn)


def choices_in(rules, seed):
    levels = dict.fromkeys(rules.colours, Level.EASY)
    for _, game, _ in self_play(rules, levels, Chance(bytes([seed]) * 32, "")):
        if game.phase is Phase.PLAY or (game.phase is Phase.MOVE and len(game.moves) > 1):
            yield game


@pytest.mark.parametrize("rule_set", [MAGNETIC, DICE, CLASSIC], ids=lambda each: each.name)
@pytest.mark.parametrize(("seats", "teams"), [(3, None), (4, 2), (6, 2)])
def test_labels_in_real_games_are_whole_distinct_and_tell_of_captures(rule_set, seats, teams):
    games = list(choices_in(Rules.seating(rule_set, seats, teams=teams), seed=1))
    for game in games[:: len(games) // 50 + 1]:
        check_labels(game)


def test_a_discard_that_enters_a_marble_says_what_it_captures():
    case = read_case("classic 4 R 2s R:RP,RP B:R9,BP")
    before, deal = dealing(new_game(case.rules, case.colour), case, "3h 5c 8d 9s")
    game, _ = apply(before.but(discards=(4, *before.discards[1:])), deal)
    while game.phase is Phase.DEAL:
        game, _ = apply(game, Chance(bytes(32), "").next_draw(game))

    check_labels(game)
    assert open_actions(t, view_of(game), ANN.id)[0].label.endswith(
        "a marble, captures 🔵 a player"
    )


@pytest.mark.parametrize("case", CASES)
def test_labels_on_a_crowded_board_are_too(case):
    check_labels(game_of(case)[2])
