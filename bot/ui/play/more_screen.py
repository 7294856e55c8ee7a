"""The private pages behind the board's More button."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.commands import seats, whole_table
from bot.session.commands.base import Command
from bot.session.table_view import EndedView, GameView, PlayingView, SessionView
from bot.ui.lobby.option_words import options_summary
from bot.ui.page import Button, Page, PeopleMenu, Style, button_id, in_rows
from bot.ui.play.in_force import vote_lines
from bot.ui.play.open_actions import table_buttons, vote_buttons
from bot.ui.play.pace_screen import is_deserted, pace_buttons
from bot.ui.request import Done, Request
from bot.ui.router import on
from bot.ui.words import Words
from engine.board import Colour


def more_page(t: Words, view: GameView, user_id: int, *, moderator: bool) -> Page:
    """It has seven buttons at most."""
    do, buttons, plays = partial(button_id, view.id), [], bool(view.colours_of(user_id))
    options = replace(view.options, clock_hours=0) if view.solo else view.options
    summary = options_summary(t, options, view.rules, view.pace)
    if isinstance(view, PlayingView) and plays:
        buttons += pace_buttons(t, view, user_id)
        pause = table_buttons(t, view, user_id, "pause", "resume")
        buttons += (button._replace(style=Style.PLAIN) for button in pause)
    if isinstance(view, PlayingView) and (plays or moderator):
        if not view.aside:
            label = t("button-replace") if moderator else t("button-offer-seat")
            buttons.append(Button(label, do("choose_seat", "")))
        if plays:
            style = Style.MAIN if view.voters else Style.PLAIN
            label = t("button-ending", voting=bool(view.voters))
            buttons.append(Button(label, do("ending"), style))
        else:
            buttons.append(Button(t("button-abort-now"), do("ask", "abort_now")))
    buttons += [
        Button(t("button-rules"), do("rules", "", "rules")),
        Button(t("button-fair-draws"), do("fair")),
    ]
    heading = t("more-heading", game=view.id, summary=summary, rated=view.rated)
    return Page(heading, in_rows(buttons, 2))


@on("more")
async def more(request: Request) -> None:
    t, view = request.t, await request.game()
    await request.show(more_page(t, view, request.person.id, moderator=request.moderator))


@on("ending")
async def ways_to_end(request: Request) -> None:
    view, user_id = await request.own_game(), request.person.id
    t, do = request.t.at(view), partial(button_id, view.id)
    others = [*table_buttons(t, view, user_id, "resign"), Button(t("button-back"), do("more"))]
    if request.moderator:
        others.insert(1, Button(t("button-abort-now"), do("ask", "abort_now"), Style.RISKY))
    text = "\n".join([t("ways-to-end"), *vote_lines(t, view)])
    await request.show(Page(text, [vote_buttons(t, view, user_id), others]))


@on("ask")
async def are_you_sure(request: Request, verb: str) -> None:
    """A second press, for what cannot be undone or binds the others."""
    t, view = request.t, await request.playing()
    reader = view.reader
    match verb:
        case "resign":
            told, yes = [t("sure-resign", last=len(view.people) == 1)], t("button-yes-resign")
            if any(view.seat(each).is_guests for each in view.colours_of(request.person.id)):
                told.append(t("sure-resign-guests"))
            if request.origin.pressed_text is None:  # it was typed
                told.append(t("answer-by-typing", button=yes))
        case "abort":
            must_agree = t("sure-must-agree", people=reader.holdouts, count=len(reader.holdouts))
            told, yes = [t("sure-abort"), must_agree], t("button-yes-abort")
            if reader.abort_is_loss:
                told.append(t("sure-abort-is-loss"))
        case "abort_now":
            told, yes = [t("sure-abort-now")], t("button-yes-abort")
            if reader.abort_alone_is_loss:
                told.append(t("sure-abort-alone-is-loss"))
        case _:
            raise Refusal("unknown-button")
    do = partial(button_id, view.id)
    await request.ask(" ".join(told), Button(yes, do(verb), Style.RISKY), do("more"))


@on("choose_seat")
async def choose_seat(request: Request, colour: Colour | None) -> None:
    """Ask which seat is to be handed over, if there is a choice, and then to whom."""
    view = await request.playing()
    t, do = request.t.at(view), partial(button_id, view.id)
    moderator, user_id = request.moderator, request.person.id
    colours = view.rules.colours if moderator else view.reader.offerable
    if not colours:
        raise Refusal("cannot-offer")
    foot = [Button(t("button-back"), do("more"))]
    if any(
        each.by.id == user_id or each.colour in view.colours_of(user_id) for each in view.offers
    ):
        foot.append(Button(t("button-withdraw-offer"), do("drop_offer")))
    if len(colours) == 1:
        colour = colours[0]
    if colour is None or colour not in colours:
        t = t.unformatted()
        picks = (Button(t.seat(each), do("choose_seat", each.letter)) for each in colours)
        await request.show(Page(t("which-seat"), [*in_rows(picks, 3), foot]))
        return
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


@on("claim")
async def claim(request: Request) -> Done | None:
    return await _run(request, whole_table.ClaimWin(request.person), request.t("done-claim"))


@on("abort")
async def abort(request: Request) -> None:
    t, view = request.t, (await request.run(whole_table.VoteToAbort(request.person))).view
    if isinstance(view, PlayingView):
        await request.show(t("done-vote"))
    else:
        await request.show(t("done-abort", lost=has_conceded(view, request.person.id)))


@on("refuse")
async def refuse(request: Request) -> Done | None:
    return await _run(request, whole_table.RefuseToAbort(request.person), request.t("done-refuse"))


@on("abort_now")
async def abort_now(request: Request) -> None:
    done = await request.run(whole_table.AbortAlone(request.person, request.moderator))
    await request.show(request.t("done-abort", lost=has_conceded(done.view, request.person.id)))


def has_conceded(view: SessionView, user_id: int) -> bool:
    if not isinstance(view, EndedView):
        return False
    return any(colour in view.result.conceded for colour in view.colours_of(user_id))


async def _run(request: Request, command: Command, sentence: str) -> Done | None:
    """The board shows the result of a press on it. A private page gives way to this sentence."""
    done = await request.run(command)
    if not request.origin.on_private_page:
        return done
    await request.show(sentence)
    return None
