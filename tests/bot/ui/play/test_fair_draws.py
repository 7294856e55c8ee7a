"""Draws, worked out again from docs/fair-draws.md alone. The checking uses no engine code."""

import hashlib
import hmac
import re
from collections import Counter
from itertools import count
from pathlib import Path

import pytest

from engine import CLASSIC, MAGNETIC
from tests.bot.ui.wording import says
from tests.engine.test_proof import played

PAGE = (Path(__file__).parents[4] / "docs" / "fair-draws.md").read_text(encoding="utf-8")
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
DECK = [rank + suit for rank in RANKS for suit in "shdc"] + ["Jk", "Jk"]
ROLLS = [f"{a}+{b}" for a in range(1, 7) for b in range(1, 7)]
SHAPES = ["rock", "paper", "scissors"]


def place(seed, salt, label, n):
    for attempt in count():
        digest = hmac.digest(bytes.fromhex(seed), f"{salt}:{label}:{attempt}".encode(), "sha256")
        w = int.from_bytes(digest[:8], "big")
        if w < 2**64 - 2**64 % n:
            return w % n
    raise AssertionError


class Deck:
    def __init__(self, record, colour):
        self.record, self.colour = record, colour
        self.left, self.hand, self.taken = [], [], 0

    def take(self):
        self.left = self.left or list((Counter(DECK) - Counter(self.hand)).elements())
        label = f"deck:{self.colour}:{self.taken}"
        self.taken += 1
        return self.left.pop(place(self.record["seed"], self.record["salt"], label, len(self.left)))


def check_draws(record):
    def pick(label, among):
        return among[place(record["seed"], record["salt"], label, len(among))]

    rounds = Counter()
    for colour, shown in map(str.split, record["contest"]):
        rounds[colour] += 1
        if shown not in SHAPES:
            among = ROLLS if record["rules"] == "dice" else DECK
            assert shown == pick(f"contest:{rounds[colour]}:{colour}", among)
    decks = {colour: Deck(record, colour) for colour in "".join(record["sides"])}
    last = None
    for k, (player, draw, _) in enumerate(map(str.split, record["plays"])):
        colour = player[0]
        hand = decks[colour].hand
        if record["rules"] == "dice":
            assert draw == pick(f"roll:{k}", ROLLS)
        elif record["rules"] == "magnetic":
            assert draw == decks[colour].take()
        else:
            for _ in range(5 - len(hand) if colour != last or not hand else 0):
                hand.append(decks[colour].take())
            hand.remove(draw)
        last = colour


def test_the_test_vectors():
    seed, digest, salt = (
        re.search(rf"{name}  (\w+)", PAGE)[1] for name in ("seed", "hash", "salt")
    )
    vectors = re.findall(r"\| `(\S+)` \| (\d+) \| `(\w+)` \| (\d+) \| `(\S+)` \|", PAGE)

    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == digest
    assert len(vectors) == 6
    for label, n, w, number, draw in vectors:
        assert place(seed, salt, label, int(n)) == int(number) == int(w, 16) % int(n)
        assert {54: DECK, 36: ROLLS, 3: SHAPES}[int(n)][int(number)] == draw


@pytest.mark.real_salt
@pytest.mark.parametrize("rules", ["magnetic", "dice", "classic"])
async def test_a_finished_games_draws_follow_from_what_its_players_were_shown(club, rules):
    await club.start(2, rules=rules, pace="days")
    (promised,) = re.findall(r"were fair: `(\w{32})`", club.posts()[0].content)
    assert "seed" not in await club.record()
    assert says(await club.press(club.eve, "More", "Fair draws"), "fair-seed-secret")
    await club.press(club.bob, "More", "Autopilot: Off", "Everything")
    await club.play_until(lambda: club.over)

    record = await club.record()

    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() == record["seed_hash"]
    assert record["seed_hash"].startswith(promised)
    assert record["salt"] == str(club.posts()[0].id)
    assert promised in club.posts()[0].content
    assert len(record["plays"]) > 30
    check_draws(record)


@pytest.mark.parametrize("rule_set", [MAGNETIC, CLASSIC])
def test_the_page_holds_through_reshuffles(rule_set):
    record = played(rule_set, marbles=4).dump()
    assert sum(play[0] == "R" for play in record["plays"]) > 60
    check_draws(record)


async def test_the_seed_is_revealed_however_a_game_ends(club, seed):
    seed(0xFEEDFACE)
    await club.start()
    await club.step()
    await club.press(club.mod, "More", "Abort without a vote", "Yes, abort")

    assert (await club.record())["seed"].endswith("feedface")
    assert "feedface" in (await club.press(club.eve, "More", "Fair draws")).content


async def test_each_players_luck_comes_before_the_seed(club):
    await club.start()
    await club.win()
    page = await club.press(club.eve, "More", "Fair draws")
    luck, proof = page.content.split("\n\n", 1)
    assert says(luck, "luck-line", colour="ann")
    assert says(proof, "fair-draws")
