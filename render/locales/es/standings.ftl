picture-standings = Clasificación
picture-standings-points = Puntos
picture-standings-opponents = Desempate
picture-standings-wins = Vict.
picture-standings-out = (fuera)
picture-standings-player = Participante
