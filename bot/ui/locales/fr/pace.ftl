### Rythme et pilote auto

choice-line = - **{ $name } :** { $meaning }

pace-live = En direct
pace-by-hand =
    { $draws ->
       *[deck] Tirer à tour de rôle
        [dice] Lancer à tour de rôle
        [hand] Voir chaque tour
    }
pace-quick = Rapide
pace-days = Sur plusieurs jours
pace-by-hand-meaning = Vous faites vos tirages, vous voyez chaque tour, et vous pouvez annuler un coup.
pace-quick-meaning = Je tire pour tout le monde, et je m'arrête quand il y a un choix à faire.
pace-days-meaning = Coup par coup. Je vous avertis quand vous avez un choix à faire.

button-autopilot = Pilote auto : { $level }
autopilot-off = Désactivé
autopilot-easy = Coups faciles
autopilot-everything = Tout
autopilot-off-meaning = Vous faites tous les choix.
autopilot-easy-meaning = L'ordinateur joue quand le meilleur coup est évident ou que le choix compte peu. Ce réglage vaut aussi pour vos prochaines parties.
autopilot-everything-meaning =
    { $table ->
        [alone] L'ordinateur joue cette partie jusqu'au bout.
        [league] L'ordinateur choisit vos coups au hasard jusqu'à ce que vous appuyiez sur **Me revoilà**.
       *[friends] L'ordinateur joue pour vous jusqu'à ce que vous appuyiez sur **Me revoilà**.
    }
