"""Hand of five cards: playing from a hand, and keeping it secret."""

import json
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.session.commands.base import BotCommand
from tests.bot.ui.club import answer, answers, labels, verbs
from tests.bot.ui.wording import says, t

POSITION = "classic 4 R 7s R:RP,RP,R10,R3 B:BP,BP,BP,Y1"
HAND = "5h 9c Kd 2s"


class DealRedOtherCards(BotCommand):
    def change(self, table, ctx):
        game = table.game
        hands, decks = (game.decks[0][20:25], *game.hands[1:]), (game.decks[0][:9], *game.decks[1:])
        return replace(table, game=game.but(hands=hands, decks=decks).with_choices())


async def test_the_hand_is_a_private_picture_with_a_button_for_each_playable_card(club, drawing):
    await club.start(rules="classic")
    await club.set_position("classic 4 R 7s R:RP,RP,RP,R6 B:BP,BP,BP,BP", "5h 9c Ad 5s")
    assert verbs(club.board) == ["hand", "history", "more"]

    page = await club.press(club.ann, "Your hand")

    assert labels(page)[:2] == ["5 · Forward 5, into home", "Ace · Choose a move…"]
    (picture,) = page.attachments
    cards = "5, 5, 7 (cannot be played), 9 (cannot be played), Ace"
    assert says(picture.description, "alt-hand", cards=cards)
    assert Image.open(BytesIO(await picture.read())).height > 1200


async def test_a_card_is_picked_and_then_a_move_with_a_way_back_across_a_restart(club):
    await club.start(rules="classic")
    await club.set_position(POSITION, HAND)
    hand = await club.press(club.ann, "Your hand")
    seven = next(label for label in labels(hand) if label.startswith("7"))

    page = await club.press(club.ann, "Your hand", seven, "Back", seven, "B · Your rear marble…")
    await club.restart()
    await club.ann.click(page, label="D · Split 5 + 2, captures 🔵 bob")

    split = t("move-brief-split", first=5, second=2)
    assert says(await club.in_words(club.ann), "move-captures", move=split, victims="bob")
    assert club.awaited == [club.bob]


async def test_only_a_card_that_has_shown_no_new_one_can_be_taken_back(club):
    await club.start(rules="classic")
    await club.set_position(POSITION, HAND)
    before = labels(await club.press(club.ann, "Your hand"))

    page = await club.press(
        club.ann, "Your hand", "King · Choose a move…", "A · Front marble forward 1"
    )
    assert "take_back" not in verbs(club.board)
    assert "**King**" in await club.in_words(club.bob)
    (take_back,) = await club.suggestions(club.ann, "take back")
    probe = answer(await club.run(club.bob, "play", action=take_back["value"]))
    assert says(probe, "move-is-final")
    page = answer(await club.ann.click(page, label="Take back"))
    assert labels(page) == before
    assert "King" not in await club.in_words(club.bob) + club.board.attachments[0].description

    await club.press(club.ann, "Your hand", "2 · Choose a move…", "A · Front marble forward 2")
    assert await club.suggestions(club.ann) == []


@pytest.mark.parametrize("pace", ["live", "days"])
async def test_nothing_that_others_can_see_or_ask_for_depends_on_a_hand(club, pace):
    async def seen_by_others():
        board = club.board
        seen = [board.content, board.attachments[0].description, await board.attachments[0].read()]
        seen += [json.dumps(row.to_dict()) for row in board.components]
        for member in (club.bob, club.eve):
            seen.append(await club.suggestions(member))
            results = [await member.click(board, label=label) for label in labels(board)]
            results.append(await club.run(member, "board", text=True))
            for held in ("5h>R/R10-Y1", "Kd>R/R3-R4", "8h>R/R10-Y4"):
                action = f"ft:1:move:{number}:{held}"
                results.append(await club.run(member, "play", action=action))
            for action in (f"ft:1:card:{number}:5h>R::0", f"ft:1:hint:{number}", "5"):
                results.append(await club.run(member, "play", action=action))
            results.append(await club.run(member, "export"))
            for page in (page for result in results for page in answers(result)):
                seen += [page.content, labels(page)]
                seen += [(file.description, await file.read()) for file in page.attachments]
        return seen

    await club.start(rules="classic", pace=pace)
    await club.set_position(POSITION, HAND)
    await club.run(club.eve, "board")  # leaves the ping behind, as the one below would
    number = (await club.session()).stage.number
    first = await seen_by_others()
    own = labels(await club.press(club.ann, "Your hand"))

    await club.env.bot.runtime.games.run(1, DealRedOtherCards())
    await club.run(club.eve, "board")

    assert labels(await club.press(club.ann, "Your hand")) != own
    assert await seen_by_others() == first


@pytest.mark.parametrize(("pace", "asked"), [("live", True), ("days", False)])
async def test_only_days_pace_plays_a_card_that_is_no_choice(club, pace, asked):
    await club.start(rules="classic", pace=pace)
    await club.set_position("classic 4 R 5s R:RP,RP,RP,R6 B:BP,BP,BP,B10", "5h 9c 8d 10s")
    assert says(await club.in_words(club.bob), "move-into-home") != asked


async def test_house_rules_show_in_the_lobby_the_rules_page_and_the_record(club):
    house = "House rules"
    unusual = f"{t('house-centre', value=False)} · {t('house-head_start', value=True)}"
    await club.lobby(choose=[(house, "No centre"), (house, "Head start")], rules="classic")
    assert unusual in club.board.content
    await club.press(club.ann, "Start")

    rules = answer(await club.run(club.eve, "rules")).content
    record = await club.record()

    assert f"{t('house-arms', value=4)} · {t('house-marbles', value=4)} · {unusual}" in rules
    assert says(rules, "rules-hand-no-choice")
    assert (record["centre"], record["head_start"]) == (False, True)
