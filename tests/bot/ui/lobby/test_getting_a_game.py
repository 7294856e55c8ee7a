"""Asking for players, and finding somebody else's lobby."""

import pytest

from bot.client.prepared import ID_LIMIT
from bot.ui.rules.packed_rules import pack
from engine.rulesets import RULE_SETS
from tests.bot.ui.club import LEAVE, answer, answers, buttons, labels, verbs
from tests.bot.ui.test_sight import games_of, hide, in_a_private_thread
from tests.bot.ui.test_untrusted import press_forged
from tests.bot.ui.wording import says

HOUR = 3600


async def seated(club, game_id=1):
    return [seat.person.name for seat in (await club.session(game_id)).stage.seats]


async def test_a_lobby_starts_by_itself_once_it_has_its_players(club):
    await club.run(club.ann, "new", players=3)
    assert says(club.board, "lobby-needs", count=2)
    await club.press(club.bob, "Join")
    assert says(club.board, "lobby-needs", count=1)

    await club.press(club.cat, "Join")

    assert "draw" in verbs(club.board)
    assert await seated(club) == ["ann", "bob", "cat"]


async def test_a_computer_can_take_the_last_seat_that_is_needed(club):
    await club.run(club.ann, "new", players=2)
    assert says(await club.press(club.ann, "Add a player", "Easy computer"), "game-opened")
    assert club.awaited == [club.ann]


async def test_an_invitation_pings_once_and_waits_over_days_if_it_is_not_answered(club):
    await club.run(club.ann, "new", invite=club.bob, players=2)
    assert says(club.board, "notice-invited", by="ann")

    await club.env.advance_time(HOUR + 1)

    assert club.pings() == [[club.bob.id]]
    assert "Live instead" in labels(club.board)
    await club.press(club.bob, "Join")
    assert (await club.session()).stage.pace == "days"


async def test_a_bot_is_not_invited_and_no_lobby_opens(club):
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    assert says(answer(await club.run(club.ann, "new", invite=robot)), "bots-not-invited")
    assert club.posts() == []


async def test_inviting_oneself_opens_a_lobby_that_waits_for_nobody(club):
    await club.run(club.ann, "new", invite=club.ann)
    assert await seated(club) == ["ann"]
    assert club.pings() == []
    assert not says(club.board, "lobby-invited")


async def test_whoever_runs_a_lobby_over_days_is_pinged_once_when_it_could_start(club):
    await club.lobby(3, pace="days")
    assert club.pings() == [[club.ann.id]]


async def test_a_busy_channels_thread_keeps_all_that_was_asked_for(club):
    await club.start()
    busy = answer(await club.run(club.cat, "new", pace="days", players=6, invite=club.dan))
    (button,) = buttons(busy)
    # No change makes a rule set's digits longer, and those of the house rules follow the tilde.
    assert f"{max(map(pack, RULE_SETS.values()), key=len)}~" in button.custom_id
    assert len(button.custom_id) <= ID_LIMIT

    await club.cat.click(busy, label="Open mine in a thread")

    (club.channel,) = club.channel.threads
    assert says(club.board, "lobby-needs", count=5)
    assert club.pinged(club.board) == [club.dan.id]
    assert (await club.session(2)).stage.options.pace == "days"


async def test_a_listed_lobby_is_joined_from_another_channel(club):
    await club.lobby(1, rules="dice")
    listing = await games_of(club.bob, club.guild.create_text_channel("chat"))
    assert says(listing, "lobby-waiting", creator="ann", channel=club.channel.mention, live=True)
    assert says(listing, "rule-set-dice")

    page = await club.press(club.bob, "Join ann", on=listing)

    assert await seated(club) == ["ann", "bob"]
    assert "bob" in club.board.content
    assert says(page, "done-join", channel=club.channel.mention)


async def test_only_lobbies_that_one_could_join_are_listed(club):
    async def listed(member):
        return "join_listed" in verbs(await games_of(member, club.channel))

    await club.lobby(2, 3)
    assert [await listed(each) for each in club.members[:3]] == [False, False, True]
    await club.press(club.cat, "Join")
    assert not await listed(club.dan)  # it is full

    remove = {"Remove from the lobby": ["🟡 Yellow: bob"]}
    await club.press(club.ann, "Options", "Teams and seats", remove)
    assert (await listed(club.bob), await listed(club.dan)) == (False, True)
    await club.press(club.ann, "Start")
    assert not await listed(club.dan)


