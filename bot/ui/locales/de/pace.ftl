pace-live = Live
pace-by-hand =
    { $draws ->
       *[deck] Reihum aufdecken
        [dice] Reihum würfeln
        [hand] Jeden Zug sehen
    }
pace-quick = Schnell
pace-days = Über mehrere Tage
pace-by-hand-meaning = Du deckst selbst auf oder würfelst, siehst jeden Zug und kannst einen Zug zurücknehmen.
pace-quick-meaning = Ich decke auf oder würfle für alle und halte an, wenn jemand etwas zu entscheiden hat.
pace-days-meaning = Alle ziehen, wenn sie Zeit haben. Ich benachrichtige dich, wenn du etwas zu entscheiden hast.

button-autopilot = Autopilot: { $level }
autopilot-off = Aus
autopilot-easy = Einfache Züge
autopilot-everything = Alles
autopilot-off-meaning = Du entscheidest alles selbst.
autopilot-easy-meaning = Der Computer zieht, wenn der beste Zug klar ist oder es kaum darauf ankommt, auch in deinen nächsten Spielen.
autopilot-everything-meaning =
    { $table ->
        [alone] Der Computer spielt dieses Spiel zu Ende.
        [league] Der Computer wählt deine Züge zufällig, bis du **Bin zurück** drückst.
       *[friends] Der Computer spielt für dich, bis du **Bin zurück** drückst.
    }
