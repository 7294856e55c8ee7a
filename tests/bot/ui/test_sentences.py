"""What the screens say is what the state is."""

import re

import discord
import pytest

from tests.bot.ui.club import ABORT, AUTOPILOT, RESIGN, answer, answers, labels
from tests.bot.ui.wording import says, t


@pytest.fixture
def beats(no_drawing, monkeypatch):
    """What the moving pictures were to play."""
    played = []
    monkeypatch.setattr(
        "bot.ui.play.board_picture.draw_motion",
        lambda view, beats, contest: played.extend(beats) or b"a board",
    )
    return played


def member_with(club, name, **permissions):
    role = club.guild.create_role(name, permissions=discord.Permissions(**permissions))
    return club.guild.add_member(club.env.create_user(name), roles=[role])


@pytest.mark.parametrize(
    ("case", "move"),
    [
        ("dice 4 R 2 R:R10+B:Y3 Y:YP+G:GP", "Y3-Y5"),
        ("dice 4 R 11 R:R10+B:Y3 Y:Y6+G:G4", "Y6~G4"),
    ],
)
async def test_the_pictures_last_move_is_by_whoever_made_it(club, beats, case, move):
    await club.start(4, choose=[("2 v 2",), ("House rules", "1 marble")], rules="dice")
    await club.set_position(case)

    await club.run(club.ann, "play", action=move)

    assert beats[-1].parts[0].colour.name != "RED"
    assert beats[-1].draw.colour.name == "RED"


async def test_a_splits_last_step_does_not_repeat_the_first_parts_capture(club):
    await club.start(rules="dice")
    await club.set_position("dice 4 R 3+4 R:R9,Y5,RH1,RP B:Y10,BP,BP,BP")

    for words in ("Your front marble…", "Forward 5, captures 🔵 bob, then…"):
        (label,) = [label for label in labels(club.board) if label.endswith(words)]
        await club.press(club.ann, label)

    assert [each.label for each in club.game_buttons()] == [
        "A · Home marble forward 2",
        "B · Rear marble forward 2",
    ]


async def test_a_helper_reads_the_teammates_star_as_the_teammates(club):
    await club.start(4, choose=[("2 v 2",), ("House rules", "1 marble")], rules="classic")
    await club.set_position("classic 4 R Ks R:RH4+B:C Y:YP+G:GP", "5h 9c 8d 10s")

    page = await club.press(club.ann, "Your hand")

    assert labels(page)[0] == "King for Blue · Out to 🔵 cat's star"


async def test_autopilot_says_when_it_pauses_the_game(club):
    await club.start()
    await club.press(club.ann, "More", "Pause")
    await club.press(club.bob, *AUTOPILOT, "Everything")
    told = await club.press(club.ann, *AUTOPILOT, "Everything")
    assert says(told, "done-resume", deserted=True)

    told = await club.press(club.ann, "More", "Resume")

    assert "waits until somebody presses **I'm back**" in told.content
    assert says(club.board, "head-deserted")
    assert says(club.board, "standing-autopilot")


async def test_away_says_where_the_computer_goes_on_playing(club):
    await club.start()
    told = await club.press(club.ann, *AUTOPILOT, "Everything")
    assert says(told, "autopilot-everything-meaning", table="friends")

    told = answer(await club.run(club.ann, "away", days=2)).content

    assert "In game 1 you are on autopilot, so the computer goes on playing" in told


async def test_a_vote_can_be_answered_where_the_board_says(club):
    await club.start()
    await club.press(club.ann, *ABORT)

    assert "under **More**" in club.board.content
    page = await club.press(club.bob, "More", t("button-ending", voting=True))
    assert {t("button-agree"), t("button-refuse")} <= set(labels(page))


@pytest.mark.parametrize("rules", ["magnetic", "classic"])
async def test_the_rules_page_has_no_centre_when_the_lobby_or_the_game_has_none(club, rules):
    async def mentions():
        page = answer(await club.run(club.eve, "rules"))
        text = page.content + answer(await club.eve.click(page, label="Rulings")).content
        return re.findall(r"\w+ \**centre", text)

    await club.lobby(rules=rules)
    assert "the centre" in await mentions()
    await club.press(club.ann, "Options", "Rules", "Marbles and board", {"Also": []})
    assert await mentions() == ["No centre"]
    await club.press(club.ann, "Start")
    assert await mentions() == ["No centre"]


async def test_the_rules_page_follows_the_servers_default_and_then_the_lobby(club):
    boss = member_with(club, "boss", manage_guild=True)
    await boss.slash(club.channel, "fasttrack-admin settings", rules="dice")
    assert answer(await club.run(club.eve, "rules")).content.startswith("## Roll two dice")

    await club.lobby(choose=[("Hand of five cards",)])

    assert answer(await club.run(club.eve, "rules")).content.startswith("## Hand of five cards")
    assert (await club.press(club.eve, "Options", "Rules")).content.startswith("## Hand of five")


async def test_a_game_closed_for_want_of_its_channel_does_not_say_30_days(club):
    await club.start()

    await club.env.bot.on_guild_remove(club.guild)
    await club.env.bot.on_guild_join(club.env.bot.get_guild(club.guild.id))
    await club.run(club.ann, "board")

    assert "was closed, as I could not reach its channel" in club.board.content


async def test_replacing_the_last_person_says_that_the_game_has_ended(club):
    await club.start(1, 1)
    told = await club.press(club.mod, "More", "Replace a player", "🔴 ann", "Give it to a computer")
    assert "the game has ended" in told.content
    assert "no people are left" in club.board.content


