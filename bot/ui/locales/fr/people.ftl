### Réglages, parties et statistiques

## Réglages

settings =
    ## Vos réglages
    {""}**Fuseau horaire :** { $zone }
    {""}**Heures calmes :** { $quiet }
settings-no-zone = non défini
settings-no-quiet = aucune
settings-quiet = de { $start } à { $end }
settings-switch = **{ $name }**, si vous l'activez : { $meaning }
settings-away = Vous êtes en congé, retour { $back }. Pour revenir plus tôt, appuyez sur **Me revoilà** sous un plateau, ou faites `/fasttrack away days:0`.
button-switch =
    { $on ->
        [yes] { $name } : oui
       *[no] { $name } : non
    }
switch-dms = Messages privés
switch-dms-meaning = recevoir chaque notification en privé, avec le plateau pour jouer
switch-confirm = Confirmer les coups
switch-confirm-meaning = voir le résultat en privé avant de jouer un coup
zone-question = Indiquez votre fuseau horaire, et je ne vous enverrai aucune notification de 22:00 à 08:00.
button-my-place = Indiquer mon fuseau horaire
night-is-set = { $zone } : ni notification ni échéance de { $start } à { $end }. Vous pouvez changer cela dans `/fasttrack settings`.

## Congés

away =
    Vous êtes en congé, retour { $back }. { $computer ->
        [yes] D'ici là, l'ordinateur joue pour vous.
       *[no] D'ici là, vos chronos sont arrêtés. Chaque partie peut vous attendre 30 jours en tout, après quoi l'ordinateur joue pour vous.
    } Pour revenir plus tôt, appuyez sur **Me revoilà** sous un plateau, ou faites `/fasttrack away days:0`.
away-over = C'est fait : vous n'êtes pas en congé.
away-but-deserted =
    { $count ->
        [one] Personne d'autre n'est là dans la partie { $games } : elle est en pause jusqu'au retour de quelqu'un.
       *[other] Personne d'autre n'est là dans les parties { $games } : elles sont en pause jusqu'au retour de quelqu'un.
    }
away-but-autopilot =
    { $count ->
        [one] Dans la partie { $games }, vous êtes en pilote auto : l'ordinateur continue de jouer pour vous.
       *[other] Dans les parties { $games }, vous êtes en pilote auto : l'ordinateur continue de jouer pour vous.
    }
away-but-spent =
    { $count ->
        [one] Dans la partie { $games }, vous avez épuisé ces 30 jours : l'ordinateur joue pour vous.
       *[other] Dans les parties { $games }, vous avez épuisé ces 30 jours : l'ordinateur joue pour vous.
    }

## Confidentialité

button-privacy = Confidentialité
privacy =
    ## Confidentialité
    {""}**Ce que je conserve.** Pour chaque partie : son serveur et son salon, les identifiants Discord et les noms de ses joueurs, et chaque action avec son heure. Pour vous : vos réglages, vos résultats et vos réponses aux énigmes du jour. Je ne lis et ne conserve jamais le texte des messages.

    {""}**Pourquoi, et qui le voit.** Ces données ne servent qu'à vos parties et aux statistiques de ce serveur. La personne qui héberge ce bot peut les lire, et elles ne sont transmises à personne d'autre.

    {""}**Combien de temps.** Jusqu'à ce que vous les supprimiez, ou 30 jours après mon retrait d'un serveur. Les sauvegardes les gardent encore quelque temps. Si vous les supprimez, je garde une forme brouillée de votre identifiant, pour qu'aucune sauvegarde ne les rétablisse. Elle vous empêche aussi de revenir dans une salle, une partie ou une ligue qui vous était déjà fermée, et de refaire les énigmes du jour.

    {""}**Pour signaler un problème,** écrivez à { $operator }, qui héberge ce bot.
button-forget = Supprimer mes données
forget-question = Supprimer vos réglages et vos résultats aux énigmes, et retirer votre identifiant et vos noms de toutes les parties et de tous les résultats, sur tous les serveurs ? Vous abandonnez vos parties en cours, qui continuent pour les autres. C'est définitif.
button-yes-forget = Oui, les supprimer
forgotten = Vos données sont supprimées. Les messages déjà publiés restent dans Discord.

## Vos parties

