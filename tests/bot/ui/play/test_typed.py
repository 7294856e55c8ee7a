"""`/fasttrack play` does what was typed, or nothing, and with the board in words it is enough."""

import re
from itertools import cycle

import pytest

from tests.bot.ui.club import ABORT, LEAVE, RESIGN, TIED_ROLL_OFF, answer, answers, buttons, labels
from tests.bot.ui.wording import says, t

OPEN_CHOICE = "magnetic 4 R 5s R:RP,RP,Y10,Y0* B:BP,BP,BP,Y5"
SPLIT = "dice 4 R 7 R:RP,R10,Y3,B3 B:BP,BP,BP,Y6"


async def play(club, member, text):
    return "\n".join(each.content for each in answers(await club.run(member, "play", action=text)))


async def choices(club, member):
    return re.findall(r"^- (.*)", await club.in_words(member), re.MULTILINE)


def promise(label):
    """Moves chosen at random would make a game several times as long."""
    return sum(words in label.lower() for words in ("home", "ride", "star", "enter a", "out to"))


async def confirm_moves(club, member):
    await member.click(answer(await club.run(member, "settings")), label="Confirm moves: off")


@pytest.mark.parametrize(
    ("rules", "pace"), [("magnetic", "live"), ("dice", "days"), ("classic", "days")]
)
async def test_a_whole_game_is_played_by_typing(club, seed, rules, pace):
    seed(TIED_ROLL_OFF)
    await confirm_moves(club, club.ann)
    await club.start(2, choose=[("Quick",)], rules=rules, pace=pace)
    ways, typed = cycle(["letter", "label", "notation"]), set()

    async def step():
        member = club.awaited[0]
        offered = [each for each in await choices(club, member) if each != "Take back"]
        club.random.shuffle(offered)
        text, way = max(offered, key=promise), next(ways)
        letter, dot, _ = text.partition(" · ")
        if way == "letter" and dot and sum(each.startswith(letter + dot) for each in offered) == 1:
            text = letter
        elif way == "notation" and rules != "classic" and dot:
            (suggested,) = await club.suggestions(member, text)
            text = suggested["value"].rpartition(":")[2]
        else:
            way = "label"
        before = (await club.session()).stage.number
        told = await play(club, member, text.swapcase())
        if says(told, "confirm-by-typing", button="Confirm"):
            assert (member, (await club.session()).stage.number) == (club.ann, before)
            assert await play(club, member, "cONFIRM")
            typed.add("confirm")
        assert (await club.session()).stage.number > before, (text, told)
        typed.add(way)

    await club.play_until(lambda: club.over, step)

    assert (await club.record())["ended"] == "won"
    assert typed >= {"confirm", "label", "letter"}
    assert ("notation" in typed) == (rules != "classic")
    assert await club.suggestions(club.ann) == []


@pytest.mark.parametrize(
    ("case", "texts"),
    [
        (OPEN_CHOICE, ["2", "5", "?", "·", "E", "centre", "captures", "Y0", "forward"]),
        (SPLIT, ["2", "?", "D", "marble", "captures bob"]),
    ],
)
async def test_a_part_of_an_action_does_nothing_and_gets_the_list(club, case, texts):
    await club.start(rules=case.split()[0])
    await club.set_position(case)
    before, first = await club.session(), (await choices(club, club.ann))[0]

    for text in texts:
        told = await play(club, club.ann, text)
        assert says(told, "typed-unclear"), text
        assert f"- {first}" in told

    assert await club.session() == before


async def test_a_letter_is_the_boards_own_where_it_asks_in_steps(club):
    await club.start(rules="dice")
    await club.set_position(SPLIT)
    number = (await club.session()).stage.number

    told = await play(club, club.ann, "a")

    assert (await club.session()).stage.number == number
    assert says(told, "ask-how-far")
    assert f"- {labels(club.board)[0]}" in told


async def test_a_letter_is_not_looked_for_inside_a_cards_label(club):
    await club.start(rules="classic")
    await club.set_position("classic 4 R 7s R:RP,RP,RP,R6 B:BP,BP,BP,BP", "5h 9c 8d 10s")
    assert await choices(club, club.ann) == ["5 · Forward 5, into home"]
    assert says(await play(club, club.ann, "A"), "typed-unclear")


@pytest.mark.parametrize("typed", ["Q", "queen", "q forward 1", "Queen · Forward 1", "Q R10-R11"])
async def test_a_card_is_typed_by_its_letter_or_its_name(club, typed):
    await club.start(rules="classic")
    await club.set_position("classic 4 R Qs R:RP,RP,RP,R10 B:BP,BP,BP,BP", "5h 9c 8d 10s")
    assert len(await choices(club, club.ann)) > 1

    told = await play(club, club.ann, typed)

    assert says(told, "play-line", draws="**Queen**", outcome=t("move-walk", steps=1, back=False))


@pytest.mark.parametrize("typed", ["A", "ace"])
async def test_a_card_with_several_moves_plays_none_and_lists_them(club, typed):
    await club.start(rules="classic")
    await club.set_position("classic 4 R As R:RP,RP,RP,R10 B:BP,BP,BP,BP", "5h 9c 8d 10s")
    before = await club.session()

    told = await play(club, club.ann, typed)

    assert says(told, "typed-unclear", matches=2)
    assert re.findall(r"^- (\w+) ·", told, re.MULTILINE) == ["Ace", "Ace"]
    assert await club.session() == before


