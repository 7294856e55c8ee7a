"""The board's message, which the whole channel sees."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.delivery.page import TEXT_LIMIT, Attachment, Button, Page, Style, button_id, in_rows
from bot.session.commands.posts import AskForBoard
from bot.session.commands.seats import Skip
from bot.session.commands.whole_table import AgreeToRematch
from bot.session.story import Story
from bot.session.table_events import Notice, RematchAgreed
from bot.session.table_view import EndedView, GameView, PlayingView
from bot.ui.action_buttons import turn_buttons, turn_rows
from bot.ui.board_picture import current_picture, picture, players
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.text.headline import top_lines
from bot.ui.text.turn_lines import fitted, highlights, last_acted, recent_part, story_lines
from bot.ui.words import Words
from engine import Record
from render import draw_race

MOST_HIGHLIGHTS = 8
_NOTABLE_LUCK = 0.25  # of what was expected, and two draws at least


def board_page(t: Words, view: GameView, story: Story, notices: Sequence[Notice] = ()) -> Page:
    t = t.at(view)
    recent, do = recent_part(view, story), partial(button_id, view.id)
    always = [
        Button(t("button-history"), do("history", "latest", "")),
        Button(t("button-more"), do("more")),
    ]
    shown = current_picture(t, view, recent)
    if isinstance(view, PlayingView):
        rows = turn_rows(t, view, [*table_buttons(t, view), *always])
        lettered = [button.label for button in turn_buttons(t, view)] if view.draw else []
        attachments, summing_up = [picture(t, shown, lettered)], []
    else:
        assert isinstance(view, EndedView)
        again = (
            [Button(t("button-rematch"), do("rematch"), Style.MAIN)]
            if view.rematch_holdouts
            else []
        )
        rows, attachments = in_rows([*again, *always]), [picture(t, shown)]
        summing_up = list(_summing_up(t, view, story))
        if story.turns:
            record = Record.of(view.rules, story.events, view.cause.ending)
            chart = partial(draw_race, record, players(view), language=t.language)
            attachments.append(Attachment("race.png", t("alt-race"), chart))
    pings = [notice.user_id for notice in notices]
    text = _text(t, view, recent, top_lines(t.mentioning(pings), view, notices), summing_up)
    return Page(text, rows, attachments, pings)


def table_buttons(t: Words, view: PlayingView) -> Iterator[Button]:
    """Those that are there only while they apply."""
    do = partial(button_id, view.id)
    if view.paused_by is not None:
        yield Button(t("button-resume"), do("resume"), Style.MAIN)
    if any(seat.absent for seat in view.seats):
        yield Button(t("button-come-back"), do("come_back"))
    if view.skippable:
        yield Button(t("button-skip"), do("skip", view.number))
    if view.offers:
        yield Button(t("button-accept"), do("accept"), Style.GOOD)
        yield Button(t("button-decline"), do("drop_offer"))
    if view.claimants:
        yield Button(t("button-claim"), do("claim"), Style.GOOD)


async def repost(request: Request) -> None:
    await request.find_game(finished_too=True)
    await request.run(AskForBoard())
    before = await request.view()
    await request.catch_up()
    if not request.answered:
        posted = (await request.view()).message_id != before.message_id
        await request.show(request.t("board-is-below") if posted else request.t("board-is-coming"))


@on("skip")
async def skip(request: Request, number: int) -> None:
    await request.run(Skip(request.person, number))


@on("rematch")
async def rematch(request: Request) -> None:
    if RematchAgreed() in await request.run(AgreeToRematch(request.person)):
        await request.catch_up()
        await request.find_game()
        request.follow(request.game_id)


def _text(t: Words, view: GameView, story: Story, top: list[str], summing_up: list[str]) -> str:
    foot = [t(f"rule-set-{view.rules.rule_set.name}"), t(f"pace-{view.pace}")]
    if isinstance(view, PlayingView):
        if view.awaited and not view.live:
            own = [c for person in view.awaited.values() for c in view.colours_of(person.id)]
            top = [*top, *list(highlights(t, story.turns, last_acted(view), own))[:MOST_HIGHLIGHTS]]
        if view.take_back is not None:
            foot.append(t("foot-take-back", colour=view.take_back))
    bottom = [*summing_up, f"-# {' · '.join(foot)}"]
    begins = story.turns[0].plays[0].number if story.turns and not story.contest else 0
    lines = story_lines(
        t, view.rules, story, [note for note in view.notes if note.number >= begins]
    )
    # Discord counts an emoji as two characters in places, so some room is left spare.
    room = TEXT_LIMIT - 100 - len("\n".join([*top, *bottom]))
    return "\n".join([*top, *fitted(t, lines, room), *bottom])


def _summing_up(t: Words, view: EndedView, story: Story) -> Iterator[str]:
    if story.turns:
        yield t("luck-heading")
    for colour, luck in story.luck.items() if story.turns else ():
        surplus = luck.starters - luck.expected
        notable = abs(surplus) >= max(2, _NOTABLE_LUCK * luck.expected)
        yield t(
            "luck-line",
            colour=t.seat(colour),
            cards=view.rules.rule_set.cards,
            starters=luck.starters,
            expected=round(luck.expected),
            verdict="even" if not notable else "lucky" if surplus > 0 else "unlucky",
            wait=luck.longest_wait,
            captures=luck.captures,
            captured=luck.captured,
        )
    if view.rematch_lapses_at and view.rematch_holdouts:
        yield t("rematch-waiting", people=view.rematch_holdouts, lapses=view.rematch_lapses_at)
    yield t("seed-revealed", seed=view.proof.seed)
