"""Upgraders from the values that version 6 stored to those of version 7."""

from bot.store.upgrades.version_1 import Data


def outdate_review(old: Data) -> Data:
    """Its figures did not add up. A review that cannot be read is made again from the log."""
    raise ValueError("an outdated review")
