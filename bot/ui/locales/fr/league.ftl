### Ligues

## Commandes

slash-league = Organiser une saison à plusieurs tables et plusieurs rondes
slash-league-new = Ouvrir dans ce salon les inscriptions d'une ligue, pour 4 à 128 personnes
slash-league-new-name = Le nom de la ligue
slash-league-new-rounds = Le nombre de rondes que tout le monde joue : 3 par défaut
slash-league-new-table-size = Le maximum de joueurs par table : 4 par défaut
slash-league-new-final = Finir par une finale entre les premiers, pour le titre
slash-league-new-rules = Une version, une variante, des règles enregistrées du serveur ou un code de règles
slash-league-new-marbles = Billes par joueur : moins il y en a, plus les parties sont courtes
slash-league-new-pace = Par défaut, coup par coup sur plusieurs jours
slash-league-new-clock = Le délai pour chaque tour
slash-league-show = Voir la ligue de ce salon, et votre rang
slash-league-export = Obtenir la ligue de ce salon dans un fichier

## Inscriptions

league-plan =
    { $rounds ->
        [one] Une ronde
       *[other] { $rounds } rondes
    } par tables de { $size ->
        [2] 2
       *[other] { $size } au plus
    }{ $final ->
        [yes] , puis une finale
       *[no] {""}
    }. C'est { $organiser } qui organise.
league-entrants =
    { $count ->
        [0] Aucune inscription pour l'instant.
        [one] **1 inscription :** { $people }
       *[other] **{ $count } inscriptions :** { $people }
    }
league-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
league-needs =
    { $count ->
        [one] Il manque une personne pour commencer.
       *[other] Il manque { $count } personnes pour commencer.
    }
league-ready =
    { $room ->
        [0] La ligue est complète, et { $organiser } peut la lancer.
        [one] { $organiser } peut lancer la ligue, et il reste une place.
       *[other] { $organiser } peut lancer la ligue, et il reste { $room } places.
    }
league-scoring = Une table de quatre donne 6, 4, 2 et 0 points. À toute table, devancer tous vos adversaires vaut 6 points, en devancer la moitié 3, et ainsi de suite. Une égalité compte pour moitié. Une ronde de repos ou une table sans résultat vaut 3 points. Les ex æquo sont départagés par les points de leurs adversaires, puis par leurs victoires.
league-help =
    {"### Comment fonctionne cette ligue"}
    { $plan } Il faut de { $fewest } à { $most } personnes.

    {"**Rondes.**"} La première est tirée au sort. Ensuite, vous affrontez des gens proches de vous aux points, et de nouveaux adversaires si possible. Chaque table est un fil, et une ronde commence quand la précédente finit.

    {"**Points.**"} { $scoring } { $final ->
        [yes] Les premiers forment ensuite une table pour la finale, qui décide du titre.
       *[no] Le titre revient à qui mène le classement après la dernière ronde.
    }

    {"**Les points de votre place vous reviennent,**"} même si quelqu'un d'autre ou l'ordinateur finit la partie. Si vous abandonnez, vous prenez le dernier rang libre, et le gardez même si la table est rejouée ou reste sans résultat.

    {"**Personne ne peut bloquer une ronde.**"} Ni pause, ni changement de rythme, ni conseil, et l'ordinateur joue pour vous pendant un congé. La personne qui organise peut clore une ronde avec préavis : l'ordinateur joue alors ce qui reste. Il joue au hasard, donc mieux vaut jouer vous-même.

    {"**Arrivées et départs.**"} Vous pouvez arriver en retard, ou partir et revenir. Une ronde manquée vaut 0. Si vous passez une ronde sans jouer un seul coup, il faut vous réinscrire pour continuer.
league-opened = Les inscriptions sont ouvertes. Rien ne vous oblige à jouer : appuyez sur **Rejoindre** si vous le voulez, et sur **Commencer** quand tout le monde est là.
league-joined =
    { $late ->
        [yes] Vous jouerez dès la prochaine ronde. Je vous avertirai quand votre table sera prête.
       *[no] Votre inscription est faite. Je vous avertirai quand votre première table sera prête.
    }
league-left =
    { $playing ->
        [yes] Vous ne jouerez plus à partir de la prochaine ronde. Votre partie en cours compte toujours : terminez-la ou abandonnez. Pour revenir, appuyez sur **Rejoindre**.
       *[no] Vous avez quitté la ligue. Pour revenir, appuyez sur **Rejoindre**.
    }

## Avancement

league-signing-up = Inscriptions ouvertes
league-seating =
    { $final ->
        [yes] Préparation de la finale
       *[no] Préparation de la ronde { $round }
    }
league-in-round =
    { $tables ->
        [one] Ronde { $round } sur { $rounds }
       *[other] Ronde { $round } sur { $rounds } · tables terminées : { $done } sur { $tables }
    }
league-in-final = La finale est en cours
league-is-over = La saison est terminée
league-is-cancelled = Cette ligue a été annulée

