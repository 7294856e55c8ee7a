## Analyse d'une partie

picture-review = Chances de gagner
picture-review-turning-point = Tournant
picture-review-mistake =
    { $count ->
        [one] Votre erreur
       *[other] Vos pires erreurs
    }

## Parties d'une personne

picture-cost = Ce que les choix ont coûté
picture-cost-high = Beaucoup
picture-cost-low = Rien
picture-luck = Chance par partie
picture-luck-high = Chance
picture-luck-low = Malchance
picture-trend-earlier = Anciennes
picture-trend-latest = Récentes
