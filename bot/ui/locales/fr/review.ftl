## Analyse d'une partie

button-review = Analyse
button-my-mistakes =
    { $count ->
        [one] Corriger votre erreur
       *[other] Corriger vos { $count } erreurs
    }
button-turning-point = Voir le tournant
button-back-to-review = Retour à l'analyse
button-next-mistake = Erreur suivante
review-making = J'examine chaque tirage et chaque choix. Cela prend quelques secondes…
review-not-over = On ne peut analyser une partie qu'une fois terminée.
review-nothing-played = Rien n'a été joué dans cette partie : il n'y a rien à analyser.
work-on-its-way = Je prépare encore ce que vous m'avez demandé.
worker-busy = Je prépare d'autres films et analyses en ce moment. Réessayez dans une minute.
review-heading = ### Analyse de la partie { $game }
review-skill =
    { $skill ->
        [flawless] **Vous avez bien choisi :**
        [good] **Vos choix vous ont peu coûté :**
       *[costly] **Vos choix vous ont coûté cher :**
    } { $count }.
review-no-choice = **Vous n'avez fait aucun choix dans cette partie.**
review-count =
    { $choices ->
        [1] { $mistakes ->
            [0] un seul choix, et aucune erreur
           *[other] un seul choix, et c'était une erreur
        }
       *[other] { $mistakes ->
            [0] aucune erreur
            [one] une erreur
           *[other] { $mistakes } erreurs
        } sur { $choices } choix
    }
review-missed-win = Au tour { $turn }, vous avez laissé passer une victoire certaine.
review-worst =
    { $count ->
        [one] C'était au tour { $turn }.
       *[other] La pire était au tour { $turn }.
    } Vous aviez { $best } % de chances de gagner avec le meilleur coup, et { $chosen } % avec le vôtre.
review-covered =
    { $count ->
        [one] -# Sans compter un choix que l'ordinateur a fait pour vous.
       *[other] -# Sans compter { $count } choix que l'ordinateur a faits pour vous.
    }
review-turning-point =
    { $setback ->
        [bad_luck] **Le tournant de la partie :** le tour { $turn }, où { $player } a joué de malchance.
        [mistake] **Le tournant de la partie :** le tour { $turn }, où { $player } a fait une erreur.
       *[none] **Le tournant de la partie :** le tour { $turn }.
    } Pour { $side }, les chances de gagner sont passées de { $before } % à { $after } %.
review-won =
    {""}**Avez-vous gagné par chance ?** { $luck ->
        [mostly] Oui, en grande partie. La chance a compté bien plus que les erreurs des autres.
        [partly] En partie. Vos adversaires ont aussi moins bien joué.
       *[hardly] Non. C'est surtout que vos adversaires ont moins bien joué.
    }
review-watched =
    {""}**Victoire pour { $winner } : est-ce la chance ?** { $luck ->
        [mostly] Oui, en grande partie. La chance a compté bien plus que les erreurs.
        [partly] En partie. Les autres ont aussi moins bien joué.
       *[hardly] Non. C'est surtout que les autres ont moins bien joué.
    }
review-lost =
    {""}**Avez-vous perdu par malchance ?** { $luck ->
        [mostly] { $costly ->
            [yes] Oui, en grande partie. Vos choix vous ont nui, mais la malchance vous a coûté au moins deux fois plus.
           *[no] Oui, en grande partie. La malchance a compté bien plus que les choix.
        }
        [partly] { $costly ->
            [yes] En partie. Vos propres choix ont compté aussi.
           *[no] En partie. Le reste ne tient à aucune grosse erreur de votre part.
        }
       *[hardly] { $costly ->
            [yes] Non. Les choix, dont les vôtres, ont compté plus que la chance.
           *[no] Non, mais cela ne tient pas non plus à une grosse erreur de votre part.
        }
    }
review-stopped = **Personne n'a rentré toutes ses billes.** À l'arrêt de la partie, vous aviez { $chance } % de chances de gagner.
review-blocked = **Personne n'a gagné.** La partie a pris fin quand plus aucun tirage ne pouvait déplacer de bille.
review-given-up = **Un abandon a décidé de la partie.** Le camp rentré le premier avait abandonné.
review-player =
    { $choices ->
        [0] { $player } n'a fait aucun choix.
       *[other] { $player } : { $count }
    }
alt-review = Un graphique des chances de gagner de chaque camp, tour par tour.
no-such-mistake = Cette erreur ne figure pas dans votre analyse.
mistake-heading =
    { $count ->
        [one] ### Rejouez le tour { $turn }
       *[other] ### Erreur { $place } sur { $count } : rejouez le tour { $turn }
    }
mistake-source = -# Partie { $game }, tour { $turn }

## Niveau et chance dans les statistiques

stats-trend =
    { $games ->
        [one] **Sur une partie analysée :** { $count }
       *[other] **Sur { $games } parties analysées :** { $count }
    }
stats-luck =
    { $wins ->
        [0] Chance et malchance se sont à peu près équilibrées.
       *[other] Avec une chance moyenne, il y aurait eu environ { $wins ->
            [one] une victoire
           *[other] { $wins } victoires
        } { $gained ->
            [yes] de moins.
           *[no] de plus.
        }
    }
button-review-latest =
    { $count ->
        [one] Analyser niveau et chance (1 partie)
       *[other] Analyser niveau et chance ({ $count } parties)
    }
stats-reviewing = Analyse de la partie { $number } sur { $count }. Chacune prend quelques secondes…
alt-trend = Graphiques en barres du coût des choix, et de la chance, à chaque partie. Parties aux choix coûteux : { $costly }. Parties chanceuses : { $lucky }.
