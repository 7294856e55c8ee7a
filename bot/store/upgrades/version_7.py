"""Upgraders from the values that version 7 first stored."""

from bot.store.upgrades.version_1 import Data


def upgrade_league(old: Data) -> Data:
    """A season that has ended keeps its standings. One that is running takes the new rules.

    Who never moved is known only from those who were told that they were left out.
    """
    season = old["season"]
    if season["stage"]["type"] in ("Finished", "Cancelled"):
        return old | {"season": season | {"old_scoring": True}}
    news = (each for each in old.get("news", ()) if each["type"] == "LeftOut")
    left_out = {(each["round"], each["player"]) for each in news}
    for number, each in enumerate(season["rounds"], 1):
        for table in (table for table in each["tables"] if table["stage"]["type"] == "Decided"):
            players = table["players"]
            table["never_moved"] = [p for p in players if (number, p) in left_out]
            table["moved"] = [p for p in players if (number, p) not in left_out]
            if not (table["moved"] or table["substitutes"]):
                table["stage"] |= {"places": [players], "unplayed": True}
    return old
