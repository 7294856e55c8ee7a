## Vorlagen

preset-aggravation = Wie Aggravation
preset-aggravation-about = Wie Aggravation: Eine 1 oder 6 bringt eine Murmel ins Spiel.
preset-wahoo = Wie Wahoo
preset-wahoo-about = Ein Würfel, und auch nach einer 1 würfelst du noch einmal.
preset-wahoo-walking = Wie Wahoo, ohne Springen
preset-wahoo-walking-about = Ein Würfel, und die Mitte ist die einzige Abkürzung.
preset-masterpiece = Ein Würfel, sichere Sterne
preset-masterpiece-about = Auf einem Stern wird niemand geschlagen, und niemand springt.
preset-woogiez = Karte aufdecken, mit Starthilfe
preset-woogiez-about = Vier Nieten in Folge bringen eine Murmel ins Spiel.
preset-kens = Karte aufdecken, 7 aufteilen
preset-kens-about = Die 7 lässt sich aufteilen, und die Mitte ist sicher.
preset-marblemind = Handkarten, starker König
preset-marblemind-about = Der König zieht 13 Felder, die Dame 12, und niemand springt.
presets-heading = ## Vorlagen

## Zeilen und Schalter

draw-name =
    { $face ->
        [A] Ass
        [J] Bube
        [Q] Dame
        [K] König
        [Jk] Joker
       *[other] { $face }
    }
change-row =
    { $again ->
        [yes] { $draw }: { $powers }, dann noch einmal dran
       *[no] { $draw }: { $powers }
    }
change-ride =
    { $value ->
        [option] Wer auf einem Stern landet, erhält das Sprungrecht
        [commit] Wer von einem Stern springt, muss weiterspringen
        [free] Wer von einem Stern springt, darf an jedem anderen aussteigen
       *[off] Niemand springt über den Fast Track
    }
change-exit =
    { $value ->
        [any] Die Mitte führt zu jedem Stern
        [own] Die Mitte führt zum eigenen Stern
       *[none] Es gibt keine Mitte
    }
change-lock =
    { $value ->
        [on] Sternzwang: Hast du Murmeln auf Sternen, dürfen nur diese ziehen
       *[off] Kein Sternzwang
    }
change-stuck =
    { $value ->
        [back] Ohne anderen Zug muss eine Murmel rückwärts
       *[pass] Ohne Zug verfällt die Karte oder der Wurf (Niete)
    }
change-own =
    { $value ->
        [capture] Du kannst deine eigene Farbe schlagen
       *[block] Du darfst nicht auf deiner eigenen Farbe landen
    }
change-lost =
    { $value ->
        [ends] Eine Niete beendet immer deinen Zug
       *[again] Extrakarte oder Extrawurf gibt es auch nach einer Niete
    }
change-safe = Nur das Ziel ist sicher
change-safe-on = Eine Murmel { $places } ist sicher
change-mercy =
    { $value ->
        [0] Keine Starthilfe, auch wenn jemand im Zwinger festsitzt
       *[other] Starthilfe: { $value } Nieten in Folge bringen eine Murmel ins Spiel
    }

## Die Seite mit den Regeln

house-differs = Wie bei **{ $name }**, aber:
house-more-changes =
    { $count ->
        [one] und eine weitere Änderung
       *[other] und { $count } weitere Änderungen
    }
house-state =
    { $state ->
        [used] ✅ In der Lobby gelten diese Regeln.
        [draft] In der Lobby gelten diese Regeln erst, wenn du **Regeln übernehmen** drückst.
        [look] Nur { $creator } kann die Regeln der Lobby ändern.
       *[begun] Dieses Spiel behält seine Regeln. Änderungen sind für ein neues Spiel.
    }
button-use-rules = Regeln übernehmen
button-change-rules = Regeln ändern
button-house-rules = Vorlagen und Hausregeln
button-presets = Vorlagen
button-saved-rules = Gespeicherte Regeln
button-code = Code kopieren oder einfügen
button-read-rules = Alle Regeln lesen
code-title = Regelcode
code-label = Kopieren oder durch einen anderen ersetzen
code-note = Ein Code gilt auf jedem Server, hier oder mit /fasttrack new house.

## Regeln ändern

editor-heading =
    { $cards ->
        [yes] ## Regeln ändern
            Drücke auf eine Karte, um ihre Wirkung zu ändern. Was du geändert hast, ist grün.
       *[no] ## Regeln ändern
            Drücke auf eine Augenzahl, um ihre Wirkung zu ändern. Was du geändert hast, ist grün.
    }
editor-group =
    { $group ->
        [cuts] Abkürzungen
        [captures] Schlagen
       *[stuck] Kein Zug möglich
    }
editor-switch =
    { $key ->
        [ride] Der Fast Track
        [exit] Die Mitte
        [lock] Der Sternzwang
        [own] Die eigene Farbe
        [safe] Eine Murmel ist sicher
        [stuck] Wenn du nicht ziehen kannst
        [lost] Noch einmal dran sein
       *[mercy] Starthilfe bringt eine Murmel ins Spiel
    }
editor-mercy =
    { $count ->
        [0] Nie
       *[other] Nach { $count } Nieten in Folge
    }
editor-row-title = { $draw }: Wirkung
editor-forward = Vorwärts ziehen
editor-back = Oder rückwärts ziehen
editor-steps =
    { $steps ->
        [0] Nein
        [one] { $steps } Feld
       *[other] { $steps } Felder
    }
