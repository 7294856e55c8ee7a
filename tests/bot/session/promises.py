"""What holds after anything at all. It judges by the channel, and not by the session's notices."""

import re
from contextlib import suppress

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.clock import Fault
from bot.session.commands.base import PersonCommand
from bot.session.commands.lobby import CloseLobby
from bot.session.commands.play import FlipOrRoll
from bot.session.draw_view import view_of_draw
from bot.session.picker import ask
from bot.session.rights import holdouts
from bot.session.seat import Agent
from bot.session.solo import ChannelBusy
from bot.session.state import Begun, Closed, Ended, Lobby, Playing, Starting
from bot.session.table_events import Acted, Cause, TimedOut
from bot.session.table_view import GameView, PlayingView
from bot.session.turns import computer_to_act
from bot.store.time_repository import Work
from bot.ui.account.games_screen import Listed, game_entry, games_page
from bot.ui.page import ROW_WIDTH, ROWS, TEXT_LIMIT, PeopleMenu
from bot.ui.play.hand_screen import hand_page
from bot.ui.play.lately import story_start
from bot.ui.play.more_screen import more_page
from bot.ui.play.open_actions import open_actions
from bot.ui.play.own_board import table_page
from bot.ui.play.typed_actions import board_in_words
from bot.ui.room import as_read
from bot.ui.router import route
from bot.ui.words import DISCS, words_in
from engine import Help, MakeMove, TakeBack, TakeDraw, Throw
from engine.events import Moved
from tests.bot.session.pressing import DryRequest
from tests.bot.store.helpers import query
from tests.bot.table import DAY, MINUTE, NOON, PEOPLE, Table, options
from tests.bot.ui.wording import says

STRANGER = Person(10**17, "Stranger")
BOARD_LINES, BOARD_LENGTH = 3, 240
LOBBY_BUTTONS = 6
ASKING = ("standing-offer", "notice-seat-offered", "standing-vote", "notice-vote-opened")
# What somebody else did is news even to a solo player who has had their one ping.
NEWS = ("notice-seat-offered", "notice-offer-not-taken", "notice-resigned", "notice-vote-failed")


def check_limits(page):
    assert 0 < len(page.text.encode("utf-16-le")) // 2 <= TEXT_LIMIT
    assert len(page.rows) <= ROWS
    assert all(0 < len(row) <= ROW_WIDTH for row in page.rows if not isinstance(row, PeopleMenu))
    ids = [str(button.id) for button in page.buttons]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(0 < len(button.label) <= 80 for button in page.buttons)  # Discord's limit
    assert len({button.label for button in page.buttons}) == len(ids)
    assert all(len(each.alt) <= 1024 for each in page.attachments)
    assert mentioned(page.text) == set(page.pings), f"mentions are not pings: {page.text}"


def check_board(text, requests):
    """Each of the `requests`, which are the open offers and votes, may add a line."""
    lines = text.splitlines()
    for line in [each for each in lines if any(says(each, key) for key in ASKING)][:requests]:
        lines.remove(line)
    assert len(lines) <= BOARD_LINES, f"too many lines for a board: {text}"
    assert len(as_read("\n".join(lines), PEOPLE)) <= BOARD_LENGTH, f"too long for a board: {text}"


def requests_at(stage):
    return len(stage.offers) + bool(stage.vote) if isinstance(stage, Playing) else 0


def owner(person):
    """Whoever presses for them."""
    return next(each for each in PEOPLE if each.id == person.id)


def alone_at(stage):
    """The one person of a solo game."""
    people = (
        [seat.person for seat in stage.seats if seat.person] if isinstance(stage, Playing) else []
    )
    return people[0] if len(people) == 1 and not people[0].guest else None


def mentioned(text):
    return set(map(int, re.findall(r"<@(\d+)>", text)))


def asleep(profile, moment):
    """Everybody here lives in UTC."""
    if profile.quiet is None:
        return False
    start, end = profile.quiet.start.hour, profile.quiet.end.hour
    return (moment.hour - start) % 24 < (end - start) % 24


