## Die Leiste

picture-title = Fast Track
picture-turn = { $names } { $task }
picture-names = { $most } & { $last }
picture-winners =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
picture-winners-unnamed =
    { $count ->
        [one] gewinnt!
       *[other] gewinnen!
    }
picture-team-wins = Team { $team } gewinnt!
picture-ended =
    { $how ->
        [blocked] Niemand kann ziehen
        [claimed] Sieg durch Aufgabe
        [won] Unentschieden
        [expired] Abgelaufen
       *[aborted] Abgebrochen
    }
picture-begins = { $name } fängt an
picture-helping = { $name } für { $teammate }
picture-joined = { $name }: { $count } Züge
picture-later = Später: { $name }
picture-lost = { $name } kann nicht ziehen
picture-mercy-enters = Starthilfe für { $name }
picture-swap = { $name } tauscht zwei Murmeln
picture-capture =
    { $own ->
        [yes] { $captor } schlägt sich selbst!
       *[no] { $captor } schlägt { $victim }!
    }
picture-homecoming = { $name } bringt eine ins Ziel!

## Was zu tun ist

picture-task-cut = hebt ab
picture-task-flip = deckt auf
picture-task-roll = würfelt
picture-task-play = spielt aus
picture-task-help = hilft dem Team
picture-task-move = zieht
picture-task-move-back = zieht rückwärts
picture-task-move-from-star = zieht vom Stern
picture-task-no-move = kann nicht ziehen
picture-task-many-moves =
    { $count ->
        [one] hat { $count } Zug
       *[other] hat { $count } Züge zur Wahl
    }

## Karten und Würfel

picture-rank =
    { $rank ->
        [J] B
        [Q] D
       *[other] { $rank }
    }
picture-spent-rolled = gewürfelt
picture-spent-played = gespielt
picture-spent-drew = aufgedeckt

## Namensschild

picture-plate-team = Team { $team }
picture-badge-computer = Bot
picture-level =
    { $level ->
        [easy] Bot, leicht
       *[normal] Bot, normal
        [hard] Bot, schwer
    }
picture-team-level =
    { $level ->
        [easy] leicht
       *[normal] normal
        [hard] schwer
    }
picture-badge-autopilot = autom.
picture-badge-away = weg
picture-mercy =
    { $count ->
        [one] { $count } Niete bis Start
       *[other] { $count } Nieten bis Start
    }

## Das Rennen

picture-race = Das Rennen
picture-race-meaning = jedes Band zeigt eine Siegchance
picture-race-turn = Zug

## Podest und Preise

picture-place = { $place }.
picture-home = { $count } im Ziel
picture-resigned = gab auf
picture-award =
    { $feat ->
       *[comeback] Die Aufholjagd
        [captures] Schlagkräftig
        [wait] Längstes Warten
        [captured] Pechvogel
        [first_home] 1. Murmel im Ziel
        [leap] Weitester Zug
    }
picture-award-comeback = vom { $worst } zum { $best } Rang
picture-award-figure =
    { $feat ->
       *[captures] schlug { $count } Murmeln
        [wait] { $count } Züge im Zwinger
        [captured] verlor { $count } Murmeln
        [first_home] in Zug { $count }
        [leap] { $count } Felder am Stück
    }

## Das Bild in Worten

alt-final = Das Podest, darunter ein Diagramm mit der Siegchance jeder Seite, Zug um Zug.
alt-final-place = { $place } Rang: { $names }.
alt-final-award = { $award }: { $names }, { $why }.
