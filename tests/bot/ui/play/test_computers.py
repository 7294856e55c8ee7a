"""Hints, obvious moves, and what the lobby expects of a game."""

import re

from tests.bot.ui.club import answer, buttons, verbs
from tests.bot.ui.wording import says, t

HINTS = ("Clock and hints", "Hints")
BACK_4 = t("move-walk", steps=4, back=True)
SHORT_CUT_OR_NOT = "magnetic 4 R 4s R:RH4,RP,R9,B3 B:BP,BP,BP,BP"


async def test_a_hint_is_private_gives_its_reason_and_can_be_played(club):
    await club.start(choose=[HINTS])
    await club.set_position(SHORT_CUT_OR_NOT)
    assert says(await club.press(club.bob, "Hint"), "not-your-turn")

    hint = await club.press(club.ann, "Hint")

    assert says(hint, "hint", why=t("why-back-to-door"))
    assert buttons(hint)[0].custom_id.endswith(":R9-R5")
    assert says(hint, "move-nearly-home")
    await club.ann.click(hint, label="Play it")
    assert says(await club.in_words(club.ann), "move-nearly-home", move=BACK_4)


async def test_a_hint_names_a_card_of_the_hand(club):
    await club.start(1, 1, rules="classic")
    await club.set_position("classic 4 R 2s R:RH2,RH3,RH4,R6 B:BP,BP,BP,BP", "4h 9c 8d 10s")

    await club.press(club.ann, "Your hand", "Hint", "Play it")

    told = await club.in_words(club.ann)
    assert says(told, "play-line", draws="**2**")
    assert says(told, "move-wins")


async def test_the_lobby_can_turn_hints_off(club):
    await club.start(1, 1, choose=[("Clock and hints", "No hints")])
    await club.reach_choice()
    number = club.game_buttons()[0].custom_id.split(":")[3]

    forged = await club.run(club.awaited[0], "play", action=f"ft:1:hint:{number}")

    assert "hint" not in verbs(club.board)
    assert says(answer(forged), "hints-off")


async def test_an_obvious_move_is_made_for_whoever_asked_and_the_log_says_so(club):
    await club.start()
    await club.press(club.ann, "More", "Autopilot: Off", "Easy moves")

    await club.set_position(SHORT_CUT_OR_NOT)

    outcome = f"{t('move-nearly-home', move=BACK_4)}; {t('chosen-by-obvious')}"
    assert says(await club.in_words(club.ann), "play-line", draws="**4**", outcome=outcome)
    assert club.awaited == [club.bob]


async def test_the_lobby_says_how_long_a_game_takes_and_quick_is_shorter(club):
    async def length():
        minutes = re.search(r"about (\d+) minutes", club.board.content)[1]
        await club.press(club.ann, "Over days instead")
        days = re.search(r"about (\d+) days", club.board.content)[1]
        await club.press(club.ann, "Live instead")
        return int(minutes), int(days)

    await club.lobby(4)
    minutes, days = await length()

    short = {"Marbles for each colour": "2 marbles", "Also": ["Centre", "Head start"]}
    await club.press(club.ann, "Options", "Rules", "Marbles and board", short)

    assert says(club.board, "house-marbles", value=2)
    assert says(club.board, "house-head_start", value=True)
    fewer_minutes, fewer_days = await length()
    assert fewer_minutes < minutes / 2
    assert fewer_days < days / 2
