"""The private page on which a player sees their hand, and plays from it."""

from dataclasses import replace
from functools import partial

from bot.refusal import Refusal
from bot.session.commands.play import CheckTurn
from bot.session.draw_view import DrawView, HandView
from bot.session.picker import ask
from bot.session.story import Story
from bot.session.table_view import PlayingView
from bot.ui.page import Button, ButtonId, Page, Style, button_id
from bot.ui.play import action_buttons as buttons
from bot.ui.play.board_picture import asking, current_picture, picture
from bot.ui.play.headline import constraints, step_words
from bot.ui.play.lately import recent_story
from bot.ui.play.open_actions import table_buttons
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.words import Words
from engine.draws import Draw
from engine.moves import Move
from render import Choice, HandCard, Shown, View


@on("hand")
async def open_hand(request: Request) -> None:
    await show_hand(request, await request.own_game())


@on("card")
async def card(request: Request, number: int, held: str, picked: str, page: int) -> None:
    """One card's moves, asked in steps as on the public board."""
    view = await request.playing(checking=CheckTurn(request.person, number))
    hand = view.reader.hand
    drawn = next((each for each in hand.plays if each.card == held), None) if hand else None
    if hand is None or drawn is None:
        raise Refusal("card-not-playable")
    t, story = request.t.at(view), await recent_story(request.games, view)
    asked = ask(drawn, picked, page)
    go = partial(button_id, view.id, "card", view.number, drawn.card)
    answers = buttons.answer_buttons(t, drawn, asked, partial(_move_id, view, drawn), go)
    controls = buttons.step_buttons(t, asked, picked, go)
    if asked.back is None:
        controls.append(Button(t("button-back"), button_id(view.id, "hand")))
    shown = replace(
        _with_hand(current_picture(t, view, story), hand, drawn.draw),
        draw=Shown(drawn.player, drawn.draw),
        draw_is_spent=False,
        star_locked=drawn.star_locked,
    )
    lead = t(
        "hand-playing",
        card=t.draw(drawn.draw),
        helping=drawn.playing != drawn.player,
        teammate=drawn.playing,
        question=step_words(t, drawn, asked),
    )
    text = "\n".join([lead, *constraints(t, drawn)])
    board = picture(t, asking(t, shown, drawn, asked), [each.label for each in answers])
    await request.show(Page(text, buttons.laid_out(answers, controls), [board]))


async def show_hand(request: Request, view: PlayingView) -> None:
    if view.reader.hand is None or not view.reader.hand.cards:
        raise Refusal("no-cards")
    t, story = request.t.at(view), await recent_story(request.games, view)
    await request.show(hand_page(t, view, story, view.reader.hand))


def hand_page(t: Words, view: PlayingView, story: Story, hand: HandView) -> Page:
    """The hand, with a button for each card that can be played if it is this colour's turn."""
    shown = _with_hand(current_picture(t, view, story), hand)
    told = [hand_line(t, hand)]
    if hand.discards:
        needed = view.rules.rule_set.discards_to_enter
        told.append(t("hand-discards", count=hand.discards, needed=needed))
    if not hand.plays:
        refresh = Button(t("button-refresh"), button_id(view.id, "hand"))
        told.append(t("hand-idle", paused=view.halted))
        return Page(" ".join(told), [[refresh]], [picture(t, shown)])
    cards = [_card_button(t, view, drawn) for drawn in hand.plays]
    # A card with only one move is drawn where it would end, under its own name.
    sure = [(drawn.draw, drawn.moves[0]) for drawn in hand.plays if len(drawn.moves) == 1]
    ghosts = (
        Choice(t.letter(card.face), move.parts, is_card=True)
        for card, move in sure
        if move.parts and not move.earned
    )
    controls = table_buttons(t, view, view.reader_id, "take_back", "hint")
    return Page(
        "\n".join([" ".join([*told, t("hand-pick")]), *constraints(t, hand.plays[0])]),
        buttons.laid_out(cards, controls),
        [picture(t, replace(shown, choices=tuple(ghosts)), [each.label for each in cards])],
    )


def hand_line(t: Words, hand: HandView) -> str:
    return t(
        "hand", colour=t.seat(hand.colour), cards=[f"**{t.draw(card)}**" for card in hand.cards]
    )


def _with_hand(shown: View, hand: HandView, picked: Draw | None = None) -> View:
    chosen = next((n for n, card in enumerate(hand.cards) if card == picked), None)
    cards = (
        HandCard(c, c.rank in hand.playable_ranks, n == chosen) for n, c in enumerate(hand.cards)
    )
    return replace(shown, hand=tuple(cards))


def _move_id(view: PlayingView, drawn: DrawView, move: Move) -> ButtonId:
    return button_id(view.id, "move", view.number, drawn.spelled(move))


def _card_button(t: Words, view: PlayingView, drawn: DrawView) -> Button:
    if len(drawn.moves) == 1:
        return buttons.card_button(t, drawn, _move_id(view, drawn, drawn.moves[0]))
    label = buttons.label(t, lambda t: [t("card-has-moves")], buttons.card_name(t, drawn))
    return Button(label, button_id(view.id, "card", view.number, drawn.card, "", 0), Style.MAIN)
