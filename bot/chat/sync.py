"""Telling Discord about the commands, only when they have changed."""

import hashlib
import json
import logging

from discord import app_commands

from bot.store.database import Database

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree, database: Database) -> None:
    commands = tree.get_commands()
    payload = json.dumps([command.to_dict(tree) for command in commands], sort_keys=True)
    digest = hashlib.sha256(payload.encode()).hexdigest()
    fact = f"commands of {tree.client.application_id}"
    async with database.transaction() as tables:
        same = await tables.fact(fact) == digest
    # Discord is asked too, as something else may have cleared them since.
    if same and {c.name for c in await tree.fetch_commands()} == {c.name for c in commands}:
        return
    await tree.sync()
    async with database.transaction() as tables:
        await tables.save_fact(fact, digest)
    log.info("The slash commands had changed, and are now synced")
