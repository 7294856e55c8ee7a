## Die Analyse

button-review = Analyse
button-puzzle = Den besseren Zug suchen
button-my-mistakes = Meine Fehler zeigen
button-turning-point = Wendepunkt ansehen
button-back-to-review = Zurück zur Analyse
button-next-mistake = Weiter
review-making = Ich gehe das ganze Spiel Zug um Zug durch. Das dauert ein paar Sekunden…
review-not-over = Ein Spiel lässt sich erst analysieren, wenn es zu Ende ist.
review-nothing-played = In diesem Spiel wurde nichts gespielt, also gibt es nichts zu analysieren.
work-on-its-way = Ich arbeite noch an deiner letzten Anfrage.
worker-busy = Ich erstelle gerade andere Zeitraffer und Analysen. Versuche es in einer Minute noch einmal.
review-heading = ### Spiel { $game }: Lag es am Zufall oder an dir?
review-won =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **An beidem.** Du hast gut gespielt, und das Glück war auf deiner Seite.
               *[no] **An dir.** Du hast gut gespielt und hattest kaum oder gar nicht mehr Glück als die anderen.
            }
       *[no]
            { $luckier ->
                [yes] **Vor allem am Zufall.** Das Glück war auf deiner Seite und hat ein paar schwache Züge wettgemacht.
               *[no] **Noch einmal gut gegangen.** Du hast trotz einiger schwacher Züge gewonnen.
            }
    }
review-lost =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Am Zufall.** Du hast gut gespielt, aber wer gewonnen hat, hatte mehr Glück.
               *[no] **Nicht an dir.** Du hast gut gespielt, doch gute Züge gewinnen nicht immer.
            }
       *[no]
            { $luckier ->
                [yes] **An beidem.** Wer gewonnen hat, hatte mehr Glück, und du hast ein paar schwache Züge gemacht.
               *[no] **Eher an dir.** Du hattest etwa so viel Glück wie die Seite, die gewonnen hat, oder mehr, und hast ein paar schwache Züge gemacht.
            }
    }
review-stopped = **Niemand hat alle Murmeln ins Ziel gebracht.** Als das Spiel endete, lag deine Siegchance bei { $chance } %.
review-blocked = **Niemand hat gewonnen.** Das Spiel endete, als keine Murmel mehr ziehen konnte.
review-given-up = **Eine Aufgabe hat entschieden.** Wer zuerst im Ziel war, hatte aufgegeben.
review-no-choice = **Nicht an dir.** Du hast in diesem Spiel nichts selbst entschieden.
review-fortune =
    { $fortune ->
        [very_lucky] viel Glück
        [lucky] Glück
        [unlucky] Pech
        [very_unlucky] viel Pech
       *[even] weder Glück noch Pech
    }
review-skill =
    { $skill ->
        [excellent] ausgezeichnete Züge
        [good] gute Züge
        [mixed] durchwachsene Züge
        [costly] schwache Züge
       *[untested] nichts selbst entschieden
    }
review-player =
    { $player }: { $fortune }, { $skill }
    -# Glück { $luck } Punkte (eigene Karten oder Würfe { $own }){ $choices ->
        [0] {""}
        [one] {" "}· eine Entscheidung kostete { $cost ->
            [one] 1 Punkt
           *[other] { $cost } Punkte
        }
       *[other] {" "}· { $choices } Entscheidungen kosteten { $cost ->
            [one] 1 Punkt
           *[other] { $cost } Punkte
        }
    }{ $covered ->
        [0] {""}
       *[other] {" "}· { $covered }-mal entschied der Computer
    }
review-turning-point = **Der Wendepunkt** war Zug { $turn }: Er brachte { $side } von { $before } % auf { $after } %.
review-mistakes =
    { $count ->
        [0] **Du hast keinen klaren Fehler gemacht.**
        [one] **Du hast einen Fehler gemacht.** Nur du kannst ihn ansehen.
        [2] **Du hast zwei Fehler gemacht.** Nur du kannst sie ansehen.
        [3] **Du hast drei Fehler gemacht.** Nur du kannst sie ansehen.
       *[other] **Du hast { $count } Fehler gemacht.** Nur du kannst die { $shown } schwersten ansehen.
    }
review-key = -# Ein Punkt entspricht 1 % Siegchance, geschätzt vom Computer auf Stufe „Schwer“. Beim Glück zählen die Karten und Würfe aller: Das Pech der Gegenseite ist dein Glück.
review-key-hands = -# Das Glück einer Karte wird beim Austeilen bewertet. Wie gut sie später passt, ist auch Glück, steckt aber nicht in diesen Zahlen.
alt-review = Ein Diagramm mit der Siegchance jeder Seite, Zug um Zug. Der Wendepunkt ist bei Zug { $turn } markiert.

## Fehler

no-such-mistake = Diesen Fehler von dir gibt es in der Analyse nicht.
puzzle-heading =
    { $count ->
        [one] ### Zweiter Versuch: Zug { $turn }
       *[other] ### Zweiter Versuch, { $place } von { $count }: Zug { $turn }
    }
