"""The tutorial, first-time tips, and the rules by topic."""

import pytest

from bot.ui.rules.tutorial_screen import LESSONS, TOPICS
from tests.bot.ui.club import answer, labels
from tests.bot.ui.test_untrusted import press_forged
from tests.bot.ui.wording import says

RIGHT_ANSWERS = [
    ["B · Enter a marble"],
    ["A · Forward 5, captures Blue"],
    ["B · Back 4, nearly home"],
    ["A · Forward 3, into home"],
    ["A · Home marble forward 3"],
    ["C · Forward 3, onto a star"],
    ["C · Ride to 6 steps from home"],
    ["B · Forward 1, onto a star"],
    ["B · Into the centre"],
    ["B · Out to your star"],
    ["9 · Forward 9, captures Blue"],
    [
        "A · Your front marble…",
        "E · Split 5 + 2, captures Blue",
    ],
    ["B · Your marble…", "C · Swap with Blue, gains 50"],
]


async def test_a_newcomer_goes_from_help_through_the_tutorial_to_a_game(club):
    async def press(page, label):
        assert label in labels(page), labels(page)
        return answer(await club.ann.click(page, label=label))

    page = await press(answer(await club.run(club.ann, "help")), "Tutorial")
    page = await press(page, "A · Forward 6")
    assert says(page, "lesson-wrong")
    page = await press(page, "Try again")
    for number, presses in enumerate(RIGHT_ANSWERS, 1):
        assert says(page, "lesson-heading", number=number, lessons=len(LESSONS))
        if number == 9:
            await club.restart()
        for label in presses:
            page = await press(page, label)
        assert says(page, "lesson-right")
        assert club.posts() == []
        page = await press(page, labels(page)[0])

    assert says(page, "game-opened")
    assert len((await club.session()).stage.seats) == 4
    assert club.awaited == [club.ann]


async def test_play_now_after_the_tutorial_starts_the_lobby_that_led_to_it(club):
    await club.lobby(1, choose=[("2 marbles",)])
    ((_, result),) = [
        each async for each in press_forged(club, club.ann, club.channel, ["ft:0:new_game"])
    ]

    assert says(answer(result), "game-opened")
    assert (await club.session()).stage.game.rules.marbles == 2


async def test_the_lobbys_options_lead_to_the_tutorial(club):
    await club.lobby()
    for member in (club.ann, club.bob):
        assert says(await club.press(member, "Options", "Tutorial"), "lesson-heading", number=1)


async def test_each_topic_has_its_page(club):
    pages = {name: answer(await club.run(club.ann, "rules", topic=name)) for name in TOPICS}
    assert says(pages["centre"].attachments[0].description, "count-in-centre", count=1)
    assert [name for name, page in pages.items() if not page.attachments] == ["teams", "take-back"]


@pytest.mark.parametrize(
    ("rules", "case", "tip"),
    [
        ("magnetic", "magnetic 4 R 5s R:RP,RP,Y3,B0* B:BP,BP,BP,BP", "in that turn or the next"),
        ("dice", "dice 4 R 3 R:RP,RP,Y3,B0 B:BP,BP,BP,BP", "price of the short cut"),
        ("dice", "dice 4 R 8 R:RP,RP,RP,R6 B:BP,BP,BP,BP", "has no ordinary move"),
        ("dice", "dice 4 R 2 R:RP,RP,Y2,Y4 B:BP,BP,BP,BP", "can land on their own side"),
    ],
)
async def test_a_surprising_rule_is_explained_the_first_time_only(club, rules, case, tip):
    await club.start(rules=rules)
    await club.set_position(case)
    assert club.board.content.count(tip) == 1

    club.channel = club.guild.create_text_channel("second")
    await club.start(rules=rules)
    await club.set_position(case)
    assert "💡" not in club.board.content
