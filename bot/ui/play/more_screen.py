"""The private pages behind the board's More button."""

from collections.abc import Sequence
from functools import partial

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands import seats, whole_table
from bot.session.commands.base import Command
from bot.session.options import Pace
from bot.session.table_events import Motion
from bot.session.table_view import EndedView, GameView, PlayingView, SessionView
from bot.ui.lobby.option_words import options_summary
from bot.ui.page import Button, Page, PeopleMenu, Row, Style, button_id, in_rows
from bot.ui.play.open_actions import table_buttons, vote_buttons
from bot.ui.play.speed_screen import autopilot_button, is_deserted, speed_button
from bot.ui.request import Done, Request
from bot.ui.router import on
from bot.ui.words import Words
from engine.board import Colour


def more_page(t: Words, view: GameView, user_id: int, *, moderator: bool) -> Page:
    do = partial(button_id, view.id)
    summary = options_summary(t, view.options, view.rules, view.pace)
    lines = [t("more-heading", game=view.id, summary=summary, rated=view.rated)]
    rows: list[Row] = []
    if isinstance(view, PlayingView) and view.colours_of(user_id):
        rows += _player_rows(t, view, user_id)
    if isinstance(view, PlayingView) and moderator:
        lines.append(t("more-moderator"))
        replace = Button(t("button-replace"), do("choose_seat", "", "moderator"))
        rows.append([replace, Button(t("button-abort-now"), do("ask", "abort_now"), Style.RISKY)])
    anybody = [
        Button(t("button-rules"), do("rules", "", "rules")),
        Button(t("button-fair-draws"), do("fair")),
        Button(t("button-export"), do("export")),
    ]
    return Page("\n".join(lines), [*rows, anybody])


def _player_rows(t: Words, view: PlayingView, user_id: int) -> list[Row]:
    do, own = partial(button_id, view.id), view.colours_of(user_id)
    actions = partial(table_buttons, t, view, user_id)
    computer = [autopilot_button(t, view, user_id), speed_button(t, view), *actions("come_back")]
    if Motion.SPEED_UP in view.votes:
        computer += vote_buttons(t, view, Motion.SPEED_UP, own, ask_first=False)
    table = [button._replace(style=Style.PLAIN) for button in actions("pause", "resume")]
    if view.options.policy.may_stop:
        other_pace = Pace.DAYS if view.live else Pace.LIVE
        table.append(Button(t("button-pace", pace=other_pace), do("pace", other_pace)))
    table.append(Button(t("button-offer-seat"), do("choose_seat", "", "player")))
    if any(offer.by.id == user_id or offer.colour in own for offer in view.offers):
        table.append(Button(t("button-withdraw-offer"), do("drop_offer")))
    return [computer, table, [*actions("resign"), *vote_buttons(t, view, Motion.ABORT, own)]]


@on("more")
async def more(request: Request) -> None:
    t, view = request.t, await request.game()
    await request.show(more_page(t, view, request.person.id, moderator=request.moderator))


@on("ask")
async def are_you_sure(request: Request, verb: str) -> None:
    """A second press, for what cannot be undone or binds the others."""
    t, view = request.t, await request.playing()
    reader = view.reader

    def must_agree(motion: Motion) -> str:
        others = reader.holdouts.get(motion, [])
        return t("sure-must-agree", people=others, count=len(others))

    match verb:
        case "resign":
            told, yes = [t("sure-resign", last=len(view.people) == 1)], t("button-yes-resign")
            if request.origin.pressed_text is None:  # it was typed
                told.append(t("answer-by-typing", button=yes))
        case "abort":
            told, yes = [t("sure-abort"), must_agree(Motion.ABORT)], t("button-yes-abort")
            if reader.abort_is_loss:
                told.append(t("sure-abort-is-loss"))
        case "abort_now":
            told, yes = [t("sure-abort-now")], t("button-yes-abort")
            if reader.abort_alone_is_loss:
                told.append(t("sure-abort-alone-is-loss"))
        case "speed_up":
            told, yes = [t("sure-speed-up"), must_agree(Motion.SPEED_UP)], t("button-yes-speed-up")
        case _:
            raise Refusal("unknown-button")
    style = Style.GOOD if verb == "speed_up" else Style.RISKY
    do = partial(button_id, view.id)
    await request.ask(" ".join(told), Button(yes, do(verb), style), do("more"))


