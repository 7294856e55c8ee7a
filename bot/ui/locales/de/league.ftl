## Befehle

slash-league = Eine Saison mit mehreren Tischen und Runden veranstalten
slash-league-new = In diesem Kanal die Anmeldung zu einer Liga öffnen, für 4 bis 128 Personen
slash-league-new-name = Der Name der Liga
slash-league-new-rounds = Wie viele Runden alle spielen; ohne Angabe 3
slash-league-new-table-size = Wie viele höchstens an einem Tisch sitzen; ohne Angabe 4
slash-league-new-final = Die Führenden ein Finale um den Titel spielen lassen
slash-league-new-rules = Eine Variante, eine Vorlage, gespeicherte Regeln oder ein Regelcode
slash-league-new-marbles = Murmeln pro Person: Mit weniger sind die Spiele kürzer
slash-league-new-pace = Ohne Angabe Zug um Zug über mehrere Tage
slash-league-new-clock = Wie lange ein Zug dauern darf
slash-league-show = Die Liga dieses Kanals und deinen Rang ansehen
slash-league-export = Die Liga dieses Kanals als Datei abrufen

## Anmeldung

league-plan =
    { $rounds ->
        [one] Eine Runde
       *[other] { $rounds } Runden
    } an { $size ->
        [2] Zweiertischen
       *[other] Tischen für bis zu { $size }
    }{ $final ->
        [yes] , dann ein Finale
       *[no] {""}
    }. Ligaleitung: { $organiser }.
league-entrants =
    { $count ->
        [0] Noch hat sich niemand angemeldet.
        [one] **1 Anmeldung:** { $people }
       *[other] **{ $count } Anmeldungen:** { $people }
    }
league-others =
    { $count ->
        [one] 1 weitere Person
       *[other] { $count } weitere
    }
league-needs =
    { $count ->
        [one] Zum Start fehlt noch eine Person.
       *[other] Zum Start fehlen noch { $count } Personen.
    }
league-ready =
    { $room ->
        [0] Die Liga ist voll, und { $organiser } kann sie starten.
        [one] { $organiser } kann die Liga starten. Ein Platz ist noch frei.
       *[other] { $organiser } kann die Liga starten. { $room } Plätze sind noch frei.
    }
league-starts = 🗓️ Sie startet von selbst am { $date }, { $at }.
league-repeats = 🔁 Eine Saison folgt auf die andere, bis sich weniger als { $fewest } anmelden.
league-help =
    {"### So funktioniert diese Liga"}
    { $plan }

    {"**Runden.**"} Die erste wird ausgelost. Danach triffst du auf Leute mit ähnlich vielen Punkten, möglichst auf neue. Jeder Tisch ist ein Thread, und eine Runde beginnt, wenn die vorige endet.

    {"**Punkte.**"} An jedem Tisch bringt der erste Rang 6 und der letzte 0, die übrigen liegen in gleichen Abständen dazwischen. Bei gleichem Rang wird geteilt. Ein Freilos oder ein annullierter Tisch bringt 3. Bei Punktgleichheit zählt der Punkteschnitt deiner Gegner an anderen Tischen. { $final ->
        [yes] Zum Schluss spielen die Führenden das Finale. Wer es gewinnt, holt den Titel.
       *[no] Wer nach der letzten Runde die Tabelle anführt, holt den Titel.
    }

    {"**Die Punkte gehören dir,**"} auch wenn eine Vertretung oder der Computer für dich zu Ende spielt. Gibst du auf, erhältst du den letzten freien Rang und behältst ihn, auch wenn der Tisch wiederholt oder annulliert wird.

    {"**Niemand kann eine Runde aufhalten.**"} Es gibt keine Pause, keinen Tempowechsel und keine Tipps, und in den Ferien spielt der Computer für dich. Die Ligaleitung kann eine Runde nach Vorwarnung beenden, dann spielt der Computer den Rest. Er wählt seine Züge zufällig, selbst ziehen lohnt sich also.

    {"**Kommen und gehen.**"} Du kannst später einsteigen, und du kannst aussteigen und wiederkommen. Eine verpasste Runde zählt 0. Machst du in einer Runde keinen Zug, setzt du aus, bis du dich wieder anmeldest. { $title }