async def test_a_letter_sent_twice_does_not_take_the_move_back(club):
    await club.start()
    await club.set_position(OPEN_CHOICE)
    assert says(await play(club, club.ann, "B"), "move-centre")
    once = await club.session()

    assert says(await play(club, club.ann, "B"), "typed-unclear")

    assert await club.session() == once
    await play(club, club.ann, "take BACK")
    assert any(each.custom_id.endswith("Y10-C") for each in club.game_buttons())


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_the_reply_has_the_players_own_capture_whatever_follows_it(club, pace):
    await club.start(1, 3, pace=pace)
    await club.set_position(
        "magnetic 4 R 5s R:RP,RP,Y10,Y0* Y:YP,YP,YP,YP B:BP,BP,BP,Y5 G:GP,GP,GP,GP"
    )
    assert says(
        await play(club, club.ann, "c"),
        "move-captures",
        move=t("move-walk", steps=5, back=False),
        victims="Skye",
    )


async def test_resuming_coming_back_and_claiming_can_be_typed(club):
    await club.start()
    await club.press(club.bob, "More", "Pause")
    assert await choices(club, club.ann) == [t("button-resume")]
    await play(club, club.ann, "resume")
    assert club.awaited == [club.bob]

    await club.press(club.bob, "More", "Autopilot: Off", "Everything")
    assert await choices(club, club.bob) == [t("button-come-back")]
    assert says(await club.in_words(club.ann), "standing-autopilot")
    await play(club, club.bob, "i’m BACK")
    assert not says(await club.in_words(club.ann), "standing-autopilot")

    await club.press(club.bob, *RESIGN)
    assert t("button-claim") in await choices(club, club.ann)
    assert says(await play(club, club.ann, "claim the win"), "result-claimed", winners="🔴 ann")


async def test_a_typed_vote_that_would_be_a_loss_says_so(club):
    await club.start(3)
    await club.run(club.cat, "away", days=3)
    await club.press(club.ann, *ABORT)

    assert says(await play(club, club.bob, "agree to abort"), "typed-unclear")
    assert says(await play(club, club.bob, "agree to abort, as my loss"), "done-abort", lost=True)


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_confirming_gives_an_answer_when_the_same_persons_next_choice_follows(club, pace):
    await confirm_moves(club, club.ann)
    await club.start(pace=pace)
    await club.set_position("magnetic 4 R Ks R:R10,Y3,B3,G3 B:BP,BP,BP,BP")

    page = await club.press(club.ann, labels(club.board)[0], "Confirm")

    assert says(page.attachments[0].description, "play-line", draws="King")
    assert club.awaited == [club.ann]
    assert [each.custom_id for each in club.game_buttons(page)] == [
        each.custom_id for each in club.game_buttons()
    ]


async def test_closing_a_lobby_asks_first_only_when_others_are_seated(club):
    close = ("Options", "Close the lobby")
    await club.lobby(2)
    assert says(await club.press(club.ann, *close), "close-question", people="bob", count=1)
    page = await club.press(club.ann, "Options")
    await club.press(club.bob, *LEAVE)

    assert says(await club.press(club.ann, close[-1], on=page), "lobby-is-closed")


async def suggested(club, member, typed):
    return [each["value"] for each in await club.suggestions(member, typed)]


async def test_hint_pause_resign_and_rematch_are_suggested_only_once_typed_for(club):
    await club.start(choose=[("Hints",)])
    await club.set_position(OPEN_CHOICE)
    before = await club.session()

    for typed in ("", " ", "?"):
        assert {each.split(":")[2] for each in await suggested(club, club.ann, typed)} == {"move"}
    assert await suggested(club, club.ann, "hin") == [f"ft:1:hint:{before.stage.number}"]
    assert await suggested(club, club.bob, "PAU") == ["ft:1:pause"]
    assert await suggested(club, club.bob, "give") == ["ft:1:ask:resign"]
    for member, typed in ((club.bob, "hint"), (club.eve, "pause"), (club.ann, "rematch")):
        assert await suggested(club, member, typed) == []
        await play(club, member, typed)
    assert await club.session() == before


async def test_hint_pause_resign_and_rematch_can_be_typed(club):
    await club.start(choose=[("Hints",)])
    await club.set_position(OPEN_CHOICE)
    hint = answer(await club.run(club.ann, "play", action="Hint"))
    assert ":confirm:" in buttons(hint)[0].custom_id

    await play(club, club.bob, "pause the game")
    assert (await club.session()).stage.paused_by == club.bob.id
    await play(club, club.bob, "resume")

    for typed in ("I give up!", *await suggested(club, club.bob, "resign")):
        question = answer(await club.run(club.bob, "play", action=typed))
        assert buttons(question)[0].custom_id == "ft:1:resign"
        assert not (await club.session()).stage.resignations
    await play(club, club.bob, re.search("`(.*?)`", question.content)[1])
    await play(club, club.ann, "claim the win")
    assert not (await club.session()).open

    assert await suggested(club, club.ann, "") == await suggested(club, club.eve, "rem") == []
    assert await suggested(club, club.ann, "rem") == ["ft:1:rematch"]
    assert says(await play(club, club.ann, "play again"), "done-join")
    assert says(club.board, "notice-invited-to-rematch", by="ann")
    assert await suggested(club, club.bob, "rem") == ["ft:1:rematch"]
    assert await play(club, club.bob, "rematch")
    assert says(club.posts()[-2], "lobby-begins", game=2)


async def test_the_board_in_words_introduces_the_computers(club):
    await club.start(1, computers=1)
    assert says(await club.in_words(club.ann), "words-computers")
