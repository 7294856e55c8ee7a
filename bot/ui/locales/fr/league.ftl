### Ligues

## Commandes

slash-league = Organiser une saison à plusieurs tables et plusieurs rondes
slash-league-new = Ouvrir dans ce salon les inscriptions d'une ligue, pour 4 à 128 personnes
slash-league-new-name = Le nom de la ligue
slash-league-new-rounds = Le nombre de rondes que tout le monde joue : 3 par défaut
slash-league-new-table-size = Le maximum de joueurs par table : 4 par défaut
slash-league-new-final = Finir par une finale entre les premiers, pour le titre
slash-league-new-rules = Une version, une variante, des règles enregistrées ou un code de règles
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
    }, à { $size ->
        [2] 2 par table
       *[other] { $size } par table au plus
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
league-starts = 🗓️ Elle commence toute seule le { $date }, { $at }.
league-repeats = 🔁 Les saisons s'enchaînent, jusqu'à ce qu'il y ait moins de { $fewest } inscriptions.
league-help =
    {"### Comment fonctionne cette ligue"}
    { $plan }

    {"**Rondes.**"} La première est tirée au sort. Ensuite, vous affrontez des joueurs au score proche du vôtre, si possible jamais les mêmes. Chaque table est un fil, et une ronde commence quand la précédente finit.

    {"**Points.**"} À toute table, le premier rang vaut 6, le dernier 0, et les autres s'échelonnent à écarts égaux. À rang égal, on partage. Une ronde de repos ou une table sans résultat vaut 3. La moyenne de vos adversaires aux autres tables départage les ex æquo du classement. { $final ->
        [yes] Les premiers forment ensuite une table pour la finale, qui décide du titre.
       *[no] Le titre revient à qui mène le classement après la dernière ronde.
    }

    {"**C'est vous qui marquez les points,**"} même si quelqu'un d'autre ou l'ordinateur finit la partie. Si vous abandonnez, vous prenez le dernier rang libre, et le gardez même si la table est rejouée ou reste sans résultat.

    {"**Personne ne peut bloquer une ronde.**"} Il n'y a ni pause, ni changement de rythme, ni conseil, et l'ordinateur joue pour vous pendant un congé. La personne qui organise peut clore une ronde avec préavis : l'ordinateur joue alors ce qui reste. Il joue au hasard, donc mieux vaut jouer vous-même.

    {"**Arrivées et départs.**"} Vous pouvez arriver en retard, ou partir et revenir. Une ronde manquée vaut 0. Si vous passez une ronde sans jouer un seul coup, il faut vous réinscrire pour continuer. { $title }
league-title-rule = Le titre ne peut pas revenir à qui a quitté la ligue ou n'a joué aucun coup de la saison.
league-opened = Les inscriptions sont ouvertes. Rien ne vous oblige à jouer : appuyez sur **Rejoindre** si vous le voulez, et sur **Commencer** quand tout le monde est là.
league-joined =
    { $late ->
        [yes] Vous jouerez dès la prochaine ronde. Je vous avertirai quand votre table sera prête.
       *[no] Votre inscription est faite. Je vous avertirai quand votre première table sera prête.
    }
