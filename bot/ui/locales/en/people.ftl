### A person's settings, games and figures, and a server's settings.

## Settings

settings =
    ## Your settings
    {""}**Time zone:** { $zone }
    {""}**Quiet hours:** { $quiet }
settings-no-zone = not set
settings-no-quiet = none
# Two times of day, such as 22:00.
settings-quiet = { $start } to { $end }
# $name and $meaning are switch messages.
settings-switch = **{ $name }**, when on: { $meaning }
settings-away = You are away, back { $back }. To return sooner, press **I'm back** on a board, or run `/fasttrack away days:0`.
button-switch =
    { $on ->
        [yes] { $name }: on
       *[no] { $name }: off
    }
switch-dms = Direct messages
switch-dms-meaning = each ping, with the board to play on
switch-confirm = Confirm moves
switch-confirm-meaning = see the result privately before a move is made
# Asked once, after somebody first joins a game over days.
zone-question = Set your time zone, and I will not ping you from 22:00 to 08:00.
# Also a form's title.
button-my-place = Set my time zone
# $zone is zone-now.
night-is-set = { $zone }: no pings or deadlines from { $start } to { $end }. `/fasttrack settings` changes that.

## Holidays

away =
    You are away, back { $back }. { $computer ->
        [yes] Until then the computer plays for you.
       *[no] Until then your clocks are stopped. You can stop each game for 30 days in all, and after that the computer plays for you.
    } To return sooner, press **I'm back** on a board, or run `/fasttrack away days:0`.
away-over = Done: you are not away.
# In these three, $games is a list of $count games' numbers.
away-but-deserted =
    { $count ->
        [one] Nobody else is there in game { $games }, so it is paused until somebody is back.
       *[other] Nobody else is there in games { $games }, so they are paused until somebody is back.
    }
away-but-autopilot =
    { $count ->
        [one] In game { $games } you are on autopilot, so the computer goes on playing for you.
       *[other] In games { $games } you are on autopilot, so the computer goes on playing for you.
    }
away-but-spent =
    { $count ->
        [one] In game { $games } you have used those 30 days, so the computer plays for you.
       *[other] In games { $games } you have used those 30 days, so the computer plays for you.
    }

## Privacy

button-privacy = Privacy
privacy =
    ## Privacy
    {""}**What I store.** For each game: its server and channel, its players' Discord ids and names, and each action with its time. For you: your settings, your results, and your answers to the daily puzzles. I never read or store the text of messages.

    {""}**Why, and who sees it.** It is used only to run your games and this server's figures. Whoever runs this bot can read it, and it goes to nobody else.

    {""}**For how long.** Until you delete it, or 30 days after I am removed from a server. Backups keep it for a while after that. If you delete it, I keep a scrambled form of your id, so that no backup brings your data back. It also keeps you out of any lobby, game or league that you could not have rejoined, and stops a second go at the day's puzzles.

    {""}**To report a problem,** write to { $operator }, who runs this bot.
button-forget = Delete my data
forget-question = Delete your settings and your puzzle results, and take your id and names out of every game and result, in every server? You resign your open games, which go on for the others. You cannot undo this.
button-yes-forget = Yes, delete it
forgotten = Your data is deleted. Messages already posted stay in Discord.

## Your games

games-heading = ## Your games
games-none = You are in no game. Open one with `/fasttrack new`.
# $link shows as a channel's name, and $state is one of the state messages.
# $people lists $count of the other players.
games-entry =
    { $count ->
        [0] - { $link } game { $game }: { $state }
       *[other] - { $link } game { $game } with { $people }: { $state }
    }
games-out-of-reach =
    { $lost ->
        [yes] - game { $game }: I can no longer see its channel
       *[no] - game { $game }: I cannot reach its server
    }
games-how-to-open = -# Open a game to play it here, or for a finished one's **History** and **Review**.
games-to-join = ### Open lobbies
button-game = Game { $game }
# More games.
button-more-games = { $count } more
# Stopped until somebody mends it. $why is a fault message from refusals.ftl.
state-parked = parked, as { $why }
state-lobby = in the lobby
state-over = over
# $sides is the number of players or teams.
state-placed =
    { $shared ->
        [yes] over, and you shared place { $place } of { $sides }
       *[no] { $place ->
            [1] over, and **you came first** of { $sides }
            [2] over, and you came second of { $sides }
            [3] over, and you came third of { $sides }
           *[other] over, and you came { $place }th of { $sides }
        }
    }
state-paused = paused
state-your-turn = **your turn**
# $colours is a list of players.
state-waiting = waiting for { $colours }
state-due = { $state }, due { $due }

## Figures

stats-heading = ## Fast Track in this server: { $person }
stats-no-games = No finished game yet.
stats-totals = **Games:** { $games } · **Wins:** { $wins } · **Captures:** { $captures }
stats-places = **Places:** { $places }
# They took this place, 1 to 6, $count times.
stats-place =
    { $place ->
        [1] 🥇 { $count }
        [2] 🥈 { $count }
        [3] 🥉 { $count }
       *[other] { $place }th: { $count }
    }
stats-time = **Usual time to move:** { $time }
# How often each finished ahead of the other.
stats-rival =
    { $games ->
        [one] - Against { $rival }: ahead in { $won } and behind in { $lost }, of { $games } game
       *[other] - Against { $rival }: ahead in { $won } and behind in { $lost }, of { $games } games
    }
stats-rating = **Rating:** { $rating } (everybody starts at 1000)
stats-on-leaderboard = **On the leaderboard:** number { $place }
stats-leaderboard = ### Leaderboard, by wins
stats-leader =
    { $person }: **{ $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }** in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
stats-leader-rating = rating { $rating }
stats-no-leaders = No game between members has finished yet.

## For a server's managers

admin-settings =
    ## This server's settings
    {""}**Default rules:** { $rules }
    {""}**Default pace:** { $pace }
    {""}**Default clock:** { $clock }
    {""}**Language:** { $language }
    {""}**Games may be opened in:** { $channels }
    {""}**Always use threads:** { $threads ->
        [yes] yes
       *[no] no
    }
    {""}**Moving pictures:** { $motion ->
        [yes] yes
       *[no] no
    }
    { $daily }
    -# Change them with this command's options. Games that are under way keep their rules.
admin-any-channel = any channel
admin-no-games = No game is open in this server.
admin-games =
    { $count ->
        [one] ## { $count } open game
       *[other] ## { $count } open games
    }
admin-game =
    { $stage ->
        [live] - Game { $game } in { $channel }, live: { $people }
        [days] - Game { $game } in { $channel }, over days: { $people }
       *[lobby] - Game { $game } in { $channel }, a lobby: { $people }
    }
admin-damaged-game = - Game { $game }, which is damaged and cannot be read
admin-hidden-game = - Game { $game }, in a channel that you or I cannot see
admin-set-aside = Game { $game } is set aside, and its channel is free.
admin-not-open = Game { $game } is not open in this server.
# End the game with this number.
button-end = End { $game }
# Other games.
button-other-games = Others
admin-end-question = End this game?
button-yes-end = Yes, end it
admin-ended =
    { $lost ->
        [yes] You have ended game { $game }, and it counts as your loss.
       *[no] You have ended game { $game }.
    }
