## Einstellungen

settings =
    ## Deine Einstellungen
    {""}**Zeitzone:** { $zone }
    {""}**Ruhezeit:** { $quiet }
settings-no-zone = nicht festgelegt
settings-no-quiet = keine
settings-quiet = { $start } bis { $end } Uhr
settings-away = Du bist abwesend und kommst { $back } zurück. Willst du früher weiterspielen, drücke an einem Brett **Bin zurück** oder gib `/fasttrack away days:0` ein.
button-switch =
    { $on ->
        [yes] { $name }: an
       *[no] { $name }: aus
    }
switch-dms = Direktnachrichten
settings-switch = **{ $name }**, wenn an: { $meaning }
switch-dms-meaning = jede Benachrichtigung, samt Brett zum Spielen
switch-confirm = Züge bestätigen
switch-confirm-meaning = erst eine Vorschau, dann gilt dein Zug
zone-question = Sag mir deine Zeitzone, dann lasse ich dich von 22 bis 8 Uhr in Ruhe.
button-my-place = Zeitzone angeben
night-is-set = { $zone }: keine Benachrichtigungen und Fristen von { $start } bis { $end } Uhr. Ändern kannst du das unter `/fasttrack settings`.

## Ferien

away =
    Du bist abwesend und kommst { $back } zurück. { $computer ->
        [yes] Bis dahin spielt der Computer für dich.
       *[no] Bis dahin läuft deine Bedenkzeit nicht weiter. Jedes Spiel kannst du insgesamt 30 Tage anhalten, danach spielt der Computer für dich.
    } Willst du früher weiterspielen, drücke an einem Brett **Bin zurück** oder gib `/fasttrack away days:0` ein.
away-over = Erledigt: Du giltst nicht als abwesend.
away-but-deserted =
    { $count ->
        [one] In Spiel { $games } ist sonst niemand da. Es pausiert, bis jemand zurück ist.
       *[other] In den Spielen { $games } ist sonst niemand da. Sie pausieren, bis jemand zurück ist.
    }
away-but-autopilot =
    { $count ->
        [one] In Spiel { $games } bist du auf Autopilot, dort spielt der Computer also weiter für dich.
       *[other] In den Spielen { $games } bist du auf Autopilot, dort spielt der Computer also weiter für dich.
    }
away-but-spent =
    { $count ->
        [one] In Spiel { $games } hast du die 30 Tage aufgebraucht, dort spielt also der Computer für dich.
       *[other] In den Spielen { $games } hast du die 30 Tage aufgebraucht, dort spielt also der Computer für dich.
    }

## Datenschutz

button-privacy = Datenschutz
privacy =
    ## Datenschutz
    {""}**Was ich speichere.** Zu jedem Spiel: Server und Kanal, die Discord-IDs und Namen aller, die mitspielen, und jede Aktion mit ihrem Zeitpunkt. Zu dir: deine Einstellungen, Ergebnisse und Antworten auf die täglichen Rätsel. Den Text von Nachrichten lese und speichere ich nie.

    {""}**Wozu, und wer es sieht.** Die Daten dienen nur deinen Spielen und der Statistik dieses Servers. Wer diesen Bot betreibt, kann sie lesen. An andere gehen sie nicht.

    {""}**Wie lange.** Bis du sie löschst oder bis 30 Tage, nachdem ich von einem Server entfernt wurde. In Sicherungen bleiben sie danach noch eine Weile. Wenn du sie löschst, behalte ich deine ID in unkenntlicher Form, damit keine Sicherung deine Daten zurückbringt. Sie hält dich auch aus Lobbys, Spielen und Ligen heraus, in die du ohnehin nicht zurückdurftest, und verhindert einen zweiten Versuch bei den Rätseln des Tages.

    {""}**Bei Problemen** wende dich an die Person, die diesen Bot betreibt: { $operator }.
button-forget = Meine Daten löschen
forget-question = Deine Einstellungen und Rätselergebnisse löschen und deine ID und deine Namen aus allen Spielen und Ergebnissen entfernen, auf allen Servern? Du gibst damit deine offenen Spiele auf, für die anderen gehen sie weiter. Du kannst das nicht rückgängig machen.
button-yes-forget = Ja, löschen
forgotten = Deine Daten sind gelöscht. Bereits gesendete Nachrichten bleiben in Discord.

## Deine Spiele

