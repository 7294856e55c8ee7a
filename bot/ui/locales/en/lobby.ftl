### Opening a lobby, the lobby itself, and its options.

lobby-opened = Your lobby is open, and you have a seat. `/fasttrack help` explains the game.
# $thread is a link to it.
lobby-opened-in = Your lobby is open in { $thread }, and you have a seat.
game-opened = Your game is starting in this channel.
game-opened-in = Your game is starting in { $thread }.
rules-given-twice = `rules` and `house` name different rule sets. Give just one of them.
# The name of a thread. $name is whoever opened it.
thread-name = Fast Track with { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord is making me wait to open a thread, which can take a few minutes. I will say when it is ready.
button-open-in-thread = Open mine in a thread
button-open-lobby = Open a lobby

## The lobby's message

lobby-title = ## Fast Track: who's playing?
lobby-begins = ## Fast Track game { $game } begins
# $colour is a colour with its disc, and $who is a person or lobby-computer.
lobby-seat = { $colour }: { $who }
lobby-team = Team { $team }
# $chosen is the name of the colour that this player had asked for.
lobby-colour-lost =
    { $taken ->
        [yes] { $chosen } went to somebody who chose that team
       *[no] { $chosen } is not in this seating
    }
# $guests is a list.
lobby-guests = Invited: { $guests }.
lobby-needs =
    { $count ->
        [one] It needs { $count } more player.
       *[other] It needs { $count } more players.
    } { $computers ->
        [one] Friends can **Join**, or **Play now** starts with { $computers } computer.
       *[other] Friends can **Join**, or **Play now** starts with { $computers } computers.
    }
# $options is a summary of the last game's.
lobby-last-time = Last time: { $options }
lobby-mercy =
    { $cards ->
       *[yes] With so many players, somebody often waits long in the pen. **Add mercy**, and { $count } lost cards in a row bring a marble out.
        [no] With so many players, somebody often waits long in the pen. **Add mercy**, and { $count } lost rolls in a row bring a marble out.
    }
# $change is a change message from house.ftl.
lobby-endless = ⚠️ Games by these rules do not finish, so this one cannot start. The likely cause is **{ $change }**.
lobby-overfull = These teams seat only { $seats }.
lobby-ready =
    { $room ->
        [0] The lobby is full. { $creator } presses **Start**.
       *[other] There is room for { $room } more. { $creator } presses **Start** when all are in.
    }
length-live = For { $players } players, usually about { $minutes } minutes live.
length-both =
    { $days ->
        [one] For { $players } players, usually about { $minutes } minutes live, or { $days } day if played over days.
       *[other] For { $players } players, usually about { $minutes } minutes live, or { $days } days if played over days.
    }
lobby-rated = -# Rated, with hints off.
lobby-unrated =
    { $why ->
        [two-sides] -# Not rated: somebody sits on two sides.
        [one-side] -# Not rated: it needs people on two sides.
       *[hints] -# Not rated: hints are on.
    }
lobby-fingerprint = -# A fingerprint, to check later that the draws were fair: `{ $fingerprint }`
lobby-ended =
    { $cause ->
        [by] { $by } closed this Fast Track lobby.
        [unused] This Fast Track lobby closed unused.
       *[other] This Fast Track lobby was closed.
    } Open another with `/fasttrack new`.
# Join, Leave and Start are a league's buttons too.
button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-options = Options
button-start = Start
button-play-now = Play now
button-last-options = Same as last time
button-add-mercy = Add mercy
button-own-seat =
    { $teams ->
        [yes] Team and colour
       *[no] Colour
    }
second-seat-question = You have a seat already. Do you want to play a second colour too?
second-seat-taken = You have another seat. Anybody can now press **Join** for more.
button-join-again = Take another seat

## A player's own seat. In a form, a field's name has at most 45 characters, and a note or choice 100.

join-to-choose = Only those in the lobby have a colour. Press **Join** first.
which-own-seat = Which of your seats?
field-team = Team
field-any-team = Any team
field-team-note = With { $people }
field-colour = Colour
field-any-colour = Any colour
field-colour-note =
    { $teams ->
        [yes] If the colour is not your team's, you get one that is.
       *[no] The free colours of a game for { $count }. Play goes clockwise.
    }
team-came-first = { $colour } is not a colour of Team { $team }, so you have one that is.
team-taken = That team has no seat left. Choose again.
colour-taken = { $colour } is no longer free. Choose again.

## Options, and its forms

options-not-yours = Only { $creator }, who runs this lobby, can change these.
# A form's title is also the label of the button that opens it.
form-pace = Pace and hints
field-pace = Pace
field-pace-note =
    { $pace ->
       *[live] In one sitting.
        [days] Each player is pinged only for a real choice.
    }
field-hints = Hints or a rating
field-hints-name =
    { $on ->
       *[yes] Hints
        [no] Rated, with no hints
    }
field-hints-note =
    { $on ->
       *[yes] Anybody can privately see the hard computer's move.
        [no] A rating needs people on two sides.
    }
field-speed = Speed
field-speed-usual = Automatic
field-speed-usual-note = Quick if a computer plays, and otherwise by hand.
field-speed-note =
    { $speed ->
       *[by-hand] Each player presses to flip or roll.
        [quick] The bot draws for everybody, and stops at each real choice.
        [quickest] It also makes any move that is clearly best.
    }
field-clock = Time for a choice, over days
field-clock-note = After that, the computer makes it.
form-board = Marbles and board
# Above the checkboxes for the centre and the head start.
field-switches = Also
form-seats = Teams and seats
field-teams = Teams
field-teams-note = Each player then picks a team in the lobby.
field-several-seats = Seats for one person
field-several-seats-name =
    { $on ->
        [yes] Several seats each
       *[no] One seat each
    }
field-remove = Remove from the lobby
form-computers = Computers
field-level = Computers that are added
# $name is its own, such as Ruby.
computer =
    { $level ->
        [easy] { $name } (easy computer)
       *[normal] { $name } (normal computer)
        [hard] { $name } (hard computer)
    }
menu-invite = Invite people by name
invitations-sent = Invited { $guests }. Anybody who is in their quiet hours is pinged afterwards.
button-close-lobby = Close the lobby
close-question =
    { $count ->
        [one] { $people } has a seat here. Close the lobby all the same?
       *[other] { $people } have seats here. Close the lobby all the same?
    }
button-yes-close = Yes, close it
lobby-is-closed = The lobby is closed.

## The options' values

# The names of the ways to play, which are also buttons.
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
# The summary messages are parts of one line, with dots between them.
summary-speed =
    { $speed ->
       *[by-hand] Drawing by hand
        [quick] Quick speed
        [quickest] Quickest speed
    }
summary-no-hints = No hints
summary-level =
    { $level ->
        [easy] Easy computers
       *[hard] Hard computers
    }
summary-several-seats = Several seats each
# The time for each choice. $time is hours or days, from below.
summary-clock = { $time } a choice
summary-teams = Teams, { $teams }

## House rules: a name for each value, what the rule means, and for a number its title

house-arms-title = Arms of the board
house-arms =
    { $value ->
        [0] As many as the players need
       *[other] { $value } arms
    }
house-arms-meaning = Spare arms make the lap longer.
house-marbles-title = Marbles for each colour
house-marbles =
    { $value ->
        [one] { $value } marble
       *[other] { $value } marbles
    }
house-marbles-meaning = For a short game, try two marbles and a head start.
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

# They stand alone, in summary-clock and stats-time, and in button-league-end-in.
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
