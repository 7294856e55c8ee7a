"""Rule 5: the game with a hand of five cards."""

from collections import Counter
from dataclasses import replace

import pytest

from engine import (
    CLASSIC,
    BadInput,
    Chance,
    Colour,
    IllegalAction,
    MakeMove,
    PlayCard,
    Rules,
    TakeBack,
    apply,
    new_game,
    read_action,
    read_case,
)
from engine.draws import FULL_DECK
from engine.events import Drew, Moved, Passed, TurnEnded
from engine.game import Phase
from engine.moves import Obstacle
from engine.notation import read_card
from tests.engine.positions import after, board, holding, move_of, moves, spelled

RED, BLUE = Colour.RED, Colour.BLUE
CHANCE = Chance(b"seed", "salt")
HELPING = "R:RH1+B:BP+P:P9 Y:YP+G:GP+W:WP"


def plays(game):
    return {str(choice).replace(" play", "") for choice in game.choices(game.turn)}


def step(game, play):
    return apply(game, read_action(game, play.replace(" ", " play ", 1)))


def play(game, *plays):
    for each in plays:
        game, _ = step(game, each)
    return game


def dealt(game):
    while game.phase is Phase.DEAL:
        game, events = apply(game, CHANCE.next_draw(game))
        assert events == ()
    return game


def test_everybody_is_dealt_five_cards_before_the_first_turn():
    game = new_game(Rules.seating(CLASSIC, 3), BLUE)
    assert (game.waiting_for, game.choices(RED)) == ((RED,), ())
    game = dealt(game)
    assert [len(hand) for hand in game.hands] == [5, 5, 5, 0, 0, 0]
    assert (game.phase, game.waiting_for) == (Phase.PLAY, (BLUE,))


def test_the_player_chooses_among_the_cards_that_have_a_move():
    game = holding("Jk Jk 6s 6h 9d", "R:RP B:BP")
    assert sorted(map(str, game.choices(RED))) == [f"R play {c} RP-R9" for c in ("6h", "6s", "Jk")]


def test_a_play_is_told_as_a_draw_and_a_move():
    game = holding("2s 3s", "R:Y1 B:BP")
    drew, moved, ended = step(game, "R 3s Y1-Y4")[1]
    assert drew == Drew(RED, RED, read_card("3s"))
    assert (type(moved), moved.before, ended) == (Moved, game.position, TurnEnded(RED))


def test_the_hand_is_refilled_when_the_turn_ends_and_not_before():
    game = play(holding("2s 3s 5s Ks As", "R:Y1 B:BP"), "R Ks Y1-Y2")
    assert (game.phase, game.extra, len(game.hands[RED])) == (Phase.PLAY, True, 4)
    game = play(game, "R 2s Y2-Y4")
    assert (game.phase, game.waiting_for) == (Phase.DEAL, (RED,))
    assert (len(dealt(game).hands[RED]), dealt(game).waiting_for) == (5, (BLUE,))


def test_a_hand_that_runs_out_is_refilled_at_once():
    game = dealt(play(holding("Ks", "R:Y1 B:BP"), "R Ks Y1-Y2"))
    assert (len(game.hands[RED]), game.waiting_for, game.extra) == (5, (RED,), True)


def test_a_reshuffle_leaves_the_hand_out():
    game = holding("2s 3s 5s Ks Jk", "R:Y1 B:BP")
    game = play(replace(game, decks=((), *game.decks[1:])), "R 2s Y1-Y3")
    assert len(game.hands[RED]) == 4
    assert Counter(game.decks[RED] + game.hands[RED]) == Counter(FULL_DECK)


def test_a_helper_picks_teammate_and_card_together():
    assert plays(holding("2s As", HELPING)) == {"R>P 2s P9-P11", "R>P As P9-P10", "R>B As BP-B9"}


def test_a_ride_needs_no_option_and_may_be_left_at_any_star():
    assert moves("classic 4 R 2 R:Y0 B:BP") == {"Y0-Y2", "Y0-B1", "Y0-G0", "Y0-C"}


