"""Whole games, and the kinds of choice in them."""

import pytest

from tests.bot.ui.club import TIED_ROLL_OFF
from tests.transcripts.script import TINY, labels

OPEN_CHOICE = "magnetic 4 R 5s R:RP,RP,Y10,Y0* B:BP,BP,BP,Y5"
QUICK = [("Quick",)]
# Each with a seed and house rules that make it short.
GAMES = {
    ("magnetic", "live"): (0, TINY),
    ("magnetic", "days"): (2, QUICK),
    ("dice", "live"): (0, TINY),
    ("dice", "days"): (4, QUICK),
    ("classic", "live"): (1, TINY),
    ("classic", "days"): (0, TINY),
}


@pytest.mark.parametrize(("rules", "pace"), list(GAMES))
async def test_whole_game(script, club, seed, rules, pace):
    number, house_rules = GAMES[rules, pace]
    seed(number)
    await script.start(choose=house_rules, rules=rules, pace=pace)
    await script.finish()
    await script.read_file(await script.run(club.eve, "export"))
    await script.run(club.ann, "stats")
    script.check()


async def test_teams(script, club):
    await script.start(4, choose=[("2 v 2",), *TINY], pace="days")
    await script.finish()
    await script.run(club.cat, "stats")
    await script.press(club.cat, "History", "First", "Next capture or homecoming")
    script.check()


async def test_computers_hint_and_rematch(script, club):
    await script.start(1, 2, choose=[*QUICK, ("Hints",)], pace="days")
    await script.press(club.ann, "Hint")
    await script.press(club.eve, "Hint")
    await script.finish(script.step_by_command)
    await script.press(club.eve, "More", "Fair draws")
    await script.press(club.ann, "Rematch")
    script.check()


async def test_helping(script, club):
    script.recorder.all_alt_text = True
    await script.start(2, 4, choose=[("3 v 3",), ("2 marbles",), ("By hand",)])
    await script.set_position("magnetic 6 R Ks R:R7,RH4+B:B3,Y3+P:P3,G3 Y:YP,YP+G:GP,GP+W:WP,WP")
    await script.suggestions(club.ann)
    await script.press(club.ann, "Flip for 🟣 Violet")
    await script.run(club.ann, "board", text=True)
    await script.step()
    script.check()


async def test_tied_roll_off(script, club, seed):
    seed(TIED_ROLL_OFF)
    await script.start(rules="dice")
    await script.suggestions(club.bob)
    await script.press(club.ann, "✊ Rock")
    await script.press(club.ann, "✋ Paper")
    await script.press(club.eve, "✋ Paper")
    await script.press(club.bob, "✊ Rock")
    await script.press(club.ann, "✊ Rock")
    await script.restart()
    await script.run(club.bob, "play", action="paper")
    script.go_to("slow")
    await script.start(rules="dice", pace="days")
    await script.press(club.ann, "✊ Rock")
    await script.press(club.bob, "✋ Paper")
    script.check()


async def test_split_and_swap(script, club):
    script.recorder.all_alt_text = True
    await script.start(rules="dice")
    await script.set_position("dice 4 R 7 R:RP,R10,Y3,B3 B:BP,BP,BP,Y6")
    await script.suggestions(club.ann, "captures")
    for label in ("A · Your front marble…", "Back", "B · Your middle marble…"):
        await script.press(club.ann, label)
    await script.restart()
    await script.press(club.ann, "C · Forward 3, captures 🔵 bob, then…")
    await script.press(club.ann, "A · Front marble forward 4")
    script.go_to("swap")
    await script.start(rules="dice")
    await script.set_position("dice 4 R 5+6 R:RP,RP,RH1,R10 B:BP,BP,Y6,R4")
    await script.press(club.ann, "B · Your marble…")
    await script.press(club.ann, "C · Swap with 🔵 bob, gains 50 steps")
    script.check()


async def test_take_back_and_confirm(script, club):
    ann, bob = club.ann, club.bob
    script.recorder.all_alt_text = True
    await script.start()
    await script.set_position(OPEN_CHOICE)
    await script.press(ann, "B · Into the centre")
    await script.press(bob, "Take back")
    await script.suggestions(ann)
    await script.press(ann, "Take back")
    await script.press(ann, "Confirm moves: off", on=await script.run(ann, "settings"))
    await script.press(ann, "B · Into the centre", "Back")
    await script.press(ann, "C · Forward 5, captures 🔵 bob", "Confirm")
    (take_back,) = await script.suggestions(ann)
    await script.press(bob, "Flip")
    await script.run(ann, "play", action=take_back["value"])
    script.check()


async def test_hand_of_cards(script, club):
    ann = club.ann
    await script.start(rules="classic", choose=[("Hints",)])
    await script.set_position("classic 4 R 7s R:RP,RP,R10,R3 B:BP,BP,BP,Y1", "5h 9c Kd 2s")
    await script.press(club.bob, "Your hand")
    await script.press(club.eve, "Your hand")
    await script.run(ann, "board", text=True)
    await script.run(club.bob, "board", text=True)
    await script.press(ann, "Your hand", "Hint")
    king = ("King · Choose a move…", "A · Front marble forward 1", "Take back")
    hand = await script.press(ann, "Your hand", *king)
    seven = next(label for label in labels(hand) if label.startswith("7"))
    split = "D · Split 5 + 2, captures 🔵 bob"
    await script.press(ann, seven, "Back", seven, "B · Your rear marble…", split, on=hand)
    await script.set_position("classic 4 R 5s R:RP,RP,RP,RP B:BP,BP,BP,BP", "5h 9c 8d 10s")
    await script.press(ann, "Your hand", "9 · Discard")
    await script.press(ann, "Your hand")
    script.check()


async def test_pause_between_turns(script, club, monkeypatch):
    monkeypatch.setenv("FASTTRACK_PAUSE", "2")
    await script.restart()
    await script.start(1, 2, choose=[("By hand",)])
    await script.wait(10)
    await script.set_position("magnetic 4 R 5s R:RP,RP,Y10,Y0* Y:YP,YP,YP,YP B:BP,BP,BP,Y5")
    await script.press(club.ann, "B · Into the centre")
    await script.wait(15)
    await script.press(club.ann, "More", "Autopilot: Off", "Easy moves")
    await script.wait(8)
    await script.press(club.ann, "More", "Pace", "Quick")
    await script.step()
    script.check()
