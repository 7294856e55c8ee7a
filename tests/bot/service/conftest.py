from tests.bot.session.conftest import table

__all__ = ["table"]
