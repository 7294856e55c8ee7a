"""Whoever may not see a game does not: by a press, in a list, or in a direct message."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.people.profile import Reminders
from tests.bot.ui.club import answer, labels, verbs
from tests.bot.ui.play.test_direct import CAPTURE, anns_choice, anns_message, move_on, number
from tests.bot.ui.test_sentences import member_with
from tests.bot.ui.wording import says

DAY = 86400


async def hide(club, channel, user_id):
    view = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(channel.id, Overwrite(user_id, 1, allow=0, deny=view))
    await club.env.settle()


async def in_a_private_thread(club):
    """Gives the channel that it is in."""
    backend, parent = club.env.backend, club.channel
    private = discord.ChannelType.private_thread.value
    thread = backend.create_thread(parent.id, "ours", club.bob.id, type=private)
    for user_id in (club.ann.id, club.eve.id, club.env.bot.user.id):
        backend.add_thread_member(thread.id, user_id)
    await club.env.settle()
    (club.channel,) = parent.threads
    return parent


async def games_of(member, channel):
    return answer(await member.slash(channel, "fasttrack games"))


async def test_somebody_removed_from_a_private_thread_neither_sees_nor_plays_its_game(club):
    parent = await in_a_private_thread(club)
    await anns_choice(club)
    page = await club.press(club.ann, "Game 1", on=await games_of(club.ann, parent))
    before = await number(club)

    club.env.backend.remove_thread_member(club.channel.id, club.ann.id)
    await club.env.settle()

    told = await club.press(club.ann, move_on(club, page), on=page)
    assert says(told, "shut-out")
    assert await number(club) == before
    assert says(await games_of(club.ann, parent), "games-none")
    assert says(await games_of(club.bob, parent), "games-entry", game=1)


async def test_no_ping_puts_them_back_in_the_thread(club):
    await in_a_private_thread(club)
    await anns_choice(club)
    club.env.backend.remove_thread_member(club.channel.id, club.ann.id)
    pings, board = len(club.pings()), club.board

    await club.set_position(CAPTURE)

    assert club.board.id != board.id
    assert club.pings()[pings:] == []


@pytest.mark.parametrize("how", ["banned", "shut out"])
async def test_no_board_and_no_digest_goes_to_somebody_who_is_kept_out(club, how):
    await anns_message(club, case=CAPTURE)
    await club.env.bot.runtime.services.profiles.change(
        club.ann.id, lambda each: each.with_reminders(Reminders.DIGEST, "UTC", "")
    )
    sent = [each.id for each in club.ann.user.dm_channel.history()]
    if how == "banned":
        club.guild.remove_member(club.ann)
    else:
        await hide(club, club.channel, club.ann.id)

    await club.set_position(CAPTURE)
    await club.env.advance_time(DAY - 60)

    assert [each.id for each in club.ann.user.dm_channel.history()] == sent


async def test_when_it_is_the_bot_that_has_lost_the_channel_it_says_so(club):
    await anns_choice(club)
    elsewhere = club.guild.create_text_channel("elsewhere")
    listing = await games_of(club.ann, elsewhere)

    await hide(club, club.channel, club.env.bot.user.id)

    told = await club.press(club.ann, "Game 1", on=listing)
    assert says(told, "channel-lost")
    listing = await games_of(club.ann, elsewhere)
    assert says(listing, "games-out-of-reach", game=1, lost=True)
    assert "own_board" not in verbs(listing)


async def test_a_managers_list_names_nobody_in_a_channel_that_is_hidden_from_them(club):
    await club.lobby()
    boss, elsewhere = (
        member_with(club, "boss", manage_guild=True),
        club.guild.create_text_channel("b"),
    )
    await hide(club, club.channel, boss.id)

    listing = answer(await boss.slash(elsewhere, "fasttrack-admin games"))

    assert says(listing, "admin-hidden-game", game=1)
    assert "bob" not in listing.content


async def test_a_league_is_not_listed_for_a_reader_who_cannot_see_it(club):
    await club.run(club.ann, "league new", name="Secret Cup")
    await club.press(club.bob, "Join")
    elsewhere = club.guild.create_text_channel("elsewhere")
    await hide(club, club.channel, club.cat.id)

    async def bobs_stats(reader):
        return answer(await reader.slash(elsewhere, "fasttrack stats", player=club.bob)).content

    async with club.env.bot.runtime.games.database.transaction() as store:
        sql = "INSERT INTO titles VALUES (1, ?, ?, 'Secret Cup')"
        await store.leagues._rows(sql, club.bob.id, club.guild.id)

    assert (await bobs_stats(club.dan)).count("Secret Cup") == 2
    assert "Secret Cup" not in await bobs_stats(club.cat)


@pytest.mark.parametrize("again", ["Rematch", "Keep playing"])
async def test_the_next_game_puts_nobody_back_in_a_private_thread(club, again):
    await in_a_private_thread(club)
    await club.start(2, pace="days")
    await club.win()
    club.env.backend.remove_thread_member(club.channel.id, club.ann.id)
    await club.env.settle()
    requests, pings = len(club.env.http_requests), len(club.pings())

    await club.press(club.bob, again)

    assert "Sit out" in labels(club.board)
    assert club.pings()[pings:] == []
    assert [r.path for r in club.env.http_requests[requests:] if r.method == "PUT"] == []
