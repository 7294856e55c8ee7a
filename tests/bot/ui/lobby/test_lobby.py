import re

import discord
import pytest

from tests.bot.ui.club import ADD_COMPUTER, LEAVE, answer, answers, verbs
from tests.bot.ui.wording import says, t

TEAM = ("Options", "My team and colour")


def team(club, number):
    """The names on that team's line of the lobby."""
    (line,) = (x for x in club.board.content.splitlines() if says(x, "lobby-team", team=number))
    return sorted(re.findall(r"\xa0(\w+)", line))


async def deny(club, **permissions):
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(club.guild.me, **permissions)
    await club.env.settle()


async def test_a_lobby_outlives_a_restart(club):
    await club.lobby(1)
    await club.restart()

    await club.press(club.bob, "Join")
    await club.press(club.ann, "Start")

    assert says(await club.in_words(club.ann), "contest-line", kind="cut")


async def test_one_command_and_one_press_start_a_game_with_hints_against_three_computers(club):
    await club.run(club.ann, "new")
    await club.press(club.ann, "Play now")

    table = (await club.session()).stage
    assert [bool(seat.person) for seat in table.seats] == [True, False, False, False]
    assert table.options.hints


async def test_the_forms_reach_the_game(club):
    await club.run(club.ann, "new", rules="dice")
    await club.press(club.bob, "Join")
    board = {"Marbles for each colour": "3 marbles", "Arms of the board": "6 arms"}
    pace = {"Hints or a rating": "Rated, with no hints", "Pace": "Over days"}
    await club.press(club.ann, "Options", "Rules", "Marbles and board", board)
    await club.press(club.ann, "Options", "Pace and hints", pace)
    await club.press(club.ann, "Options", "My colour", {"Colour": "🟢 Green"})
    await club.press(club.ann, "Start")

    table = (await club.session()).stage
    assert (table.game.rules.marbles, table.game.rules.arms) == (3, 6)
    assert (table.rated, table.pace) == (True, "days")
    assert [(s.colour.letter, s.person.name) for s in table.seats] == [("R", "bob"), ("G", "ann")]


async def test_a_form_that_is_sent_back_as_it_was_changes_nothing(club):
    await club.run(club.ann, "new")
    await club.press(club.ann, *ADD_COMPUTER)
    before = club.board.content
    await club.press(club.ann, "Options", "Rules", "Marbles and board", {})
    for form in ("Pace and hints", "Teams and seats"):
        await club.press(club.ann, "Options", form, {})
    assert club.board.content == before


async def test_each_player_chooses_their_own_team_before_their_colour(club):
    await club.lobby(3, choose=[("2 v 2",)])
    await club.press(club.ann, *TEAM, {"Team": "Team 1"})

    told = await club.press(club.bob, *TEAM, {"Team": "Team 1", "Colour": "🟡 Yellow"})
    form = await club.press(club.cat, *TEAM)

    assert says(told, "team-came-first", colour="Yellow", team=1)
    assert team(club, 1) == ["ann", "bob"]
    assert "🔵\xa0bob" in club.board.content
    assert form.options("Team") == [t("field-any-team"), t("lobby-team", team=2)]
    assert form.options("Colour") == [t("field-any-colour"), "🟡 Yellow", "🟢 Green"]
    page = await club.press(club.cat, "Options")
    await club.press(club.cat, *LEAVE)
    assert says(await club.press(club.cat, TEAM[-1], on=page), "join-to-choose")


@pytest.mark.parametrize("people", [2, 3, 4])
async def test_choosing_a_team_with_a_friend_leaves_the_friend_in_it(club, people):
    await club.lobby(people, choose=[("2 v 2",)])
    form = await club.press(club.ann, *TEAM)
    assert form.fields["Team"]["options"][-1]["description"] == t("field-team-note", people="bob")

    await club.press(club.ann, {"Team": "Team 2"}, on=form)

    assert team(club, 2) == ["ann", "bob"]


async def test_a_thread_in_an_announcement_channel_has_its_own_type(club):
    club.channel = club.guild.create_news_channel("news")
    club.env.inject_error("POST", "/channels/*/threads", status=403)  # simcord cannot make one
    await club.run(club.ann, "new", thread=True)
    asked = {r.json["type"] for r in club.env.http_requests if r.path.endswith("/threads")}
    assert asked == {discord.ChannelType.news_thread.value}


async def test_the_creator_sets_computers_levels_and_removes_seats(club):
    await club.lobby(2, 1)
    changes = {"Computers": "Easy", "Remove from the lobby": ["🟡 Yellow: bob"]}

    await club.press(club.ann, "Options", "Teams and seats", changes)
    await club.press(club.ann, "Add a player", "Hard computer")

    assert re.findall(r"\((\w+) computer\)", club.board.content) == ["easy", "hard"]
    assert says(await club.press(club.bob, "Join"), "kicked-out")


async def test_an_old_form_cannot_remove_whoever_sits_there_now(club):
    await club.lobby(3)
    form = await club.press(club.ann, "Options", "Teams and seats")
    await club.press(club.bob, *LEAVE)

    told = await club.press(club.ann, {"Remove from the lobby": ["🟡 Yellow: bob"]}, on=form)

    assert says(told, "seats-changed")
    assert "\xa0cat" in club.board.content


