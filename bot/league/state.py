"""All that is saved about one league."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.league.news import News
from bot.league.season import Season
from bot.session.clock import Clock, Fault
from bot.session.state import Place


@dataclass(frozen=True, kw_only=True)
class League:
    id: int
    guild_id: int
    channel_id: int
    clock: Clock  # like a game's, it stands still while the bot is down
    season: Season
    follows: int | None = None  # the id of the season before
    news: tuple[News, ...] = ()
    faults: Mapping[int, Fault] = field(default_factory=dict)  # by the destination that fails

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id)

    @property
    def last_played(self) -> int:
        """Its own id, or that of the season before if this one has not begun."""
        return self.id if self.season.rounds else self.follows or self.id

    @property
    def fault(self) -> Fault | None:
        return next(iter(self.faults.values()), None)

    @property
    def stuck(self) -> bool:
        return self.season.open and bool(self.faults or self.season.stuck_tables())

    @property
    def named(self) -> set[int]:
        """Everybody whom its season names."""
        season = self.season
        return {
            season.organiser.id,
            *season.removed,
            *season.to_invite,
            *(entrant.person.id for entrant in season.entrants),
            *(each.person.id for table in season.tables for each in table.substitutes),
        }
