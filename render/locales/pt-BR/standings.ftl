picture-standings = Classificação
picture-standings-points = Pontos
picture-standings-opponents = Desempate
picture-standings-wins = Vit.
picture-standings-out = (fora)
picture-standings-player = Participante
