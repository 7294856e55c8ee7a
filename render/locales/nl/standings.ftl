picture-standings = Stand
picture-standings-points = Punten
picture-standings-opponents = Weerstand
picture-standings-wins = Winst
picture-standings-out = (eruit)
picture-standings-player = Speler
