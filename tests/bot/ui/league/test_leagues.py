"""Leagues through the real bot. `tools/seasons.py` plays larger and rougher seasons."""

import json
from datetime import UTC, datetime

import pytest

from bot.league.season import Plan
from bot.refusal import Refusal
from bot.session.options import Options
from bot.ui.league.organiser_screen import read_points
from bot.ui.lobby.option_words import change_lines
from bot.ui.rules.rule_words import rules_title
from engine.codes import read_rule_set
from tests.bot.ui.club import AUTOPILOT, answer, labels, verbs
from tests.bot.ui.test_sight import hide
from tests.bot.ui.wording import says, t
from tools.seasons import check

CODE = "magnetic/mercy=4"


@pytest.fixture(autouse=True)
def no_standings_picture(monkeypatch):
    monkeypatch.setattr("bot.ui.league.league_pages.draw_standings", lambda *_, **__: b"a table")


def standings(club):
    (message,) = (each for each in club.posts() if each.content.startswith("## 🏆"))
    return message


async def start(club, **options):
    await club.run(club.eve, "league new", **{"name": "Cup", **options})
    for member in club.members[:4]:
        await club.press(member, "Join")
    assert says(await club.press(club.ann, "Start"), "league-organiser-only")
    await club.press(club.eve, "Start")


async def test_five_people_play_to_a_champion(club):
    await club.run(
        club.eve, "league new", name="Cup", rounds=1, table_size=2, marbles=1, final=True
    )
    for member in club.members:
        await club.press(member, "Join")
    await club.press(club.eve, "Start")
    channel = club.channel
    for index in range(3):  # two tables and the final
        await club.env.advance_time(10)
        club.channel = channel.threads[index]
        await club.play_until(lambda: club.over)
    await club.env.advance_time(10)
    club.channel = channel

    (file,) = answer(await club.run(club.eve, "league export")).attachments
    export = json.loads(await file.read())
    check(export)
    (champion,) = (each for each in club.members if str(each.id) in export["champions"])
    assert says(club.board, "league-news-champions", count=1, people=champion.name, name="Cup")
    assert says(answer(await club.run(champion, "stats")), "league-titles", count=1, names="Cup")
    page = await club.press(champion, "Standings")
    assert says(page, "league-own-title")
    assert not says(page, "league-own-place")
    assert says(page.attachments[0].description, "league-is-won", people=champion.name, count=1)

    announcement = club.board
    assert says(await club.press(club.ann, "Next season"), "league-organiser-only")
    await club.press(club.eve, "Next season")
    assert says(club.board, "league-invitation", name="Cup \\#2")
    assert sorted(club.pinged(club.board)) == [member.id for member in club.members]
    assert says(await club.press(club.bob, "Join"), "league-joined", late=False)
    assert says(await club.press(club.mod, "Next season", on=announcement), "league-channel-busy")
    (file,) = answer(await club.run(club.eve, "league export")).attachments
    assert json.loads(await file.read()) == export


async def test_an_organiser_and_the_players_find_their_way(club):
    await start(club, name=" @everyone  *Cup* ", rules="wahoo")
    (thread,) = club.channel.threads
    assert thread.name == "@everyone *Cup* · Round 1 · Table 1"
    assert "@\u200beveryone \\*Cup\\*" in standings(club).content
    assert str(thread.id) in standings(club).content
    assert {user for ping in club.pings() for user in ping} == {m.id for m in club.members[:4]}
    assert says(answer(await club.run(club.ann, "games")), "league-in-round", round=1, rounds=3)
    assert says(answer(await club.run(club.ann, "league new", name="B")), "league-channel-busy")
    assert says(answer(await club.ann.slash(thread, "fasttrack league show")), "league-own-table")
    assert says(
        await club.press(club.ann, "How it works", "Rules", on=standings(club)), "preset-wahoo"
    )

    page = await club.press(club.mod, "Organise", on=standings(club))
    form = await club.mod.select(page, [club.bob], custom_id="menu-ft:0:league_correct:1")
    await club.mod.submit_modal(form, {"points": "-2", "reason": "Late"})
    assert says(
        club.board,
        "league-correction",
        by="mod",
        person="bob",
        points="−2",
        reason="Late",
        explained=True,
    )
    results = await club.press(club.bob, "Results", on=standings(club))
    assert club.board.content in results.content
    assert says(
        await club.press(club.bob, "Standings", on=results), "league-own-place", place=4, count=4
    )

    await (
        (await club.env.bot.fetch_channel(club.channel.id))
        .get_partial_message(standings(club).id)
        .delete()
    )
    await club.env.settle()
    await club.press(
        club.eve, "Organise", "Call off the league", "Call off the league", on=standings(club)
    )
    assert says(standings(club), "league-is-cancelled")
    assert "league_join" not in verbs(standings(club))


