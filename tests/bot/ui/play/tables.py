"""Views and stories of a game, made with no store and no Discord."""

from bot.people.person import Person
from bot.session.clock import NO_TIME, Clock
from bot.session.options import Options, Pace
from bot.session.seat import Agent, Seat
from bot.session.state import Place, Playing, Session, Wait
from bot.session.story import Entry, tell
from bot.session.table_view import view_for
from engine import Colour, MakeMove, TakeDraw, apply, new_game, read_case
from engine.notation import read_draw, read_move
from tools.offline_table import NOON

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")


def seats_for(rules, names=NAMES):
    return tuple(
        Seat(colour, Person(10**18 + colour, name, "user"))
        for colour, name in zip(rules.colours, names, strict=False)
    )


def view_at(game, reader=None, **changes):
    fields = {
        "options": Options(),
        "pace": Pace.DAYS,
        "rated": False,
        "salt": "",
        "seats": seats_for(game.rules),
        "wait": Wait(""),
    }
    table = Playing(game=game, **fields | changes)
    session = Session(id=10**9, place=Place(1, 1), seed="", clock=Clock(NOON, NO_TIME), stage=table)
    return view_for(session, reader)


def played(case, cards, agent=Agent.BOT):
    """The game and its story after these cards. One with a choice is written `5h/R9-Y0`."""
    case = read_case(case)
    game, entries = new_game(case.rules, Colour.RED).but(position=case.position), []

    def take(action):
        nonlocal game
        entries.append(Entry(len(entries) + 1, str(action), agent, NOON, game))
        game, _ = apply(game, action)

    for card, _, spelled in (each.partition("/") for each in cards.split()):
        take(TakeDraw(game.turn, read_draw(case.rules.rule_set, card)))
        (move,) = [read_move(game.moves, spelled)] if spelled else game.moves
        take(MakeMove(game.turn, move))
    return game, tell(case.rules, entries)
