"""The tutorial and the rules' topics, on the real engine. A button's id is all of their state."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.refusal import Refusal
from bot.service import queries
from bot.session.draw_view import DrawView, view_of_draw
from bot.session.picker import ask
from bot.session.table_view import LobbyView
from bot.ui.page import Button, Page, Style, button_id
from bot.ui.play.action_buttons import answer_buttons, card_button, laid_out, step_buttons
from bot.ui.play.board_picture import asking, picture
from bot.ui.play.move_words import MoveWords
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.rules.house_choice import default_rule_set, rules_here
from bot.ui.rules.lessons import LESSONS, Lesson, lessons
from bot.ui.rules.packed_rules import pack, unpack
from bot.ui.rules.rule_words import kind_of_draw
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.codes import flaw_of, with_changes
from engine.draws import Card
from engine.errors import IllegalAction
from engine.moves import Move
from engine.notation import Case, read_case, read_move
from render import Choice, HandCard, Player, Shown, View, view_of_case
from render.beats import Beat
from render.catalogue import sentence

# Each topic's picture: a case, and after => the move that it traces.
TOPICS = {
    "entering": "magnetic 4 R 6h R:RP,RP,RP,Y3 B:BP,BP,BP,BP => RP-R9",
    "capturing": "magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,Y8 => Y3-Y8",
    "home": "magnetic 4 R 4d R:RP,RP,R9,B3 B:BP,BP,BP,G6 => R9-R5",
    "fast-track": "magnetic 4 R 5d R:RP,RH1,Y0*,G3 B:BP,BP,BP,G6 => Y0-R2",
    "centre": "magnetic 4 R 6s R:RP,RP,RH1,R9 B:BP,BP,BP,G6 => R9-C",
    "star-lock": "dice 4 R 3+3 R:RP,RP,R0,Y3 B:BP,BP,BP,G6",
    "split": "dice 4 R 3+4 R:RP,RP,R3,Y3 B:BP,BP,BP,Y5 => R3-RH1,Y3-Y5",
    "swap": "dice 4 R 5+6 R:RP,RP,RH1,R10 B:BP,BP,Y6,R4 => R10~R4",
    "forced-back": "dice 4 R 4+4 R:RP,RP,RP,R6 B:BP,BP,BP,B12 => R6-G12",
    "teams": "",
    "take-back": "",
}


@on("learn")
async def learn(request: Request) -> None:
    """For the rules of the game that the button names, or this channel's, or the default."""
    played = await rules_here(request)
    rule_set = played.rule_set if played else await default_rule_set(request)
    if played and not played.has_centre:
        rule_set = with_changes(rule_set, {"exit": "none"})
    await show_lesson(request, pack(rule_set), 0, "", 0)


@on("lesson")
async def show_lesson(request: Request, packed: str, index: int, picked: str, page: int) -> None:
    t, lesson = request.t, _lesson(packed, index)
    draws, shown = _set_up(t, lesson.case, lesson.hand)
    attempt, steps = partial(button_id, 0, "try", packed, index), []
    if lesson.hand:
        buttons = [card_button(t, drawn, attempt(drawn.moves[0])) for drawn in draws]
        ghosts = (
            Choice(t.letter(drawn.draw.face), drawn.moves[0].parts, is_card=True) for drawn in draws
        )
        shown = replace(shown, draw=None, choices=tuple(ghosts))
    else:
        (drawn,) = draws
        asked, go = ask(drawn, picked, page), partial(button_id, 0, "lesson", packed, index)
        buttons = answer_buttons(t, drawn, asked, attempt, go)
        shown, steps = asking(t, shown, drawn, asked), step_buttons(t, asked, picked, go)
    board = picture(t, shown, [button.label for button in buttons])
    draw = t.a_draw("object", lesson.case.draw.face)
    drew = t("lesson-drew", draws=kind_of_draw(lesson.case.rules.rule_set), draw=draw)
    text = "\n".join([_heading(t, lesson, index), t(f"lesson-{lesson.key}-task", drew=drew)])
    await request.show(Page(text, laid_out(buttons, [*steps, await _way_out(request)]), [board]))


