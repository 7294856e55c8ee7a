"""What the board tells of the turns that have passed."""

from dataclasses import replace

from bot.session.options import Pace
from bot.ui.play.board_text import board_text
from bot.ui.play.history_screen import history_page
from bot.ui.play.turn_lines import recent_part
from bot.ui.words import words_in
from tests.bot.ui.play.tables import played, seats_for, view_at

OPENING = "magnetic 4 R 2 R:RP,RP B:BP,BP"


def table_after(case, cards, pressed=0):
    """At live pace, where nobody has pressed anything since that action."""
    game, story = played(case, cards)
    seats = tuple(replace(seat, last_acted=pressed) for seat in seats_for(game.rules))
    return view_at(game, pace=Pace.LIVE, seats=seats, number=story.plays[-1].number), story


def lines_after(*args, **options):
    """Without the headline and the foot."""
    view, story = table_after(*args, **options)
    return board_text(words_in("en").at(view), view, story).replace("*", "").splitlines()[1:-1]


def test_lost_draws_are_short_and_their_reason_is_given_once():
    assert lines_after(OPENING, "2h 3h Kh 5h 7h 8h") == [
        "> 🔵■ Bo: 3, 7 ✗",
        "> 🔴♥ Ana: 2, K, 5, 8 ✗ (needs an A, 6 or Joker to enter)",
    ]
    assert lines_after(OPENING, "2h 2h 3h 3h 5h 5h 7h 7h 8h")[-1].startswith("> 🔴♥ Ana: 5 cards ✗")


def test_rounds_in_which_nobody_chose_take_one_line_for_each_seat():
    assert lines_after(OPENING, "2h 3h 6h 2s 7h 7s 8h 8s") == [
        "> 🔵■ Bo: 3, 7, 8 ✗",
        "> 🔴♥ Ana: 2 ✗ (needs an A, 6 or Joker to enter) · 6 → enter · 2, 7, 8 → forward 17",
    ]


def test_a_capture_stays_in_sight_after_its_turn_has_gone():
    case, cards = "magnetic 4 R 2 R:R9,RP B:R11,BP", "2h 3h 7h 5h 8h 7h"

    assert lines_after(case, cards, pressed=12) == [
        "-# 💥 🔴♥ Ana captured 🔵■ Bo!",
        "> 🔴♥ Ana: 8 → forward 8",
        "> 🔵■ Bo: 7 ✗ (needs an A, 6 or Joker to enter)",
    ]


def test_a_homecoming_and_a_new_leader_stand_out():
    assert lines_after("magnetic 4 R 2 R:R6,RP B:BP,BP", "2h")[:2] == [
        "👑 🔴♥ Ana takes the lead.",
        "🏠 🔴♥ Ana got a marble home, making 1 of 2.",
    ]


def test_a_leader_who_stays_ahead_is_not_news():
    assert lines_after("magnetic 4 R 2 R:RH4,R9 B:BP,BP", "2h") == ["> 🔴♥ Ana: 2 → forward 2"]


def test_the_picture_traces_no_turn_older_than_the_readers_last():
    view, story = table_after(OPENING, "6h 2s 3h 7s 5h", pressed=8)

    assert [str(play.draw) for play in recent_part(view, story).plays] == ["7s", "5h"]


def test_history_jumps_to_each_capture_and_homecoming():
    case = "magnetic 4 R 2 R:R0,RP B:R2,BP"
    view, story = table_after(case, "2h 3h 3s 5h 2s 7h 2d 8h")
    place, told = "0", []

    while True:
        page = history_page(words_in("en").at(view), view, story, place, 0)
        told.append(page.text.replace("*", "").splitlines()[::2])
        (jump,) = [each for each in page.buttons if each.label == "Next capture or homecoming"]
        if jump.disabled:
            break
        place = jump.id.args[0]

    assert told == [
        ["The start"],
        ["Turn 1 of 8", "💥 🔴♥ Ana captured 🔵■ Bo!"],
        ["Turn 7 of 8", "👑 🔴♥ Ana takes the lead."],
    ]
