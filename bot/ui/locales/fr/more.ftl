### Le bouton Plus

more-heading =
    { $rated ->
        [yes] **Partie { $game }** · { $summary } · Classée
       *[no] **Partie { $game }** · { $summary }
    }
button-pause = Pause
button-offer-seat = Proposer une place
button-withdraw-offer = Retirer l'offre
button-ending =
    { $voting ->
        [yes] Voter sur l'annulation
       *[no] Abandonner ou annuler
    }
ways-to-end = **Abandonner** donne votre place à un ordinateur. **Annuler la partie** y met fin, si tout le monde est d'accord.
button-abort = Annuler la partie
button-agree = Accepter d'annuler
button-agree-and-lose = Accepter d'annuler, et perdre
button-refuse = Ne pas annuler
button-resign = Abandonner
button-replace = Remplacer un joueur
button-abort-now = Annuler sans vote
button-fair-draws = Tirages honnêtes
button-export = Exporter le relevé

## Confirmations

sure-resign =
    { $last ->
        [yes] Abandonner ? Il ne reste que vous et des ordinateurs : la partie prendra fin. Cela compte comme une défaite, sauf si vous aviez repris la place de quelqu'un. C'est définitif.
       *[no] Abandonner ? Un ordinateur prendra votre place. Cela compte comme une défaite, sauf si vous aviez repris la place de quelqu'un. C'est définitif.
    }
sure-resign-guests = Les personnes qui jouent sur votre téléphone partent avec vous.
sure-abort = Annuler la partie ?
sure-abort-now = Annuler la partie tout de suite ? C'est définitif.
sure-must-agree =
    { $count ->
        [0] L'effet est immédiat.
        [one] { $people } doit aussi accepter.
       *[other] { $people } doivent aussi accepter.
    }
sure-abort-is-loss = La partie est classée et un adversaire est en congé : sans l'accord de son camp, cela compte pour vous comme une défaite.
sure-abort-alone-is-loss = La partie est classée et un adversaire n'a pas accepté : cela compte pour vous comme une défaite.
button-yes-resign = Oui, abandonner
button-yes-abort = Oui, annuler la partie

## Remplacements

which-seat = La place de qui ?
which-substitute = Qui doit reprendre la place de { $colour } ? Cette personne sera avertie une fois, et devra accepter.
menu-substitute = Choisir qui prend la place
button-give-to-computer = La donner à un ordinateur

## C'est fait

done-offer = La place de { $colour } est proposée à { $to }.
done-accept = La place est à vous.
done-drop-offer = L'offre est retirée.
done-replace =
    { $ended ->
        [yes] Il ne reste que des ordinateurs : la partie est terminée.
       *[no] Un ordinateur joue maintenant pour { $colour }.
    }
done-resign = Vous avez abandonné.
done-come-back = Bon retour parmi nous.
done-pause = La partie est en pause. Tout joueur peut la reprendre.
done-resume =
    { $deserted ->
        [yes] Tout le monde est en congé ou en pilote auto : la partie attend que quelqu'un appuie sur **Me revoilà**.
       *[no] La partie reprend.
    }
done-claim = Vous avez réclamé la victoire.
done-vote = La question est posée aux autres, sur le plateau.
done-refuse = La partie continue comme avant.
done-abort =
    { $lost ->
        [yes] La partie est annulée, et compte pour vous comme une défaite.
       *[no] La partie est annulée.
    }
