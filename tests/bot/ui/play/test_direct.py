"""Playing away from a game's channel: in a direct message, after Next game, and from the list."""

from dataclasses import replace

import discord

from bot.people.person import Person
from bot.people.profile import Switch
from bot.session.commands.seats import AcceptSeat, OfferSeat
from engine import Colour
from tests.bot.ui.club import answer, answers, buttons, labels, verbs
from tests.bot.ui.wording import says, t

CAPTURE = "magnetic 4 R 5s R:RP,RP,R3,Y0 B:BP,BP,B10,Y5"


async def anns_choice(club, *switches, hand="", case=CAPTURE, **options):
    await club.start(pace="days", **options)
    profiles = club.env.bot.runtime.services.profiles
    await profiles.change(club.ann.id, lambda each: replace(each, switches=frozenset(switches)))
    await club.set_position(case, hand)


async def anns_message(club, *switches, **options):
    await anns_choice(club, Switch.DMS, *switches, **options)
    return inbox(club)


def inbox(club):
    (message,) = (each for each in club.ann.user.dm_channel.history() if not each.flags.ephemeral)
    return message


async def press(club, label):
    """The message is changed in place, so this gives it as it then is."""
    await club.ann.user.click(inbox(club), label=label)
    return inbox(club)


def move_on(club, message):
    return club.game_buttons(message)[0].label


async def number(club, game_id=1):
    return (await club.session(game_id)).stage.number


async def test_a_move_in_a_direct_message_is_made_in_the_channel(club):
    message, board = await anns_message(club, Switch.CONFIRM), club.board
    assert club.game_buttons(message)[0].custom_id == club.game_buttons(board)[0].custom_id
    assert [each.filename for each in message.attachments] == [board.attachments[0].filename]
    assert f"/{club.channel.id}/{board.id}" in message.content

    assert "own_board" in verbs(await press(club, "History"))
    message = await press(club, "Back to the board")
    capture = next(label for label in labels(message) if "captur" in label)
    await press(club, capture)
    assert capture in labels(await press(club, "Back"))
    await press(club, capture)
    after = await press(club, "Confirm")

    assert says(after, "highlight-capture", captor="ann", victim="bob", whose="other", count=1)
    assert club.board.id != board.id
    assert club.awaited == [club.bob]
    assert club.game_buttons(after) == []
    assert "next_game" not in verbs(after)


async def test_a_hand_is_played_in_a_direct_message(club):
    case = "classic 4 R 5s R:RP,RP,R3,Y0 B:BP,BP,B10,Y5"
    await anns_message(club, rules="classic", case=case, hand="2s 3s 8s 9s")
    before = await number(club)

    page = await press(club, "Your hand")
    while await number(club) == before:
        page = await press(club, move_on(club, page))

    assert club.awaited == [club.bob]
    assert "history" in verbs(page)


async def test_a_stale_direct_message_says_so_and_can_stop_the_rest(club):
    message = await anns_message(club)
    await club.step()
    before = await number(club)

    after = await press(club, move_on(club, message))

    assert says(after.content.splitlines()[0], "moved-on")
    assert await number(club) == before
    assert club.game_buttons(after) == []

    stopped = await club.ann.user.click(after, label="Stop these messages")
    assert says(answer(stopped), "messages-stopped")
    await club.set_position(CAPTURE)
    assert (club.pinged(club.board), inbox(club).id) == ([club.ann.id], message.id)


async def test_nobody_acts_who_has_left_or_has_lost_the_seat(club):
    message, games = await anns_message(club), club.env.bot.runtime.games
    ann, eve, before = Person(club.ann.id), Person(club.eve.id), await number(club)

    async def told():
        return answer(await club.ann.user.click(message, label=move_on(club, message))).content

    club.guild.remove_member(club.ann)
    assert says(await told(), "left-server")

    club.guild.add_member(club.ann.user)
    await games.run(1, OfferSeat(ann, Colour.RED, eve))
    await games.run(1, AcceptSeat(eve))
    await club.ann.user.click(message, label=move_on(club, message))
    assert says(club.ann.user.dm_channel.history()[0], "not-playing")
    assert await number(club) == before


async def test_next_game_is_offered_only_when_one_waits_and_can_be_played_there(club):
    await anns_choice(club)
    first, club.channel = club.channel, club.guild.create_text_channel("second")
    await anns_choice(club)

    offer = await club.press(club.ann, move_on(club, club.board))
    assert (offer.content, verbs(offer)) == (t("games-waiting", count=1), ["next_game"])
    page = await club.press(club.ann, "Next game", on=offer)
    assert f"/{first.id}/" in page.content
    before = await number(club)
    page = await club.press(club.ann, move_on(club, page), on=page)

    assert await number(club) > before
    assert "next_game" not in verbs(page)
    club.channel = first
    assert club.awaited == [club.bob]
    await club.set_position(CAPTURE)
    assert answers(await club.step()) == []  # the other game waits for Bob


async def test_a_moderator_here_is_not_one_in_a_game_of_another_server(club):
    await anns_choice(club)
    home = club.env.create_guild()
    role = home.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    ann, channel = home.add_member(club.ann.user, roles=[role]), home.create_text_channel("home")

    listing = answer(await ann.slash(channel, "fasttrack games"))
    more = await club.press(ann, "Game 1", "More", on=listing)

    ending = await club.press(ann, "Resign or abort", on=more)
    assert "ft:1:ask:resign" in [each.custom_id for each in buttons(ending)]
    assert not any(":abort_now" in each.custom_id for each in buttons(more) + buttons(ending))
    assert says(await club.press(ann, "Back", "Offer a seat", on=ending), "only-in-server")


async def test_finished_games_are_listed_with_a_place_a_page_at_a_time(club, monkeypatch):
    monkeypatch.setattr("bot.ui.account.games_screen.GAMES_A_PAGE", 1)
    await club.start()
    await club.set_position("magnetic 4 R 2s R:RH2,RH3,RH4,R6 B:BP,BP,B10,Y5")  # which wins
    club.channel = club.guild.create_text_channel("second")
    await club.lobby()

    first = answer(await club.run(club.ann, "games"))
    assert labels(first) == ["Game 2", "1 more"]
    second = await club.press(club.ann, "1 more", on=first)
    assert says(
        second,
        "games-entry",
        game=1,
        people="bob",
        count=1,
        state=t("state-placed", place=1, sides=2, shared=False),
    )
    assert labels(second) == ["Game 1", "Back"]
    final = await club.press(club.ann, "Game 1", on=second)
    assert {"history", "review", "games"} <= {*verbs(final)}
    assert says(answer(await club.run(club.cat, "games")), "games-none")


async def test_a_digest_is_chosen_in_the_form_and_leads_to_the_board(club):
    await anns_choice(club)
    settings, digest = (
        answer(await club.run(club.ann, "settings")),
        {"Reminders": "One digest a day"},
    )
    refused = await club.press(club.ann, "Reminders and quiet hours", digest, on=settings)
    assert says(refused, "digest-needs-zone")
    await club.press(club.ann, "Set my time zone", {"Time zone": " utc+8 "}, on=refused)

    await club.env.advance_time(3600)

    assert inbox(club).content.startswith(t("digest-heading", count=1))
    assert club.game_buttons(await press(club, "Play"))
