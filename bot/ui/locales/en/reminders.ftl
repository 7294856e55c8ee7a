### How often a person is reminded, and their daily digest.

button-reminders = Reminders and quiet hours
reminders-field = Reminders
reminders-zone = Time zone
reminders-zone-note = A city, a country or an offset, such as Berlin or UTC+2
reminders-quiet = Quiet hours
reminders-quiet-note = No pings and no deadlines in these hours, such as 22-8
reminders-name =
    { $choice ->
        [never] Never
        [often] Often
        [digest] One digest a day
       *[once] Once
    }
reminders-meaning =
    { $choice ->
        [never] Only the first ping, when a choice comes to you.
        [often] Another ping after each quarter of your time, or daily in a game with no clock.
        [digest] A direct message at 09:00 with all the games that wait for you.
       *[once] One more ping before your time runs out.
    }
# The two values are the two messages above.
settings-reminders = **Reminders:** { $name }. { $meaning }
digest-needs-zone = A digest comes in your morning, so it needs your time zone too.

digest-heading =
    { $count ->
        [0] No Fast Track game is waiting for you today.
        [one] A Fast Track game is waiting for your move.
       *[other] { $count } Fast Track games are waiting for your move.
    }
digest-game = - Game { $game } in { $channel }
digest-game-due = - Game { $game } in { $channel }, due { $due }
button-play-first = Play
# $awaited is a list of players.
notice-no-choice-lately =
    { $place ->
        [1] No choice for you lately in Fast Track game { $game }, but nobody is ahead of you. It is waiting for { $awaited }.
       *[other] No choice for you lately in Fast Track game { $game }. You are in place { $place } of { $sides }, and it is waiting for { $awaited }.
    }
