picture-standings = Stand
picture-standings-points = Punten
picture-standings-opponents = Weerstand
picture-standings-wins = Winst
picture-standings-out = (gestopt)
picture-standings-player = Speler