league-title-rule = Wer die Liga verlassen oder die ganze Saison nie gezogen hat, kann den Titel nicht holen.
league-opened = Die Anmeldung ist offen. Du musst nicht selbst spielen: Drücke **Mitspielen**, wenn du möchtest, und **Starten**, wenn alle da sind.
league-joined =
    { $late ->
        [yes] Du bist ab der nächsten Runde dabei. Ich benachrichtige dich, wenn dein Tisch bereit ist.
       *[no] Du bist dabei. Ich benachrichtige dich, wenn dein erster Tisch bereit ist.
    }
league-left =
    { $playing ->
        [yes] Ab der nächsten Runde setzt du aus und kannst den Titel nicht holen. Dein laufendes Spiel zählt noch, also spiele es zu Ende oder gib auf. Mit **Mitspielen** bist du wieder dabei.
       *[no]
            { $begun ->
                [yes] Du hast die Liga verlassen und kannst den Titel nicht holen. Mit **Mitspielen** bist du wieder dabei.
               *[no] Du hast die Liga verlassen. Mit **Mitspielen** bist du wieder dabei.
            }
    }

## Der Stand

league-signing-up = Anmeldung offen
league-seating =
    { $final ->
        [yes] Das Finale wird eingeteilt
       *[no] Runde { $round } wird eingeteilt
    }
league-in-round =
    { $tables ->
        [one] Runde { $round } von { $rounds }
       *[other] Runde { $round } von { $rounds } · { $done } von { $tables } Tischen fertig
    }
league-in-final = Das Finale läuft
league-is-over = Die Saison ist zu Ende
league-is-won =
    { $count ->
        [one]
            { $final ->
                [yes] Titel: { $people }, durch Sieg im Finale
               *[no] Titel: { $people }
            }
       *[other] Geteilter Titel: { $people }
    }
league-is-cancelled = Diese Liga wurde abgesagt

## Tabelle

league-champions =
    { $count ->
        [one] **{ $people } holt den Titel.**
       *[other] **{ $people } teilen sich den Titel.**
    }
league-round-ends = Die Runde endet { $at }. Dann spielt der Computer den Rest.
league-playing-out = Die Zeit ist um, und der Computer spielt den Rest.
league-waiting =
    { $final ->
        [yes] Das Finale wartet darauf, dass sich jemand wieder anmeldet. Es beginnt spätestens { $at }.
       *[no] Die nächste Runde wartet darauf, dass sich Aussetzende wieder anmelden. Sie beginnt spätestens { $at }.
    }
league-stuck =
    { $fault ->
        [passing] ⚠️ Discord nimmt gerade keine Nachrichten oder neuen Threads von mir an. Ich versuche es weiter.
       *[other] ⚠️ Ich brauche hier **Kanal ansehen**, **Nachrichten senden**, **Dateien anhängen**, **Nachrichtenverlauf anzeigen** und **Öffentliche Threads erstellen**. Die Liga wartet, und nichts geht verloren.
    }
league-thread-stuck =
    { $fault ->
        [locked] ⚠️ Ich kann bei { $tables } nichts posten: Der Thread ist gesperrt. Die Moderation kann ihn entsperren. So lange läuft dort keine Uhr.
        [no-permission] ⚠️ Ich kann bei { $tables } nichts posten: Ich brauche in diesem Kanal **Nachrichten in Threads senden** und **Dateien anhängen**. So lange läuft dort keine Uhr.
       *[other] ⚠️ Ich kann bei { $tables } nichts posten: { $why }. So lange läuft dort keine Uhr.
    }
league-unstuck = Es hängt nichts mehr.
league-table =
    { $final ->
        [yes] Finale
       *[no] Runde { $round } · Tisch { $table }
    }
league-table-short = Tisch { $table }
league-thread =
    { $replay ->
        [yes] { $name } · { $table } · Wiederholung
       *[no] { $name } · { $table }
    }
league-table-aborted = ⚠️ { $table } wurde abgebrochen: { $people }
league-table-unplayed = ➖ { $table }: Niemand hat gezogen, also gibt es keine Punkte ({ $people })
league-table-decided =
    { $void ->
        [yes] ➖ { $table } ist annulliert: { $result }
       *[no] ✅ { $table }: { $result }
    }