def duties(stage):
    """Whom the game waits for, and for what."""
    if isinstance(stage, Lobby):
        return {(person.id, "invitation", None) for person in stage.awaited}
    if not isinstance(stage, Playing) or stage.aside:
        return set()
    timed_out = (s for s in stage.seats if s.stand_in is Agent.AUTOPILOT and s.timeouts >= 2)
    return {
        *((user, "turn", stage.wait.key) for user in stage.awaited_people if not alone_at(stage)),
        *((offer.to.id, "offer", offer.colour) for offer in stage.offers),
        *((person.id, "vote", None) for person in holdouts(stage) if stage.vote),
        *((seat.person.id, "autopilot", seat.colour) for seat in timed_out),
    }


_WORDS_FOR = {
    "turn": "",
    "invitation": "Press **Join**",
    "offer": "offers you",
    "vote": "asks to",
    "autopilot": "ran out twice",
}


class WatchedTable(Table):
    def __init__(self, *args, **keywords):
        super().__init__(*args, **keywords)
        self.outage = False
        self._acted = {}  # when each person last did anything
        self._checked = 0  # calls
        self._requests = {0: 0}  # how many offers and votes were open, from each call on
        self._others = set()  # the other tables that this channel has had
        self._watch_afresh()

    def _watch_afresh(self):
        self._earlier = set(self.discord.standing)  # messages
        self._duties = {}  # since when, the game clock's reading, and how many calls by then
        self._deadlines = {}  # the latest shown, for each decision
        self._timeouts = []
        self._pressed = None
        self._deserted, self._away_at = False, NOON - DAY  # when somebody last came back to it
        self._movers = set()
        self._alone = None  # the game clock's reading and the calls, at a solo game's last press
        self._aside = None  # how many calls there were once it had stepped aside

    def _wire(self):
        super()._wire()
        run = self.games.run

        async def watched(game_id, command, **keywords):
            outcome = await run(game_id, command, **keywords)
            if game_id == self.session.id:
                self._watch(command, outcome)
            return outcome

        self.games.run = watched

    async def go_away(self, person, days, computer_plays=False):
        if self._alone and person.id in self.session.players:  # they may be pinged on their return
            self._alone = self._alone[0], len(self.discord.calls)
        await super().go_away(person, days, computer_plays)

    async def play_again(self, person, *, keep_playing=False):
        old = self.session.id
        changed = await self.games.play_again(old, person, keep_playing=keep_playing)
        self._acted[person.id] = self.now
        self._movers.add(person.id)
        await self._go_on_to(changed)

    async def follow_the_series(self):
        """Turn to the table that has followed this game, if one has."""
        game_id = await self.games.database.read.games.open_in(self.session.place.channel_id)
        if game_id is not None:
            await self._go_on_to(await self.games.load(game_id))
        return game_id is not None

    async def _go_on_to(self, loaded):
        old, movers, lobby = self.session, self._movers, loaded.session.stage
        assert loaded.session.series.after == old.id
        assert (lobby.options.rules, lobby.options.house) == (
            old.stage.options.rules,
            old.stage.options.house,
        )
        if isinstance(lobby, Lobby) and lobby.deals_at is not None:
            assert {p.id for p in lobby.people} <= movers, "seated, and made no move"
            assert sum(bool(seat.person) for seat in lobby.seats) > 1, "too few to keep playing"
        wins = {score.person: score.wins for score in loaded.session.series.scores}
        for before in old.series.scores:
            assert 0 <= wins.get(before.person, 0) - before.wins <= 1, "the score has jumped"
        self._others.add(old.id)
        self._watch_afresh()
        self.session = loaded.session
        self._watch(None, loaded)
        await self.run()

    async def want_channel(self):
        """A stranger opens a lobby here, and closes it again."""
        stage, was_aside = self.session.stage, self.session.aside
        idle = self._alone and self.session.clock.time - self._alone[0] >= 5 * MINUTE
        waiting = idle and (stage.awaited or stage.halted)
        try:
            opened = await self.games.open_lobby(self.session.place, STRANGER, options())
        except ChannelBusy:
            assert not was_aside
            back_lately = self.now - self._away_at < 5 * MINUTE
            assert not waiting or back_lately, "it should have stepped aside"
            return
        assert waiting or was_aside, "it should have kept its channel"
        await self.games.run(opened.session.id, CloseLobby(STRANGER, moderator=False))
        await self.run()
        self._aside = len(self.discord.calls)

    def _watch(self, command, outcome):
        session = outcome.session
        if isinstance(command, PersonCommand):
            self._acted[command.by.id] = self.now
        events = getattr(outcome, "events", ())
        self._requests[len(self.discord.calls)] = requests_at(session.stage)
        for event in events:
            if isinstance(event, Acted) and event.agent is Agent.PERSON:
                self._movers.add(command.by.id)
        if isinstance(command, FlipOrRoll):  # the first press of a game is no action of theirs
            self._movers.add(command.by.id)
        if not alone_at(session.stage):
            self._alone = None
        elif self._alone is None or isinstance(command, PersonCommand):
            self._alone = session.clock.time, len(self.discord.calls)
        elif any(isinstance(event, TimedOut) for event in events):
            raise AssertionError("a solo game has timed out")
        if isinstance(session.stage, Playing) and session.stage.deserted:
            self._deserted = True
        elif self._deserted:
            self._deserted, self._away_at = False, self.now
        begun = self.now, session.clock.time, len(self.discord.calls)
        self._duties = {duty: self._duties.get(duty, begun) for duty in duties(session.stage)}
        if session.open and any(isinstance(event, TimedOut) for event in events):
            self._timeouts.append((session.stage.wait.key, self.now))

    async def check(self, reader):
        loaded = await self.games.load(self.session.id)
        profiles = {p.id: await self.games.database.read.profiles.load(p.id) for p in PEOPLE}
        self._check_calls(profiles)
        self._check_guests()
        self._check_solo()
        await self._check_not_stuck(loaded)
        await self._check_private_pages(reader)
        up_to_date = self.session.clock.stop is None and self.message.id is not None
        self._check_deadline(up_to_date)
        if up_to_date:
            self._check_told(profiles)
            await self._check_old_boards()
            await self._check_buttons(loaded)

    def _check_calls(self, profiles):
        calls = self.discord.calls
        for index, call in enumerate(calls[self._checked :], self._checked):
            woken = {"send": call.page.pings, "direct": [call.destination]}.get(call.kind, ())
            assert not any(asleep(profiles[user], call.at) for user in woken), "pinged at night"
            if call.kind not in ("delete", "member"):
                check_limits(call.page)
            if any(button.id.verb == "join" for button in call.page.buttons):
                assert len(call.page.buttons) <= LOBBY_BUTTONS
            if any(button.id.verb == "history" for button in call.page.buttons):
                check_board(
                    call.page.text, self._requests[max(n for n in self._requests if n <= index)]
                )
            if call.kind == "send":
                assert mentioned(call.page.text.splitlines()[0]) == set(woken), call.page.text
            if call.kind == "edit":  # it notifies nobody, so it must not be how somebody is told
                sent = next(each for each in calls if each.message_id == call.message_id)
                assert set(call.page.pings) <= set(sent.page.pings)
        self._checked = len(calls)

    def _check_guests(self):
        if not isinstance(stage := self.session.stage, Begun):
            return
        sitting = {each.colour: each.person for each in stage.sittings}
        for seat in stage.seats:
            person = sitting[seat.colour]
            if person and person.guest:
                assert seat.person == person, "a guest has lost their name"
            else:
                assert not (seat.person and seat.person.guest), "a guest has taken a seat"
        if any(person.guest for person in stage.first_players.values()):
            assert not stage.rated
        if isinstance(stage, Ended):
            named = query(self.path, "SELECT user_id, name FROM results")
            assert {Person(*each) for each in named} <= {*PEOPLE}, "a guest has a result"

    def _check_solo(self):
        calls = self.discord.calls
        if self._aside is not None:
            sent = [call for call in calls[self._aside :] if call.kind in ("send", "edit")]
            assert self._others or not sent, "it has posted since it stepped aside"
        if self._alone:
            user, game = alone_at(self.session.stage).id, self.session.id
            pings = [
                call.page.text
                for call in calls[self._alone[1] :]
                if call.kind == "send" and user in call.page.pings
                if all(button.id.game_id == game for button in call.page.buttons)
                if not any(says(call.page.text, key) for key in NEWS)
            ]
            assert len(pings) <= 1, f"a solo player is pinged again: {pings}"

    def _check_told(self, profiles):
        for (user, what, _), (since, time, count) in self._duties.items():
            pings = [
                call.at
                for call in self.discord.calls[count:]
                if call.kind == "send" and user in call.page.pings
                if _WORDS_FOR[what] in call.page.text
            ]
            standing = (call.page.text for call in self.discord.standing.values())
            findable = any(user in mentioned(t) and _WORDS_FOR[what] in t for t in standing)
            acted = self._acted.get(user)
            if pings:
                assert findable or (acted and acted >= pings[-1]), f"{what}: the ping has gone"
                continue
            looking = acted is not None and acted >= since - MINUTE
            fresh = self.session.live and self.session.clock.time - time < MINUTE
            absent = asleep(profiles[user], self.now) or profiles[user].away_at(self.now)
            # A ping from before they had a holiday, say, still does its job.
            earlier = findable and what != "turn"
            excused = looking or absent or earlier or (what == "turn" and fresh)
            assert excused, f"{what}: {user} has not been told"

    async def _check_old_boards(self):
        """One stays only as a ping, or as a line about a capture that was made."""
        view, standing = self.view(), self.discord.standing
        if (
            not isinstance(view, GameView)
            or (await self.games.database.read.games.all())[-1] > view.id
        ):
            return
        known = {self.message.id, *self._earlier}
        for game_id in self._others:  # whose held pings may have come since
            known |= (await self.games.load(game_id)).message_ids
        old = [call.page for n, call in standing.items() if n not in known]
        assert not any(page.buttons or page.attachments for page in old), "an old board is left"
        lines = [page for page in old if says(page.text, "highlight-capture")]
        others = [page.text for page in old if page not in lines and not page.pings]
        assert [says(text, "lobby-begins") for text in others] == [True], f"strays: {others}"
        if lines:
            plays = (await self.games.story(view)).plays
            moves = [play.outcome.move for play in plays if isinstance(play.outcome, Moved)]
            made = sum(part.captured is not None for move in moves for part in move.parts)
            assert len(lines) <= made, "more captures are told than were made"

    def _check_deadline(self, up_to_date):
        for key, at in self._timeouts:
            assert at.timestamp() >= self._deadlines.get(key, 0), "a deadline came earlier"
        view = self.view()
        if up_to_date and isinstance(view, PlayingView) and view.deadline:
            key, due = self.playing.wait.key, int(re.search(r"Due <t:(\d+)", self.page.text)[1])
            assert due >= self._deadlines.get(key, 0), "a deadline came earlier"
            assert due <= view.deadline.timestamp()  # after downtime it can be later than shown
            self._deadlines[key] = due
        self._timeouts.clear()

    async def _check_not_stuck(self, loaded):
        stage, stop = self.session.stage, self.session.clock.stop
        due = (await self.due(Work.GAME)).get(self.session.id)
        assert not loaded.due
        if stop is not None and stop.fault is not Fault.OUTAGE:
            retries = await self.due(Work.DELIVERY)
            assert self.session.place.channel_id in retries, "stuck: nothing is retried"
        elif stop is not None:
            assert self.outage or self.over, "stuck: the outage is over"
        elif isinstance(stage, Playing):
            no_clock = stage.awaited and stage.options.clock is None and not alone_at(stage)
            assert due or no_clock, "stuck: nothing is due"
            if computer_to_act(stage) is not None:
                assert due <= self.now + MINUTE, "stuck: the computer does not play"
            assert holdouts(stage) or not stage.vote, "stuck: a vote"
        else:
            assert not isinstance(stage, Starting), "stuck: not announced"
            assert due or not isinstance(stage, Lobby)
            assert not isinstance(stage, Ended) or stage.counted

    async def _check_private_pages(self, reader):
        t, view = words_in("en"), self.view(reader)
        listing = games_page(t, [Listed(0, game_entry(t, view, reader.id), view.id)], range(1), 1)
        check_limits(listing)
        if not isinstance(view, GameView):
            return
        story = await self.games.story(view, story_start(view))
        check_limits(more_page(t, view, reader.id, moderator=True))
        assert all(len(line) <= TEXT_LIMIT for line in board_in_words(t, view, story, reader.id))
        if isinstance(view, PlayingView):
            actions = open_actions(t, view, reader.id)
            assert all(len(action.label) <= 100 for action in actions)
            if view.waits_for(reader.id) and view.stop is None:
                assert actions
                assert says(listing.text, "state-your-turn")
            if view.reader.hand and view.reader.hand.cards:
                check_limits(hand_page(t, view, story, view.reader.hand))

    async def _check_buttons(self, loaded):
        view, stage = self.view(), self.session.stage
        if view == self._pressed or getattr(stage, "cause", None) is Cause.UNREACHABLE:
            return
        self._pressed = view
        assert (
            self.page.rows == (await table_page(words_in("en"), self.games, loaded.view())).rows
        ), "the board is stale"
        awaited = stage.awaited_people if isinstance(stage, Playing) else ()
        people = sorted([*PEOPLE, STRANGER], key=lambda person: person.id not in awaited)
        for button in self.page.buttons:
            if not _explained(button, stage):
                assert await self._works(button, people, loaded), f"{button} does nothing"

    async def _works(self, button, people, loaded):
        for person in people:
            request = DryRequest(self, person, loaded)
            with suppress(Refusal):
                await route(request, button.id)
                for page in request.pages:
                    check_limits(page)
                if _as_labelled(button.label, self.session.stage, request):
                    return True
        return False


