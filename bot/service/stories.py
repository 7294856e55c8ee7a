"""What has happened in a game, for its pages. Each board tells much of what the last one did."""

import asyncio
from collections import deque
from collections.abc import Sequence

from bot.session.story import Story, replay, story_of, tell
from bot.session.table_events import Acted
from bot.session.table_view import EndedView, GameView
from bot.store.database import Database

SHORT_STORY = 100  # actions, which replay in less time than a thread would take to help
GAMES_KEPT = 64


class Stories:
    """Keeps the latest actions of the games that are being played, so as not to replay them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: dict[int, deque[Acted]] = {}  # the game that was told longest ago first

    def follow(self, game_id: int, actions: Sequence[Acted]) -> None:
        """Add actions that have just been committed."""
        if actions and (kept := self._latest.get(game_id)):
            if actions[0].number != kept[-1].number + 1:
                kept.clear()
            kept.extend(actions)

    async def of(self, view: GameView, since: int) -> Story:
        """The story from the last checkpoint at or before `since`, to where the view stands."""
        rules, over = view.rules, isinstance(view, EndedView)
        if over or (actions := self._kept(view, since)) is None:
            entries = await self._database.read.log.entries(view.id, rules, since, view.number)
            if view.number - since > SHORT_STORY:
                return await asyncio.to_thread(tell, rules, entries, over=over)
            if over:
                self._latest.pop(view.id, None)
                return tell(rules, entries, over=True)
            actions = [acted for _, acted, _ in replay(rules, entries)]
            self._latest[view.id] = deque(actions, SHORT_STORY)
        self._latest[view.id] = self._latest.pop(view.id)
        if len(self._latest) > GAMES_KEPT:
            del self._latest[next(iter(self._latest))]
        return story_of(rules, actions)

    def _kept(self, view: GameView, since: int) -> list[Acted] | None:
        kept = [each for each in self._latest.get(view.id, ()) if each.number <= view.number]
        if kept and kept[-1].number == view.number:
            for index, acted in reversed(list(enumerate(kept))):
                if acted.number == 1 or (acted.checkpoint and acted.number <= since):
                    return kept[index:]
        return None
