"""The reader's own costliest choices: each as a puzzle, and with its answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from bot.refusal import Refusal
from bot.session.game_review import costliest, own_reviews
from bot.session.table_view import EndedView
from bot.ui.page import Attachment, Button, Page, Style, button_id
from bot.ui.play.board_picture import picture, players
from bot.ui.play.move_words import MoveWords
from bot.ui.request import Request
from bot.ui.review.review_screen import percent, reviewed_game
from bot.ui.router import on
from bot.ui.sharing import share_button
from bot.ui.words import Words
from engine.actions import Action, Help, MakeMove, PlayCard
from engine.game import Game
from engine.moves import star_locked
from engine.notation import read_action
from engine.review.analysis import EVALUATOR_ERROR, Decision, Mistake, PricedChoice
from render import Choice, HandCard, Shown, View
from render.catalogue import sentence


@dataclass(frozen=True)
class MistakePages:
    """One of the reader's mistakes, and the game as it stood."""

    t: Words
    view: EndedView
    game: Game
    decision: Decision
    mistake: Mistake
    turn: int
    place: int  # among their mistakes, the costliest being 1
    count: int

    @property
    def lettered(self) -> dict[str, PricedChoice]:
        return dict(zip(ascii_uppercase, self.mistake.options, strict=False))

    def option(self, action: str) -> PricedChoice:
        return next(each for each in self.mistake.options if each.action == action)

    def puzzle_page(self) -> Page:
        t, do = self.t, partial(button_id, self.view.id)
        lines = [
            t("puzzle-heading", place=self.place, count=self.count, turn=self.turn),
            self._situation(),
            t("puzzle-question"),
            *(
                t("puzzle-option", letter=letter, choice=self._told(option))
                for letter, option in self.lettered.items()
            ),
        ]
        answers = [Button(c, do("solve", self.place, c), Style.MAIN) for c in self.lettered]
        back = Button(t("button-back-to-review"), do("review"))
        board = self._picture(self.lettered, t("task-puzzle"))
        return Page("\n".join(lines), [answers, [back]], [board])

    def mistake_page(self) -> Page:
        made, best = self.option(self.decision.made), self.option(self.decision.best)
        heading = self.t("mistake-heading", place=self.place, count=self.count, turn=self.turn)
        return self._explained([heading, self._situation()], {"A": made, "B": best}, "mistake")

    def answer_page(self, letter: str) -> Page:
        """The answer to the puzzle, with the letters that the puzzle had."""
        if letter not in self.lettered:
            raise Refusal("unknown-button")
        picked, best = self.lettered[letter], self.option(self.decision.best)
        result = "close" if best.chance - picked.chance <= EVALUATOR_ERROR else "wrong"
        heading = self.t(
            "puzzle-answer", result="best" if picked == best else result, letter=letter
        )
        told = (picked.action, best.action, self.decision.made)
        shown = {c: option for c, option in self.lettered.items() if option.action in told}
        return self._explained([heading, self._situation()], shown, "puzzle")

    def _explained(self, top: list[str], shown: Mapping[str, PricedChoice], verb: str) -> Page:
        """The page that explains these options. Its button for the next mistake has this `verb`."""
        t, do, decision = self.t, partial(button_id, self.view.id), self.decision
        roles = {decision.made: "made", decision.best: "best"}
        letters = {option.action: letter for letter, option in shown.items()}
        made, best = letters[decision.made], letters[decision.best]
        lines = [
            t(
                "mistake-option",
                letter=letter,
                role=roles.get(option.action, "picked"),
                choice=self._told(option),
                chance=percent(option.chance),
            )
            for letter, option in shown.items()
        ]
        reason, played = self.mistake.reason, read_action(self.game, decision.made)
        why = t(
            "mistake-reason",
            merit=reason.merit,
            best=best,
            made=made,
            better=reason.better,
            worse=reason.worse,
            card=t.draw(played.card) if isinstance(played, PlayCard) else "",
        )
        onward = Button(t("button-next-mistake"), do(verb, self.place + 1), Style.MAIN)
        buttons = [Button(t("button-back-to-review"), do("review")), share_button(t)]
        return Page(
            "\n".join([*top, *lines, why]),
            [[onward, *buttons] if self.place < self.count else buttons],
            [self._picture(shown, t("task-mistake", made=made, best=best))],
        )

    def _situation(self) -> str:
        t, game = self.t, self.game
        if game.draw is not None:
            return t("mistake-drew", cards=game.rules.rule_set.cards, draw=t.draw(game.draw))
        if hand := game.hands[game.turn]:
            return t("mistake-held", cards=[f"**{t.draw(card)}**" for card in hand])
        return t("mistake-helping")

    def _told(self, option: PricedChoice) -> str:
        t, game = self.t, self.game
        action = read_action(game, option.action)
        if isinstance(action, Help):
            return t("mistake-help", teammate=action.teammate)
        assert isinstance(action, MakeMove | PlayCard)
        playing = action.playing if isinstance(action, PlayCard) else game.playing
        words = MoveWords(t, game.rules, game.position, playing, game.turn)
        move = words.move(action.move, named=True)
        if isinstance(action, PlayCard):
            return t("mistake-card", card=t.draw(action.card), move=move)
        return sentence(move)

    def _picture(self, shown: Mapping[str, PricedChoice], task: str) -> Attachment:
        game, colour = self.game, self.game.turn
        actions = {letter: read_action(game, option.action) for letter, option in shown.items()}
        board = View(
            game.rules,
            game.position,
            players(self.view),
            waiting_for=(colour,),
            helped=None if game.playing == colour else game.playing,
            task=task,
            draw=None if game.draw is None else Shown(colour, game.draw),
            choices=tuple(filter(None, map(_choice, actions, actions.values()))),
            star_locked=star_locked(game.rules, game.position, game.playing),
            hand=tuple(map(HandCard, game.hands[colour])),
        )
        return picture(self.t, board)


@on("puzzle")
async def puzzle(request: Request, place: int) -> None:
    await request.show((await _mistake_pages(request, place)).puzzle_page())


@on("solve")
async def solve(request: Request, place: int, letter: str) -> None:
    await request.show((await _mistake_pages(request, place)).answer_page(letter))


@on("mistake")
async def mistake(request: Request, place: int) -> None:
    await request.show((await _mistake_pages(request, place)).mistake_page())


async def _mistake_pages(request: Request, place: int) -> MistakePages:
    """An id names no seat and no action, so nobody can ask for another player's mistake."""
    view, (review, seat_reviews) = await reviewed_game(request)
    mistakes = costliest(own_reviews(seat_reviews, request.person.id))
    if not 1 <= place <= len(mistakes):
        raise Refusal("no-such-mistake")
    decision = mistakes[place - 1]
    assert decision.mistake is not None
    game = await request.services.reviews.before(view.id, decision.number)
    turn = review.turn_of(decision.number)
    view = view.as_of(decision.number)
    t = request.t.at(view)
    return MistakePages(t, view, game, decision, decision.mistake, turn, place, len(mistakes))


def _choice(letter: str, action: Action) -> Choice | None:
    moves = isinstance(action, MakeMove | PlayCard) and action.move.parts
    return Choice(letter, moves) if moves else None