async def test_house_rules_follow_a_lobby_into_a_thread_and_can_be_the_default(club, short_trials):
    code = "die/mercy=3"
    await club.lobby(1)
    busy = answer(await club.run(club.bob, "new", house=" Die / MERCY=3 "))
    await club.bob.click(busy, label="Open mine in a thread")
    assert (await club.session(2)).stage.options.rules == code
    told = answer(await club.run(club.cat, "new", rules="dice", house=code))
    assert says(told, "rules-given-twice")

    role = club.guild.create_role("boss", permissions=discord.Permissions(manage_guild=True))
    boss = club.guild.add_member(club.env.create_user("boss"), roles=[role])
    command = "fasttrack-admin settings"
    preset, *_ = await boss.autocomplete(club.channel, command, "house", "like wahoo")
    shown = answer(await boss.slash(club.channel, command, house=preset["value"]))
    await club.run(club.cat, "new", thread=True)

    assert preset["name"] in shown.content
    assert (await club.session(3)).stage.options.rules == "die/1=enter+f1+out+again"


async def test_only_the_creator_arranges_and_starts(club):
    await club.lobby(2)

    assert says(await club.press(club.bob, "Start"), "creator-only", creator="ann")
    assert verbs(await club.press(club.bob, "Options")) == ["house", "learn", "own_seat", "leave"]
    assert verbs(await club.press(club.cat, "Options")) == ["house", "learn"]
    assert says(await club.press(club.cat, "Add a player"), "join-to-add")


async def test_a_page_from_before_leaving_neither_adds_nor_leaves(club):
    await club.lobby(2)
    adding, options = [await club.press(club.bob, each) for each in ("Add a player", "Options")]
    assert says(await club.press(club.bob, *LEAVE), "done-leave")

    assert says(await club.press(club.bob, "Easy computer", on=adding), "join-to-add")
    assert says(await club.press(club.bob, "Leave", on=options), "no-seat-to-leave")


async def test_the_lobby_passes_on_and_closes_with_its_last_person(club):
    await club.lobby(2, 1)

    await club.press(club.ann, *LEAVE)
    assert says(club.board, "lobby-ready", creator="bob")
    await club.press(club.bob, *LEAVE)

    assert says(club.board, "lobby-ended")
    assert verbs(club.board) == []


async def test_a_second_join_offers_a_guest_or_to_leave(club):
    await club.lobby(2)
    page = await club.press(club.bob, "Join")
    assert says(page, "seated-already")
    assert verbs(page) == ["guests", "leave"]

    await club.press(club.bob, "A guest on my phone", {"Guest's name": "Gran"}, on=page)
    await club.press(club.bob, "Options", "My colour", "🔵 Blue: Gran", {"Colour": "🔴 Red"})

    seats = re.findall(r"(.)\xa0(\w+)", club.board.content)
    assert ("🔴", "Gran") in seats
    assert sorted(name for _, name in seats) == ["Gran", "ann", "bob"]


@pytest.mark.parametrize(
    ("people", "computers", "teams", "cause", "needed"),
    [
        (1, 0, "No teams", "too-few-players", 2),
        (3, 0, "2 v 2", "too-few-players", 4),
        (3, 2, "2 v 2", "too-many-players", 4),
    ],
)
async def test_start_names_what_is_wrong_with_the_seats(
    club, people, computers, teams, cause, needed
):
    await club.lobby(people, computers)
    await club.press(club.ann, "Options", "Teams and seats", {"Teams": teams})
    assert says(await club.press(club.ann, "Start"), cause, needed=needed, seats=people + computers)


async def test_a_seventh_seat_is_refused(club):
    await club.lobby(2, 4)
    assert says(await club.press(club.cat, "Join"), "lobby-full", seats=6)


async def test_each_channel_thread_and_forum_post_has_a_game_of_its_own(club):
    await club.start()
    forum = club.guild.create_forum_channel("forum")
    await club.env.bot.get_channel(forum.id).create_thread(name="A game", content="Come and play")
    await club.env.settle()
    await club.press(club.cat, "More")
    refusal = answer(await club.run(club.cat, "new", rules="dice"))
    assert says(refusal, "channel-busy")

    await club.cat.click(refusal, label="Open mine in a thread")
    await club.dan.slash(forum.threads[0], "fasttrack new")

    assert "draw" in verbs(club.board)
    assert says(club.channel.threads[0].last_message, "rule-set-dice")
    assert "🔴\xa0dan" in forum.threads[0].last_message.content


async def test_thread_true_opens_a_thread_that_is_played_in(club):
    result = await club.run(club.ann, "new", thread=True)
    (club.channel,) = club.channel.threads
    assert club.channel.mention in answer(result).content

    await club.press(club.bob, "Join")
    await club.press(club.ann, "Start")
    await club.reach_choice()

    assert says(answer(await club.run(club.cat, "new", thread=True)), "thread-needs-text-channel")


async def test_a_place_that_refuses_the_first_post_gets_no_game(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)

    (refusal,) = answers(await club.run(club.ann, "new"))

    assert says(refusal, "fault-no-access")
    await club.lobby(1)
    assert "join" in verbs(club.board)


async def test_an_invitation_pings_each_person_once(club):
    await club.lobby(1, pace="days")
    page = await club.press(club.ann, "Add a player")

    await club.ann.select(page, [club.bob, club.cat])
    again = await club.ann.select(await club.press(club.ann, "Add a player"), [club.bob])

    assert club.pings() == [[club.bob.id, club.cat.id]]
    assert says(answer(again), "invited-already")
    assert len(club.posts()) == 1


async def test_the_client_asks_for_no_privileged_intent(club):
    assert club.env.bot.intents == discord.Intents(guilds=True, guild_messages=True)
