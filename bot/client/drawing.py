"""Drawing pages' pictures, off the event loop. They go still while too many are waiting."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import PurePath
from time import monotonic

from bot.client.prepared import Prepared
from bot.ui.page import Attachment, Page

MOST_WAITING = 2  # pages, with the one that is being drawn
STILL_SECONDS = 2  # after there were more, or each gap would be filled with a moving picture

# A second thread draws about a tenth more, and keeps another 30 MB of freed pictures.
_THREAD = ThreadPoolExecutor(1, "drawing")

log = logging.getLogger(__name__)


class Drawing:
    def __init__(self) -> None:
        self._backlog = asyncio.Lock()
        self._waiting = 0
        self._still_until = 0.0

    async def prepare(self, page: Page, *, pressed: bool = True) -> Prepared:
        """Pictures that nobody has `pressed` for take turns, so that a press's is drawn next."""
        if not page.attachments:
            return Prepared(page, [])
        self._waiting += 1
        if self._waiting > MOST_WAITING:
            self._still_until = monotonic() + STILL_SECONDS
        try:
            async with nullcontext() if pressed else self._backlog:
                run = asyncio.get_running_loop().run_in_executor
                return Prepared(page, [await run(_THREAD, self._draw, a) for a in page.attachments])
        finally:
            self._waiting -= 1

    def _draw(self, attachment: Attachment) -> tuple[str, bytes]:
        busy = self._waiting > MOST_WAITING or monotonic() < self._still_until
        if attachment.moving is not None and not busy:
            try:
                return PurePath(attachment.name).with_suffix(".gif").name, attachment.moving()
            except Exception:  # the game can go on without it
                log.exception("A moving picture could not be drawn")
        return attachment.name, attachment.make()
