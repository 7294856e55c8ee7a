"""The day's five puzzles, a person's result, and a server's post about them."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from bot.people.daily import Go, progress, streak
from bot.people.dates import DAY, moment_in
from bot.people.person import Person
from bot.refusal import Refusal
from bot.service import queries
from bot.ui.page import Button, Page, Style, button_id
from bot.ui.request import Request
from bot.ui.review.puzzle_page import PuzzlePage
from bot.ui.router import on
from bot.ui.sharing import post_for_everybody
from bot.ui.words import Words
from engine.review.daily import PUZZLES_A_DAY
from render import Player

MOST_NAMED = 10  # of those who share a day's best score


def daily_button(t: Words, style: Style = Style.PLAIN) -> Button:
    return Button(t("button-daily"), button_id(0, "daily"), style)


@on("daily")
async def daily(request: Request) -> None:
    person, zone = request.person, request.profile.zone
    await _go_on(request, await request.services.daily.begin(person.id, zone, request.guild_id))


@on("daily_next")
async def daily_next(request: Request, day: date) -> None:
    await _go_on(request, await _resumed(request, day))


@on("daily_answer")
async def daily_answer(request: Request, day: date, number: int, pick: int) -> None:
    """A puzzle that has been answered, here or on another page, shows the answer that stands."""
    t, go = request.t, await _resumed(request, day)
    if number > min(len(go.picks), PUZZLES_A_DAY - 1):
        raise Refusal("unknown-button")
    page = await _puzzle(request, go, number)
    if number == len(go.picks):
        who = request.person, request.profile.zone, request.guild_id
        go = await request.services.daily.answer(*who, go, pick, right=page.is_right(pick))
    label = t("button-daily-result" if go.finished else "button-daily-next")
    onward = Button(label, button_id(0, "daily_next", day), Style.MAIN)
    await request.show(page.answer(go.picks[number], [onward]))


@on("daily_share", once=True)
async def daily_share(request: Request, day: date) -> None:
    t, person = request.t, request.person
    goes, _ = await request.services.daily.history(person.id, request.profile.zone)
    if (go := next((each for each in goes if each.day == day and each.finished), None)) is None:
        raise Refusal("daily-over")
    await post_for_everybody(request, "\n".join([_result(t, go, goes), t("daily-invitation")]))


async def stats_lines(request: Request, person: Person) -> list[str]:
    """Somebody else's are shown only in a server where they have played."""
    t, puzzles = request.t, request.services.daily
    own = person.id == request.person.id
    if not (own or await puzzles.has_played_in(request.guild_id, person.id)):
        return []
    zone = (await queries.profile(request.games, person.id)).zone
    goes, today = await puzzles.history(person.id, zone)
    if not (days := {go.day for go in goes if go.finished}):
        return []
    lines = [t("stats-daily", days=len(days), streak=streak(days, today))]
    if run := progress(goes):
        goes_compared, lately, before = run
        asked = goes_compared * PUZZLES_A_DAY
        line = t("stats-daily-progress", way=run.way, asked=asked, lately=lately, before=before)
        lines.append(line)
    return lines


def post_page(t: Words, yesterday: Mapping[Person, int], days_running: int) -> Page:
    lines = [t("daily-post")]
    if yesterday:
        score = max(yesterday.values())
        best = [t.argument(person) for person, each in yesterday.items() if each == score]
        if len(best) > MOST_NAMED:
            best[MOST_NAMED - 1 :] = [t("daily-post-others", count=len(best) - MOST_NAMED + 1)]
        lines.append(t("daily-post-best", people=best, score=score))
    if days_running > 1:
        lines.append(t("daily-post-streak", days=days_running))
    return Page("\n".join(lines), [[daily_button(t, Style.MAIN)]])


async def _resumed(request: Request, day: date) -> Go:
    return await request.services.daily.resume(request.person.id, request.profile.zone, day)


async def _go_on(request: Request, go: Go) -> None:
    t, zone, number = request.t, request.profile.zone, len(go.picks)
    if not go.finished:
        page = await _puzzle(request, go, number)
        heading = t("daily-heading", number=number + 1, squares=_squares(go))
        answer = partial(button_id, 0, "daily_answer", go.day, number)
        await request.show(page.question(heading, answer))
        return
    goes, today = await request.services.daily.history(request.person.id, zone)
    lines = [_result(t, go, goes)]
    buttons = [Button(t("button-share"), button_id(0, "daily_share", go.day))]
    if go.day < today:  # it ran past midnight
        buttons.append(daily_button(t, Style.MAIN))
    else:
        lines.append(t("daily-more", when=moment_in(zone, go.day + DAY)))
    await request.show(Page("\n".join(lines), [buttons]))


async def _puzzle(request: Request, go: Go, number: int) -> PuzzlePage:
    announce, person = partial(request.show, request.t("daily-making")), request.person
    found = (await request.services.daily.puzzles(go, announce))[number]
    game = found.game()
    solver = Player(game.turn, (person.name, person.username))
    players = (solver if colour == game.turn else Player(colour) for colour in game.rules.colours)
    return PuzzlePage(request.t, game, found.puzzle, tuple(players))


def _result(t: Words, go: Go, goes: Sequence[Go]) -> str:
    days = streak({each.day for each in goes if each.finished}, go.day)
    return t("daily-result", day=go.day, squares=_squares(go), score=go.score, streak=days)


def _squares(go: Go) -> str:
    return "".join("🟩" if right else "🟥" for right in go.marks).ljust(PUZZLES_A_DAY, "⬜")
