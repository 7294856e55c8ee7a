"""The courier of each task that a game can owe, and of the digest of a person's games."""

from bot.delivery.board_courier import BoardCourier
from bot.delivery.courier import Courier, waits_for_morning
from bot.delivery.digest_courier import DigestCourier
from bot.delivery.failures import DirectMessagesRefused, Undelivered
from bot.delivery.transport import Transport
from bot.people.profile import Profile
from bot.posting.owed import Task
from bot.service.services import Services
from bot.service.sight import Unreachable
from bot.session.clock import Fault
from bot.store.outbox_repository import OutboxRow
from bot.ui.channel_pages import ChannelPages


def game_couriers(
    services: Services, transport: Transport, pages: ChannelPages
) -> dict[Task, Courier]:
    games, board = services.games, BoardCourier(services.games, transport, pages)

    async def shrink(row: OutboxRow) -> None:
        loaded = await games.load(row.owner)
        if notices := loaded.notices_in(row.subject):
            await transport.edit(row.destination, row.subject, pages.ping(loaded, notices))

    async def copy(row: OutboxRow) -> None:
        loaded, user_id = await games.load(row.owner), row.destination
        own = [n for n in loaded.notices_in(row.subject) if n.user_id == user_id]
        try:
            if own and not await waits_for_morning(games, row, [loaded.world.profile(user_id)]):
                await transport.sight_of(user_id).check(loaded.session.place)
                page = await pages.direct(loaded, user_id, own)
                await transport.send_direct(user_id, page, row.nonce)
        except Unreachable:
            raise Undelivered(Fault.PASSING) from None
        except DirectMessagesRefused:
            await services.profiles.change(user_id, Profile.having_refused_messages)

    async def add(row: OutboxRow) -> None:
        """Discord notifies whoever is added to a thread, so this waits for them as a ping does."""
        loaded = await games.load(row.owner)
        if row.subject not in loaded.session.players:
            return
        if await waits_for_morning(games, row, [loaded.world.profile(row.subject)]):
            return
        # A moderator may have taken them out of a private thread meanwhile.
        if not (row.tries and await transport.is_private_thread(loaded.session.place)):
            await transport.add_to_thread(row.destination, row.subject)

    return {
        Task.POST: Courier(board.deliver, owner=board),
        # An old board that cannot be deleted does no harm: its buttons are refused.
        Task.DELETE: Courier(lambda row: transport.delete(row.destination, row.subject)),
        Task.SHRINK: Courier(shrink),
        Task.ADD: Courier(add),
        Task.COPY: Courier(copy),
        Task.DIGEST: Courier(DigestCourier(games, services.profiles, transport, pages).deliver),
    }
