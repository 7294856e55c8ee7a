"""The courier of each task that a game can owe, and of the digest of a person's games."""

from enum import StrEnum

from bot.delivery.board_courier import BoardCourier
from bot.delivery.courier import Courier, Pages, nonce_of
from bot.delivery.digest_courier import DigestCourier
from bot.delivery.failures import DirectMessagesRefused, Undelivered
from bot.delivery.transport import Transport
from bot.people.profile import Profile
from bot.people.reminders import PersonTask
from bot.service.games import Games
from bot.service.profiles import Profiles
from bot.service.sight import Unreachable
from bot.session.clock import Fault
from bot.session.posting import Task
from bot.store.outbox_repository import Row

TRIES_OF_A_COPY = 4


def game_couriers(
    games: Games, profiles: Profiles, transport: Transport, pages: Pages
) -> dict[StrEnum, Courier]:
    async def shrink(row: Row) -> None:
        view = await games.view(row.owner)
        if notices := [notice for notice in view.notices if notice.message_id == row.subject]:
            await transport.edit(row.destination, row.subject, await pages.ping(view, notices))

    async def copy(row: Row) -> None:
        view = await games.view(row.owner, row.destination)
        own = [
            n for n in view.notices if (n.message_id, n.user_id) == (row.subject, row.destination)
        ]
        try:
            if own:
                await transport.sight_of(row.destination).check(view.place)
                page = await pages.direct(view, own)
                await transport.send_direct(row.destination, page, nonce_of(row))
        except Unreachable:
            raise Undelivered(Fault.PASSING) from None
        except DirectMessagesRefused:
            await profiles.change(row.destination, Profile.having_refused_messages)

    async def add(row: Row) -> None:
        """Discord notifies whoever is added to a thread, so this waits for them as a ping does."""
        loaded, now = await games.load(row.owner), games.now()
        if row.subject not in loaded.session.players:
            return
        if (awake := loaded.world.profile(row.subject).awake_from(now)) > now:
            async with games.uptime.transaction() as store:
                await store.outbox.put_off(row, awake, tries=row.tries + 1)
        # A moderator may have taken them out of a private thread meanwhile.
        elif not (row.tries and await transport.is_private_thread(loaded.session.place)):
            await transport.add_to_thread(row.destination, row.subject)

    return {
        Task.POST: Courier(BoardCourier(games, transport, pages).deliver),
        # Tidying is tried once. An old board that stays does no harm: its buttons are refused.
        Task.DELETE: Courier(lambda row: transport.delete(row.destination, row.subject)),
        Task.SHRINK: Courier(shrink),
        Task.ADD: Courier(add),
        Task.COPY: Courier(copy, TRIES_OF_A_COPY),
        PersonTask.DIGEST: Courier(DigestCourier(games, profiles, transport, pages).deliver),
    }
