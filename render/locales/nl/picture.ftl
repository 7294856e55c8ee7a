## De balk boven het bord

picture-title = Fast Track
picture-turn = { $names } { $task }
picture-names = { $most } & { $last }
picture-winners =
    { $count ->
        [one] { $names } wint!
       *[other] { $names } winnen!
    }
picture-winners-unnamed =
    { $count ->
        [one] wint!
       *[other] winnen!
    }
picture-team-wins = Team { $team } wint!
picture-ended =
    { $how ->
        [blocked] Niemand kan zetten
        [claimed] Winst opgeëist
        [won] Gelijkspel
        [expired] Verlopen
       *[aborted] Afgebroken
    }
picture-replay-turn = Beurt { $turn } · { $name }

## Wat een speler moet doen

picture-task-cut = trekt een kaart
picture-task-flip = mag omdraaien
picture-task-roll = mag gooien
picture-task-play = mag spelen
picture-task-help = helpt een maat
picture-task-move = is aan zet
picture-task-move-back = moet achteruit
picture-task-move-from-star = heeft sterplicht
picture-task-no-move = kan niet zetten
picture-task-many-moves =
    { $count ->
        [one] heeft { $count } zet
       *[other] heeft { $count } zetten
    }

## Kaarten en dobbelstenen

picture-rank =
    { $rank ->
        [J] B
        [Q] V
        [K] H
       *[other] { $rank }
    }
picture-spent-rolled = gooide
picture-spent-played = speelde
picture-spent-drew = trok

## De zet

picture-last-move = Laatste zet
picture-this-move = Deze zet
picture-first-part = Eerste deel
picture-move-captured =
    { $count ->
        [1] sloeg { $victim }
       *[other] sloeg er twee
    }
picture-move-swapped =
    { $own ->
       *[yes] ruilde met { $other }
        [no] ruil: { $colour }, { $other }
    }
picture-move-split = splitste { $first } + { $second }
picture-move-entered =
    { $own ->
       *[yes] zette een pion op
        [no] zette { $colour } op
    }
picture-move-into-centre =
    { $own ->
       *[yes] naar het midden
        [no] { $colour } naar midden
    }
picture-move-left-centre =
    { $own ->
       *[yes] het midden uit
        [no] { $colour } het midden uit
    }
picture-move-home =
    { $own ->
       *[yes] pion binnen
        [no] bracht { $colour } binnen
    }
picture-move-rode =
    { $own ->
       *[yes] sprintte { $steps }
        [no] { $colour } sprintte { $steps }
    }
picture-move-rode-back =
    { $own ->
       *[yes] sprintte { $steps } terug
        [no] { $colour } sprint { $steps } terug
    }
picture-move-forward =
    { $own ->
       *[yes] { $steps } vooruit
        [no] { $colour } { $steps } vooruit
    }
picture-move-back =
    { $own ->
       *[yes] { $steps } achteruit
        [no] { $colour } { $steps } achteruit
    }

## Hoogtepunten

picture-news-captured = sloeg
picture-news-home = pion binnen
picture-news-lead =
    { $count ->
        [one] ligt op kop
       *[other] liggen op kop
    }

## De legenda

picture-key-option = mag sprinten
picture-key-commitment = moet sprinten
picture-key-lock = sterplicht
picture-key-safe = veilig
picture-key-captures = slaat
picture-key-mercy =
    { $count ->
        [one] misser te gaan
       *[other] missers te gaan
    }

## Het naambordje

picture-plate = { $team } · { $badge }
picture-plate-team = team { $team }
picture-badge-computer = bot
picture-badge-autopilot = auto
picture-badge-away = afwezig

## De race

picture-race = De race
picture-race-meaning = hoe breder de strook, hoe meer kans
picture-race-turn = beurt

## Het podium

picture-place = { $place }e
picture-home = { $count } binnen
picture-resigned = gaf op
picture-award =
    { $feat ->
       *[comeback] De inhaalrace
        [captures] Sloeg het vaakst
        [wait] Langst gewacht
        [captured] Meeste pech
        [first_home] Eerste pion binnen
        [leap] Grootste sprong
    }
picture-award-comeback = van { $worst } naar { $best }
picture-award-figure =
    { $feat ->
       *[captures] { $count } pionnen
        [wait] { $count } beurten
        [captured] { $count } keer geslagen
        [first_home] in beurt { $count }
        [leap] { $count } stappen in 1 beurt
    }

## Voor een schermlezer

alt-final = Het podium, met daaronder een grafiek van de winkans van elke partij, beurt voor beurt.
alt-final-place = { $place }: { $names }.
alt-final-award = { $award }: { $names }, { $why }.
