## Analyse d'une partie

button-review = Analyse
button-puzzle = Trouver mieux
button-my-mistakes = Voir mes erreurs
button-turning-point = Voir le tournant
button-back-to-review = Retour à l'analyse
button-next-mistake = Erreur suivante
review-making = J'examine chaque tirage et chaque choix. Cela prend quelques secondes…
review-not-over = On ne peut analyser une partie qu'une fois terminée.
review-nothing-played = Rien n'a été joué dans cette partie : il n'y a rien à analyser.
work-on-its-way = Je prépare encore ce que vous m'avez demandé.
worker-busy = Je prépare d'autres films et analyses en ce moment. Réessayez dans une minute.
review-heading = ### Partie { $game } : le hasard, ou vous ?
review-won =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Les deux.** Vous avez bien choisi, et les tirages vous ont souri.
               *[no] **Le mérite vous revient.** Vous avez bien choisi, et vos tirages n'étaient guère meilleurs que ceux des autres, voire pas du tout.
            }
       *[no]
            { $luckier ->
                [yes] **Surtout le hasard.** Les tirages vous ont souri, et ont compensé des choix coûteux.
               *[no] **Vous l'avez échappé belle.** Vous avez gagné malgré des choix coûteux.
            }
    }
review-lost =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **C'est le hasard.** Vous avez bien choisi, mais le camp gagnant a eu de meilleurs tirages.
               *[no] **Vous n'y êtes pour rien.** Vous avez bien choisi, et les bons choix ne gagnent pas toujours.
            }
       *[no]
            { $luckier ->
                [yes] **Un peu des deux.** Le camp gagnant a eu de meilleurs tirages, et vous avez fait des choix coûteux.
               *[no] **Plutôt vous que le hasard.** Vos tirages valaient à peu près ceux du camp gagnant, ou mieux, et vous avez fait des choix coûteux.
            }
    }
review-stopped = **Personne n'a rentré toutes ses billes.** À l'arrêt de la partie, vous aviez { $chance } % de chances de gagner.
review-blocked = **Personne n'a gagné.** La partie a pris fin quand plus aucun tirage ne pouvait déplacer de bille.
review-given-up = **Un abandon a décidé de la partie.** Le camp rentré le premier avait abandonné.
review-no-choice = **Vous n'y êtes pour rien.** Vous n'avez fait aucun choix vous-même dans cette partie.
review-fortune =
    { $fortune ->
        [very_lucky] hasard très favorable
        [lucky] hasard favorable
        [unlucky] hasard défavorable
        [very_unlucky] hasard très défavorable
       *[even] hasard neutre
    }
review-skill =
    { $skill ->
        [excellent] excellents choix
        [good] bons choix
        [mixed] choix inégaux
        [costly] choix coûteux
       *[untested] aucun choix fait
    }
review-player =
    { $player } : { $fortune }, { $skill }
    -# Chance, en points : { $luck } (ses tirages : { $own }){ $choices ->
        [0] {""}
        [one] {" "}· un choix a coûté { $cost ->
            [one] { $cost } point
           *[other] { $cost } points
        }
       *[other] {" "}· { $choices } choix ont coûté { $cost ->
            [one] { $cost } point
           *[other] { $cost } points
        }
    }{ $covered ->
        [0] {""}
       *[other] {" "}· l'ordinateur a fait { $covered } choix
    }
review-turning-point = **Le tournant :** au tour { $turn }, les chances de gagner sont passées de { $before } % à { $after } % pour { $side }.
review-mistakes =
    { $count ->
        [0] **Vous n'avez fait aucune erreur nette.**
        [one] **Vous avez fait une erreur.** Personne d'autre ne peut la voir.
        [2] **Vous avez fait deux erreurs.** Personne d'autre ne peut les voir.
        [3] **Vous avez fait trois erreurs.** Personne d'autre ne peut les voir.
       *[other] **Vous avez fait { $count } erreurs.** Vous pouvez revoir les { $shown } plus coûteuses. Personne d'autre ne peut les voir.
    }
review-key = -# Un point vaut 1 % de probabilité de victoire, selon le meilleur ordinateur. La chance tient compte de tous les tirages : le mauvais tirage d'un adversaire est une chance pour vous.
review-key-hands = -# La chance d'une carte est évaluée quand elle est distribuée. Qu'elle tombe bien plus tard est aussi de la chance, mais ces chiffres n'en tiennent pas compte.
alt-review = Un graphique des chances de gagner de chaque camp, tour par tour. Le tournant est marqué au tour { $turn }.

## Vos erreurs

