"""What holds after anything at all. It judges by the channel, and not by the session's notices."""

import re
from contextlib import suppress

from bot.people.person import Person
from bot.refusal import Refusal
from bot.session.clock import Fault
from bot.session.commands.base import PersonCommand
from bot.session.draw_view import view_of_draw
from bot.session.options import Speed
from bot.session.picker import ask
from bot.session.rights import holdouts
from bot.session.seat import Agent
from bot.session.state import Closed, Ended, Lobby, Playing, Starting
from bot.session.table_events import Acted, Cause, Motion, TimedOut
from bot.session.table_view import GameView, PlayingView
from bot.session.turns import computer_to_act
from bot.store.time_repository import Work
from bot.ui.account.games_screen import Listed, game_entry, games_page
from bot.ui.page import LABEL_LIMIT, ROW_WIDTH, ROWS, TEXT_LIMIT, PeopleMenu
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
from tests.bot.table import MINUTE, PEOPLE, Table
from tests.bot.ui.wording import says

STRANGER = Person(10**17, "Stranger")
BOARD_LINES, BOARD_LENGTH = 3, 240
ASKING = (
    *("standing-offer", "notice-seat-offered", "standing-vote", "notice-vote-opened"),
    *("rematch-waiting", "notice-rematch-asked"),
)


def check_limits(page):
    assert 0 < len(page.text.encode("utf-16-le")) // 2 <= TEXT_LIMIT
    assert len(page.rows) <= ROWS
    assert all(0 < len(row) <= ROW_WIDTH for row in page.rows if not isinstance(row, PeopleMenu))
    ids = [str(button.id) for button in page.buttons]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(0 < len(button.label) <= LABEL_LIMIT for button in page.buttons)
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
    if isinstance(stage, Playing):
        return len(stage.offers) + len(stage.votes)
    return int(isinstance(stage, Ended) and stage.rematch is not None)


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
    if not isinstance(stage, Playing):
        return set()
    timed_out = (s for s in stage.seats if s.stand_in is Agent.AUTOPILOT and s.timeouts >= 2)
    return {
        *((user, "turn", stage.wait.key) for user in stage.awaited_people),
        *((offer.to.id, "offer", offer.colour) for offer in stage.offers),
        *((p.id, "vote", motion) for motion in stage.votes for p in holdouts(stage, motion)),
        *((seat.person.id, "autopilot", seat.colour) for seat in timed_out),
    }


_WORDS_FOR = {
    "turn": "",
    "offer": "offers you",
    "vote": "asks to",
    "autopilot": "ran out twice",
}


class WatchedTable(Table):
    def __init__(self, *args, **keywords):
        super().__init__(*args, **keywords)
        self.outage = False
        self._acted = {}  # when each person last did anything
        self._duties = {}  # since when, the game clock's reading, and how many calls by then
        self._deadlines = {}  # the latest shown, for each decision
        self._timeouts = []
        self._checked = 0  # calls
        self._pressed = None
        self._requests = {0: 0}  # how many offers and votes were open, from each call on

    def _wire(self):
        super()._wire()
        run = self.games.run

        async def watched(game_id, command, **keywords):
            outcome = await run(game_id, command, **keywords)
            self._watch(command, outcome)
            return outcome

        self.games.run = watched

    def _watch(self, command, outcome):
        session = outcome.session
        if isinstance(command, PersonCommand):
            self._acted[command.by.id] = self.now
        self._requests[len(self.discord.calls)] = requests_at(session.stage)
        begun = self.now, session.clock.time, len(self.discord.calls)
        self._duties = {duty: self._duties.get(duty, begun) for duty in duties(session.stage)}
        if session.open and any(isinstance(event, TimedOut) for event in outcome.events):
            self._timeouts.append((session.stage.wait.key, self.now))

    async def check(self, reader):
        loaded = await self.games.load(self.session.id)
        profiles = {p.id: await self.games.database.read.profiles.load(p.id) for p in PEOPLE}
        self._check_calls(profiles)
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
            if call.kind != "delete":
                check_limits(call.page)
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
        old = [call.page for n, call in standing.items() if n != self.message.id]
        rematched = any(says(page.text, "lobby-begins", game=view.id + 1) for page in old)
        if rematched or not isinstance(view, GameView):
            return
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
            assert due or (stage.awaited and stage.options.clock is None), "stuck: nothing is due"
            if computer_to_act(stage) is not None:
                assert due <= self.now + MINUTE, "stuck: the computer does not play"
            assert all(holdouts(stage, motion) for motion in stage.votes), "stuck: a vote"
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
            if not _explained(button, self.page.text):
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


def _explained(button, text):
    """A lobby keeps its buttons in place, and says why one cannot work yet."""
    if button.label == "Start":
        return says(text, "lobby-needs")
    return button.label in ("Join", "Add computer") and says(text, "lobby-ready", room=0)


OPEN_A_PAGE = {"Options", "Colour", "Team and colour", "Fair draws"}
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
            return bool(acted) and not after.awaits_first_press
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
        "Leave": lambda: isinstance(after, Closed) or not after.seats_person(user),
        "Add computer": lambda: (
            ({*after.people}, len(after.seats) - 1) == ({*before.people}, len(before.seats))
        ),
        "Start": lambda: isinstance(after, Starting),
        "Play now": lambda: isinstance(after, Starting) and len(after.seats) > len(before.seats),
        "Add mercy": lambda: after.options.rule_set.discards_to_enter > 0,
        "Same as last time": lambda: after.options == before.last_time != before.options,
        "Back": lambda: len(after.wait.picked) < len(before.wait.picked),
        "Take back": lambda: [type(action) for action in own] == [TakeBack],
        "Resume": lambda: before.paused_by is not None and after.paused_by is None,
        "I'm back": lambda: not any(s.absent for s in after.seats if s.held_by(user)),
        "Let the computer play this turn": lambda: any(
            s.stand_in is Agent.SKIP for s in after.seats
        ),
        "Accept the seat": lambda: len(after.colours_of(user)) > len(before.colours_of(user)),
        "Decline": lambda: len(after.offers) < len(before.offers),
        "Agree to speed up": lambda: (
            after.speed is Speed.QUICKEST or user in after.votes[Motion.SPEED_UP].voters
        ),
        "Claim the win": lambda: after.colours_of(user)[0] in after.winner,
        "Rematch": lambda: user in after.rematch.voters,
    }
    if label in effects:
        return effects[label]()
    assert label in OPEN_A_PAGE, label
    return bool(said) and not request.commands
