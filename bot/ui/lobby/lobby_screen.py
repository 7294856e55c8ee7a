"""The lobby's message, and the buttons on it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.refusal import Refusal
from bot.service.trials import Trials, TrialsBusy
from bot.session.commands import lobby
from bot.session.rights import Unrated, why_unrated
from bot.session.seat import Computer
from bot.session.table_events import Notice
from bot.session.table_view import ClosedView, LobbyView
from bot.ui.lobby.option_words import change_lines, lobby_summary, usual_length
from bot.ui.notice_lines import addressed, calling
from bot.ui.page import Button, Page, Row, Style, button_id, in_rows, lit
from bot.ui.request import Done, Request
from bot.ui.router import on
from bot.ui.rules.house_choice import check_finishes
from bot.ui.rules.rule_words import change_words
from bot.ui.words import Words
from engine.codes import with_changes

FINGERPRINT_DIGITS = 32  # docs/fair-draws.md says why these are enough
CROWD = 5  # with this many players, a long wait in the pen is usual
MERCY = 4
TRIALS_A_START = 5


async def lobby_message(
    t: Words, view: LobbyView | ClosedView, notices: Sequence[Notice], trials: Trials
) -> Page:
    pings = [notice.user_id for notice in notices]
    if isinstance(view, ClosedView):
        closed = t("lobby-ended", cause=view.cause if view.by is None else "by", by=view.by or "")
        fair = Button(t("button-fair-draws"), button_id(view.id, "fair"))
        return Page(calling(t.mentioning(pings), notices, closed), [[fair]], pings=pings)
    summary = lobby_summary(t, view.options, len(view.seats))
    lines = [f"-# {summary}", *change_lines(t, view.options.rule_set), *seat_lines(t, view)]
    if view.starting:
        return Page("\n".join([t("lobby-begins", game=view.id), *lines, *_footnotes(t, view)]))
    if guests := [guest for guest in view.guests if guest.id not in pings]:
        lines.append(t("lobby-guests", guests=guests))
    suggested = dict(_suggested_options(t, view))
    lines = [
        *addressed(t.mentioning(pings), view, notices),
        t("lobby-title"),
        *lines,
        _readiness_line(t, view),
        *suggested,
        *await _length_lines(t, view, trials),
        *_footnotes(t, view),
    ]
    return Page("\n".join(lines), [*_buttons(t, view), *in_rows(suggested.values())], pings=pings)


def seat_lines(t: Words, view: LobbyView) -> Iterator[str]:
    for colour, seat in zip(view.colours, view.seats, strict=True):
        holder = seat.holder
        who = t.computer(colour, holder.level) if isinstance(holder, Computer) else holder
        parts = [t("lobby-seat", colour=t.colour(colour), who=who)]
        if view.seating.teams:
            parts.append(t("lobby-team", team=view.seating.side_of(colour) + 1))
        if seat.chosen not in (None, colour):
            taken = seat.chosen in view.seating.colours
            parts.append(t("lobby-colour-lost", chosen=seat.chosen, taken=taken))
        yield " · ".join(parts)


@on("join")
async def join(request: Request, seats: int | None = None) -> Done | None:
    try:
        return await request.run(lobby.Join(request.person, seats))
    except lobby.AlreadySeated:
        if (await request.lobby()).creator.id != request.person.id:
            raise
        again = Button(request.t("button-join-again"), button_id(request.game_id, "join_again"))
        await request.show(Page(request.t("second-seat-question"), [[again]]))
        return None


@on("join_again")
async def join_again(request: Request) -> None:
    await request.run(lobby.JoinAgain(request.person))
    await request.show(request.t("second-seat-taken"))


@on("leave")
async def leave(request: Request, seats: int | None = None) -> Done:
    return await request.run(lobby.Leave(request.person, seats))


@on("add_computer")
async def add_computer(request: Request, computers: int | None = None) -> Done:
    """The first release's lobbies, which may still stand in a channel, give no count."""
    return await request.run(lobby.AddComputer(request.person, computers))


@on("start")
async def start(request: Request) -> Done:
    return await _start(request, lobby.Start(request.person))


@on("play_now")
async def play_now(request: Request) -> Done:
    return await _start(request, lobby.PlayNow(request.person))


