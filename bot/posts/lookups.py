"""Private pages for anybody: help, the rules, the history and the record."""

import json
from dataclasses import replace
from functools import partial

from bot.posts.picture import past_view, picture
from bot.posts.post import SHARE, Attachment, Button, Post, Style, Verb, order
from bot.posts.tutorial import lesson_button
from bot.session.state import Session
from bot.session.story import Story
from bot.wording import log, pages
from bot.wording.names import RULE_SET_NAMES
from engine import MAGNETIC, Record, new_game
from engine.internal import RULE_SETS, RuleSet


def help_page() -> Post:
    buttons = [
        lesson_button("Tutorial", 0, Style.MAIN),
        Button("Open a lobby", order(0, Verb.NEW)),
        Button("Rules", order(0, Verb.RULES, MAGNETIC.name, "rules")),
    ]
    return Post(pages.HELP, [[*buttons, SHARE]])


def rules_page(rule_set: RuleSet, session: Session | None, *, rulings: bool = False) -> Post:
    """With a session of this rule set, its house rules are shown too."""
    game_id, game = 0, None
    if session is not None:
        game_id = session.id
        if session.options.rule_set is rule_set:
            game = session.options.rules_for(len(session.seats))
    page = partial(order, game_id, Verb.RULES)
    other_page = "rules" if rulings else "rulings"
    buttons = [Button(other_page.title(), page(rule_set.name, other_page))]
    others = (name for name in RULE_SETS if name != rule_set.name)
    buttons += [Button(RULE_SET_NAMES[name], page(name, "rules")) for name in others]
    text = pages.rulings_page(rule_set) if rulings else pages.rules_page(rule_set, game)
    return Post(text, [[*buttons, SHARE]])


def record_of(session: Session, story: Story) -> Record:
    return Record.of(session.game.rules, story.events, session.ended)


def export(session: Session, story: Story) -> Post:
    data = (
        json.dumps(replace(record_of(session, story), proof=session.proof).dump()).encode() + b"\n"
    )
    file = Attachment(f"fasttrack-{session.id}.json", "The game's record", lambda: data)
    so_far = " so far" if session.ended is None else ""
    return Post(f"The record of game {session.id}{so_far}.", [[SHARE]], [file])


def replay_page(session: Session, gif: bytes) -> Post:
    file = Attachment(
        f"fasttrack-{session.id}.gif", "The game, animated move by move.", lambda: gif
    )
    back = Button("History", order(session.id, Verb.HISTORY, "latest", ""))
    return Post(f"The replay of game {session.id}.", [[back, SHARE]], [file])


def history_page(session: Session, story: Story, place: str, user_id: int) -> Post:
    """The board after one turn. `place` is its number (0 is the start), `latest` or `mine`."""
    last = len(story.turns)
    acted = max((seat.last_acted for seat in session.seats if seat.held_by(user_id)), default=0)
    # The turn that holds their last move, so that Forward walks through all that followed.
    mine = sum(turn.plays[0].number <= acted for turn in story.turns)
    index = (
        {"latest": last, "mine": mine}[place] if not place.isdecimal() else min(int(place), last)
    )
    rules = session.game.rules
    if index:
        turn = story.turns[index - 1]
        view = past_view(session, turn.game, Story(turns=[turn]))
        lines = [f"**Turn {index} of {last}**", log.turn_line(rules, turn)]
    else:
        view = past_view(session, new_game(rules), Story(story.contest))
        lines = ["**The start**", *log.contest_lines(story)]
    view = replace(view, banner=f"Turn {index} of {last}" if index else "The start")

    def go(label: str, to: object, *, off: bool) -> Button:
        # Two buttons may lead to one turn, and ids must differ, so each ends in its own letters.
        return Button(label, order(session.id, Verb.HISTORY, to, label[:2]), disabled=off)

    steps = [
        go("First", 0, off=index == 0),
        go("Back", max(index - 1, 0), off=index == 0),
        go("Forward", index + 1, off=index == last),
        go("Latest", "latest", off=False),
    ]
    jumps = [go("Since my last move", "mine", off=False)] if acted else []
    jumps.append(Button("Replay", order(session.id, Verb.REPLAY), disabled=not last))
    text = "\n".join([lines[0], *log.fitted(lines[1:], 1800)])
    return Post(text, [steps, jumps], [picture(view)])