async def test_a_sign_up_and_its_channel_show_the_leagues_house_rules(club):
    await club.run(club.eve, "league new", name="Cup", rules=CODE, marbles=2)
    (change,) = change_lines(t, read_rule_set(CODE))
    assert change in standings(club).content
    rules = answer(await club.run(club.ann, "rules"))
    assert rules_title(t, read_rule_set(CODE)) in rules.content
    assert says(rules, "house-marbles", value=2)
    assert "first gets 6 and last gets 0" not in standings(club).content
    assert "first gets 6 and last gets 0" in (await club.press(club.ann, "How it works")).content


async def test_a_leagues_name_is_never_invisible_reversed_or_a_links_text(club):
    for name in ("\u200b", "\u3164 \u2800", "\u202e"):
        assert says(answer(await club.run(club.eve, "league new", name=name)), "league-needs-name")
    await start(club, name="🎲 \u202eCup")
    assert club.channel.threads[0].name == "🎲 Cup · Round 1 · Table 1"
    games, page = await club.run(club.ann, "games"), await club.run(club.ann, "league show")
    texts = (
        answer(games).content,
        (await club.press(club.ann, "Standings", on=answer(page))).content,
    )
    assert all("🎲 Cup" in text and "[🎲" not in text for text in texts)
    assert not any(" of 4" in text for text in texts)
    assert Plan("\u202eCup", Options()).title == "Cup"  # as an earlier release may have stored it


async def test_removing_an_entrant_asks_first(club):
    await start(club)
    page = await club.press(club.eve, "Organise", on=standings(club))
    asked = answer(await club.eve.select(page, [club.bob], custom_id="menu-ft:0:league_remove:1"))
    assert says(asked, "league-remove-question", person="bob")
    assert not says(club.board, "league-news-removed")
    await club.press(club.eve, "Yes, remove", on=asked)
    assert says(club.board, "league-news-removed", by="eve", person=club.bob.mention)


async def test_a_league_that_was_called_off_offers_no_correction(club):
    await start(club)
    earlier = await club.press(club.mod, "Organise", on=standings(club))
    await club.press(
        club.eve, "Organise", "Call off the league", "Call off the league", on=standings(club)
    )
    assert not (await club.press(club.eve, "Organise", on=standings(club))).components
    picked = await club.mod.select(earlier, [club.bob], custom_id="menu-ft:0:league_correct:1")
    assert says(answer(picked), "league-no-points")


async def test_a_start_day_is_in_the_organisers_time_zone(club):
    await club.run(club.eve, "settings", time_zone="Tokyo")
    opened = answer(await club.run(club.eve, "league new", name="Cup"))
    for member in club.members[:4]:
        await club.press(member, "Join")
    chosen = {"Day": "Friday, January 2, 2026", "Hour": "10:00"}
    page = await club.press(club.eve, "Start day", chosen, "Repeat seasons: off", on=opened)
    assert "Repeat seasons: on" in labels(page)
    assert f"<t:{datetime(2026, 1, 2, 1, tzinfo=UTC).timestamp():.0f}:F>" in club.board.content
    assert says(club.board, "league-repeats")
    assert (await club.press(club.eve, "Start day", on=page)).chosen("Hour") == ["10:00"]
    await club.env.advance_time(25 * 3600 + 10)
    assert len(club.channel.threads) == 1


