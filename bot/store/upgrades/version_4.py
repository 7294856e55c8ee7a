"""Upgraders from the values that version 4 stored to those of version 5.

The migration has copied what these values said of their messages to `standing_messages`.
"""

from bot.store.upgrades.version_1 import Data


def upgrade_session(old: Data) -> Data:
    notices = [
        notice | {"number": number, "sent": notice.get("message_id") is not None}
        for number, notice in enumerate(old["notices"])
    ]
    stage = old["stage"] | {"waiting_for_others": old["stage"].get("sidelined", {})}
    return old | {"stage": stage, "notices": notices}


def upgrade_league(old: Data) -> Data:
    for each in old["season"]["rounds"]:
        for table in each["tables"]:
            if table["stage"]["type"] == "Posted":
                table["stage"]["thread_id"] = table["stage"].pop("message_id")
    return old
