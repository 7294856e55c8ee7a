"""`fasttrack doctor --channel`, in a server that gave only the invite's permissions."""

from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.operations.login import REFUSED, check_login
from bot.settings import Settings
from tools.stand_in import TOKEN, calls


@pytest.fixture
def check(stand_in, tmp_path):
    settings = Settings(discord_token=TOKEN, fasttrack_db=tmp_path / "games.db")

    async def check(channel_id):
        findings = (await check_login(settings, channel_id))[len(await check_login(settings)) :]
        assert (stand_in.tally.problems(), stand_in.gateway.identified.qsize()) == ([], 0)
        assert not settings.fasttrack_db.exists()
        return findings

    return check


def faults(findings):
    return [finding.text for finding in findings if not finding.ok]


async def test_every_call_is_made_and_only_the_thread_is_left(stand_in, check, channel):
    findings = await check(channel.id)
    (thread,) = channel.threads
    routes = calls.SEND, calls.EDIT, calls.NEW_THREAD, calls.DELETE
    assert [stand_in.tally.count(route) for route in routes] == [3, 1, 1, 3]
    assert (faults(findings), channel.messages, thread.messages) == ([], [], [])
    assert f'"{thread.name}": delete it yourself' in findings[-1].text


async def test_the_thread_is_deleted_where_that_is_allowed(check, channel):
    channel.set_permissions(manage_threads=True, manage_channels=True)  # simcord asks for both
    assert (await check(channel.id))[-1].text == "the test thread is deleted"
    assert channel.threads == []


@pytest.mark.parametrize(
    "name",
    [
        "View Channel",
        "Send Messages",
        "Attach Files",
        "Create Public Threads",
        "Send Messages in Threads",
    ],
)
async def test_a_missing_permission_is_named(check, channel, name):
    channel.set_permissions(**{name.lower().replace(" ", "_"): False})
    (fault,) = faults(await check(channel.id))
    assert f"allow it {name} there" in fault
    assert channel.messages == []


@pytest.mark.parametrize("channel_id", [-1, 12345, 10**30])
async def test_a_wrong_id(check, channel_id):
    (fault,) = faults(await check(channel_id))
    assert "Copy Channel ID" in fault


async def test_a_refused_token_is_reported_once(stand_in, channel, tmp_path):
    settings = Settings(discord_token=TOKEN[::-1], fasttrack_db=tmp_path / "games.db")
    assert faults(await check_login(settings, channel.id)) == [REFUSED]


async def test_the_channel_is_tried_even_if_the_commands_cannot_be_listed(
    stand_in, channel, tmp_path
):
    stand_in.http.refuse_next["GET /applications/*/commands"] = 403
    settings = Settings(discord_token=TOKEN, fasttrack_db=tmp_path / "games.db")
    (fault,) = faults(await check_login(settings, channel.id))
    assert ("403" in fault, stand_in.tally.count(calls.SEND)) == (True, 3)


async def test_a_voice_channel_needs_connect(check, server):
    voice = server.add_channel(voice=True)
    (fault,) = faults(await check(voice.id))
    assert "Connect" in fault
    voice.set_permissions(connect=True)
    assert faults(await check(voice.id)) == []


async def test_a_thread_gets_no_thread_and_may_be_locked(check, channel):
    thread = channel.add_thread()
    findings = await check(thread.id)
    assert faults(findings) == []
    assert any("no thread was tried" in finding.text for finding in findings)
    thread.lock()
    (fault,) = faults(await check(thread.id))
    assert "unlock" in fault


async def test_a_forum_asks_for_one_of_its_posts(stand_in, check):
    server = stand_in.add_server(permissions=discord.Permissions.all())
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(TOKEN)
        forum = await (await client.fetch_guild(server.id)).create_forum("games")
    (fault,) = faults(await check(forum.id))
    assert "ID of a post" in fault


async def test_a_moving_board_that_cannot_be_deleted_is_owned_up_to(stand_in, check, channel):
    stand_in.http.refuse_next[calls.DELETE] = 503
    assert "test messages are left" in faults(await check(channel.id))[-1]
    (board,) = channel.messages[-1].files
    with Image.open(BytesIO(board.data)) as picture:
        assert (board.name, picture.format) == ("board.gif", "GIF")
        assert picture.n_frames > 5
