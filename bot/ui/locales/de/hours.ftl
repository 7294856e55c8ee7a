zone-suggestion = { $place } (jetzt { $time } Uhr)
no-such-zone = Diesen Ort kenne ich nicht. Gib eine Stadt in deiner Nähe ein, ein Land oder einen Zeitunterschied wie `UTC+2`.
which-zone =
    Das passt zu mehreren Zeitzonen. Wähle beim Eingeben eine aus der Liste, zum Beispiel:
    { $listing }
quiet-unreadable = Schreibe die Ruhezeit so: `22-8`, `22:30-07:00`, `22 bis 8 Uhr` oder `aus`.
quiet-half-marked = Schreibe am oder pm bei beiden Uhrzeiten oder bei keiner.
quiet-empty = Diese Ruhezeit beginnt und endet zur selben Zeit. Wenn du keine möchtest, schreibe `aus`.
quiet-too-long = Die Ruhezeit dauert höchstens 12 Stunden, und { $start } bis { $end } Uhr ist länger. Verwende die 24-Stunden-Zählung, etwa `22-8`.
quiet-needs-zone = Für die Ruhezeit brauche ich deine Zeitzone: Gib im selben Befehl `time_zone` an.
no-such-hour = { $hour } Uhr gibt es nicht.
