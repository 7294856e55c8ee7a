"""The private page on which a player sees their hand, and plays from it."""

from dataclasses import replace
from functools import partial

from bot.posts import choices
from bot.posts.headline import constraints, step_words
from bot.posts.picture import asking, board_view, picture
from bot.posts.post import LABEL_LIMIT, Button, Order, Post, Style, Verb, order
from bot.session import play
from bot.session.hand import Held, holding, playable_cards, playable_ranks, with_card
from bot.session.state import Session
from bot.session.story import Story
from bot.wording.moves import teller_of
from bot.wording.names import colour_name, draw_name, listed, sentence
from engine import Colour, Game
from engine.internal import Card, Move, star_locked
from render.view import Choice, HandCard, Shown, View


def hand_colour(session: Session, own: list[Colour]) -> Colour:
    """Of a person's colours, the one that plays soonest."""
    return min(own, key=lambda colour: (colour < session.game.turn, colour))


def hand_page(session: Session, story: Story, colour: Colour) -> Post:
    """The hand, with a button for each card that can be played if it is this colour's turn."""
    game = session.game
    view = _with_hand(board_view(session, story), game, colour)
    text = f"{colour_name(colour)}'s hand: {hand_in_words(game, colour)}."
    if discards := game.discards[colour]:
        text += f" Discards in a row: {discards} of {game.rules.rule_set.discards_to_enter}."
    if colour not in session.awaited:
        why = "The game is paused." if session.halted else "There is nothing for you to play now."
        return Post(f"{text} {why}", [[_again(session)]], [picture(view)])
    held = {each: game.holding(*each).moves for each in playable_cards(game)}
    buttons = [_card_button(session, each, moves) for each, moves in held.items()]
    # A card with only one move is drawn where it would end, under its own name.
    sure = [(each.card, moves[0]) for each, moves in held.items() if len(moves) == 1]
    ghosts = (
        Choice(card.rank, move.parts) for card, move in sure if move.parts and not move.earned
    )
    view = replace(view, choices=tuple(ghosts))
    controls = [*choices.take_back_buttons(session), *choices.hint_buttons(session)]
    lines = [f"{text} Pick a card.", *constraints(game.holding(*next(iter(held))))]
    return Post(
        "\n".join(lines),
        choices.laid_out(buttons, controls),
        [picture(view, [button.label for button in buttons])],
    )


def card_page(session: Session, story: Story, held: str, picked: str, page: int) -> Post:
    """One card's moves, asked in steps as on the public board."""
    game = holding(session.game, held)
    assert isinstance(game.draw, Card)
    asked = play.question_or_refusal(game, picked, page)
    go = partial(order, session.id, Verb.CARD, session.number, held)
    make = partial(_play, session, held)
    buttons = choices.pick_buttons(game, asked, make, go)
    controls = choices.step_buttons(asked, picked, go)
    controls += [_again(session, "Back")] if asked.back is None else []
    view = replace(
        _with_hand(board_view(session, story), session.game, game.turn, game.draw),
        draw=Shown(game.turn, game.draw),
        draw_is_spent=False,
        helped=game.playing,
        star_locked=star_locked(game.rules, game.position, game.playing),
    )
    helping = f" for {game.playing.word}" * (game.playing != game.turn)
    lines = [
        f"Playing your **{draw_name(game.draw)}**{helping}. {step_words(game, asked)}",
        *constraints(game),
    ]
    return Post(
        "\n".join(lines),
        choices.laid_out(buttons, controls),
        [picture(asking(view, game, asked), [button.label for button in buttons])],
    )


def hand_in_words(game: Game, colour: Colour) -> str:
    return listed(f"**{draw_name(card)}**" for card in game.hands[colour])


def _with_hand(view: View, game: Game, colour: Colour, picked: Card | None = None) -> View:
    ranks, cards = playable_ranks(game, colour), game.hands[colour]
    chosen = None if picked is None else cards.index(picked)
    hand = (HandCard(card, card.rank in ranks, n == chosen) for n, card in enumerate(cards))
    return replace(view, hand=tuple(hand))


def _again(session: Session, label: str = "Refresh") -> Button:
    return Button(label, order(session.id, Verb.HAND))


def _play(session: Session, held: Held | str, move: Move) -> Order:
    return order(session.id, Verb.MOVE, session.number, with_card(held, move))


def _card_button(session: Session, held: Held, moves: tuple[Move, ...]) -> Button:
    game = session.game.holding(*held)
    name = choices.card_name(held, game.turn)
    if len(moves) > 1:
        opens = order(session.id, Verb.CARD, session.number, held, "", 0)
        return Button(f"{name} · Choose a move…", opens, Style.MAIN)
    tell = teller_of(game)
    text = sentence(tell.move(moves[0], LABEL_LIMIT - len(name) - 3))
    style = Style.RISKY if tell.harms_own_side(moves[0].parts) else Style.MAIN
    return Button(f"{name} · {text}", _play(session, held, moves[0]), style)