league-left =
    { $playing ->
        [yes] Vous ne jouerez plus à partir de la prochaine ronde, et renoncez au titre. Votre partie en cours compte toujours : terminez-la ou abandonnez. Pour revenir, appuyez sur **Rejoindre**.
       *[no]
            { $begun ->
                [yes] Vous avez quitté la ligue, et renoncez au titre. Pour revenir, appuyez sur **Rejoindre**.
               *[no] Vous avez quitté la ligue. Pour revenir, appuyez sur **Rejoindre**.
            }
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
league-is-won =
    { $count ->
        [one]
            { $final ->
                [yes] { $people } remporte la finale et le titre
               *[no] { $people } remporte le titre
            }
       *[other] Titre partagé : { $people }
    }
league-is-cancelled = Cette ligue a été annulée

## Classement

league-champions =
    { $count ->
        [one] **{ $people } remporte le titre.**
       *[other] **{ $people } se partagent le titre.**
    }
league-round-ends = La ronde se termine { $at }. L'ordinateur jouera alors ce qui reste.
league-playing-out = Le temps est écoulé, et l'ordinateur joue ce qui reste.
league-waiting =
    { $final ->
        [yes] La finale attend qu'une personne écartée se réinscrive. Elle commence au plus tard { $at }.
       *[no] La prochaine ronde attend que les personnes écartées se réinscrivent. Elle commence au plus tard { $at }.
    }
league-stuck =
    { $fault ->
        [passing] ⚠️ Discord refuse mes messages ou mes nouveaux fils en ce moment. Je continue d'essayer.
       *[other] ⚠️ Il me faut ici **Voir le salon**, **Envoyer des messages**, **Joindre des fichiers**, **Voir les anciens messages** et **Créer des fils publics**. La ligue attend, et rien n'est perdu.
    }
league-thread-stuck =
    { $fault ->
        [locked] ⚠️ Je ne peux rien publier ({ $tables }) : le fil est verrouillé. La modération peut le déverrouiller. En attendant, le temps n'y est pas décompté.
        [no-permission] ⚠️ Je ne peux rien publier ({ $tables }) : il me faut **Envoyer des messages dans les fils** et **Joindre des fichiers** dans ce salon. En attendant, le temps n'y est pas décompté.
       *[other] ⚠️ Je ne peux rien publier ({ $tables }) : { $why }. En attendant, le temps n'y est pas décompté.
    }
league-unstuck = Plus rien n'est bloqué.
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
league-table-unplayed = ➖ { $table } : personne n'a joué, donc personne ne marque ({ $people })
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
league-own-place =
    { $final ->
        [yes] Votre rang avant la finale : **{ $place }** sur { $count }. Vos points : **{ $points }**.
       *[no] Votre rang : **{ $place }** sur { $count }. Vos points : **{ $points }**.
    }
league-own-title = 👑 Le titre est à vous.
league-own-table = Votre table : { $table }.
league-own-bye = Vous êtes au repos pour cette ronde : pas de partie, et { $points } points.
league-own-no-table =
    { $final ->
        [yes] Vous n'êtes pas en finale.
       *[no] Vous n'avez pas de table dans cette ronde : vous jouerez dès la prochaine.
    }
league-own-absence =
    { $may_return ->
        [yes]
            { $never_moved ->
                [yes] Vous avez passé une ronde sans jouer un seul coup : pour continuer, appuyez sur **Rejoindre**.
               *[no] Vous ne jouerez pas la prochaine ronde, sauf si vous appuyez sur **Rejoindre**.
            }
       *[no] Vous ne jouerez plus cette saison.
    }
league-exported = Voici **{ $name }** : les tables, les résultats, les corrections et le classement.
league-export-alt = La ligue, au format JSON

## Dans le fil d'une table

league-foot =
    { $final ->
        [yes] -# { $name } · Finale · [Classement]({ $link })
       *[no] -# { $name } · Ronde { $round } · [Classement]({ $link })
    }
league-table-points =
    { $unplayed ->
        [yes] Personne n'a joué : **0** pour tout le monde, et aucune cote ne change.
       *[no] Points : { $result }.
    }
league-comes-next =
    { $what ->
        [round] La ronde { $round } commencera quand toutes les tables auront fini.
        [final] Les premiers joueront la finale quand toutes les tables auront fini.
       *[title] Le titre sera décerné quand toutes les tables auront fini.
    }
league-after-final =
    { $unplayed ->
        [yes] Personne n'a joué en finale : le classement décide du titre.
       *[no] La saison est terminée. La finale donne le titre, mais pas de points.
    }
league-after-abort = La personne qui organise choisit maintenant de rejouer cette table, ou de la laisser sans résultat.
league-not-counted = Cette partie ne compte pas pour la ligue.

## Listes et statistiques

league-listed =
    { $place ->
        [0] 🏆 { $name } · [{ $progress }]({ $link })
       *[other] 🏆 { $name } · [{ $progress }]({ $link }) · rang { $place } sur { $count }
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
league-news-bye = ☕ { $person }, vous êtes au repos pour la ronde { $round } de la ligue **{ $name }** : pas de partie, et { $points } points.
league-news-shut-out =
    { $count ->
        [one] { $people } ne voit pas ce salon, et ne peut donc pas jouer. Une fois l'accès rendu, il suffit d'appuyer sur **Rejoindre**.
       *[other] { $people } ne voient pas ce salon, et ne peuvent donc pas jouer. Une fois l'accès rendu, il suffit d'appuyer sur **Rejoindre**.
    }
league-news-champions =
    { $count ->
        [0] ## { $name } : la saison se termine sans vainqueur
        [one] ## 👑 { $name } : { $people } remporte le titre !
       *[other] ## 👑 { $name } : { $people } se partagent le titre !
    }
league-news-ended-early = La saison s'est terminée plus tôt : il restait trop peu de joueurs pour une autre ronde.
league-news-cancelled =
    { $begun ->
        [yes] { $by } a annulé la ligue **{ $name }**. Les parties en cours peuvent aller à leur terme.
       *[no] { $by } a annulé la ligue **{ $name }**.
    }
league-news-called-off =
    { $missed ->
        [yes] { $organiser }, j'étais hors ligne quand la ligue **{ $name }** devait commencer. Les inscriptions restent ouvertes : appuyez sur **Commencer** quand tout le monde est là.
       *[no] { $organiser }, la ligue **{ $name }** ne peut pas commencer à moins de { $fewest } personnes. Les inscriptions restent ouvertes jusqu'à ce que vous appuyiez sur **Commencer**.
    }
league-news-closed =
    { $lapsed ->
        [yes] Les inscriptions à la ligue **{ $name }** sont closes : personne ne l'a rejointe depuis { $days } jours.
       *[no] La ligue **{ $name }** compte moins de { $fewest } inscriptions : elle est annulée, et les saisons s'arrêtent là.
    }
league-news-round-ending = ⏰ { $by } met fin à cette ronde { $at }. L'ordinateur jouera alors ce qui reste.
league-news-aborted = { $organiser }, une partie a été annulée ({ $table }). Faut-il la rejouer, ou la laisser sans résultat ? Faute de réponse, elle sera déclarée sans résultat { $at }.
league-news-replayed = **{ $table }** : { $by } fait rejouer la partie.
league-news-voided =
    { $chosen ->
        [yes] **{ $table }** : { $by } a déclaré la partie sans résultat. Ses joueurs sont à égalité, mais toute personne qui a abandonné reste au dernier rang.
       *[no] **{ $table }** : la partie n'est pas allée à son terme, et reste sans résultat. Ses joueurs sont à égalité, mais toute personne qui a abandonné reste au dernier rang.
    }
league-news-left-out =
    { $final ->
        [yes] { $person }, vous n'avez joué aucun coup dans cette partie : vous ne jouerez donc pas la suite. Pour jouer la finale si vos points suffisent, appuyez sur **Se réinscrire**.
       *[no] { $person }, vous n'avez joué aucun coup dans cette partie : vous ne jouerez donc pas la suite. Pour continuer avec vos points, appuyez sur **Se réinscrire**.
    }
league-rejoin-by =
    { $final ->
        [yes] S'ils suffisent, votre place est gardée, mais pourra passer à quelqu'un d'autre { $at }.
       *[no] La ligue pourra continuer sans vous { $at }.
    }
league-news-removed = { $by } a exclu { $person } de la ligue **{ $name }**.
league-news-readmitted = { $by } a autorisé { $person } à revenir dans la ligue **{ $name }**.
league-news-stuck = { $organiser }, la ligue **{ $name }** est bloquée.
league-invitation = Une nouvelle saison est ouverte : **{ $name }**. { $people }, appuyez sur **Rejoindre** pour rejouer.

## Organisation

league-organising =
    {"###"} Organisation : { $name }
    -# Tout ce que vous faites ici se voit dans le salon.
league-menu-correct = Corriger des points
league-menu-remove = Exclure quelqu'un
league-menu-readmit = Annuler une exclusion
league-end-question = Quand cette ronde doit-elle finir ? Les personnes qui jouent encore sont averties dès maintenant. Le moment venu, l'ordinateur joue ce qui reste, et les résultats comptent. C'est définitif.
league-remove-question = Exclure { $person } de cette ligue ? Cette personne en sera avertie. Sa partie en cours continue, mais elle ne pourra ni se réinscrire ni remporter le titre, sauf si vous revenez sur l'exclusion.
league-cancel-question = Annuler cette ligue, sans vainqueur ? C'est définitif.
league-cancel-done = La ligue est annulée, et ce salon peut en accueillir une autre.
league-ruled = C'est fait. Je l'annonce dans le salon.
league-form-title = Points : { $person }
league-form-points = Points à ajouter
league-form-points-note = Par exemple 2 ou 1,5. Pour en retirer, écrivez -2.
league-form-reason = Motif
league-form-reason-note = Tout le monde le verra.
league-form-day = Jour
league-form-no-day = Aucun : lancement manuel
league-form-hour = Heure

## Boutons

button-league-standings = Classement
button-league-results = Résultats
button-league-export = Exporter
button-league-help = Fonctionnement
button-league-organise = Organiser
button-league-return = Se réinscrire
button-league-next = Saison suivante
button-league-start-day = Jour de début
switch-league-repeats = Enchaîner les saisons
button-league-retry = Réessayer
button-league-end-round = Clore la ronde
button-league-end-in = Dans { $time }
button-league-cancel = Annuler la ligue
button-league-remove = Oui, exclure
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
league-too-late =
    { $final ->
        [yes] Les premiers jouent la finale : il ne reste aucune ronde à rejoindre.
       *[no] La dernière ronde a commencé : il est trop tard pour s'inscrire.
    }
league-full = Cette ligue est complète : elle accueille { $most } personnes.
league-not-in = Vous ne jouez pas la prochaine ronde de cette ligue : il n'y a rien à quitter.
league-organiser-only = C'est réservé à { $organiser }, qui organise, et à la modération.
league-started-already = Cette ligue a déjà commencé.
league-start-has-passed = Ce moment est déjà passé. Choisissez-en un plus tard.
league-too-few = Il faut { $fewest } inscriptions pour lancer la ligue, et il y en a { $count }.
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
