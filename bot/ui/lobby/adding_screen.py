"""Adding a player to a lobby: a member by invitation, a guest on one's own phone, or a computer."""

from collections.abc import Sequence
from functools import partial

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands import lobby
from bot.session.table_events import Invited
from bot.session.table_view import LobbyView
from bot.ui.form import Filled, Form, TextBox
from bot.ui.lobby.lobby_page import seat_lines
from bot.ui.page import Button, Page, PeopleMenu, Style, button_id
from bot.ui.request import Done, Request
from bot.ui.router import on, on_submit
from engine.board import MAX_ARMS
from engine.players.computer import Level

MOST_INVITED_AT_ONCE = 5
MOST_GUESTS = MAX_ARMS - 1


@on("add")
async def add(request: Request) -> None:
    await _show(request, await _own_table(request))


@on("invite")
async def invite(request: Request, *, people: Sequence[Person]) -> None:
    if not people:
        raise Refusal("bots-not-invited")
    done = await request.run(lobby.Invite(request.person, tuple(people)))
    invited = next(event.people for event in done.events if isinstance(event, Invited))
    await request.show(request.t("invitations-sent", people=invited))


@on("add_computer")
async def add_computer(
    request: Request, computers: int | None = None, level: Level | None = None
) -> Done | None:
    """A lobby that has stood since an earlier release has this button itself, with no level."""
    done = await request.run(lobby.AddComputer(request.person, computers, level))
    if not request.origin.on_private_page:
        return done
    assert isinstance(done.view, LobbyView)
    await _show(request, done.view)
    return None


@on("guests", form=True)
async def guests_form(request: Request) -> None:
    """A box for each guest, and one more while there is a seat for them."""
    t, view = request.t, await _own_table(request)
    seated = (view.seats[index].person for index in lobby.guests_of(view, request.person))
    names = [person.name for person in seated if person]
    if not view.full:
        names.append("")
    elif not names:
        raise Refusal("lobby-full", seats=view.options.most_seats)
    boxes = [
        TextBox(
            str(number),
            t("field-guest"),
            lobby.LONGEST_GUEST_NAME,
            name,
            t("field-guest-note", seated=bool(name)),
            required=False,
        )
        for number, name in enumerate(names)
    ]
    await request.show_form(Form(t("button-guests"), button_id(view.id, "guests"), boxes))


@on_submit("guests")
async def set_guests(request: Request, filled: Filled) -> None:
    names = tuple(filled.text(str(number)) for number in range(MOST_GUESTS))
    view = (await request.run(lobby.SetGuests(request.person, names))).view
    assert isinstance(view, LobbyView)
    await _show(request, view)


async def _own_table(request: Request) -> LobbyView:
    if not (view := await request.lobby()).seats_person(request.person.id):
        raise Refusal("join-to-add")
    return view


async def _show(request: Request, view: LobbyView) -> None:
    t, do = request.t, partial(button_id, view.id)
    if view.starting:  # that seat was the last that it needed
        await request.show(t("game-opened"))
        return
    rows = (
        PeopleMenu(t("menu-invite"), do("invite"), MOST_INVITED_AT_ONCE),
        [Button(t("button-guests"), do("guests"), Style.MAIN)],
        [
            Button(t("button-computer", level=each), do("add_computer", view.computers, each))
            for each in Level
        ],
    )
    await request.show(Page("\n".join([t("add-player"), *seat_lines(t, view)]), rows))
