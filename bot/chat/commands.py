"""The `/fasttrack` command."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat import game_orders
from bot.chat.lookup_orders import export
from bot.chat.opening import open_lobby
from bot.chat.services import services_of
from bot.chat.visit import Visit, attend
from bot.posts import lookups, personal
from bot.posts.board import board_in_words, progress_report, story_start
from bot.posts.choices import MOST_SUGGESTIONS, narrowed, whole_actions
from bot.posts.post import Order, paged
from bot.posts.server import stats_page
from bot.posts.tutorial import topic_page
from bot.session.base import Refusal
from bot.session.options import Pace
from bot.session.profile import MOST_DAYS_AWAY
from bot.session.quiet import matching_zones
from bot.wording.lessons import TOPICS
from bot.wording.names import PACE_NAMES, RULE_SET_NAMES
from engine import MAGNETIC

Text = Range[str, 1, 100]

RULES_CHOICES = [Choice(name=name, value=key) for key, name in RULE_SET_NAMES.items()]
PACE_CHOICES = [Choice(name=name, value=pace.value) for pace, name in PACE_NAMES.items()]


class FastTrack(app_commands.Group, name="fasttrack", description="Play Fast Track"):
    @app_commands.command(description="Open a lobby for a new game")
    @app_commands.describe(
        rules="Which version to play",
        pace="In one sitting, or a move at a time over days",
        thread="Give the game a thread of its own",
    )
    @app_commands.choices(rules=RULES_CHOICES, pace=PACE_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        pace: str | None = None,
        thread: bool = False,
    ) -> None:
        chosen = Pace(pace) if pace else None
        await attend(interaction, partial(open_lobby, rules=rules, pace=chosen, thread=thread))

    @app_commands.command(description="Flip, roll, throw or move, without the buttons")
    @app_commands.describe(action="Pick from the list, and type to narrow it")
    async def play(self, interaction: discord.Interaction, action: Text) -> None:
        await attend(interaction, partial(_play, typed=action))

    @play.autocomplete("action")
    async def _actions(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        host = services_of(interaction).host
        game_id = await host.open_game_in(interaction.channel_id or 0)
        if game_id is None:
            return []
        actions = narrowed(whole_actions(await host.look(game_id), interaction.user.id), typed)
        return [Choice(name=a.label, value=str(a.order)) for a in actions[:MOST_SUGGESTIONS]]

    @app_commands.command(description="Post the board afresh, below the chat")
    @app_commands.describe(text="Privately describe it in words instead, for a screen reader")
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        await attend(interaction, _describe_board if text else _post_board)

    @app_commands.command(description="List your games, those waiting for you first")
    async def games(self, interaction: discord.Interaction) -> None:
        await attend(interaction, _list_games)

    @app_commands.command(description="Go on holiday from all your games, or come back")
    @app_commands.describe(days="How long for; 0 to come back", meanwhile="What your games do")
    @app_commands.choices(
        meanwhile=[
            Choice(name="Stop my clocks", value="stop"),
            Choice(name="The computer plays for me", value="computer"),
        ]
    )
    async def away(
        self,
        interaction: discord.Interaction,
        days: Range[int, 0, MOST_DAYS_AWAY],
        meanwhile: str = "stop",
    ) -> None:
        await attend(interaction, partial(_go_away, days=days, computer=meanwhile == "computer"))

    @app_commands.command(description="Your time zone, quiet hours, reminders and more")
    @app_commands.describe(
        time_zone="Type a big city near you",
        quiet_hours="No pings or deadlines then: 22-8, 10pm-8am, or off",
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        time_zone: Text | None = None,
        quiet_hours: Text | None = None,
    ) -> None:
        await attend(interaction, partial(_settings, zone=time_zone, quiet=quiet_hours))

    @settings.autocomplete("time_zone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        zones = matching_zones(typed)[:MOST_SUGGESTIONS]
        return [Choice(name=zone.replace("_", " "), value=zone) for zone in zones]

    @app_commands.command(description="Games, wins and captures here, and the leaderboard")
    @app_commands.describe(player="Whose figures; your own unless you say")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        await attend(interaction, partial(_stats, user_id=(player or interaction.user).id))

    @app_commands.command(description="What each card or roll does, and the rulings")
    @app_commands.describe(topic="One rule, with a picture")
    @app_commands.choices(topic=[Choice(name=t.title, value=key) for key, t in TOPICS.items()])
    async def rules(self, interaction: discord.Interaction, topic: str | None = None) -> None:
        await attend(interaction, partial(_rules, topic=topic))

    @app_commands.command(description="How to play, and every command")
    async def help(self, interaction: discord.Interaction) -> None:
        await attend(interaction, lambda visit: visit.show(lookups.help_page()))

    @app_commands.command(description="Get the record of this channel's current or latest game")
    async def export(self, interaction: discord.Interaction) -> None:
        await attend(interaction, _export)


async def _play(visit: Visit, typed: str) -> None:
    order = Order.read(typed)
    if order is None:
        order = await _order_in_words(visit, typed)
    await game_orders.orders.carry_out(visit, order)
    session = await visit.catch_up()
    if session is not None and not visit.answered:
        story = await visit.host.story(session, story_start(session))
        await visit.show(progress_report(session, story, visit.person.id))


async def _order_in_words(visit: Visit, typed: str) -> Order:
    """Discord sends what was typed when nothing was picked from the list."""
    await visit.find_game()
    session = await visit.look()
    session.require_player(visit.person)
    actions = whole_actions(session, visit.person.id)
    if not actions:
        raise Refusal("There is nothing for you to do just now. `/fasttrack board` shows why.")
    matches = narrowed(actions, typed)
    if len(matches) != 1:
        fits = f"fits {len(matches)} of your actions" if matches else "is none of your actions"
        raise Refusal(f"That {fits}. Pick one from the list that `/fasttrack play` shows.")
    return matches[0].order


async def _post_board(visit: Visit) -> None:
    await visit.find_game(finished_too=True)
    async with visit.changing() as session:
        session.board.repost(session.now, session.number)
    await visit.catch_up()
    if not visit.answered:
        await visit.show("The board is below.")


async def _describe_board(visit: Visit) -> None:
    await visit.find_game(finished_too=True)
    session = await visit.look()
    story = await visit.host.story(session, story_start(session))
    for page in paged(board_in_words(session, story, visit.person.id)):
        await visit.say(page)


async def _list_games(visit: Visit) -> None:
    user_id = visit.person.id
    await visit.show(personal.games_page(await visit.host.games_of(user_id), user_id))


async def _go_away(visit: Visit, days: int, computer: bool) -> None:
    now = visit.host.now()
    async with visit.host.changing_profile(visit.person.id) as profile:
        profile.go_away(now, days, computer_plays=computer)
    await visit.show(personal.absence(profile, now))


async def _settings(visit: Visit, zone: str | None, quiet: str | None) -> None:
    async with visit.host.changing_profile(visit.person.id) as profile:
        profile.set_hours(zone, quiet)
    await visit.show(personal.settings_page(profile, visit.host.now()))


async def _stats(visit: Visit, user_id: int) -> None:
    standings = await visit.archive.standings(visit.guild_id)
    await visit.show(stats_page(standings, user_id, visit.person.id))


async def _rules(visit: Visit, topic: str | None) -> None:
    if topic is not None:
        await visit.show(topic_page(topic))
        return
    session = None
    with suppress(Refusal):
        await visit.find_game(finished_too=True)
        session = await visit.look()
    await visit.show(lookups.rules_page(session.options.rule_set if session else MAGNETIC, session))


async def _export(visit: Visit) -> None:
    game_id = await visit.host.latest_game_in(visit.channel_id)
    if game_id is None:
        raise Refusal("No game has started in this channel, so there is no record yet.")
    visit.game_id = game_id
    await export(visit)
