"""What is trained is what plays."""

import ctypes
import shutil
from itertools import islice
from random import Random

import numpy as np
import pytest

from engine import CLASSIC, Chance, Level, Rules, read_rule_set
from engine.game import Phase
from engine.players.hard.network import Network, SeatMatrices, trained
from engine.players.hard.search import after
from engine.players.selfplay import self_play
from tools.training import native
from tools.training.learner import slopes, untrained

TABLES = [
    ("magnetic/7=f7+split/lost=ends/safe=centre/mercy=2", 3, 3),
    ("dice", 4, 2),
    ("classic/safe=start", 2, 2),
]


@pytest.fixture(scope="module")
def library():
    if not shutil.which("cc"):
        pytest.skip("training needs a C compiler")
    return native.library(("-O0",))


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: table[0])
def table(request):
    code, players, teams = request.param
    return native.NativeTable(
        Rules.seating(read_rule_set(code), players, teams=teams, head_start=True)
    )


@pytest.fixture(scope="module")
def games(table):
    rules = table.features.rules
    steps = self_play(rules, dict.fromkeys(rules.colours, Level.EASY), Chance(b"native", ""))
    games = [game for _, game, _ in islice(steps, 200) if game.phase in (Phase.MOVE, Phase.PLAY)]
    assert len(games) > 50
    # Whose turn it is after a win is of no account, and the two differ on it.
    return [g for g in games if not any(after(g, each).over for each in g.choices(g.turn))]


def test_its_moves_are_the_engines(library, table, games):
    found = native.States()
    for game in games:
        given = ctypes.byref(table), ctypes.byref(table.state_of(game))
        if game.draw is None:
            library.hand_choices(*given, ctypes.byref(found))
        else:
            kind = table.features.terrain.kind_of[game.draw.face]
            seat = game.rules.colours.index(game.playing)
            library.draw_choices(*given, seat, kind, ctypes.byref(found))
        legal = {bytes(table.state_of(after(game, each))) for each in game.choices(game.turn)}
        assert set(map(bytes, found.state[: found.count])) == legal


def test_its_features_and_chances_are_the_players(library, table, games):
    rules, random = table.features.rules, Random(1)
    network = trained(rules.rule_set.name)
    weights = native.packed(network)
    for game in games[::6]:
        seat = random.randrange(table.seats)
        features, chances = np.zeros((1, table.seats, native.FEATURES), "f"), np.zeros(6, "f")
        library.inspect(table, weights, table.state_of(game), 1 << seat, features, chances)
        players = table.features.of([game], [rules.colours[seat]])
        np.testing.assert_allclose(features, players, atol=1e-4)
        judged = network.run(players, SeatMatrices.of(rules)).chances[0]
        np.testing.assert_allclose(chances[: table.sides], judged, atol=1e-4)


@pytest.mark.parametrize("layer", Network._fields)
def test_the_gradient_is_the_slope_of_the_loss(layer):
    random, seating = np.random.default_rng(1), SeatMatrices.of(Rules.seating(CLASSIC, 6, teams=3))
    network, features = untrained(random), random.random((4, 6, native.FEATURES))
    targets, weights = random.dirichlet(np.ones(3), 4), getattr(network, layer)
    nudge = random.normal(0, 1e-7, weights.shape)

    def loss(changed):
        chances = network._replace(**{layer: changed}).run(features, seating).chances
        return -(targets * np.log(chances)).sum()

    gradient = getattr(slopes(network, features, seating, targets)[0], layer)
    assert loss(weights + nudge) - loss(weights) == pytest.approx((gradient * nudge).sum(), 1e-3)
