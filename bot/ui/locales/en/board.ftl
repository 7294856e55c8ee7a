### The board's message, and the private pages for taking a turn.
### A value that is a time, such as $due, reads like "in 5 hours".

former-player = a former player
# Somebody whose name was not stored.
unnamed-player = a player

## The first line. $demand is one of the demand messages.

head-live = { $who }, { $demand }
head-days = { $who }, Fast Track game { $game } needs you: { $demand }
head-days-due = { $who }, Fast Track game { $game } needs you: { $demand } Due { $due }.
head-nudge = Still there? { $line }
head-reminder = Reminder: { $line }
head-computer = { $colours } is next: the computer plays.
head-paused = ⏸️ { $colour } paused Fast Track game { $game }, and the clock is stopped. Any player can resume it.
head-deserted = ⏸️ Fast Track game { $game } is paused, as everybody is away or on autopilot. It closes { $closing } unless somebody is back. To play on, press **I'm back**.

demand-throw = throw for the first turn. Throws stay secret until all are in.
demand-help = your marbles are home, so your next card is for a teammate.
demand-play =
    { $again ->
        [yes] play another card from **Your hand**.
       *[no] play a card from **Your hand**.
    }
demand-flip =
    { $again ->
        [yes] flip another card.
       *[no] your turn: flip a card.
    }
demand-roll =
    { $again ->
        [yes] roll again.
       *[no] your turn: roll the dice.
    }
demand-move =
    { $cards ->
       *[yes] you turned **{ $draw }**. { $question }
        [no] you rolled **{ $draw }**. { $question }
    }
demand-move-for = you turned **{ $draw }** for { $teammate }. { $question }

ask-move = Choose a move.
ask-marble = Which marble?
ask-marble-to-split = Move one marble { $steps }, or split it between two. Which moves first?
ask-marble-to-swap = Swap two marbles, or go forward { $steps }. Which marble?
ask-how-far = How far does the ringed marble go?
ask-what = What does the ringed marble do?
ask-rest = Which marble takes the rest?

## What else is in force

limit-forced-back =
    { $cards ->
        [yes] No ordinary move is possible, so a marble must go back by a card's whole count.
       *[no] No ordinary move is possible, so a marble must go back by the whole roll.
    }
limit-discard = No card can move, so discard one. The fifth discard in a row enters a marble.
limit-star-lock = Star lock: while you have a marble on a star, only such a marble may move.
standing-away =
    { $meanwhile ->
        [computer] { $colour } is away, back { $back }: the computer plays.
        [stopped] { $colour } is away, back { $back }: their clock is stopped.
       *[halted] { $colour } is away, back { $back }.
    }
standing-autopilot = { $colour } is on autopilot.
standing-timed-out = { $colour } ran out of time on their last choice. Twice in a row means autopilot.
standing-overdue = This choice has waited a week, so any player may offer the seat to a substitute under **More**.
standing-offer = { $colour } is on offer to { $to }. The offer lapses { $lapses }.
standing-vote =
    { $motion ->
        [abort] { $askers } asked to abort. Answer under **More**.
       *[other] { $askers } asked to speed up. Answer under **More**.
    }
standing-claim = Every opposing person has resigned. { $colours } may claim the win, or play on.
foot-take-back = { $colour } can take that back until the next draw

## The end. Each result has $game, $winners and $by.

result-won = 🏆 { $winners } won Fast Track game { $game }!
result-claimed = 🏆 { $winners } claimed Fast Track game { $game }: every opposing person had resigned.
result-aborted = Fast Track game { $game } was aborted.
result-moderator = Fast Track game { $game } was aborted by { $by }, as a moderator.
result-nobody-left = Fast Track game { $game } has ended: no people are left.
result-unused = Fast Track game { $game } was closed, as everybody was absent for 30 days.
result-unreachable = Fast Track game { $game } was closed, as I could not reach its channel.
result-computer = { $colour } (computer)
result-with-thanks = { $result } Thanks for playing, { $people }.
result-conceded = { $people } gave up the game, which counts as a loss.
result-last-standing = That makes it a win for { $people }.
result-first-player = -# In this server's figures, { $colour }'s result goes to { $person }, who began the game in that seat.
luck-heading = **Luck**
luck-line =
    { $colour }: { $cards ->
       *[yes] { $starters ->
            [one] { $starters } starting card
           *[other] { $starters } starting cards
        }
        [no] { $starters ->
            [one] { $starters } starting roll
           *[other] { $starters } starting rolls
        }
    } { $verdict ->
        [lucky] ({ $expected } expected, lucky)
        [unlucky] ({ $expected } expected, unlucky)
       *[even] ({ $expected } expected)
    }, { $wait ->
        [0] no wait in the pen
        [one] longest wait in the pen { $wait } turn
       *[other] longest wait in the pen { $wait } turns
    }, captures made { $captures }, suffered { $captured }.
rematch-waiting = A rematch needs { $people } to agree. The request ends { $lapses }.
seed-revealed = -# Fair draws: the seed was `{ $seed }`

## Buttons. A phone shows 38 characters.

button-flip = Flip
button-roll = Roll
button-flip-for =
    { $live ->
       *[yes] Flip for { $teammate }
        [no] Play for { $teammate }
    }
