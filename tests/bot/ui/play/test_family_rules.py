"""Whatever a family's rules are, the words are true of them, and tell of no other rule."""

import re
from itertools import islice
from random import Random

import pytest

from bot.session.options import Pace
from bot.session.seat import Agent
from bot.session.story import Entry, tell
from bot.ui.play.board_screen import board_page
from bot.ui.play.headline import constraints
from bot.ui.play.turn_lines import account
from bot.ui.play.typed_actions import board_in_words
from bot.ui.words import words_in
from engine import Chance, Level, Rules, read_rule_set
from engine.codes import BadCode
from engine.game import Phase
from engine.players.selfplay import self_play
from engine.rulesets import Ride
from tests.bot.table import game_of
from tests.bot.ui.play.tables import played, view_at
from tests.bot.ui.play.test_every_move import check_labels, nothing_is_cut_short  # noqa: F401
from tools.made_up_codes import made_up_code
from tools.offline_table import NOON

t = words_in("en")

SEATINGS = [(2, None), (4, 2), (6, None), (6, 3)]


def made_up_rules(seed):
    random = Random(seed)
    while True:
        players, teams = random.choice(SEATINGS)
        try:
            rule_set = read_rule_set(made_up_code(random))
        except BadCode:
            continue
        return Rules.seating(rule_set, players, teams=teams, marbles=3, head_start=True)


def words_out_of_play(rules):
    rule_set, rows = rules.rule_set, rules.rule_set.table.values()
    in_play = {
        "card|flip": rule_set.cards,
        "roll": not rule_set.cards,
        "dice": not rule_set.cards and rule_set.dice == 2,
        "discard|hand": rule_set.hand_size,
        "centre": rules.has_centre,
        "ride": rule_set.rides,
        "option": rule_set.ride is Ride.OPTION,
        "split": any(row.split for row in rows),
        "swap": any(row.swap for row in rows),
        "lock|only a marble on a star": rule_set.star_lock,
        "safe": rules.has_safe_holes,
        "mercy": rule_set.discards_to_enter,
        "forced back|must go backward": rule_set.forced_back,
    }
    return re.compile(rf"\b({'|'.join(w for w, on in in_play.items() if not on)})", re.IGNORECASE)


def check_game(rules, actions=150, every=25):
    levels, entries, texts = dict.fromkeys(rules.colours, Level.EASY), [], []
    choices = []
    for action, game, _ in islice(self_play(rules, levels, Chance(bytes(32), "")), actions):
        entries.append(Entry(len(entries) + 1, str(action), Agent.BOT, NOON))
        if game.phase is Phase.PLAY or len(game.moves) > 1:
            choices.append(game)
    story = tell(rules, entries)
    for game in choices[::every]:
        check_labels(game)
        view = view_at(game)
        page = board_page(t, view, story)
        texts += [page.text, *(button.label for button in page.buttons)]
        texts += constraints(t, view.draw) if view.draw else ()
    texts += account(t, rules, story)
    assert list(filter(words_out_of_play(rules).search, texts)) == [], rules.rule_set.code


@pytest.mark.parametrize("seed", range(8))
def test_labels_and_lines_follow_made_up_rules(seed):
    check_game(made_up_rules(seed))


@pytest.mark.parametrize(
    "case",
    [
        "magnetic/5=f15+split/ride=free 4 R 5h R:B0,Y0,RP+B:B13,Y13,BP Y:G12,Y12,YP+G:Y6,G1,GH1",
        "dice/5=f3+b13+split+swap+enter+out/exit=any 4 R 5 R:C,Y0+B:B0,BP Y:G12,YP+G:Y6,G1",
    ],
)
def test_labels_differ_however_much_one_draw_can_do(case):
    check_labels(game_of(case)[2])


def text_after(case, draws):
    game, story = played(case, draws)
    view = view_at(game, pace=Pace.LIVE, number=story.plays[-1].number)
    return "\n".join(board_in_words(t.at(view), view, story, 0))


def test_one_die_is_rolled_and_its_own_numbers_enter():
    text = text_after("die 4 R 2 R:RP B:BP", "2")

    assert text.startswith("🔵 Bo, your turn: roll the die.")
    assert "**2** (no move; needs a 1 or 6 to enter)" in text


def test_a_penned_player_sees_mercy_come():
    case = "die/mercy=3 4 R 2 R:RP B:BP"

    assert "🔴 Ana needs 1 more and 🔵 Bo needs 2 more." in text_after(case, "2 3 4")
    assert "**5** (mercy enters a marble)" in text_after(case, "2 3 4 2 5")


@pytest.mark.parametrize(
    ("case", "told"),
    [
        ("die/safe=stars 4 R 3 R:R11 B:BP", "forward 3, onto a safe star"),
        ("die/safe=stars 4 R 3 R:R11 B:Y0", "no move; the marble in the way is safe"),
        ("die/ride=off/exit=none 4 R 3 R:R11 B:BP", "forward 3"),
        ("die/3=enter 4 R 3 R:R11 B:BP", "no move; this draw moves nothing along the track"),
        ("die/3=b13 4 R 3 R:B5 B:BP", "back 13"),
    ],
)
def test_a_turn_is_told_by_the_rules_of_its_game(case, told):
    assert f"🔴 Ana rolled **3** ({told})." in text_after(case, "3").splitlines()