async def test_five_lobbies_are_listed_at_most_and_the_latest_first(club):
    for member in (*club.members, club.mod):
        await club.run(member, "new", thread=True)
    reader = club.guild.add_member(club.env.create_user("reader"))
    listing = await games_of(reader, club.channel)
    assert labels(listing) == [f"Join {name}" for name in ("mod", "eve", "dan", "cat", "bob")]


@pytest.mark.parametrize("where", ["hidden channel", "private thread", "other server"])
async def test_a_lobby_out_of_sight_is_not_listed_told_of_or_joined(club, where):
    outsider, chat = club.cat, club.guild.create_text_channel("chat")
    if where == "private thread":
        await in_a_private_thread(club)
    elif where == "hidden channel":
        await hide(club, club.channel, outsider.id)
    else:
        other = club.env.create_guild()
        outsider, chat = other.add_member(outsider.user), other.create_text_channel("chat")
    await club.lobby(1)
    if where != "other server":
        assert "Join ann" in labels(await games_of(club.eve, chat))

    listing = await games_of(outsider, chat)
    assert (says(listing, "games-to-join"), verbs(listing)) == (False, [])
    opened = answer(await outsider.slash(chat, "fasttrack new"))
    assert "join_listed" not in verbs(opened)

    # The id is tried on a public message, and then on a private page.
    told = [answer(r) async for _, r in press_forged(club, outsider, chat, ["ft:1:join_listed"])]
    stored = club.env.backend.get_message(chat.id, opened.id)
    for custom_id in ("ft:1:join_listed", "ft:1:own_board"):
        button = {"type": 2, "style": 2, "label": "x", "custom_id": custom_id}
        stored.components = [{"type": 1, "components": [button]}]
        told.append(answer(await outsider.click(opened, custom_id=custom_id)))
        stored = club.env.backend.get_message(chat.id, opened.id)
    for each in told:
        assert any(says(each, key) for key in ("shut-out", "no-such-game", "lobby-closed"))
        assert each.attachments == []
    assert await seated(club) == ["ann"]


@pytest.mark.parametrize("path", [LEAVE, ["Play now"]])
async def test_a_lobby_that_has_gone_since_it_was_listed_says_so(club, path):
    await club.lobby(1)
    listing = await games_of(club.bob, club.guild.create_text_channel("chat"))
    await club.press(club.ann, *path)

    assert says(await club.press(club.bob, "Join ann", on=listing), "lobby-closed")


async def test_somebody_who_opens_a_lobby_is_told_of_another(club):
    first = answer(await club.run(club.ann, "new"))
    assert "join_listed" not in verbs(first)
    chat = club.guild.create_text_channel("chat")

    opened = answers(await club.bob.slash(chat, "fasttrack new"))[0]

    assert says(opened, "lobby-opened")
    assert says(opened, "lobby-waiting", creator="ann", channel=club.channel.mention)
    await club.press(club.bob, "Join ann", on=opened)
    assert await seated(club) == ["ann", "bob"]


async def test_a_channel_that_is_busy_with_a_lobby_offers_that_lobby(club):
    await club.lobby(1)
    busy = answer(await club.run(club.bob, "new"))
    assert labels(busy) == ["Join ann", "Open mine in a thread"]
    await club.press(club.bob, "Join ann", on=busy)
    assert await seated(club) == ["ann", "bob"]


async def test_the_last_games_options_are_offered_in_private(club):
    await club.start(rules="dice")
    club.channel = club.guild.create_text_channel("second")
    opened = answer(await club.run(club.ann, "new"))
    assert not says(club.board, "rule-set-dice")

    await club.press(club.ann, "Same as last time", on=opened)

    assert says(club.board, "rule-set-dice")


async def test_a_listed_lobby_that_has_since_started_says_that_it_has_closed(club):
    await club.run(club.ann, "new")
    elsewhere = club.guild.create_text_channel("elsewhere")
    await club.env.settle()
    listed = answer(await club.bob.slash(elsewhere, "fasttrack games"))
    await club.press(club.ann, "Play now")

    assert says(await club.press(club.bob, "Join ann", on=listed), "lobby-closed")
