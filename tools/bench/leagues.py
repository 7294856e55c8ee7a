"""How fast and how fair a league's seating and tie-break are, and what a season asks of Discord."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from math import hypot
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

from bot.league.pairing import meetings, next_round
from bot.league.scoring import standings
from bot.league.season import MOST_ENTRANTS, Decided, DrawingRound, Entrant, Plan, Round, Season
from bot.session.options import Options, Pace
from tools.bench.figure import Figure, at_most
from tools.offline_league import ORGANISER, OfflineLeague, entrant
from tools.seeded_table import seeded

SLOWEST_SECONDS = 2
MOST_REPEATS = 0.05
PEOPLE, PLAN = 16, Plan("Bench", Options(pace=Pace.DAYS, hints=False), rounds=3, table_size=4)


def figures(seasons: int = 100, tied_seasons: int = 1000) -> Iterator[Figure]:
    slowest = max(_seconds_to_seat(size) for size in (2, 4, 6))
    what = f"seating round 6 of {MOST_ENTRANTS}, the slowest of tables of 2, 4 and 6"
    yield at_most(what, slowest, SLOWEST_SECONDS, "{:.2f} s")

    seated = fmean(repeat_share(season_of(PEOPLE, PLAN, n)) for n in range(seasons))
    by_lot = fmean(repeat_share(season_of(PEOPLE, PLAN, n, by_lot=True)) for n in range(seasons))
    what = f"16 people, tables of 4, 3 rounds: meetings that are repeats, {seasons} seasons"
    yield at_most(what, seated, MOST_REPEATS, "{:.1%}", f"{by_lot:.1%} if every round is by lot")

    robin = replace(PLAN, rounds=5, table_size=2)
    repeating = fmean(repeat_share(season_of(6, robin, n)) > 0 for n in range(seasons))
    what = f"6 people, tables of 2, 5 rounds: seasons that repeat a pair, of {seasons}"
    yield at_most(what, repeating, 0, "{:.0%}")

    played = [season_of(10, PLAN, n) for n in range(tied_seasons)]
    for ties, at_the_top in (("ties", False), ("ties for first", True)):
        share, margin, count = share_of_ties_won(played, at_the_top=at_the_top)
        what = f"10 people, tables of 3 and 4, 3 rounds: {ties} won by whoever had fewer opponents"
        note = f"{count} ties in {tied_seasons} seasons"
        fair = abs(share - 0.5) <= margin
        yield Figure(what, f"{share:.1%} ± {margin:.1%}", note, "50% within the interval", fair)

    with seeded(1), TemporaryDirectory() as folder:
        own, games = asyncio.run(_requests(Path(folder) / "games.db"))
    what = "Discord requests for one such season, over days"
    yield Figure(what, f"{own + games}", f"{own} of them the league's own", "reported", True)


def season_of(people: int, plan: Plan, seed: int, *, by_lot: bool = False) -> Season:
    """All its rounds, each table ending in a random order."""
    random, entrants = Random(seed), tuple(Entrant(entrant(n)) for n in range(people))
    season = fresh = Season(plan=plan, organiser=ORGANISER, stage=DrawingRound(), entrants=entrants)
    while season.rounds_left:
        drawn = next_round(fresh if by_lot else season, random)
        season = replace(season, rounds=(*season.rounds, _played(drawn, random)))
    return season


def repeat_share(season: Season) -> float:
    met = meetings(season)
    return 1 - len(met) / met.total()


def share_of_ties_won(
    seasons: list[Season], *, at_the_top: bool = False
) -> tuple[float, float, int]:
    """By the player with fewer opponents: the share, half its 95% interval, and how many ties.

    A tie that stays level counts half. One season's ties share players, so seasons are the samples.
    """
    tallies = []
    for season in seasons:
        ranks = standings(season)
        opponents = Counter(player for player, _ in meetings(season).elements())
        outcomes = [
            (one.place < other.place) + (one.place == other.place) / 2
            for one, other in permutations(ranks, 2)
            if one.points == other.points and opponents[one.player] < opponents[other.player]
            if one.points == ranks[0].points or not at_the_top
        ]
        tallies.append((sum(outcomes), len(outcomes)))
    count = sum(ties for _, ties in tallies)
    share = sum(won for won, _ in tallies) / count
    return share, 1.96 * hypot(*(won - share * ties for won, ties in tallies)) / count, count


def _played(drawn: Round, random: Random) -> Round:
    tables = (
        each.at(Decided(tuple((p,) for p in random.sample(each.players, len(each.players)))))
        for each in drawn.tables
    )
    return replace(drawn, tables=tuple(tables))


def _seconds_to_seat(size: int) -> float:
    season = season_of(MOST_ENTRANTS, replace(PLAN, rounds=5, table_size=size), seed=1)
    began = process_time()
    next_round(replace(season, plan=replace(season.plan, rounds=6)), Random(1))
    return process_time() - began


async def _requests(path: Path) -> tuple[int, int]:
    """The league's own, and its games'. Edits of a board answer a press, and are not counted."""
    async with OfflineLeague(path) as table:
        await table.start_league(PLAN, PEOPLE)
        while table.league.season.open:
            await table.finish_game(table.under_way[0])
        own = {table.league.channel_id, table.league.guild_id}
        calls = table.discord.calls
        of_league = [call for call in calls if call.destination in own]
        of_games = [call for call in calls if call.destination not in own and call.kind != "edit"]
        return len(of_league), len(of_games)
