more-heading =
    { $rated ->
        [yes] **Spiel { $game }** · { $summary } · Gewertet
       *[no] **Spiel { $game }** · { $summary }
    }
button-pause = Pausieren
button-offer-seat = Platz anbieten
button-withdraw-offer = Angebot zurückziehen
button-ending =
    { $voting ->
        [yes] Über Abbruch abstimmen
       *[no] Aufgeben oder abbrechen
    }
ways-to-end = Mit **Aufgeben** geht dein Platz an einen Computer. **Spiel abbrechen** beendet das Spiel für alle, wenn alle zustimmen.
button-abort = Spiel abbrechen
button-agree = Dem Abbruch zustimmen
button-agree-and-lose = Abbruch als meine Niederlage annehmen
button-refuse = Nicht abbrechen
button-resign = Aufgeben
button-replace = Jemanden ersetzen
button-abort-now = Ohne Abstimmung abbrechen
button-fair-draws = Fairer Zufall
button-export = Protokoll exportieren

## Rückfragen

sure-resign =
    { $last ->
        [yes] Aufgeben? Du bist der letzte Mensch im Spiel, also endet es. Das zählt als deine Niederlage, sofern du keine Vertretung bist. Du kannst es nicht rückgängig machen.
       *[no] Aufgeben? Ein Computer übernimmt. Das zählt als deine Niederlage, sofern du keine Vertretung bist. Du kannst es nicht rückgängig machen.
    }
sure-resign-guests = Deine Handy-Gäste gehen mit dir.
sure-abort = Das Spiel abbrechen?
sure-abort-now = Das Spiel sofort abbrechen? Du kannst das nicht rückgängig machen.
sure-must-agree =
    { $count ->
        [0] Das gilt sofort.
        [one] Auch { $people } muss zustimmen.
       *[other] Auch { $people } müssen zustimmen.
    }
sure-abort-is-loss = Das Spiel ist gewertet, und auf der Gegenseite ist jemand abwesend. Stimmt diese Seite nicht zu, zählt es als deine Niederlage.
sure-abort-alone-is-loss = Das Spiel ist gewertet, und auf der Gegenseite hat jemand nicht zugestimmt. Es zählt daher als deine Niederlage.
button-yes-resign = Ja, aufgeben
button-yes-abort = Ja, Spiel abbrechen

## Vertretungen

which-seat = Welcher Platz?
which-substitute = Wer soll für { $colour } übernehmen? Die Person wird einmal benachrichtigt und muss zusagen.
menu-substitute = Vertretung wählen
button-give-to-computer = An einen Computer übergeben

## Erledigt

done-offer = { $to } kann jetzt für { $colour } übernehmen.
done-accept = Der Platz gehört dir.
done-drop-offer = Das Angebot ist zurückgezogen.
done-replace =
    { $ended ->
        [yes] Das war der letzte Mensch im Spiel, also ist es zu Ende.
       *[no] Für { $colour } spielt jetzt ein Computer.
    }
done-resign = Du hast aufgegeben.
done-come-back = Willkommen zurück.
done-pause = Das Spiel pausiert. Wer mitspielt, kann es fortsetzen.
done-resume =
    { $deserted ->
        [yes] Alle sind abwesend oder auf Autopilot. Das Spiel wartet, bis jemand **Bin zurück** drückt.
       *[no] Das Spiel geht weiter.
    }
done-claim = Du hast den Sieg beansprucht.
done-vote = Ich frage jetzt die anderen.
done-refuse = Das Spiel geht weiter wie bisher.
done-abort =
    { $lost ->
        [yes] Das Spiel ist abgebrochen und zählt als deine Niederlage.
       *[no] Das Spiel ist abgebrochen.
    }
