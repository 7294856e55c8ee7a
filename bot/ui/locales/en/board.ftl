### The board's message, and the private pages for taking a turn.
### A value that is a time ($due, $back, $lapses, $closing, $at) is written by the reader's own
### Discord, like "in 5 hours". A $colour is a player: "🔴 Ann".

former-player = a former player
# Somebody whose name was not stored.
unnamed-player = a player

## The first line. $demand is one of the demand messages.

# $who is a list. The demand begins with a small letter.
head-live = { $who }, { $demand }
# On a private board, for anybody else.
head-waiting = The game is waiting for { $who }.
# A phone's notification shows the first 100 characters.
# $rivals is a list of players, which may end with head-others. $stake is a stake or threat message.
head-stake =
    { $named ->
       *[yes] { $who }, your move against { $rivals }: { $stake }.
        [no] { $who }, your move: { $stake }.
    }
head-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
# In these three, $line is the whole of head-live or head-stake.
head-due = { $line } Due { $due }.
head-nudge = Still there? { $line }
head-reminder = Reminder: { $line }
# $colours is a list.
head-computer = { $colours } is next: the computer plays.
head-paused = ⏸️ { $colour } paused Fast Track game { $game }, and the clock is stopped. Any player can resume it.
# $closing is a time.
head-deserted = ⏸️ Fast Track game { $game } is paused, and closes { $closing } unless somebody presses **I'm back**.

ping-more-news = There is more news for you in `/fasttrack games`.

## What is at stake. $draw is a-draw, such as "a 5", and $victims and $leaders are lists of players.
## $drawn is "no" while it is not known what will be played.

stake-win =
    { $drawn ->
        [yes] { $draw } can win the game
       *[no] { $draw } would win the game
    }
stake-capture =
    { $drawn ->
        [yes] { $draw } can capture { $victims }
       *[no] { $draw } would capture { $victims }
    }
stake-home =
    { $drawn ->
        [yes] { $draw } can get a marble home
       *[no] { $draw } would get a marble home
    }
stake-centre =
    { $drawn ->
        [yes] { $draw } can reach the centre
       *[no] { $draw } would reach the centre
    }
stake-ride =
    { $drawn ->
        [yes] { $draw } can ride the Fast Track
       *[no] { $draw } would ride the Fast Track
    }
stake-enter =
    { $drawn ->
        [yes] { $draw } can enter a marble
       *[no] { $draw } would enter a marble
    }
threat-win = { $rival } is one draw from winning
threat-capture = { $rival } threatens to capture you
stake-ahead = you are in the lead
stake-behind =
    { $count ->
        [one] { $leaders } is in the lead
       *[other] { $leaders } are in the lead
    }
stake-level = nobody is in the lead

## What somebody must do

demand-throw = throw for the first turn. Throws stay secret until all are in.
# On the starting board.
demand-start =
    { $cards ->
        [yes] flip a card to see who goes first.
       *[no] roll to see who goes first.
    }
demand-help =
    { $cards ->
       *[yes] your marbles are home, so your next card is for a teammate.
        [no] your marbles are home, so your next roll is for a teammate.
    }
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
       *[no] { $dice ->
            [1] your turn: roll the die.
           *[other] your turn: roll the dice.
        }
    }
# $draw is a card's name or a number. $question is one of the ask messages.
demand-move =
    { $cards ->
       *[yes] you flipped the **{ $draw }**. { $question }
        [no] you rolled **{ $draw }**. { $question }
    }
demand-move-for =
    { $cards ->
       *[yes] you flipped the **{ $draw }** for { $teammate }. { $question }
        [no] you rolled **{ $draw }** for { $teammate }. { $question }
    }

ask-move = Choose a move.
ask-marble = Which marble?
ask-marble-to-split = You can split the { $steps } steps between two marbles. Which moves first?
ask-marble-to-swap = You can swap two marbles. Which marble?
# The picture has a ring round the marble that was picked.
ask-how-far = How far does the ringed marble go?
ask-what = What does the ringed marble do?
ask-rest = Which marble takes the rest?
# $victim is one of move-captures' $victims.
ask-rest-after-capture = The first part captures { $victim }. Which marble takes the rest?

## What else is in force

limit-forced-back = No ordinary move is possible, so a marble must go backward.
limit-discard = No card can move, so discard one.
limit-star-lock = Star lock: while you have a marble on a star, only such a marble may move.
standing-away =
    { $meanwhile ->
        [computer] { $colour } is away, back { $back }: the computer plays.
        [stopped] { $colour } is away, back { $back }: their clock is stopped.
       *[halted] { $colour } is away, back { $back }.
    }
