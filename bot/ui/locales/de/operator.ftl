## Warnungen

alert-backup = **Ich konnte die Fast-Track-Spiele heute nicht sichern.** Die Spiele laufen weiter, und ich versuche es jede Stunde erneut. Prüfe auf dem Rechner, auf dem ich laufe, ob genug Speicherplatz frei ist, und führe `fasttrack doctor` aus. Die Ursache steht in meinem Log.
alert-crashes = **Fast Track ist in den letzten 24 Stunden mehrmals unerwartet ausgefallen.** Ich bin abgestürzt, wurde abgeschaltet oder konnte Discord nicht erreichen, und starte jetzt neu. Lies auf dem Rechner, auf dem ich laufe, das Ende meines Logs und führe `fasttrack doctor` aus. Nennt das Log keine Ursache, prüfe Stromversorgung und Arbeitsspeicher.
alert-damage = **Ein Teil der gespeicherten Daten von Fast Track ist beschädigt.** Ein Spiel oder eine Einstellung ist nicht lesbar, der Rest läuft weiter. Führe auf dem Rechner, auf dem ich laufe, `fasttrack doctor` aus. Das zeigt, was beschädigt ist und wie du es behebst.
alert-disk = **Fast Track kann keine Spiele speichern,** daher kann niemand ziehen. Wahrscheinlich ist die Festplatte voll: Schaffe Platz auf dem Rechner, auf dem ich laufe. Ist Platz frei, dann ist meine Datenbank schreibgeschützt oder in einem anderen Programm geöffnet. Prüfe das dort mit `fasttrack doctor` und starte mich neu, falls ich nicht mehr laufe.
alert-how-to-stop = -# Du erhältst das, weil dir der Bot gehört, und höchstens einmal am Tag. Die Einstellung `FASTTRACK_ALERTS=off` schaltet es ab.

## Kanaltest

check-post = Fast Track wird gerade in diesem Kanal getestet. Das ist kein Spiel.
check-edited = Fast Track wird gerade in diesem Kanal getestet. Diese Nachricht wurde bearbeitet.
check-thread = Fast-Track-Test (darf gelöscht werden)

## Demo

slash-skip = Die Uhr der Demo vorstellen
slash-skip-hours = Um wie viele Stunden: 24 sind ein Tag
demo-skipping = ⏩ Die Uhr wird um { $hours } Std. vorgestellt…
slash-go = In einen Thread oder zurück in den Kanal wechseln
slash-go-to = Wähle aus der Liste
demo-no-thread = Diesen Thread gibt es nicht.
