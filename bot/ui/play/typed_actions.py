"""Playing with no buttons and no picture: `/fasttrack play`, and the board in words."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import discord

from bot.refusal import Refusal
from bot.session.draw_view import DrawView
from bot.session.picker import ask, asked_at_once
from bot.session.story import Story
from bot.session.table_events import Motion
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.languages import channel_words
from bot.ui.page import Button, ButtonId, button_id, paged
from bot.ui.play import action_buttons as buttons
from bot.ui.play.board_picture import current_picture
from bot.ui.play.board_screen import table_buttons
from bot.ui.play.hand_screen import hand_line
from bot.ui.play.headline import headline, seat_states, standing
from bot.ui.play.more_screen import vote_buttons
from bot.ui.play.move_words import MoveWords
from bot.ui.play.own_board import offer_next_game
from bot.ui.play.position_words import marble_line, state_lines
from bot.ui.play.result_lines import summing_up
from bot.ui.play.turn_lines import recent_part, story_lines, story_start
from bot.ui.play.turn_screen import spelled_move, what_followed
from bot.ui.request import Request, bot_of, words_of
from bot.ui.router import route
from bot.ui.words import DISCS, Words, plain
from engine.board import COLOURS
from engine.game import Phase
from engine.moves import Move
from render.catalogue import unaccented

SUGGESTION_LIMIT = 100
MOST_LISTED = 12  # in an answer; the suggestions and the board in words have them all

# What an id that is typed may do, even when it is out of date.
_VERBS = {"draw", "throw", "pick", "move", "confirm", "take_back", "hand", "card", "hint"}
_VERBS |= {"resume", "come_back", "skip", "accept", "drop_offer", "claim", "refuse"}


class Action(NamedTuple):
    label: str
    id: ButtonId
    names: tuple[str, ...] = ()  # what else stands for it: its letter, its notation
    on_board: str = ""  # its label in the board's language, if that is another
    private: bool = False  # only they see a hand, and a Dutch V is a queen but a French one a jack


async def suggest(interaction: discord.Interaction, typed: str) -> list[Action]:
    """Here alone a part of an action is enough, since the person then picks one."""
    bot, user_id, actions = bot_of(interaction), interaction.user.id, []
    games = bot.runtime.games
    game_id = await games.database.read.games.open_in(interaction.channel_id or 0)
    with suppress(Refusal):
        view = None if game_id is None else await games.view(game_id, user_id)
        if isinstance(view, PlayingView):
            t = await words_of(interaction)
            board = await channel_words(bot.words, games, view.place.guild_id, view.options)
            actions = in_both(t, board, partial(open_actions, view=view, user_id=user_id))
    return named(actions, typed) or resembling(actions, typed)


def in_both(own: Words, board: Words, listed: Callable[[Words], list[Action]]) -> list[Action]:
    """In the person's own language, and answering to the words of the board's too."""
    if own.language == board.language:
        return listed(own)
    return [
        action
        if action.private
        else action._replace(names=(*action.names, *other.names), on_board=other.label)
        for action, other in zip(listed(own), listed(board), strict=True)
    ]


async def play(request: Request, typed: str) -> None:
    """Discord sends a suggestion's value or, when none was picked, what was typed."""
    t, pressed = request.t, ButtonId.read(typed)
    if pressed is None or pressed.verb not in _VERBS:
        pressed = await _typed_action(request, typed)
    request.game_id = pressed.game_id
    before = await request.game()
    await route(request, pressed)
    await request.catch_up()
    if not request.answered:
        view = await request.game()
        lines = [
            what_followed(t, view, await request.games.story(view, before.number), before.number)
        ]
        if isinstance(view, PlayingView) and view.waits_for(request.person.id):
            lines += _listing(
                t, _steps(t, view) or open_actions(t, view, request.person.id), MOST_LISTED
            )
        for page in paged(lines):
            await request.say(page)
    await offer_next_game(request)


