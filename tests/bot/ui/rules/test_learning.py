"""The tutorial, first-time tips, and the rules by topic."""

from random import Random

import discord
import pytest

from bot.ui.page import button_id
from bot.ui.rules.lessons import lessons
from bot.ui.rules.packed_rules import pack
from bot.ui.rules.tutorial_screen import TOPICS
from engine.board import CENTRE, in_home
from engine.codes import flaw_of, read_draft, read_rule_set
from engine.moves import table_moves
from engine.notation import read_move
from engine.presets import PRESETS
from engine.routes import Way
from engine.rulesets import RULE_SETS
from tests.bot.ui.club import answer, buttons, labels, verbs
from tests.bot.ui.play.test_direct import inbox
from tests.bot.ui.test_sentences import member_with
from tests.bot.ui.test_untrusted import press_forged
from tests.bot.ui.wording import says, t
from tools.made_up_codes import made_up_code

RIGHT_ANSWERS = [
    ["B · Enter a marble"],
    ["B · Forward 5, captures Blue"],
    ["A · Forward 3, into home"],
    ["B · Ride to 6 steps from home"],
    ["B · Into the centre"],
    ["B · Back 4, nearly home"],
]
# What a lesson's words promise of the last part of its move.
PROMISES = {
    "entering": lambda part: part.way is Way.ENTER,
    "capturing": lambda part: part.captured is not None,
    "hand": lambda part: part.captured is not None,
    "split": lambda part: part.captured is not None,
    "home": lambda part: in_home(part.target),
    "exact": lambda part: in_home(part.target),
    "winning": lambda part: in_home(part.target),
    "riding": lambda part: part.way is Way.RIDE,
    "centre": lambda part: part.target == CENTRE,
    "backing": lambda part: part.backward and part.steps > 1,
    "clearing": lambda part: not part.backward,
}


async def pressed(club, member, custom_id):
    ((_, result),) = [each async for each in press_forged(club, member, club.channel, [custom_id])]
    return answer(result)


@pytest.mark.parametrize(
    ("code", "last_three"),
    [
        ("magnetic", "riding centre backing"),
        ("dice", "riding split backing"),
        ("classic", "riding centre split"),
        ("die", "riding centre exact"),
        ("die/ride=off/exit=none", "exact clearing winning"),
    ],
)
def test_the_lessons_follow_the_rules(code, last_three):
    keys = [lesson.key for lesson in lessons(read_rule_set(code))]
    second = "hand" if code == "classic" else "capturing"
    assert keys == ["entering", second, "home", *last_three.split()]


def test_any_rules_have_six_lessons_that_can_be_solved():
    random = Random("lessons")
    codes = [*RULE_SETS, *(each.code for each in PRESETS)]
    codes += (made_up_code(random) for _ in range(60))
    for rule_set in (each for each in map(read_draft, codes) if not flaw_of(each)):
        taught = lessons(rule_set)
        assert len(taught) == 6, rule_set.code
        for lesson in taught:
            move = read_move(table_moves(*lesson.case), lesson.move)
            assert PROMISES[lesson.key](move.parts[-1]), (lesson.key, rule_set.code)
            assert len(str(button_id(0, "try", pack(rule_set), 5, move))) <= 100


async def test_a_newcomer_goes_from_help_through_the_tutorial_to_a_game(club):
    page = answer(await club.run(club.ann, "help"))
    page = await club.press(club.ann, t("button-tutorial"), "A · Forward 6", on=page)
    assert says(page, "lesson-wrong")
    page = await club.press(club.ann, t("button-try-again"), on=page)
    for number, presses in enumerate(RIGHT_ANSWERS, 1):
        assert says(page, "lesson-heading", number=number, lessons=6)
        assert "new_game" in verbs(page)
        if number == 4:
            await club.restart()
        page = await club.press(club.ann, *presses, on=page)
        assert says(page, "lesson-right")
        assert "new_game" in verbs(page)
        assert club.posts() == []
        page = await club.press(club.ann, labels(page)[0], on=page)

    assert says(page, "game-opened")
    assert len((await club.session()).stage.seats) == 4
    assert club.awaited == [club.ann]


async def test_skipping_the_tutorial_starts_the_lobby_that_led_to_it(club):
    await club.lobby(1, choose=[("2 marbles",)])
    page = await pressed(club, club.ann, "ft:1:learn")

    assert says(await club.press(club.ann, t("button-skip-lessons"), on=page), "game-opened")
    assert (await club.session()).stage.game.rules.marbles == 2


async def test_the_tutorial_teaches_this_channels_game_and_offers_no_other(club):
    await club.lobby(rules="classic", choose=[("No centre",)])
    page = await pressed(club, club.bob, "ft:0:learn")
    packed = pack(read_rule_set("classic/exit=none"))
    assert packed in buttons(page)[0].custom_id
    assert verbs(page)[-1] == "close_lessons"

    page = await club.press(club.bob, "B · Enter a marble", t("button-next"), on=page)
    assert says(page, "lesson-hand-task")
    page = await club.press(club.bob, "5 · Forward 5, captures Blue", on=page)
    assert says(page, "lesson-hand-moral")
    assert await club.press(club.bob, t("button-close-lessons"), on=page) is None


async def test_with_no_game_the_tutorial_teaches_the_servers_default(club):
    boss = member_with(club, "boss", manage_guild=True)
    await boss.slash(club.channel, "fasttrack-admin settings", rules="dice")
    page = await pressed(club, club.ann, "ft:0:learn")
    assert says(page, "lesson-drew", draws="dice")

    page = await club.press(club.ann, "B · Enter a marble", on=page)
    assert says(page, "lesson-entering-moral", draws="a 6, 9 or 12", again=True)


async def test_in_a_direct_message_the_tutorial_offers_no_game(club):
    view = discord.ui.View().add_item(discord.ui.Button(label="x", custom_id="ft:0:learn"))
    view.stop()
    await (await club.env.bot.fetch_user(club.ann.id)).send(view=view)
    await club.env.settle()

    await club.ann.user.click(inbox(club), label="x")

    assert says(inbox(club), "lesson-drew", draws="deck")
    assert verbs(inbox(club))[-1] == "close_lessons"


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
