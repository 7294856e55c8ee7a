"""The lobby's message: the board with its seats, a few lines, and at most six buttons."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.service.trials import Trials, TrialsBusy
from bot.session.options import Pace
from bot.session.rights import Unrated, why_unrated
from bot.session.seat import Computer, Seat
from bot.session.table_events import Notice
from bot.session.table_view import ClosedView, LobbyView
from bot.ui.lobby.option_words import change_lines, lobby_summary, usual_length
from bot.ui.notice_lines import addressed, calling
from bot.ui.page import ALT_LIMIT, Attachment, Button, Page, Style, button_id, in_rows, lit
from bot.ui.play.board_picture import player_in
from bot.ui.rules.rule_words import change_words
from bot.ui.words import DISCS, Words, clipped, without_discs
from engine.board import MAX_ARMS
from engine.game import new_game
from render import Player, View, draw_board

MOST_BUTTONS = 6
FINGERPRINT_DIGITS = 32  # docs/fair-draws.md says why these are enough
CROWD = 5  # with this many players, a long wait in the pen is usual
MERCY = 4


async def lobby_message(
    t: Words, view: LobbyView | ClosedView, notices: Sequence[Notice], trials: Trials
) -> Page:
    pings = [notice.user_id for notice in notices]
    if isinstance(view, ClosedView):
        closed = t("lobby-ended", cause=view.cause if view.by is None else "by", by=view.by or "")
        return Page(calling(t.mentioning(pings), notices, closed), pings=pings)
    if view.starting:
        return _announcement(t, view)
    options, buttons = view.options, _buttons(t, view)
    lines = [
        *addressed(t.mentioning(pings), view, notices),
        t("lobby-title", kind="next" if view.deals_at else "rematch" if view.rematch else "new"),
        *seat_lines(t, view),
    ]
    if awaited := [person for person in view.awaited if person.id not in pings]:
        lines.append(t("lobby-invited", people=awaited))
    lines.append(_how_it_starts(t, view))
    crowded = len(view.rules.colours) >= CROWD
    if crowded and not options.rule_set.discards_to_enter and len(buttons) < MOST_BUTTONS:
        lines.append(t("lobby-mercy", cards=options.rule_set.cards, count=MERCY))
        buttons.append(Button(t("button-add-mercy"), button_id(view.id, "mercy")))
    lines += await _small_print(t, view, trials)
    return Page("\n".join(lines), in_rows(buttons, 3), [_picture(t, view)], pings)


def seat_lines(t: Words, view: LobbyView) -> Iterator[str]:
    """One line, or one for each team."""
    teams: dict[int, list[str]] = {}
    for colour, seat in zip(view.colours, view.seats, strict=True):
        if isinstance(holder := seat.holder, Computer):
            who = f"{DISCS[colour]} {t.computer(colour, holder.level)}"
        else:
            who = t("lobby-person", who=t.player(colour, holder), guest=holder.guest)
        team = view.seating.side_of(colour) if view.seating.teams else 0
        teams.setdefault(team, []).append(who.replace(" ", "\N{NO-BREAK SPACE}", 1))  # its disc's
    for team, names in sorted(teams.items()):
        line = " · ".join(names)
        yield f"{t('lobby-team', team=team + 1)} · {line}" if view.seating.teams else line


def _announcement(t: Words, view: LobbyView) -> Page:
    """Its id is the salt, so the fingerprint in it is fixed before any draw can be known."""
    lines = [
        t("lobby-begins", game=view.id),
        *seat_lines(t, view),
        *_rules_lines(t, view),
        t("lobby-fingerprint", fingerprint=view.proof.seed_hash[:FINGERPRINT_DIGITS]),
    ]
    return Page("\n".join(lines))


def _how_it_starts(t: Words, view: LobbyView) -> str:
    options, seats = view.options, len(view.seats)
    if seats > options.most_seats:
        return t("lobby-overfull", seats=options.most_seats)
    if view.deals_at:
        return t("lobby-deals", at=view.deals_at)
    if view.rematch and view.awaited:
        return t("lobby-rematch", creator=view.creator)
    if view.players and seats < view.seats_to_fill:
        return t("lobby-needs", count=view.seats_to_fill - seats)
    if seats < options.fewest_seats:
        return t("lobby-or-computers", count=view.seats_to_fill - seats)
    ready = t("lobby-ready", creator=view.creator)
    if seats < view.seats_to_fill:
        return f"{ready} {t('lobby-or-fill', count=view.seats_to_fill - seats)}"
    return ready


async def _small_print(t: Words, view: LobbyView, trials: Trials) -> list[str]:
    """The rules, with how long the game will take if its trial can be had."""
    rules = view.options.rules_for(view.seats_to_fill if view.players else len(view.seats))
    try:
        tried = await trials.of(view.place.guild_id, rules)
    except TrialsBusy:
        return _rules_lines(t, view)
    if not tried.finishes:
        warning = t("lobby-endless", change=change_words(t, rules.rule_set, tried.cause))
        return [*_rules_lines(t, view), warning]
    seats, pace = len(rules.colours), view.options.pace.at_table(computers=view.computers > 0)
    people = max(seats - view.computers, 1)  # it can have more computers than its teams have seats
    return _rules_lines(t, view, usual_length(t, tried.length, seats, people, pace))


def _rules_lines(t: Words, view: LobbyView, length: str = "") -> list[str]:
    summary = " · ".join(filter(None, [lobby_summary(t, view.options, len(view.seats)), length]))
    lines = [f"-# {summary}", *change_lines(t, view.options.rule_set)]
    if (unrated := why_unrated(view)) is None:
        lines.append(t("lobby-rated"))
    elif view.options.hints is False and not view.awaited:  # they want a rating, and all are here
        lines.append(t("lobby-unrated", shared=unrated is Unrated.SHARED))
    return lines


def _buttons(t: Words, view: LobbyView) -> list[Button]:
    do, options, seats = partial(button_id, view.id), view.options, len(view.seats)
    ready = view.could_start
    waits = bool(view.awaited or view.players or view.deals_at)  # so neither start stands out
    seated_for_them = view.deals_at or (view.rematch and view.awaited)
    buttons = [Button(t("button-join"), do("join"), Style.MAIN)]
    if seated_for_them:
        buttons.append(Button(t("button-sit-out"), do("leave")))
    buttons += [
        Button(t("button-add-player"), do("add")),
        Button(t("button-options"), do("options", "main")),
    ]
    if not view.deals_at:
        other = Pace.DAYS if options.pace.live else Pace.LIVE
        buttons.append(Button(t("button-instead", pace=other), do("lobby_pace", other)))
    buttons.append(Button(t("button-start"), do("start"), lit(ready and not waits)))
    if seats < view.seats_to_fill and not seated_for_them:
        buttons.append(Button(t("button-play-now"), do("play_now"), lit(not (ready or waits))))
    return buttons


def _picture(t: Words, view: LobbyView) -> Attachment:
    """Each has the colour that they would start with now, among the free seats of a full table."""
    tables = map(view.options.rules_for, range(view.seats_to_fill, MAX_ARMS + 1))
    rules = next(
        (each for each in tables if {*view.colours} <= {*each.colours}),
        view.rules,  # its teams cannot seat them all
    )
    holders = dict(zip(view.colours, (seat.holder for seat in view.seats), strict=True))
    players = tuple(
        player_in(Seat(colour, holders[colour]))
        if colour in holders
        else Player(colour, (t("lobby-free-seat"),))
        for colour in rules.colours
    )
    shown = View(
        rules, new_game(rules).position, players, banner=t("thread-plain-name"), language=t.language
    )
    seats = without_discs(" · ".join(seat_lines(t.unformatted(), view)))
    alt = clipped(f"{t('alt-board')} {seats}", ALT_LIMIT)
    return Attachment("lobby.png", alt, partial(draw_board, shown))
