former-player = Unbekannt
unnamed-player = jemand

## Die erste Zeile

head-waiting = Das Spiel wartet auf { $who }.
head-stake =
    { $named ->
       *[yes] { $who }, dein Zug gegen { $rivals }: { CAPITAL($stake) }.
        [no] { $who }, dein Zug: { CAPITAL($stake) }.
    }
head-others =
    { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
head-due = { $line } Die Bedenkzeit endet { $due }.
head-nudge = Noch da? { $line }
head-reminder = Erinnerung: { $line }
head-computer =
    { COUNT($colours) ->
        [one] { $colours } ist dran: Der Computer spielt.
       *[other] { $colours } sind dran: Der Computer spielt.
    }
head-paused = ⏸️ { $colour } hat Fast-Track-Spiel { $game } pausiert, und die Uhr steht. Wer mitspielt, kann es fortsetzen.
head-deserted = ⏸️ Fast-Track-Spiel { $game } pausiert und wird { $closing } geschlossen, falls niemand **Bin zurück** drückt.

ping-more-news = Weitere Neuigkeiten findest du unter `/fasttrack games`.

## Worum es geht

stake-win =
    { $drawn ->
        [yes] mit { $draw } kannst du gewinnen
       *[no] mit { $draw } würdest du gewinnen
    }
stake-capture =
    { $drawn ->
        [yes] mit { $draw } kannst du { $victims } schlagen
       *[no] mit { $draw } könntest du { $victims } schlagen
    }
stake-home =
    { $drawn ->
        [yes] mit { $draw } kannst du ins Ziel
       *[no] mit { $draw } könntest du ins Ziel
    }
stake-centre =
    { $drawn ->
        [yes] mit { $draw } kannst du in die Mitte
       *[no] mit { $draw } könntest du in die Mitte
    }
stake-ride =
    { $drawn ->
        [yes] mit { $draw } kannst du den Fast Track nehmen
       *[no] mit { $draw } könntest du den Fast Track nehmen
    }
stake-enter =
    { $drawn ->
        [yes] mit { $draw } kannst du aus dem Zwinger
       *[no] mit { $draw } könntest du aus dem Zwinger
    }
threat-win = nur ein Zug trennt { $rival } vom Sieg
threat-capture = Achtung, { $rival } könnte dich schlagen
stake-ahead = du liegst vorn
stake-behind =
    { $count ->
        [one] vorn liegt { $leaders }
       *[other] vorn liegen { $leaders }
    }
stake-level = niemand liegt vorn

## Was zu tun ist

demand-throw = jetzt wird geknobelt, wer beginnt. Die Wahl bleibt geheim, bis alle gewählt haben.
demand-start =
    { $cards ->
        [yes] decke eine Karte auf: Die höchste beginnt.
       *[no] würfle: Der höchste Wurf beginnt.
    }
demand-help =
    { $cards ->
       *[yes] deine Murmeln sind im Ziel, also spielst du die nächste Karte für dein Team.
        [no] deine Murmeln sind im Ziel, also würfelst du jetzt für dein Team.
    }
demand-play =
    { $again ->
        [yes] spiele noch eine Karte: Drücke **Deine Karten**.
       *[no] spiele eine Karte: Drücke **Deine Karten**.
    }
demand-flip =
    { $again ->
        [yes] decke noch eine Karte auf.
       *[no] du bist dran: Decke eine Karte auf.
    }
demand-roll =
    { $again ->
        [yes] du darfst noch einmal würfeln.
       *[no] du bist dran mit Würfeln.
    }
demand-move =
    { $cards ->
       *[yes] du hast { INITIAL($draw) ->
            [a] ein **Ass**
            [k] einen **König**
            [d] eine **Dame**
            [b] einen **Buben**
            [j] einen **Joker**
           *[other] eine **{ $draw }**
        } aufgedeckt. { $question }
        [no] du hast eine **{ $draw }** gewürfelt. { $question }
    }
demand-move-for =
    { $cards ->
       *[yes] du hast für { $teammate } { INITIAL($draw) ->
            [a] ein **Ass**
            [k] einen **König**
            [d] eine **Dame**
            [b] einen **Buben**
            [j] einen **Joker**
           *[other] eine **{ $draw }**
        } aufgedeckt. { $question }
        [no] du hast für { $teammate } eine **{ $draw }** gewürfelt. { $question }
    }

ask-move = Wähle einen Zug.
ask-marble = Welche Murmel?
ask-marble-to-split = Du kannst die { $steps } Schritte auf zwei Murmeln aufteilen. Welche zieht zuerst?
ask-marble-to-swap = Du kannst zwei Murmeln tauschen. Welche Murmel nimmst du?
ask-how-far = Wie weit zieht die eingekreiste Murmel?
ask-what = Was soll die eingekreiste Murmel tun?
ask-rest = Welche Murmel zieht den Rest?
ask-rest-after-capture = Der erste Teil schlägt { $victim }. Welche Murmel zieht den Rest?

## Was sonst gilt

limit-forced-back = Kein normaler Zug ist möglich, also muss eine Murmel rückwärts.
limit-discard = Keine Karte passt, also wirf eine ab.
limit-star-lock = Sternzwang: Du darfst nur mit einer Murmel ziehen, die auf einem Stern steht.
standing-away =
    { $meanwhile ->
        [computer] { $colour } ist abwesend und kommt { $back } zurück. So lange spielt der Computer.
        [stopped] { $colour } ist abwesend und kommt { $back } zurück. So lange steht die Uhr.
       *[halted] { $colour } ist abwesend und kommt { $back } zurück.
    }
standing-autopilot =
    { $count ->
        [one] { $colours } ist auf Autopilot.
       *[other] { $colours } sind auf Autopilot.
    }
standing-timed-out = Bei { $colour } lief die Zeit ab, also zog der Computer. Passiert das gleich wieder, übernimmt der Autopilot.
standing-overdue = Dieser Zug steht seit einer Woche aus. Wer mitspielt, kann den Platz unter **Mehr** einer Vertretung anbieten.
standing-offer = { $to } kann für { $colour } übernehmen. Das Angebot verfällt { $lapses }.
standing-vote = { $asker } möchte abbrechen. Es fehlt noch die Antwort von { $people }, unter **Mehr**.
standing-quick = ⏩ Ich decke für alle auf oder würfle für sie und halte an, wenn jemand etwas zu entscheiden hat. Willst du das selbst tun, ändere unter **Mehr** das Tempo.
standing-claim =
    Alle Menschen auf der Gegenseite haben aufgegeben. { $colours } { COUNT($colours) ->
        [one] kann
       *[other] können
    } den Sieg beanspruchen oder weiterspielen.
standing-mercy = 🍀 Starthilfe: { $count } Nieten in Folge bringen eine Murmel ins Spiel. { $needs }.
mercy-needs = { $colour } braucht dafür noch { $count }
foot-more = Frühere Züge unter **Verlauf**

## Das Ende

result-won =
    🏆 { $winners } { COUNT($winners) ->
        [one] hat
       *[other] haben
    } Fast-Track-Spiel { $game } gewonnen!
result-tied = 🏆 Fast-Track-Spiel { $game } endet unentschieden zwischen { $winners }.
result-claimed = 🏆 Fast-Track-Spiel { $game } geht an { $winners }: Alle Menschen auf der Gegenseite haben aufgegeben.
result-blocked = Fast-Track-Spiel { $game } endet ohne Sieg: Niemand kann mehr ziehen.
result-aborted = Fast-Track-Spiel { $game } wurde abgebrochen.
result-moderator = Fast-Track-Spiel { $game } wurde von { $by } (Moderation) abgebrochen.
result-nobody-left = Fast-Track-Spiel { $game } ist zu Ende: Kein Mensch spielt mehr mit.
result-endless = Fast-Track-Spiel { $game } wurde abgebrochen: Mit diesen Regeln hätte es vielleicht nie geendet.
result-seed-shown = Fast-Track-Spiel { $game } wurde beendet: Es wurde auf eine Sicherung zurückgesetzt, und seine Karten oder Würfe könnten bekannt sein.
result-unused = Fast-Track-Spiel { $game } wurde geschlossen, weil 30 Tage lang niemand da war.
result-unreachable = Fast-Track-Spiel { $game } wurde geschlossen, weil ich seinen Kanal nicht erreichen konnte.
result-with-thanks = { $result } Danke fürs Mitspielen, { $people }.
result-conceded =
    { $people } { COUNT($people) ->
        [one] hat
       *[other] haben
    } aufgegeben. Das zählt als Niederlage.
result-last-standing = Damit geht der Sieg an { $people }.
result-home-first = Zuerst im Ziel: { $colours }. Wer aufgegeben hat, kann aber nicht gewinnen.
result-first-player = -# In der Statistik dieses Servers zählt das Ergebnis von { $colour } für { $person }, denn { $person } hat auf diesem Platz begonnen.
result-place =
    { $place ->
        [1] 🥇 { $colours }
        [2] 🥈 { $colours }
        [3] 🥉 { $colours }
       *[other] Rang { $place }: { $colours }
    }
score = Siege bisher: { $scores }
score-computers = Computer
table-has-stopped = Weniger als zwei Personen haben gezogen, darum folgt kein weiteres Spiel.

## Knöpfe

button-flip = Aufdecken
button-roll = Würfeln
button-draw-for =
    { $how ->
       *[flip] Aufdecken für { $teammate }
        [roll] Würfeln für { $teammate }
        [play] Spielen für { $teammate }
    }
button-take-back = Zurücknehmen
button-hint = Tipp
button-back = Zurück
button-other-choices = Weitere Züge ({ $page } von { $pages })
button-your-hand = Deine Karten
button-resume = Fortsetzen
button-come-back = Bin zurück
button-skip = Computer diesen Zug spielen lassen
button-accept = Platz annehmen
button-decline = Ablehnen
button-claim = Sieg beanspruchen
button-rematch = Revanche
button-keep-playing = Immer weiterspielen
button-history = Verlauf
button-more = Mehr
button-confirm = Bestätigen
button-play-it = So ziehen
button-refresh = Aktualisieren
button-share = Teilen

## Private Antworten

board-is-below = Das Brett findest du unten.
board-is-coming = Ich konnte das Brett noch nicht senden. `/fasttrack games` zeigt, wie das Spiel steht.
you-threw = Du hast für { $colour } { $shape } gewählt.
confirm-move = **{ $draw }**: { $move }. So sähe das Brett danach aus.
confirm-by-typing = Noch ist nichts gezogen. Drücke **{ $button }** oder sende `{ $button }` mit `/fasttrack play`.
answer-by-typing = Drücke **{ $button }** oder sende `{ $button }` mit `/fasttrack play`.
typed-hint = Tipps, Tip, Hinweis, Rat, Zugvorschlag
typed-pause = Pause, pausiere, Pause machen, Spiel pausieren, unterbrechen
typed-resign = Aufgabe, gib auf, ich gebe auf, ich geb auf, aussteigen
typed-rematch = nochmal, noch mal, noch einmal, nochmal spielen, Rückspiel, Rematch
hint =
    Tipp für { INITIAL($draw) ->
        [a] das **Ass**
        [k] den **König**
        [d] die **Dame**
        [b] den **Buben**
        [j] den **Joker**
       *[other] die **{ $draw }**
    }: { $move }.
    Warum? { CAPITAL($why) }.
shared-by = -# Geteilt von { $person }

## Handkarten

hand = Karten von { $colour }: { $cards }.
hand-discards = Du hast { $count }-mal in Folge abgeworfen. Beim { $needed }. Mal kommt eine Murmel ins Spiel.
hand-pick = Wähle eine Karte.
hand-idle =
    { $paused ->
        [yes] Das Spiel pausiert.
       *[no] Du kannst gerade nichts ausspielen.
    }
hand-playing =
    { $helping ->
        [yes] Du spielst { INITIAL($card) ->
            [a] das **Ass**
            [k] den **König**
            [d] die **Dame**
            [b] den **Buben**
            [j] den **Joker**
           *[other] die **{ $card }**
        } für { $teammate }. { $question }
       *[no] Du spielst { INITIAL($card) ->
            [a] das **Ass**
            [k] den **König**
            [d] die **Dame**
            [b] den **Buben**
            [j] den **Joker**
           *[other] die **{ $card }**
        }. { $question }
    }
card-for = { $card } für { $teammate }
card-has-moves = Zug wählen…

## Die Leiste im Bild

task-throw =
    { $count ->
        [one] knobelt
       *[other] knobeln
    }
task-play =
    { $again ->
        [yes] spielt nochmal aus
       *[no] spielt aus
    }
task-flip =
    { $again ->
        [yes] deckt nochmal auf
       *[no] deckt auf
    }
task-roll =
    { $again ->
        [yes] würfelt nochmal
       *[no] würfelt
    }
task-move-for =
    { $back ->
        [yes] zieht für { $teammate } zurück
       *[no] zieht für { $teammate }
    }
task-pick-marble = wählt eine Murmel
task-pick-how-far = wählt, wie weit
task-pick-swap = wählt den Tausch
task-finish-split = zieht den Rest
task-confirm = muss bestätigen
task-could-play = könnte so ziehen
task-moved = hat gezogen
banner-paused = Pause
banner-ended =
    { $how ->
        [won] Unentschieden
        [expired] Geschlossen
        [blocked] Niemand kann ziehen
       *[aborted] Abgebrochen
    }

## Bilder in Worten

alt-board = Fast-Track-Brett.
alt-won = Sieg für { $colours }.
alt-draw = Zu spielen ist: { $draw }.
alt-hand = Deine Karten: { $cards }.
alt-card =
    { $playable ->
       *[yes] { $card }
        [no] { $card } (nicht spielbar)
    }
alt-teams =
    { $count ->
        [3] Teams: { $first } gegen { $second } gegen { $third }.
       *[2] Teams: { $first } gegen { $second }.
    }
alt-star-lock = Sternzwang: Nur eine Murmel auf einem Stern darf ziehen.
alt-choices = Zur Wahl: { $choices }.
count-in-home = { $count } im Ziel
count-in-pen = { $count } im Zwinger
count-in-centre = { $count } in der Mitte
count-on-track = Schritte bis zum Ziel: { $steps }
place-of-marble =
    { $mark ->
        [may] { $marble } { $place }, darf springen
        [must] { $marble } { $place }, muss springen
       *[none] { $marble } { $place }
    }
place-centre = in der Mitte
place-home = auf Feld { $hole }
place-track =
    { $past ->
        [0] auf dem Stern von { $arm }
        [one] ein Feld nach dem Stern von { $arm }
       *[other] { $past } Felder nach dem Stern von { $arm }
    }, { $steps ->
        [one] { $steps } Schritt vor dem Ziel
       *[other] { $steps } Schritte vor dem Ziel
    }
words-lately = **Zuletzt**
words-computers = Mit am Tisch: { $computers }.
words-marbles = **Murmeln**
    Die Sterne im Uhrzeigersinn, je 14 Schritte auseinander: { $stars }. Vom Stern einer Farbe sind es 7 Felder bis zu ihrem Zieleingang und 9 bis zu ihrem Startfeld.
words-choices = **Deine Möglichkeiten**, mit `/fasttrack play`
words-more-choices = -# Und noch { $count }. `/fasttrack board text:True` zeigt alle.

## Verlauf und Protokoll

history-title =
    { $count ->
        [0] Der Anfang
        [1] Zug { $first } von { $turns }
       *[other] Züge { $first } bis { $last } von { $turns }
    }
button-first = Anfang
button-step-back = Zurück
button-forward = Vor
button-latest = Ende
button-next-highlight = Nächstes Highlight
button-replay = Zeitraffer
replay-making = Ich erstelle den Zeitraffer. Bei einem langen Spiel dauert das ein wenig…
replay-ready = Spiel { $game } im Zeitraffer.
alt-replay = Das Spiel als Animation, Zug um Zug.
record-ready =
    { $over ->
       *[yes] Das Protokoll von Spiel { $game }.
        [no] Das bisherige Protokoll von Spiel { $game }.
    }
alt-record = Das Protokoll des Spiels
fair-seed-secret = bis zum Spielende geheim
fair-no-salt = gibt es erst ab Spielbeginn
fair-draws =
    Vor dem Spiel erzeuge ich eine geheime Zahl, den **Seed**, und zeige seinen Fingerabdruck: die erste Hälfte vom **Hash** unten. Jede Karte und jeder Wurf folgt aus diesem Seed und einem **Salt**: der ID, die Discord der Nachricht zum Spielbeginn gegeben hat. Ich kann also keinen Seed aussuchen, der jemandem nützt, und kein Zug, kein Zurücknehmen und kein Neustart ändert eine Karte oder einen Wurf.

    Am Spielende verrate ich den Seed. Dann können alle mit `fasttrack verify` prüfen, ob das exportierte Protokoll zum Hash passt, und jede Karte und jeden Wurf nachrechnen.

    Das beweist nicht, dass niemand vorausgeschaut hat: Wer diesen Bot betreibt, kann den Seed lesen.

    {""}**Hash:** `{ $hash }`
    {""}**Salt:** { $salt }
    {""}**Seed:** { $seed }
luck-heading =
    { $cards ->
       *[yes] **Karten, die eine Murmel ins Spiel bringen können**
        [no] **Würfe, die eine Murmel ins Spiel bringen können**
    }
luck-line = { $colour } hatte { $starters } davon, normal wären { $expected }.