@on("try")
async def try_move(request: Request, packed: str, index: int, text: str) -> None:
    t, lesson = request.t, _lesson(packed, index)
    draws, shown = _set_up(t, lesson.case, lesson.hand)
    drawn, move = _played(draws, text)
    told, go = sentence(MoveWords.of(t, drawn).move(move)), partial(button_id, 0, "lesson", packed)
    if _played(draws, lesson.move)[1].after == move.after:
        verdict = t("lesson-right", move=told, moral=_moral(t, lesson))
        following = Button(t("button-next"), go(index + 1, "", 0), Style.MAIN)
        onward = [following] if index + 1 < LESSONS else []
    else:
        verdict = t("lesson-wrong", move=told)
        onward = [Button(t("button-try-again"), go(index, "", 0), Style.MAIN)]
    buttons = [*onward, await _way_out(request, finished=not onward)]
    beat = Beat(Shown(drawn.player, drawn.draw), drawn.playing, drawn.position, move.parts)
    board = picture(t, _after(t, shown, drawn, move), beats=[beat])
    await request.show(Page("\n".join([_heading(t, lesson, index), verdict]), [buttons], [board]))


@on("close_lessons")
async def close_lessons(request: Request) -> None:
    await request.dismiss()


async def show_topic(request: Request, key: str) -> None:
    t, pictures = request.t, []
    title, (case, _, move) = t(f"topic-{key}-title"), TOPICS[key].partition("=>")
    if case:
        draws, shown = _set_up(t, read_case(case))
        if move:
            shown = _after(t, shown, *_played(draws, move))
        pictures.append(picture(t, replace(shown, banner=title)))
    text = t(f"topic-{key}-text")
    await request.show(Page(f"## {title}\n{text}", [[share_button(t)]], pictures))


def _lesson(packed: str, index: int) -> Lesson:
    if flaw_of(rule_set := unpack(packed)) or index >= LESSONS:
        raise Refusal("unknown-button")
    return lessons(rule_set)[index]


def _heading(t: Words, lesson: Lesson, index: int) -> str:
    title = t(f"lesson-{lesson.key}-title")
    return t("lesson-heading", title=title, number=index + 1, lessons=LESSONS)


def _moral(t: Words, lesson: Lesson) -> str:
    rule_set = lesson.case.rules.rule_set
    power = "leave_centre" if lesson.key == "centre" else "enter"
    faces = [face for face in rule_set.faces if getattr(rule_set.table[face], power)]
    return t(
        f"lesson-{lesson.key}-moral",
        draws=t.a_draw("object", *faces),
        again=rule_set.table[lesson.case.draw.face].again,
        ride=rule_set.switches["ride"],
        exit=rule_set.switches["exit"],
    )


async def _way_out(request: Request, *, finished: bool = False) -> Button:
    """To a new game where one can begin, and otherwise back to what is behind the page."""
    t, play = request.t, button_id(0, "new_game")
    if not await _can_play(request):
        return Button(t("button-close-lessons"), button_id(0, "close_lessons"))
    if finished:
        return Button(t("button-play-now"), play, Style.GOOD)
    return Button(t("button-skip-lessons"), play)


async def _can_play(request: Request) -> bool:
    games, person, place = request.games, request.person, request.origin.place
    if request.origin.in_direct_message:
        return False
    with suppress(Refusal):
        if game_id := await queries.open_game(games, place.channel_id):
            view = await games.view(game_id)
            return isinstance(view, LobbyView) and view.seats_only(person.id)
        await games.require_room_under(place.guild_id, place.parent_id or place.channel_id, person)
        return True
    return False


def _set_up(t: Words, case: Case, hand: Sequence[Card] = ()) -> tuple[list[DrawView], View]:
    """The draw, or each card of the hand, and the picture."""
    shown = replace(
        view_of_case(case, language=t.language),
        players=tuple(map(Player, case.rules.colours)),
        hand=tuple(HandCard(card, True) for card in hand),
    )
    draws = []
    for each in [case._replace(draw=card) for card in hand] or [case]:
        game = each.game()
        if game.plays:  # the card is in a hand
            game = game.holding(game.plays[0].card, case.colour)
        draws.append(view_of_draw(game))
    return draws, shown


def _played(draws: Sequence[DrawView], text: str) -> tuple[DrawView, Move]:
    for drawn in draws:
        with suppress(IllegalAction):
            return drawn, read_move(drawn.spellings, text)
    raise Refusal("not-this-lessons-move")


def _after(t: Words, shown: View, drawn: DrawView, move: Move) -> View:
    return replace(
        shown,
        draw=Shown(drawn.player, drawn.draw),
        hand=(),
        position=move.after,
        trails=(move,),
        choices=(),
        task=t("task-moved"),
        star_locked=False,
    )
