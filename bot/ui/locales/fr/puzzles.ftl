## Une énigme

puzzle-drew =
    { $cards ->
        [yes] Vous jouez { $colour }, et avez tiré { $draw }. Quel est le meilleur coup ?
       *[no] Vous jouez { $colour }, et avez fait { $draw }. Quel est le meilleur coup ?
    }
puzzle-held = Vous jouez { $colour }, et avez en main : { $cards }. Lequel de ces coups est le meilleur ?
puzzle-helping = Vos billes sont rentrées. Quel partenaire vaut-il mieux aider ?
puzzle-move = { $marble } : { $move }
puzzle-help = Aider { $teammate }
puzzle-card = { $move } (avec { $card })
puzzle-answer =
    { $result ->
        [best] ### ✅ Oui, { $best } est le meilleur coup
        [close] ### ✅ Oui, { $pick } vaut à peu près { $best }
       *[wrong] ### ❌ Non, { $best } vaut mieux que { $pick }
    }
puzzle-chance =
    { $played ->
        [yes] -# { $chance } % de chances de gagner. C'était votre coup dans la partie.
       *[no] -# { $chance } % de chances de gagner
    }
puzzle-why-not =
    { $played ->
        [yes] Pourquoi pas { $other }, votre coup dans la partie ? { $reason }
       *[no] Pourquoi pas { $other } ? { $reason }
    }
puzzle-reason =
    { $merit ->
        [wins] { $best } gagne la partie dès ce tour.
        [captures] { $both_capture ->
            [yes] Les deux mangent une bille, mais { $best } coûte { $steps } pas de plus à vos adversaires.
           *[no] { $best } renvoie une bille adverse dans sa réserve : elle devra ressortir et tout recommencer.
        }
        [hinders] L'échange de { $best } laisse vos adversaires { $steps } pas plus loin de leur maison que { $other }.
        [spares_own] Contrairement à { $best }, { $other } renvoie en réserve une bille de votre propre camp.
        [saves_steps] { $best } vous fait gagner { $steps } pas de plus que { $other }.
        [safer] { $best } est plus sûr. Après { $other }, { $rival } pourrait vous manger avec { $draws }, mais pas après { $best }.
        [threatens] Après { $best }, vous pourriez manger une bille adverse avec { $draws }, mais pas après { $other }.
        [short_cut] { $best } prépare un raccourci. Avec { $draws } ensuite, par exemple, vous pourriez gagner { $steps } pas ({ $detail }).
        [sets_up] { $best } vous laisse un meilleur coup ensuite. Avec { $draws }, par exemple, vous pourriez gagner { $steps } pas ({ $detail }).
        [avoids_centre] { $other } laisse une bille coincée au centre, à attendre { $draws }.
        [home] { $best } rentre plus de vos billes à l'abri que { $other }.
        [enters] Contrairement à { $other }, { $best } profite de l'occasion pour sortir une bille.
        [fewer_lost] { $best } vous évite un blocage. Après { $other }, vous n'auriez aucun coup avec { $draws }.
        [keeps_moving] { $best } vous évite un blocage. Après { $other }, vous ne pourriez jouer qu'avec { $draws }.
        [plays_again] { $best } vous fait rejouer une carte aussitôt, et { $other } termine votre tour.
        [keeps_card] { $best } garde { $draws } dans votre main, pour plus tard ({ $detail }).
        [front_first] { $best } avance la bille la plus proche de la maison, qui a le plus à perdre si elle est mangée.
       *[unclear] Il n'y a pas de raison simple. Selon l'ordinateur, { $best } gagne plus souvent que { $other }.
    }
puzzle-goes-again =
    { $ride ->
        [yes] Vous rejouez aussitôt, et pourrez donc filer ensuite.
       *[no] Vous rejouez aussitôt.
    }
task-puzzle = doit choisir
task-puzzle-answer = devrait jouer { $best }

## Les énigmes du jour

button-daily = Énigmes du jour
button-daily-next = Énigme suivante
button-daily-result = Voir votre résultat
daily-making = Je prépare les cinq énigmes du jour. Cela prend quelques secondes…
daily-over = Ces énigmes sont closes. Celles du jour sont dans `/fasttrack daily`.
daily-spent = Vous avez déjà eu les énigmes du jour, et le résultat a été supprimé avec vos données. Les cinq prochaines arrivent { $when }.
daily-heading = ### Énigme { $number } sur 5 { $squares }
daily-result =
    {""}### Énigmes du { $day }
    { $squares } { $score } sur 5
    { $streak ->
        [one] 🔥 Série : premier jour
       *[other] 🔥 Série : { $streak } jours de suite
    }
daily-more = Les cinq prochaines arrivent { $when }.
daily-invitation = Essayez-les avec `/fasttrack daily`.
daily-post =
    {""}### Énigmes du jour
    Cinq positions, de la plus facile à la plus difficile. Trouverez-vous le meilleur coup ?
daily-post-best = 🏅 En tête hier, avec { $score } sur 5 : { $people }
daily-post-others = { $count } autres
daily-post-streak = 🔥 Ce serveur a joué { $days } jours de suite.
stats-daily =
    { $streak ->
        [0] **Énigmes du jour :** aucune série en cours
        [one] **Énigmes du jour :** série d'un jour
       *[other] **Énigmes du jour :** série de { $streak } jours
    } · { $days ->
        [one] un jour joué
       *[other] { $days } jours joués
    }
stats-daily-progress =
    { $way ->
        [up] En progrès :
        [down] En baisse :
       *[steady] Stable :
    } { $lately } sur les { $asked } dernières, et { $before } sur les { $asked } précédentes.
admin-daily-post = **Message quotidien des énigmes :** dans { $channel } à { $hour }. `daily_off` l'arrête.
admin-no-daily-post = **Message quotidien des énigmes :** désactivé. Indiquez un `daily_channel` pour l'activer.
daily-cannot-post = Je ne peux pas écrire dans { $channel }. Donnez-moi **Voir le salon** et **Envoyer des messages** dans ce salon, ou choisissez-en un autre.
daily-on-and-off = Indiquez `daily_channel` pour activer le message ou `daily_off` pour l'arrêter, mais pas les deux.