games-heading = ## Deine Spiele
games-none = Du bist in keinem Spiel. Eröffne eines mit `/fasttrack new`.
games-entry =
    { $count ->
        [0] - { $link } Spiel { $game }: { $state }
       *[other] - { $link } Spiel { $game } mit { $people }: { $state }
    }
games-out-of-reach =
    { $lost ->
        [yes] - Spiel { $game }: Ich sehe seinen Kanal nicht mehr
       *[no] - Spiel { $game }: Ich erreiche seinen Server nicht
    }
games-how-to-open = -# Öffne ein Spiel, um hier zu ziehen. Bei einem beendeten findest du **Verlauf** und **Analyse**.
games-to-join = ### Offene Lobbys
button-game = Spiel { $game }
button-more-games = Noch { $count }
state-parked = ruht, denn { $why }
state-lobby = in der Lobby
state-over = beendet
state-placed =
    { $shared ->
        [yes] beendet, du teilst dir Rang { $place } von { $sides }
       *[no] { $place ->
            [1] beendet, **du bist auf Rang 1** von { $sides }
           *[other] beendet, du bist auf Rang { $place } von { $sides }
        }
    }
state-paused = pausiert
state-your-turn = **du bist dran**
state-waiting = wartet auf { $colours }
state-due = { $state }, die Bedenkzeit endet { $due }

## Statistik

stats-heading = ## Fast Track auf diesem Server: { $person }
stats-no-games = Noch kein beendetes Spiel.
stats-totals = **Spiele:** { $games } · **Siege:** { $wins } · **Murmeln geschlagen:** { $captures }
stats-places = **Ränge:** { $places }
stats-place =
    { $place ->
        [1] 🥇 { $count }
        [2] 🥈 { $count }
        [3] 🥉 { $count }
       *[other] Rang { $place }: { $count }
    }
stats-time = **Übliche Zeit pro Zug:** { $time }
stats-rival =
    { $games ->
        [one] - Gegen { $rival }: { $won }-mal vorn, { $lost }-mal hinten, in { $games } Spiel
       *[other] - Gegen { $rival }: { $won }-mal vorn, { $lost }-mal hinten, in { $games } Spielen
    }
stats-rating = **Wertung:** { $rating } (alle beginnen bei 1000)
stats-on-leaderboard = **In der Bestenliste:** Rang { $place }
stats-leaderboard = ### Bestenliste nach Siegen
stats-leader =
    { $person }: **{ $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }** in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }
stats-leader-rating = Wertung { $rating }
stats-no-leaders = Noch wurde kein Spiel zwischen Mitgliedern beendet.

## Serververwaltung

admin-settings =
    ## Einstellungen dieses Servers
    {""}**Standardregeln:** { $rules }
    {""}**Standardtempo:** { $pace }
    {""}**Standardbedenkzeit:** { $clock }
    {""}**Sprache:** { $language }
    {""}**Kanäle für Spiele:** { $channels }
    {""}**Immer Threads verwenden:** { $threads ->
        [yes] ja
       *[no] nein
    }
    {""}**Animationen:** { $motion ->
        [yes] ja
       *[no] nein
    }
    { $daily }
    -# Ändern kannst du das mit den Optionen dieses Befehls. Laufende Spiele behalten ihre Regeln.
admin-any-channel = alle
admin-no-games = Auf diesem Server ist kein Spiel offen.
admin-games =
    { $count ->
        [one] ## { $count } offenes Spiel
       *[other] ## { $count } offene Spiele
    }
admin-game =
    { $stage ->
        [live] - Spiel { $game } in { $channel }, live: { $people }
        [days] - Spiel { $game } in { $channel }, über mehrere Tage: { $people }
       *[lobby] - Spiel { $game } in { $channel }, Lobby: { $people }
    }
admin-damaged-game = - Spiel { $game }, beschädigt und nicht lesbar
admin-hidden-game = - Spiel { $game }, in einem Kanal, den du nicht siehst oder ich nicht sehe
admin-set-aside = Spiel { $game } ist beiseitegelegt, und sein Kanal ist frei.
admin-not-open = Auf diesem Server gibt es kein offenes Spiel { $game }.
button-end = Spiel { $game } beenden
button-other-games = Weitere
admin-end-question = Dieses Spiel beenden?
button-yes-end = Ja, beenden
admin-ended =
    { $lost ->
        [yes] Du hast Spiel { $game } beendet. Es zählt als deine Niederlage.
       *[no] Du hast Spiel { $game } beendet.
    }