puzzle-question = Was ist hier am besten?
puzzle-answer =
    { $result ->
        [best] ### Ja, { $letter } ist am besten
        [close] ### Ja, { $letter } ist etwa so gut wie der beste Zug
       *[wrong] ### Nein, es gibt etwas Besseres als { $letter }
    }
mistake-heading =
    { $count ->
        [one] ### Dein Fehler: Zug { $turn }
       *[other] ### Fehler { $place } von { $count }: Zug { $turn }
    }
mistake-drew =
    { $cards ->
        [yes] Du hast { INITIAL($draw) ->
            [a] ein **Ass**
            [k] einen **König**
            [d] eine **Dame**
            [b] einen **Buben**
            [j] einen **Joker**
           *[other] eine **{ $draw }**
        } aufgedeckt.
       *[no] Du hast eine **{ $draw }** gewürfelt.
    }
mistake-held = Deine Karten waren { $cards }.
mistake-helping = Du musstest wählen, wem du hilfst.
mistake-help = { $teammate } helfen
mistake-card = { $card } spielen: { $move }
mistake-option = **{ $letter }** · { $choice }
    { $role ->
        [made] -# So hast du gezogen. Siegchance: { $chance } %
        [best] -# Der beste Zug. Siegchance: { $chance } %
       *[picked] -# Deine Antwort. Siegchance: { $chance } %
    }
mistake-reason =
    { $merit ->
        [wins] **Warum { $best }?** Damit gewinnst du das Spiel.
        [captures] **Warum { $best }?** Das Schlagen wirft die Gegenseite um { $better ->
            [one] einen Schritt
           *[other] { $better } Schritte
        } zurück.
        [hinders] **Warum { $best }?** Der Tausch wirft die Gegenseite um { $better ->
            [one] einen Schritt
           *[other] { $better } Schritte
        } zurück.
        [spares_own] **Warum { $best }?** { $made } schickt eine Murmel deiner eigenen Seite in den Zwinger.
        [saves_steps] **Warum { $best }?** Deine Seite braucht danach insgesamt noch { $better ->
            [one] einen Schritt
           *[other] { $better } Schritte
        }, nach { $made } sind es { $worse }.
        [safer] **Warum { $best }?** Das ist sicherer. Das Risiko, dass dich jemand mit der nächsten Karte oder dem nächsten Wurf schlägt, liegt danach bei { $better } %, nach { $made } bei { $worse } %.
        [threatens] **Warum { $best }?** So kommt eine gegnerische Murmel in Reichweite: Mit { $better } % aller Karten oder Würfe könntest du schlagen. Nach { $made } sind es { $worse } %.
        [short_cut] **Warum { $best }?** So kommt eine Abkürzung in Reichweite: Dein nächster Zug brächte im Schnitt { $better } Schritte. Nach { $made } sind es { $worse }.
        [sets_up] **Warum { $best }?** Das bereitet deinen nächsten Zug vor: Er brächte im Schnitt { $better } Schritte. Nach { $made } sind es { $worse }.
        [home] **Warum { $best }?** So hast du mehr Murmeln sicher im Ziel als mit { $made }.
        [enters] **Warum { $best }?** So kommt eine Murmel aus dem Zwinger, mit { $made } nicht.
        [fewer_lost] **Warum { $best }?** So kannst du öfter ziehen: Danach wären { $better } % aller Karten oder Würfe Nieten, nach { $made } aber { $worse } %.
        [plays_again] **Warum { $best }?** So darfst du gleich noch eine Karte spielen, während { $made } deinen Zug beendet.
        [keeps_card] **Warum { $best }?** So behältst du { INITIAL($card) ->
            [a] das **Ass**
            [k] den **König**
            [d] die **Dame**
            [b] den **Buben**
            [j] den **Joker**
           *[other] die **{ $card }**
        } für später.
        [front_first] **Warum { $best }?** So zieht die Murmel, die näher am Ziel ist und mehr verliert, wenn sie geschlagen wird.
       *[unclear] **Warum { $best }?** Kein einzelner Grund sticht heraus. Dem Computer gefällt die Stellung insgesamt besser.
    }
task-puzzle = versucht es nochmal
task-mistake = nahm { $made }; { $best } ist besser

## Können und Glück

stats-trend =
    { $games ->
        [one] **In einem analysierten Spiel:** { $fortune }, { $skill }
       *[other] **In { $games } analysierten Spielen:** { $fortune }, { $skill }
    }
    -# Siegchance in Punkten: Glück { $luck } pro Spiel, { $cost } verschenkt je zehn Entscheidungen
button-review-latest =
    { $count ->
        [one] Können und Glück: 1 Spiel auswerten
       *[other] Können und Glück: { $count } Spiele auswerten
    }
stats-reviewing = Ich analysiere Spiel { $number } von { $count }. Jedes dauert ein paar Sekunden…
alt-trend = Balkendiagramme zu jedem Spiel, das älteste zuerst. Können, von 0 für zufällige bis 100 für die besten Züge: { $skill }. Glück, in Punkten: { $luck }.
