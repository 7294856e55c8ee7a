"""How much the computer does: for one player (Autopilot), and for the whole table (Speed)."""

from functools import partial

from bot.people.profile import Assist
from bot.session.commands.seats import SetAssist, StartAutopilot
from bot.session.commands.whole_table import SetSpeed
from bot.session.options import Speed
from bot.session.seat import Agent
from bot.session.table_events import Motion
from bot.session.table_view import PlayingView, SessionView
from bot.ui.page import Button, Page, button_id, in_rows, lit
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.words import Words

EVERYTHING = "everything"


def autopilot_button(t: Words, view: PlayingView, user_id: int) -> Button:
    label = t("button-autopilot", level=_level(view, user_id))
    return Button(label, button_id(view.id, "autopilot_page"))


def speed_button(t: Words, view: PlayingView) -> Button:
    return Button(t("button-speed", speed=_speed(view)), button_id(view.id, "speed_page"))


@on("autopilot_page")
async def show_autopilot(request: Request) -> None:
    t, view = request.t, await request.own_game()
    do, level = partial(button_id, view.id), _level(view, request.person.id)
    offered = {
        each.name.lower(): do("assist", each.value)
        for each in Assist
        if each <= view.options.policy.most_assist and (each is not Assist.DRAWS or _by_hand(view))
    } | {EVERYTHING: do("autopilot")}
    lines = [t("autopilot-heading"), *(t(f"autopilot-{name}-meaning") for name in offered)]
    if view.speed is Speed.QUICKEST:
        lines.append(t("autopilot-at-quickest"))
    if view.options.policy.most_assist < max(Assist):
        lines.append(t("autopilot-in-league"))
    buttons = [Button(t(f"autopilot-{n}"), does, lit(n == level)) for n, does in offered.items()]
    buttons.append(Button(t("button-back"), do("more")))
    await request.show(Page("\n".join([*lines, t("autopilot-is-kept")]), in_rows(buttons, 3)))


@on("assist")
async def assist(request: Request, level: Assist) -> None:
    await request.run(SetAssist(request.person, level))
    await request.show(request.t("done-assist", level=level.name.lower()))


@on("autopilot")
async def autopilot(request: Request) -> None:
    done = await request.run(StartAutopilot(request.person))
    await request.show(request.t("done-autopilot", deserted=is_deserted(done.view)))


@on("speed_page")
async def show_speed(request: Request) -> None:
    t, view = request.t, await request.own_game()
    do = partial(button_id, view.id)
    offered = [speed for speed in Speed if view.live or speed is not Speed.BY_HAND]
    lines = [t("speed-heading"), *(t(f"speed-{speed}-meaning") for speed in offered)]
    buttons = []
    for speed in offered:
        does = do("ask", "speed_up") if speed is Speed.QUICKEST else do("speed", speed)
        current = speed is _speed(view)
        buttons.append(Button(t(f"speed-{speed}"), does, lit(current), disabled=current))
    if Motion.SPEED_UP in view.votes:
        lines.append(t("speed-vote-is-open"))
    await request.show(Page("\n".join(lines), [buttons, [Button(t("button-back"), do("more"))]]))


@on("speed")
async def set_speed(request: Request, speed: Speed) -> None:
    await request.run(SetSpeed(request.person, speed))
    await request.show(request.t("done-speed", speed=speed))


def is_deserted(view: SessionView) -> bool:
    return isinstance(view, PlayingView) and view.closes_at is not None


def _by_hand(view: PlayingView) -> bool:
    return view.live and view.speed is Speed.BY_HAND


def _speed(view: PlayingView) -> Speed:
    """Over days nobody presses to draw, whatever the table has chosen."""
    return Speed.QUICK if view.speed is Speed.BY_HAND and not view.live else view.speed


def _level(view: PlayingView, user_id: int) -> str:
    seat = view.seat(view.colours_of(user_id)[0])
    if seat.stand_in is Agent.AUTOPILOT:
        return EVERYTHING
    level = min(seat.assist or Assist.NOTHING, view.options.policy.most_assist)
    return (Assist.NOTHING if level is Assist.DRAWS and not _by_hand(view) else level).name.lower()
