"""The `/fasttrack-admin` command, and its buttons."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands import PACE_CHOICES, RULES_CHOICES
from bot.chat.orders import Orders, whole_number
from bot.chat.visit import Visit, attend
from bot.host import NoSuchGame
from bot.posts.post import Verb
from bot.posts.server import GAMES_A_PAGE, end_question, server_games_page, server_settings_page
from bot.session import table
from bot.session.base import Refusal
from bot.session.options import CLOCK_HOURS, Pace
from bot.wording.names import clock_name

Place = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel

orders = Orders()


@app_commands.default_permissions(manage_guild=True)
class FastTrackAdmin(
    app_commands.Group, name="fasttrack-admin", description="Manage Fast Track in this server"
):
    @app_commands.command(description="Show or change this server's defaults and channels")
    @app_commands.describe(
        rules="The rules of a new game, unless its creator picks others",
        pace="The pace of a new game",
        clock="The turn clock of a new game",
        allow_channel="Add a channel to those that may host games",
        remove_channel="Take a channel off that list",
        allow_all="Empty that list, so that any channel may host games",
        always_threads="Give every game a thread of its own",
    )
    @app_commands.choices(rules=RULES_CHOICES, pace=PACE_CHOICES)
    @app_commands.choices(clock=[Choice(name=clock_name(n), value=n) for n in CLOCK_HOURS])
    async def settings(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        pace: str | None = None,
        clock: int | None = None,
        allow_channel: Place | None = None,
        remove_channel: Place | None = None,
        allow_all: bool = False,
        always_threads: bool | None = None,
    ) -> None:
        async def change(visit: Visit) -> None:
            async with visit.archive.changing_settings(visit.guild_id) as settings:
                settings.defaults = settings.defaults.but(
                    rules, Pace(pace) if pace else None, clock
                )
                if allow_all:
                    settings.channels = []
                if allow_channel is not None:
                    settings.allow(allow_channel.id)
                if remove_channel is not None:
                    settings.disallow(remove_channel.id)
                if always_threads is not None:
                    settings.always_threads = always_threads
            await visit.show(server_settings_page(settings))

        await attend(interaction, change)

    @app_commands.command(description="List this server's open games, and end any of them")
    async def games(self, interaction: discord.Interaction) -> None:
        await attend(interaction, lambda visit: _list_games(visit, 0))


@orders.on(Verb.SERVER_GAMES, whole_number)
async def server_games(visit: Visit, page: int) -> None:
    _require_manager(visit)
    await _list_games(visit, page)


@orders.on(Verb.END, whole_number)
async def end(visit: Visit, confirmed: int) -> None:
    _require_manager(visit)
    session = await visit.host.look(visit.game_id)
    if session.guild_id != visit.guild_id:
        raise NoSuchGame
    if not confirmed:
        await visit.show(end_question(session))
        return
    async with visit.host.changing(session.id) as session:
        table.abort_now(session, visit.person, moderator=True)
    await _list_games(visit, 0)


async def _list_games(visit: Visit, page: int) -> None:
    shown = slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE)
    sessions, total = await visit.archive.open_games(visit.guild_id, shown)
    await visit.show(server_games_page(sessions, total, page))


def _require_manager(visit: Visit) -> None:
    """Discord guards the command, but a button's id proves nothing."""
    if not (visit.moderator or visit.interaction.permissions.manage_guild):
        raise Refusal("That takes the **Manage Server** or **Manage Messages** permission.")
