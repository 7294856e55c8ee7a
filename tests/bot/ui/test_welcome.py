"""The bot introduces itself when it is added to a server, or mentioned."""

from dataclasses import replace
from functools import partial

import discord
import pytest
from simcord.backend import serializers

from bot.ui.words import words_in
from tests.bot.store.test_cost import traced
from tests.bot.ui.club import answer, answers, buttons
from tests.bot.ui.wording import says, t

HOUR = 3600
PLAY = t("button-welcome-play")


def welcomes(channel):
    return [each for each in channel.history() if says(each, "welcome")]


def attempts(club):
    sent = (r.json for r in club.env.http_requests if r.path.endswith("/messages") and r.json)
    return sum(says(body["content"], "welcome") for body in sent)


async def mention(club, channel=None, **options):
    await club.ann.send(channel or club.channel, f"{club.env.bot.user.mention} hi", **options)


async def configure(club, **changes):
    servers = club.env.bot.runtime.services.servers
    await servers.change_settings(club.guild.id, partial(replace, **changes))


async def deny(club, channel, right):
    await club.env.settle()
    await club.env.bot.get_channel(channel.id).set_permissions(club.guild.me, **{right: False})
    await club.env.settle()


async def thread_in(club, channel):
    await club.env.settle()
    kind = discord.ChannelType.public_thread
    await club.env.bot.get_channel(channel.id).create_thread(name="chat", type=kind)
    await club.env.settle()
    return channel.threads[-1]


async def arrive(club, *, after_outage=False):
    """simcord's servers only ever become available. Discord leaves that field out of a join."""
    backend = club.env.backend
    server = serializers.guild_create_payload(backend, backend.get_guild(club.guild.id))
    if not after_outage:
        del server["unavailable"]
    backend.emit("GUILD_DELETE", {"id": server["id"], "unavailable": after_outage})
    await club.env.settle()
    backend.emit("GUILD_CREATE", server)
    await club.env.settle()


@pytest.mark.parametrize(
    ("allowed", "denied", "greeted"),
    [
        ("", {}, "c"),
        ("b", {}, "b"),
        ("", {"c": "send_messages"}, "a"),
        ("", {"c": "view_channel", "a": "send_messages"}, "b"),
        ("b", {"b": "send_messages"}, ""),
    ],
)
async def test_joining_prefers_the_system_channel_to_the_first(club, allowed, denied, greeted):
    channels = {"a": club.channel} | {name: club.guild.create_text_channel(name) for name in "bc"}
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": channels["c"].id})
    await configure(club, channels=tuple(channels[name].id for name in allowed))
    for name, right in denied.items():
        await deny(club, channels[name], right)

    await arrive(club)

    assert "".join(name for name, each in channels.items() if welcomes(each)) == greeted
    assert attempts(club) == len(greeted)


async def test_an_outage_or_a_restart_is_no_join(club):
    await arrive(club, after_outage=True)
    await club.restart()
    assert attempts(club) == 0


async def test_it_is_two_lines_in_the_servers_language_and_pings_nobody(club):
    await configure(club, language="de")
    await mention(club)

    (posted,) = club.posts()
    assert posted.content == words_in("de")("welcome")
    assert len(posted.content.splitlines()) == 2
    assert [each.custom_id for each in buttons(posted)] == ["ft:0:new", "ft:0:learn", "ft:0:daily"]
    assert club.pinged(posted) == []


async def test_its_own_role_is_a_mention_but_one_that_it_shares_is_not(club):
    await club.env.settle()
    me, shared = club.guild.me, club.guild.create_role("players", mentionable=True)
    own = me.top_role
    club.env.backend.get_guild(club.guild.id).members[me.id].role_ids.append(shared.id)
    await arrive(club, after_outage=True)

    await club.ann.send(club.channel, shared.mention)
    assert shared.id in [role.id for role in club.guild.me.roles]
    assert attempts(club) == 0

    await club.ann.send(club.channel, own.mention)
    assert attempts(club) == 1


async def test_other_messages_get_no_answer_and_cost_no_sql(club):
    await club.lobby(1)
    me, lobby = club.env.bot.user, club.board
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    statements = await traced(club)

    await club.ann.send(club.channel, f"@everyone {club.bob.mention}")
    await robot.send(club.channel, me.mention)
    elsewhere = club.guild.create_text_channel("news")
    await club.guild.create_webhook(elsewhere).send(me.mention)
    assert statements == []

    reply = await club.ann.send(club.channel, "nice", reply_to=lobby)
    assert me in reply.mentions
    assert attempts(club) == 0


async def test_a_mention_in_a_reply_to_somebody_else_counts(club):
    await mention(club, reply_to=await club.bob.send(club.channel, "what shall we play?"))
    assert attempts(club) == 1


async def test_a_burst_is_answered_once_and_then_once_an_hour_in_each_channel(club):
    other = club.guild.create_text_channel("other")
    await club.env.settle()
    for _ in range(5):
        club.env.backend.create_message(club.channel.id, club.ann.id, club.env.bot.user.mention)
    await club.env.settle()
    await club.env.advance_time(HOUR - 60)
    await mention(club)
    await mention(club, other)
    assert (len(welcomes(club.channel)), len(welcomes(other))) == (1, 1)

    await club.env.advance_time(60)
    await mention(club)
    await mention(club, other)
    assert (len(welcomes(club.channel)), len(welcomes(other))) == (2, 1)

    await club.env.advance_time(HOUR)
    await mention(club)
    assert list(club.env.bot.welcomes._quiet_until) == [club.channel.id]


async def test_it_answers_only_where_games_are_allowed_and_a_thread_goes_by_its_parent(club):
    other = club.guild.create_text_channel("other")
    places = [other, await thread_in(club, other), await thread_in(club, club.channel)]
    await configure(club, channels=(club.channel.id,))
    for place in places:
        await mention(club, place)
    assert [len(welcomes(place)) for place in places] == [0, 0, 1]

    await configure(club, channels=())
    await mention(club, other)
    assert len(welcomes(other)) == 1


@pytest.mark.parametrize("right", ["send_messages", "send_messages_in_threads"])
async def test_it_does_not_try_without_the_right_to_post(club, right):
    thread = await thread_in(club, club.channel)
    await deny(club, club.channel, right)
    await mention(club)
    await mention(club, thread)

    assert attempts(club) == 1
    assert len(welcomes(thread if right == "send_messages" else club.channel)) == 1


async def test_a_refused_welcome_is_not_tried_again(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    await mention(club)
    await mention(club)
    assert (attempts(club), club.posts()) == (1, [])


async def test_mentions_bury_a_board_like_any_chat(club):
    await club.start()
    await club.step()
    board, member = club.board, club.awaited[0]
    for _ in range(3):
        await mention(club)
    await member.click(board, custom_id=club.game_buttons(board)[0].custom_id)
    assert board.id not in [each.id for each in club.posts()]


async def test_a_double_tap_on_play_opens_one_lobby_and_a_later_press_another(club):
    await configure(club, always_threads=True)
    await mention(club)
    (welcome,) = welcomes(club.channel)

    assert says(answer(await club.ann.click(welcome, label=PLAY)), "lobby-opened-in")
    assert answers(await club.ann.click(welcome, label=PLAY)) == []
    assert len(club.channel.threads) == 1

    await club.env.advance_time(60)
    await club.ann.click(welcome, label=PLAY)
    assert len(club.channel.threads) == 2
    assert len(welcomes(club.channel)) == 1