## Classement

league-champions =
    { $count ->
        [one] **{ $people } remporte le titre.**
       *[other] **{ $people } se partagent le titre.**
    }
league-round-ends = La ronde se termine { $at }. L'ordinateur jouera alors ce qui reste.
league-playing-out = Le temps est écoulé, et l'ordinateur joue ce qui reste.
league-stuck =
    { $fault ->
        [passing] ⚠️ Discord refuse mes messages ou mes nouveaux fils en ce moment. Je continue d'essayer.
       *[other] ⚠️ Il me faut ici **Voir le salon**, **Envoyer des messages**, **Joindre des fichiers**, **Voir les anciens messages** et **Créer des fils publics**. La ligue attend, et rien n'est perdu.
    }
league-retrying =
    { $stuck ->
        [yes] Je réessaie tout de suite.
       *[no] Plus rien n'est bloqué.
    }
league-table =
    { $final ->
        [yes] Finale
       *[no] Ronde { $round } · Table { $table }
    }
league-table-short = Table { $table }
league-table-post = **{ $table } :** { $people }
league-thread =
    { $replay ->
        [yes] { $name } · { $table } · Rejouée
       *[no] { $name } · { $table }
    }
league-table-playing =
    { $open ->
        [yes] 🎲 { $table } : { $people }
       *[no] ⏳ { $table } : { $people }
    }
league-table-aborted = ⚠️ { $table }, annulée : { $people }
league-table-decided =
    { $void ->
        [yes] ➖ { $table }, sans résultat : { $result }
       *[no] ✅ { $table } : { $result }
    }
league-bye = ☕ { $person } est au repos pour cette ronde. Points marqués : { $points }.
league-substitute = -# { $person } a remplacé { $player }.
league-corrected =
    { $count ->
        [one] -# Les points comprennent une correction, à voir dans **Résultats**.
       *[other] -# Les points comprennent { $count } corrections, à voir dans **Résultats**.
    }
league-correction =
    { $explained ->
        [yes] ✏️ Correction de **{ $points }** pour { $person }, faite par { $by } : { $reason }
       *[no] ✏️ Correction de **{ $points }** pour { $person }, faite par { $by }.
    }
league-top-shown = -# Voici les { $shown } premiers sur { $count }. **Classement** donne votre rang et votre table.
league-alt = Le classement, avec les points de chaque joueur. { $rows }
league-alt-row = { $place } : { $person }, { $points }.
league-corrections-heading = ### Corrections
league-round-heading =
    { $final ->
        [yes] ### Finale
       *[no] ### Ronde { $round }
    }
league-own-place = Votre rang : **{ $place }** sur { $count }. Vos points : **{ $points }**.
league-own-table = Votre table : { $table }.
league-own-absence =
    { $never_moved ->
        [yes] Vous avez passé une ronde sans jouer un seul coup : pour continuer, appuyez sur **Rejoindre**.
       *[no] Vous ne jouerez pas la prochaine ronde, sauf si vous appuyez sur **Rejoindre**.
    }
league-exported = Voici **{ $name }** : les tables, les résultats, les corrections et le classement.
league-export-alt = La ligue, au format JSON

## Listes et statistiques

league-listed =
    { $place ->
        [0] 🏆 [{ $name }]({ $link }) · { $progress }
       *[other] 🏆 [{ $name }]({ $link }) · { $progress } · rang { $place } sur { $count }
    }
league-listed-more =
    { $count ->
        [one] -# Et une autre ligue.
       *[other] -# Et { $count } autres ligues.
    }
league-titles =
    { $count ->
        [one] 👑 Un titre de ligue : { $names }
       *[other] 👑 { $count } titres de ligue : { $names }
    }

## Annonces

league-news-round-ended = ### { $name } : la ronde { $round } est terminée
league-leaders =
    { $count ->
        [one] { $people } est en tête, avec un total de { $points }.
       *[other] { $people } sont en tête, avec un total de { $points }.
    }
league-news-champions =
    { $count ->
        [0] ## { $name } : la saison se termine sans vainqueur
        [one] ## 👑 { $name } : { $people } remporte le titre !
       *[other] ## 👑 { $name } : { $people } se partagent le titre !
    }
league-news-ended-early = La saison s'est terminée plus tôt : il restait trop peu de joueurs pour une autre ronde.
league-news-cancelled = { $by } a annulé la ligue **{ $name }**. Les parties en cours peuvent aller à leur terme.
league-news-called-off = La ligue **{ $name }** ne peut pas commencer : moins de { $fewest } personnes inscrites sont encore sur ce serveur. Les inscriptions sont rouvertes.
league-news-round-ending = ⏰ { $by } met fin à cette ronde { $at }. L'ordinateur jouera alors ce qui reste.
league-news-aborted = { $organiser }, une partie a été annulée ({ $table }). Faut-il la rejouer, ou la laisser sans résultat ? Faute de réponse, elle sera déclarée sans résultat { $at }.
league-news-replayed = **{ $table }** : { $by } fait rejouer la partie.
league-news-voided =
    { $chosen ->
        [yes] **{ $table }** : { $by } a déclaré la partie sans résultat. Ses joueurs sont à égalité, mais toute personne qui a abandonné reste au dernier rang.
       *[no] **{ $table }** : la partie n'est pas allée à son terme, et reste sans résultat. Ses joueurs sont à égalité, mais toute personne qui a abandonné reste au dernier rang.
    }
