"""A button's id proves nothing. Every verb is tried with ids that the bot never sent."""

import asyncio
import inspect
import re
from random import Random

import discord

from bot.service.daily import Daily
from bot.session.clock import NO_TIME
from bot.session.context import World
from bot.session.decide import as_of_now
from bot.ui.router import HANDLERS, load_screens
from tests.bot.ui.club import answer, buttons, verbs
from tests.bot.ui.source import calls, literals
from tests.bot.ui.wording import says, t
from tests.engine.review.test_daily import five

load_screens()

ARGUMENTS = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "9" * 30,
    "R",
    "W",
    "R9",
    "RP-R9",
    "6h>R",
    "days",
    "abort",
    "٣",
]
LEAGUE_VERBS = (
    "join leave standings results help retry start organise ending end settle remove readmit "
    "correct cancel export next removal repeat start_day"
)
# Arguments that can be read, so that a press gets as far as the check of who made it.
READABLE = {
    "house": "die", "house_presets": "die", "house_pick": "die:0", "house_code": "die",
    "house_use": "die:x", "house_open": "die:x", "house_edit": "die", "part": "die:6",
    "house_saved": "die", "house_save": "die", "house_delete": "die", "house_default": "die",
    "house_over": "die:0:x", "join": "9", "leave": "9",
    **{f"league_{verb}": "1:1:1:1" for verb in LEAGUE_VERBS.split()},
    "games": "0", "solve_mistake": "1:0", "mistake": "1", "autopilot": "everything",
    "thread": "dice:days::", "lobby_pace": "days", "options": "main", "close": "1", "own_seat": "0",
    "add_computer": "0:hard", "draw": "{n}:", "throw": "1:RB:rock", "pick": "{n}:R9:0",
    "move": "{n}:Y0-C", "confirm": "{n}:Y0-C", "take_back": "{n}", "card": "{n}:6h>R::0",
    "hint": "{n}", "skip": "{n}", "ask": "abort_now", "pace": "days", "offer": "R", "replace": "R",
    "choose_seat": "R:moderator", "lesson": "die:0::0",
    "try": "die:0:RP-R9", "forget": "0", "history": "latest:", "rules": "dice:rules",
    "setting": "confirm:1", "server_games": "0", "end": "1",
    "daily_next": "2020-01-01", "daily_answer": "2020-01-01:0:0", "daily_share": "2020-01-01",
    "set_own_language": "en", "set_game_language": "en",
    "zone": "utc:2200-0800:once", "reminders": "2200-0800:once",
}  # fmt: skip
# Those on the lobby or the board of any release, and `pause`. By their numbers of arguments:
RELEASED = {
    0: "join leave add_computer own_seat start play_now last_options mercy fair hand pause resume "
    "claim come_back accept drop_offer more rematch review add keep_playing own_board",
    1: "join leave add_computer options take_back hint skip lobby_pace",
    2: "draw move history",
    3: "throw pick",
}


async def press_forged(club, member, channel, custom_ids):
    for first in range(0, len(custom_ids), 25):
        view, batch = discord.ui.View(), custom_ids[first : first + 25]
        for custom_id in batch:
            view.add_item(discord.ui.Button(label="x", custom_id=custom_id))
        view.stop()
        message = await club.env.bot.get_partial_messageable(channel.id).send(view=view)
        await club.env.settle()
        for custom_id in batch:
            yield custom_id, await member.click(message, custom_id=custom_id)


def counts_taken(verb):
    _, *parameters = inspect.signature(HANDLERS[verb]).parameters.values()
    parameters = [each for each in parameters if each.kind is not each.KEYWORD_ONLY]
    return range(sum(each.default is each.empty for each in parameters), len(parameters) + 1)


def test_every_verb_that_must_outlive_a_release_still_takes_its_arguments():
    released = [(verb, count) for count, verbs in RELEASED.items() for verb in verbs.split()]
    assert [verb for verb, count in released if count not in counts_taken(verb)] == []


