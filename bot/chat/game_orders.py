"""The game actions, which buttons and `/fasttrack play` share."""

from bot.chat.orders import Orders, maybe
from bot.chat.visit import Visit
from bot.posts.board import confirmation
from bot.posts.post import Verb
from bot.session import play
from bot.wording.names import SHAPES, colour_name
from engine import Colour
from engine.draws import Shape
from engine.notation import read_colour, read_side

orders = Orders()


@orders.on(Verb.DRAW, int, maybe(read_colour))
async def draw(visit: Visit, number: int, teammate: Colour | None) -> None:
    async with visit.changing() as session:
        play.draw(session, visit.person, number, teammate)


@orders.on(Verb.THROW, int, read_side, Shape)
async def throw(visit: Visit, round_: int, colours: tuple[Colour, ...], shape: Shape) -> None:
    async with visit.changing() as session:
        colour = play.throw(session, visit.person, round_, colours, shape)
    await visit.say(f"You threw {SHAPES[shape]} {shape} for {colour_name(colour)}.")


@orders.on(Verb.PICK, int, str, int)
async def pick(visit: Visit, number: int, picked: str, page: int) -> None:
    async with visit.changing() as session:
        play.pick(session, visit.person, number, picked, page)


@orders.on(Verb.MOVE, int, str)
async def move(visit: Visit, number: int, text: str) -> None:
    async with visit.changing() as session:
        if not session.profiles[visit.person.id].confirm:
            play.move(session, visit.person, number, text)
            return
        chosen = play.offered_move(session, visit.person, number, text)
    await visit.show(confirmation(session, chosen))


@orders.on(Verb.CONFIRM, int, str)
async def confirm(visit: Visit, number: int, text: str) -> None:
    async with visit.changing() as session:
        play.move(session, visit.person, number, text)
    await visit.dismiss()


@orders.on(Verb.TAKE_BACK, int)
async def take_back(visit: Visit, number: int) -> None:
    async with visit.changing() as session:
        play.take_back(session, visit.person, number)
