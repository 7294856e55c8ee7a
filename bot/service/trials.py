"""Trying rules out between computers, off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from engine import Rules
from engine.internal import Trial, likely_cause, trial

# A thread of their own, so that no number of trials keeps a picture or a computer's move waiting.
_THREAD = ThreadPoolExecutor(1, "trial")


async def trial_of(rules: Rules) -> Trial:
    if not rules.rule_set.changes:  # it is only looked up
        return trial(rules)
    return await asyncio.wrap_future(_THREAD.submit(trial, rules))


async def endless_change(rules: Rules) -> str | None:
    """If games by these rules do not finish, the key of the change that is the likely cause."""
    if (await trial_of(rules)).finishes:
        return None
    return await asyncio.wrap_future(_THREAD.submit(likely_cause, rules))