standing-autopilot =
    { $count ->
        [one] { $colours } is on autopilot.
       *[other] { $colours } are on autopilot.
    }
standing-timed-out = { $colour } ran out of time, so the computer chose. If it happens again now, autopilot takes over.
standing-overdue = This choice has waited a week, so any player may offer the seat to a substitute under **More**.
# $colour is the seat's colour, and $to a person.
standing-offer = { $colour } is on offer to { $to }. The offer lapses { $lapses }.
# $people lists those who have yet to answer.
standing-vote = { $asker } asked to abort. It is up to { $people }, under **More**.
standing-quick = ⏩ I draw for everybody, and stop when somebody has a choice. To draw for yourself, change the pace under **More**.
# $colours is a list.
standing-claim = Every human opponent has resigned. { $colours } may claim the win, or play on.
# $needs is a list of mercy-needs.
standing-mercy = 🍀 Mercy: { $count } lost draws in a row enter a marble. { $needs }.
mercy-needs = { $colour } needs { $count } more
foot-more = Earlier turns are in **History**

## The end. Each result has $game, $winners and $by.

# $winners is a list.
result-won = 🏆 { $winners } won Fast Track game { $game }!
result-tied = 🏆 Fast Track game { $game } ends in a tie between { $winners }.
result-claimed = 🏆 { $winners } claimed Fast Track game { $game }: every human opponent had resigned.
result-blocked = Fast Track game { $game } is over with no winner: no draw would let anybody move.
result-aborted = Fast Track game { $game } was aborted.
result-moderator = Fast Track game { $game } was aborted by { $by }, as a moderator.
result-nobody-left = Fast Track game { $game } has ended: no people are left.
result-endless = Fast Track game { $game } was stopped: with these rules it might never have ended.
result-seed-shown = Fast Track game { $game } was stopped: it went back to a backup, and its draws may be known.
result-unused = Fast Track game { $game } was closed, as everybody was absent for 30 days.
result-unreachable = Fast Track game { $game } was closed, as I could not reach its channel.
# $result is one of the messages above, and $people a list.
result-with-thanks = { $result } Thanks for playing, { $people }.
# $people is a list, here and in the next.
result-conceded = { $people } gave up the game, which counts as a loss.
result-last-standing = That makes it a win for { $people }.
# $colours lists the colours of one side.
result-home-first = { $colours } got home first, but a side that gave up cannot win.
result-first-player = -# In this server's figures, { $colour }'s result goes to { $person }, who began the game in that seat.
# $place is 1 to 6, and $colours a list.
result-place =
    { $place ->
        [1] 🥇 { $colours }
        [2] 🥈 { $colours }
        [3] 🥉 { $colours }
       *[other] { $place }th { $colours }
    }
# The table's running score, through rematches. $scores is several of score-of.
score = Wins so far: { $scores }
score-of = { $who } **{ $wins }**
# All of them together, as $who.
score-computers = computers
table-has-stopped = Fewer than two people made a move, so no next game follows.

## Buttons. A phone shows 38 characters.

# Turn over the top card.
button-flip = Flip
button-roll = Roll
# $teammate is a player's name, of up to 23 characters.
button-draw-for =
    { $how ->
       *[flip] Flip for { $teammate }
        [roll] Roll for { $teammate }
        [play] Play for { $teammate }
    }
# Undo a move.
button-take-back = Take back
button-hint = Hint
# To the page before.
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
# From now on, each next game starts by itself.
button-keep-playing = Keep playing
button-history = History
button-more = More
button-confirm = Confirm
button-play-it = Play it
button-refresh = Refresh
button-share = Share

## Private answers

board-is-below = The board is below.
board-is-coming = I have not been able to post the board yet. `/fasttrack games` shows how the game stands.
# $shape is like "✊ rock".
you-threw = You threw { $shape } for { $colour }.
# $move is from moves.ftl, with a capital.
confirm-move = **{ $draw }**: { $move }. This is how the board would look.
confirm-by-typing = Nothing has moved yet. Press **{ $button }**, or send `{ $button }` with `/fasttrack play`.
answer-by-typing = Press **{ $button }**, or send `{ $button }` with `/fasttrack play`.
# What else people type in /fasttrack play for four buttons, with a comma and a space between.
typed-hint = hints, a hint, tip, advice, suggest a move
typed-pause = pause game, pause the game, break, take a break
typed-resign = I resign, give up, I give up, forfeit, concede, surrender, quit
typed-rematch = again, play again, another game, one more game
# $why is one of the why messages in moves.ftl.
hint =
    Hint for **{ $draw }**: { $move }.
    Why: { $why }.
