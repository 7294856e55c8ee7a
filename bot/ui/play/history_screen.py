"""Looking back at a game: a stretch at a time, whole, as a record, and its fair draws."""

import json
from bisect import bisect_right
from dataclasses import replace
from functools import partial
from itertools import pairwise

from bot.refusal import Refusal
from bot.service import queries
from bot.session.seat import Agent
from bot.session.story import Play, Story
from bot.session.table_view import EndedView, GameView
from bot.ui.page import Attachment, Button, Page, button_id
from bot.ui.play.board_picture import past_picture, picture, players, record_of
from bot.ui.play.highlights import has_highlight
from bot.ui.play.lately import beats_of_plays, contest_of
from bot.ui.play.turn_lines import account
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.position import Position
from render import draw_replay
from render.views import traced

TURNS_A_PAGE = 12  # the trails of more make a tangle


def history_page(t: Words, view: GameView, story: Story, place: str, user_id: int) -> Page:
    """The turns from one choice to the next, which play and then rest with their trails.

    `place` is the number of a turn on the page, or `end`. Any other opens it at their last choice.
    """
    last, chosen = len(story.turns), _choices(view, story, user_id)
    starts = [
        start
        for begins, ends in pairwise([*sorted({0, *chosen}), max(last, 1)])
        for start in range(begins, ends, TURNS_A_PAGE)
    ]
    usual = last if place == "end" else max(chosen, default=0)
    wanted = max(int(place) - 1, 0) if place.isdecimal() else usual
    index = bisect_right(starts, wanted) - 1
    first, end = [*starts, last][index : index + 2]
    later = (n for n in range(end, last) if has_highlight(story.turns[n].plays))
    title = t("history-title", count=end - first, first=first + 1, last=end, turns=last)

    def go(label: str, turn: int | None, tag: str) -> Button:
        # Two buttons may lead to one page, and ids must differ, so each has its own tag.
        does = button_id(view.id, "history", (turn or 0) + 1, tag)
        return Button(label, does, disabled=turn is None)

    steps = [
        go(t("button-first"), 0 if first else None, "Fi"),
        go(t("button-step-back"), first - 1 if first else None, "Ba"),
        go(t("button-forward"), end if end < last else None, "Fo"),
        Button(t("button-latest"), button_id(view.id, "history", "end", "La")),
    ]
    skip = go(t("button-next-highlight"), next(later, None), "Ne")
    whole = [Button(t("button-replay"), button_id(view.id, "replay"), disabled=not last)]
    if last and isinstance(view, EndedView):
        whole.append(Button(t("button-review"), button_id(view.id, "review")))
    lines, board = stretch_of(t, view, story, first, end, title)
    return Page("\n".join([f"**{title}**", *lines]), [steps, [skip], whole], [board])


def _choices(view: GameView, story: Story, user_id: int) -> list[int]:
    """The turns in which they chose, counted from 0. For an onlooker, anybody's."""
    played = any(each.user_id == user_id for each in view.sittings)

    def is_theirs(play: Play) -> bool:
        sitter = view.sitter(play.player, play.number)
        theirs = not played or (sitter is not None and sitter.id == user_id)
        return theirs and Agent.PERSON in (play.agent, play.named_by)

    return [number for number, turn in enumerate(story.turns) if any(map(is_theirs, turn.plays))]


def stretch_of(
    t: Words, view: GameView, story: Story, first: int, end: int, title: str
) -> tuple[list[str], Attachment]:
    """Some turns in words, and the picture that plays them. They are counted from 0."""
    turns, is_last = story.turns[first:end], end == len(story.turns)
    stretch = Story([] if first else story.contest, turns, thrown_for=story.thrown_for)
    begins = turns[0].plays[0].number if first else 0
    ends = view.number + 1 if is_last else story.turns[end].plays[0].number
    notes = [note for note in view.notes if begins <= note.number < ends]
    position = turns[-1].position if turns else Position.opening(view.rules)
    shown = past_picture(view.as_of(turns[-1].number if turns else 1), position, stretch)
    winner = view.result.winner if is_last and isinstance(view, EndedView) else None
    shown = traced(replace(shown, banner=title, winner=winner), (m for n in turns for m in n.moved))
    board = picture(
        t, shown, beats=beats_of_plays(stretch.plays, position), contest=contest_of(stretch)
    )
    return account(t, view.rules, stretch, notes), board


@on("history")
async def history(request: Request, place: str, _tag: str) -> None:
    view = await request.game()
    story = await request.games.story(view)
    await request.show(history_page(request.t.at(view), view, story, place, request.person.id))


@on("replay")
async def replay(request: Request) -> None:
    t, view, worker = request.t, await request.game(), request.services.worker
    story = await request.games.story(view)
    by_play = [players(view.as_of(play.number)) for play in story.plays if play.outcome]
    draw = partial(
        draw_replay, record_of(view, story), players(view), language=t.language, by_play=by_play
    )
    with worker.place_for(request.guild_id, request.person.id):
        await request.show(t("replay-making"))
        gif = await worker.run(request.guild_id, draw)
    file = Attachment(f"fasttrack-{view.id}.gif", t("alt-replay"), lambda: gif)
    back = Button(t("button-history"), button_id(view.id, "history", "latest", ""))
    await request.show(Page(t("replay-ready", game=view.id), [[back, share_button(t)]], [file]))


@on("export")
async def export(request: Request) -> None:
    t, view = request.t, await request.game()
    record = replace(record_of(view, await request.games.story(view)), proof=view.proof)
    data = json.dumps(record.dump()).encode() + b"\n"
    file = Attachment(f"fasttrack-{view.id}.json", t("alt-record"), lambda: data)
    text = t("record-ready", game=view.id, over=isinstance(view, EndedView))
    await request.show(Page(text, [[share_button(t)]], [file]))


async def export_latest(request: Request) -> None:
    if not isinstance(await request.view_here(), GameView):
        game_id = await queries.latest_game(request.games, request.channel_id)
        if game_id is None:
            raise Refusal("no-record")
        request.game_id = game_id
    await export(request)


@on("fair")
async def fair_draws(request: Request) -> None:
    t, view = request.t, await request.view()
    proof = view.proof
    seed = f"`{proof.seed}`" if proof.seed else t("fair-seed-secret")
    salt = f"`{proof.salt}`" if proof.salt else t("fair-no-salt")
    lines = [f"## {t('button-fair-draws')}"]
    if isinstance(view, EndedView) and (story := await request.games.story(view)).turns:
        lines.append(t("luck-heading", cards=view.rules.rule_set.cards))
        for colour, luck in story.luck.items():
            who = t.colour(colour) if view.changed_hands(colour) else t.at(view).seat(colour)
            expected = round(luck.expected)
            lines.append(t("luck-line", colour=who, starters=luck.starters, expected=expected))
        lines.append("")
    lines.append(t("fair-draws", hash=proof.seed_hash, salt=salt, seed=seed))
    buttons = [share_button(t)]
    if isinstance(view, GameView):
        buttons.insert(0, Button(t("button-export"), button_id(view.id, "export")))
    await request.show(Page("\n".join(lines), [buttons]))
