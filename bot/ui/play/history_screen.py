"""Looking back at a game: turn by turn, as an animation, as a record, and its fair draws."""

import json
from dataclasses import replace
from functools import partial

from bot.refusal import Refusal
from bot.service import queries
from bot.session.story import Story
from bot.session.table_view import EndedView, GameView
from bot.ui.page import TEXT_LIMIT, Attachment, Button, Page, button_id
from bot.ui.play.board_picture import past_picture, picture, players, record_of
from bot.ui.play.highlights import has_highlight, highlight_lines
from bot.ui.play.turn_lines import contest_lines, fitted, note_lines, turn_line
from bot.ui.request import Request
from bot.ui.router import on
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.position import Position
from render import draw_replay


def history_page(t: Words, view: GameView, story: Story, place: str, user_id: int) -> Page:
    """The board after one turn. `place` is its number (0 is the start), `latest` or `mine`."""
    last = len(story.turns)
    acted = max((seat.last_acted for seat in view.seats if seat.held_by(user_id)), default=0)
    if place == "mine":  # the turn of their last move, from which Forward walks through the rest
        index = _turn_at(story, acted)
    else:
        index = min(int(place), last) if place.isdecimal() else last
    if index:
        turn = story.turns[index - 1]
        shown = past_picture(view.as_of(turn.number), turn.position, Story(turns=[turn]))
        lines = [turn_line(t, view.rules, turn)]
        moments = highlight_lines(t, view.rules, turn.plays)
    else:
        shown = past_picture(view.as_of(1), Position.opening(view.rules), Story(story.contest))
        lines, moments = [line.text for line in contest_lines(t, story)], []
    if index == last and isinstance(view, EndedView):
        shown = replace(shown, winner=view.result.winner)
    notes = (note for note in view.notes if _turn_at(story, note.number) == index)
    lines += (line.text for line in note_lines(t, notes))
    later = enumerate(story.turns[index:], index + 1)
    next_moment = next((number for number, turn in later if has_highlight(turn.plays)), None)
    title = t("history-title", turn=index, turns=last)

    def go(label: str, to: object, tag: str, *, off: bool = False) -> Button:
        # Two buttons may lead to one turn, and ids must differ, so each has its own tag.
        return Button(label, button_id(view.id, "history", to, tag), disabled=off)

    steps = [
        go(t("button-first"), 0, "Fi", off=index == 0),
        go(t("button-step-back"), max(index - 1, 0), "Ba", off=index == 0),
        go(t("button-forward"), index + 1, "Fo", off=index == last),
        go(t("button-latest"), "latest", "La"),
    ]
    skip = go(t("button-next-highlight"), next_moment or last, "Ne", off=next_moment is None)
    jumps = [go(t("button-since-my-move"), "mine", "Si")] if acted else []
    jumps.append(Button(t("button-replay"), button_id(view.id, "replay"), disabled=not last))
    if last and isinstance(view, EndedView):
        jumps.append(Button(t("button-review"), button_id(view.id, "review")))
    text = "\n".join([f"**{title}**", *fitted(t, lines, TEXT_LIMIT // 2), *moments])
    return Page(text, [steps, [skip], jumps], [picture(t, replace(shown, banner=title))])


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
    lines = [t("fair-draws", hash=proof.seed_hash, salt=salt, seed=seed)]
    if isinstance(view, EndedView) and (story := await request.games.story(view)).turns:
        lines.append(t("luck-heading", cards=view.rules.rule_set.cards))
        for colour, luck in story.luck.items():
            who = t.colour(colour) if view.changed_hands(colour) else t.at(view).seat(colour)
            expected = round(luck.expected)
            lines.append(t("luck-line", colour=who, starters=luck.starters, expected=expected))
    await request.show(Page("\n".join(lines), [[share_button(t)]]))


def _turn_at(story: Story, number: int) -> int:
    """The number of the turn that an action is in, or follows."""
    return sum(turn.plays[0].number <= number for turn in story.turns)
