"""Playing with no buttons and no picture: `/fasttrack play`, and the board in words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from bot.refusal import Refusal
from bot.session.story import Story
from bot.session.table_view import EndedView, GameView, LobbyView, PlayingView
from bot.ui.page import ButtonId, button_id, paged
from bot.ui.play.board_picture import current_picture
from bot.ui.play.hand_screen import hand_line
from bot.ui.play.headline import constraints, headline
from bot.ui.play.in_force import below_the_names, explanations, offers_and_votes, warnings
from bot.ui.play.lately import last_chose, recent_story
from bot.ui.play.open_actions import (
    TypedAction,
    open_actions,
    step_actions,
    unlisted_actions,
)
from bot.ui.play.own_board import offer_next_game
from bot.ui.play.position_words import marble_line, state_lines
from bot.ui.play.result_lines import how_it_counts, place_lines, series_lines
from bot.ui.play.turn_lines import recent_account
from bot.ui.request import Done, Request, failed_post
from bot.ui.room import Room
from bot.ui.router import route
from bot.ui.words import Words, plain, without_discs
from engine.board import COLOURS
from render.catalogue import unaccented

MOST_LISTED = 12  # in an answer; the suggestions and the board in words have them all

# What an id that is typed may do, even when it is out of date.
_VERBS = {
    *("draw", "throw", "pick", "move", "confirm", "take_back", "hand", "card", "hint", "pause"),
    *("resume", "come_back", "skip", "accept", "drop_offer", "claim", "refuse", "rematch"),
}

Lister: TypeAlias = Callable[[Words, GameView, int], list[TypedAction]]


async def suggest(request: Request, typed: str) -> list[TypedAction]:
    """A part of an action's words is enough for a suggestion, since the person then picks one."""
    try:
        t, user_id, view = request.t, request.person.id, await _game_here(request)
    except Refusal:
        return []
    if not typed.strip():
        return open_actions(t, view, user_id)
    board = await request.channel_words(view.options)
    both = partial(_in_both, t, board, view, user_id)
    listed, unlisted = both(open_actions), both(unlisted_actions)
    if exact := named([*listed, *unlisted], typed):
        return exact
    return [*resembling(listed, typed), *(each for each in unlisted if _begins(each, typed))]


async def _game_here(request: Request) -> GameView:
    """The channel's game. Until a rematch starts, that is the one before it."""
    await request.find_game(finished_too=True)
    if isinstance(view := await request.view(), LobbyView) and view.follows:
        request.game_id = view.follows
    return view if isinstance(view, GameView) else await request.game()


def _in_both(
    own: Words, board: Words, view: GameView, user_id: int, lister: Lister
) -> list[TypedAction]:
    """The actions in the person's own language, which also answer to the board's words for them."""
    actions = lister(own, view, user_id)
    if own.language == board.language:
        return actions
    return [
        action
        if action.private
        else action._replace(names=(*action.names, *other.names), on_board=other.label)
        for action, other in zip(actions, lister(board, view, user_id), strict=True)
    ]


async def play(request: Request, typed: str) -> None:
    """Discord sends a suggestion's value or, when none was picked, what was typed."""
    pressed = ButtonId.read(typed)
    if pressed is None or pressed.verb not in _VERBS:
        pressed = await _typed_action(request, typed)
    if (done := await route(request, pressed)) is None:
        return
    view = await request.catch_up()
    # A throw and a post that failed have each had an answer already.
    if isinstance(view, GameView) and pressed.verb != "throw" and not failed_post(view.stop):
        for page in paged(await _sequel(request, done, view)):
            await request.say(page)
    elif isinstance(view, LobbyView):
        await request.say(request.t("done-join", channel=f"<#{view.place.channel_id}>"))
    await offer_next_game(request, done)


async def _sequel(request: Request, done: Done, view: GameView) -> list[str]:
    """What followed an action that was typed, and what this person can do next."""
    t, user_id = request.t, request.person.id
    since = done.number_before
    story = await recent_story(request.games, view, since)
    lines = [*recent_account(t, view, story, since + 1), headline(t.at(view), view)]
    if isinstance(view, PlayingView) and view.waits_for(user_id):
        actions = step_actions(t, view, user_id) or open_actions(t, view, user_id)
        lines += _listing(t, actions, MOST_LISTED)
    return lines


