### Help, and the rules. A line that would begin with * has {""} before it, as Fluent asks.

help =
    ## Fast Track
    Race your marbles round the board and into your home row. Land on a marble to send it back, and take the stars for a short cut. I offer only legal moves, so you can learn as you go, or press **Learn** for six short lessons.

    `/fasttrack new` opens a lobby, to play now or over days, with friends or computers
    `/fasttrack games` lists your games, and the lobbies that you can join
    `/fasttrack daily` has five new puzzles each day
    `/fasttrack board` brings the board down to you (`text:True` reads it out)
    `/fasttrack play` takes your turn without buttons
    `/fasttrack rules` says what each card or roll does, and leads to your family's own rules
    `/fasttrack stats` has your wins, and the leaderboard
    `/fasttrack settings` has quiet hours, reminders and move confirmation
    `/fasttrack away` stops your clocks for a holiday
    `/fasttrack export` gives the game's record
    `/fasttrack league new` runs a season of several tables
button-tutorial = Learn
button-rules = Rules
button-rulings = Rulings

## The table of cards or rolls

rule-set-die = Roll one die
rules-changed = { $name }, with house rules
# $house is like "4 marbles · Centre".
rules-played-here = -# Played here: { $house }
# $draws is like "A 6 Joker", and $effect is the message effect.
rules-row = **{ $draws }** → { $effect }
# As many holes as the card or roll shows.
effect-own-count = forward that many
effect-enter =
    { $brief ->
        [yes] enter
       *[no] enter a marble
    }
effect-forward = forward { $steps }
effect-back = back { $steps }
effect-leave-centre = leave the centre
effect-split = split
effect-swap = swap
effect-nothing = no move
effect-or = { $first }, or { $second }
# $powers is one of those above, or several joined by effect-or.
effect =
    { $takes_option ->
        [yes] { $powers }, and lose any option to ride
       *[no] { $powers }
    }{ $again ->
        [yes] {"\u00A0"}↻
       *[no] {""}
    }
rules-again =
    { $draws ->
        [dice]
            { $ends ->
                [yes] -# ↻ means roll again, if you moved.
               *[no] -# ↻ means roll again.
            }
        [hand]
            { $ends ->
                [yes] -# ↻ means play another card, if you moved.
               *[no] -# ↻ means play another card.
            }
       *[deck]
            { $ends ->
                [yes] -# ↻ means flip another card, if you moved.
               *[no] -# ↻ means flip another card.
            }
    }

## The rules. Each is shown only where it is in play. A switch's line is named by its key in a
## code, and $value is what the switch is set to.

rules-common =
    - Go clockwise from your start, and get every marble into your home row, by exact count.
    - You must move if you can. You may pass any marble but your own colour.
    { $teams ->
        [yes] - Land on a marble, even a teammate's, and it goes back to its pen.
       *[no] - Land on a marble, and it goes back to its pen.
    }
rules-own = - On the track you can land on your own marble too, and it goes to the pen.
# $places are one or more of safe-place.
rules-safe =
    { $swaps ->
        [yes] - A marble { $places } is **safe**: nobody can land on it or swap it.
       *[no] - A marble { $places } is **safe**: nobody can land on it.
    }
safe-place =
    { $place ->
        [start] on its own start
        [stars] on a star
       *[centre] in the centre
    }
rules-backing = - Backing past the entrance to your home row saves you the lap.
rules-hand = - You hold five hidden cards, and choose which to play. You are dealt back up to five when your turn ends.
rules-ride =
    { $value ->
        [option] - End a move on another colour's star, and that marble has the **option** to **ride** the Fast Track: one step for each star, as far as your own. Use it by the end of your next turn.
        [commit] - A marble on another colour's star may **ride** the Fast Track: one step for each star, as far as your own. Once it has begun to ride, it must go on riding.
       *[free] - A marble on another colour's star may **ride** the Fast Track forward: one step for each star, as far as your own. It may get off at any star.
    }
rules-exit =
    { $value ->
        [own] - On a star with one step left, a marble may step into the **centre**. It comes out on your own star.
       *[any] - On a star with one step left, a marble may step into the **centre**. It comes out on any star.
    }
rules-lock = - **Star lock:** while you have a marble on any star, only such a marble may move.
rules-split = - A **split** shares the forward count between two of your marbles.
rules-swap =
    { $any ->
        [yes] - A **swap** exchanges any two marbles of different colours on the track.
       *[no] - A **swap** exchanges one of your marbles on the track with one of another colour.
    }
rules-stuck =
    { $draws ->
        [hand] - **Forced back:** if no card has a move, play one backward by its forward count. Failing that, discard.
        [dice] - **Forced back:** if the roll gives no other move, a marble goes back by its forward count.
       *[deck] - **Forced back:** if the card gives no other move, a marble goes back by its forward count.
    }
rules-discard = - If no card has a move, discard one.
rules-mercy =
    { $draws ->
        [hand] - **Mercy:** { $value } discards in a row enter a marble.
        [dice] - **Mercy:** { $value } rolls in a row with no move enter a marble.
       *[deck] - **Mercy:** { $value } cards in a row with no move enter a marble.
    }
rules-teams =
    { $how ->
        [shared] - Teammates move each other's marbles.
        [hand] - On a team, once your marbles are home you play your cards for a teammate.
        [dice] - On a team, once your marbles are home you name a teammate before each roll, and play it for them.
       *[deck] - On a team, once your marbles are home you name a teammate before each card, and play it for them.
    }
