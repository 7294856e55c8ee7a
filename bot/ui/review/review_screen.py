"""A finished game's review: was it luck, or me?"""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from bot.refusal import Refusal
from bot.service.reviews import Reviewed
from bot.session.game_review import SeatReview, costliest, own_reviews
from bot.session.story import Story
from bot.session.table_view import EndedView
from bot.ui.page import Attachment, Button, Page, Style, button_id
from bot.ui.play.board_picture import players
from bot.ui.play.turn_lines import account
from bot.ui.request import Request
from bot.ui.room import Room
from bot.ui.router import on
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.record import Ending
from engine.review.analysis import Skill, Tally
from render.review_charts import draw_review

MOST_PLAYERS_SHOWN = 7  # seats can change hands more often than a message has room for
_CLEARLY_LUCKIER = 0.15
_LITTLE_COST = 0.05  # of a whole game's choices


@on("review")
async def review(request: Request) -> None:
    view, reviewed = await reviewed_game(request)
    story = await request.games.story(view)
    t, do = request.t.at(view), partial(button_id, view.id)
    made, seat_reviews = reviewed
    own, swing = own_reviews(seat_reviews, request.person.id), made.turning_point()
    mistakes, turning = costliest(own), story.turns[swing.turn - 1]
    top = [
        t("review-heading", game=view.id),
        *_verdict(t, view, reviewed, own),
        *(_seat_review_lines(t, part) for part in seat_reviews[:MOST_PLAYERS_SHOWN]),
        t(
            "review-turning-point",
            turn=swing.turn,
            side=list(map(t.as_of(turning.number).seat, view.rules.sides[swing.side])),
            before=percent(swing.before),
            after=percent(swing.after),
        ),
    ]
    tally = sum((part.tally for part in own), Tally())
    bottom = [""]  # which ends the quotation
    if tally.choices:
        bottom.append(t("review-mistakes", count=tally.mistakes, shown=len(mistakes)))
    bottom.append(t("review-key"))
    if view.rules.rule_set.hand_size:
        bottom.append(t("review-key-hands"))
    room = Room()
    room.reserve(*top, *bottom)
    turn = room.fill(f"> {line}" for line in account(t, view.rules, Story(turns=[turning])))
    learning = [
        Button(t("button-puzzle"), do("puzzle", 1), Style.MAIN),
        Button(t("button-my-mistakes"), do("mistake", 1)),
    ]
    looking = [Button(t("button-turning-point"), do("history", swing.turn, "")), share_button(t)]
    chart = partial(
        draw_review,
        dict(zip(view.rules.sides, zip(*made.by_turn(), strict=True), strict=True)),
        players(view.as_placed()),
        swing.turn,
        [made.turn_of(mistake.number) for mistake in mistakes],
        language=t.language,
    )
    file = Attachment("review.png", t("alt-review", turn=swing.turn), chart)
    rows = [learning, looking] if mistakes else [looking]
    await request.show(Page("\n".join([*top, *turn, *bottom]), rows, [file]))


async def reviewed_game(request: Request) -> tuple[EndedView, Reviewed]:
    if not isinstance(view := await request.view(), EndedView):
        raise Refusal("review-not-over")
    announce = partial(request.show, request.t("review-making"))
    reviewed = await request.services.reviews.of(view.id, request.person.id, announce)
    if not reviewed.review.plays:
        raise Refusal("review-nothing-played")
    return view, reviewed


def percent(chance: float) -> int:
    return round(100 * chance)


def signed(luck: float) -> str:
    return f"{percent(luck):+}".replace("-", "−") if percent(luck) else "0"


def _verdict(
    t: Words, view: EndedView, reviewed: Reviewed, own: Sequence[SeatReview]
) -> Iterator[str]:
    """Whether luck or choices decided the reader's game, if they played for one side."""
    sides = {view.rules.side_of(part.colour) for part in own}
    if len(sides) != 1:
        return
    (side,), tally = sides, sum((part.tally for part in own), Tally())
    last = dict(zip(view.rules.sides, reviewed.review.plays[-1].chances, strict=True))
    # A win can also be claimed, and then the draws and the choices did not decide it.
    winner = next((each for each in last if all(map(view.position.finished, each))), None)
    if view.cause.ending is Ending.BLOCKED:
        yield t("review-blocked")
    elif winner is None:
        yield t("review-stopped", chance=percent(last[side]))
    elif winner != view.result.winner:
        yield t("review-given-up")
    elif not tally.choices:
        yield t("review-no-choice")
    else:
        luck = reviewed.review.unearned()
        losers = [each for each in last if each != winner] if winner == side else [side]
        luckier = luck[winner] - fmean(luck[each] for each in losers) > _CLEARLY_LUCKIER
        well = tally.skill in (Skill.EXCELLENT, Skill.GOOD) or tally.cost < _LITTLE_COST
        yield t("review-won" if winner == side else "review-lost", well=well, luckier=luckier)


def _seat_review_lines(t: Words, part: SeatReview) -> str:
    tally, colour, person = part.tally, part.colour, part.person
    return t(
        "review-player",
        player=t.player(colour, person) if person else t.colour(colour),
        fortune=t("review-fortune", fortune=tally.fortune()),
        skill=t("review-skill", skill=tally.skill),
        luck=signed(tally.luck),
        own=signed(tally.own_luck),
        cost=percent(tally.cost),
        choices=tally.choices,
        covered=part.covered,
    )
