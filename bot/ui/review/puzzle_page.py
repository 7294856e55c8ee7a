"""The one page for a puzzle: try it, and then see why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.refusal import Refusal
from bot.ui.page import Attachment, Button, ButtonId, Page, Style
from bot.ui.play.board_picture import picture
from bot.ui.play.move_words import MoveWords
from bot.ui.rules.rule_words import powers_of
from bot.ui.words import Words
from engine.actions import Action, Help, MakeMove, PlayCard
from engine.board import Colour
from engine.flow import apply
from engine.game import Game
from engine.moves import Move, star_locked
from engine.notation import read_action
from engine.players.reasons import Merit, follow_up
from engine.position import Position
from engine.review.puzzle import Puzzle
from render import Choice, HandCard, Player, Shown, View
from render.beats import Beat
from render.catalogue import sentence

LETTERS = "ABCD"

_ABOUT_THE_NEXT_DRAW = Merit.THREATENS, Merit.SHORT_CUT, Merit.SETS_UP


@dataclass(frozen=True)
class PuzzlePage:
    t: Words
    game: Game
    puzzle: Puzzle
    players: tuple[Player, ...]

    def question(self, heading: str, answer: Callable[[int], ButtonId]) -> Page:
        """`answer` gives the id for each answer's place."""
        t, places = self.t, range(len(self.puzzle.answers))
        lines = [heading, self._situation(), *map(self._line, places)]
        buttons = [Button(LETTERS[place], answer(place), Style.MAIN) for place in places]
        return Page("\n".join(lines), [buttons], [self._picture(places, t("task-puzzle"))])

    def is_right(self, pick: int) -> bool:
        if pick >= len(self.puzzle.answers):
            raise Refusal("unknown-button")
        return self.puzzle.answers[pick].flaw is None

    def answer(self, pick: int, buttons: Sequence[Button], *, was_played: bool = False) -> Page:
        """The best move plays on the board. With `was_played`, the tempting one was their own."""
        t, best, tempting = self.t, self.puzzle.best, self.puzzle.tempting
        right = self.is_right(pick)
        result = "best" if pick == best else "close" if right else "wrong"
        worse = tempting if right else pick
        shown = dict.fromkeys([best, pick, tempting if was_played else worse])
        lines = [t("puzzle-answer", result=result, pick=LETTERS[pick], best=LETTERS[best])]
        why = self._why(worse)
        if right:
            why = t("puzzle-why-not", other=LETTERS[worse], played=was_played, reason=why)
        lines.append(why)
        for place in shown:
            chance = percent(self.puzzle.answers[place].chance)
            played = was_played and place == tempting
            lines += self._line(place), t("puzzle-chance", chance=chance, played=played)
        board = self._picture(sorted(shown), t("task-puzzle-answer", best=LETTERS[best]), best)
        return Page("\n".join(lines), [buttons], [board])

    @cached_property
    def _actions(self) -> list[Action]:
        return [read_action(self.game, each.action) for each in self.puzzle.answers]

    def _situation(self) -> str:
        t, game = self.t, self.game
        if game.draw is not None:
            cards, draw = game.rules.rule_set.cards, t.a_draw("object", game.draw.face)
            return t("puzzle-drew", colour=t.colour(game.turn), cards=cards, draw=draw)
        if hand := game.hands[game.turn]:
            return t("puzzle-held", colour=t.colour(game.turn), cards=list(map(t.draw, hand)))
        return t("puzzle-helping")

    def _line(self, place: int) -> str:
        t, game, action = self.t, self.game, self._actions[place]
        if isinstance(action, Help):
            told = t("puzzle-help", teammate=action.teammate)
        else:
            assert isinstance(action, MakeMove | PlayCard)
            playing = action.playing if isinstance(action, PlayCard) else game.playing
            told = self._told(action.move, game.position, playing)
        if isinstance(action, PlayCard):
            told = t("puzzle-card", card=t.a_draw("object", action.card.face), move=told)
        return t("puzzle-option", letter=LETTERS[place], choice=sentence(told))

    def _told(self, move: Move, position: Position, playing: Colour) -> str:
        """A move in words, with a colon after its marble, for which a button has no room."""
        words = MoveWords(self.t, self.game.rules, position, playing, self.game.turn)
        named, unnamed = words.move(move, named=True), words.move(move)
        if len(move.parts) != 1 or named == unnamed:
            return named
        marble = words.marble(move.parts[0].colour, move.parts[0].origin, bare=True)
        return self.t("puzzle-move", marble=marble, move=unnamed)

    def _why(self, worse: int) -> str:
        t, game, flaw = self.t, self.game, self.puzzle.answers[worse].flaw
        assert flaw is not None
        after, detail = apply(game, self._actions[self.puzzle.best])[0], ""
        if flaw.merit in (Merit.SHORT_CUT, Merit.SETS_UP):
            move = follow_up(game, after.position, *flaw.faces)
            detail = self._told(move, after.position, game.playing)
        elif flaw.merit is Merit.KEEPS_CARD:
            row = game.rules.rule_set.table[flaw.faces[0]]
            detail = powers_of(t, row, centre=game.rules.has_centre, brief=True)
        other = self._actions[worse]
        parts = other.move.parts if isinstance(other, MakeMove | PlayCard) else ()
        why = t(
            "puzzle-reason",
            merit=flaw.merit,
            best=LETTERS[self.puzzle.best],
            other=LETTERS[worse],
            both_capture=any(
                part.captured not in (None, *game.rules.side_of(game.turn)) for part in parts
            ),
            steps=flaw.steps,
            draws=t.a_draw("object", *flaw.faces) if flaw.faces else "",
            detail=detail,
            rival="" if flaw.rival is None else t.seat(flaw.rival),
        )
        # What the next draw could do counts for more when nobody else plays before it.
        if flaw.ride_can_wait or (after.extra and flaw.merit in _ABOUT_THE_NEXT_DRAW):
            return f"{why} {t('puzzle-goes-again', ride=flaw.ride_can_wait)}"
        return why

    def _picture(self, places: Iterable[int], task: str, played: int | None = None) -> Attachment:
        game, colour = self.game, self.game.turn
        moving = {
            place: action
            for place in places
            if isinstance(action := self._actions[place], MakeMove | PlayCard) and action.move.parts
        }
        board = View(
            game.rules,
            game.position,
            self.players,
            waiting_for=(colour,),
            task=task,
            draw=None if game.draw is None else Shown(colour, game.draw),
            choices=tuple(Choice(LETTERS[n], action.move.parts) for n, action in moving.items()),
            star_locked=star_locked(game.rules, game.position, game.playing),
            hand=tuple(map(HandCard, game.hands[colour])),
        )
        beats = [self._beat(action) for place, action in moving.items() if place == played]
        return picture(self.t, board, beats=beats)

    def _beat(self, action: MakeMove | PlayCard) -> Beat:
        game = self.game
        if isinstance(action, PlayCard):
            game = game.holding(action.card, action.playing)
        assert game.draw is not None
        return Beat(Shown(game.turn, game.draw), game.playing, game.position, action.move.parts)


def percent(chance: float) -> int:
    """Only what is certain is 0% or 100%."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
