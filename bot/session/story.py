"""The log's entries, and a stretch of them replayed into the turns that players talk about."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from bot.session.seat import Agent
from bot.session.table_events import Acted
from engine.actions import Action
from engine.board import Colour
from engine.draws import Draw
from engine.events import Contested, Drew, Event, LostOption, Moved, Passed, TookBack
from engine.flow import apply
from engine.game import Game, new_game
from engine.notation import read_action, read_colour
from engine.position import Position
from engine.review.luck import Luck, luck_of
from engine.rules import Rules


class Entry(NamedTuple):
    """One line of the log. Now and then it has the game before it, so replays can start there."""

    number: int
    action: str
    agent: Agent
    at: datetime
    checkpoint: Game | None = None

    @property
    def colour(self) -> Colour:
        return read_colour(self.action[0])


@dataclass(slots=True)
class Play:
    """One draw, and what became of it."""

    number: int  # of its latest action
    player: Colour
    playing: Colour  # a teammate, when `player` is helping
    draw: Draw
    outcome: Moved | Passed | None = None  # None while it is being chosen
    agent: Agent = Agent.BOT  # who chose the move
    named_by: Agent | None = None  # who chose the teammate
    lost: list[LostOption] = field(default_factory=list)
    taken_back: bool = False
    abandoned: bool = False  # the game ended while it was being chosen


@dataclass(slots=True)
class Turn:
    colour: Colour
    position: Position  # as the turn left it
    plays: list[Play] = field(default_factory=list)

    @property
    def number(self) -> int:
        return self.plays[-1].number

    @property
    def moved(self) -> list[Moved]:
        return [play.outcome for play in self.plays if isinstance(play.outcome, Moved)]


@dataclass(slots=True)
class Story:
    """What has happened in a game. It holds only what all have seen, so any page may have it."""

    contest: list[Contested] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    thrown_for: dict[Colour, Agent] = field(default_factory=dict)  # people whose throws were made
    luck: Mapping[Colour, Luck] = field(default_factory=dict)  # once the game is over

    @property
    def plays(self) -> list[Play]:
        return [play for turn in self.turns for play in turn.plays]

    def since(self, number: int) -> "Story":
        """The turns that reach this action number or later, and the contest if it does."""
        turns = [turn for turn in self.turns if turn.number >= number]
        opening = not self.turns or self.turns[0].plays[0].number >= number
        return Story(self.contest if opening else [], turns, thrown_for=self.thrown_for)


def act(
    before: Game, action: Action, number: int, agent: Agent, *, checkpoint: bool
) -> tuple[Game, Acted]:
    after, events = apply(before, action)
    in_contest, kept = before.contest is not None, before if checkpoint else None
    return after, Acted(
        number, action, agent, events, in_contest, before.extra, after.position, kept
    )


def replay(rules: Rules, entries: Iterable[Entry]) -> Iterator[tuple[Game, Acted, Game]]:
    """Each action, between the games before and after it. Begin at a checkpoint, or the start."""
    game = new_game(rules)
    for entry in entries:
        before = entry.checkpoint or game
        action, checkpoint = read_action(before, entry.action), entry.checkpoint is not None
        game, acted = act(before, action, entry.number, entry.agent, checkpoint=checkpoint)
        yield before, acted, game


def tell(rules: Rules, entries: Iterable[Entry], *, over: bool = False) -> Story:
    actions, game = [], new_game(rules)
    for _, acted, after in replay(rules, entries):
        actions.append(acted)
        game = after
    story = story_of(rules, actions)
    if over:  # it counts the cards left in hands, so it is a secret until then
        story.luck = luck_of(game, story.events)
        if story.turns and (last := story.turns[-1].plays[-1]).outcome is None:
            last.abandoned = True
    return story


def story_of(rules: Rules, actions: Iterable[Acted]) -> Story:
    story, named_by = Story(), None
    for acted in actions:
        events = acted.events
        story.events += events
        if acted.in_contest:
            story.contest += (event for event in events if isinstance(event, Contested))
            if acted.agent not in (Agent.PERSON, Agent.BOT, Agent.COMPUTER):
                story.thrown_for[acted.action.colour] = acted.agent
        elif not events:
            named_by = acted.agent
        else:
            if isinstance(drew := events[0], Drew):
                if not acted.extra or not story.turns:
                    story.turns.append(Turn(drew.colour, acted.position))
                play = Play(acted.number, drew.colour, drew.playing, drew.draw, named_by=named_by)
                story.turns[-1].plays.append(play)
                named_by = None
            story.turns[-1].position = acted.position
            _add(story.turns[-1].plays[-1], acted)
            if isinstance(events[0], TookBack) and rules.rule_set.hand_size:
                _return_to_hand(story)
    return story


def _return_to_hand(story: Story) -> None:
    story.turns[-1].plays.pop()
    if not story.turns[-1].plays:
        story.turns.pop()


def _add(play: Play, acted: Acted) -> None:
    play.number = acted.number
    for event in acted.events:
        match event:
            case Moved() | Passed():
                play.outcome, play.agent = event, acted.agent
            case LostOption():
                play.lost.append(event)
            case TookBack():
                play.outcome, play.taken_back = None, True
                play.lost = [lost for lost in play.lost if not lost.lapsed]
