"""A finished game's review: how well the reader chose, the moment that mattered, and luck."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.refusal import Refusal
from bot.service.reviews import Reviewed
from bot.session.game_review import SeatReview, mistakes_in, own_reviews
from bot.session.story import Story
from bot.session.table_view import EndedView
from bot.ui.page import Attachment, Button, Page, Style, button_id
from bot.ui.play.board_picture import players
from bot.ui.play.history_screen import stretch_of
from bot.ui.request import Request
from bot.ui.review.puzzle_page import percent
from bot.ui.router import on
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.record import Ending
from engine.review.findings import Decision, Review, Setback, Skill, Swing, Tally
from render.review_charts import draw_review

MOST_PLAYERS_SHOWN = 7  # seats can change hands more often than a message has room for
MOST_PINS = 3  # of mistakes, on the chart


@on("review")
async def review(request: Request) -> None:
    view, reviewed = await reviewed_game(request)
    made, seat_reviews = reviewed
    t, do = request.t.at(view), partial(button_id, view.id)
    own, swing = own_reviews(seat_reviews, request.person.id), made.turning_point()
    others = [part for part in seat_reviews if part not in own][:MOST_PLAYERS_SHOWN]
    top = [t("review-heading", game=view.id), *_own_lines(t, made, own)]
    verdict = list(_verdict(t, view, made, own))
    buttons, turning = [share_button(t)], list[str]()
    if swing:
        turning = [_turning_line(t, reviewed, swing, await request.games.story(view))]
        buttons.insert(0, Button(t("button-turning-point"), do("turning_point")))
    rows = [buttons]
    if mistakes := mistakes_in(own):
        label = t("button-my-mistakes", count=len(mistakes))
        rows.insert(0, [Button(label, do("mistake", 1), Style.MAIN)])
    parts = top, turning + verdict, [_players_line(t, part) for part in others]
    text = "\n\n".join("\n".join(lines) for lines in parts if lines)
    await request.show(Page(text, rows, [_chart(t, view, made, swing, mistakes[:MOST_PINS])]))


@on("turning_point")
async def turning_point(request: Request) -> None:
    view, reviewed = await reviewed_game(request)
    if (swing := reviewed.review.turning_point()) is None:
        raise Refusal("unknown-button")
    t, story = request.t.at(view), await request.games.story(view)
    title = t("picture-review-turning-point")
    lines, board = stretch_of(t, view, story, swing.turn - 1, swing.turn, title)
    back = Button(t("button-back-to-review"), button_id(view.id, "review"))
    text = "\n".join([_turning_line(t, reviewed, swing, story), *lines])
    await request.show(Page(text, [[back]], [board]))


async def reviewed_game(request: Request) -> tuple[EndedView, Reviewed]:
    if not isinstance(view := await request.view(), EndedView):
        raise Refusal("review-not-over")
    announce = partial(request.show, request.t("review-making"))
    reviewed = await request.services.reviews.of(view.id, request.person.id, announce)
    if not reviewed.review.plays:
        raise Refusal("review-nothing-played")
    return view, reviewed


def count_of_mistakes(t: Words, tally: Tally) -> str:
    return t("review-count", mistakes=tally.mistakes, choices=tally.choices)


def _total(own: Sequence[SeatReview]) -> Tally:
    return sum((part.tally for part in own), Tally())


def _own_lines(t: Words, made: Review, own: Sequence[SeatReview]) -> Iterator[str]:
    if not own:
        return
    tally = _total(own)
    if tally.choices:
        yield t("review-skill", skill=tally.skill, count=count_of_mistakes(t, tally))
    else:
        yield t("review-no-choice")
    if mistakes := mistakes_in(own):
        worst = mistakes[0]
        chosen, best = (percent(each.chance) for each in worst.beside_best())
        turn = made.turn_of(worst.number)
        if worst.missed_win:
            yield t("review-missed-win", turn=turn)
        else:
            yield t("review-worst", count=tally.mistakes, turn=turn, chosen=chosen, best=best)
    if covered := sum(part.covered for part in own):
        yield t("review-covered", count=covered)


def _turning_line(t: Words, reviewed: Reviewed, swing: Swing, story: Story) -> str:
    turn = story.turns[swing.turn - 1]
    then, setback = t.as_of(turn.number), swing.setback
    own_mistakes = (reviewed.review.turn_of(d.number) for d in mistakes_in(reviewed.seat_reviews))
    if setback is Setback.MISTAKE and swing.turn not in own_mistakes:
        setback = None  # the computer made it for them
    return t(
        "review-turning-point",
        turn=swing.turn,
        setback=setback or "none",
        player=then.seat(turn.colour),
        side=list(map(then.seat, swing.side)),
        before=percent(swing.before),
        after=percent(swing.after),
    )


def _verdict(t: Words, view: EndedView, made: Review, own: Sequence[SeatReview]) -> Iterator[str]:
    """Whether luck decided it: for the reader's side if they had one, or else for the winner."""
    sides = {view.rules.side_of(part.colour) for part in own}
    side = sides.pop() if len(sides) == 1 else None
    # A win can also be claimed, and then the draws and the choices did not decide it.
    winner = next((each for each in made.sides if all(map(view.position.finished, each))), None)
    if view.cause.ending is Ending.BLOCKED:
        yield t("review-blocked")
    elif winner is None:
        if side:
            yield t("review-stopped", chance=percent(made.account(side).result))
    elif winner != view.result.winner:
        yield t("review-given-up")
    elif side is None:
        names = list(map(t.at(view.as_placed()).seat, winner))
        yield t("review-watched", winner=names, luck=made.account(winner).lucks_part)
    elif side == winner:
        yield t("review-won", luck=made.account(side).lucks_part)
    else:
        costly = _total(own).skill is Skill.COSTLY
        yield t("review-lost", luck=made.account(side).lucks_part, costly=costly)


def _players_line(t: Words, part: SeatReview) -> str:
    player = t.player(part.colour, part.person) if part.person else t.seat(part.colour)
    if not part.person and t.table.seat(part.colour).person:  # a computer that gave its seat up
        player = t.colour(part.colour)
    count = count_of_mistakes(t, part.tally)
    return t("review-player", player=player, choices=part.tally.choices, count=count)


def _chart(
    t: Words, view: EndedView, made: Review, swing: Swing | None, mistakes: Sequence[Decision]
) -> Attachment:
    chart = partial(
        draw_review,
        dict(zip(made.sides, zip(*made.by_turn(), strict=True), strict=True)),
        players(view.as_placed()),
        swing and swing.turn,
        [made.turn_of(mistake.number) for mistake in mistakes],
        language=t.language,
    )
    return Attachment("review.png", t("alt-review"), chart)
