"""Rule 3: the game with cards."""

from dataclasses import replace

import pytest

from engine import MAGNETIC, Colour, IllegalAction, Rules, apply, new_game, read_action
from engine.draws import FULL_DECK
from engine.events import LostOption
from engine.game import Phase
from tests.engine.positions import after, board, draw, game_at, moves, play

RED, YELLOW, BLUE = Colour.RED, Colour.YELLOW, Colour.BLUE


def cut(*entries):
    game = new_game(Rules.seating(MAGNETIC, 3))
    for entry in entries:
        game, _ = apply(game, read_action(game, entry.replace(" ", " cut ")))
    return game


def test_every_player_has_an_own_deck_of_54():
    game = play(game_at("magnetic", "R", "R:RP B:BP"), "R 2s pass", "B 2s pass", "R 3s pass")
    assert (len(game.decks[RED]), len(game.decks[BLUE])) == (52, 53)


def test_a_card_does_not_come_up_twice_from_one_deck():
    with pytest.raises(IllegalAction, match="2s is not left in Red's deck"):
        play(game_at("magnetic", "R", "R:RP B:BP"), "R 2s pass", "B 3s pass", "R 2s pass")


def test_a_deck_is_reshuffled_when_it_runs_out():
    game = game_at("magnetic", "R", "R:RP B:BP")
    game = replace(game, decks=(FULL_DECK[:1], *game.decks[1:]))
    assert play(game, "R 2s pass").decks[RED] == FULL_DECK


@pytest.mark.parametrize(
    ("low", "high"), [("As", "Jk"), ("Ks", "Ad"), ("10s", "Jh"), ("9s", "10h")]
)
def test_the_highest_cut_starts(low, high):
    assert cut(f"R {low}", f"Y {high}", "B 2c").waiting_for == (YELLOW,)


def test_those_tied_for_highest_cut_again():
    tied = ("R Ks", "Y 3h", "B Kd")
    assert (cut(*tied).phase, cut(*tied).waiting_for) == (Phase.CUT, (RED, BLUE))
    assert cut(*tied, "R 2s", "B 3s").waiting_for == (BLUE,)


def test_cut_cards_go_back_into_the_deck():
    assert cut("R Ks", "Y 3h", "B 2d").decks[RED] == FULL_DECK


@pytest.mark.parametrize("card", sorted({card.rank: str(card) for card in FULL_DECK}.values()))
def test_aces_sixes_jokers_and_court_cards_give_another_card(card):
    game = game_at("magnetic", "R", "R:Y1 B:BP")
    game = play(game, f"R {card} {draw(game, card).moves[0]}")
    assert (game.turn is RED) == (card[0] in "A6JQK")


def test_a_lost_card_still_gives_its_extra_card():
    assert play(game_at("magnetic", "R", "R:RP B:BP"), "R Ks pass").turn is RED


@pytest.mark.parametrize(
    ("cards", "legal"),
    [
        ("A Jk", {"RP-R9", "Y1-Y2"}),
        ("6", {"RP-R9", "Y1-Y7"}),
        ("J Q K", {"Y1-Y2"}),
        ("4", {"Y1-R11"}),
        *((str(count), {f"Y1-Y{1 + count}"}) for count in (2, 3, 5, 7, 8, 9, 10)),
    ],
)
def test_the_card_table(cards, legal):
    for card in cards.split():
        assert moves(f"magnetic 4 R {card} R:RP,Y1 B:BP,BP") == legal


@pytest.mark.parametrize(("card", "move"), [("2", "R12-Y0"), ("4", "Y4-Y0"), ("K", "C-Y0")])
def test_ending_on_another_colours_star_gains_the_option(card, move):
    assert after(f"magnetic 4 R {card} R:{move.split('-')[0]} B:BP", move) == "R:Y0* B:BP"


def test_the_own_star_gives_no_option():
    assert after("magnetic 4 R 2 R:G12 B:BP", "G12-R0") == "R:R0 B:BP"


def test_only_a_marble_with_the_option_rides_and_never_part_of_the_way():
    assert moves("magnetic 4 R 5 R:Y0 B:BP") == {"Y0-Y5"}
    assert moves("magnetic 4 R 5 R:Y0* B:BP") == {"Y0-Y5", "Y0-R2"}


