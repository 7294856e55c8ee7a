button-autopilot =
    { $level ->
       *[nothing] Autopilot: aus
        [draws] Autopilot: Karten und Würfel
        [obvious] Autopilot: klare Züge
        [minor] Autopilot: Kleinigkeiten
        [everything] Autopilot: alles
    }
autopilot-heading = **Wie viel soll der Computer dir abnehmen?**
autopilot-nothing = Nichts
autopilot-nothing-meaning = - **Nichts:** Du entscheidest alles selbst.
autopilot-draws = Karten und Würfel
autopilot-draws-meaning = - **Karten und Würfel:** Er deckt auf und würfelt für dich.
autopilot-obvious = Klare Züge
autopilot-obvious-meaning = - **Klare Züge:** Er zieht auch, wenn ein Zug klar der beste ist.
autopilot-minor = Kleinigkeiten
autopilot-minor-meaning = - **Kleinigkeiten:** Er zieht auch, wenn es kaum darauf ankommt.
autopilot-everything = Alles
autopilot-everything-meaning = - **Alles:** Er spielt dieses Spiel, bis du **Bin zurück** drückst.
autopilot-at-quickest = Beim Tempo dieses Tisches macht der Computer die klaren Züge für alle.
autopilot-in-league = In einer Liga wählt **Alles** die Züge zufällig.
autopilot-is-kept = -# Deine nächsten Spiele beginnen mit derselben Stufe, nur nicht mit „Alles“.
done-assist =
    { $level ->
       *[nothing] Dein Autopilot ist aus.
        [draws] Der Computer deckt auf und würfelt für dich. Jede Entscheidung bleibt bei dir.
        [obvious] Der Computer zieht für dich, wenn ein Zug klar der beste ist. Knappe Entscheidungen bleiben bei dir.
        [minor] Der Computer übernimmt klare Züge und Kleinigkeiten. Wichtige Entscheidungen bleiben bei dir.
    }
done-autopilot =
    { $deserted ->
        [yes] Du bist auf Autopilot. Sonst ist niemand da, also pausiert das Spiel, bis jemand **Bin zurück** drückt.
       *[no] Der Computer spielt für dich, bis du **Bin zurück** drückst.
    }

button-speed =
    { $speed ->
        [by-hand] Tempo: von Hand
       *[quick] Tempo: schnell
        [quickest] Tempo: Turbo
    }
speed-heading = **Wie schnell soll dieser Tisch spielen?**
speed-by-hand = Von Hand
speed-by-hand-meaning = - **Von Hand:** Du deckst selbst auf oder würfelst, siehst jeden Zug und kannst einen Zug zurücknehmen.
speed-quick = Schnell
speed-quick-meaning = - **Schnell:** Der Bot deckt auf und würfelt für alle. Er hält nur an, wenn es etwas zu entscheiden gibt. Willst du einen Zug prüfen, bevor er gilt, schalte unter `/fasttrack settings` **Züge bestätigen** ein.
speed-quickest = Turbo
speed-quickest-meaning = - **Turbo:** Er macht auch die klaren Züge für alle. Alle müssen zustimmen.
speed-vote-is-open = Über den Turbo wird gerade abgestimmt.
done-speed =
    { $speed ->
        [by-hand] Alle decken wieder selbst auf oder würfeln selbst.
       *[quick] Das Spiel hält nur an, wenn es etwas zu entscheiden gibt.
        [quickest] Der Computer macht jetzt die klaren Züge für alle.
    }
