### Help, and the rules. A line that would begin with * has {""} before it, as Fluent asks.

help =
    ## Fast Track
    Race your marbles round the board and into your home row. Land on a marble to send it back, and take the stars for a short cut. The bot offers only legal moves, so you can learn as you go, or take the five-minute **Tutorial** under `/fasttrack help`.

    {""}**To play:** run `/fasttrack new`. Friends press **Join**, or you press **Add computer**. Then press **Start**, and use the buttons under the board.

    {""}**Live** games are for one sitting. A game played **over days** pings you only when you have a real choice. A live game that goes quiet switches by itself.

    `/fasttrack board` brings the board down to you (`text:True` reads it out)
    `/fasttrack play` takes your turn without buttons
    `/fasttrack rules` says what each card or roll does
    `/fasttrack games` lists your games
    `/fasttrack stats` has your wins, and the leaderboard
    `/fasttrack settings` has quiet hours, reminders and move confirmation
    `/fasttrack away` stops your clocks for a holiday
    `/fasttrack export` gives the game's record

    Under the board, **History** steps through the turns. **More** has pause, pace, autopilot, substitutes, resign, abort and how to check that the draws are fair.
button-tutorial = Tutorial
button-rules = Rules
button-rulings = Rulings

## The table of cards or rolls

rules-in-this-game = -# In this game: { $house }
rules-row = **{ $draws }** → { $effect }
effect-own-count = forward that many
effect-enter = enter a marble
effect-leave-centre = leave the centre
effect-split = split
effect-swap = swap
effect-or = { $first }, or { $second }
effect =
    { $takes_option ->
        [yes] { $powers }, and lose any option to ride
       *[no] { $powers }
    }{ $again ->
        [yes] {" "}↻
       *[no] {""}
    }
rules-again =
    { $draws ->
        [dice] -# ↻ means roll again, if you moved.
        [hand] -# ↻ means play another card.
       *[deck] -# ↻ means turn another card.
    }

## The rules. What concerns the centre is apart, as a game may have none.

rules-common =
    - Go clockwise from your start, and get every marble into your home row, by exact count.
    - You must move if you can. You may pass any marble but your own colour.
    - Land on a marble, even a teammate's, and it goes back to its pen.
    - Backing past your own door saves you the lap.
rules-of-magnetic =
    - End a move on another colour's star, and that marble has the **option** to **ride** the Fast Track: star to star, one step each, as far as your own. Use it by the end of your next turn.
    - On a team, once your marbles are home you name a teammate before each card, and play it for them.
rules-of-dice =
    - A marble on another colour's star may **ride** the Fast Track: star to star, one step each, as far as your own. Once it has begun to ride, it must go on riding.
    - **Star lock:** while you have a marble on any star, only such a marble may move.
    - A **split** shares the 7 between two marbles. A **swap** exchanges any two of different colours.
    - **Forced back:** if the roll gives no other move, a marble goes back by the whole roll.
    - You can land on your own marble, and it goes to the pen. Teams move each other's marbles.
rules-of-classic =
    - You hold five hidden cards, and choose which to play. You are dealt back up to five when your turn ends.
    - A marble on another colour's star may **ride** the Fast Track forward, star to star, and leave it at any star.
    - **Star lock:** while you have a marble on any star, only such a marble may move.
    - A **split** shares the 7 between two of your marbles. A **swap** exchanges one of yours with any other.
    - If no card has a move, play one backward; failing that, discard. A fifth discard in a row enters a marble.
    - On a team, once your marbles are home you play your cards for a teammate.
    - Over days, the bot plays a card for you when you have no real choice. That tells the others a little about your hand.
rules-centre =
    { $own ->
        [yes] - A last step from any star may go into the **centre**, which leads to your own star.
       *[no] - A last step from any star may go into the **centre**.
    }

## The rulings

rulings-common =
    ## { $name }: rulings
    Where the printed rules are silent or can be read two ways, this is how the bot plays.
    - Steps left over when a ride reaches your own star go on along the track.
    - Home needs the exact count, and a marble in the home row never goes back.
    - Live, you may take a move back until the next draw, your own extra one included.