def test_an_extra_card_may_use_the_option():
    game = play(game_at("magnetic", "R", "R:R13 B:BP"), "R Ks R13-Y0", "R 5s Y0-R2")
    assert board(game) == "R:R2 B:BP"


def test_the_option_outlasts_its_own_turn_and_lapses_after_the_next():
    game = play(game_at("magnetic", "R", "R:R13,G1 B:BP,BP"), "R Ks R13-Y0", "R 2s G1-G3")
    assert board(game) == "R:Y0*,G3 B:BP,BP"
    game = play(game, "B 2s pass", "R Qs G3-G4")
    assert board(game) == "R:Y0*,G4 B:BP,BP"
    game = draw(game, "3s")
    game, events = apply(game, read_action(game, "R move G4-G7"))
    assert board(game) == "R:Y0,G7 B:BP,BP"
    assert [event.lapsed for event in events if isinstance(event, LostOption)] == [True]


def test_riding_to_another_star_gains_the_option_again():
    assert board(play(game_at("magnetic", "R", "R:Y0* B:BP"), "R 2s Y0-G0")) == "R:G0* B:BP"


def test_a_helpers_turn_expires_nothing():
    game = game_at("magnetic", "R", "R:RH3,RH4+B:Y0*,G1 Y:YP,YP+G:GP,GP")
    assert "B:Y0*,G3" in board(play(game, "R>B 2s G1-G3"))


def test_an_option_gained_by_a_helper_lapses_after_its_owners_next_turn():
    game = game_at("magnetic", "R", "R:RH3,RH4+B:R12,G1 Y:YP,YP+G:GP,GP")
    assert "B:Y0,G3" in board(play(game, "R>B 2s R12-Y0", "Y 2s pass", "B 2s G1-G3"))


def test_a_4_takes_the_option_from_the_whole_colour_and_from_no_other():
    case = "magnetic 4 R 4 R:Y0*,G6 B:G0*,BP"
    assert moves(case) == {"Y0-R10", "G6-G2"}
    assert after(case, "G6-G2") == "R:Y0,G2 B:G0*,BP"


def test_a_4_takes_the_option_before_the_move():
    assert board(draw(game_at("magnetic", "R", "R:Y0* B:BP"), "4s")) == "R:Y0 B:BP"


def test_only_court_cards_leave_the_centre_for_any_star_free_of_that_colour():
    assert moves("magnetic 4 R J R:C,R0,R1 B:Y0,BP,BP") == {"C-Y0", "C-B0", "C-G0", "R1-R2"}
    assert moves("magnetic 4 R A R:C B:BP") == {"pass"}


def test_a_helper_names_an_unfinished_teammate_before_each_card():
    game = game_at("magnetic", "R", "R:RH1+B:BP+P:PP Y:YP+G:GP+W:WP")
    assert [str(choice) for choice in game.choices(RED)] == ["R help B", "R help P"]
    with pytest.raises(IllegalAction, match="must name a teammate"):
        draw(game, "As")
    game = play(game, "R>B As BP-B9", "R>P 6s PP-P9")
    assert (game.phase, len(game.decks[RED]), len(game.decks[BLUE])) == (Phase.HELP, 52, 54)


@pytest.mark.parametrize("named", "RYB")
def test_a_helper_may_not_name_itself_an_opponent_or_a_finished_teammate(named):
    game = game_at("magnetic", "R", "R:RH1+B:BH1+P:PP Y:YP+G:GP+W:WP")
    with pytest.raises(IllegalAction, match="not an unfinished teammate"):
        play(game, f"R>{named} 2s pass")


def test_a_player_who_finishes_with_an_extra_card_helps_with_it():
    game = play(game_at("magnetic", "R", "R:R7+B:BP Y:YP+G:GP"), "R Ks R7-RH1")
    assert (game.phase, game.turn) == (Phase.HELP, RED)


def test_an_unfinished_player_moves_only_its_own_colour():
    assert moves("magnetic 4 R 2 R:RP+B:B9 Y:YP+G:GP") == {"pass"}
