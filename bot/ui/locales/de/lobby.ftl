lobby-opened = Deine Lobby ist offen, und du hast einen Platz.
lobby-opened-in = Deine Lobby ist in { $thread } offen, und du hast einen Platz.
game-opened = Dein Spiel beginnt in diesem Kanal.
game-opened-in = Dein Spiel beginnt in { $thread }.
rules-given-twice = `rules` und `house` nennen verschiedene Varianten. Gib nur eines von beiden an.
thread-name = Fast Track mit { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord lässt mich auf den neuen Thread warten. Das kann ein paar Minuten dauern. Ich melde mich, sobald er bereit ist.
button-open-in-thread = Mein Spiel in einem Thread öffnen
button-open-lobby = Lobby öffnen
lobby-waiting =
    { $live ->
        [yes] { $creator } sucht in { $channel } Leute, um jetzt gleich zu spielen. Regeln: { $rules }.
       *[no] { $creator } sucht in { $channel } Leute, um über mehrere Tage zu spielen. Regeln: { $rules }.
    }
button-join-listed = Mit { $creator } spielen
stepped-aside = Das Fast-Track-Spiel von { $people } hat den Kanal für ein anderes freigegeben. Es ist gespeichert und geht unter `/fasttrack games` weiter.
button-go-on = Spiel fortsetzen

## Die Lobby

lobby-title =
    { $kind ->
        [rematch] ### Fast Track: Revanche?
        [next] ### Fast Track: das nächste Spiel
       *[new] ### Fast Track: Wer spielt mit?
    }
lobby-begins = ### Fast-Track-Spiel { $game } beginnt
lobby-person =
    { $guest ->
        [yes] { $who } (Handy-Gast)
       *[no] { $who }
    }
lobby-team = Team { $team }
lobby-invited = Eingeladen: { $people }.
lobby-free-seat = Frei
lobby-needs =
    { $count ->
        [one] Es geht los, sobald noch eine Person mitspielt.
       *[other] Es geht los, sobald noch { $count } Personen mitspielen.
    }
lobby-or-computers =
    { $count ->
        [one] Andere können noch **Mitspielen** drücken. **Sofort spielen** startet mit einem Computer.
       *[other] Andere können noch **Mitspielen** drücken. **Sofort spielen** startet mit { $count } Computern.
    }
lobby-rematch = Es geht los, wenn alle da sind oder { $creator } **Starten** drückt.
lobby-deals = Es geht { $at } von selbst los. Alle können **Mitspielen** oder **Aussetzen**. Solange mindestens zwei mitspielen, folgt ein Spiel aufs andere.
lobby-last-time = Letztes Mal: { $options }
lobby-mercy =
    { $cards ->
       *[yes] Mit so vielen Farben sitzt oft jemand lange im Zwinger. Drücke **Starthilfe einschalten**, dann bringen { $count } Karten ohne Zug in Folge eine Murmel ins Spiel.
        [no] Mit so vielen Farben sitzt oft jemand lange im Zwinger. Drücke **Starthilfe einschalten**, dann bringen { $count } Würfe ohne Zug in Folge eine Murmel ins Spiel.
    }
lobby-endless = ⚠️ Spiele nach diesen Regeln finden kein Ende, daher kann dieses nicht starten. Vermutlich liegt es daran: **{ $change }**.
lobby-overfull = Diese Teams haben nur { $seats } Plätze.
lobby-ready = { $creator } drückt **Starten**, wenn alle da sind.
lobby-or-fill =
    { $count ->
        [one] **Sofort spielen** holt einen Computer dazu und startet das Spiel.
       *[other] **Sofort spielen** holt { $count } Computer dazu und startet das Spiel.
    }
length-live = etwa { $minutes } Minuten
length-days =
    { $count ->
        [one] etwa ein Tag
       *[other] etwa { $count } Tage
    }
lobby-rated = -# Gewertet.
lobby-unrated =
    { $shared ->
        [yes] -# Nicht gewertet: Zwei teilen sich ein Handy.
       *[no] -# Nicht gewertet: Dafür braucht es Menschen auf zwei Seiten.
    }
lobby-fingerprint = -# Ein Fingerabdruck, um später zu prüfen, ob der Zufall fair war: `{ $fingerprint }`
lobby-ended =
    { $cause ->
        [by] { $by } hat diese Fast-Track-Lobby geschlossen.
        [unused] Diese Fast-Track-Lobby blieb ungenutzt und wurde geschlossen.
       *[other] Diese Fast-Track-Lobby wurde geschlossen.
    } Öffne eine neue mit `/fasttrack new`.
button-join = Mitspielen
button-leave = Verlassen
button-sit-out = Aussetzen
button-add-player = Dazuholen
button-instead =
    { $pace ->
        [live] Lieber live
       *[days] Lieber mehrtägig
    }
button-options = Optionen
button-start = Starten
button-play-now = Sofort spielen
button-last-options = Wie letztes Mal
button-add-mercy = Starthilfe einschalten
done-leave = Du hast die Lobby verlassen.
done-sit-out = Diesmal setzt du aus. Zum nächsten Spiel lade ich dich ein.
done-join = Du hast einen Platz. Das Spiel ist in { $channel }.
add-player = **Wer spielt noch mit?**
button-guests = Ein Gast an meinem Handy
field-guest = Name des Handy-Gasts
field-guest-note =
    { $seated ->
        [yes] Lösche den Namen, um diesen Platz freizugeben.
       *[no] Die Person bekommt einen eigenen Platz und zieht an deinem Handy.
    }
button-computer =
    { $level ->
        [easy] Computer: leicht
        [hard] Computer: schwer
       *[normal] Computer: normal
    }
button-own-seat =
    { $teams ->
        [yes] Mein Team und meine Farbe
       *[no] Meine Farbe
    }

## Der eigene Platz

join-to-choose = Eine Farbe hat nur, wer in der Lobby ist. Drücke zuerst **Mitspielen**.
which-own-seat = Für wen?
field-team = Team
field-any-team = Team egal
field-team-note = Mit { $people }
field-colour = Farbe
field-any-colour = Farbe egal
field-colour-note =
    { $teams ->
        [yes] Gehört die Farbe nicht zu deinem Team, bekommst du eine passende.
       *[no] Die freien Farben in einem Spiel für { $count }. Gespielt wird im Uhrzeigersinn.
    }
team-came-first = { $colour } gehört nicht zu Team { $team }, daher hast du eine passende Farbe bekommen.
team-taken = In diesem Team ist kein Platz mehr frei. Wähle neu.
colour-taken = { $colour } ist nicht mehr frei. Wähle neu.

## Optionen

options-not-yours = Ändern kann das nur, wer diese Lobby leitet: { $creator }.
form-pace = Tempo und Tipps
field-pace = Tempo
field-pace-note = Ohne Auswahl spielt ihr live: „Schnell“, wenn ein Computer dabei ist, sonst die erste Option.
field-hints = Tipps oder Wertung
field-hints-name =
    { $on ->
       *[yes] Tipps
        [no] Gewertet, ohne Tipps
    }
field-hints-note =
    { $on ->
       *[yes] Alle können heimlich nachsehen, wie der Computer auf Stufe „Schwer“ ziehen würde.
        [no] Für eine Wertung braucht es Menschen auf zwei Seiten.
    }
field-clock = Bedenkzeit im Spiel über mehrere Tage
field-clock-note = Danach entscheidet der Computer.
field-keep-playing = Nach dem Spiel
field-keep-playing-note = Das nächste Spiel beginnt einen Tag später von selbst und läuft über mehrere Tage.
form-board = Murmeln und Brett
field-switches = Weiteres
form-seats = Teams und Plätze
field-teams = Teams
field-teams-note = Alle wählen dann unter Optionen ihr Team.
field-remove = Aus der Lobby entfernen
field-level = Computer
computer =
    { $level ->
        [easy] { $name } (Computer, leicht)
       *[normal] { $name } (Computer, normal)
        [hard] { $name } (Computer, schwer)
    }
menu-invite = Leute persönlich einladen
invitations-sent = Eingeladen: { $people }. Wer gerade Ruhezeit hat, wird danach benachrichtigt.
button-close-lobby = Lobby schließen
close-question =
    { $count ->
        [one] { $people } hat hier einen Platz. Die Lobby trotzdem schließen?
       *[other] { $people } haben hier einen Platz. Die Lobby trotzdem schließen?
    }
button-yes-close = Ja, schließen
lobby-is-closed = Die Lobby ist geschlossen.

## Werte der Optionen

rule-set-magnetic = Karte aufdecken
rule-set-dice = Zwei Würfel
rule-set-classic = Fünf Handkarten
teams-none = Keine Teams
teams-2v2 = 2 gegen 2
teams-3v3 = 3 gegen 3
teams-2v2v2 = 2 gegen 2 gegen 2
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
clock-none = Ohne Zeitlimit
summary-no-hints = Keine Tipps
summary-level =
    { $level ->
        [easy] Computer: leicht
       *[hard] Computer: schwer
    }
summary-clock = { $time } Bedenkzeit
summary-teams = Teams, { $teams }

## Hausregeln

house-arms-title = Arme des Bretts
house-arms =
    { $value ->
        [0] So viele wie nötig
       *[other] { $value } Arme
    }
house-arms-meaning = Unbesetzte Arme machen die Runde länger.
house-marbles-title = Murmeln pro Farbe
house-marbles =
    { $value ->
        [one] { $value } Murmel
       *[other] { $value } Murmeln
    }
house-marbles-meaning = Für ein kurzes Spiel nimm zwei Murmeln und den Vorsprung.
house-centre =
    { $value ->
       *[yes] Mit Mitte
        [no] Ohne Mitte
    }
house-centre-meaning = Die Mitte ist von jedem Stern aus eine Abkürzung.
house-head_start =
    { $value ->
        [yes] Mit Vorsprung
       *[no] Ohne Vorsprung
    }
house-head_start-meaning = Mit Vorsprung beginnt eine Murmel jeder Farbe auf ihrem Startfeld.

## Zeitspannen

seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