async def describe_board(request: Request) -> None:
    await request.find_game(finished_too=True)
    view = await request.game()
    story = await request.games.story(view, story_start(view))
    for page in paged(board_in_words(request.t, view, story, request.person.id)):
        await request.say(page)


def board_in_words(t: Words, view: GameView, story: Story, user_id: int) -> Iterator[str]:
    """Enough to play by, with a screen reader and `/fasttrack play`."""
    if isinstance(view, PlayingView):  # moves are listed whole, so no step of one is asked for
        view = replace(view, picked="", page=0)
    recent, rules = recent_part(view, story), view.rules
    shown = current_picture(t, view, recent)
    yield headline(t, view)
    if isinstance(view, PlayingView):
        yield from (*standing(t, view), *seat_states(t, view))
    elif isinstance(view, EndedView):
        yield from summing_up(t, view, Story())
    yield from state_lines(t, shown)
    yield from (t("words-lately"), *story_lines(t, rules, recent))
    yield t("words-marbles", stars=", ".join(t.colour(arm) for arm in COLOURS[: rules.arms]))
    yield from (marble_line(t, shown, colour) for colour in rules.colours)
    if isinstance(view, PlayingView):
        if hand := view.reader.hand:
            yield hand_line(t, hand.colour, hand)
        yield from _listing(t, open_actions(t, view, user_id))


def open_actions(t: Words, view: PlayingView, user_id: int) -> list[Action]:
    """Every action open to this person, each move whole however the board asks for it."""
    t, own, actions = t.at(view), view.colours_of(user_id), []
    if view.waits_for(user_id):
        actions += _turn_actions(t, view, user_id)
    if view.take_back in own:
        actions += _plain(buttons.take_back_buttons(t, view))
    offered = any(offer.to.id == user_id for offer in view.offers)
    theirs = {
        "resume": bool(own),
        "come_back": any(view.seat(colour).absent for colour in own),
        "skip": view.reader.may_skip,
        "accept": offered,
        "drop_offer": offered,
        "claim": any(colour in own for colour in view.claimants),
    }
    actions += _plain(each for each in table_buttons(t, view) if theirs[each.id.verb])
    for motion in (each for each in Motion if own and each in view.votes):
        actions += _plain(vote_buttons(t, view, motion, own, ask_first=False))
    return actions


def named(actions: list[Action], typed: str) -> list[Action]:
    """Those that the text is the whole of: a value, a label, a letter or notation."""
    wanted = _squeezed(typed)

    def spellings(action: Action) -> Iterator[str]:
        for text in filter(None, (str(action.id), action.label, action.on_board, *action.names)):
            yield from (text, _without_discs(text))

    return [action for action in actions if wanted in map(_squeezed, spellings(action))]


def resembling(actions: list[Action], typed: str) -> list[Action]:
    wanted, spelled = _words(typed), _squeezed(typed)

    def has_words(label: str) -> bool:
        # Words count in their order, which tells a split of 3 and 4 from one of 4 and 3.
        words = iter(_words(label))
        return all(any(word.startswith(each) for word in words) for each in wanted)

    def resembles(action: Action) -> bool:
        in_order = has_words(action.label) or has_words(action.on_board)
        notation = action.id.args[-1] if action.id.verb == "move" else ""
        return in_order or (not spelled.isdigit() and spelled in _squeezed(notation))

    return list(filter(resembles, actions))


async def _typed_action(request: Request, typed: str) -> ButtonId:
    await request.find_game()
    t, view, user_id = request.t, await request.playing(), request.person.id
    board = (await request.channel_words(view.options)).at(view)
    actions = in_both(t, board, partial(open_actions, view=view, user_id=user_id))
    if not actions:
        raise Refusal("nothing-to-do" if view.colours_of(user_id) else "not-playing")
    steps = in_both(t, board, partial(_steps, view=view)) if view.waits_for(user_id) else []
    matches = named(actions, typed) or named(steps, typed)
    if len(matches) != 1:
        listing = "\n".join(_listing(t, matches or actions, MOST_LISTED))
        raise Refusal("typed-unclear", matches=len(matches), listing=listing)
    return matches[0].id


