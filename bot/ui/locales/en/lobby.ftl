### Opening a lobby, the lobby itself, and its options.

lobby-opened = Your lobby is open, and you have a seat. `/fasttrack help` explains the game.
lobby-opened-in = Your lobby is open in { $thread }, and you have a seat.
thread-name = Fast Track with { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord is making me wait to open a thread, which can take a few minutes. I will say when it is ready.
button-open-in-thread = Open mine in a thread
button-open-lobby = Open a lobby

## The lobby's message

lobby-title = ## Fast Track: who's playing?
lobby-begins = ## Fast Track game { $game } begins
lobby-seat = { $colour }: { $who }
lobby-computer =
    { $level ->
        [easy] Computer (easy)
       *[normal] Computer (normal)
        [hard] Computer (hard)
    }
lobby-colour-lost = { $chosen } is not in this seating
lobby-guests = Invited: { $guests }.
lobby-needs =
    { $count ->
        [one] It needs { $count } more player. Press **Join**, or **Add computer**.
       *[other] It needs { $count } more players. Press **Join**, or **Add computer**.
    }
lobby-overfull = These teams seat only { $seats }.
lobby-ready =
    { $room ->
        [0] The lobby is full. { $creator } presses **Start**.
       *[other] There is room for { $room } more. { $creator } presses **Start** when all are in.
    }
length-live = Usually about { $minutes } minutes live.
length-both =
    { $days ->
        [one] Usually about { $minutes } minutes live, or { $days } day if played over days.
       *[other] Usually about { $minutes } minutes live, or { $days } days if played over days.
    }
lobby-rated = -# Rated, with hints off.
lobby-unrated =
    { $why ->
        [two-sides] -# Not rated: somebody sits on two sides.
        [one-side] -# Not rated: it needs people on two sides.
       *[hints] -# Not rated: hints are on.
    }
lobby-hash = -# Fair draws: the seed's hash is `{ $hash }`
lobby-ended =
    { $cause ->
        [by] { $by } closed this Fast Track lobby.
        [unused] This Fast Track lobby closed unused.
       *[other] This Fast Track lobby was closed.
    } Open another with `/fasttrack new`.
lobby-seed = -# Its seed: `{ $seed }`
button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-options = Options
button-start = Start
second-seat-question = You have a seat already. Do you want to play a second colour too?
second-seat-taken = You have another seat. Anybody can now press **Join** for more.
button-join-again = Take another seat

## The options' pages

options-not-yours = Only { $creator }, who runs this lobby, can change these.
options-lead-main = **Live** is for one sitting. **Over days** pings each player only for a real choice.
options-lead-clock = How long each choice may take when playing over days, before the computer makes it. A hint privately shows the hard computer's move, so a game with hints is not rated.
options-lead-seats = Pick a seat to change its colour or level, or to remove it. Teammates sit apart.
options-page-seats = Colours and seats
options-page-house = House rules
options-page-clock = Clock and hints
button-more-house-rules = More house rules
button-quick = Quick
menu-invite = Invite people by name
invitations-sent = Invited { $guests }. Anybody who is in their quiet hours is pinged afterwards.
computer = Computer
seat-lead = Change this seat's colour, and it swaps with the seat that has that colour.
button-play-colour = Change to { $colour }
button-remove = Remove
button-close-lobby = Close the lobby
close-question =
    { $count ->
        [one] { $people } has a seat here. Close the lobby all the same?
       *[other] { $people } have seats here. Close the lobby all the same?
    }
button-yes-close = Yes, close it
lobby-is-closed = The lobby is closed.

## The options' values

rule-set-magnetic = Flip a card
rule-set-dice = Roll two dice
rule-set-classic = Hand of five cards
pace-live = Live
pace-days = Over days
teams-none = No teams
teams-2v2 = 2 v 2
teams-3v3 = 3 v 3
teams-2v2v2 = 2 v 2 v 2
level-easy = Easy
level-normal = Normal
level-hard = Hard
clock-none = No clock
option-hints =
    { $value ->
        [yes] Hints
       *[no] No hints
    }
option-several-seats =
    { $value ->
        [yes] Several seats each
       *[no] One seat each
    }
summary-clock = { $time } a choice
summary-teams = Teams, { $teams }

## House rules: a name for each value, and what the rule means

house-arms = { $value } arms
house-arms-meaning = Spare arms make the lap longer.
house-marbles =
    { $value ->
        [one] { $value } marble
       *[other] { $value } marbles
    }
house-marbles-meaning = Fewer marbles for each colour make a shorter game.
house-centre =
    { $value ->
       *[yes] Centre
        [no] No centre
    }
house-centre-meaning = The centre is a short cut from any star.
house-head_start =
    { $value ->
        [yes] Head start
       *[no] No head start
    }
house-head_start-meaning = A head start puts one marble of each colour on its start.

## Lengths of time

seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