league-news-left-out = { $person }, vous n'avez joué aucun coup dans cette partie : vous ne jouerez donc pas la prochaine ronde de la ligue **{ $name }**. Pour continuer, appuyez sur **Se réinscrire**. Vous gardez vos points.
league-news-removed = { $by } a exclu { $person } de la ligue **{ $name }**.
league-news-readmitted = { $by } a autorisé { $person } à revenir dans la ligue **{ $name }**.
league-news-stuck = { $organiser }, je n'arrive pas à ouvrir les tables de la ligue **{ $name }**.

## Organisation

league-organising =
    {"###"} Organisation : { $name }
    -# Tout ce que vous faites ici est annoncé dans le salon.
league-menu-correct = Corriger les points de quelqu'un
league-menu-remove = Exclure quelqu'un
league-menu-readmit = Annuler une exclusion
league-end-question = Quand cette ronde doit-elle finir ? Les personnes qui jouent encore sont averties dès maintenant. Le moment venu, l'ordinateur joue ce qui reste, et les résultats comptent. C'est définitif.
league-cancel-question = Annuler cette ligue, sans vainqueur ? C'est définitif.
league-cancel-done = La ligue est annulée, et ce salon peut en accueillir une autre.
league-ruled = C'est fait. Je l'annonce dans le salon.
league-form-title = Points : { $person }
league-form-points = Points à ajouter
league-form-points-note = Par exemple 2 ou 1,5. Pour en retirer, écrivez -2.
league-form-reason = Motif
league-form-reason-note = Tout le monde le verra.

## Boutons

button-league-standings = Classement
button-league-results = Résultats
button-league-help = Fonctionnement
button-league-organise = Organiser
button-league-return = Se réinscrire
button-league-retry = Réessayer
button-league-end-round = Clore la ronde
button-league-end-in = Dans { $time }
button-league-cancel = Annuler la ligue
button-league-replay =
    { $final ->
        [yes] Rejouer la finale
       *[no] Rejouer la table { $table }
    }
button-league-void =
    { $final ->
        [yes] Laisser la finale sans résultat
       *[no] Laisser la table { $table } sans résultat
    }

## Refus

permission-read_message_history = **Voir les anciens messages**
league-needs-text-channel = Une ligue a besoin d'un salon textuel, car chacune de ses tables y est un fil.
league-needs-name = Donnez un nom à la ligue.
league-channel-busy = Ce salon a déjà une ligue. `/fasttrack league show` la retrouve.
league-server-full = Un serveur peut avoir { $most } ligues à la fois. Terminez-en une, ou annulez-en une.
league-none-here = Ce salon n'a pas de ligue. `/fasttrack league new` en ouvre une.
league-lost = Je n'ai aucune trace de cette ligue ici.
league-damaged = Les données de cette ligue sont endommagées, et je l'ai noté dans mon journal. `/fasttrack league new` la remplace.
league-over = Cette ligue est terminée.
league-you-were-removed = Vous ne faites plus partie de cette ligue, sauf si la personne qui l'organise vous réintègre.
league-joined-already = Vous faites déjà partie de cette ligue.
league-too-late = La dernière ronde a commencé : il est trop tard pour s'inscrire.
league-full = Cette ligue est complète : elle accueille { $most } personnes.
league-not-in = Vous ne jouez pas la prochaine ronde de cette ligue : il n'y a rien à quitter.
league-organiser-only = C'est réservé à { $organiser }, qui organise, et à la modération.
league-started-already = Cette ligue a déjà commencé.
league-too-few = Il faut { $fewest } inscriptions à une ligue, et celle-ci en a { $count }.
league-round-not-on = Cette ronde n'est pas en cours.
league-round-ending-already = La fin de cette ronde est déjà fixée.
league-table-settled = Le sort de cette table est déjà réglé.
league-no-points = Cette ligue n'a pas de classement.
league-not-an-entrant = { $person } ne fait pas partie de cette ligue.
league-not-removed = Aucune exclusion ne vise { $person } dans cette ligue.
league-pick-a-person = Choisissez une personne, pas un bot.
league-points-unreadable = Écrivez un nombre de points autre que 0, de -{ $most } à { $most }, par exemple 2 ou -1,5.
league-too-many-corrections = Une ligue peut avoir au plus { $most } corrections.
league-one-seat = { $person } participe déjà à cette ronde de la ligue, et personne ne peut occuper deux places.