shared-by = -# Shared by { $person }

## A hand of cards

# $cards is a list of cards' names and numbers.
hand = { $colour }'s hand: { $cards }.
hand-discards = You have discarded { $count } in a row, and { $needed } in a row enter a marble.
hand-pick = Pick a card.
hand-idle =
    { $paused ->
        [yes] The game is paused.
       *[no] There is nothing for you to play now.
    }
# $card is a card's name or number. $question is one of the ask messages.
hand-playing =
    { $helping ->
        [yes] Playing your **{ $card }** for { $teammate }. { $question }
       *[no] Playing your **{ $card }**. { $question }
    }
# It can begin a button, so it must be short.
card-for = { $card } for { $teammate }
# On a button, after a card.
card-has-moves = Choose a move…

## Drawn in the picture's bar, in about 26 letters. A task is the $task of picture-turn.

# Rock, paper or scissors. $count is how many must throw.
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
# $teammate is a colour's name.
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
# Above a hint.
task-could-play = could play this
# Above a move in the tutorial.
task-moved = moved
banner-paused = Paused
banner-ended =
    { $how ->
        [won] A tie
        [expired] Closed
        [blocked] Nobody can move
       *[aborted] Aborted
    }

## Pictures in words, for a screen reader

alt-board = Fast Track board.
# $colours is a list of colours' names, here and in alt-turn.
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
# $marbles lists count or place-of-marble messages.
alt-colour = { $colour }: { $marbles }.
alt-choices = Choices: { $choices }.
# These count marbles.
count-in-home = { $count } home
count-in-pen = { $count } in the pen
count-in-centre = { $count } in the centre
# $steps is one distance or several, such as "12, 40".
count-on-track = on the track { $steps } from home
# $marble is from moves.ftl, and $place is one of the next three.
place-of-marble =
    { $mark ->
        [may] { $marble } { $place }, may ride
        [must] { $marble } { $place }, must ride
       *[none] { $marble } { $place }
    }
place-centre = in the centre
# Of the home row.
place-home = in hole { $hole }
# $past is a number of holes, and $arm the colour whose star it is.
place-track =
    { $past ->
        [0] on { $arm }'s star
       *[other] { $past } past { $arm }'s star
    }, { $steps ->
        [one] { $steps } step from home
       *[other] { $steps } steps from home
    }
words-lately = **Lately**
# $computers is a list, like "🔵 Skye (normal computer)".
words-computers = Also playing: { $computers }.
words-marbles = **Marbles**
    Clockwise the stars are { $stars }, 14 steps apart. The entrance to a colour's home row is 7 past its star, and its start is 9 past.
words-choices = **Your choices**, with `/fasttrack play`
words-more-choices = -# And { $count } more. `/fasttrack board text:True` lists them all.

## History and the record

# It is also drawn in the picture's bar. The page has $count turns, of $turns in all.
history-title =
    { $count ->
        [0] The start
        [1] Turn { $first } of { $turns }
       *[other] Turns { $first } to { $last } of { $turns }
    }
# These four step through a game's pages.
button-first = First
button-step-back = Back
button-forward = Forward
button-latest = Latest
button-next-highlight = Next capture or homecoming
# An animation of the game.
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
# These two stand for $seed and $salt in fair-draws.
fair-seed-secret = secret until the game ends
fair-no-salt = none before the start
fair-draws =
    Before a game begins, I make a secret number, the **seed**, and show its fingerprint: the first half of the **hash** below. Every draw follows from that seed and from a **salt**: the id that Discord gave the message announcing the start. So I cannot pick a seed that suits anybody, and no move, take-back or restart changes a draw.

    When the game ends I reveal the seed. Anybody can then run `fasttrack verify` on the exported record, to check it against the hash and work out every draw again.

    This does not prove that nobody looked ahead: whoever runs this bot can read the seed.

    {""}**Hash:** `{ $hash }`
    {""}**Salt:** { $salt }
    {""}**Seed:** { $seed }
luck-heading =
    { $cards ->
       *[yes] **Cards that could enter a marble**
        [no] **Rolls that could enter a marble**
    }
# Both values are numbers of cards or rolls.
luck-line = { $colour } had { $starters }, where { $expected } would be usual.