async def _start(request: Request, command: lobby.Start) -> Done:
    """If the table or the rules change during their trial, they are tried again."""
    for _ in range(TRIALS_A_START):
        rules = command.rules_at(await request.lobby(checking=command))
        await check_finishes(request, rules)
        with suppress(lobby.NotTried):
            return await request.run(replace(command, tried=rules))
    raise lobby.NotTried("lobby-keeps-changing")


@on("last_options")
async def last_options(request: Request) -> Done:
    if (last := (await request.lobby()).last_time) is None:  # the lobby has changed hands
        raise Refusal("no-such-option")
    return await request.run(lobby.SetOptions(request.person, last.spelled()))


@on("mercy")
async def add_mercy(request: Request) -> Done:
    rule_set = with_changes((await request.lobby()).options.rule_set, {"mercy": str(MERCY)})
    return await request.run(lobby.SetOptions(request.person, {"rules": rule_set.code}))


def _suggested_options(t: Words, view: LobbyView) -> Iterator[tuple[str, Button]]:
    """Options that one press would set, each with the line that explains it."""
    options, last, seats = view.options, view.last_time, len(view.seats)
    if last is not None:
        told = lobby_summary(t, last, seats)
        if told != lobby_summary(t, options, seats) or last.rules != options.rules:
            again = Button(t("button-last-options"), button_id(view.id, "last_options"))
            yield t("lobby-last-time", options=told), again
    if max(seats, options.fewest_seats) >= CROWD and not options.rule_set.discards_to_enter:
        mercy = Button(t("button-add-mercy"), button_id(view.id, "mercy"))
        yield t("lobby-mercy", cards=options.rule_set.cards, count=MERCY), mercy


async def _length_lines(t: Words, view: LobbyView, trials: Trials) -> list[str]:
    """How long the game will take. A lobby does without that if its trial cannot be had."""
    rules = view.options.rules_for(len(view.seats))
    try:
        tried = await trials.of(view.place.guild_id, rules)
    except TrialsBusy:
        return []
    if not tried.finishes:
        return [t("lobby-endless", change=change_words(t, rules.rule_set, tried.cause))]
    seats, computers = len(rules.colours), sum(not seat.person for seat in view.seats)
    speed = view.options.speed_with(computers=computers > 0)
    return [f"-# {usual_length(t, tried.length, seats, seats - computers, speed)}"]


def _buttons(t: Words, view: LobbyView) -> list[Row]:
    do, options, seats = partial(button_id, view.id), view.options, len(view.seats)
    computers, ready = sum(not seat.person for seat in view.seats), options.fewest_seats <= seats
    seen = [seats] if options.several_seats else []  # only then could a second press count
    starts = [Button(t("button-start"), do("start"), lit(ready))]
    if seats < options.usual_seats:
        starts.append(Button(t("button-play-now"), do("play_now"), lit(not ready)))
    return [
        [
            Button(t("button-join"), do("join", *seen), Style.MAIN),
            Button(t("button-leave"), do("leave", *seen)),
            Button(t("button-add-computer"), do("add_computer", computers)),
        ],
        [
            Button(t("button-own-seat", teams=bool(view.seating.teams)), do("own_seat")),
            Button(t("button-options"), do("options", "main")),
        ],
        starts,
    ]


def _footnotes(t: Words, view: LobbyView) -> Iterator[str]:
    unrated = why_unrated(view)
    if unrated is None:
        yield t("lobby-rated")
    elif unrated is Unrated.HINTS or not view.options.hints:  # else nobody expects a rating
        yield t("lobby-unrated", why=unrated)
    yield t("lobby-fingerprint", fingerprint=view.proof.seed_hash[:FINGERPRINT_DIGITS])


def _readiness_line(t: Words, view: LobbyView) -> str:
    options, seats = view.options, len(view.seats)
    if seats < options.fewest_seats:
        needed, computers = options.fewest_seats - seats, options.usual_seats - seats
        return t("lobby-needs", count=needed, computers=computers)
    if seats > options.most_seats:
        return t("lobby-overfull", seats=options.most_seats)
    return t("lobby-ready", room=options.most_seats - seats, creator=view.creator)
