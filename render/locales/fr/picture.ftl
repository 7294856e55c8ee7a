### Les images

## Bandeau

picture-title = Fast Track
picture-turn = { $names } { $task }
picture-names = { $most } et { $last }
picture-winners =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
picture-winners-unnamed =
    { $count ->
        [one] gagne !
       *[other] gagnent !
    }
picture-team-wins = L'équipe { $team } gagne !
picture-ended =
    { $how ->
        [blocked] Partie bloquée
        [claimed] Victoire par abandon
        [won] Égalité
        [expired] Partie expirée
       *[aborted] Partie annulée
    }
picture-begins = { $name } commence
picture-helping = { $name } pour { $teammate }
picture-joined = { $name } : { $count } coups
picture-later = Plus tard, { $name }
picture-lost = { $name } ne peut pas jouer
picture-mercy-enters = Coup de pouce pour { $name }
picture-swap = { $name } échange deux billes
picture-capture =
    { $own ->
        [yes] { $captor } mange sa bille !
       *[no] { $captor } mange { $victim } !
    }
picture-homecoming = { $name } rentre une bille !

## À faire

picture-task-cut = doit couper
picture-task-flip = doit tirer
picture-task-roll = doit lancer
picture-task-play = doit jouer
picture-task-help = doit aider
picture-task-move = doit jouer
picture-task-move-back = doit reculer
picture-task-move-from-star = joue depuis une étoile
picture-task-no-move = ne peut pas jouer
picture-task-many-moves =
    { $count ->
        [one] a { $count } coup possible
       *[other] a { $count } coups possibles
    }

## Cartes et dés

picture-rank =
    { $rank ->
        [J] V
        [Q] D
        [K] R
       *[other] { $rank }
    }
picture-spent-rolled = a fait
picture-spent-played = a joué
picture-spent-drew = a tiré

## Plaques

picture-plate-team = équipe { $team }
picture-badge-computer = ordi
picture-level =
    { $level ->
        [easy] ordi facile
       *[normal] ordi normal
        [hard] ordi difficile
    }
picture-team-level =
    { $level ->
        [easy] facile
       *[normal] normal
        [hard] difficile
    }
picture-badge-autopilot = auto
picture-badge-away = congé
picture-mercy =
    { $count ->
        [one] sort dans { $count } raté
       *[other] sort dans { $count } ratés
    }

## La course

picture-race = La course
picture-race-meaning = chaque bande montre les chances de gagner
picture-race-turn = tour

## Podium

picture-place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
picture-home =
    { $count ->
        [one] { $count } rentrée
       *[other] { $count } rentrées
    }
picture-resigned = abandon
picture-award =
    { $feat ->
       *[comeback] La remontée
        [captures] Le gros appétit
        [wait] La longue attente
        [captured] La malchance
        [first_home] 1re bille rentrée
        [leap] Le grand bond
    }
picture-award-comeback = du { $worst } au { $best } rang
picture-award-figure =
    { $feat ->
       *[captures] { $count } billes mangées
        [wait] { $count } tours en réserve
        [captured] { $count } billes perdues
        [first_home] au tour { $count }
        [leap] { $count } pas en un tour
    }

## Lecteurs d'écran

alt-final = Le podium, au-dessus d'un graphique des chances de gagner de chaque camp, tour par tour.
alt-final-place = { $place } rang : { $names }.
alt-final-award = { $award } : { $names }, { $why }.
