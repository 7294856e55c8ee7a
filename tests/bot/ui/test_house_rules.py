"""Presets, changing the rules, codes and saved rules, through the real bot."""

import json

import pytest

from bot.people.person import Person
from tests.bot.ui.club import answer, buttons, labels
from tests.bot.ui.test_sentences import member_with

pytestmark = pytest.mark.usefixtures("short_trials")

ENDLESS = "die/1=enter+out/2=f1+b13/3=b3/4=b4/5=b5/6=b6/mercy=4"
NAME = "**Gran’s** @everyone"


async def house(club, member, *path):
    page = answer(await club.run(member, "rules"))
    return await club.press(member, "Presets and house rules", *path, on=page)


def pasting(code):
    return "Copy or paste a code", {"Copy this, or paste another over it": code}


async def test_a_card_and_a_switch_are_changed_and_the_game_is_played_by_them(club):
    await club.lobby()
    king = {"Move forward": "13 holes", "It can also": ["Enter a marble"]}
    safe = {"A marble is safe": ["On a star"]}
    page = await house(club, club.ann, "Change the rules", "K", king, "Captures", safe)
    assert (await club.session()).stage.options.rules == "magnetic"

    page = await club.press(club.ann, "Use these rules", on=page)
    assert "- King: enter, or forward 13\n- A marble on a star is safe" in page.content
    stale = await club.press(club.ann, "Presets", "Like Wahoo", on=page)
    await club.press(club.ann, "Start")
    await club.press(club.ann, "Use these rules", on=stale)

    record = await club.record()
    assert (record["format"], record["rules"]) == (2, "magnetic/K=enter+f13/safe=stars")
    assert "Use these rules" not in labels(await house(club, club.bob, "Presets", "Like Wahoo"))


async def test_rules_that_cannot_be_played_are_refused_with_the_cause(club):
    await club.lobby()
    bad = await house(club, club.ann, *pasting("die/lock=@everyone"))
    assert "That switch can be: on, off" in bad.content
    assert "@everyone" not in bad.content

    no_out = {"It can also": ["Enter a marble"]}
    page = await house(club, club.ann, *pasting(" `DIE` "), "Change the rules", "1", no_out)
    assert "Nothing leaves the centre" in page.content
    assert [each.label for each in buttons(page) if each.disabled] == ["Use these rules"]

    told = await house(club, club.ann, *pasting(ENDLESS), "Use these rules")
    assert "did not finish. The likely cause is this change: **" in told.content
    assert (await club.session()).stage.options.rules == "magnetic"


async def test_saved_rules_are_found_by_name_and_go_with_the_person(club):
    save = "Saved rules", "Save these rules", {"Name": NAME}
    page = await house(club, club.ann, *pasting("magnetic/mercy=3"), *save)
    assert "\\*\\*Gran" in page.content
    assert "@everyone" not in page.content
    assert "Make these the server's default" not in labels(page)

    typed = "  **gran's**   @EVERYONE "
    assert "`magnetic/mercy=3`" in (await house(club, club.ann, *pasting(typed))).content
    assert "No saved rules or preset" in (await house(club, club.bob, *pasting(typed))).content

    offered = await club.ann.autocomplete(club.channel, "fasttrack new", "house", "gran")
    assert [each["value"] for each in offered] == [NAME]
    await club.env.bot.runtime.profiles.forget(Person(club.ann.id, "ann", "ann"))
    assert NAME not in labels(await house(club, club.ann, "Saved rules"))


async def test_a_manager_saves_rules_for_the_server_and_makes_them_its_default(club):
    boss = member_with(club, "boss", manage_guild=True)
    form = {"Name": "Club", "Save them for": "Everybody on this server"}
    path = *pasting("magnetic/mercy=3"), "Saved rules", "Save these rules", form
    await house(club, boss, *path, "Make these the server's default")

    assert "Delete some" not in labels(shelf := await house(club, club.ann, "Saved rules"))
    assert "Club" in labels(shelf)
    gone = await house(club, boss, "Saved rules", "Delete some", {"This server's": ["Club"]})
    assert "Club" not in labels(gone)
    await club.lobby()
    assert (await club.session()).stage.options.rules == "magnetic/mercy=3"


async def test_a_game_in_which_nobody_can_move_again_ends_with_places(club):
    code = "die/1=enter+f1/ride=off/exit=none/lock=on"
    await club.start(house=code)
    await club.set_position(f"{code} 4 R 1 R:R13,Y1,RH3,RH4 B:G0,G1,BP,BH4")

    await club.press(club.ann, next(each for each in labels(club.board) if "star" in each))

    assert "no winner" in club.board.content
    (file,) = answer(await club.run(club.eve, "export")).attachments
    assert json.loads(await file.read())["ended"] == "blocked"
