"""The lobby's message, and the buttons on it."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.delivery.page import Button, Page, Style, button_id, lit
from bot.session.commands.lobby import AddComputer, AlreadySeated, Join, JoinAgain, Leave, Start
from bot.session.rights import why_unrated
from bot.session.seat import Computer
from bot.session.table_events import Notice
from bot.session.table_view import ClosedView, LobbyView
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.text.notice_lines import addressed, calling
from bot.ui.text.option_words import options_summary, usual_length
from bot.ui.words import Words


def lobby_page(t: Words, view: LobbyView | ClosedView, notices: Sequence[Notice] = ()) -> Page:
    pings = [notice.user_id for notice in notices]
    if isinstance(view, ClosedView):
        closed = t("lobby-ended", cause=view.cause if view.by is None else "by", by=view.by or "")
        return Page(
            "\n".join(
                [
                    calling(t.mentioning(pings), notices, closed),
                    t("lobby-seed", seed=view.proof.seed),
                ]
            ),
            pings=pings,
        )
    lines = [f"-# {summary(t, view)}", *seat_lines(t, view)]
    if view.starting:
        return Page("\n".join([t("lobby-begins", game=view.id), *lines, *_small_print(t, view)]))
    if guests := [guest for guest in view.guests if guest.id not in pings]:
        lines.append(t("lobby-guests", guests=guests))
    rules, computers = (
        view.options.rules_for(len(view.seats)),
        sum(not s.person for s in view.seats),
    )
    lines += [_prospect(t, view), f"-# {usual_length(t, rules, len(rules.colours) - computers)}"]
    do = partial(button_id, view.id)
    rows = [
        [
            Button(t("button-join"), do("join"), Style.MAIN),
            Button(t("button-leave"), do("leave")),
            Button(t("button-add-computer"), do("add_computer", computers)),
        ],
        [
            Button(t("button-options"), do("options", "main")),
            Button(
                t("button-start"), do("start"), lit(view.options.fewest_seats <= len(view.seats))
            ),
        ],
    ]
    lines = [
        *addressed(t.mentioning(pings), view, notices),
        t("lobby-title"),
        *lines,
        *_small_print(t, view),
    ]
    return Page("\n".join(lines), rows, pings=pings)


def summary(t: Words, view: LobbyView) -> str:
    return options_summary(
        t, view.options, view.options.rules_for(len(view.seats)), view.options.pace
    )


def seat_lines(t: Words, view: LobbyView) -> Iterator[str]:
    teams = len(view.options.teams.sizes)
    for index, (colour, seat) in enumerate(zip(view.colours, view.seats, strict=True)):
        holder = seat.holder
        who = t("lobby-computer", level=holder.level) if isinstance(holder, Computer) else holder
        parts = [t("lobby-seat", colour=t.seat(colour), who=who)]
        if teams:
            parts.append(t("picture-plate-team", team=index % teams + 1))
        if seat.chosen not in (None, colour):
            parts.append(t("lobby-colour-lost", chosen=seat.chosen))
        yield " · ".join(parts)


@on("join")
async def join(request: Request) -> None:
    try:
        await request.run(Join(request.person))
    except AlreadySeated:
        if (await request.lobby()).creator.id != request.person.id:
            raise
        again = Button(request.t("button-join-again"), button_id(request.game_id, "join_again"))
        await request.show(Page(request.t("second-seat-question"), [[again]]))


@on("join_again")
async def join_again(request: Request) -> None:
    await request.run(JoinAgain(request.person))
    await request.show(request.t("second-seat-taken"))


@on("leave")
async def leave(request: Request) -> None:
    await request.run(Leave(request.person))


@on("add_computer")
async def add_computer(request: Request, computers: int | None = None) -> None:
    await request.run(AddComputer(request.person, computers))


@on("start")
async def start(request: Request) -> None:
    await request.run(Start(request.person))


def _small_print(t: Words, view: LobbyView) -> Iterator[str]:
    unrated = why_unrated(view)
    yield t("lobby-unrated", why=unrated) if unrated else t("lobby-rated")
    yield t("lobby-hash", hash=view.proof.seed_hash)


def _prospect(t: Words, view: LobbyView) -> str:
    options, seats = view.options, len(view.seats)
    if seats < options.fewest_seats:
        return t("lobby-needs", count=options.fewest_seats - seats)
    if seats > options.most_seats:
        return t("lobby-overfull", seats=options.most_seats)
    return t("lobby-ready", room=options.most_seats - seats, creator=view.creator)
