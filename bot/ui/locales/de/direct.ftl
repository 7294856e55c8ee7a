own-board-link = -# Zum Spiel: { $link }
button-own-board = Zurück zum Brett
button-next-game = Nächstes Spiel
button-your-games = Deine Spiele
button-stop-messages = Diese Nachrichten abbestellen
games-waiting =
    { $count ->
        [0] Kein anderes Spiel wartet auf dich.
        [one] Ein weiteres Spiel wartet auf dich.
       *[other] { $count } weitere Spiele warten auf dich.
    }
messages-stopped = Ich schicke dir keine Direktnachrichten mehr. In den Kanälen deiner Spiele wirst du weiter benachrichtigt. Wieder einschalten kannst du sie mit `/fasttrack settings`.
messages-refused = Discord hat meine Direktnachricht an dich abgelehnt. Deshalb habe ich Direktnachrichten ausgeschaltet, auch die tägliche Übersicht. Erlaube Direktnachrichten von Mitgliedern dieses Servers und schalte sie in `/fasttrack settings` wieder ein.

left-server = Du bist nicht mehr auf dem Server dieses Spiels und kannst daher nicht mitspielen.
shut-out = Du kannst den Kanal dieses Spiels gerade nicht nutzen und daher auch von hier aus nicht mitspielen.
channel-lost = Ich sehe den Kanal dieses Spiels nicht mehr und kann dir das Spiel deshalb nicht zeigen. Es bleibt gespeichert, und die Moderation kann mich wieder hineinlassen.
server-unreachable = Ich erreiche den Server dieses Spiels nicht, daher ist nichts passiert. Versuche es im Kanal des Spiels noch einmal.
only-in-server = Dafür brauche ich die Mitgliederliste des Servers. Mach das bitte im Kanal des Spiels.
needs-server = Das geht nur auf einem Server. Mach es dort in einem Kanal.
