"""However many moves a draw has, each can be reached, and every message fits Discord's limits."""

from random import Random

import pytest

from bot.posts.board import board_post
from bot.posts.choices import MOST_SUGGESTIONS, narrowed, whole_actions
from bot.posts.post import Verb
from bot.session import lobby, play
from bot.session.base import Person
from bot.session.options import Options
from bot.session.picker import ask
from bot.session.profile import Profile
from bot.session.state import Ledger, Offer, Seat
from bot.session.story import Story
from engine.board import HOLE_NAMES, home, on_track
from engine.notation import read_move
from tests.bot.table import ANN, EVE, NOON, game_of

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


def session_of(case):
    """With every button that a board can have beside the choices."""
    game = game_of(case)[2]
    options = Options(rules="dice", teams="3v3")
    session = lobby.open_lobby(1, 1, None, ANN, options, Ledger(at=NOON, downtime=0))
    session.seats += [Seat(person=Person(id=10**18 + n), autopilot=True) for n in range(5)]
    session.profiles = {user_id: Profile() for user_id in session.people}
    lobby.begin(session, 1)
    session.id, session.number, session.snapshot = 10**9, 9999, game
    session.offers = [Offer(colour=1, to=EVE, by=ANN.id, lapses_at=NOON)]
    return session


def reachable(session, seen):
    """The results of all the moves that buttons lead to from this step."""
    seen.add((session.picked, session.page))
    post = board_post(session, Story())
    buttons = [button for row in post.rows for button in row]
    assert len(post.rows) <= 5
    assert max(map(len, post.rows)) <= 5
    assert len(post.text) <= 2000
    assert len(post.attachments[0].alt) <= 1024
    assert len({str(button.order) for button in buttons}) == len(buttons)
    for button in buttons:
        assert len(button.label) <= 80
        assert len(str(button.order)) <= 100
        if button.order.verb == Verb.MOVE:
            move = read_move(session.game.spellings(), button.order.args[1])
            harms = any(part.captured in session.game.rules.sides[0] for part in move.parts)
            assert ("your own" in button.label) == harms
            yield move.after
        elif button.order.verb == Verb.PICK:
            _, picked, page = button.order.args
            if (picked, int(page)) not in seen:
                step = session.model_copy()
                play.pick(step, ANN, session.number, picked, int(page))
                assert (
                    not picked
                    or any(b.label == "Back" for b in board_buttons(step))
                    or forced(step)
                )
                yield from reachable(step, seen)


def board_buttons(session):
    return [button for row in board_post(session, Story()).rows for button in row]


def forced(session):
    """The marble was picked for the player, so there is no step before."""
    return "-" not in session.picked and ask(session.game).marble is not None


CASES = [crowded(seed, roll) for seed, roll in [(0, 7), (2, 11), (3, 11), (4, 10), (5, 10), (6, 2)]]


def test_the_cases_are_hard_ones():
    assert sum(len(game_of(case)[2].moves) > 100 for case in CASES) >= 2


@pytest.mark.parametrize("case", CASES)
def test_buttons_reach_every_move(case):
    session = session_of(case)
    assert set(reachable(session, set())) == {move.after for move in session.game.moves}


@pytest.mark.parametrize("case", CASES)
def test_autocomplete_reaches_every_move_by_its_words_or_its_notation(case):
    session = session_of(case)
    actions = whole_actions(session, ANN.id)
    assert len({action.label for action in actions}) == len(session.game.moves)
    for action in actions[:: len(actions) // 15 + 1]:
        assert max(len(action.label), len(str(action.order))) <= 100
        assert narrowed(actions, action.label.upper()) == [action]
        assert narrowed(actions, action.order.args[1].lower()) == [action]
        assert (
            action in narrowed(actions, action.label.partition(", captures")[0])[:MOST_SUGGESTIONS]
        )
