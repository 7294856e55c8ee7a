"""Play now opens on the starting board, and the game begins with a player's press."""

import pytest

from engine.rulesets import RULE_SETS
from tests.bot.ui.club import answer, labels, verbs
from tests.bot.ui.wording import says, t

WIN = "magnetic 4 R 2s R:RH2,RH3,RH4,R6 B:BP,BP,B10,Y5"


async def play_now(club, people=1, **options):
    await club.lobby(people, **options)
    await club.press(club.ann, "Play now")


async def has_begun(club):
    """Whether History has anything to tell, be it only the cut."""
    history = await club.press(club.eve, "History")
    return history.content != f"**{t('history-title', count=0, first=1, last=0, turns=0)}**"


async def assert_at_the_start(club, *, cards=True):
    board = club.board
    assert says(board.content.splitlines()[0], "demand-start", cards=cards)
    assert club.awaited == [club.ann]
    assert [each.label for each in club.game_buttons()] == ["Flip" if cards else "Roll"]
    assert [each.filename for each in board.attachments] == ["board.png"]
    assert not await has_begun(club)


@pytest.mark.parametrize("pace", ["live", "days"])
@pytest.mark.parametrize("rules", RULE_SETS)
async def test_nothing_is_drawn_until_the_first_press(club, rules, pace):
    await play_now(club, rules=rules, pace=pace)
    await club.env.advance_time(30)

    await assert_at_the_start(club, cards=RULE_SETS[rules].cards)
    assert club.board.attachments[0].description.count(t("count-in-pen", count=4)) == 4

    await club.press(club.ann, labels(club.board)[0])

    assert len((await club.record())["contest"]) >= 4
    assert not says(club.board, "demand-start")
    assert club.awaited == [club.ann]


@pytest.mark.parametrize(("rules", "typed"), [("magnetic", "flip"), ("dice", "ROLL")])
async def test_the_first_press_can_be_typed_after_a_restart(club, rules, typed):
    await play_now(club, rules=rules)
    await club.restart()
    assert [each["name"] for each in await club.suggestions(club.ann)] == [typed.title()]
    assert not await has_begun(club)

    told = answer(await club.run(club.ann, "play", action=typed))

    assert says(told, "contest-line")
    assert await has_begun(club)


async def test_a_strangers_press_and_a_second_press_are_refused(club):
    await play_now(club)
    (flip,) = club.game_buttons()

    assert says(await club.press(club.eve, "Flip"), "not-playing")
    assert says(answer(await club.run(club.eve, "play", action="Flip")), "not-playing")
    await assert_at_the_start(club)

    await club.press(club.ann, "Flip")
    once = await club.record()

    assert says(answer(await club.run(club.ann, "play", action=flip.custom_id)), "moved-on")
    assert await club.record() == once


async def test_a_paused_game_does_not_begin(club):
    await play_now(club)
    (flip,) = club.game_buttons()
    await club.press(club.ann, "More", "Pause")

    assert says(answer(await club.run(club.ann, "play", action=flip.custom_id)), "game-is-paused")

    await club.press(club.ann, "Resume")
    await assert_at_the_start(club)


async def test_the_computer_begins_for_somebody_whose_time_runs_out(club):
    await play_now(club, 2, pace="days")
    assert not await has_begun(club)

    await club.env.advance_time(24 * 3600 + 1)

    assert await has_begun(club)
    assert club.awaited


async def test_the_computer_does_not_begin_for_somebody_who_plays_alone(club):
    await play_now(club, pace="days")

    await club.env.advance_time(24 * 3600 + 1)

    assert not await has_begun(club)


async def test_no_hand_is_offered_before_the_cards_are_dealt(club):
    await play_now(club, rules="classic")

    assert not says(await club.in_words(club.ann), "hand", colour="ann")
    assert verbs(club.board) == ["draw", "history", "more"]


async def test_start_does_not_wait_for_a_press(club):
    await club.start(1, 1)

    assert await has_begun(club)


async def test_a_rematch_alone_opens_on_the_starting_board(club):
    await club.start(1, 1)
    await club.set_position(WIN)

    await club.press(club.ann, "Rematch")
    await assert_at_the_start(club)

    await club.press(club.ann, "Flip")
    assert await has_begun(club)


async def test_a_rematch_between_people_begins_at_once(club):
    await club.start()
    await club.set_position(WIN)

    for member in (club.ann, club.bob):
        await club.run(member, "play", action="Rematch")

    assert (await club.session(2)).open
    assert await has_begun(club)