def _turn_actions(t: Words, view: PlayingView, user_id: int) -> list[Action]:
    if view.phase is Phase.THROW:
        colour = next(c for c, person in view.awaited.items() if person.id == user_id)
        return _plain(buttons.throw_buttons(t, view, [colour], bare=True))
    draws = view.reader.hand.plays if view.reader.hand else [view.draw] if view.draw else []
    if not draws:
        return _plain(buttons.turn_buttons(t, view))
    actions = [action for drawn in draws for action in _moves(t, view, drawn)]
    if proposed := view.reader.proposed:
        drawn, move = spelled_move(view, proposed)
        yes = t("button-confirm")
        confirm = button_id(view.id, "confirm", view.number, proposed)
        actions.insert(0, Action(_label(t, drawn, move, yes), confirm, (yes,)))
    return actions


def _moves(t: Words, view: PlayingView, drawn: DrawView) -> Iterator[Action]:
    make = partial(button_id, view.id, "move", view.number)
    if view.reader.hand:
        lettered = [(buttons.card_name(t, drawn), move) for move in drawn.moves]
    elif asked_at_once(drawn):
        lettered = [(answer.letter, answer.moves[0]) for answer in ask(drawn).answers]
    else:
        lettered = [("", move) for move in drawn.moves]
    on_buttons = {each.id: each.label for each in buttons.turn_buttons(t, view)}
    spellings: dict[object, list[str]] = {}
    for each in drawn.spellings:
        spellings.setdefault(each.after, []).extend(
            f"{card} {each}" for card in ("", drawn.draw.face, t.draw(drawn.draw))
        )
    for letter, move in lettered:
        label, does = _label(t, drawn, move, letter), make(drawn.spelled(move))
        shown = on_buttons.get(does, label) if letter else label
        by_colour = _label(t.at(None), drawn, move, letter)
        bare = (text.removeprefix(f"{letter} · ") for text in (label, shown, by_colour))
        names = (*filter(None, [letter]), shown, by_colour, *bare, *spellings[move.after])
        yield Action(label, does, names, private=view.reader.hand is not None)


def _label(t: Words, drawn: DrawView, move: Move, lead: str) -> str:
    return buttons.label(
        t, lambda t: MoveWords.of(t, drawn).named_forms(move), lead, SUGGESTION_LIMIT
    )


def _steps(t: Words, view: PlayingView) -> list[Action]:
    """The board's own letters, where it asks for a move in steps."""
    if view.draw is None or asked_at_once(view.draw):
        return []
    asked = ask(view.draw, view.picked, view.page)
    answers = zip(buttons.turn_buttons(t, view), asked.answers, strict=True)
    go = partial(button_id, view.id, "pick", view.number)
    ways_round = _plain(buttons.step_buttons(t, asked, view.picked, go))
    return [
        *(Action(each.label, each.id, (answer.letter,)) for each, answer in answers),
        *ways_round,
    ]


def _plain(shown: Iterable[Button]) -> list[Action]:
    return [Action(button.label, button.id) for button in shown]


def _listing(t: Words, actions: list[Action], most: int | None = None) -> list[str]:
    lines = [f"- {plain(action.label)}" for action in actions[:most]]
    if left := len(actions) - len(lines):
        lines.append(t("words-more-choices", count=left))
    return [t("words-choices"), *lines] if lines else []


def _without_discs(text: str) -> str:
    """As somebody would type it."""
    return re.sub("|".join(DISCS.values()), "", text)


def _squeezed(text: str) -> str:
    return re.sub(r"[\s·]", "", unaccented(text).replace("’", "'"))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"['’]s\b", "", unaccented(text)))
