"""What is trained is what plays."""

from math import exp
from random import Random

import pytest

from engine import CLASSIC, Rules
from engine.hard.judge import Judge
from engine.hard.network import Network
from tools.learning import Learner, all_facts
from tools.train import encode, play


def test_the_judge_gives_the_chances_that_the_learner_does():
    rules = Rules.seating(CLASSIC, 4, teams=2, marbles=2)
    learner = Learner(all_facts(CLASSIC, [rules]), seed=1)
    learner.weights[2][:] = -1, -0.25
    judge = Judge(rules, Network(learner.export()))
    outlooks, winner = play(judge, Random(1), taught=False)
    learned, *_ = learner._forward(encode(judge, learner.facts, outlooks, winner))
    judged = [1 / (1 + exp(-judge.odds(seen, rules.colours[0]))) for seen in outlooks]
    assert judged == pytest.approx(learned[:, 0].tolist(), abs=0.005)
