### Opening a lobby, the lobby itself, and its options.

lobby-opened = Your lobby is open, and you have a seat.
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
# $rules is a title such as Flip a card.
lobby-waiting =
    { $live ->
        [yes] { $creator } is looking for players in { $channel }, to play now. Rules: { $rules }.
       *[no] { $creator } is looking for players in { $channel }, to play over days. Rules: { $rules }.
    }
# $creator is a name of up to 20 characters.
button-join-listed = Join { $creator }
# What is left of the board of an idle solo game, once somebody else wants its channel.
stepped-aside = { $people }'s game of Fast Track has stepped aside for another. It is saved, and goes on from `/fasttrack games`.
button-go-on = Go on with it

## The lobby's message

lobby-title =
    { $kind ->
        [rematch] ### Fast Track: a rematch?
        [next] ### Fast Track: the next game
       *[new] ### Fast Track: who's playing?
    }
lobby-begins = ### Fast Track game { $game } begins
# In a list of seats. $colour is a colour with its disc, and $who is a name.
lobby-seat = { $colour }: { $who }
# A guest shares another player's phone.
lobby-person =
    { $guest ->
        [yes] { $who } (guest)
       *[no] { $who }
    }
lobby-team = Team { $team }
lobby-invited = Invited: { $people }.
# Drawn in the lobby's picture, at a seat that nobody has.
lobby-free-seat = Free
lobby-needs =
    { $count ->
        [one] It starts when one more player joins.
       *[other] It starts when { $count } more players join.
    }
lobby-or-computers =
    { $count ->
        [one] Friends can **Join**, or **Play now** starts with one computer.
       *[other] Friends can **Join**, or **Play now** starts with { $count } computers.
    }
lobby-rematch = It starts when all are in, or when { $creator } presses **Start**.
# $at reads like "in 23 hours".
lobby-deals = It starts by itself { $at }. Anybody can **Join** or **Sit out**, and the games go on for as long as two people play.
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
lobby-ready = { $creator } presses **Start** when all are in.
# It follows lobby-ready, while there are free seats.
lobby-or-fill =
    { $count ->
        [one] **Play now** adds one computer and starts the game.
       *[other] **Play now** adds { $count } computers and starts the game.
    }
# These two end the line that has the rules' title and the pace.
length-live = about { $minutes } minutes
length-days =
    { $count ->
        [one] about one day
       *[other] about { $count } days
    }
lobby-rated = -# Rated.
lobby-unrated =
    { $shared ->
        [yes] -# Not rated: two players share a phone.
       *[no] -# Not rated: it needs people on two sides.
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
# Skip one game.
button-sit-out = Sit out
button-add-player = Add a player
# It switches the lobby to this pace, and does not start the game.
button-instead =
    { $pace ->
        [live] Live instead
       *[days] Over days instead
    }
button-options = Options
button-start = Start
button-play-now = Play now
button-last-options = Same as last time
button-add-mercy = Add mercy
done-leave = You have left the lobby.
done-sit-out = You sit this game out, and I will invite you to the next.
done-join = You have a seat. The game is in { $channel }.
add-player = **Who else is playing?**
# Also a form's title.
button-guests = A guest on my phone
field-guest = Guest's name
field-guest-note =
    { $seated ->
        [yes] Clear the name to give up this seat.
       *[no] They get a seat of their own, and take their turns on your phone.
    }
button-computer =
    { $level ->
        [easy] Easy computer
        [hard] Hard computer
       *[normal] Normal computer
    }
button-own-seat =
    { $teams ->
        [yes] My team and colour
       *[no] My colour
    }

## A player's own seat. In a form, a field's name has at most 45 characters, and a note or choice 100.

join-to-choose = Only those in the lobby have a colour. Press **Join** first.
which-own-seat = For whom?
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
# Also a button under More.
field-pace = Pace
field-pace-note = Leave it blank to play live. I pick Quick if a computer plays.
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
field-clock = Time for a choice, over days
field-clock-note = After that, the computer makes it.
field-keep-playing = After the game
# Below button-keep-playing.
field-keep-playing-note = The next game starts by itself a day later, and is played over days.
form-board = Marbles and board
# Above the checkboxes for the centre and the head start.
field-switches = Also
form-seats = Teams and seats
field-teams = Teams
field-teams-note = Each player then picks a team under Options.
field-remove = Remove from the lobby
field-level = Computers
# $name is its own, such as Ruby.
computer =
    { $level ->
        [easy] { $name } (easy computer)
       *[normal] { $name } (normal computer)
        [hard] { $name } (hard computer)
    }
menu-invite = Invite people by name
invitations-sent = Invited { $people }. Anybody who is in their quiet hours is pinged afterwards.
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
teams-none = No teams
teams-2v2 = 2 v 2
teams-3v3 = 3 v 3
teams-2v2v2 = 2 v 2 v 2
level-easy = Easy
level-normal = Normal
level-hard = Hard
clock-none = No clock
summary-no-hints = No hints
summary-level =
    { $level ->
        [easy] Easy computers
       *[hard] Hard computers
    }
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
