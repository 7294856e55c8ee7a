"""The SQL that a press and a line of chat take, as SQLite itself reports it."""

import asyncio

from bot.app import FastTrackBot
from bot.settings import Settings
from bot.store.database import Database
from tools.bench.crowd import Crowd, Population
from tools.bench.figure import Figure
from tools.stand_in import StandIn

MOST_TRANSACTIONS = 2


async def sql_figures(population: Population, times: int) -> list[Figure]:
    commits = await commits_of_presses(population, times)
    statements = await statements_of_chat(population, times)
    return [
        Figure(
            f"write transactions for a press and its post, most in {times}",
            f"{max(commits)}",
            "none",
            f"{MOST_TRANSACTIONS}",
            max(commits) <= MOST_TRANSACTIONS,
        ),
        Figure(
            "SQL for chat in a channel with no open game",
            f"{statements} statements in {times} messages",
            "none",
            "none",
            not statements,
        ),
    ]


async def commits_of_presses(population: Population, presses: int) -> list[int]:
    commits = []
    async with Crowd(population) as crowd:
        statements = await _traced(crowd.games.database)
        for _ in range(presses):
            statements.clear()
            await crowd.act()
            commits.append(statements.count("COMMIT"))
    return commits


async def statements_of_chat(population: Population, messages: int) -> int:
    """Chat is heard by the client, so this takes the whole bot."""
    bot = FastTrackBot(Settings(fasttrack_db=population.path.with_name("chat.db")))
    async with StandIn() as stand_in:
        server = stand_in.add_server()
        channel, ann = server.add_channel(), server.add_person("Ann")
        async with stand_in.connected(bot):
            await asyncio.sleep(1)  # for the work of connecting
            statements = await _traced(bot.runtime.games.database)
            for _ in range(messages):
                heard = asyncio.ensure_future(bot.wait_for("message", timeout=10))
                ann.say(channel, "hello")
                await heard
            await asyncio.sleep(0.1)
            return len(statements)


async def _traced(database: Database) -> list[str]:
    statements: list[str] = []
    for connection in filter(None, (database._writer, database._reader)):
        await connection.set_trace_callback(statements.append)
    return statements
