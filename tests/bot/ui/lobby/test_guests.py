"""Guests, who have a seat of their own on somebody else's phone."""

import pytest

from bot.session.commands.lobby import LONGEST_GUEST_NAME
from tests.bot.ui.club import LEAVE, RESIGN, TIED_ROLL_OFF, answer, labels
from tests.bot.ui.wording import says

FORM = ("Add a player", "A guest on my phone")
BLUES_CHOICE = "magnetic 4 B 2s R:RP,RP,RP,RP Y:YP,YP,YP,YP B:BP,BP,B10,B2"


async def names(club):
    return [seat.person.name for seat in (await club.session()).stage.seats]


async def start_with_gran(club, people=2, **options):
    """She plays blue."""
    await club.lobby(people, **options)
    await club.add_guest(club.ann, "Gran")
    await club.press(club.ann, "Start")


async def test_the_form_adds_renames_and_clears(club):
    await club.lobby(2)
    for name in ("Gran", "Tim"):
        await club.add_guest(club.ann, name)
    assert says(club.board, "lobby-person", who="Gran", guest=True)
    assert (await club.press(club.bob, *FORM)).texts == [""]
    form = await club.press(club.ann, *FORM)
    assert form.texts == ["Gran", "Tim", ""]

    await form.write("Nana", "Tim", "")
    assert await names(club) == ["ann", "bob", "Nana", "Tim"]
    await (await club.press(club.ann, *FORM)).write("", "Tim", "")
    assert await names(club) == ["ann", "bob", "Tim"]

    await club.press(club.ann, *LEAVE)
    assert await names(club) == ["bob"]


async def test_a_full_lobby_takes_no_more_guests(club):
    await club.lobby(1)
    for name in "VWXYZ":
        await club.add_guest(club.ann, name)
    assert (await club.press(club.ann, *FORM)).texts == [*"VWXYZ"]

    club.channel = club.guild.create_text_channel("second")
    await club.lobby(5)
    form = await club.press(club.ann, *FORM)
    await club.press(club.mod, "Join")
    assert says(answer(await form.write("Gran")), "lobby-full", seats=6)
    assert says(await club.press(club.ann, *FORM), "lobby-full", seats=6)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**a** ||b|| `c`", r"\*\*a\*\* \|\|b\|\| \`c\`"),
        ("@everyone", "@\u200beveryone"),
        ("<@1234567890123456>", "\\<@\u200b1234567890123456\\>"),
        ("[a](http://b.c)", r"\[a\](http\:\/\/b.c)"),
        (" Gr\u200ban\u202e \n Jo ", "Gran Jo"),
    ],
)
async def test_a_name_cannot_format_link_or_ping(club, typed, shown):
    await club.lobby(2, pace="days")
    page = await club.add_guest(club.ann, typed)
    for message in (page, club.board):
        assert says(message, "lobby-person", who=shown, guest=True)

    await club.press(club.ann, "Start")
    await club.set_position(BLUES_CHOICE)

    assert f"{shown} ({club.ann.mention})" in club.board.content
    assert club.pinged(club.board) == [club.ann.id]


@pytest.mark.parametrize("typed", [" ", "\u200b\u2060", "\u200d", "\u3164", "\u2800", "\ufe0f"])
async def test_a_name_that_cannot_be_seen_seats_nobody(club, typed):
    await club.lobby(1)
    await club.add_guest(club.ann, typed)
    assert await names(club) == ["ann"]


async def test_a_name_has_a_limit(club):
    await club.lobby(1)
    form = await club.press(club.ann, *FORM)
    (box,) = form.fields.values()
    assert box["max_length"] == LONGEST_GUEST_NAME

    # Each of these letters becomes two once it is normalised, which takes it past the box's limit.
    told = answer(await form.write("\u0958" * LONGEST_GUEST_NAME))

    assert says(told, "guest-name-length", most=LONGEST_GUEST_NAME)
    await club.add_guest(club.ann, "x" * LONGEST_GUEST_NAME)
    assert "x" * LONGEST_GUEST_NAME in club.board.content


async def test_a_guest_is_named_in_the_picture_and_on_the_podium_and_wins_for_nobody_else(club):
    await start_with_gran(club, pace="days")
    await club.set_position(BLUES_CHOICE)
    (picture,) = club.board.attachments
    assert b"Gran" in await picture.read()
    assert says(await club.press(club.bob, labels(club.board)[0]), "not-your-turn")

    await club.win("B")

    assert says(club.board, "result-won", winners=f"🔵 Gran ({club.ann.mention})")
    podium = club.board.attachments[0].description
    assert podium.index("Gran") < podium.index("ann")
    figures = answer(await club.run(club.ann, "stats"))
    assert says(figures, "stats-totals", games=1, wins=0)
    assert not says(figures, "stats-rating")


async def test_resigning_says_that_the_guests_go_too(club):
    await start_with_gran(club)
    assert says(await club.press(club.ann, *RESIGN[:-1]), "sure-resign-guests")
    assert not says(await club.press(club.bob, *RESIGN[:-1]), "sure-resign-guests")


async def test_the_hand_that_is_shown_is_that_of_whoever_is_to_play(club):
    await start_with_gran(club, 1, rules="classic")
    for colour, name, hand in (("B", "Gran", "5h 5c 5d 5s"), ("R", "ann", "9h 9c 9d 9s")):
        await club.set_position(f"classic 4 {colour} 2s R:RP,RP,R10,R2 B:BP,BP,B10,B2", hand)
        before = (await club.session()).stage.number

        page = await club.press(club.ann, "Your hand")

        assert name in page.content
        assert {label[0] for label in labels(page) if label[0].isdigit()} == {"2", hand[0]}
        await club.step()
        assert (await club.session()).stage.number > before


async def test_each_of_two_people_on_one_phone_throws_in_turn(club, seed):
    seed(TIED_ROLL_OFF)
    await start_with_gran(club, 1, rules="dice")

    assert "Red" in (await club.press(club.ann, "✊ Rock")).content
    assert ("Gran" in club.board.content, "ann" in club.board.content) == (True, False)
    assert "Blue" in (await club.press(club.ann, "✋ Paper")).content

    assert (await club.record())["first"] == "B"
