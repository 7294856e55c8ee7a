from tests.bot.store.conftest import club, database, simcord_bot, table

__all__ = ["club", "database", "simcord_bot", "table"]