def test_no_marble_is_ever_marked():
    assert after("classic 4 R 2 R:Y0 B:BP", "Y0-G0") == "R:G0 B:BP"
    with pytest.raises(BadInput, match="classic has no marks"):
        read_case("classic 4 R 2 R:Y0* B:BP")


def test_a_ride_goes_forward_only():
    assert moves("classic 4 R 4 R:B0 B:BP") == {"B0-Y10"}


def test_the_star_lock_holds_the_colour_being_played_and_not_its_teammate():
    assert moves("classic 4 R 6 R:R0,Y3,RP B:BP,BP,BP") == {"R0-R6"}
    assert moves("classic 4 R 2 R:Y3+B:G0 Y:YP+G:GP") == {"Y3-Y5"}


def test_a_starred_marble_between_its_own_holds_the_colour_still_until_a_swap():
    position = "R:G13,R0,R1 B:B3,BP,BP"
    assert plays(holding("2s 4s", position)) == {"R 2s pass", "R 4s pass"}
    assert "R Js R0~B3" in plays(holding("2s Js", position))


def test_a_seven_is_split_between_marbles_of_one_colour():
    case = "classic 4 R 7 R:Y1,G1+B:B9,BP Y:YP,YP+G:GP,GP"
    splits = {f"Y1-Y{1 + share},G1-G{8 - share}" for share in range(1, 7)}
    assert moves(case) == {"Y1-Y8", "G1-G8", *splits}


def test_only_the_second_part_of_a_split_may_end_in_the_centre():
    spellings = spelled("classic 4 R 7 R:R12,G1 B:BP,BP")
    assert ("G1-G5,R12-C" in spellings, "R12-C,G1-G5" in spellings) == (True, False)


def test_a_jack_swaps_one_of_its_own_colour_with_any_other():
    assert moves("classic 4 R J R:Y1+B:B3 Y:Y9+G:GH1") == {"Y1-Y2", "Y1~B3", "Y1~Y9"}


def test_under_the_star_lock_a_jack_swaps_the_starred_marble():
    assert moves("classic 4 R J R:R0,Y1 B:B3,C") == {"R0-R1", "R0-C", "R0~B3"}


@pytest.mark.parametrize("card", "JQK")
def test_the_centre_leads_only_to_the_marbles_own_star(card):
    assert moves(f"classic 4 R {card} R:C B:BP") == {"C-R0"}


def test_with_no_move_in_the_hand_a_card_goes_backward():
    game = holding("8s 9s", "R:R6 B:BP")
    assert plays(game) == {"R 8s R6-G12", "R 9s R6-G11"}
    assert all(choice.move.forced_back for choice in game.choices(RED))


def test_no_card_goes_backward_while_another_has_a_move():
    assert plays(holding("8s 2s", "R:R6 B:BP")) == {"R 2s R6-RH1"}


def test_a_helper_goes_backward_only_if_no_teammate_has_a_move():
    assert plays(holding("8s", "R:RH1+B:B6+P:P9 Y:YP+G:GP+W:WP")) == {"R>P 8s P9-W3"}


def test_a_court_card_goes_back_one_and_still_gives_another_card():
    assert move_of("classic 4 R K R:R0,R1,C B:BP,BP,BP", "R0-G13").forced_back
    assert play(holding("Ks 9s", "R:R0,R1,C B:BP,BP,BP"), "R Ks R0-G13").turn is RED


def test_no_card_is_discarded_while_another_can_go_backward():
    assert plays(holding("Ks 9s", "R:G12,R0,R1,C B:BP,BP,BP,BP")) == {"R Ks R0-G13"}


@pytest.mark.parametrize(("card", "turn"), [("2s", BLUE), ("Ks", RED)])
def test_a_discard_is_a_pass_and_a_court_card_still_gives_another(card, turn):
    game, events = step(holding("2s Ks", "R:RP B:BP"), f"R {card} pass")
    assert (events[1], game.turn, game.discards[RED]) == (Passed(RED, (Obstacle.DISCARD,)), turn, 1)


