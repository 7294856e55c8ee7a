"""Choosing one's own team and colour in a lobby."""

from dataclasses import dataclass, replace

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands.lobby import LobbyCommand, seats_of
from bot.session.context import Context
from bot.session.state import BeforeGame, Lobby
from engine.board import Colour


@dataclass(frozen=True)
class ChooseSeat(LobbyCommand):
    """Choose one's own team and colour. A colour that is not in that team is dropped."""

    which: int  # of the seats that they hold
    team: int | None
    colour: Colour | None

    def change(self, lobby: Lobby, ctx: Context) -> Lobby:
        index, team = seat_number(lobby, self.by, self.which), self.team
        if team is not None and team not in open_teams(lobby, index):
            raise Refusal("team-taken")
        if self.colour is not None and self.colour not in open_colours(lobby, index):
            raise Refusal("colour-taken", colour=self.colour)
        colour = self.colour if self.colour in lobby.seating.of_team(team) else None
        seat = replace(lobby.seats[index], team=team, chosen=colour)
        seats = list(lobby.seats)
        seats[index] = seat
        if team is None:
            return replace(lobby, seats=tuple(seats))
        staying = staying_in(lobby, team, index)
        # Whoever makes room takes this seat's place in the order, so that nobody else moves.
        for other in set(_in_team(lobby, team)) - {index, *staying}:
            seats[index], seats[other] = replace(seats[other], chosen=None), seat
        mates = {each for each in staying if seats[each].person}
        if not mates <= set(_in_team(replace(lobby, seats=tuple(seats)), team)):
            for mate in mates:  # the form promised them, and the order alone would move them
                seats[mate] = replace(seats[mate], team=team)
        return replace(lobby, seats=tuple(seats))


def seat_number(lobby: BeforeGame, person: Person, which: int) -> int:
    if not (held := seats_of(lobby, person)):
        raise Refusal("join-to-choose")
    if which >= len(held):
        raise Refusal("seats-changed")
    return held[which]


def open_teams(lobby: BeforeGame, index: int) -> list[int]:
    """The teams that the other seats' own choices have not filled."""
    chosen = [seat.team for n, seat in enumerate(lobby.seats) if n != index]
    return [
        team for team, size in enumerate(lobby.options.teams.sizes) if chosen.count(team) < size
    ]


def staying_in(lobby: BeforeGame, team: int, index: int) -> list[int]:
    """The seats that stay in a team if this one joins: first those that chose it, then people."""

    def claim_rank(each: int) -> tuple[bool, bool, bool]:
        seat = lobby.seats[each]
        return seat.team != team, seat.chosen != lobby.colours[each], seat.person is None

    others = (each for each in _in_team(lobby, team) if each != index)
    return sorted(others, key=claim_rank)[: lobby.options.teams.sizes[team] - 1]


def _in_team(lobby: BeforeGame, team: int) -> list[int]:
    return [n for n, colour in enumerate(lobby.colours) if colour in lobby.seating.of_team(team)]


def open_colours(lobby: BeforeGame, index: int) -> list[Colour]:
    """The colours that no other seat has chosen, by name or by filling their team."""
    seating, teams = lobby.seating, open_teams(lobby, index)
    chosen = {seat.chosen for n, seat in enumerate(lobby.seats) if n != index}
    return [
        colour
        for colour in seating.colours
        if colour not in chosen and (not seating.teams or seating.side_of(colour) in teams)
    ]
