"""The game actions, which buttons and `/fasttrack play` share."""

import asyncio

from bot.chat.orders import Orders, maybe, whole_number
from bot.chat.visit import Visit
from bot.posts.board import confirmation, recent_part, story_start
from bot.posts.hand import card_page, hand_colour, hand_page
from bot.posts.hint import hint_page
from bot.posts.post import Verb
from bot.session import play
from bot.session.base import Refusal
from bot.session.state import Session
from bot.session.story import Story
from bot.wording.names import SHAPES, colour_name
from engine import Colour, advise
from engine.internal import Phase, Shape, read_colour, read_side

orders = Orders()


@orders.on(Verb.DRAW, whole_number, maybe(read_colour))
async def draw(visit: Visit, number: int, teammate: Colour | None) -> None:
    async with visit.changing() as session:
        play.draw(session, visit.person, number, teammate)


@orders.on(Verb.THROW, whole_number, read_side, Shape)
async def throw(visit: Visit, round_: int, colours: tuple[Colour, ...], shape: Shape) -> None:
    async with visit.changing() as session:
        colour = play.throw(session, visit.person, round_, colours, shape)
    await visit.say(f"You threw {SHAPES[shape]} {shape} for {colour_name(colour)}.")


@orders.on(Verb.PICK, whole_number, str, whole_number)
async def pick(visit: Visit, number: int, picked: str, page: int) -> None:
    async with visit.changing() as session:
        play.pick(session, visit.person, number, picked, page)


@orders.on(Verb.MOVE, whole_number, str)
async def move(visit: Visit, number: int, text: str) -> None:
    session = await visit.look()
    if session.profiles[visit.person.id].confirm:
        action = play.offered_move(session, visit.person, number, text)
        await visit.show(confirmation(session, action, text))
    else:
        await confirm(visit, number, text)


@orders.on(Verb.CONFIRM, whole_number, str)
async def confirm(visit: Visit, number: int, text: str) -> None:
    async with visit.changing() as session:
        play.move(session, visit.person, number, text)
    await _leave_private_page(visit)


@orders.on(Verb.TAKE_BACK, whole_number)
async def take_back(visit: Visit, number: int) -> None:
    async with visit.changing() as session:
        play.take_back(session, visit.person, number)
    await _leave_private_page(visit)


@orders.on(Verb.HAND)
async def hand(visit: Visit) -> None:
    await _show_hand(visit, await visit.look())


@orders.on(Verb.CARD, whole_number, str, str, whole_number)
async def card(visit: Visit, number: int, held: str, picked: str, page: int) -> None:
    session = await visit.look()
    play.require_turn(session, visit.person, number)
    await visit.show(card_page(session, await _lately(visit, session), held, picked, page))


@orders.on(Verb.HINT, whole_number)
async def hint(visit: Visit, number: int) -> None:
    session = await visit.look()
    game = play.require_turn(session, visit.person, number)
    if not session.options.hints:
        raise Refusal("Hints are off in this game.")
    if game.phase not in (Phase.MOVE, Phase.PLAY):
        raise Refusal("You have no move to choose yet.")
    await visit.show(hint_page(session, await asyncio.to_thread(advise, game, game.turn)))


async def _leave_private_page(visit: Visit) -> None:
    """A hand stays open for as long as its owner has a card to play."""
    if not visit.on_private_page:
        return
    session = await visit.catch_up()
    if session and session.waits_for(visit.person.id) and session.game.phase is Phase.PLAY:
        await _show_hand(visit, session)
    else:
        await visit.dismiss()


async def _show_hand(visit: Visit, session: Session) -> None:
    colour = hand_colour(session, session.require_player(visit.person))
    if not session.game.hands[colour]:
        raise Refusal("You have no cards in hand.")
    await visit.show(hand_page(session, await _lately(visit, session), colour))


async def _lately(visit: Visit, session: Session) -> Story:
    return recent_part(session, await visit.host.story(session, story_start(session)))