@on("choose_seat")
async def choose_seat(request: Request, colour: Colour | None, role: str) -> None:
    """Ask which seat is to be handed over, if there is a choice, and then to whom."""
    view = await request.playing()
    t, do = request.t.at(view), partial(button_id, view.id)
    moderator = request.moderator and role == "moderator"
    colours = view.rules.colours if moderator else view.reader.offerable
    foot = [Button(t("button-back"), do("more"))]
    if not colours:
        raise Refusal("cannot-offer")
    if colour not in colours and len(colours) > 1:
        t = t.unformatted()
        picks = (Button(t.seat(each), do("choose_seat", each.letter, role)) for each in colours)
        await request.show(Page(t("which-seat"), [*in_rows(picks, 3), foot]))
        return
    colour = colour if colour is not None and colour in colours else colours[0]
    if moderator and view.seat(colour).person is not None:
        foot.append(Button(t("button-give-to-computer"), do("replace", colour.letter), Style.RISKY))
    menu = PeopleMenu(t("menu-substitute"), do("offer", colour.letter))
    await request.show(Page(t("which-substitute", colour=t.seat(colour)), [menu, foot]))


@on("offer")
async def offer(request: Request, colour: Colour, *, people: Sequence[Person]) -> None:
    if not people:
        raise Refusal("bots-not-substitutes")
    await request.run(seats.OfferSeat(request.person, colour, people[0], request.moderator))
    await request.show(request.t("done-offer", colour=request.t.colour(colour), to=people[0]))


@on("accept")
async def accept(request: Request) -> Done | None:
    return await _run(request, seats.AcceptSeat(request.person), request.t("done-accept"))


@on("drop_offer")
async def drop_offer(request: Request) -> Done | None:
    return await _run(request, seats.DropOffer(request.person), request.t("done-drop-offer"))


@on("replace")
async def give_to_computer(request: Request, colour: Colour) -> None:
    done = await request.run(seats.ReplaceWithComputer(request.person, colour, request.moderator))
    t, ended = request.t, isinstance(done.view, EndedView)
    await request.show(t("done-replace", colour=t.colour(colour), ended=ended))


@on("resign")
async def resign(request: Request) -> Done | None:
    return await _run(request, seats.Resign(request.person), request.t("done-resign"))


@on("come_back")
async def come_back(request: Request) -> Done | None:
    return await _run(request, seats.ComeBack(request.person), request.t("done-come-back"))


@on("pause")
async def pause(request: Request) -> Done | None:
    return await _run(request, whole_table.Pause(request.person), request.t("done-pause"))


@on("resume")
async def resume(request: Request) -> Done | None:
    sentence = request.t("done-resume", deserted=is_deserted(await request.view()))
    return await _run(request, whole_table.Resume(request.person), sentence)


@on("pace")
async def switch_pace(request: Request, pace: Pace) -> Done | None:
    command = whole_table.SwitchPace(request.person, pace)
    return await _run(request, command, request.t("done-pace", pace=pace))


@on("claim")
async def claim(request: Request) -> Done | None:
    return await _run(request, whole_table.ClaimWin(request.person), request.t("done-claim"))


@on("abort")
async def abort(request: Request) -> None:
    await _vote(request, Motion.ABORT)


@on("speed_up")
async def speed_up(request: Request) -> None:
    await _vote(request, Motion.SPEED_UP)


@on("refuse")
async def refuse(request: Request, motion: Motion) -> Done | None:
    command = whole_table.VoteAgainst(request.person, motion)
    return await _run(request, command, request.t("done-refuse"))


@on("abort_now")
async def abort_now(request: Request) -> None:
    done = await request.run(whole_table.AbortAlone(request.person, request.moderator))
    await request.show(request.t("done-abort", lost=has_conceded(done.view, request.person.id)))


def has_conceded(view: SessionView, user_id: int) -> bool:
    if not isinstance(view, EndedView):
        return False
    return any(colour in view.result.conceded for colour in view.colours_of(user_id))


async def _vote(request: Request, motion: Motion) -> None:
    t, view = request.t, (await request.run(whole_table.VoteFor(request.person, motion))).view
    if not isinstance(view, PlayingView):
        await request.show(t("done-abort", lost=has_conceded(view, request.person.id)))
    elif motion in view.votes:
        await request.show(t("done-vote"))
    else:
        await request.show(t("done-speed", speed=view.speed))


async def _run(request: Request, command: Command, sentence: str) -> Done | None:
    """The board shows the result of a press on it. A private page gives way to this sentence."""
    done = await request.run(command)
    if not request.origin.on_private_page:
        return done
    await request.show(sentence)
    return None