def test_the_fifth_discard_in_a_row_enters_a_marble():
    game = play(holding("2s Ks", "R:RP B:R9", discards=3), "R Ks pass")
    assert plays(game) == {"R 2s RP-R9"}
    game, events = step(game, "R 2s RP-R9")
    assert (board(game), events[1].move.earned, game.discards[RED]) == ("R:R9 B:BP", True, 0)


@pytest.mark.parametrize(
    ("position", "discard"),
    [
        pytest.param("R:G13,R0,R1,RP B:BP,BP,BP,BP", "R 2s pass", id="star lock"),
        pytest.param("R:C B:BP", "R 2s pass", id="empty pen"),
        pytest.param("R:RH1+B:BP Y:YP+G:GP", "R>B 2s pass", id="helper"),
    ],
)
def test_a_fifth_discard_that_cannot_enter_starts_the_count_again(position, discard):
    game = holding("2s", position, discards=4)
    assert (plays(game), play(game, discard).discards[RED]) == ({discard}, 0)


@pytest.mark.parametrize("move", ["R 2s R6-RH1", "R 9s R6-G11"])
def test_any_move_ends_a_run_of_discards(move):
    game = holding(move.split()[1], "R:R6,RP B:BP,BP", discards=4)
    assert play(game, move).discards[RED] == 0


def test_a_play_is_taken_back_into_the_same_hand():
    game = holding("Ks 2s 3s", "R:Y1 B:BP")
    back, _ = apply(play(game, "R Ks Y1-Y2"), TakeBack(RED))
    assert (back, back.plays) == (game, game.plays)


def test_a_play_is_final_once_it_has_shown_a_new_card():
    assert dealt(play(holding("2s 3s", "R:Y1 B:BP"), "R 2s Y1-Y3")).may_take_back is None


def test_holding_a_card_shows_its_moves_as_the_whole_hand_allows():
    game = holding("7s 9s 2s", "R:R5,RH4 B:BP,BP")
    two, nine = (game.holding(read_card(card), RED) for card in ("2s", "9s"))
    assert (two.phase, str(two.draw), [*map(str, two.moves)]) == (Phase.MOVE, "2s", ["R5-R7"])
    assert (two.spellings(), nine.moves, nine.spellings()) == ([*two.moves], (), [])


def test_a_card_that_is_only_held_up_cannot_be_moved_with():
    held = holding("2s", "R:Y1 B:BP").holding(read_card("2s"), RED)
    with pytest.raises(IllegalAction, match="only being looked at"):
        apply(held, MakeMove(RED, held.moves[0]))


def test_a_card_cannot_make_the_move_of_another():
    game = holding("2s 3s", "R:Y1 B:BP")
    with pytest.raises(IllegalAction, match="Y1-Y3 is not a legal move"):
        apply(game, PlayCard(RED, RED, read_card("3s"), game.plays[0].move))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("R play 3s Y1-Y4", "3s is not in Red's hand"),
        ("R>B play 2s Y1-Y3", "cannot play on Blue's marbles"),
        ("R draw 3s", "must play a card"),
        ("R deal 3s", "must play a card"),
        # The same answer for a card that Red holds and one that it does not.
        ("B play 2s Y1-Y3", "waits for Red, not Blue"),
        ("B play 3s Y1-Y4", "waits for Red, not Blue"),
    ],
)
def test_a_wrong_action_is_refused_with_its_cause(line, cause):
    game = holding("2s", "R:Y1 B:BP")
    with pytest.raises(IllegalAction, match=cause):
        apply(game, read_action(game, line))


def test_hands_and_decks_stay_out_of_logs():
    assert "Card" not in repr(dealt(new_game(Rules.seating(CLASSIC, 2), RED)))
