"""Figures, what managers set, limits, and deleting data."""

import sqlite3
from contextlib import closing

import discord
import pytest

from tests.bot.table import DAY
from tests.bot.ui.club import RESIGN, answer, verbs
from tests.bot.ui.wording import says, t

TABLES = ("servers", "games", "log", "players", "profiles")


@pytest.fixture
def manager(club):
    role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    member = club.guild.add_member(club.env.create_user("boss"), roles=[role])

    async def run(command, **options):
        return answer(await member.slash(club.channel, f"fasttrack-admin {command}", **options))

    run.member = member
    return run


def stored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        return "\n".join(connection.iterdump())


async def stats(club, member, **options):
    return answer(await club.run(member, "stats", **options)).content


async def test_the_lobby_says_whether_a_game_is_rated(club):
    await club.lobby(1, 1, choose=[("No hints",)])
    assert says(club.board, "lobby-unrated", shared=False)
    await club.press(club.bob, "Join")
    assert says(club.board, "lobby-rated")
    await club.press(club.ann, "Options", "Pace and hints", {"Hints or a rating": "Hints"})
    assert not says(club.board, "lobby-rated")
    await club.press(
        club.ann, "Options", "Pace and hints", {"Hints or a rating": "Rated, with no hints"}
    )
    await club.add_guest(club.ann, "Gran")
    assert says(club.board, "lobby-unrated", shared=True)


async def test_figures_are_for_one_server(club):
    await club.short_game()
    (winner,) = [m for m in club.members if says(club.board, "result-won", winners=m.name)]
    loser = club.other_than(winner)

    text = await stats(club, loser, player=winner)

    assert says(text, "stats-totals", games=1, wins=1)
    assert says(text, "stats-rival", rival=loser.name, won=1, lost=0, games=1)
    assert text.index(f"1\\. {winner.name}") < text.index(f"– {loser.name}")
    other = club.env.create_guild()
    club.channel = other.create_text_channel("games")
    assert says(await stats(club, other.add_member(winner.user)), "stats-no-games")


async def test_managers_set_defaults_channels_and_threads(club, manager):
    games, elsewhere = club.channel, club.guild.create_text_channel("chat")
    assert "fasttrack-admin games" not in club.ann.available_commands(games)
    await manager("settings", rules="dice", pace="days", clock=48)
    page = await manager("settings", allow_channel=games, always_threads=True)
    assert games.mention in page.content

    refused = answer(await club.ann.slash(elsewhere, "fasttrack new"))
    await club.run(club.ann, "new", rules="classic")

    assert says(refused, "channel-not-allowed", channels=games.mention)
    assert elsewhere.threads == []
    session = await club.session()
    assert session.place.channel_id == games.threads[0].id
    options = session.stage.options
    assert (options.rules, options.pace, options.clock_hours) == ("classic", "days", 48)
    assert says(await manager("settings", allow_all=True), "admin-any-channel")


@pytest.mark.parametrize(
    ("limit", "cause"), [("PERSON", "too-many-games"), ("SERVER", "server-full")]
)
async def test_open_games_are_limited(club, monkeypatch, limit, cause):
    monkeypatch.setattr(f"bot.service.limits.GAMES_A_{limit}", 2)
    for _ in range(2):
        await club.run(club.ann, "new", thread=True)

    assert says(answer(await club.run(club.ann, "new", thread=True)), cause)
    assert says(answer(await club.run(club.ann, "new")), cause)
    assert len(club.channel.threads) == 2
    if limit == "PERSON":
        await club.run(club.bob, "new")
        assert says(await club.press(club.ann, "Join"), cause)


async def test_reposts_are_limited(club):
    await club.start()
    told = [answer(await club.run(club.eve, "board")).content for _ in range(6)]
    assert [says(text, "reposted-often") for text in told] == [False] * 5 + [True]
    await club.step()
    assert says(answer(await club.run(club.eve, "board")), "board-is-below")


