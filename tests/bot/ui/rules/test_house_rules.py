"""Presets, changing the rules, codes and saved rules, through the real bot."""

import json

import pytest

from bot.people.person import Person
from bot.session.commands.lobby import Join
from tests.bot.ui.club import answer, buttons, labels
from tests.bot.ui.test_sentences import member_with
from tests.bot.ui.wording import says, t

pytestmark = pytest.mark.usefixtures("short_trials")

ENDLESS = "die/1=enter+out/2=f1+b13/3=b3/4=b4/5=b5/6=b6/mercy=4"
MAGNETIC = t("rule-set-magnetic")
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
    page = await house(club, club.ann, "Change the rules", "King", king, "Captures", safe)
    assert (await club.session()).stage.options.rules == "magnetic"

    page = await club.press(club.ann, "Use these rules", on=page)
    assert "- King: enter, or forward 13\n- A marble on a star is safe" in page.content
    stale = await club.press(club.ann, "Presets", "Like Wahoo", on=page)
    await club.press(club.ann, "Start")
    await club.press(club.ann, "Use these rules", on=stale)

    record = await club.record()
    assert (record["format"], record["rules"]) == (2, "magnetic/K=enter+f13/safe=stars")
    assert "Use these rules" not in labels(await house(club, club.bob, "Presets", "Like Wahoo"))


async def test_each_preset_is_one_button_and_its_key_can_be_typed(club):
    page = await house(club, club.ann, "Presets")
    assert t("rule-set-die") in labels(page)
    assert t("preset-aggravation") not in labels(page)

    picked = await club.press(club.ann, t("preset-kens"), on=page)
    assert says(picked, "preset-kens-about")
    assert "magnetic/" not in picked.content
    assert (await house(club, club.ann, *pasting("kens"))).content == picked.content


async def test_rules_that_cannot_be_played_are_refused_with_the_cause(club):
    await club.lobby()
    bad = await house(club, club.ann, *pasting("die/lock=@everyone"))
    assert says(bad, "bad-code", fault="value", allowed="on, off")
    assert "@everyone" not in bad.content

    no_out = {"It can also": ["Enter a marble"]}
    page = await house(club, club.ann, *pasting(" `DIE` "), "Change the rules", "1", no_out)
    assert says(page, "bad-code", fault="no-way-out")
    assert [each.label for each in buttons(page) if each.disabled] == ["Use these rules"]

    told = await house(club, club.ann, *pasting(ENDLESS), "Use these rules")
    assert says(told, "rules-do-not-finish")
    assert (await club.session()).stage.options.rules == "magnetic"


async def test_saved_rules_are_found_by_name_and_go_with_the_person(club):
    save = "Saved rules", "Save these rules", {"Name": NAME}
    page = await house(club, club.ann, *pasting("magnetic/mercy=3"), *save)
    assert "\\*\\*Gran" in page.content
    assert "@everyone" not in page.content
    assert "Make these the server's default" not in labels(page)

    typed = "  **gran's**   @EVERYONE "
    assert says(await house(club, club.ann, *pasting(typed)), "change-mercy", value=3)
    assert says(await house(club, club.bob, *pasting(typed)), "no-such-rules")

    offered = await club.ann.autocomplete(club.channel, "fasttrack new", "house", "gran")
    assert [each["value"] for each in offered] == [NAME]
    await club.env.bot.runtime.services.deletions.forget(Person(club.ann.id, "ann", "ann"))
    assert NAME not in labels(await house(club, club.ann, "Saved rules"))


SMALL = "1 marble", "6 arms", "No centre", "Head start"
SMALL_HOUSE = {"marbles": 1, "arms": 6, "centre": False, "head_start": True}


def saving_as(name):
    return "Saved rules", "Save these rules", {"Name": name}


@pytest.mark.parametrize("way", ["typed", "picked", "the default", "a league"])
async def test_saved_rules_keep_the_marbles_and_the_board_and_a_lobby_names_them(club, way):
    club.ann = club.members[0] = member_with(club, "boss", manage_guild=True)
    await club.lobby(1, choose=[(each,) for each in SMALL])
    page = await house(club, club.ann, *saving_as("Gran's"))
    assert f"Gran's · {MAGNETIC}" in club.board.content
    if way == "the default":
        await club.press(club.ann, "Make these the server's default", on=page)
    club.channel = club.guild.create_text_channel("second")

    if way == "a league":
        await club.run(club.ann, "league new", name="Cup", rules="gran's")
        assert (
            await club.env.bot.runtime.services.leagues.load(1)
        ).season.plan.options.house == SMALL_HOUSE
        return
    await club.run(club.ann, "new", **({"house": "gran's"} if way == "typed" else {}))
    if way == "picked":
        await house(club, club.ann, "Saved rules", "Gran's", "Use these rules")

    assert (await club.session(2)).stage.options.house == SMALL_HOUSE
    assert f"Gran's · {MAGNETIC}" in club.board.content
    await house(club, club.ann, "Presets", "Like Wahoo", "Use these rules")
    assert "Gran's" not in club.board.content


async def test_saving_over_a_name_asks_first(club):
    async def saved_code():
        profile = await club.env.bot.runtime.games.database.read.profiles.load(club.ann.id)
        return [each.code for each in profile.saved_rules]

    await house(club, club.ann, *saving_as("Ours"))
    question = await house(club, club.ann, *pasting("die"), *saving_as("ours"))
    assert says(question, "saved-name-in-use", name="ours")
    assert await saved_code() == ["magnetic"]

    await club.press(club.ann, "Replace them", on=question)

    assert await saved_code() == ["die"]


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

    assert says(club.board, "result-blocked")
    (file,) = answer(await club.run(club.eve, "export")).attachments
    assert json.loads(await file.read())["ended"] == "blocked"


async def test_whoever_joins_during_the_trial_is_tried_too(club, monkeypatch):
    await club.lobby(2)
    games, tried = club.env.bot.runtime.games, []
    trial_of = games.trials.of

    async def while_cat_joins(guild_id, rules):
        tried.append(len(rules.colours))
        if len(tried) == 1:
            await games.run(1, Join(Person(club.cat.id, "cat")))
        return await trial_of(guild_id, rules)

    monkeypatch.setattr(games.trials, "of", while_cat_joins)
    await club.press(club.ann, "Start")

    assert (tried[:2], len((await club.session()).stage.seats)) == ([2, 3], 3)


async def test_saved_rules_keep_the_name_that_was_picked_and_their_marbles_on_the_way(club):
    await club.lobby(1, choose=[("2 marbles",)])
    for name in ("Alpha", "Zeta"):
        await house(club, club.ann, *saving_as(name))
    club.channel = club.guild.create_text_channel("second")

    page = await house(club, club.ann, "Saved rules", "Zeta", "Copy or paste a code", {})
    assert says(page, "house-marbles", value=2)
    await house(club, club.ann, "Saved rules", "Zeta", "Open a lobby")

    assert f"Zeta · {MAGNETIC}" in club.board.content


async def test_mercy_is_picked_from_a_list_of_short_choices(club):
    mercy = {t("editor-switch", key="mercy"): "After 4 lost draws in a row"}
    page = await house(club, club.ann, "Change the rules", "No move", mercy)
    assert says(page, "change-mercy", value=4)


async def test_once_a_game_has_begun_changes_are_said_to_be_for_a_new_one(club):
    await club.start()
    page = await house(club, club.ann, "Change the rules")
    assert "for a new game" in page.content
    assert t("button-open-lobby") in labels(page)
