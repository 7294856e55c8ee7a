"""Slash commands in the bot's direct messages, and the pages that they lead to."""

from copy import deepcopy

import pytest

from bot.ui import direct
from tests.bot.ui.club import answer, answers, buttons, verbs
from tests.bot.ui.wording import says, t

DIRECT = {"games", "daily", "settings", "away", "help", "rules"}
REQUIRED = {"play": {"action": "flip"}, "league new": {"name": "Cup"}}


async def run(club, command, **options):
    return answer(await club.ann.user.slash(f"fasttrack {command}", **options))


async def test_every_other_command_says_that_it_needs_a_server(club):
    offered = club.ann.user.available_commands()
    assert all(each.startswith("fasttrack ") for each in offered)  # and not `fasttrack-admin`
    others = {each.removeprefix("fasttrack ") for each in offered} - DIRECT
    assert others >= {"new", "stats", "league new", "league show"}
    for command in others:
        assert says(await run(club, command, **REQUIRED.get(command, {})), "needs-server"), command


async def test_only_a_command_that_works_there_has_suggestions(club):
    await club.start()
    suggest = club.ann.user.autocomplete
    assert await suggest("fasttrack settings", "time_zone", "Paris")
    for command, option in [("new", "house"), ("league new", "rules"), ("play", "action")]:
        assert await suggest(f"fasttrack {command}", option, "") == []


async def test_games_settings_and_away_act_on_a_servers_game(club):
    await club.start(pace="days")

    assert "history" in verbs(
        await club.press(club.ann.user, "Game 1", on=await run(club, "games"))
    )
    assert "Paris" in (await run(club, "settings", time_zone="Europe/Paris")).content
    assert says(await run(club, "away", days=3), "away")
    assert says(answer(await club.run(club.ann, "settings")), "settings-away")


@pytest.mark.parametrize("command", ["help", "settings"])
async def test_every_kind_of_button_that_is_shown_works(club, command):
    user, stored = club.ann.user, club.env.backend.messages
    pages, pressed = [], set()

    def keep(page):  # a press changes it in place
        pages.append((page, deepcopy(stored[page.channel.id][page.id])))

    keep(await run(club, command))
    for page, as_shown in pages:
        for button, verb in zip(buttons(page), verbs(page), strict=True):
            if verb not in pressed:
                pressed.add(verb)
                stored[page.channel.id][page.id] = deepcopy(as_shown)
                result = await user.click(page, custom_id=button.custom_id)
                closed = page.id not in stored[page.channel.id]
                assert closed if verb == "close_lessons" else result.modal or answers(result), verb
                for shown in () if result.modal else answers(result):
                    assert not says(shown, "needs-server"), verb
                    keep(shown)

    assert pressed >= ({"lesson", "house_save"} if command == "help" else {"reminders", "forget"})
    assert not pressed & {"share", "new", "house_open", "house_default"}


async def test_rules_are_saved_only_for_oneself(club):
    path = t("button-house-rules"), t("button-saved-rules"), t("button-save-rules")
    form = await club.press(club.ann.user, *path, on=await run(club, "rules"))
    assert list(form.fields) == [t("save-name")]

    page = answer(await form.submit({t("save-name"): "Ours"}))

    assert says(page, "saved-own", names="Ours")
    assert not says(page, "saved-server")
    assert not says(page, "saved-default")


async def test_share_on_an_older_page_says_that_it_needs_a_server(club, monkeypatch):
    monkeypatch.setattr(direct, "NEED_A_SERVER", set())
    told = await club.press(club.ann.user, t("button-share"), on=await run(club, "rules"))
    assert says(told, "needs-server")