league-bye = ☕ { $person } hat ein Freilos und erhält { $points } Punkte.
league-substitute = -# { $person } ist für { $player } eingesprungen.
league-corrected =
    { $count ->
        [one] -# Die Punkte enthalten eine Korrektur. Sie steht unter **Ergebnisse**.
       *[other] -# Die Punkte enthalten { $count } Korrekturen. Sie stehen unter **Ergebnisse**.
    }
league-correction =
    { $explained ->
        [yes] ✏️ { $by } hat die Punkte von { $person } um **{ $points }** korrigiert: { $reason }
       *[no] ✏️ { $by } hat die Punkte von { $person } um **{ $points }** korrigiert.
    }
league-top-shown = -# Das sind die ersten { $shown } von { $count }. Unter **Tabelle** findest du deinen Rang und deinen Tisch.
league-alt = Die Tabelle mit den Punkten aller. { $rows }
league-alt-row = Rang { $place }: { $person }, Punkte: { $points }.
league-corrections-heading = ### Korrekturen
league-round-heading =
    { $final ->
        [yes] ### Finale
       *[no] ### Runde { $round }
    }
league-own-place =
    { $final ->
        [yes] Dein Rang vor dem Finale: **{ $place }** von { $count }. Deine Punkte: **{ $points }**.
       *[no] Dein Rang: **{ $place }** von { $count }. Deine Punkte: **{ $points }**.
    }
league-own-title = 👑 Der Titel gehört dir.
league-own-table = Du spielst hier: { $table }.
league-own-bye = Du hast in dieser Runde ein Freilos: kein Spiel und { $points } Punkte.
league-own-no-table =
    { $final ->
        [yes] Du bist nicht im Finale.
       *[no] In dieser Runde hast du keinen Tisch, ab der nächsten bist du dabei.
    }
league-own-absence =
    { $may_return ->
        [yes]
            { $never_moved ->
                [yes] Du hast in einer Runde keinen Zug gemacht und setzt daher aus, bis du **Mitspielen** drückst.
               *[no] Du setzt in der nächsten Runde aus, wenn du nicht **Mitspielen** drückst.
            }
       *[no] Für den Rest dieser Saison setzt du aus.
    }
league-exported = Hier ist **{ $name }**: alle Tische, Ergebnisse und Korrekturen sowie die Tabelle.
league-export-alt = Die Liga als JSON

## Im Thread eines Tischs

league-foot =
    { $final ->
        [yes] -# { $name } · Finale · [Tabelle]({ $link })
       *[no] -# { $name } · Runde { $round } · [Tabelle]({ $link })
    }
league-table-points =
    { $unplayed ->
        [yes] Niemand hat gezogen: **0** Punkte für alle, und keine Wertung ändert sich.
       *[no] Punkte: { $result }.
    }
league-comes-next =
    { $what ->
        [round] Runde { $round } folgt, wenn alle Tische fertig sind.
        [final] Die Führenden spielen das Finale, wenn alle Tische fertig sind.
       *[title] Der Titel wird vergeben, wenn alle Tische fertig sind.
    }
league-after-final =
    { $unplayed ->
        [yes] Im Finale hat niemand gezogen, also entscheidet die Tabelle über den Titel.
       *[no] Damit endet die Saison. Im Finale geht es um den Titel, nicht um Punkte.
    }
league-after-abort = Die Ligaleitung entscheidet nun, ob dieser Tisch wiederholt oder annulliert wird.
league-not-counted = Dieses Spiel zählt nicht für die Liga.

## In Listen

league-listed =
    { $place ->
        [0] 🏆 { $name } · [{ $progress }]({ $link })
       *[other] 🏆 { $name } · [{ $progress }]({ $link }) · Rang { $place } von { $count }
    }
league-listed-more =
    { $count ->
        [one] -# Und eine weitere Liga.
       *[other] -# Und { $count } weitere Ligen.
    }
league-titles =
    { $count ->
        [one] 👑 Ligatitel: { $names }
       *[other] 👑 { $count } Ligatitel: { $names }
    }

## Ankündigungen

league-news-round-ended = ### { $name }: Runde { $round } ist zu Ende
league-leaders =
    { $count ->
        [one] { $people } führt. Punkte: { $points }.
       *[other] { $people } führen. Punkte: { $points }.
    }
