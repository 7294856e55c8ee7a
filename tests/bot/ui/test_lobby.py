import discord
import pytest

from tests.bot.ui.club import answer, answers, labels


async def deny(club, **permissions):
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(club.guild.me, **permissions)
    await club.env.settle()


async def test_new_with_no_options_seats_whoever_ran_it(club):
    result = await club.run(club.ann, "new")

    assert "Your lobby is open" in answer(result).content
    assert labels(club.board) == ["Join", "Leave", "Add computer", "Options", "Start"]
    assert "Flip a card · Live" in club.board.content
    assert "Red: ann" in club.board.content


async def test_a_lobby_outlives_a_restart(club):
    await club.lobby(1)
    await club.restart()

    await club.press(club.bob, "Join")
    await club.press(club.ann, "Start")

    assert "Cut:" in club.board.content


async def test_options_reach_the_game(club):
    board = "House rules"
    await club.lobby(2, choose=[("Roll two dice",), (board, "3 marbles"), (board, "6 arms")])
    await club.press(club.ann, "Options", "Colours and seats", "🔴 ann", "Change to 🟢 Green")
    await club.press(club.ann, "Start")

    record = await club.record()
    assert (record["rules"], record["marbles"], record["arms"]) == ("dice", 3, 6)
    announcement = club.posts()[0].content
    assert "Red: bob" in announcement
    assert "Green: ann" in announcement


async def test_the_creator_sets_a_computers_level_and_removes_seats(club):
    await club.lobby(2, 1)
    seats = ("Options", "Colours and seats")

    await club.press(club.ann, *seats, "🔵 Computer", "Easy")
    await club.press(club.ann, *seats, "🟡 bob", "Remove")

    assert "Blue: Computer (easy)" in club.board.content
    assert "bob" not in club.board.content
    assert "taken out of this lobby" in (await club.press(club.bob, "Join")).content


async def test_an_old_seat_page_cannot_remove_whoever_sits_there_now(club):
    await club.lobby(3)
    page = await club.press(club.ann, "Options", "Colours and seats", "🟡 bob")
    await club.press(club.bob, "Leave")

    result = await club.ann.click(page, label="Remove")

    assert "The seats have changed" in answer(result).content
    assert ": cat" in club.board.content


async def test_only_the_creator_arranges_and_starts(club):
    await club.lobby(2)

    assert "Only ann" in (await club.press(club.bob, "Start")).content
    assert labels(await club.press(club.bob, "Options")) == ["Tutorial", "Rules"]
    assert "Join** first" in (await club.press(club.cat, "Add computer")).content
    assert "no seat" in (await club.press(club.cat, "Leave")).content


async def test_the_lobby_passes_on_and_closes_with_its_last_person(club):
    await club.lobby(2, 1)

    await club.press(club.ann, "Leave")
    assert "bob presses **Start**" in club.board.content
    await club.press(club.bob, "Leave")

    assert "closed" in club.board.content
    assert labels(club.board) == []


async def test_a_moderator_closes_any_lobby(club):
    await club.lobby(1)
    await club.press(club.mod, "Options", "Close the lobby", "Yes, close it")
    assert "mod closed this Fast Track lobby" in club.board.content


async def test_a_second_seat_needs_the_creators_leave(club):
    await club.lobby(2)
    assert "can allow several" in (await club.press(club.bob, "Join")).content

    await club.press(club.ann, "Options", "Colours and seats", "Several seats each")
    await club.press(club.bob, "Join")

    assert club.board.content.count(": bob") == 2


@pytest.mark.parametrize(
    ("people", "computers", "teams", "cause"),
    [
        (1, 0, "No teams", "needs 2 players and has 1"),
        (3, 0, "2 v 2", "needs 4 players and has 3"),
        (3, 2, "2 v 2", "need 4 players, and there are 5"),
    ],
)
async def test_start_names_what_is_wrong_with_the_seats(club, people, computers, teams, cause):
    await club.lobby(people, computers)
    await club.press(club.ann, "Options", teams)
    assert cause in (await club.press(club.ann, "Start")).content


async def test_a_seventh_seat_is_refused(club):
    await club.lobby(2, 4)
    assert "All 6 seats are taken" in (await club.press(club.cat, "Join")).content


async def test_each_channel_thread_and_forum_post_has_a_game_of_its_own(club):
    await club.start()
    forum = club.guild.create_forum_channel("forum")
    await club.env.bot.get_channel(forum.id).create_thread(name="A game", content="Come and play")
    await club.env.settle()
    await club.press(club.cat, "More")
    refusal = answer(await club.run(club.cat, "new", rules="dice"))
    assert "has a game already" in refusal.content

    await club.cat.click(refusal, label="Open mine in a thread")
    await club.dan.slash(forum.threads[0], "fasttrack new")

    assert "Flip" in labels(club.board)
    assert "Roll two dice" in club.channel.threads[0].last_message.content
    assert "Red: dan" in forum.threads[0].last_message.content


async def test_thread_true_opens_a_thread_that_is_played_in(club):
    result = await club.run(club.ann, "new", thread=True)
    (club.channel,) = club.channel.threads
    assert club.channel.mention in answer(result).content

    await club.press(club.bob, "Join")
    await club.press(club.ann, "Start")
    await club.reach_choice()

    assert (
        "only from a text channel" in answer(await club.run(club.cat, "new", thread=True)).content
    )


async def test_missing_permissions_are_named_at_once(club):
    await deny(club, attach_files=False, send_messages=False)

    result = await club.run(club.ann, "new")

    assert "**Send Messages** and **Attach Files**" in answer(result).content
    assert club.posts() == []


async def test_a_place_that_refuses_the_first_post_gets_no_game(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)

    (refusal,) = answers(await club.run(club.ann, "new"))

    assert "cannot see the channel" in refusal.content
    await club.lobby(1)
    assert "Join" in labels(club.board)


async def test_an_invitation_pings_each_guest_once(club):
    await club.lobby(1, pace="days")
    page = await club.press(club.ann, "Options")

    await club.ann.select(page, [club.bob, club.cat])
    again = await club.ann.select(page, [club.bob])

    assert club.pings() == [[club.bob.id, club.cat.id]]
    assert "nobody was pinged" in answer(again).content
    assert len(club.posts()) == 1


async def test_the_client_asks_for_no_privileged_intent(club):
    assert club.env.bot.intents == discord.Intents(guilds=True, guild_messages=True)