def test_every_verb_that_is_put_on_a_button_has_its_handler():
    used = set()
    for _, name, call in calls():
        args = call.args
        if name == "partial" and getattr(args[0], "id", "") == "button_id":
            name, args = "button_id", args[1:]
        for verb in args[1:2] if name == "button_id" else args[:1] if name == "do" else ():
            used.update(literals(verb))

    # The first is reached through "ask", as its argument. The others share a page of choices.
    assert used == HANDLERS.keys() - {"abort_now", "pace", "autopilot"}


async def test_forged_ids_get_an_answer_and_change_nothing(club, monkeypatch):
    monkeypatch.setattr(Daily, "_make", lambda *_: asyncio.sleep(0, five()))  # to save 2 s
    await club.start()
    before, random = await club.session(), Random(1)
    await club.env.advance_time(1)
    other = club.env.create_guild()
    boss = other.create_role("boss", permissions=discord.Permissions.all())
    abroad = other.add_member(club.awaited[0].user, roles=[boss]), other.create_text_channel("x")

    readable, garbled, number = [], [], str(before.stage.number)
    for verb in sorted(HANDLERS):
        count = max(counts_taken(verb))
        assert not count or verb in READABLE, f"Add arguments for {verb} to READABLE"
        arguments = READABLE.get(verb, "").format(n=number).split(":")[:count]
        readable.append(":".join(["ft:1", verb, *arguments]))
        arguments = [number, *random.choices(ARGUMENTS, k=count)][:count]
        garbled.append(":".join(["ft:1", verb, *arguments])[:100])
    everything = list(dict.fromkeys([*readable, *garbled, "ft:garbage"]))

    for member, channel, ids in ((club.eve, club.channel, everything), (*abroad, readable)):
        async for custom_id, result in press_forged(club, member, channel, ids):
            # These act on the pressed message.
            if custom_id in ("ft:1:share", "ft:1:dismiss", "ft:1:close_lessons"):
                assert result.acknowledged
                continue
            if custom_id == "ft:1:games:0":  # a person's own list has their games in every server
                assert ("with ann" in answer(result).content) == (member is not club.eve)
                continue
            told = str(result.modal or answer(result).content)
            if custom_id in (*readable, "ft:garbage"):
                assert says(told, "unknown-button") == (custom_id == "ft:garbage"), custom_id
            assert member is club.eve or not re.search(r"\bann\b", told), custom_id

    # A change of settings saves the game's clock, which a busy machine can let run a moment.
    after = await club.session()
    assert after == as_of_now(before, World(after.clock.read_at, NO_TIME, NO_TIME))


async def test_an_id_that_has_gone_gets_the_game_as_it_stands_for_those_who_may_see_it(club):
    await club.start()
    gone = ["ft:1:kick:0:x", "ft:1:speed:slow", "ft:1:speed_up", "ft:1:move"]
    no_game = ["ft:0:setting:flip_for_me:1", "ft:7:kick:0:x", "ft:garbage"]
    sentence, member = t("unknown-button"), club.awaited[0]
    ids = {button.custom_id for button in buttons(club.board)}

    async for custom_id, result in press_forged(club, member, club.channel, gone):
        assert answer(result).content.startswith(sentence + "\n"), custom_id
        assert ids <= {button.custom_id for button in buttons(answer(result))}
        assert answer(result).attachments
    other = club.guild.create_text_channel("other")
    for channel, custom_ids in ((club.channel, no_game), (other, gone)):
        async for custom_id, result in press_forged(club, club.eve, channel, custom_ids):
            assert (answer(result).content, answer(result).attachments) == (sentence, []), custom_id


async def test_the_buttons_of_an_earlier_releases_lobby_still_work(club):
    async def old(member, custom_id):
        ((_, result),) = [x async for x in press_forged(club, member, club.channel, [custom_id])]
        return result

    async def seats():
        return [seat.person and seat.person.name for seat in (await club.session()).stage.seats]

    await club.lobby(1)
    await old(club.bob, "ft:1:join:1")
    for custom_id in ("ft:1:add_computer", "ft:1:add_computer:1"):
        await old(club.bob, custom_id)
    assert await seats() == ["ann", "bob", None, None]
    assert (await old(club.bob, "ft:1:own_seat")).modal
    assert "pace_form" in verbs(answer(await old(club.ann, "ft:1:last_options")))

    await old(club.bob, "ft:1:leave:4")

    assert await seats() == ["ann", None, None]