no-such-mistake = Cette erreur ne figure pas dans votre analyse.
puzzle-heading =
    { $count ->
        [one] ### Nouvel essai : tour { $turn }
       *[other] ### Nouvel essai, { $place } sur { $count } : tour { $turn }
    }
puzzle-question = Quel est le meilleur choix ?
puzzle-answer =
    { $result ->
        [best] ### Oui, { $letter } est le meilleur choix
        [close] ### Oui, { $letter } vaut à peu près le meilleur choix
       *[wrong] ### Non, il y a mieux que { $letter }
    }
mistake-heading =
    { $count ->
        [one] ### Votre erreur : tour { $turn }
       *[other] ### Erreur { $place } sur { $count } : tour { $turn }
    }
mistake-drew =
    { $cards ->
        [yes] Votre carte : **{ $draw }**.
       *[no] Vous aviez fait **{ $draw }**.
    }
mistake-held = Vous aviez en main : { $cards }.
mistake-helping = Vous deviez choisir qui aider.
mistake-help = Aider { $teammate }
mistake-card = Carte { $card } : { $move }
mistake-option = **{ $letter }** · { $choice }
    { $role ->
        [made] -# Votre coup. Chances de gagner : { $chance } %
        [best] -# Le meilleur. Chances de gagner : { $chance } %
       *[picked] -# Votre réponse. Chances de gagner : { $chance } %
    }
mistake-reason =
    { $merit ->
        [wins] **Pourquoi { $best } ?** Ce coup gagne la partie.
        [captures] **Pourquoi { $best } ?** La bille mangée fait perdre { $better } pas à vos adversaires.
        [hinders] **Pourquoi { $best } ?** L'échange fait perdre { $better } pas à vos adversaires.
        [spares_own] **Pourquoi { $best } ?** { $made } renvoie une bille de votre camp dans la réserve.
        [saves_steps] **Pourquoi { $best } ?** Il reste alors { $better } pas en tout à votre camp, contre { $worse } après { $made }.
        [safer] **Pourquoi { $best } ?** C'est plus sûr. Dans cette position, avec un tirage par adversaire, le risque de vous faire manger est de { $better } %, contre { $worse } % après { $made }.
        [threatens] **Pourquoi { $best } ?** Ce coup met un adversaire à votre portée : { $better } % des tirages vous permettraient de manger, contre { $worse } % après { $made }.
        [short_cut] **Pourquoi { $best } ?** Ce coup met un raccourci à votre portée : un tirage moyen vous ferait gagner { $better } pas, contre { $worse } après { $made }.
        [sets_up] **Pourquoi { $best } ?** Ce coup prépare le suivant : un tirage moyen vous ferait gagner { $better } pas, contre { $worse } après { $made }.
        [home] **Pourquoi { $best } ?** Vous avez alors plus de billes à l'abri à la maison qu'après { $made }.
        [enters] **Pourquoi { $best } ?** Ce coup sort une bille de la réserve, contrairement à { $made }.
        [fewer_lost] **Pourquoi { $best } ?** Vous perdrez moins de tirages : { $better } % seraient injouables, contre { $worse } % après { $made }.
        [plays_again] **Pourquoi { $best } ?** Ce coup donne aussitôt une autre carte, alors que { $made } termine votre tour.
        [keeps_card] **Pourquoi { $best } ?** Vous gardez votre { $card } en main pour plus tard.
        [front_first] **Pourquoi { $best } ?** Ce coup déplace la bille la plus proche de la maison, qui a le plus à perdre si elle est mangée.
       *[unclear] **Pourquoi { $best } ?** Aucune raison ne se détache. L'ordinateur préfère la position dans son ensemble.
    }
task-puzzle = cherche mieux
task-mistake = a joué { $made } ; { $best } vaut mieux

## Niveau et chance

stats-trend =
    { $games ->
        [one] **Sur une partie analysée :** { $fortune }, { $skill }
       *[other] **Sur { $games } parties analysées :** { $fortune }, { $skill }
    }
    -# En points de probabilité de victoire : chance de { $luck } par partie, et perte de { $cost } tous les dix choix
button-review-latest =
    { $count ->
        [one] Ajouter niveau et chance (1 partie)
       *[other] Ajouter niveau et chance ({ $count } parties)
    }
stats-reviewing = Analyse de la partie { $number } sur { $count }. Chacune prend quelques secondes…
alt-trend = Graphiques en barres des parties, de la plus ancienne à la plus récente. Niveau, de 0 pour des choix au hasard à 100 pour les meilleurs : { $skill }. Chance, en points : { $luck }.
