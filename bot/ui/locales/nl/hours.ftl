zone-suggestion = { $place } (nu { $time })
no-such-zone = Die plaats ken ik niet. Typ een stad in de buurt, een land, of een tijdverschil zoals `UTC+2`.
which-zone =
    Dat kan meer dan één tijdzone zijn. Kies er tijdens het typen een uit de lijst, zoals:
    { $listing }
quiet-unreadable = Typ stille uren als `22-8`, `22:30-07:00` of `22 tot 8 uur`, of typ `uit`.
quiet-half-marked = Zet am of pm bij beide tijden, of bij geen van beide.
quiet-empty = Die stille uren beginnen en eindigen tegelijk. Wil je er geen, typ dan `uit`.
quiet-too-long = Stille uren duren hoogstens 12 uur, en { $start } tot { $end } is langer. Gebruik de 24-uursklok, zoals `22-8`.
quiet-needs-zone = Voor stille uren is je tijdzone nodig: vul in dezelfde opdracht ook `time_zone` in.
no-such-hour = { $hour } uur bestaat niet.
