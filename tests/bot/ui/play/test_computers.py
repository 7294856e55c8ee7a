"""Hints, obvious moves, and what the lobby expects of a game."""

import re

from tests.bot.ui.club import answer, labels

HINTS = ("Clock and hints", "Hints")
SHORT_CUT_OR_NOT = "magnetic 4 R 4s R:RH4,RP,R9,B3 B:BP,BP,BP,BP"


async def test_a_hint_is_private_gives_its_reason_and_can_be_played(club):
    await club.start(choose=[HINTS])
    await club.set_position(SHORT_CUT_OR_NOT)
    assert "not your turn" in (await club.press(club.bob, "Hint")).content

    hint = await club.press(club.ann, "Hint")

    assert "Rear marble back 4, nearly home.\nWhy: backing past the door" in hint.content
    await club.ann.click(hint, label="Play it")
    assert "back 4, nearly home" in club.board.content


async def test_a_hint_names_a_card_of_the_hand(club):
    await club.start(1, 1, rules="classic")
    await club.set_position("classic 4 R 2s R:RH2,RH3,RH4,R6 B:BP,BP,BP,BP", "4h 9c 8d 10s")

    await club.press(club.ann, "Your hand", "Hint", "Play it")

    assert "**2** → forward 2, into home, wins" in club.board.content


async def test_the_lobby_can_turn_hints_off(club):
    await club.start(1, 1, choose=[("Clock and hints", "No hints")])
    await club.reach_choice()
    number = club.game_buttons()[0].custom_id.split(":")[3]

    forged = await club.run(club.awaited[0], "play", action=f"ft:1:hint:{number}")

    assert "Hint" not in labels(club.board)
    assert "Hints are off" in answer(forged).content


async def test_an_obvious_move_is_made_for_whoever_asked_and_the_log_says_so(club):
    await club.start()
    await club.press(club.ann, "More", "Autopilot: off", "Obvious moves")

    await club.set_position(SHORT_CUT_OR_NOT)

    assert "back 4, nearly home (clearly best, so the computer chose)" in club.board.content
    assert club.awaited == [club.bob]


async def test_speeding_up_takes_everybody_and_leaves_close_choices_to_people(club):
    speed_up = ("More", "Speed: quick", "Quickest", "Yes, speed up")
    await club.start(pace="days")
    await club.press(club.ann, *speed_up)
    assert "ann asks to speed up" in club.board.content
    assert "Speed: quick" in labels(await club.press(club.ann, "More"))

    await club.press(club.bob, "Agree to speed up")
    await club.play_until(lambda: "clearly best" in club.board.content)

    assert "Speed: quickest" in labels(await club.press(club.ann, "More"))
    assert club.awaited


async def test_the_lobby_says_how_long_a_game_takes_and_quick_is_shorter(club):
    def length():
        found = re.search(r"about (\d+) minutes live, or (\d+) days", club.board.content)
        return int(found[1]), int(found[2])

    await club.lobby(4)
    minutes, days = length()

    short = {"Marbles for each colour": "2 marbles", "Also": ["Centre", "Head start"]}
    await club.press(club.ann, "Options", "Rules", "Marbles and board", short)

    assert "2 marbles · Head start" in club.board.content
    assert length() < (minutes / 2, days)
    assert length()[1] < days / 2