league-news-bye = ☕ { $person }, du hast in Runde { $round } von **{ $name }** ein Freilos: kein Spiel und { $points } Punkte.
league-news-shut-out =
    { $count ->
        [one] { $people } kann diesen Kanal nicht sehen und setzt aus. Wer wieder Zugang hat, kann **Mitspielen** drücken.
       *[other] { $people } können diesen Kanal nicht sehen und setzen aus. Wer wieder Zugang hat, kann **Mitspielen** drücken.
    }
league-news-champions =
    { $count ->
        [0] ## { $name } ist zu Ende, der Titel wird nicht vergeben
        [one] ## 👑 { $name }: { $people } holt den Titel!
       *[other] ## 👑 { $name }: { $people } teilen sich den Titel!
    }
league-news-ended-early = Die Saison endete vorzeitig, weil für eine weitere Runde zu wenige übrig waren.
league-news-cancelled =
    { $begun ->
        [yes] { $by } hat **{ $name }** abgesagt. Laufende Spiele können noch zu Ende gespielt werden.
       *[no] { $by } hat **{ $name }** abgesagt.
    }
league-news-called-off =
    { $missed ->
        [yes] { $organiser }, ich war offline, als **{ $name }** starten sollte. Die Anmeldung bleibt offen: Drücke **Starten**, wenn alle da sind.
       *[no] { $organiser }, **{ $name }** kann mit weniger als { $fewest } Personen nicht starten. Die Anmeldung bleibt offen, bis du **Starten** drückst.
    }
league-news-closed =
    { $lapsed ->
        [yes] Die Anmeldung für **{ $name }** ist geschlossen, weil sich seit { $days } Tagen niemand angemeldet hat.
       *[no] **{ $name }** hat weniger als { $fewest } Anmeldungen und ist abgesagt. Es folgt keine weitere Saison.
    }
league-news-round-ending = ⏰ { $by } beendet diese Runde { $at }. Dann spielt der Computer den Rest.
league-news-aborted = { $organiser }, ein Spiel wurde abgebrochen: { $table }. Soll es wiederholt oder annulliert werden? Wenn du nichts wählst, wird es { $at } annulliert.
league-news-replayed = { $by } lässt ein Spiel wiederholen: **{ $table }**.
league-news-voided =
    { $chosen ->
        [yes] { $by } hat ein Spiel annulliert: **{ $table }**. Alle am Tisch liegen gleichauf, nur wer aufgegeben hat, bleibt hinten.
       *[no] Ein Spiel blieb ohne Ergebnis und ist annulliert: **{ $table }**. Alle am Tisch liegen gleichauf, nur wer aufgegeben hat, bleibt hinten.
    }
league-news-left-out =
    { $final ->
        [yes] { $person }, du hast in diesem Spiel keinen Zug gemacht und setzt daher aus. Drücke **Wieder mitspielen**, damit du ins Finale kommst, falls deine Punkte reichen.
       *[no] { $person }, du hast in diesem Spiel keinen Zug gemacht und setzt daher ab jetzt aus. Um mit deinen Punkten dabeizubleiben, drücke **Wieder mitspielen**.
    }
league-rejoin-by =
    { $final ->
        [yes] Wenn sie reichen, bleibt dein Platz reserviert, kann aber { $at } an jemand anderen gehen.
       *[no] Die Liga kann { $at } ohne dich weitergehen.
    }
league-news-removed = { $by } hat { $person } aus **{ $name }** ausgeschlossen.
league-news-readmitted = { $by } lässt { $person } wieder bei **{ $name }** mitspielen.
league-news-stuck = { $organiser }, **{ $name }** steckt fest.
league-invitation = Eine neue Saison ist eröffnet: **{ $name }**. { $people }: Mit **Mitspielen** geht es wieder los.

## Ligaleitung

league-organising =
    {"###"} { $name } leiten
    -# Alles, was du hier tust, ist im Kanal zu sehen.
