"""Help, rules, history, replays, settings and the board in words."""

import logging
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.client.translator import translated
from tests.bot.ui.club import answer, answers, buttons
from tests.bot.ui.wording import says


async def test_help_names_every_other_command(club):
    text = answer(await club.run(club.ann, "help")).content
    commands = {" ".join(name.split()[:2]) for name in club.ann.available_commands(club.channel)}
    assert set(re.findall(r"`/(fasttrack \w+)", text)) == commands - {"fasttrack help"}


async def test_rules_are_those_of_this_channels_game(club):
    assert says(answer(await club.run(club.ann, "rules")), "rule-set-magnetic")
    await club.start(rules="dice")

    page = answer(await club.run(club.eve, "rules"))

    assert page.content.startswith("## ")
    assert says(page.content.splitlines()[0], "rule-set-dice")
    rulings = answer(await club.eve.click(page, label="Rulings"))
    assert says(rulings, "ruling-forced-back", cards=False)


async def test_a_look_up_can_be_shared(club):
    await club.start()
    page = answer(await club.run(club.eve, "export"))
    record = await page.attachments[0].read()

    await club.eve.click(page, label="Share")

    assert await club.channel.last_message.attachments[0].read() == record
    assert says(club.channel.last_message, "shared-by", person="eve")


async def test_the_seed_is_in_no_message(club, seed):
    seed(0xFEEDFACE)
    await club.start()
    await club.reach_choice()
    assert "feedface" not in str(await club.record()) + str(club.env.http_requests)


async def test_history_steps_through_every_turn(club):
    await club.start(2, 1, pace="days")
    for _ in range(6):
        await club.step()
    page = await club.press(club.ann, "History")
    assert says(page.content.splitlines()[1], "turn-line", colour="ann")

    async def go(label):
        return answer(await club.ann.click(page, label=label))

    page = await go("First")
    assert says(page, "contest-line", kind="cut")
    seen = [page.content]
    while not next(each for each in buttons(page) if each.label == "Forward").disabled:
        page = await go("Forward")
        seen.append(page.content)
    turns = [line for text in seen for line in text.splitlines() if says(line, "turn-line")]
    drawn = len(re.findall(r"\*\*\w+\*\*", "\n".join(turns)))
    assert drawn == len((await club.record())["plays"]) + 1  # and the one being chosen for
    assert says(page, "history-title", turns=len(turns))
    assert (await go("Back")).content == seen[-2]
    page = await go("First")
    assert (await go("Latest")).content == seen[-1]


async def test_replay_is_an_animation(club, drawing):
    await club.start()
    await club.reach_choice()

    page = await club.press(club.eve, "History", "Replay")

    assert Image.open(BytesIO(await page.attachments[0].read())).n_frames > 5


async def test_the_board_in_words_is_enough_to_play_by(club):
    await club.start()
    await club.set_position("magnetic 4 R 5s R:RP,RH4,R10,Y0* B:BP,BP,BP,Y5")

    text = answer(await club.run(club.ann, "board", text=True)).content

    assert (
        "ann: home marble in hole 4; front marble on Yellow's star, 50 steps from home, "
        "may ride; rear marble 10 past 🔴 ann's star, 54 steps from home; 1 in the pen."
    ) in text
    assert "- A · Front marble forward 5, captures 🔵 bob" in text
    assert says(
        answer(await club.run(club.ann, "play", action=" A ")), "move-captures", victims="🔵 bob"
    )


async def test_a_long_board_in_words_takes_several_messages(club):
    await club.start(rules="dice")
    await club.set_position("dice 4 R 7 R:R10,Y3,B3,G3 B:BP,BP,BP,BP")

    pages = answers(await club.run(club.ann, "board", text=True))

    assert len(pages) > 1
    assert sum(page.content.count("\n- ") + page.content.startswith("- ") for page in pages) == 40


async def test_settings_are_kept(club):
    zones = await club.ann.autocomplete(club.channel, "fasttrack settings", "time_zone", "new york")
    assert zones[0]["value"] == "New York, US"
    page = answer(
        await club.run(club.ann, "settings", time_zone="berlin", quiet_hours="10PM - 8am")
    )
    await club.press(club.ann, "Reminders and quiet hours", {"Reminders": "Never"}, on=page)
    await club.restart()

    text = answer(await club.run(club.ann, "settings")).content

    assert says(text, "zone-now", place="Berlin, Germany")
    assert says(text, "settings-quiet", start="22:00", end="08:00")
    assert says(text, "reminders-meaning", choice="never")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"quiet_hours": "22-8"}, "quiet-needs-zone"),
        ({"time_zone": "Narnia"}, "no-such-zone"),
        ({"time_zone": "UTC", "quiet_hours": "18-8"}, "quiet-too-long"),
    ],
)
async def test_a_bad_setting_is_named_and_changes_nothing(club, options, cause):
    assert says(answer(await club.run(club.ann, "settings", **options)), cause)
    assert says(answer(await club.run(club.ann, "settings")), "settings-no-zone")


@pytest.mark.usefixtures("translated_commands")
async def test_commands_are_synced_only_when_they_have_changed(club, caplog, monkeypatch):
    def syncs():
        return sum(request.method == "PUT" for request in club.env.http_requests)

    caplog.set_level(logging.INFO)
    await club.restart()
    assert syncs() == 1
    assert "permissions=309237763072" in caplog.text

    monkeypatch.setattr(
        "bot.client.slash_commands.FastTrack.__discord_app_commands_group_locale_description__",
        translated("slash-new"),
    )
    await club.restart()
    assert syncs() == 2
