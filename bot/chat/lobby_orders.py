"""The lobby's buttons."""

from bot.chat.opening import open_lobby
from bot.chat.orders import Orders, whole_number
from bot.chat.visit import Visit
from bot.posts.lobby import options_page, seat_page, second_seat_offer
from bot.posts.post import Verb
from bot.session import lobby
from bot.session.base import Refusal
from bot.session.options import Pace
from bot.session.state import Session, Stage
from bot.wording.names import listed
from engine import Level
from engine.internal import RuleSet, read_rule_set

orders = Orders()


@orders.on(Verb.NEW_THREAD, read_rule_set, Pace)
async def new_thread(visit: Visit, rule_set: RuleSet, pace: Pace) -> None:
    await open_lobby(visit, rule_set.name, pace, thread=True)


@orders.on(Verb.NEW)
async def new(visit: Visit) -> None:
    await open_lobby(visit)


@orders.on(Verb.REMATCH)
async def rematch(visit: Visit) -> None:
    old = await visit.look()
    new_game = await visit.host.agree_to_rematch(old.id, visit.person)
    await visit.follow(old.id)
    if new_game is not None:
        await visit.follow(new_game.id)


@orders.on(Verb.JOIN)
async def join(visit: Visit) -> None:
    try:
        async with visit.changing() as session:
            lobby.join(session, visit.person)
    except lobby.AlreadySeated:
        await visit.show(second_seat_offer(session, visit.person.id))


@orders.on(Verb.JOIN_AGAIN)
async def join_again(visit: Visit) -> None:
    async with visit.changing() as session:
        lobby.set_option(session, visit.person, "several_seats", str(True))
        lobby.join(session, visit.person)
    await visit.show("You have another seat. Anybody can now press **Join** for more.")


@orders.on(Verb.LEAVE)
async def leave(visit: Visit) -> None:
    async with visit.changing() as session:
        lobby.leave(session, visit.person)


@orders.on(Verb.ADD_COMPUTER)
async def add_computer(visit: Visit) -> None:
    async with visit.changing() as session:
        lobby.add_computer(session, visit.person)


@orders.on(Verb.START)
async def start(visit: Visit) -> None:
    async with visit.changing() as session:
        lobby.start(session, visit.person)


@orders.on(Verb.OPTIONS, str)
async def options(visit: Visit, page: str) -> None:
    session = await visit.look()
    lobby.require_lobby(session, or_starting=True)
    await _show_options(visit, session, page)


@orders.on(Verb.SET, str, str, str)
async def set_option(visit: Visit, page: str, name: str, value: str) -> None:
    async with visit.changing() as session:
        lobby.set_option(session, visit.person, name, value)
    await _show_options(visit, session, page)


@orders.on(Verb.PRESET, str)
async def set_preset(visit: Visit, name: str) -> None:
    async with visit.changing() as session:
        lobby.set_preset(session, visit.person, name)
    await _show_options(visit, session, "main")


@orders.on(Verb.SEAT, whole_number, str)
async def seat(visit: Visit, index: int, seating: str) -> None:
    session = await visit.look()
    lobby.seat_at(session, visit.person, index, seating)
    await visit.show(seat_page(session, index))


@orders.on(Verb.SWAP_SEATS, whole_number, whole_number, str)
async def swap_seats(visit: Visit, one: int, other: int, seating: str) -> None:
    async with visit.changing() as session:
        lobby.swap_seats(session, visit.person, one, other, seating)
    await _show_options(visit, session, "seats")


@orders.on(Verb.LEVEL, whole_number, Level, str)
async def set_level(visit: Visit, index: int, level: Level, seating: str) -> None:
    async with visit.changing() as session:
        lobby.set_level(session, visit.person, index, level, seating)
    await _show_options(visit, session, "seats")


@orders.on(Verb.KICK, whole_number, str)
async def kick(visit: Visit, index: int, seating: str) -> None:
    async with visit.changing() as session:
        lobby.kick(session, visit.person, index, seating)
    await _show_options(visit, session, "seats")


@orders.on(Verb.INVITE)
async def invite(visit: Visit) -> None:
    if not visit.picked:
        raise Refusal("Bots cannot be invited. Press **Add computer** instead.")
    async with visit.changing() as session:
        guests = lobby.invite(session, visit.person, visit.picked)
    named = listed(guest.mention for guest in guests)
    await visit.say(f"Invited {named}. Anybody who is in their quiet hours is pinged afterwards.")


@orders.on(Verb.CLOSE)
async def close(visit: Visit) -> None:
    async with visit.changing() as session:
        lobby.close(session, visit.person, moderator=visit.moderator)
    await _show_options(visit, session, "main")


async def _show_options(visit: Visit, session: Session, page: str) -> None:
    if session.stage is Stage.ENDED:
        await visit.show("The lobby is closed.")
    else:
        await visit.show(options_page(session, page, visit.person.id, moderator=visit.moderator))
