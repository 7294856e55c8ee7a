ping-board-below = -# Das Brett findest du weiter unten im Kanal.

notice-invited = { $by } lädt dich zu Fast Track ein. Drücke **Mitspielen**.
notice-invited-to-rematch = { $by } möchte eine Revanche in Fast Track. Drücke **Mitspielen** oder **Aussetzen**.
notice-invited-back = Beim letzten Fast-Track-Spiel hast du ausgesetzt. Mit **Mitspielen** bist du wieder dabei.
notice-kept-playing = Du hast einen Platz im nächsten Fast-Track-Spiel. Keine Zeit? Drücke **Aussetzen**.
notice-joined = { $person } ist jetzt in deiner Fast-Track-Lobby. Drücke **Starten**, wenn alle da sind.
notice-still-waiting = Deine Fast-Track-Lobby wartet noch. Mit **Starten** spielst du mit denen, die da sind.
notice-kicked = Du wurdest aus der Lobby von Fast-Track-Spiel { $game } entfernt.
notice-rules-changed = { $by } hat in der Lobby von Fast-Track-Spiel { $game } die Regeln geändert.
notice-lobby-passed = Du leitest jetzt die Lobby von Fast-Track-Spiel { $game }. Drücke **Starten**, wenn alle da sind.
notice-lobby-closed = { $by } hat die Lobby von Fast-Track-Spiel { $game } geschlossen.
notice-table-seated = Dein Ligatisch ist bereit: Fast-Track-Spiel { $game } hat begonnen.

notice-turn-came = Du bist in Fast-Track-Spiel { $game } dran.
notice-nudged = Fast-Track-Spiel { $game } wartet auf dich.
notice-reminded = Fast-Track-Spiel { $game } wartet noch immer auf dich.

notice-put-on-autopilot = Deine Zeit ist in Fast-Track-Spiel { $game } zweimal abgelaufen, daher spielt der Computer für dich. Drücke **Bin zurück**, um wieder selbst zu spielen.
notice-allowance-spent = Länger darfst du Fast-Track-Spiel { $game } nicht anhalten. Der Computer spielt für { $colour }, bis du zurück bist.
notice-pace-changed = { $colour } hat Fast-Track-Spiel { $game } auf live umgestellt.
notice-resigned = { $colour } hat in Fast-Track-Spiel { $game } aufgegeben. Du kannst den Sieg beanspruchen oder weiterspielen.
notice-paused = { $colour } hat Fast-Track-Spiel { $game } pausiert.
notice-resumed = Die Pause in Fast-Track-Spiel { $game } ist vorbei.
notice-vote-opened = { $colour } möchte Fast-Track-Spiel { $game } abbrechen. Antworte unter **Mehr**.
notice-vote-failed = Nicht alle wollten Fast-Track-Spiel { $game } abbrechen, also geht es weiter.
notice-seat-offered =
    { $to_is_you ->
        [yes] { $by } bietet dir an, in Fast-Track-Spiel { $game } für { $colour } zu übernehmen. Drücke **Platz annehmen** oder **Ablehnen**.
       *[no] { $by } möchte deinen Platz in Fast-Track-Spiel { $game } an { $to } vergeben. Drücke **Ablehnen**, um ihn zu behalten.
    }
notice-offer-not-taken = Niemand hat in Fast-Track-Spiel { $game } für { $colour } übernommen. Dein Angebot gilt nicht mehr.
notice-seat-lost =
    { $to_computer ->
        [yes] Die Moderation hat deinen Platz in Fast-Track-Spiel { $game } einem Computer gegeben.
       *[no] Eine Vertretung hat deinen Platz in Fast-Track-Spiel { $game } übernommen.
    }
notice-closing-soon = Fast-Track-Spiel { $game } wird bald geschlossen, falls niemand **Bin zurück** drückt.
notice-round-ending = Die Ligarunde endet { $at }. Dann spielt der Computer Fast-Track-Spiel { $game } zu Ende.
notice-parked = Fast-Track-Spiel { $game } ruht, weil sein Brett immer wieder gelöscht wird, vielleicht von einem anderen Bot. Ist das behoben, gib `/fasttrack board` ein.
notice-went-back =
    { $unrated ->
        [yes] Fast-Track-Spiel { $game } wurde auf eine Sicherung zurückgesetzt, die letzten Züge fehlen daher vielleicht. Es wird nicht mehr gewertet, weil die nächsten Karten oder Würfe bekannt sein könnten.
       *[no] Fast-Track-Spiel { $game } wurde auf eine Sicherung zurückgesetzt, die letzten Züge fehlen daher vielleicht.
    }
notice-game-ended =
    { $cause ->
        [moderator] { $by } (Moderation) hat Fast-Track-Spiel { $game } beendet.
       *[other] Fast-Track-Spiel { $game } ist zu Ende.
    }

## Zeilen zwischen den Zügen

note-resigned = { $colour } hat aufgegeben und den Platz einem Computer überlassen.
note-substituted = Eine Vertretung hat für { $colour } übernommen.
note-replaced = Die Moderation hat den Platz von { $colour } an einen Computer übergeben.
note-put-on-autopilot = { $colour } hat zweimal in Folge die Bedenkzeit überschritten und ist nun auf Autopilot.
note-went-idle = { $colour } hat nicht reagiert, daher geht das Spiel über mehrere Tage weiter. Unter **Mehr** könnt ihr wieder auf live umstellen.
note-pace-changed =
    { $pace ->
        [by-hand] { $colour } hat umgestellt: Alle decken jetzt selbst auf oder würfeln selbst.
        [quick] { $colour } hat das Tempo auf „Schnell“ gestellt.
       *[days] { $colour } hat umgestellt: Gespielt wird jetzt über mehrere Tage.
    }
note-tip-given =
    { $tip ->
        [option] 💡 Wer wie { $colour } auf dem Stern einer anderen Farbe landet, darf von dort über den Fast Track springen, spätestens im nächsten Zug.
        [star-lock] 💡 Solange { $colour } Murmeln auf Sternen hat, dürfen nur diese ziehen. Das ist der Preis der Abkürzung.
        [forced-back] 💡 Immer wenn { $colour } keinen normalen Zug hat, muss eine Murmel rückwärts. Einfach aussetzen geht dann nicht.
       *[own-capture] 💡 { $colour } kann auch Murmeln der eigenen Seite in den Zwinger schicken. Ist das der einzige Zug, ist er Pflicht.
    }
