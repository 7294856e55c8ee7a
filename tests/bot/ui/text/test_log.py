from bot.session.seat import Agent
from bot.session.story import Entry, tell
from bot.ui.text.turn_lines import story_lines
from bot.ui.words import words_in
from engine import MAGNETIC, Colour, MakeMove, Rules, TakeDraw, apply, new_game
from engine.notation import read_card
from tests.bot.table import NOON

RULES = Rules.seating(MAGNETIC, 2)


def lines_after(cards):
    """Red begins, and every card has only one move."""
    game, entries = new_game(RULES, Colour.RED), []

    def take(action):
        nonlocal game
        entries.append(Entry(len(entries) + 1, str(action), Agent.BOT, NOON, game))
        game, _ = apply(game, action)

    for card in cards.split():
        take(TakeDraw(game.turn, read_card(card)))
        (move,) = game.moves
        take(MakeMove(game.turn, move))
    return [
        line.replace("*", "") for line in story_lines(words_in("en"), RULES, tell(RULES, entries))
    ]


def test_while_nothing_moves_each_colours_lost_turns_share_a_line():
    assert lines_after("2h 3h Kh 5h 7h 8h") == [
        "🔵■ Blue, 2 turns: 3, 7 → no move (no marble in play)",
        "🔴♥ Red, 3 turns: 2, K, 5, 8 → no move (no marble in play: needs an A, 6 or Joker)",
    ]


def test_a_move_keeps_the_turns_before_it_apart_from_those_after():
    assert lines_after("2h 3h 6h 2s 7h 3s") == [
        "🔴♥ Red: 2 → no move (no marble in play)",
        "🔵■ Blue: 3 → no move (no marble in play)",
        "🔴♥ Red: 6 → enter a marble · 2 → forward 2",
        "🔵■ Blue: 7 → no move (no marble in play: needs an A, 6 or Joker)",
        "🔴♥ Red: 3 → forward 3, onto a star",
    ]
