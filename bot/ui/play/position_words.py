"""A picture in words: its alt text, and the whole board for a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.session.story import Story
from bot.ui.page import ALT_LIMIT
from bot.ui.play.move_words import MoveWords, steps_from_home
from bot.ui.play.turn_lines import MOST_TURNS, account
from bot.ui.room import Room
from bot.ui.words import Words, clipped, without_discs
from engine.board import (
    ARM_LENGTH,
    CENTRE,
    HOME_LENGTH,
    Colour,
    Hole,
    arm_of,
    holes_to_go,
    in_home,
    in_pen,
)
from engine.rulesets import Ride
from render import View
from render.trails import after_part


def alt_text(t: Words, view: View, choices: Sequence[str] = (), story: Story | None = None) -> str:
    """The position, the latest turns that fit, and then the choices, which the buttons repeat."""
    t = t.at(None).unformatted()  # it describes what is drawn, and marbles are drawn in colours
    if view.begun:
        view = replace(view, position=after_part(view.position, view.begun))
    colours = (t("alt-colour", colour=c, marbles=_briefly(t, view, c)) for c in view.rules.colours)
    position, room = [t("alt-board"), *state_lines(t, view), *colours], Room(ALT_LIMIT)
    room.reserve(*position)
    latest = Story(story.contest, story.turns[-MOST_TURNS:]) if story else Story()
    turns = (without_discs(line) for line in reversed(account(t, view.rules, latest)))
    happened = list(takewhile(room.take, turns))[::-1]
    listed = t("semicolon").join(choices)
    offered = room.fill([t("alt-choices", choices=listed)] if choices else [])
    return clipped(" ".join([*position, *happened, *offered]), ALT_LIMIT)


def state_lines(t: Words, view: View) -> Iterator[str]:
    if view.winner:
        yield t("alt-won", colours=view.winner)
    elif view.banner:
        yield t("alt-banner", banner=view.banner)
    elif view.waiting_for:
        yield t("alt-turn", colours=view.waiting_for, task=view.task)
    if view.draw and not view.draw_is_spent:
        yield t("alt-draw", draw=t.draw(view.draw.what))
    if view.hand:
        cards = (
            t("alt-card", card=t.draw(each.card), playable=each.playable) for each in view.hand
        )
        yield t("alt-hand", cards=", ".join(cards))
    if view.rules.has_teams:
        first, second, *third = view.rules.sides
        yield t("alt-teams", first=first, second=second, third=third, count=len(view.rules.sides))
    if view.star_locked:
        yield t("alt-star-lock")


def marble_line(t: Words, view: View, colour: Colour) -> str:
    """Every marble of a colour, by the name that the choices give it."""
    rules, position = view.rules, view.position
    names, holes = MoveWords(t, rules, position, colour), position.marbles[colour]
    riding, told = "may" if rules.rule_set.ride is Ride.OPTION else "must", []
    for hole in sorted(holes, key=lambda each: holes_to_go(rules.arms, colour, each)):
        if not in_pen(hole):
            mark = riding if hole in position.marks else "none"
            plain = t("marble", place="only")  # or it would be "centre marble in the centre"
            marble = plain if hole == CENTRE else names.kind_of_marble(colour, hole)
            place = _place(t, view, colour, hole)
            told.append(t("place-of-marble", marble=marble, place=place, mark=mark))
    if penned := sum(map(in_pen, holes)):
        told.append(t("count-in-pen", count=penned))
    return t("alt-colour", colour=colour, marbles=t("semicolon").join(told))


def _place(t: Words, view: View, colour: Colour, hole: Hole) -> str:
    if hole == CENTRE:
        return t("place-centre")
    if in_home(hole):
        return t("place-home", hole=HOME_LENGTH - holes_to_go(view.rules.arms, colour, hole))
    steps = steps_from_home(view.rules, colour, hole)
    return t("place-track", past=hole % ARM_LENGTH, arm=arm_of(hole), steps=steps)


def _briefly(t: Words, view: View, colour: Colour) -> str:
    counts: Counter[str] = Counter()
    steps = []
    for hole in view.position.marbles[colour]:
        if in_home(hole) or in_pen(hole) or hole == CENTRE:
            counts["home" if in_home(hole) else "pen" if in_pen(hole) else "centre"] += 1
        else:
            steps.append(steps_from_home(view.rules, colour, hole))
    told = [t(f"count-in-{place}", count=count) for place, count in counts.items()]
    if steps:
        told.append(t("count-on-track", steps=", ".join(map(str, sorted(steps)))))
    return ", ".join(told)