editor-also = Damit darfst du auch
editor-power =
    { $power ->
        [enter] Eine Murmel ins Spiel bringen
        [split] Den Vorwärtszug auf zwei Murmeln aufteilen
        [swap] Zwei Murmeln tauschen
        [leave_centre] Die Mitte verlassen
       *[again] Gleich noch einmal spielen
    }
editor-row-empty = „Gleich noch einmal spielen“ allein reicht nicht: Wähle noch eine Wirkung. Nichts wurde geändert.
editor-row-split = Zum Aufteilen braucht es mindestens 2 Felder vorwärts. Nichts wurde geändert.

## Gespeicherte Regeln

saved-heading =
    ## Gespeicherte Regeln
    Wähle Regeln aus, um sie anzusehen, oder gib ihren Namen bei `/fasttrack new house:` ein.
saved-own = **Deine** ({ $count } von { $most }, auf jedem Server): { $names }
saved-server = **Auf diesem Server** ({ $count } von { $most }): { $names }
saved-none = noch keine
saved-these = **Diese Regeln:** { $rules }
saved-default = -# Neue Lobbys beginnen hier mit: { $rules }
button-save-rules = Diese Regeln speichern
button-delete-rules = Regeln löschen
button-make-default = Zum Standard des Servers machen
save-name = Name
save-name-note = Zum Beispiel „Omas Regeln“
save-for = Speichern für
save-for-whom =
    { $server ->
        [yes] Alle auf diesem Server
       *[no] Mich, auf jedem Server
    }
saved-done = ✅ Gespeichert als **{ $name }**.
saved-deleted =
    { $count ->
        [0] Nichts wurde gelöscht.
        [one] ✅ Ein Regelwerk wurde gelöscht.
       *[other] ✅ { $count } Regelwerke wurden gelöscht.
    }
saved-made-default = ✅ Neue Lobbys auf diesem Server beginnen mit diesen Regeln.
delete-title = Gespeicherte Regeln löschen
delete-which =
    { $server ->
        [yes] Auf diesem Server
       *[no] Deine
    }

## Absagen

saved-name-length = Ein Name hat 1 bis { $most } Zeichen.
saved-name-taken = Dieser Name steht schon für eine Variante, eine Vorlage oder einen Code. Wähle einen anderen.
saved-name-in-use = Unter **{ $name }** sind andere Regeln gespeichert. Sollen sie ersetzt werden?
button-replace-rules = Ersetzen
saved-too-many = Es ist Platz für { $most } Regelwerke. Lösche zuerst eines, oder überschreibe eines, indem du seinen Namen verwendest.
saved-nothing-to-delete = Du hast keine gespeicherten Regeln, die du löschen könntest.
saved-needs-manager = Regeln für den ganzen Server erfordern die Berechtigung **Server verwalten**.
no-such-rules = Unter „{ $name }“ finde ich weder gespeicherte Regeln noch eine Vorlage. Wähle einen der Vorschläge oder gib einen Code wie `magnetic/K=enter+f13` ein.
rules-do-not-finish = Ich habe diese Regeln mit { $players } Computern ausprobiert, und das Spiel fand kein Ende. Vermutlich liegt es an dieser Änderung: **{ $change }**.
trials-busy = Ich probiere gerade zu viele andere Regeln aus, daher ist nichts passiert. Versuche es in einer Minute noch einmal.
bad-code =
    { $fault ->
        [length] Ein Regelcode hat höchstens { $most } Zeichen, und diese Regeln brauchen mehr.
        [name] Ein Code beginnt mit einer Variante ({ $allowed }), nicht mit „{ $part }“.
        [change] In diesem Code ist „{ $part }“ keine Änderung wie `6=enter+f6` oder `lock=on`.
        [key] In diesem Code ist „{ $part }“ keine Karte, kein Wurf und kein Schalter der Variante. Möglich sind: { $allowed }.
        [twice] In diesem Code steht „{ $part }“ doppelt. Einmal genügt.
        [effect] In diesem Code enthält „{ $part }“ ein Wort, das ich nicht kenne. Möglich sind: { $allowed }.
        [counts] In diesem Code hat „{ $part }“ zwei Schrittzahlen in dieselbe Richtung. Behalte nur eine.
        [empty] In diesem Code braucht „{ $part }“ neben `again` noch eine Wirkung, etwa `f1`.
        [split] In diesem Code braucht „{ $part }“ zum Aufteilen mindestens 2 Schritte vorwärts, etwa `f7+split`.
        [value] In diesem Code geht „{ $part }“ nicht. Für diesen Schalter gibt es: { $allowed }.
        [safe] In diesem Code muss „{ $part }“ entweder nur `none` sein oder eine Auswahl aus { $allowed }, verbunden mit `+`.
        [no-entry] Nach diesen Regeln kommt keine Murmel ins Spiel. Erlaube das bei einer Karte oder einem Wurf.
        [no-one] Nach diesen Regeln geht es nie 1 Feld vor, doch das kann fürs Ziel nötig sein. Erlaube es bei einer Karte oder einem Wurf.
        [endless-turn] Nach diesen Regeln bist du immer noch einmal dran, also würde kein Zug enden. Streiche das bei einer Karte oder einem Wurf.
        [no-way-out] Nach diesen Regeln führt nichts aus der Mitte. Erlaube das bei einer Karte oder einem Wurf, oder spiele ohne Mitte.
       *[long-commit] Wenn Murmeln weiterspringen müssen, darf kein Wurf mehr als 13 Schritte zählen. Senke die Zahl oder ändere, wie gesprungen wird.
    }
