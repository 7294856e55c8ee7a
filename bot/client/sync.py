"""Telling Discord about the commands, only when they have changed."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord import app_commands

from bot.client.errors import CALL_ERRORS
from bot.store.database import Database

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree, database: Database) -> None:
    assert tree.translator is not None
    commands = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    payload = json.dumps(commands, sort_keys=True)
    digest = hashlib.sha256(payload.encode()).hexdigest()
    fact = f"commands of {tree.client.application_id}"
    same = await database.read.facts.load(fact) == digest
    try:
        # Discord is asked too, as something else may have cleared them since.
        if same and await are_registered(tree):
            return
        await tree.sync()
    except CALL_ERRORS as error:
        # Games go on by their buttons and the earlier commands.
        log.warning("The slash commands could not be synced; restart to try again: %s", error)
        return
    async with database.transaction() as store:
        await store.facts.save(fact, digest)
    log.info("The slash commands had changed, and are now synced")


async def are_registered(tree: app_commands.CommandTree) -> bool:
    """Whether Discord lists the same commands, subcommands and options, by name."""
    theirs = [command.to_dict() for command in await tree.fetch_commands()]
    return _names(theirs) == _names(command.to_dict(tree) for command in tree.get_commands())


def _names(commands: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    return {each["name"]: _names(each.get("options", ())) for each in commands}
