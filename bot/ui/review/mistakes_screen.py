"""The reader's own mistakes, worst first, each as a puzzle."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.refusal import Refusal
from bot.session.game_review import mistakes_in, own_reviews
from bot.ui.page import Button, Style, button_id
from bot.ui.play.board_picture import players
from bot.ui.request import Request
from bot.ui.review.puzzle_page import PuzzlePage
from bot.ui.review.review_screen import reviewed_game
from bot.ui.router import on
from bot.ui.sharing import share_button


class _Mistake(NamedTuple):
    page: PuzzlePage
    turn: int
    among: int  # how many the reader made


@on("mistake")
async def mistake(request: Request, place: int) -> None:
    page, turn, among = await _mistake(request, place)
    heading = request.t("mistake-heading", place=place, count=among, turn=turn)
    asked = page.question(heading, partial(button_id, request.game_id, "solve_mistake", place))
    await request.show(asked.with_buttons(_ways_on(request, place, among, Style.PLAIN)))


@on("solve_mistake")
async def solve_mistake(request: Request, place: int, pick: int) -> None:
    page, turn, among = await _mistake(request, place)
    buttons = [*_ways_on(request, place, among, Style.MAIN), share_button(request.t)]
    answer = page.answer(pick, buttons, was_played=True)
    source = request.t("mistake-source", game=request.game_id, turn=turn)  # for when it is shared
    await request.show(replace(answer, text=f"{answer.text}\n{source}"))


def _ways_on(request: Request, place: int, among: int, style: Style) -> list[Button]:
    t, do = request.t, partial(button_id, request.game_id)
    following = Button(t("button-next-mistake"), do("mistake", place + 1), style)
    back = Button(t("button-back-to-review"), do("review"))
    return [following, back] if place < among else [back]


async def _mistake(request: Request, place: int) -> _Mistake:
    """An id names no seat and no action, so nobody can ask for another player's mistake."""
    view, (review, seat_reviews) = await reviewed_game(request)
    mistakes = mistakes_in(own_reviews(seat_reviews, request.person.id))
    if not 1 <= place <= len(mistakes):
        raise Refusal("no-such-mistake")
    decision = mistakes[place - 1]
    assert decision.mistake is not None
    game = await request.services.reviews.before(view.id, decision.number)
    view = view.as_of(decision.number)
    page = PuzzlePage(request.t.at(view), game, decision.mistake, players(view))
    return _Mistake(page, review.turn_of(decision.number), len(mistakes))
