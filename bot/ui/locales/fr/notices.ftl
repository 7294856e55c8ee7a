### Notifications

ping = { $people } : { $news }
ping-board-below = -# La partie est plus bas dans ce salon.

notice-invited = { $by } vous invite à jouer à Fast Track. Appuyez sur **Rejoindre**.
notice-invited-to-rematch = { $by } propose une revanche à Fast Track. Appuyez sur **Rejoindre** ou **Sans moi**.
notice-invited-back = Vous n'avez pas joué la dernière partie de Fast Track. Appuyez sur **Rejoindre** pour jouer la suivante.
notice-kept-playing = Vous avez une place dans la prochaine partie de Fast Track. Appuyez sur **Sans moi** pour ne pas la jouer.
notice-joined = { $person } a rejoint votre salle de Fast Track. Appuyez sur **Commencer** quand tout le monde est là.
notice-still-waiting = Votre salle de Fast Track attend encore des joueurs. Appuyez sur **Commencer** pour jouer avec ceux qui sont là.
notice-kicked = On vous a retiré votre place dans la salle de la partie { $game } de Fast Track.
notice-rules-changed = { $by } a changé les règles dans la salle de la partie { $game } de Fast Track.
notice-lobby-passed = Vous êtes maintenant responsable de la salle de la partie { $game } de Fast Track. Appuyez sur **Commencer** quand tout le monde est là.
notice-lobby-closed = { $by } a fermé la salle de la partie { $game } de Fast Track.
notice-table-seated = Votre table de ligue est prête : la partie { $game } de Fast Track a commencé.

notice-turn-came = À vous de choisir dans la partie { $game } de Fast Track.
notice-nudged = La partie { $game } de Fast Track vous attend.
notice-reminded = La partie { $game } de Fast Track vous attend toujours.

notice-put-on-autopilot = Délai dépassé deux fois : l'ordinateur joue pour vous dans la partie { $game } de Fast Track. Appuyez sur **Me revoilà** pour reprendre la main.
notice-allowance-spent = Vous avez arrêté la partie { $game } de Fast Track aussi longtemps qu'il est permis : l'ordinateur joue pour { $colour } jusqu'à votre retour.
notice-pace-changed = { $colour } a passé la partie { $game } de Fast Track en direct.
notice-resigned = { $colour } a abandonné la partie { $game } de Fast Track. Vous pouvez réclamer la victoire, ou continuer.
notice-paused = { $colour } a mis en pause la partie { $game } de Fast Track.
notice-resumed = La partie { $game } de Fast Track a repris.
notice-vote-opened = { $colour } demande d'annuler la partie { $game } de Fast Track. Répondez dans **Plus**.
notice-vote-failed = Tout le monde n'a pas accepté d'annuler la partie { $game } de Fast Track : elle continue.
notice-seat-offered =
    { $to_is_you ->
        [yes] { $by } vous propose la place de { $colour } dans la partie { $game } de Fast Track. Appuyez sur **Accepter la place** ou **Refuser**.
       *[no] { $by } a proposé votre place à { $to } dans la partie { $game } de Fast Track. Appuyez sur **Refuser** pour la garder.
    }
notice-offer-not-taken = Votre offre a pris fin : personne n'a pris la place de { $colour } dans la partie { $game } de Fast Track.
notice-seat-lost =
    { $to_computer ->
        [yes] La modération a donné votre place à un ordinateur dans la partie { $game } de Fast Track.
       *[no] Quelqu'un a repris votre place dans la partie { $game } de Fast Track.
    }
notice-closing-soon = La partie { $game } de Fast Track sera bientôt fermée, sauf si quelqu'un appuie sur **Me revoilà**.
notice-round-ending = La ronde de la ligue se termine { $at }. L'ordinateur jouera alors ce qui reste de la partie { $game } de Fast Track.
notice-parked = La partie { $game } de Fast Track est suspendue : son plateau est sans cesse supprimé, peut-être par un autre bot. Une fois le problème réglé, faites `/fasttrack board`.
notice-went-back =
    { $unrated ->
        [yes] La partie { $game } de Fast Track est revenue à une sauvegarde : ses derniers coups sont peut-être annulés. Elle n'est plus classée, car les prochains tirages peuvent être connus.
       *[no] La partie { $game } de Fast Track est revenue à une sauvegarde : ses derniers coups sont peut-être annulés.
    }
notice-game-ended =
    { $cause ->
        [moderator] { $by }, de la modération, a mis fin à la partie { $game } de Fast Track.
       *[other] La partie { $game } de Fast Track est terminée.
    }

## Notes sur le plateau

note-resigned = { $colour } a abandonné, et laissé sa place à un ordinateur.
note-substituted = Quelqu'un a repris la place de { $colour }.
note-replaced = La modération a donné la place de { $colour } à un ordinateur.
note-put-on-autopilot = { $colour } a dépassé le délai deux fois de suite, et passe en pilote auto.
note-went-idle = { $colour } ne répond plus : la partie continue sur plusieurs jours. Pour repasser en direct, appuyez sur **Plus**.
note-pace-changed =
    { $pace ->
        [by-hand] { $colour } a changé le rythme : chaque joueur fait ses propres tirages.
        [quick] { $colour } a choisi le rythme Rapide.
       *[days] { $colour } a choisi de continuer sur plusieurs jours.
    }
note-tip-given =
    { $tip ->
        [option] 💡 Une bille qui s'arrête sur l'étoile d'une autre couleur, comme celle de { $colour }, peut filer sur la Fast Track à ce tour ou au suivant.
        [star-lock] 💡 Dès que { $colour } a une bille sur une étoile, celles qui sont ailleurs ne peuvent pas bouger. C'est le prix du raccourci.
        [forced-back] 💡 Quand { $colour } n'a aucun coup normal, les règles font reculer une bille plutôt que de perdre le tirage.
       *[own-capture] 💡 { $colour } peut manger une bille de son propre camp, qui retourne alors dans la réserve. Si c'est le seul coup, il est obligatoire.
    }