async def describe_board(request: Request) -> None:
    view = await _game_here(request)
    story = await recent_story(request.games, view)
    for page in paged(board_in_words(request.t.at(view), view, story, request.person.id)):
        await request.say(page)


def board_in_words(t: Words, view: GameView, story: Story, user_id: int) -> Iterator[str]:
    """Enough to play by, with a screen reader and `/fasttrack play`."""
    if isinstance(view, PlayingView):  # moves are listed whole, so no step of one is asked for
        view = replace(view, picked="", page=0)
    rules, shown = view.rules, current_picture(t, view, story)
    yield headline(t, view)
    if isinstance(view, PlayingView):
        for lines in (offers_and_votes, warnings, explanations, below_the_names):
            yield from lines(t, view)
        if view.draw and view.asks_reader:
            yield from constraints(t, view.draw)
    elif isinstance(view, EndedView):
        yield from (*place_lines(t, view), *how_it_counts(t, view), *series_lines(t, view, Room()))
    yield from state_lines(t, shown)
    yield from (t("words-lately"), *recent_account(t, view, story, last_chose(view)))
    yield t("words-marbles", stars=", ".join(t.colour(arm) for arm in COLOURS[: rules.arms]))
    yield from (marble_line(t, shown, colour) for colour in rules.colours)
    if isinstance(view, PlayingView):
        if hand := view.reader.hand:
            yield hand_line(t, hand)
        yield from _listing(t, open_actions(t, view, user_id))


def named(actions: list[TypedAction], typed: str) -> list[TypedAction]:
    """The actions whose whole id, label, letter or notation is this text."""
    wanted = _squeezed(typed)

    def spellings(action: TypedAction) -> Iterator[str]:
        for text in filter(None, (str(action.id), action.label, action.on_board, *action.names)):
            yield from (text, without_discs(text))

    return [action for action in actions if wanted in map(_squeezed, spellings(action))]


def resembling(actions: list[TypedAction], typed: str) -> list[TypedAction]:
    wanted, spelled = _words(typed), _squeezed(typed)

    def has_words(label: str) -> bool:
        # Words count in their order, which tells a split of 3 and 4 from one of 4 and 3.
        words = iter(_words(label))
        return all(any(word.startswith(each) for word in words) for each in wanted)

    def resembles(action: TypedAction) -> bool:
        in_order = has_words(action.label) or has_words(action.on_board)
        notation = action.id.args[-1] if action.id.verb == "move" else ""
        return in_order or (not spelled.isdigit() and spelled in _squeezed(notation))

    return list(filter(resembles, actions))


def _begins(action: TypedAction, typed: str) -> bool:
    """Whether the text is the start of one of its names."""
    start, names = _squeezed(typed), (action.label, action.on_board, *action.names)
    return bool(start) and any(_squeezed(name).startswith(start) for name in names)


async def _typed_action(request: Request, typed: str) -> ButtonId:
    t, view, user_id = request.t, await _game_here(request), request.person.id
    # This answers the question that Resign asks. It is never suggested, and its id is not enough.
    if _squeezed(typed) == _squeezed(t("button-yes-resign")):
        return button_id(view.id, "resign")
    both = partial(_in_both, t, await request.channel_words(view.options), view, user_id)
    listed = both(open_actions)
    matches = named([*listed, *both(unlisted_actions)], typed) or named(both(step_actions), typed)
    if len(matches) == 1:
        return matches[0].id
    if isinstance(view, EndedView):
        raise Refusal("no-game-here")
    if not listed:
        raise Refusal("nothing-to-do" if view.colours_of(user_id) else "not-playing")
    listing = "\n".join(_listing(t, matches or listed, MOST_LISTED))
    raise Refusal("typed-unclear", matches=len(matches), listing=listing)


def _listing(t: Words, actions: list[TypedAction], most: int | None = None) -> list[str]:
    lines = [f"- {plain(action.label)}" for action in actions[:most]]
    if left := len(actions) - len(lines):
        lines.append(t("words-more-choices", count=left))
    return [t("words-choices"), *lines] if lines else []


def _squeezed(text: str) -> str:
    return re.sub(r"[\s·!¡]", "", unaccented(text).replace("’", "'"))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"['’]s\b", "", unaccented(text)))
