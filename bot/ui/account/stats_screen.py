"""One player's figures in a server, and its leaderboard."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from bot.people.person import Person
from bot.people.standings import Standing
from bot.service import queries
from bot.service.games import Damaged
from bot.service.sight import may_see
from bot.ui.account.games_screen import open_league_lines
from bot.ui.league.league_lines import title_lines
from bot.ui.lobby.option_words import duration
from bot.ui.page import Attachment, Button, Page, button_id
from bot.ui.request import Request
from bot.ui.review import daily_screen
from bot.ui.review.review_screen import count_of_mistakes
from bot.ui.room import Room
from bot.ui.router import on
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.review.findings import Skill, Tally
from render.review_charts import GameFigures, draw_trend

REVIEWED_AT_ONCE = 5


async def show_stats(request: Request, person: Person) -> None:
    t, games, guild_id = request.t, request.games, request.guild_id
    lines = [t("stats-heading", person=person)]
    figures = await queries.player_figures(games, guild_id, person.id, request.person.id)
    lines += _own_lines(t, person, figures) if figures else [t("stats-no-games")]
    reviewed, unreviewed = await request.services.reviews.trend(guild_id, person.id)
    if reviewed:
        lines.append(_trend_lines(t, reviewed))
    lines += await daily_screen.stats_lines(request, person)
    titles = await queries.league_titles(games, guild_id, person.id)
    seen = [name for name, place in titles if await may_see(request.interaction.sight, place)]
    lines += title_lines(t, seen)
    leagues = await open_league_lines(request, person.id, guild_id)
    leaders = list(_leader_lines(t, await queries.leaders(games, guild_id)))
    board = [t("stats-leaderboard"), *(leaders or [t("stats-no-leaders")])]
    room = Room()
    room.reserve(*lines)
    board = list(takewhile(room.take, board))
    lines += [*room.fill(leagues), *board]
    buttons = [share_button(t)]
    if unreviewed and person.id == request.person.id:
        label = t("button-review-latest", count=min(len(unreviewed), REVIEWED_AT_ONCE))
        buttons.insert(0, Button(label, button_id(0, "review_latest")))
    charts = [_trend_chart(t, reviewed)] if len(reviewed) > 1 else []
    await request.show(Page("\n".join(lines), [buttons], charts))


@on("review_latest")
async def review_latest(request: Request) -> None:
    reviews, person = request.services.reviews, request.person
    game_ids = (await reviews.trend(request.guild_id, person.id)).unreviewed[:REVIEWED_AT_ONCE]
    for number, game_id in enumerate(game_ids, 1):
        progress = request.t("stats-reviewing", number=number, count=len(game_ids))
        with suppress(Damaged):
            await reviews.of(game_id, person.id, partial(request.show, progress))
    await show_stats(request, person)


def _trend_lines(t: Words, games: Sequence[Tally]) -> str:
    """Luck is measured in chances of winning, so over several games it adds up to whole wins."""
    total = sum(games, Tally())
    wins = round(abs(total.luck))
    lines = [t("stats-trend", games=len(games), count=count_of_mistakes(t, total))]
    if len(games) > 1:
        lines.append(t("stats-luck", wins=wins, gained=total.luck > 0))
    return "\n".join(lines)


def _trend_chart(t: Words, games: Sequence[Tally]) -> Attachment:
    costly = sum(game.skill is Skill.COSTLY for game in games)
    alt = t("alt-trend", costly=costly, lucky=sum(game.luck > 0 for game in games))
    figures = [GameFigures(game.cost, game.luck) for game in games]
    return Attachment("trend.png", alt, partial(draw_trend, figures, language=t.language))


def _own_lines(t: Words, person: Person, figures: queries.PlayerFigures) -> Iterator[str]:
    own, rivals, place = figures
    yield t("stats-totals", games=own.games, wins=own.wins, captures=own.captures)
    if own.places:
        places = (t("stats-place", place=p, count=n) for p, n in sorted(own.places.items()))
        yield t("stats-places", places=" · ".join(places))
    if own.usual_seconds is not None:
        yield t("stats-time", time=duration(t, own.usual_seconds))
    if own.rated_games:
        yield t("stats-rating", rating=own.rating)
    if place is not None:
        yield t("stats-on-leaderboard", place=place)
    for user_id, theirs in rivals.items():
        rival, games = Person(user_id, theirs.name), own.met[user_id]
        won, lost = own.beat.get(user_id, 0), theirs.beat.get(person.id, 0)
        yield t("stats-rival", rival=rival, won=won, lost=lost, games=games)
    if rivals:
        yield ""  # or what follows would be part of the list


def _leader_lines(t: Words, leaders: Mapping[int, Standing]) -> Iterator[str]:
    """Only a win earns a place, and equal wins share one."""
    wins = [each.contests_won for each in leaders.values()]
    for user_id, each in leaders.items():
        # Discord would renumber a list that began "1."
        place = f"{wins.index(each.contests_won) + 1}\\." if each.contests_won else "–"
        person = Person(user_id, each.name)
        parts = [t("stats-leader", person=person, wins=each.contests_won, games=each.contests)]
        if each.rated_games:
            parts.append(t("stats-leader-rating", rating=each.rating))
        yield f"{place} {' · '.join(parts)}"