games-heading = ## Vos parties
games-none = Vous n'avez aucune partie. Ouvrez-en une avec `/fasttrack new`.
games-entry =
    { $count ->
        [0] - { $link } partie { $game } : { $state }
       *[other] - { $link } partie { $game } avec { $people } : { $state }
    }
games-out-of-reach =
    { $lost ->
        [yes] - partie { $game } : je ne vois plus son salon
       *[no] - partie { $game } : je n'arrive pas à joindre son serveur
    }
games-how-to-open = -# Ouvrez une partie pour y jouer ici ou, si elle est terminée, pour voir son **Historique** et son **Analyse**.
games-to-join = ### Salles ouvertes
button-game = Partie { $game }
button-more-games = { $count } de plus
state-parked = suspendue, car { $why }
state-lobby = pas encore commencée
state-over = terminée
state-placed =
    { $shared ->
        [yes] terminée, vous partagez le { $place ->
            [1] 1er
           *[other] { $place }e
        } rang sur { $sides }
       *[no] { $place ->
            [1] terminée, **vous avez fini au 1er rang** sur { $sides }
           *[other] terminée, vous avez fini au { $place }e rang sur { $sides }
        }
    }
state-paused = en pause
state-your-turn = **à vous de jouer**
state-waiting = on attend { $colours }
state-due = { $state }, échéance { $due }

## Statistiques

stats-heading = ## Fast Track sur ce serveur : { $person }
stats-no-games = Aucune partie terminée pour l'instant.
stats-totals = **Parties :** { $games } · **Victoires :** { $wins } · **Billes mangées :** { $captures }
stats-places = **Rangs :** { $places }
stats-place =
    { $place ->
        [1] 🥇 { $count }
        [2] 🥈 { $count }
        [3] 🥉 { $count }
       *[other] { $place }e : { $count }
    }
stats-time = **Temps habituel pour jouer :** { $time }
stats-rival =
    { $games ->
        [one] - Contre { $rival } : { $won } fois devant et { $lost } fois derrière, en { $games } partie
       *[other] - Contre { $rival } : { $won } fois devant et { $lost } fois derrière, en { $games } parties
    }
stats-rating = **Cote :** { $rating } (tout le monde part de 1000)
stats-on-leaderboard = **Au classement :** rang { $place }
stats-leaderboard = ### Classement par victoires
stats-leader =
    { $person } : **{ $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }** en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
stats-leader-rating = cote { $rating }
stats-no-leaders = Aucune partie entre membres n'est encore terminée.

## Gestion du serveur

admin-settings =
    ## Réglages de ce serveur
    {""}**Règles par défaut :** { $rules }
    {""}**Rythme par défaut :** { $pace }
    {""}**Délai par défaut :** { $clock }
    {""}**Langue :** { $language }
    {""}**Parties permises dans :** { $channels }
    {""}**Toujours ouvrir un fil :** { $threads ->
        [yes] oui
       *[no] non
    }
    {""}**Images animées :** { $motion ->
        [yes] oui
       *[no] non
    }
    { $daily }
    -# Modifiez-les avec les options de cette commande. Les parties en cours gardent leurs règles.
admin-any-channel = tous les salons
admin-no-games = Aucune partie n'est en cours sur ce serveur.
admin-games =
    { $count ->
        [one] ## { $count } partie en cours
       *[other] ## { $count } parties en cours
    }
admin-game =
    { $stage ->
        [live] - Partie { $game } dans { $channel }, en direct : { $people }
        [days] - Partie { $game } dans { $channel }, sur plusieurs jours : { $people }
       *[lobby] - Partie { $game } dans { $channel }, pas encore commencée : { $people }
    }
admin-damaged-game = - Partie { $game }, endommagée et illisible
admin-hidden-game = - Partie { $game }, dans un salon que vous ou moi ne voyons pas
admin-set-aside = La partie { $game } est mise de côté, et son salon est libre.
admin-not-open = La partie { $game } n'est pas en cours sur ce serveur.
button-end = Terminer la partie { $game }
button-other-games = Autres
admin-end-question = Mettre fin à cette partie ?
button-yes-end = Oui, y mettre fin
admin-ended =
    { $lost ->
        [yes] Vous avez mis fin à la partie { $game }, et elle compte pour vous comme une défaite.
       *[no] Vous avez mis fin à la partie { $game }.
    }
