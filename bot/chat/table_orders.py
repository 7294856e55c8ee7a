"""The buttons round a game: under More, and those that the board shows when they apply."""

from collections.abc import Callable

from bot.chat.orders import Orders, maybe, whole_number
from bot.chat.visit import Visit
from bot.posts.more import are_you_sure, more_page, seat_chooser
from bot.posts.post import Verb
from bot.session import seats, table
from bot.session.base import Person, Refusal
from bot.session.options import Pace
from bot.session.state import Motion, Session
from bot.wording.names import colour_name
from engine import Colour
from engine.internal import read_colour

orders = Orders()


def _plain(verb: Verb, change: Callable[[Session, Person], object], done: str) -> None:
    """An order with no arguments. The board shows the result; a private page says `done`."""

    @orders.on(verb)
    async def handle(visit: Visit) -> None:
        async with visit.changing() as session:
            change(session, visit.person)
        if visit.on_private_page:
            await visit.show(done)


_plain(Verb.PAUSE, table.pause, "The game is paused. Any player can resume it.")
_plain(Verb.RESUME, table.resume, "The game goes on.")
_plain(Verb.CLAIM, table.claim, "You have claimed the win.")
_plain(
    Verb.AUTOPILOT, seats.set_autopilot, "The computer plays for you until you press **I'm back**."
)
_plain(Verb.COME_BACK, seats.come_back, "Welcome back.")
_plain(Verb.ACCEPT, seats.accept, "The seat is yours.")
_plain(Verb.DROP_OFFER, seats.drop_offer, "The offer is withdrawn.")
_plain(Verb.RESIGN, seats.resign, "You have resigned.")


@orders.on(Verb.MORE)
async def more(visit: Visit) -> None:
    await visit.show(more_page(await visit.look(), visit.person, moderator=visit.moderator))


@orders.on(Verb.ASK, Verb)
async def ask(visit: Visit, verb: Verb) -> None:
    await visit.show(are_you_sure(await visit.look(), visit.person, verb))


@orders.on(Verb.PACE, Pace)
async def switch_pace(visit: Visit, pace: Pace) -> None:
    async with visit.changing() as session:
        table.switch_pace(session, visit.person, pace)
    await visit.show("The game is live." if session.live else "The game goes on over days.")


@orders.on(Verb.SKIP, whole_number)
async def skip(visit: Visit, number: int) -> None:
    async with visit.changing() as session:
        seats.skip(session, visit.person, number)


@orders.on(Verb.CHOOSE_SEAT, maybe(read_colour), str)
async def choose_seat(visit: Visit, colour: Colour | None, role: str) -> None:
    moderating = visit.moderator and role == "moderator"
    await visit.show(seat_chooser(await visit.look(), visit.person, colour, moderator=moderating))


@orders.on(Verb.OFFER, read_colour)
async def offer(visit: Visit, colour: Colour) -> None:
    if not visit.picked:
        raise Refusal("A bot cannot be a substitute. **Resign** gives your seat to a computer.")
    async with visit.changing() as session:
        seats.offer(session, visit.person, colour, visit.picked[0], moderator=visit.moderator)
    await visit.show(f"{colour_name(colour)} is on offer to {visit.picked[0].mention}.")


@orders.on(Verb.REPLACE, read_colour)
async def replace(visit: Visit, colour: Colour) -> None:
    async with visit.changing() as session:
        seats.replace_with_computer(session, colour, moderator=visit.moderator)
    await visit.show(f"A computer plays {colour_name(colour)} now.")


@orders.on(Verb.OBVIOUS, whole_number)
async def obvious(visit: Visit, on: int) -> None:
    async with visit.changing() as session:
        seats.set_obvious(session, visit.person, bool(on))
    made = "The computer makes your move when one is clearly best. Close choices stay yours."
    await visit.show(made if on else "You are asked for every choice.")


@orders.on(Verb.ABORT)
async def abort(visit: Visit) -> None:
    await _vote(visit, Motion.ABORT, "The game is aborted.")


@orders.on(Verb.SPEED_UP)
async def speed_up(visit: Visit) -> None:
    await _vote(visit, Motion.SPEED_UP, "The game is sped up.")


async def _vote(visit: Visit, motion: Motion, carried: str) -> None:
    async with visit.changing() as session:
        table.vote(session, visit.person, motion)
    await visit.show("The board now asks the others." if motion in session.votes else carried)


@orders.on(Verb.REFUSE, Motion)
async def refuse(visit: Visit, motion: Motion) -> None:
    async with visit.changing() as session:
        table.refuse(session, visit.person, motion)
    await visit.show("The game goes on as it was.")


@orders.on(Verb.ABORT_NOW)
async def abort_now(visit: Visit) -> None:
    async with visit.changing() as session:
        table.abort_now(session, visit.person, moderator=visit.moderator)
    await visit.show("The game is aborted.")
