"""Leagues through the real bot. `tools/seasons.py` plays larger and rougher seasons."""

import json

import pytest

from bot.refusal import Refusal
from bot.ui.league.organiser_screen import read_points
from tests.bot.ui.club import AUTOPILOT, answer, labels, verbs
from tests.bot.ui.wording import says
from tools.seasons import check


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
