### Classement d'une ligue

picture-standings = Classement
picture-standings-points = Points
picture-standings-opponents = Départage
picture-standings-wins = Vict.
picture-standings-out = (hors jeu)
picture-standings-player = Joueur
