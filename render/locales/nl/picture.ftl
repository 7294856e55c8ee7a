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
picture-begins = { $name } begint
picture-helping = { $name } voor { $teammate }
picture-joined = { $name }: { $count } zetten
picture-later = Later: { $name }
picture-lost = { $name } kan niet zetten
picture-mercy-enters = Pechhulp voor { $name }
picture-swap = { $name } ruilt twee pionnen
picture-capture =
    { $own ->
        [yes] { $captor } slaat een eigen pion!
       *[no] { $captor } slaat { $victim }!
    }
picture-homecoming = { $name } heeft er een binnen!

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
picture-spent-drew = kreeg

## Het naambordje

picture-plate-team = team { $team }
picture-badge-computer = bot
picture-level =
    { $level ->
        [easy] bot: makkelijk
       *[normal] bot: normaal
        [hard] bot: moeilijk
    }
picture-team-level =
    { $level ->
        [easy] makkelijk
       *[normal] normaal
        [hard] moeilijk
    }
picture-badge-autopilot = auto
picture-badge-away = afwezig
picture-mercy =
    { $count ->
        [one] { $count } misser te gaan
       *[other] { $count } missers te gaan
    }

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
