"""One player's figures in a server, and its leaderboard."""

from collections.abc import Iterator, Mapping

from bot.delivery.page import Page
from bot.people.person import Person
from bot.people.standings import Standing
from bot.ui.request import Request
from bot.ui.screens.sharing import share_button
from bot.ui.text.option_words import duration
from bot.ui.words import Words

LEADERS_SHOWN = 10
RIVALS_SHOWN = 5


async def show_stats(request: Request, person: Person) -> None:
    t, guild_id, standings = request.t, request.guild_id, request.games.database.read.standings
    lines = [t("stats-heading", person=person)]
    if (own := (await standings.of(guild_id, [person.id])).get(person.id)) is None:
        lines.append(t("stats-no-games"))
    else:
        known = (rival for rival in own.met if not Person(rival).forgotten)
        ids = sorted(known, key=lambda rival: (rival != request.person.id, -own.met[rival]))[
            :RIVALS_SHOWN
        ]
        rivals = await standings.of(guild_id, ids)
        lines += _own_lines(
            t, person, own, {rival: rivals[rival] for rival in ids if rival in rivals}
        )
        if own.rated_games:
            lines.append(
                t(
                    "stats-rating",
                    rating=own.rating,
                    place=await standings.place_of(guild_id, own.rating),
                )
            )
    leaders = list(_leader_lines(t, await standings.leaders(guild_id, LEADERS_SHOWN)))
    lines += [t("stats-leaderboard"), *(leaders or [t("stats-no-leaders")])]
    await request.show(Page("\n".join(lines), [[share_button(t)]]))


def _own_lines(
    t: Words, person: Person, own: Standing, rivals: Mapping[int, Standing]
) -> Iterator[str]:
    yield t("stats-totals", games=own.games, wins=own.wins, captures=own.captures)
    if own.usual_seconds is not None:
        yield t("stats-time", time=duration(t, own.usual_seconds))
    for user_id, rival in rivals.items():
        won, lost = own.beat.get(user_id, 0), rival.beat.get(person.id, 0)
        yield t(
            "stats-rival",
            rival=Person(user_id, rival.name),
            won=won,
            lost=lost,
            games=own.met[user_id],
        )


def _leader_lines(t: Words, leaders: Mapping[int, Standing]) -> Iterator[str]:
    ratings = [each.rating for each in leaders.values()]
    for user_id, each in leaders.items():
        place, person = ratings.index(each.rating) + 1, Person(user_id, each.name)
        yield t(
            "stats-leader", place=place, person=person, rating=each.rating, games=each.rated_games
        )
