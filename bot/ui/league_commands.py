"""The `/fasttrack league` commands, as Discord lists them. Screens do the work."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.league.season import LARGEST_TABLE, LONGEST_NAME, MOST_ROUNDS, SMALLEST_TABLE, Plan
from bot.refusal import Refusal
from bot.session.options import CLOCK_HOURS, Options, Pace
from bot.ui.request import Request, handle
from bot.ui.screens import league_screen
from bot.ui.text.option_words import clock_name
from bot.ui.words import words_in
from engine.internal import MAX_MARBLES
from render.catalogue import ENGLISH

t = words_in(ENGLISH)


class LeagueCommands(app_commands.Group, name="league", description=t("slash-league")):
    @app_commands.command(description=t("slash-league-new"))
    @app_commands.describe(
        name=t("slash-league-name"),
        rounds=t("slash-league-rounds"),
        table_size=t("slash-league-table-size"),
        final=t("slash-league-final"),
        rules=t("slash-league-rules"),
        marbles=t("slash-league-marbles"),
        pace=t("slash-league-pace"),
        clock=t("slash-league-clock"),
    )
    @app_commands.choices(pace=[Choice(name=t(f"pace-{pace}"), value=pace.value) for pace in Pace])
    @app_commands.choices(  # with no clock, one player could hold up everybody
        clock=[Choice(name=clock_name(t, hours), value=hours) for hours in CLOCK_HOURS if hours],
    )
    async def new(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, LONGEST_NAME],
        rounds: Range[int, 1, MOST_ROUNDS] = Plan.rounds,
        table_size: Range[int, SMALLEST_TABLE, LARGEST_TABLE] = Plan.table_size,
        final: bool = Plan.final,
        rules: str | None = None,
        marbles: Range[int, 1, MAX_MARBLES] | None = None,
        pace: str = Pace.DAYS.value,
        clock: int | None = None,
    ) -> None:
        async def open_league(request: Request) -> None:
            if not (title := " ".join(name.split())):
                raise Refusal("league-needs-name")
            usual = (await request.runtime.servers.settings(request.guild_id)).defaults
            options = Options(
                rules=rules or usual.rules,
                pace=Pace(pace),
                house=usual.house,
                hints=False,
                clock_hours=clock or usual.clock_hours or Options.clock_hours,
            ).changed({"marbles": marbles} if marbles else {})
            await league_screen.open_league(
                request, Plan(title, options, rounds, table_size, final)
            )

        await handle(interaction, open_league)

    @app_commands.command(description=t("slash-league-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        await handle(interaction, league_screen.show)

    @app_commands.command(description=t("slash-league-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        await handle(interaction, league_screen.export)
