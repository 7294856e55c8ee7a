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
picture-replay-turn = Tour { $turn } · { $name }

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

## Le coup

picture-last-move = Dernier coup
picture-this-move = Ce coup
picture-first-part = 1re étape
picture-move-captured =
    { $count ->
        [1] mange { $victim }
       *[other] mange deux billes
    }
picture-move-swapped =
    { $own ->
       *[yes] échange avec { $other }
        [no] échange { $colour }, { $other }
    }
picture-move-split = partage { $first } + { $second }
picture-move-entered =
    { $own ->
       *[yes] sort une bille
        [no] fait sortir { $colour }
    }
picture-move-into-centre =
    { $own ->
       *[yes] va au centre
        [no] { $colour } va au centre
    }
picture-move-left-centre =
    { $own ->
       *[yes] quitte le centre
        [no] { $colour } quitte le centre
    }
picture-move-home =
    { $own ->
       *[yes] rentre une bille
        [no] fait rentrer { $colour }
    }
picture-move-rode =
    { $own ->
       *[yes] file de { $steps }
        [no] { $colour } file de { $steps }
    }
picture-move-rode-back =
    { $own ->
       *[yes] file en arrière de { $steps }
        [no] { $colour } file, recul de { $steps }
    }
picture-move-forward =
    { $own ->
       *[yes] avance de { $steps }
        [no] { $colour } avance de { $steps }
    }
picture-move-back =
    { $own ->
       *[yes] recule de { $steps }
        [no] { $colour } recule de { $steps }
    }

## Temps forts

picture-news-captured = a mangé
picture-news-home = à la maison
picture-news-lead =
    { $count ->
        [one] passe en tête
       *[other] sont en tête
    }

## Légende

picture-key-option = peut filer
picture-key-commitment = doit filer
picture-key-lock = étoiles d'abord
picture-key-safe = à l'abri
picture-key-captures = mange
picture-key-mercy =
    { $count ->
        [one] raté, et sortie
       *[other] ratés, et sortie
    }

## Plaques

picture-plate = { $team } · { $badge }
picture-plate-team = équipe { $team }
picture-badge-computer = ordi
picture-badge-autopilot = auto
picture-badge-away = congé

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
