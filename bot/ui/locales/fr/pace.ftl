### Pilote auto et vitesse

button-autopilot =
    { $level ->
       *[nothing] Pilote auto : non
        [draws] Pilote auto : tirages
        [obvious] Pilote auto : coups évidents
        [minor] Pilote auto : petits choix
        [everything] Pilote auto : tout
    }
autopilot-heading = **Que doit faire l'ordinateur à votre place ?**
autopilot-nothing = Rien
autopilot-nothing-meaning = - **Rien :** vous faites tous les choix.
autopilot-draws = Tirages
autopilot-draws-meaning = - **Tirages :** il tire les cartes et lance les dés pour vous.
autopilot-obvious = Coups évidents
autopilot-obvious-meaning = - **Coups évidents :** il joue aussi quand un coup est nettement meilleur.
autopilot-minor = Petits choix
autopilot-minor-meaning = - **Petits choix :** il joue aussi quand le choix compte peu.
autopilot-everything = Tout
autopilot-everything-meaning = - **Tout :** il joue cette partie jusqu'à ce que vous appuyiez sur **Me revoilà**.
autopilot-at-quickest = À la vitesse de cette table, les coups évidents sont joués pour tout le monde.
autopilot-in-league = Dans une ligue, **Tout** choisit ses coups au hasard.
autopilot-is-kept = -# Vos prochaines parties commenceront avec le même réglage, sauf si c'est « Tout ».
done-assist =
    { $level ->
       *[nothing] Votre pilote auto est désactivé.
        [draws] L'ordinateur tire les cartes et lance les dés pour vous. Tous les choix restent les vôtres.
        [obvious] L'ordinateur joue pour vous quand un coup est nettement meilleur. Les choix serrés restent les vôtres.
        [minor] L'ordinateur joue vos coups évidents et vos petits choix. Ceux qui comptent restent les vôtres.
    }
done-autopilot =
    { $deserted ->
        [yes] Vous êtes en pilote auto. Personne d'autre n'est là : la partie est en pause jusqu'à ce que quelqu'un appuie sur **Me revoilà**.
       *[no] L'ordinateur joue pour vous jusqu'à ce que vous appuyiez sur **Me revoilà**.
    }

button-speed =
    { $speed ->
        [by-hand] Vitesse : manuelle
       *[quick] Vitesse : rapide
        [quickest] Vitesse : éclair
    }
speed-heading = **À quelle vitesse cette table doit-elle jouer ?**
speed-by-hand = Manuelle
speed-by-hand-meaning = - **Manuelle :** vous appuyez pour tirer ou lancer, vous voyez chaque tour, et vous pouvez annuler un coup.
speed-quick = Rapide
speed-quick-meaning = - **Rapide :** le bot tire pour tout le monde, et ne s'arrête qu'aux vrais choix. Pour vérifier un coup avant qu'il compte, activez **Confirmer les coups** dans `/fasttrack settings`.
speed-quickest = Éclair
speed-quickest-meaning = - **Éclair :** il joue aussi les coups évidents de tout le monde. Il faut l'accord de tous.
speed-vote-is-open = Les joueurs votent sur la vitesse Éclair.
done-speed =
    { $speed ->
        [by-hand] Tout le monde appuie de nouveau pour tirer ou lancer.
       *[quick] La partie ne s'arrête qu'aux vrais choix.
        [quickest] Les coups évidents sont maintenant joués pour tout le monde.
    }