def _explained(button, stage):
    """A lobby keeps its buttons in place, while it has too few seats or no more room."""
    if not isinstance(stage, Lobby):
        return False
    seats, options = len(stage.seats), stage.options
    if button.label == "Start":
        return not options.fewest_seats <= seats <= options.most_seats
    return button.label == "Join" and seats >= options.most_seats


OPEN_A_PAGE = {"Options", "Add a player"}
OPEN_A_PAGE |= {"History", "More", "Hint", "Your hand", "Review"}


def _as_labelled(label, before, request):
    after, user = request.session.stage, request.person.id
    acted = [event for event in request.events if isinstance(event, Acted)]
    own = [each.action for each in acted if each.agent is Agent.PERSON]
    said = "".join(page.text for page in request.pages)
    if label[1:4] == " · ":
        asked = ask(view_of_draw(before.game), before.wait.picked, before.wait.page)
        answer = next(each for each in asked.answers if each.letter == label[0])
        if not answer.final:
            return after.wait.picked == answer.key
        made = [action.move.after for action in own if isinstance(action, MakeMove)]
        return made == [answer.moves[0].after] or bool(request.session.stage.wait.proposed)
    match label.split():
        case ["Flip" | "Roll"] if before.awaits_first_press:
            return bool(acted) and (isinstance(after, Ended) or not after.awaits_first_press)
        case ["Flip" | "Roll"]:
            return [type(action) for action in own] == [TakeDraw]
        case ["Flip" | "Play", "for", disc, _]:
            return isinstance(own[0], Help) and DISCS[own[0].teammate] == disc
        case [_, "Rock" | "Paper" | "Scissors" as shape]:
            return isinstance(own[0], Throw) and own[0].shape.name == shape.upper()
        case ["Other", "choices", *_]:
            return after.wait.page != before.wait.page
    effects = {
        "Join": lambda: after.seats_person(user) and len(after.seats) > len(before.seats),
        "Sit out": lambda: isinstance(after, Closed) or not after.seats_person(user),
        "Over days instead": lambda: before.options.pace.live and not after.options.pace.live,
        "Live instead": lambda: after.options.pace.live and not before.options.pace.live,
        "Start": lambda: isinstance(after, Starting),
        "Play now": lambda: isinstance(after, Starting) and len(after.seats) > len(before.seats),
        "Add mercy": lambda: after.options.rule_set.discards_to_enter > 0,
        "Back": lambda: len(after.wait.picked) < len(before.wait.picked),
        "Take back": lambda: [type(action) for action in own] == [TakeBack],
        "Resume": lambda: before.paused_by is not None and after.paused_by is None,
        "I'm back": lambda: not any(s.absent for s in after.seats if s.held_by(user)),
        "Let the computer play this turn": lambda: any(
            s.stand_in is Agent.SKIP for s in after.seats
        ),
        "Accept the seat": lambda: len(after.colours_of(user)) > len(before.colours_of(user)),
        "Decline": lambda: len(after.offers) < len(before.offers),
        "Claim the win": lambda: after.colours_of(user)[0] in after.winner,
        "Rematch": lambda: after.creator.id == user and after.seats_person(user),
        "Keep playing": lambda: after.seats_person(user) and after.deals_at is not None,
    }
    if label in effects:
        return effects[label]()
    assert label in OPEN_A_PAGE, label
    return bool(said) and not request.commands
