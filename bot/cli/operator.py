"""The commands for whoever hosts the bot. Each imports what it needs only when it runs."""

from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from bot.cli.online import read_settings
from bot.cli.streams import tracked
from bot.problem import Problem

if TYPE_CHECKING:
    from bot.operations.doctor import Finding

T = TypeVar("T")

UNWELL = 1


def doctor(
    channel: Annotated[
        int | None,
        typer.Option(min=1, metavar="ID", help="Also try the bot's calls in this channel."),
    ] = None,
    repair: Annotated[
        bool,
        typer.Option("--repair", help="First set aside what is damaged. Stop the bot for this."),
    ] = False,
) -> None:
    """Check the settings, the database, every game and the login. Exit 1 on any fault."""
    if repair:
        _repair()
    findings = _examine(channel)
    for finding in findings:
        typer.echo(f"{'ok' if finding.ok else 'FAULT'}: {finding.text}")
    if not all(finding.ok for finding in findings):
        raise typer.Exit(UNWELL)


def _repair() -> None:
    from bot.operations.repair import repair

    work = partial(repair, progress=partial(tracked, "Repairing"))
    backup = _with_sole_use(_existing_database(), work, "repair it")
    typer.echo(f"Repaired. The database as it was is in {backup}")


def _examine(channel_id: int | None) -> list["Finding"]:
    import asyncio

    from bot.operations.doctor import Finding, check_database

    try:
        settings = read_settings()
    except Problem as problem:
        return [Finding(str(problem), ok=False)]
    findings = [Finding("the settings can be read")]
    findings += asyncio.run(check_database(settings.fasttrack_db, partial(tracked, "Replaying")))
    if not settings.token:
        advice = "there is no token to try; `fasttrack setup` saves one"
        return [*findings, Finding(advice, ok=channel_id is None)]

    from bot.operations.login import check_login

    return findings + asyncio.run(check_login(settings, channel_id))


def health() -> None:
    """Exit 0 if the bot is running, connected and keeping time, or else 1."""
    from bot.operations.health import is_healthy

    if not is_healthy(read_settings().fasttrack_db):
        typer.echo("unhealthy: the bot is stopped, disconnected or stuck; see its log")
        raise typer.Exit(UNWELL)
    typer.echo("healthy")


def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to put it.")]) -> None:
    """Make a consistent copy of the database. The bot may be running."""
    import asyncio
    import sqlite3

    from bot.store.backups import copy
    from bot.store.files import beside

    try:
        database = _existing_database()
        if file.resolve() in (beside(database, part) for part in ("", "-wal", "-shm", ".lock")):
            raise Problem(f"{file} is part of the database itself: name another file")
        if file.exists() and not file.is_file():
            raise Problem(f"{file} is not a file: name one, such as games.db")
        asyncio.run(copy(database, file))
    except OSError as error:
        raise Problem(f"cannot write {file}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise Problem(f"cannot copy {database} to {file}: {error}") from None
    typer.echo(f"Copied {database} to {file}")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]) -> None:
    """Put a backup in the database's place. The bot must be stopped."""
    from bot.operations.restore import restore_from
    from bot.store.deletion_list import list_beside

    database = read_settings().fasttrack_db
    replaced, list_lost = _with_sole_use(database, partial(restore_from, file), f"restore {file}")
    typer.echo(f"Restored {database} from {file}")
    if replaced:
        typer.echo(f"What was there is now {replaced}; delete it once all is well")
    if list_lost:
        typer.echo(
            f"The list of deleted people, {list_beside(database)}, is lost, so anybody who has had"
            " their data deleted since the backup may be back. Put the latest copy of the list"
            " there before you start the bot, or ask them to delete it again."
        )


def recount() -> None:
    """Rebuild every server's figures from the stored games. The bot must be stopped."""
    from bot.operations.repair import recount_all

    work = partial(recount_all, progress=partial(tracked, "Counting"))
    counted = _with_sole_use(_existing_database(), work, "count again")
    typer.echo(f"Finished games counted again: {counted:,}")


def _with_sole_use(database: Path, work: Callable[[Path], Coroutine[Any, Any, T]], what: str) -> T:
    import asyncio
    import sqlite3

    from bot.operations.lock import sole_use_of

    try:
        with sole_use_of(database):
            return asyncio.run(work(database))
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"cannot {what}: {error}") from None


def _existing_database() -> Path:
    if not (path := read_settings().fasttrack_db).is_file():
        raise Problem(f"there is no database at {path}: check FASTTRACK_DB")
    return path
