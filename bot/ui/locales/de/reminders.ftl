button-reminders = Erinnerungen und Ruhezeit
reminders-field = Erinnerungen
reminders-zone = Zeitzone
reminders-zone-note = Eine Stadt, ein Land oder ein Zeitunterschied, etwa Berlin oder UTC+2
reminders-quiet = Ruhezeit
reminders-quiet-note = Keine Benachrichtigungen und keine Fristen in dieser Zeit, etwa 22-8
reminders-name =
    { $choice ->
        [never] Nie
        [often] Oft
        [digest] Eine Übersicht pro Tag
       *[once] Einmal
    }
reminders-meaning =
    { $choice ->
        [never] Nur die erste Benachrichtigung, wenn du etwas zu entscheiden hast.
        [often] Eine Erinnerung nach jedem Viertel deiner Bedenkzeit. Ohne Zeitlimit: täglich.
        [digest] Eine Direktnachricht um 9 Uhr mit allen Spielen, die auf dich warten.
       *[once] Eine Erinnerung, bevor deine Bedenkzeit abläuft.
    }
settings-reminders = **Erinnerungen:** { $name }. { $meaning }
digest-needs-zone = Die Übersicht kommt bei dir am Morgen, daher brauche ich auch deine Zeitzone.

digest-heading =
    { $count ->
        [0] Heute wartet kein Fast-Track-Spiel auf dich.
        [one] Ein Fast-Track-Spiel wartet auf deinen Zug.
       *[other] { $count } Fast-Track-Spiele warten auf deinen Zug.
    }
digest-game = - Spiel { $game } in { $channel }
digest-game-due = - Spiel { $game } in { $channel }, die Bedenkzeit endet { $due }
button-play-first = Spielen
notice-no-choice-lately =
    { $place ->
        [1] In Fast-Track-Spiel { $game } hattest du zuletzt nichts zu entscheiden, aber niemand liegt vor dir. Es wartet auf { $awaited }.
       *[other] In Fast-Track-Spiel { $game } hattest du zuletzt nichts zu entscheiden. Du bist auf Rang { $place } von { $sides }, und es wartet auf { $awaited }.
    }
