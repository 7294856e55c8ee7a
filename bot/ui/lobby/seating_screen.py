"""The forms for a lobby's seats: a player's own, and those that its creator arranges."""

from bot.session.commands import lobby
from bot.session.commands.colours import (
    ChooseSeat,
    open_colours,
    open_teams,
    seat_number,
    staying_in,
)
from bot.session.options import Teams
from bot.session.rights import seating_stamp
from bot.session.table_view import LobbyView
from bot.ui.form import AnyOf, Field, Filled, Form, OneOf, Option
from bot.ui.lobby.options_screen import change, options_in, own_lobby
from bot.ui.page import Button, Page, button_id, in_rows
from bot.ui.request import Done, Request
from bot.ui.router import on, on_submit
from bot.ui.words import COMPUTERS, Words
from engine.board import MAX_ARMS, Colour
from engine.players.computer import Level


@on("own_seat", form=True)
async def own_seat(request: Request, which: int | None = None) -> None:
    """Somebody with a guest is first asked whose."""
    t, view = request.t, await request.lobby()
    held = lobby.seats_of(view, request.person)
    if which is None and len(held) > 1:
        buttons = (
            Button(_seat_name(t, view, index), button_id(view.id, "own_seat", number))
            for number, index in enumerate(held)
        )
        await request.show(Page(t("which-own-seat"), in_rows(buttons, 2)))
        return
    index = seat_number(view, request.person, which or 0)
    title = t("button-own-seat", teams=bool(view.seating.teams))
    form_id = button_id(view.id, "own_seat", which or 0)
    await request.show_form(Form(title, form_id, _own_fields(t, view, index)))


@on_submit("own_seat")
async def choose_seat(request: Request, filled: Filled, which: int) -> Done:
    t = request.t
    team = filled.one("team", [None, *range(MAX_ARMS)]) if "team" in filled else None
    colour = {c.letter: c for c in Colour}.get(filled.text("colour"))
    done = await request.run(ChooseSeat(request.person, which, team, colour))
    await request.dismiss()
    assert isinstance(done.view, LobbyView)
    if team is not None and colour not in (None, *done.view.seating.of_team(team)):
        await request.say(t("team-came-first", colour=colour, team=team + 1))
    return done


@on("seats_form", form=True)
async def seats_form(request: Request) -> None:
    t, view = request.t, await own_lobby(request)
    teams = [Option(each, t(f"teams-{each}")) for each in Teams]
    levels = [Option(each, t(f"level-{each}")) for each in Level]
    fields: list[Field] = [
        OneOf("teams", t("field-teams"), teams, view.options.teams, t("field-teams-note")),
        OneOf("level", t("field-level"), levels, view.options.level),
    ]
    own = {*lobby.seats_of(view, request.person)} - {*lobby.guests_of(view, request.person)}
    others = [Option(n, _seat_name(t, view, n)) for n in range(len(view.seats)) if n not in own]
    if others:
        fields.append(AnyOf("remove", t("field-remove"), others))
    form_id = button_id(view.id, "seats_form", seating_stamp(view))
    await request.show_form(Form(t("form-seats"), form_id, fields))


@on_submit("seats_form")
async def arrange_seats(request: Request, filled: Filled, stamp: str) -> None:
    chosen = options_in(filled, ["teams", "level"])
    removed = tuple(filled.many("remove", range(MAX_ARMS)))
    await change(request, lobby.ArrangeSeats(request.person, chosen, stamp, removed))


def _own_fields(t: Words, view: LobbyView, index: int) -> list[Field]:
    seat, seating = view.seats[index], view.seating
    free = open_colours(view, index)
    colours = [Option("any", t("field-any-colour"))]
    for colour in free:
        team = t("lobby-team", team=seating.side_of(colour) + 1) if seating.teams else ""
        colours.append(Option(colour.letter, t.colour(colour), team))
    chosen = seat.chosen.letter if seat.chosen is not None and seat.chosen in free else "any"
    note = t("field-colour-note", teams=bool(seating.teams), count=len(seating.colours))
    fields: list[Field] = [OneOf("colour", t("field-colour"), colours, chosen, note)]
    if seating.teams:
        teams = [Option(None, t("field-any-team"))]
        teams += (_team(t, view, index, team) for team in open_teams(view, index))
        fields.insert(0, OneOf("team", t("field-team"), teams, seat.team))
    return fields


def _team(t: Words, view: LobbyView, index: int, team: int) -> Option:
    mates = [p for n in staying_in(view, team, index) if (p := view.seats[n].person)]
    t = t.unformatted()
    note = t("field-team-note", people=mates) if mates else ""
    return Option(team, t("lobby-team", team=team + 1), note)


def _seat_name(t: Words, view: LobbyView, index: int) -> str:
    t, colour = t.unformatted(), view.colours[index]
    return t(
        "lobby-seat", colour=t.colour(colour), who=view.seats[index].person or COMPUTERS[colour]
    )
