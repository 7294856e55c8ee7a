"""The hard computer's move, and its reason, for the player alone."""

from dataclasses import replace

from bot.posts.picture import picture, preview
from bot.posts.post import Button, Post, Style, Verb, order
from bot.session.hand import Held, chosen_in, with_card
from bot.session.state import Session
from bot.wording.moves import teller_of
from bot.wording.names import draw_name, sentence
from engine import Advice, MakeMove, PlayCard, Why

REASONS = {
    Why.ONLY_CHOICE: "it is the only move",
    Why.WINS: "it wins the game",
    Why.BEST_TO_HELP: "that teammate can use it best",
    Why.CAPTURE: "the capture sets an opponent back",
    Why.HINDERS: "it leaves your opponents further back",
    Why.THREATENS: "it puts an opponent within reach",
    Why.SAFER: "it is less likely to get you captured",
    Why.KEEPS_CARDS: "it keeps your better cards",
    Why.PLAYS_AGAIN: "it earns another card",
    Why.SPARES_OWN: "it spares your own side",
    Why.HOME: "it makes the most of your home row",
    Why.ENTER: "it gets another marble into play",
    Why.BACK_TO_DOOR: "backing past the door saves a lap",
    Why.SHORT_CUT: "it heads for a short cut",
    Why.UNBLOCKS: "it clears the way for your other marbles",
    Why.PROGRESS: "it leaves the fewest holes to go",
    Why.WELL_PLACED: "more of your next draws will be of use",
}


def hint_page(session: Session, advice: Advice) -> Post:
    action = advice.action
    assert isinstance(action, MakeMove | PlayCard)
    game = chosen_in(session.game, action)
    assert game.draw is not None
    held = Held(action.card, action.playing) if isinstance(action, PlayCard) else None
    told = sentence(teller_of(game).move(action.move, name_marbles=True))
    spelled = with_card(held, action.move) if held else action.move
    make = order(session.id, Verb.CONFIRM, session.number, spelled)
    back = order(session.id, Verb.HAND if held else Verb.DISMISS)
    buttons = [Button("Play it", make, Style.GOOD), Button("Back", back)]
    view = replace(preview(session, game, action.move), task="could play this")
    text = f"Hint for **{draw_name(game.draw)}**: {told}.\nWhy: {REASONS[advice.why]}."
    return Post(text, [buttons], [picture(view)])