async def test_a_lost_permission_is_told_at_once_and_its_return_is_noticed(club):
    await start(club)
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.me, send_messages_in_threads=False)
    await club.env.advance_time(1)
    assert says(club.board, "league-thread-stuck", fault="no-permission")
    assert club.pinged(club.board) == [club.eve.id]
    assert says(await club.press(club.eve, "Try again"), "permission-send_messages_in_threads")
    await channel.set_permissions(channel.guild.me, overwrite=None)
    await club.env.advance_time(1)
    assert not says(standings(club), "league-thread-stuck")


async def test_a_locked_thread_is_told_at_once_and_can_be_tried_again(club):
    await start(club)
    (thread,) = club.channel.threads
    await (await club.env.bot.fetch_channel(thread.id)).edit(locked=True)
    await club.env.advance_time(1)  # simcord lets the bot post there, as Manage Threads would
    assert says(club.board, "league-thread-stuck", fault="locked")
    assert says(await club.press(club.eve, "Try again"), "league-thread-stuck", fault="locked")
    assert (await club.session()).clock.parked
    await (await club.env.bot.fetch_channel(thread.id)).edit(locked=False)
    await club.env.advance_time(1)
    assert (await club.session()).clock.stop is None
    assert says(await club.press(club.eve, "Try again"), "league-unstuck")


async def test_whoever_cannot_see_the_channel_is_not_seated(club):
    await club.run(club.eve, "league new", name="Cup")
    for member in club.members:
        await club.press(member, "Join")
    await hide(club, club.channel, club.ann.id)
    await club.press(club.eve, "Start")
    assert any(says(each, "league-news-shut-out", people="ann") for each in club.posts())
    assert {user for ping in club.pings() for user in ping} == {m.id for m in club.members[1:]}


async def test_discords_refusals_of_a_thread(club):
    threads = "POST", "/channels/*/messages/*/threads"
    club.env.inject_error(*threads, status=429, times=1)
    await start(club)
    club.env.inject_error(*threads, status=400, code=20031, times=1)  # a word filter
    assert club.channel.threads == []
    await club.env.advance_time(10)
    assert [thread.name for thread in club.channel.threads] == ["Round 1 · Table 1"]


async def test_a_thread_whose_making_was_not_heard_of_is_used(club):
    threads = "POST", "/channels/*/messages/*/threads"
    club.env.inject_error(*threads, status=503, times=1)
    await start(club)
    await club.board.create_thread(name="Made after all")
    club.env.inject_error(*threads, status=400, code=160004, times=1)
    await club.env.advance_time(10)
    (thread,) = club.channel.threads
    assert thread.name == "Made after all"
    assert says(thread.history()[0], "lobby-begins")


async def test_a_missing_permission_is_named(club):
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.me, read_message_history=False)
    await club.env.settle()
    assert says(
        answer(await club.run(club.ann, "league new", name="A")), "permission-read_message_history"
    )
    assert says(answer(await club.run(club.ann, "league export")), "league-none-here")


@pytest.mark.parametrize(
    ("typed", "hundredths"), [("2", 200), (" + 1,5 ", 150), ("−.25", -25), ("1.10", 110)]
)
def test_points_are_read_as_people_type_them(typed, hundredths):
    assert read_points(typed) == hundredths


@pytest.mark.parametrize("typed", ["", "two", "1e3", "1,000", "--1", "1 5", "٣"])
def test_other_points_are_refused(typed):
    with pytest.raises(Refusal, match="league-points-unreadable"):
        read_points(typed)


async def test_a_table_has_no_pause_and_no_easy_moves(club):
    await club.start(pace="days")
    await club.press(club.ann, *AUTOPILOT, "Easy moves")  # which holds for her next games too
    club.channel = club.guild.create_text_channel("league")
    await start(club)
    (club.channel,) = club.channel.threads

    more = await club.press(club.ann, "More")
    assert verbs(more) == ["autopilot_page", "choose_seat", "ending", "rules", "fair"]
    assert labels(await club.press(club.ann, *AUTOPILOT)) == ["Off", "Everything", "Back"]