rulings-of-magnetic =
    - Moving, and turning an extra card, are both compulsory.
    - You may not land on your own colour.
    - A, 6 and Joker enter a marble. The card after may move any marble.
    - In the cut, Joker beats Ace beats King, and those who tie cut again.
    - A ride cannot be left part-way through a move.
    - An extra card may use a new option, and leaving it unused then does not lose it.
    - A 4 takes the option from all your marbles, and you pick which one goes back.
    - A finished team player always helps, and chooses the move.
rulings-of-dice =
    - In rock-paper-scissors among three or more, a round counts only if exactly two shapes show.
    - A roll that cannot be played ends the turn, even a 6, 9, 10, 11 or 12.
    - A partner's marbles count as your own whenever you must move.
    - The star lock holds on any star, for the whole team, and for each part of a split.
    - Entering onto your own marble, or swapping two of a colour, changes nothing and is not offered.
    - A swap frees a marble that had to ride, but your side needs a marble on the track.
    - Forced back is by the whole roll, and only when there is no other move.
rulings-of-classic =
    - This version has no printed sheet here, and follows common play.
    - An A, 6, Joker, J, Q or K earns another card even when it is played backward or discarded.
    - A hand that runs out during a turn is refilled at once. The cards in your hand stay out of a reshuffle.
    - A move is final once it has shown you a new card. So the last move of your turn is always final.
rulings-centre =
    { $splits ->
        [yes] - A split's first part may not end in the centre.
       *[no] - The centre is reached by one last step from any star.
    }

## One rule at a time

topic-entering-title = Entering
topic-entering-text = A marble leaves the pen for its start with an A, 6 or Joker, or with a roll of 6, 9 or 12. That uses the whole draw, and cannot be done while your own colour is on the start.
topic-capturing-title = Capturing
topic-capturing-text = A marble that is landed on goes back to its pen, even a teammate's, and even on a start, a star or the centre. Only the home row is safe. With dice you can land on your own too.
topic-home-title = Going home
topic-home-text = A marble turns into its home row at its door, forward and by exact count. It cannot pass its own colour there. A marble that goes backward past its door need not make the lap.
topic-fast-track-title = The Fast Track
topic-fast-track-text =
    A marble that begins a move on another colour's star can ride, a star to a step, as far as its own star.
    - **Flip a card:** only with the option, which it gains by stopping there. It lapses at the end of your next turn, or when you turn a 4.
    - **Roll two dice:** always, and backward too. Once it has begun, it must go on riding.
    - **Hand of five cards:** always, and it may leave the ride at any star.
topic-centre-title = The centre
topic-centre-text = In card games, the last step of a forward move may go from any star into the centre. Only a J, Q or K leaves it: to any star in Flip a card, and to your own with a hand of five.
topic-star-lock-title = The star lock
topic-star-lock-text = With dice or a hand of cards, while you have a marble on any star, only such a marble may move, and none may enter. With dice, a teammate's marble counts as yours.
topic-split-title = Splitting a 7
topic-split-text = With dice or a hand of cards, two of your marbles can share a 7, going forward one after the other. Each part can capture, and the star lock is judged again between them.
topic-swap-title = Swapping
topic-swap-text = A roll of 11 can exchange any two marbles of different colours on the track, if your side has one on it. With a hand of cards, a J exchanges one of yours with any other.
topic-forced-back-title = Forced back
topic-forced-back-text = With dice, if the roll gives no other move, a marble must go back by the whole roll. That is the price of overshooting home. With a hand, it happens only if no card can move.
topic-teams-title = Teams
topic-teams-text = Teammates sit alternately, and win when all their marbles are home. With dice they move each other's marbles throughout. With cards, a player who has finished goes on drawing, and plays each card for a teammate.
topic-take-back-title = Taking a move back
topic-take-back-text = In a live game you can undo a move that you chose, until the next card is turned or played or the dice are rolled. A move that wins, or that shows you a new card, is final.
rule-set-die = Roll one die
rules-of-die = - A marble on another colour's star may **ride** the Fast Track forward, star to star, and leave it at any star.
rulings-of-die = - Those who tie for the first turn roll again.
