"""What a table's own messages say of its league."""

from typing import NamedTuple

from bot.league.season import Aborted, Decided, DrawingRound, Finished, Season, TableNumber
from bot.posting.league import LeagueView
from bot.service.games import Games
from bot.service.leagues import Leagues
from bot.session.table_view import EndedView, SessionView
from bot.ui.league import league_lines as lines
from bot.ui.words import Words, link


class InLeague(NamedTuple):
    """Both are empty for a game that is in no league."""

    foot: str = ""  # the league and the round, and the way to the standings
    outcome: str = ""  # once the game is over: the points, and what comes next


async def in_league(t: Words, games: Games, view: SessionView) -> InLeague:
    league = await Leagues(games).of_game(view)
    if league is None or (number := league.season.table_of_game(view.id)) is None:
        return InLeague()
    outcome = _outcome(t, league.season, number, view.id) if isinstance(view, EndedView) else ""
    return InLeague(foot_line(t, league, number.round), outcome)


def foot_line(t: Words, league: LeagueView, number: int) -> str:
    return t(
        "league-foot",
        name=lines.name_of(league.season),
        round=number,
        final=league.season.is_final(number),
        link=link(league.place, league.message.id),
    )


def _outcome(t: Words, season: Season, number: TableNumber, game_id: int) -> str:
    table = season.table(number)
    if isinstance(table.stage, Aborted) and season.open:
        return t("league-after-abort")
    if table.games[-1].game_id != game_id or not isinstance(table.stage, Decided):
        return t("league-not-counted")
    if season.is_final(number.round):
        return t("league-after-final", unplayed=table.stage.unplayed)
    result = lines.result_words(t, season, table.stage, scored=True)
    points = t("league-table-points", result=result, unplayed=table.stage.unplayed)
    then = t("league-comes-next", what=_what_follows(season, number.round), round=number.round + 1)
    return f"{points} {then}"


def _what_follows(season: Season, number: int) -> str:
    ending = isinstance(season.stage, DrawingRound | Finished) and not season.can_go_on
    if ending and number == len(season.rounds):  # perhaps early, with too few players left
        return "title"
    if number < season.plan.rounds:
        return "round"
    return "final" if season.plan.final else "title"
