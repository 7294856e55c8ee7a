"""What can be owed to Discord."""

from enum import StrEnum
from typing import NamedTuple


class Task(StrEnum):
    """Each belongs to one kind of owner, so a row's task says what its owner's id is the id of."""

    # A game's
    POST = "post"  # bring the lobby or the board up to date, with the pings that are due
    DELETE = "delete"  # a message that has served its purpose
    SHRINK = "shrink"  # an old board or ping, down to its captures and what is still unanswered
    ADD = "add"  # a player, to the game's thread
    COPY = "copy"  # a ping, to the person's direct messages
    # A league's
    STANDINGS = "league_standings"  # bring the sign-up or the standings up to date
    DELETE_STANDINGS = "league_delete"  # which could not be edited, and have been posted anew
    NEWS = "league_news"  # announce one event
    INVITE = "league_invite"  # ping last season's entrants, each outside their quiet hours
    SEAT = "league_seat"  # ask who is still here, and draw the next round or end the season
    TABLE = "league_table"  # post the message that a table's thread starts from
    THREAD = "league_thread"  # start that thread, and the game in it
    # A person's
    DIGEST = "digest"
    # A server's
    DAILY_POST = "daily_post"


GAME_TASKS = (Task.POST, Task.DELETE, Task.SHRINK, Task.ADD, Task.COPY)
LEAGUE_TASKS = tuple(task for task in Task if task.startswith("league_"))


class Owed(NamedTuple):
    """A row for the outbox. What it will say is worked out when it is delivered."""

    destination: int  # the id of a channel, or of a person
    task: Task
    subject: int = 0  # the message, person, news, round or table that the task is about
