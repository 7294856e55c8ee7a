"""Presses that go through the real handlers and `decide`, and save nothing."""

from types import SimpleNamespace

from bot.session.decide import as_of_now, decide
from bot.session.table_events import RematchAgreed
from bot.session.table_view import GameView, view_for
from bot.ui.page import Page, button_id
from bot.ui.request import Request
from bot.ui.router import load_screens, route
from bot.ui.words import words_in
from tools.offline_table import GUILD

load_screens()


class DryRequest(Request):
    def __init__(self, table, person, loaded, moderator=False):
        interaction = SimpleNamespace(
            client=SimpleNamespace(
                runtime=table.runtime,
                words=words_in("en"),
                transport=table.discord,
                get_guild=lambda _: None,
            ),
            user=SimpleNamespace(id=person.id, display_name=person.name, name=person.username),
            permissions=SimpleNamespace(manage_messages=moderator),
            locale=SimpleNamespace(value="en-US"),
            guild=None,
            guild_id=GUILD,
            channel_id=loaded.session.place.channel_id,
            message=None,
        )
        super().__init__(interaction)
        self.session, self.world = loaded.session, loaded.world
        self.commands, self.events, self.pages = [], [], []

    async def view(self, *, checking=None):
        if checking is not None:
            decide(self.session, checking, self.world)
        view = view_for(as_of_now(self.session, self.world), self.person.id)
        self.seated = view if isinstance(view, GameView) else self.seated
        return view

    async def run(self, command):
        outcome = decide(self.session, command, self.world)
        self.session = outcome.session
        self.commands.append(command)
        self.events += outcome.events
        # No rematch is saved, so its handler must not go looking for one.
        return [event for event in outcome.events if event != RematchAgreed()]

    async def show(self, page):
        self.pages.append(Page(page) if isinstance(page, str) else page)

    say = show

    async def show_form(self, form):
        await self.show(form.title)


async def press(table, person, verb, *args, moderator=False):
    request = DryRequest(table, person, await table.games.load(table.session.id), moderator)
    await route(request, button_id(table.session.id, verb, *args))
    return request