button-take-back = Take back
button-hint = Hint
button-back = Back
button-other-choices = Other choices ({ $page } of { $pages })
button-your-hand = Your hand
button-resume = Resume
button-come-back = I'm back
button-skip = Let the computer play this turn
button-accept = Accept the seat
button-decline = Decline
button-claim = Claim the win
button-rematch = Rematch
button-history = History
button-more = More
button-confirm = Confirm
button-play-it = Play it
button-refresh = Refresh
button-share = Share

## Private answers

board-is-below = The board is below.
board-is-coming = I have not been able to post the board yet. `/fasttrack games` shows how the game stands.
you-threw = You threw { $shape } for { $colour }.
confirm-move = **{ $draw }**: { $move }. This is how the board would look.
confirm-by-typing = Nothing has moved yet. Press **{ $button }**, or send `{ $button }` with `/fasttrack play`.
hint =
    Hint for **{ $draw }**: { $move }.
    Why: { $why }.
shared-by = -# Shared by { $person }

## A hand of cards

hand = { $colour }'s hand: { $cards }.
hand-discards = Discards in a row: { $count } of { $needed }.
hand-pick = Pick a card.
hand-idle =
    { $paused ->
        [yes] The game is paused.
       *[no] There is nothing for you to play now.
    }
hand-playing =
    { $helping ->
        [yes] Playing your **{ $card }** for { $teammate }. { $question }
       *[no] Playing your **{ $card }**. { $question }
    }
card-for = { $card } for { $teammate }
card-has-moves = Choose a move…

## In the picture's bar. A task follows the player's name.

task-throw = to throw
task-play =
    { $again ->
        [yes] to play again
       *[no] to play
    }
task-flip =
    { $again ->
        [yes] to flip again
       *[no] to flip
    }
task-roll =
    { $again ->
        [yes] to roll again
       *[no] to roll
    }
task-move-for =
    { $back ->
        [yes] to move back for { $teammate }
       *[no] to move for { $teammate }
    }
task-pick-marble = to pick a marble
task-pick-how-far = to pick how far
task-pick-swap = to pick a swap
task-finish-split = to finish the split
task-confirm = to confirm
task-could-play = could play this
task-moved = moved
banner-paused = Paused
banner-ended =
    { $how ->
        [expired] Closed
       *[aborted] Aborted
    }

## Pictures in words, for a screen reader

alt-board = Fast Track board.
alt-race = A chart of each side's progress, turn by turn, with the captures.
alt-won = { $colours } won.
alt-banner = { $banner }.
alt-turn = { $colours } { $task }.
alt-draw = The draw is { $draw }.
alt-hand = Your hand: { $cards }.
alt-card =
    { $playable ->
       *[yes] { $card }
        [no] { $card } (cannot be played)
    }
alt-teams =
    { $count ->
        [3] Teams: { $first } against { $second } against { $third }.
       *[2] Teams: { $first } against { $second }.
    }
alt-star-lock = Star lock: only a marble on a star may move.
alt-colour = { $colour }: { $marbles }.
alt-choices = Choices: { $choices }.
count-in-home = { $count } home
count-in-pen = { $count } in the pen
count-in-centre = { $count } in the centre
count-on-track = on the track { $steps } from home
place-of-marble =
    { $mark ->
        [may] { $marble } { $place }, may ride
        [must] { $marble } { $place }, must ride
       *[none] { $marble } { $place }
    }
place-centre = in the centre
place-home = in hole { $hole }
place-track =
    { $past ->
        [0] on { $arm }'s star
       *[other] { $past } past { $arm }'s star
    }, { $steps ->
        [one] { $steps } step from home
       *[other] { $steps } steps from home
    }
words-lately = **Lately**
words-marbles = **Marbles**
    Clockwise the stars are { $stars }, 14 steps apart. A colour's door is 7 past its star, and its start is 9 past.
words-choices = **Your choices**, with `/fasttrack play`
words-more-choices = -# And { $count } more. `/fasttrack board text:True` lists them all.

## History and the record

history-title =
    { $turn ->
        [0] The start
       *[other] Turn { $turn } of { $turns }
    }
button-first = First
button-forward = Forward
button-latest = Latest
button-since-my-move = Since my last move
button-replay = Replay
replay-making = Making the replay. A long game takes a little while…
replay-ready = The replay of game { $game }.
alt-replay = The game, animated move by move.
record-ready =
    { $over ->
       *[yes] The record of game { $game }.
        [no] The record of game { $game } so far.
    }
alt-record = The game's record
fair-seed-secret = secret until the game ends
fair-draws =
    ## Fair draws
    Before this game began, I made a secret number, the **seed**, and showed its fingerprint, the **hash**. Every card and roll follows from that seed and from a **salt**: the id that Discord gave the message announcing the start. So I could not pick a seed that suits anybody, and no move, take-back or restart changes a draw.

    When the game ends I reveal the seed. Anybody can then run `fasttrack verify` on the exported record, to check it against the hash and work out every draw again.

    This does not prove that nobody looked ahead: whoever runs this bot can read the seed.

    {""}**Hash:** `{ $hash }`
    {""}**Salt:** `{ $salt }`
    {""}**Seed:** { $seed }
