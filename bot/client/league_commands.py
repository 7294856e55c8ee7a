"""The `/fasttrack league` commands, as Discord lists them. Screens do the work."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client.interaction import handle
from bot.client.slash_commands import PACE_CHOICES, house_suggestions
from bot.client.translator import clock_choice, language_choices, slash_command, translated
from bot.league.season import LARGEST_TABLE, LONGEST_NAME, MOST_ROUNDS, SMALLEST_TABLE, Plan
from bot.session.options import CLOCK_HOURS, Options, Pace
from bot.ui.league import league_screen
from engine.rules import MAX_MARBLES

LONGEST_RULES = 1000  # characters, which is more than any code has
# With no clock, one player could hold up everybody.
CLOCK_CHOICES = [clock_choice(hours) for hours in CLOCK_HOURS if hours]


class LeagueSlashCommands(
    app_commands.Group, name="league", description=translated("slash-league")
):
    @slash_command("slash-league-new")
    @app_commands.choices(pace=PACE_CHOICES, language=language_choices())
    @app_commands.choices(clock=CLOCK_CHOICES)
    @app_commands.autocomplete(rules=house_suggestions)
    async def new(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, LONGEST_NAME],
        rounds: Range[int, 1, MOST_ROUNDS] = Plan.rounds,
        table_size: Range[int, SMALLEST_TABLE, LARGEST_TABLE] = Plan.table_size,
        final: bool = Plan.final,
        rules: Range[str, None, LONGEST_RULES] | None = None,
        marbles: Range[int, 1, MAX_MARBLES] | None = None,
        pace: str = Pace.DAYS.value,
        clock: int | None = None,
        language: str | None = None,
    ) -> None:
        asked = Plan(name, Options(pace=Pace(pace), language=language), rounds, table_size, final)
        await handle(
            interaction,
            lambda request: league_screen.open_league(request, asked, rules, marbles, clock),
        )

    @slash_command("slash-league-show")
    async def show(self, interaction: discord.Interaction) -> None:
        await handle(interaction, league_screen.show)

    @slash_command("slash-league-export")
    async def export(self, interaction: discord.Interaction) -> None:
        await handle(interaction, league_screen.export_latest)
