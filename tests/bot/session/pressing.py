"""Presses that go through the real request, handlers and `decide`, and save nothing."""

import asyncio
from copy import copy
from dataclasses import fields, replace
from functools import partial

from bot.service.games import ChangedGame, LoadedGame
from bot.session.commands.next_game import lobby_between_games, rematch_lobby
from bot.session.decide import decide, new_session
from bot.ui.interaction import Member
from bot.ui.page import Page, button_id
from bot.ui.play.lately import story_start
from bot.ui.play.typed_actions import board_in_words
from bot.ui.request import Request
from bot.ui.router import load_screens, route
from tools.offline_interaction import OfflineInteraction

load_screens()


class DryGames:
    """The real service, but for one game whose commands are decided in memory."""

    def __init__(self, games, loaded):
        self._games, self.loaded = games, loaded
        self.commands, self.events = [], []

    def __getattr__(self, name):
        return getattr(self._games, name)

    async def load(self, game_id, channel_id=None):
        return self.loaded

    async def run(self, game_id, command, *, channel_id):
        outcome = decide(self.loaded.session, command, self.loaded.world)
        self.loaded = replace(self.loaded, session=outcome.session)
        self.commands.append(command)
        self.events += outcome.events
        return self._changed(outcome.events)

    async def play_again(self, game_id, by, *, keep_playing):
        old = self.loaded.session
        lobby, first = (
            lobby_between_games(old, by) if keep_playing else rematch_lobby(old.stage, by)
        )
        world = self.loaded.world
        outcome = decide(
            replace(new_session(old.place, lobby, old.seed, world), id=old.id), first, world
        )
        self.loaded = replace(self.loaded, session=outcome.session)
        return self._changed(outcome.events)

    def _changed(self, events):
        return ChangedGame(*(getattr(self.loaded, f.name) for f in fields(LoadedGame)), events)


class DryRequest(Request):
    def __init__(self, table, person, loaded, moderator=False):
        services = copy(table.runtime.services)
        services.games = games = DryGames(services.games, loaded)
        member = Member(person, {"manage_messages"} if moderator else set())
        dry = copy(table)
        dry.games, dry.run = games, partial(asyncio.sleep, 0)  # nothing is there to deliver
        interaction = OfflineInteraction(dry, member, loaded.session.place.channel_id, "en")
        super().__init__(interaction, services, table.words)
        self.commands, self.events = games.commands, games.events

    @property
    def session(self):
        return self.games.loaded.session

    @property
    def pages(self):
        """A form counts as a page that has only its title."""
        return [a if isinstance(a, Page) else Page(a.title) for a in self.interaction.answers]


async def press(table, person, verb, *args, moderator=False):
    request = DryRequest(table, person, await table.games.load(table.session.id), moderator)
    await request.load_profile()
    await route(request, button_id(table.session.id, verb, *args))
    return request


async def history(table, person, turn="latest"):
    return (await press(table, person, "history", turn, "")).pages[0]


async def in_words(table, person):
    """The text board, which has the places and each draw since they last chose."""
    view = table.view(person)
    story = await table.games.story(view, story_start(view))
    return "\n".join(board_in_words(table.words.at(view), view, story, person.id))
