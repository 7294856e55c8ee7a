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
picture-replay-turn = Zug { $turn } · { $name }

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

## Der Zug in der Ecke

picture-last-move = Letzter Zug
picture-this-move = Dieser Zug
picture-first-part = Erster Teil
picture-move-captured =
    { $count ->
        [1] schlägt { $victim }
       *[other] schlägt zwei
    }
picture-move-swapped =
    { $own ->
       *[yes] tauscht mit { $other }
        [no] Tausch: { $colour }, { $other }
    }
picture-move-split = geteilt: { $first } + { $second }
picture-move-entered =
    { $own ->
       *[yes] kommt ins Spiel
        [no] { $colour } ins Spiel
    }
picture-move-into-centre =
    { $own ->
       *[yes] in die Mitte
        [no] { $colour } in die Mitte
    }
picture-move-left-centre =
    { $own ->
       *[yes] aus der Mitte
        [no] { $colour } aus der Mitte
    }
picture-move-home =
    { $own ->
       *[yes] ins Ziel
        [no] { $colour } ins Ziel
    }
picture-move-rode =
    { $own ->
       *[yes] springt { $steps } vor
        [no] { $colour } springt { $steps } vor
    }
picture-move-rode-back =
    { $own ->
       *[yes] springt { $steps } zurück
        [no] { $colour } springt { $steps } zurück
    }
picture-move-forward =
    { $own ->
       *[yes] { $steps } vor
        [no] { $colour } { $steps } vor
    }
picture-move-back =
    { $own ->
       *[yes] { $steps } zurück
        [no] { $colour } { $steps } zurück
    }

## Höhepunkte

picture-news-captured = schlägt
picture-news-home = im Ziel
picture-news-lead =
    { $count ->
        [one] führt jetzt
       *[other] führen jetzt
    }

## Legende

picture-key-option = darf springen
picture-key-commitment = muss springen
picture-key-lock = Sternzwang
picture-key-safe = sicher
picture-key-captures = schlägt
picture-key-mercy =
    { $count ->
        [one] Niete bis Start
       *[other] Nieten bis Start
    }

## Namensschild

picture-plate = { $team } · { $badge }
picture-plate-team = Team { $team }
picture-badge-computer = Bot
picture-badge-autopilot = autom.
picture-badge-away = weg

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
        [first_home] Erste Zielmurmel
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
