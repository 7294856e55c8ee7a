"""What is told of the turns that have passed: the board's one piece of news, and the account."""

from dataclasses import replace

from bot.people.profile import Away
from bot.session.options import Pace
from bot.session.seat import Agent
from bot.ui.play.board_text import board_text
from bot.ui.play.history_screen import history_page
from bot.ui.play.lately import watched
from bot.ui.play.turn_lines import MOST_TURNS, account, recent_account
from tests.bot.ui.play.tables import played, seats_for, view_at
from tests.bot.ui.wording import says, t
from tools.offline_table import NOON

OPENING = "magnetic 4 R 2 R:RP,RP B:BP,BP"


def table_after(case, cards, pressed=0, agent=Agent.BOT):
    """At live pace, where nobody has pressed anything since that action."""
    game, story = played(case, cards, agent)
    seats = tuple(replace(seat, last_acted=pressed) for seat in seats_for(game.rules))
    number = story.plays[-1].number
    return view_at(game, pace=Pace.LIVE, seats=seats, number=number), story


def news_after(case, cards, pressed=1):
    view, story = table_after(case, cards, pressed)
    return board_text(t.at(view), view, story).splitlines()[1:]


def test_lost_draws_are_short_and_their_reason_is_given_once():
    view, story = table_after(OPENING, "2h 3h Kh Qh 5h 7h")

    assert account(t.at(view).unformatted(), view.rules, story) == [
        "🔴 Ana flipped 2 (no move; needs an Ace, 6 or Joker to enter).",
        "🔵 Bo flipped 3 (no move).",
        "🔴 Ana flipped King, Queen and 5 (no move).",
        "🔵 Bo flipped 7 (no move).",
    ]


def test_a_long_account_keeps_its_latest_turns_and_points_to_the_rest():
    cards = " ".join(f"{rank}{suit} " * 2 for suit in "shdc" for rank in "2357")
    view, story = table_after(OPENING, f"{cards} 8h")

    first, *turns = recent_account(t, view, story, 0)

    assert says(first, "foot-more")
    assert len(turns) == MOST_TURNS < len(story.turns)
    assert says(turns[-1], "play-line", draws="**8**")


def test_a_capture_is_news_until_the_awaited_player_has_chosen():
    case, cards = "magnetic 4 R 2 R:R9,RP B:R11,BP", "2h 3h 7h 5h 8h 7h"

    assert news_after(case, cards, pressed=2) == ["💥 🔴 Ana captured 🔵 Bo."]
    assert news_after(case, cards, pressed=3) == []


def test_a_new_leader_is_news():
    assert news_after("magnetic 4 R 5 R:RH4,R9 B:BH4,B11", "5h") == ["👑 🔴 Ana takes the lead."]


def test_a_homecoming_stands_out():
    assert news_after("magnetic 4 R 2 R:RH4,R6,RP B:BP,BP,BP", "2h") == [
        "🏠 🔴 Ana got a marble home, making 2 of 3."
    ]


def test_a_leader_who_stays_ahead_is_not_news():
    assert news_after("magnetic 4 R 2 R:RH4,R9 B:BP,BP", "2h") == []


def test_a_board_with_no_other_news_says_who_is_away():
    game, story = played(OPENING, "2h")
    ana, bo = seats_for(game.rules)
    view = view_at(game, seats=(ana, replace(bo, away=Away(NOON, computer_plays=False))))

    assert says(board_text(t.at(view), view, story), "standing-away", meanwhile="stopped")


def test_the_picture_plays_no_draw_older_than_the_readers_last():
    view, story = table_after(OPENING, "6h 2s 3h 7s 5h", pressed=8)

    beats, contest = watched(replace(view, last_board=None), story)

    assert ([str(beat.draw.what) for beat in beats], contest) == (["7s", "5h"], [])


def test_history_jumps_to_each_capture_and_homecoming():
    case = "magnetic 4 R 2 R:R0,RP B:G9,BP"
    view, story = table_after(case, "2h 9h 2s 5h 2d 7h 3s 8h", agent=Agent.PERSON)
    place, told = "1", []

    while True:
        page = history_page(t.at(view), view, story, place, 0)
        told.append(page.text.replace("*", "").splitlines())
        (jump,) = [each for each in page.buttons if each.label == t("button-next-highlight")]
        if jump.disabled:
            break
        place = jump.id.args[0]

    assert told == [
        ["Turn 1 of 8", "🔴 Ana flipped 2 (forward 2)."],
        ["Turn 3 of 8", "🔴 Ana flipped 2 (forward 2, captures 🔵 Bo)."],
        ["Turn 7 of 8", "🔴 Ana flipped 3 (forward 3, into home)."],
    ]