async def test_deleting_a_persons_data_leaves_the_others_games_whole(club, tmp_path):
    await club.short_game()
    await club.start(3)
    await club.run(club.bob, "away", days=2)
    playing, club.channel = club.channel, club.guild.create_text_channel("second")
    await club.lobby(1)
    await club.ann.select(await club.press(club.ann, "Add a player"), [club.bob])
    assert stored(tmp_path).count(str(club.bob.id)) > 5

    page = answer(await club.run(club.bob, "settings"))
    for label in ("Privacy", "Delete my data", "Yes, delete it"):
        page = answer(await club.bob.click(page, label=label))

    assert str(club.bob.id) not in stored(tmp_path)
    files = [each for each in tmp_path.rglob("*") if each.is_file()]
    assert [file.name for file in files if b"bob" in file.read_bytes()] == []
    assert says(await stats(club, club.ann), "stats-totals", games=1)
    assert "bob" not in await stats(club, club.ann)
    club.channel = playing
    assert says(club.board, "note-resigned", colour=f"🟡 {t('former-player')}")
    await club.reach_choice()
    await club.press(club.ann, *RESIGN)
    await club.press(club.cat, "Claim the win")
    await club.press(club.cat, "Rematch")
    assert club.pinged(club.board) == [club.ann.id]
    assert str(club.bob.id) not in stored(tmp_path)


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(club, tmp_path):
    await club.start(pace="days")
    await club.restart()
    await club.env.bot.get_guild(club.guild.id).leave()
    await club.env.settle()
    runtime, start = club.env.bot.runtime, club.env.now()

    for days, kept in ((29, True), (30, False)):
        runtime.games.now = lambda days=days: start + days * DAY
        await runtime._beat()
        assert [f'INTO "{name}"' in stored(tmp_path) for name in TABLES] == [kept] * len(TABLES)


async def test_the_list_of_games_fits_one_message_however_long_the_names(club, manager):
    people = [club.guild.add_member(club.env.create_user(f"{n}{'_' * 31}")) for n in range(4)]
    for number in range(10):
        club.channel = club.guild.create_text_channel(f"table-{number}")
        await club.run(people[0], "new")
        for person in people[1:]:
            await club.press(person, "Join")

    assert (await manager("games")).content.count("- Game ") == 10


async def test_a_page_of_games_that_has_emptied_gives_way_to_the_first(club, manager, monkeypatch):
    monkeypatch.setattr("bot.ui.account.admin_screen.GAMES_A_PAGE", 1)
    for name in ("one", "two"):
        club.channel = club.guild.create_text_channel(name)
        await club.run(club.ann, "new")
    first = await manager("games")
    await club.env.bot.runtime.services.servers.close_games_under(club.guild.id, club.channel.id)
    following = await club.press(manager.member, t("button-other-games"), on=first)
    assert verbs(following) == verbs(first)[:1]


async def test_the_leaderboard_has_a_servers_first_game_though_it_is_unrated(club):
    await club.start(1, 1)
    await club.win(movers=[])
    assert says(await stats(club, club.eve), "stats-no-leaders")

    await club.start(choose=[("Hints",)])
    await club.win("B", movers=[])

    text = await stats(club, club.bob)
    first, second = text.split(t("stats-leaderboard"))[1].strip().splitlines()
    assert first == f"1\\. {t('stats-leader', person='bob', wins=1, games=1)}"
    assert second == f"– {t('stats-leader', person='ann', wins=0, games=1)}"
    assert says(text, "stats-on-leaderboard", place=1)
    assert not says(await stats(club, club.ann), "stats-on-leaderboard")


async def test_an_event_that_comes_as_the_bot_stops_is_no_error(club, caplog):
    await club.env.bot.runtime.stop()

    await club.env.bot.on_ready()

    assert [each for each in caplog.records if each.levelname == "ERROR"] == []
