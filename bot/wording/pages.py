"""The help page, and each rule set's table, rules and rulings."""

from itertools import groupby

from bot.wording.names import RULE_SET_NAMES, face_name, house_rules
from engine import CLASSIC, DICE, MAGNETIC, Rules
from engine.internal import Effect, RuleSet

HELP = """\
## Fast Track
Race your marbles round the board and into your home row. Land on a marble to send it back, and \
take the stars for a short cut. The bot offers only legal moves, so you can learn as you go, \
or take the five-minute **Tutorial** under `/fasttrack help`.

**To play:** run `/fasttrack new`. Friends press **Join**, or you press **Add computer**. Then \
press **Start**, and use the buttons under the board.

**Live** games are for one sitting. A game played **over days** pings you only when you have a \
real choice. A live game that goes quiet switches by itself.

`/fasttrack board` brings the board down to you (`text:True` reads it out)
`/fasttrack play` takes any action without buttons
`/fasttrack rules` says what each card or roll does
`/fasttrack games` lists your games
`/fasttrack stats` has your wins, and the leaderboard
`/fasttrack settings` has quiet hours, reminders and move confirmation
`/fasttrack away` stops your clocks for a holiday
`/fasttrack export` gives the game's record

Under the board, **History** steps through the turns. **More** has pause, pace, autopilot, \
substitutes, resign, abort and how to check that the draws are fair."""

PRIVACY = """\
## Privacy
**What I store.** For each game: its server and channel, its players' Discord ids and names, and \
each action with its time. For you: your settings and results. I never read or store \
the text of messages.

**Why, and who sees it.** It is used only to run your games and this server's figures. Whoever \
runs this bot can read it, and it goes to nobody else.

**For how long.** Until you delete it, or 30 days after I am removed from a server. Backups keep \
it for a while after that.

**To report a problem,** write to {}, who runs this bot."""

_COMMON = """\
- Go clockwise from your start, and get every marble into your home row, by exact count.
- You must move if you can. You may pass any marble but your own colour.
- Land on a marble, even a teammate's, and it goes back to its pen.
- Backing past your own door saves you the lap."""

_RULES = {
    MAGNETIC.name: """\
- End a move on another colour's star, and that marble has the **option** to **ride** the Fast \
Track: star to star, one step each, as far as your own. Use it by the end of your next turn.
- A last step from any star may go into the **centre**.
- On a team, once your marbles are home you name a teammate before each card, and play it \
for them.""",
    DICE.name: """\
- A marble on another colour's star may **ride** the Fast Track: star to star, one step each, as \
far as your own. Once it has begun to ride, it must go on riding.
- **Star lock:** while you have a marble on any star, only such a marble may move.
- A **split** shares the 7 between two marbles. A **swap** exchanges any two of different colours.
- **Forced back:** if the table allows nothing, a marble goes back by the whole roll.
- You can land on your own marble, and it goes to the pen. Teams move each other's marbles.""",
    CLASSIC.name: """\
- You hold five hidden cards, and choose which to play. They are made up when your turn ends.
- A marble on another colour's star may **ride** the Fast Track forward, star to star, and leave \
it at any star. A last step from a star may go into the **centre**, which leads to your own star.
- **Star lock:** while you have a marble on any star, only such a marble may move.
- A **split** shares the 7 between two of your marbles. A **swap** exchanges one of yours \
with any other.
- If no card has a move, play one backward; failing that, discard. A fifth discard in a row \
enters a marble.
- On a team, once your marbles are home you play your cards for a teammate.
- Over days, the bot plays a card for you when you have no real choice. That tells the others \
a little about your hand.""",
}

_COMMON_RULINGS = """\
- Steps left over when a ride reaches your own star go on along the track.
- Home needs the exact count, and a marble in the home row never goes back.
- Live, you may take a move back until the next draw, your own extra one included."""

_RULINGS = {
    MAGNETIC.name: """\
- Moving, and turning an extra card, are both compulsory.
- You may not land on your own colour.
- A, 6 and Joker enter a marble. The card after may move any marble.
- In the cut, Joker beats Ace beats King, and those who tie cut again.
- The centre is reached by one last step from any star.
- A ride cannot be left part-way through a move.
- An extra card may use a new option, and leaving it unused then does not lose it.
- A 4 takes the option from all your marbles, and you pick which one goes back.
- A finished team player always helps, and chooses the move.""",
    DICE.name: """\
- In rock-paper-scissors among three or more, a round counts only if exactly two shapes show.
- A roll that cannot be played ends the turn, even a 6, 9, 10, 11 or 12.
- A partner's marbles count as your own whenever you must move.
- The star lock holds on any star, for the whole team, and for each part of a split.
- Entering onto your own marble, or swapping two of a colour, changes nothing and is not offered.
- A swap frees a marble that had to ride, but your side needs a marble on the track.
- Forced back is by the whole roll, and only when there is no other move.""",
    CLASSIC.name: """\
- This version has no printed sheet here, and follows common play.
- An A, 6, Joker, J, Q or K earns another card even when it is played backward or discarded.
- A split's first part may not end in the centre.
- A hand that runs out during a turn is made up at once. A reshuffle leaves the hand out.
- A move is final once it has shown you a new card, so the last of your turn always is.""",
}


def rules_page(rule_set: RuleSet, game: Rules | None = None) -> str:
    rows = [
        f"**{' '.join(face_name(face) for face, _ in faces)}** → {effect}"
        for effect, faces in groupby(rule_set.table.items(), key=lambda row: _effect(*row))
    ]
    again = (
        f"{'play' if rule_set.hand_size else 'turn'} another card"
        if rule_set.cards
        else "roll again, if you moved"
    )
    title = f"## {RULE_SET_NAMES[rule_set.name]}"
    if game is not None:
        title += f"\n-# In this game: {' · '.join(told for _, told in house_rules(game))}"
    return "\n".join([title, *rows, f"-# ↻ means {again}.", _COMMON, _RULES[rule_set.name]])


def rulings_page(rule_set: RuleSet) -> str:
    title = f"## {RULE_SET_NAMES[rule_set.name]}: rulings"
    lead = "Where the printed rules are silent or can be read two ways, this is how the bot plays."
    return "\n".join([title, lead, _COMMON_RULINGS, _RULINGS[rule_set.name]])


def _effect(face: str, effect: Effect) -> str:
    if effect == Effect(forward=effect.forward) and face == str(effect.forward):
        return "forward that many"
    powers = {
        "enter a marble": effect.enter,
        f"forward {effect.forward}": effect.forward,
        f"back {effect.backward}": effect.backward,
        "leave the centre": effect.leave_centre,
        "split": effect.split,
        "swap": effect.swap,
    }
    text = ", or ".join(name for name, allowed in powers.items() if allowed)
    return text + ", and lose any option" * effect.takes_option + " ↻" * effect.again
