### Jouer hors du salon

own-board-link = -# La partie est dans { $link }
button-own-board = Retour au plateau
button-next-game = Partie suivante
button-your-games = Vos parties
button-stop-messages = Arrêter ces messages
games-waiting =
    { $count ->
        [0] Aucune autre partie ne vous attend.
        [one] Une autre partie vous attend.
       *[other] { $count } autres parties vous attendent.
    }
messages-stopped = Je ne vous enverrai plus de messages privés. Vos parties vous avertissent toujours dans leur salon. Pour recevoir ces messages de nouveau, faites `/fasttrack settings`.
messages-refused = Discord a refusé mon message privé, donc je les ai désactivés, ainsi que le résumé quotidien. Pour les recevoir de nouveau, autorisez les messages privés des membres de ce serveur, puis réactivez-les dans `/fasttrack settings`.

left-server = Vous n'êtes plus sur le serveur de cette partie : vous ne pouvez donc pas y jouer.
shut-out = Vous n'avez pas accès au salon de cette partie en ce moment : vous ne pouvez donc pas y jouer d'ici non plus.
channel-lost = Je ne vois plus le salon de cette partie, donc je ne peux pas vous la montrer. Elle est conservée, et la modération peut me rendre l'accès.
server-unreachable = Je n'arrive pas à joindre le serveur de cette partie, donc rien n'a été fait. Réessayez dans le salon de la partie.
only-in-server = Il faut pour cela la liste des membres du serveur : faites-le dans le salon de la partie.
needs-server = Il faut pour cela un serveur : faites-le dans un de ses salons.
