## Analyse d'une partie

picture-review = Chances de gagner
picture-review-turning-point = Tournant
picture-review-mistake = Erreur

## Parties d'une personne

picture-skill = Niveau de jeu par partie
picture-skill-high = Parfait
picture-skill-low = Au hasard
picture-luck = Chance par partie
picture-luck-high = Chance
picture-luck-low = Malchance
picture-trend-earlier = Anciennes
picture-trend-latest = Récentes