rules-hand-no-choice = - Unless the pace is **Watch every turn**, the bot plays a card for you when you have no real choice. That tells the others a little about your hand.

## The rulings

rulings-heading =
    ## { $name }: rulings
    Where printed rules are silent or can be read two ways, this is how the bot plays.
rulings-common =
    - Home needs the exact count, and a marble in the home row never goes back.
    - Live, you may take a move back until the next draw, your own extra one included.
ruling-contest =
    { $contest ->
        [throw] - In rock-paper-scissors among three or more, a round counts only if exactly two shapes show.
        [roll] - The highest roll goes first, and those who tie roll again.
       *[cut] - In the cut, Joker beats Ace beats King, and those who tie cut again.
    }
ruling-lost =
    { $ends ->
        [yes] - An extra draw is compulsory. A draw that cannot be played ends the turn, even one that would give another.
       *[no] - An extra draw is compulsory, and is given even by a draw that cannot be played.
    }
ruling-own-block = - You may not land on your own colour.
ruling-own-capture = - Entering onto your own marble changes nothing, and is not offered.
ruling-steps-left = - Steps left over when a ride reaches your own star go on along the track.
ruling-whole-ride = - A ride cannot be left part-way through a move.
ruling-new-option = - If you stop on a star and flip again, you may ride at once or wait until your next turn.
ruling-option-taken = - A card that only goes back cancels the option to ride for all your marbles. You pick which one moves.
ruling-centre =
    { $splits ->
        [yes] - A split's first part may not end in the centre.
       *[no] - A marble steps into the centre from any star, with the last step of its move.
    }
ruling-lock =
    { $team ->
        [yes] - The star lock holds on any star, even your own, and for the whole team. Nothing enters under it.
       *[no] - The star lock holds on any star, even your own. Nothing enters under it.
    }
ruling-lock-split = - The star lock is judged afresh for each part of a split.
ruling-swap-any = - To swap, your side needs a marble on the track.
ruling-swap-frees = - A swap frees a marble that had to ride.
ruling-forced-back =
    { $cards ->
        [yes] - Forced back is as far as the card would go forward, and only when there is no other move.
       *[no] - Forced back is by the whole roll, as far as it would go forward, and only when there is no other move.
    }
ruling-mercy = - Mercy enters your own colour, if it can enter. The draw still counts as lost, and the count starts again.
ruling-teams =
    { $shared ->
        [yes] - A partner's marbles count as your own whenever you must move.
       *[no] - Once your marbles are home you must play for a teammate, and you choose the move.
    }
rulings-hand =
    - A hand that runs out during a turn is refilled at once. The cards in your hand stay out of a reshuffle.
    - A move is final once it has shown you a new card. So the last move of your turn is always final.
ruling-blocked = - If nobody can ever move again, the game ends with places and no winner.

## One rule at a time. These tell of the four rule sets, as they are with no house rules.

topic-house-rules = The game here has house rules, which may differ from that. `/fasttrack rules` with no topic has them.
topic-entering-title = Entering
topic-entering-text = A marble leaves the pen for its start with an Ace, 6 or Joker, a 6, 9 or 12 on two dice, or a 1 or 6 on one. That uses the whole draw, and cannot be done while your own colour is on the start.
topic-capturing-title = Capturing
topic-capturing-text = A marble that is landed on goes back to its pen, even a teammate's, and even on a start, a star or the centre. Only the home row is safe. With two dice you can land on your own too.
topic-home-title = Going home
topic-home-text = A marble goes into its home row forward, and by exact count. It cannot pass its own colour there. A marble that goes backward past the entrance to its home row need not make the lap.
topic-fast-track-title = The Fast Track
topic-fast-track-text =
    A marble that begins a move on another colour's star can ride, one step for each star, as far as its own star.
    - **Flip a card:** only with the option, which it gains by stopping there. It lapses at the end of your next turn, or when you flip a 4.
    - **Roll two dice:** always, and backward too. Once it has begun, it must go on riding.
    - **Hand of five cards** and **Roll one die:** always, and it may leave the ride at any star.
topic-centre-title = The centre
topic-centre-text = Except with two dice, the last step of a forward move may go from any star into the centre. Only a Jack, Queen or King leaves it, or a 1 on one die. It leads to any star, but with a hand of five only to your own.
topic-star-lock-title = The star lock
topic-star-lock-text = With two dice or a hand of cards, while you have a marble on any star, only such a marble may move, and none may enter. With two dice, a teammate's marble counts as yours.
topic-split-title = Splitting a 7
topic-split-text = With two dice or a hand of cards, two of your marbles can share a 7, going forward one after the other. Each part can capture, and the star lock is judged again between them.
topic-swap-title = Swapping
topic-swap-text = A roll of 11 can exchange any two marbles of different colours on the track, if your side has one on it. With a hand of cards, a Jack exchanges one of yours on the track with one of another colour.
topic-forced-back-title = Forced back
topic-forced-back-text = With two dice, if the roll gives no other move, a marble must go back by the whole roll. That is the price of overshooting home. With a hand, it happens only if no card can move.
topic-teams-title = Teams
topic-teams-text = Teammates sit alternately, and win when all their marbles are home. With two dice they move each other's marbles throughout. Otherwise a player who has finished goes on drawing, and plays each draw for a teammate.
topic-take-back-title = Taking a move back
topic-take-back-text = In a live game you can undo a move that you chose, until the next card is flipped or played or the dice are rolled. A move that wins, or that shows you a new card, is final.