@pytest.mark.parametrize("way", ["More", "fasttrack-admin"])
async def test_an_administrator_who_ends_their_own_rated_game_is_told_of_the_loss(club, way):
    boss = member_with(club, "boss", manage_guild=True, manage_messages=True)
    await club.lobby(1)
    await club.press(boss, "Join")
    await club.press(club.ann, "Start")
    if way == "More":
        question = await club.press(boss, "More", "Resign or abort", "Abort without a vote")
    else:
        games = answer(await boss.slash(club.channel, "fasttrack-admin games"))
        question = answer(await boss.click(games, label="End 1"))
    assert "counts as your loss" in question.content

    told = answer(await boss.click(question, label=labels(question)[0]))

    assert "counts as your loss" in told.content
    (result,) = [each.content for each in club.posts() if each.components]
    assert "aborted by boss" in result
    assert "boss gave up the game, which counts as a loss" in result
    assert re.search("a win for 🔴 (ann|<@)", result)
    assert "**Games:** 1 · **Wins:** 1" in answer(await club.run(club.ann, "stats")).content


async def test_a_moderator_who_is_not_playing_is_not_told_of_a_loss(club):
    await club.start()
    question = await club.press(club.mod, "More", "Abort without a vote")
    told = answer(await club.mod.click(question, label="Yes, abort"))
    assert "loss" not in question.content + told.content + club.board.content


@pytest.mark.parametrize("passed_on", [False, True])
async def test_a_player_who_resigned_is_in_the_result(club, passed_on):
    await club.start()
    for giver, taker in [(club.bob, club.eve), (club.eve, club.bob)] * passed_on:
        await giver.select(await club.press(giver, "More", "Offer a seat"), [taker])
        await club.press(taker, "Accept the seat")

    await club.press(club.bob, *RESIGN)
    await club.press(club.ann, "Claim the win")

    assert "🔵 bob gave up the game, which counts as a loss" in club.board.content
    assert "🥈 🔵 bob" in await club.in_words(club.ann)
    assert (await club.record())["places"] == [["R"], ["B"]]


async def test_equal_wins_share_a_place(club):
    await club.start(4, choose=[("2 v 2",)])
    for member in (club.bob, club.dan):
        await club.press(member, *RESIGN)
    await club.press(club.ann, "Claim the win")

    text = answer(await club.run(club.cat, "stats")).content

    rows = re.findall(r"^(\S+) \w+: \*\*(\d) win.* rating (\d+)", text, re.MULTILINE)
    places, wins, ratings = zip(*rows, strict=True)
    assert wins == ("1", "1", "0", "0")
    assert places == ("1\\.", "1\\.", "–", "–")
    assert int(ratings[0]) == int(ratings[1]) > int(ratings[2])
    assert says(text, "stats-on-leaderboard", place=1)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("@everyone **x** <@1>", "@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\>"),
        ("1. a https://x.y", "1\\. a https\\:\\/\\/x.y"),
    ],
)
async def test_names_stay_text(club, name, written):
    role = club.guild.create_role("boss", permissions=discord.Permissions.all())
    rogue = club.guild.add_member(club.env.create_user("rogue"), nick=name, roles=[role])
    await club.run(rogue, "new")
    await rogue.select(await club.press(rogue, "Add a player"), [club.bob])
    for label in ("Join", "Start", "Options"):
        await club.press(club.bob, label)
    await club.press(rogue, "Options", "Teams and seats", {})
    await club.press(rogue, "Start")
    await club.press(club.bob, "Flip")
    await club.press(club.bob, "More", "Resign or abort", "Abort")
    await club.run(club.bob, "board", text=True)
    seat = labels(await club.press(rogue, "More", "Replace a player"))[0]
    await rogue.select(await club.press(rogue, "More", "Replace a player", seat), [club.eve])
    await rogue.slash(club.channel, "fasttrack-admin games")
    await club.press(rogue, "More", "Resign or abort", "Abort without a vote", "Yes, abort")
    await club.press(club.bob, "Rematch")
    await rogue.click(answers(await club.run(rogue, "stats"))[0], label="Share")

    bodies = [each.json for each in club.env.http_requests if isinstance(each.json, dict)]
    texts = [body.get("content") or "" for body in bodies]
    assert sum(written in text for text in texts) >= 12
    raw = re.compile(r"everyone|x\*|<@1>|x\.y|1\. a")
    assert [text for text in texts if raw.search(text.replace(written, ""))] == []


async def test_the_last_board_in_words_gives_every_place_and_equals_share_one(club):
    await club.start(4, choose=[("1 marble",)])
    await club.set_position("magnetic 4 R 2s R:R6 Y:YP B:BP G:G10")
    await club.play_until(lambda: club.over)

    lines = (await club.in_words(club.eve)).splitlines()
    headline, score = club.board.content.splitlines()
    assert headline == lines[0] == "🏆 🔴 ann won Fast Track game 1!"
    assert says(score, "score", scores="ann **1** · bob **0** · cat **0** · dan **0**")
    assert score in lines
    assert lines[1:4] == ["🥇 🔴 ann", "🥈 🟢 dan", "🥉 🟡 bob and 🔵 cat"]
    assert "🔴 ann flipped **2** (forward 2, into home, wins)." in lines
    assert "ann had" in (await club.press(club.eve, "More", "Fair draws")).content