league-menu-correct = Punkte korrigieren
league-menu-remove = Jemanden ausschließen
league-menu-readmit = Einen Ausschluss aufheben
league-end-question = Wann soll diese Runde enden? Wer noch spielt, wird jetzt vorgewarnt. Ist die Zeit um, spielt der Computer den Rest, und die Ergebnisse zählen. Das lässt sich nicht rückgängig machen.
league-remove-question = { $person } aus dieser Liga ausschließen? Die Person wird benachrichtigt. Ein laufendes Spiel geht weiter, aber sie kann weder wieder mitspielen noch den Titel holen, bis du es rückgängig machst.
league-cancel-question = Diese Liga absagen, ohne den Titel zu vergeben? Das lässt sich nicht rückgängig machen.
league-cancel-done = Die Liga ist abgesagt, und dieser Kanal ist frei für eine neue.
league-ruled = Erledigt. Ich gebe es im Kanal bekannt.
league-form-title = Punkte für { $person }
league-form-points = Zusätzliche Punkte
league-form-points-note = Zum Beispiel 2 oder 1,5. Zum Abziehen schreibe -2.
league-form-reason = Begründung
league-form-reason-note = Das sehen alle.
league-form-day = Tag
league-form-no-day = Keiner: von Hand starten
league-form-hour = Uhrzeit

## Knöpfe

button-league-standings = Tabelle
button-league-results = Ergebnisse
button-league-export = Exportieren
button-league-help = So funktioniert es
button-league-organise = Liga leiten
button-league-return = Wieder mitspielen
button-league-next = Nächste Saison
button-league-start-day = Starttag
switch-league-repeats = Neue Saison automatisch
button-league-retry = Noch einmal versuchen
button-league-end-round = Runde beenden
button-league-end-in = Restzeit: { $time }
button-league-cancel = Liga absagen
button-league-remove = Ja, ausschließen
button-league-replay =
    { $final ->
        [yes] Finale wiederholen
       *[no] Tisch { $table } wiederholen
    }
button-league-void =
    { $final ->
        [yes] Finale annullieren
       *[no] Tisch { $table } annullieren
    }

## Absagen

permission-read_message_history = **Nachrichtenverlauf anzeigen**
league-needs-text-channel = Eine Liga braucht einen Textkanal, denn jeder ihrer Tische ist dort ein Thread.
league-needs-name = Gib der Liga einen Namen.
league-channel-busy = In diesem Kanal gibt es schon eine Liga. `/fasttrack league show` zeigt sie.
league-server-full = Ein Server kann { $most } Ligen gleichzeitig haben. Spielt eine zu Ende oder sagt eine ab.
league-none-here = In diesem Kanal gibt es keine Liga. `/fasttrack league new` eröffnet eine.
league-lost = Diese Liga kenne ich hier nicht.
league-damaged = Die Daten dieser Liga sind beschädigt. Ich habe das im Log vermerkt. `/fasttrack league new` ersetzt sie.
league-over = Diese Liga ist zu Ende.
league-you-were-removed = Du bist aus dieser Liga ausgeschlossen, bis die Ligaleitung dich wieder zulässt.
league-joined-already = Du bist in dieser Liga schon dabei.
league-too-late =
    { $final ->
        [yes] Die Führenden spielen das Finale, es gibt keine Runde mehr zum Einsteigen.
       *[no] Die letzte Runde hat begonnen, zum Einsteigen ist es zu spät.
    }
league-full = Diese Liga ist voll: Sie hat { $most } Plätze.
league-not-in = Du bist in der nächsten Runde dieser Liga ohnehin nicht dabei.
league-organiser-only = Das kann nur die Ligaleitung ({ $organiser }) oder die Moderation.
league-started-already = Diese Liga hat schon begonnen.
league-start-has-passed = Dieser Zeitpunkt ist vorbei. Wähle einen späteren.
league-too-few = Eine Liga braucht { $fewest } Anmeldungen, und diese hat { $count }.
league-round-not-on = Diese Runde wird gerade nicht gespielt.
league-round-ending-already = Das Ende dieser Runde steht schon fest.
league-table-settled = Über diesen Tisch ist schon entschieden.
league-no-points = Diese Liga hat keine Tabelle.
league-not-an-entrant = { $person } ist nicht in dieser Liga.
league-not-removed = { $person } wurde nicht aus dieser Liga ausgeschlossen.
league-pick-a-person = Wähle einen Menschen, keinen Bot.
league-points-unreadable = Schreibe die Punkte als Zahl von -{ $most } bis { $most }, aber nicht 0, zum Beispiel 2 oder -1,5.
league-too-many-corrections = In einer Liga sind höchstens { $most } Korrekturen möglich.
league-one-seat = { $person } ist an dieser Ligarunde schon beteiligt, und niemand darf zwei Plätze haben.
