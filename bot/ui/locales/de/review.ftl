## Die Analyse eines Spiels

button-review = Analyse
button-my-mistakes =
    { $count ->
        [one] Deinen Fehler verbessern
       *[other] Deine { $count } Fehler verbessern
    }
button-turning-point = Wendepunkt ansehen
button-back-to-review = Zurück zur Analyse
button-next-mistake = Nächster Fehler
review-making = Ich gehe das ganze Spiel Zug um Zug durch. Das dauert ein paar Sekunden…
review-not-over = Ein Spiel lässt sich erst analysieren, wenn es zu Ende ist.
review-nothing-played = In diesem Spiel wurde nichts gespielt, also gibt es nichts zu analysieren.
work-on-its-way = Ich arbeite noch an deiner letzten Anfrage.
worker-busy = Ich erstelle gerade andere Zeitraffer und Analysen. Versuche es in einer Minute noch einmal.
review-heading = ### Analyse von Spiel { $game }
review-skill =
    { $skill ->
        [flawless] **Du hast gut entschieden:**
        [good] **Deine Entscheidungen haben dich nur wenig gekostet:**
       *[costly] **Deine Entscheidungen haben dich viel gekostet:**
    } { $count }.
review-no-choice = **Du hast in diesem Spiel nichts selbst entschieden.**
review-count =
    { $choices ->
        [one] { $mistakes ->
            [0] nur eine Entscheidung, und kein Fehler
           *[other] nur eine Entscheidung, und die war ein Fehler
        }
       *[other] { $mistakes ->
            [0] kein Fehler
            [one] ein Fehler
           *[other] { $mistakes } Fehler
        } bei { $choices } Entscheidungen
    }
review-missed-win = In Zug { $turn } hast du einen sicheren Sieg verpasst.
review-worst =
    { $count ->
        [one] Das war in Zug { $turn }.
       *[other] Der größte war in Zug { $turn }.
    } Deine Siegchance lag mit dem besten Zug bei { $best } %, mit deinem bei { $chosen } %.
review-covered =
    { $count ->
        [one] -# Nicht mitgezählt ist eine Entscheidung, die der Computer für dich traf.
       *[other] -# Nicht mitgezählt sind { $count } Entscheidungen, die der Computer für dich traf.
    }
review-turning-point =
    { $setback ->
        [bad_luck] **Der Wendepunkt** war Zug { $turn }, als { $player } Pech hatte.
        [mistake] **Der Wendepunkt** war Zug { $turn }, als { $player } einen Fehler machte.
       *[none] **Der Wendepunkt** war Zug { $turn }.
    } Für { $side } stieg die Siegchance von { $before } % auf { $after } %.
review-won =
    {""}**War dein Sieg Glück?** { $luck ->
        [mostly] Größtenteils ja. Das Glück hat dir viel mehr geholfen als die Fehler der anderen.
        [partly] Zum Teil. Auch schwächere Züge der Gegenseite haben dir geholfen.
       *[hardly] Nein. Du hast vor allem durch schwächere Züge der Gegenseite gewonnen.
    }
review-watched =
    {""}**War der Sieg von { $winner } Glück?** { $luck ->
        [mostly] Größtenteils ja. Das Glück hat viel mehr ausgemacht als alle Fehler.
        [partly] Zum Teil. Auch schwächere Züge der Gegenseite haben geholfen.
       *[hardly] Nein. Es lag vor allem an schwächeren Zügen der Gegenseite.
    }
review-lost =
    {""}**War deine Niederlage Pech?** { $luck ->
        [mostly] { $costly ->
            [yes] Größtenteils ja. Deine Entscheidungen haben geschadet, aber das Pech mindestens doppelt so viel.
           *[no] Größtenteils ja. Das Pech hat viel mehr ausgemacht als alle Entscheidungen.
        }
        [partly] { $costly ->
            [yes] Zum Teil. Es lag auch an deinen Entscheidungen.
           *[no] Zum Teil. An einem großen Fehler von dir lag es jedenfalls nicht.
        }
       *[hardly] { $costly ->
            [yes] Nein. Es lag mehr an den Zügen, auch an deinen.
           *[no] Nein, aber an einem großen Fehler von dir lag es auch nicht.
        }
    }
review-stopped = **Niemand hat alle Murmeln ins Ziel gebracht.** Als das Spiel endete, lag deine Siegchance bei { $chance } %.
review-blocked = **Niemand hat gewonnen.** Das Spiel endete, als keine Murmel mehr ziehen konnte.
review-given-up = **Das Spiel wurde durch Aufgabe entschieden.** Wer zuerst im Ziel war, hatte aufgegeben.
review-player =
    { $choices ->
        [0] { $player } hatte nichts zu entscheiden.
       *[other] { $player }: { $count }
    }
alt-review = Ein Diagramm der Siegchance jeder Seite, Zug für Zug.
no-such-mistake = Diesen Fehler gibt es in deiner Analyse nicht.
mistake-heading =
    { $count ->
        [one] ### Spiele Zug { $turn } noch einmal
       *[other] ### Fehler { $place } von { $count }: Spiele Zug { $turn } noch einmal
    }
mistake-source = -# Aus Spiel { $game }, Zug { $turn }

## Können und Glück in der Statistik

stats-trend =
    { $games ->
        [one] **In einem analysierten Spiel:** { $count }
       *[other] **In { $games } analysierten Spielen:** { $count }
    }
stats-luck =
    { $wins ->
        [0] Glück und Pech haben sich etwa ausgeglichen.
       *[other] Mit durchschnittlichem Glück hätte es etwa { $wins ->
            [one] einen Sieg
           *[other] { $wins } Siege
        } { $gained ->
            [yes] weniger gegeben.
           *[no] mehr gegeben.
        }
    }
button-review-latest =
    { $count ->
        [one] Können und Glück: 1 Spiel auswerten
       *[other] Können und Glück: { $count } Spiele auswerten
    }
stats-reviewing = Ich analysiere Spiel { $number } von { $count }. Jedes dauert ein paar Sekunden…
alt-trend = Balkendiagramme je Spiel: was die Entscheidungen kosteten, und das Glück. Spiele mit teuren Entscheidungen: { $costly }. Spiele mit Glück: { $lucky }.
