"""The `/fasttrack` and `/fasttrack-admin` commands, as Discord lists them. Screens do the work."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client.interaction import handle, person_of, request_to_suggest
from bot.client.translator import (
    TranslatedGroup,
    clock_choice,
    language_choices,
    slash_command,
    translated,
)
from bot.client.welcomes import can_post
from bot.people.profile import MOST_DAYS_AWAY
from bot.refusal import Refusal
from bot.session.options import CLOCK_HOURS, Pace
from bot.ui.account import admin_screen, games_screen, hours_screen, settings_screen, stats_screen
from bot.ui.lobby import opening
from bot.ui.play import board_screen, history_screen, typed_actions
from bot.ui.request import Request
from bot.ui.review import daily_screen
from bot.ui.rules import rules_screen
from bot.ui.rules.house_choice import suggest_rules
from bot.ui.rules.tutorial_screen import TOPICS
from engine.board import MAX_ARMS
from engine.codes import LONGEST_CODE
from engine.rules import MIN_COLOURS
from engine.rulesets import RULE_SETS

MOST_SUGGESTIONS = 25

Text = Range[str, None, 100]  # a minimum length would keep suggestions from an empty box
House = Range[str, None, LONGEST_CODE]
Channel = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel


RULES_CHOICES = [Choice(name=translated(f"rule-set-{name}"), value=name) for name in RULE_SETS]
PACE_CHOICES = [
    Choice(name=translated(f"pace-{pace}"), value=pace.value) for pace in (Pace.LIVE, Pace.DAYS)
]
TOPIC_CHOICES = [Choice(name=translated(f"topic-{key}-title"), value=key) for key in TOPICS]
HOSTS_LANGUAGE = Choice(name=translated("slash-admin-settings-language-default"), value="default")


async def house_suggestions(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    if interaction.guild_id is None:  # every command that takes rules needs a server
        return []
    names = await suggest_rules(await request_to_suggest(interaction), typed)
    return [Choice(name=name, value=name) for name in names[:MOST_SUGGESTIONS]]


@app_commands.allowed_contexts(guilds=True, dms=True)
class FastTrack(TranslatedGroup, name="fasttrack", description=translated("slash-fasttrack")):
    @slash_command("slash-new")
    @app_commands.choices(rules=RULES_CHOICES, pace=PACE_CHOICES)
    @app_commands.autocomplete(house=house_suggestions)
    async def new(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        pace: str | None = None,
        thread: bool = False,
        house: House | None = None,
        invite: discord.User | None = None,
        players: Range[int, MIN_COLOURS, MAX_ARMS] | None = None,
    ) -> None:
        async def opens(request: Request) -> None:
            if invite and invite.bot:
                raise Refusal("bots-not-invited")
            wanted = opening.Wanted(
                await opening.typed_rules(request, rules, house, players),
                Pace(pace) if pace else None,
                players,
                person_of(invite) if invite and invite != interaction.user else None,
            )
            await opening.open_lobby(request, wanted, thread=thread)

        await handle(interaction, opens)

    @slash_command("slash-play")
    async def play(self, interaction: discord.Interaction, action: Text) -> None:
        await handle(interaction, partial(typed_actions.play, typed=action))

    @play.autocomplete("action")
    async def _actions(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await typed_actions.suggest(await request_to_suggest(interaction), typed)
        return [Choice(name=each.label, value=str(each.id)) for each in found[:MOST_SUGGESTIONS]]

    @slash_command("slash-board")
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        await handle(interaction, typed_actions.describe_board if text else board_screen.repost)

    @slash_command("slash-games", direct=True)
    async def games(self, interaction: discord.Interaction) -> None:
        await handle(interaction, games_screen.list_games)

    @slash_command("slash-daily", direct=True)
    async def daily(self, interaction: discord.Interaction) -> None:
        await handle(interaction, daily_screen.daily)

    @slash_command("slash-away", direct=True)
    @app_commands.choices(
        meanwhile=[
            Choice(name=translated("slash-away-stop"), value="stop"),
            Choice(name=translated("slash-away-computer"), value="computer"),
        ]
    )
    async def away(
        self,
        interaction: discord.Interaction,
        days: Range[int, 0, MOST_DAYS_AWAY],
        meanwhile: str = "stop",
    ) -> None:
        go = partial(settings_screen.go_away, days=days, computer_plays=meanwhile == "computer")
        await handle(interaction, go)

    @slash_command("slash-settings", direct=True)
    async def settings(
        self,
        interaction: discord.Interaction,
        time_zone: Text | None = None,
        quiet_hours: Text | None = None,
    ) -> None:
        change = partial(hours_screen.set_hours, zone=time_zone, quiet=quiet_hours)
        await handle(interaction, change)

    @settings.autocomplete("time_zone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        request = await request_to_suggest(interaction)
        zones = await hours_screen.suggest_zones(
            request.t, typed, request.games.now(), MOST_SUGGESTIONS
        )
        return [Choice(name=label, value=place) for label, place in zones]

    @slash_command("slash-stats")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        person = person_of(player or interaction.user)
        await handle(interaction, partial(stats_screen.show_stats, person=person))

    @slash_command("slash-rules", direct=True)
    @app_commands.choices(topic=TOPIC_CHOICES)
    async def rules(self, interaction: discord.Interaction, topic: str | None = None) -> None:
        show = partial(rules_screen.topic, key=topic) if topic else rules_screen.rules
        await handle(interaction, show)

    @slash_command("slash-help", direct=True)
    async def help(self, interaction: discord.Interaction) -> None:
        await handle(interaction, rules_screen.show_help)

    @slash_command("slash-export")
    async def export(self, interaction: discord.Interaction) -> None:
        await handle(interaction, history_screen.export_latest)


@app_commands.default_permissions(manage_guild=True)
class FastTrackAdmin(
    TranslatedGroup, name="fasttrack-admin", description=translated("slash-admin")
):
    @slash_command("slash-admin-settings")
    @app_commands.choices(language=[*language_choices(), HOSTS_LANGUAGE])
    @app_commands.choices(rules=RULES_CHOICES, pace=PACE_CHOICES)
    @app_commands.choices(clock=[clock_choice(n) for n in CLOCK_HOURS])
    @app_commands.autocomplete(house=house_suggestions)
    async def settings(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        pace: str | None = None,
        clock: int | None = None,
        allow_channel: Channel | None = None,
        remove_channel: Channel | None = None,
        allow_all: bool = False,
        always_threads: bool | None = None,
        house: House | None = None,
        language: str | None = None,
        motion: bool | None = None,
        daily_channel: discord.TextChannel | None = None,
        daily_off: bool = False,
    ) -> None:
        changes = admin_screen.Changes(
            rules,
            house,
            Pace(pace) if pace else None,
            clock,
            allow_channel.id if allow_channel else None,
            remove_channel.id if remove_channel else None,
            allow_all,
            always_threads,
            language,
            motion,
            daily_channel.id if daily_channel else None,
            daily_off,
        )

        async def change(request: Request) -> None:
            if daily_channel and not can_post(daily_channel):
                raise Refusal("daily-cannot-post", channel=daily_channel.mention)
            await admin_screen.change_settings(request, changes)

        await handle(interaction, change)

    @slash_command("slash-admin-games")
    async def games(self, interaction: discord.Interaction) -> None:
        await handle(interaction, admin_screen.list_games)
