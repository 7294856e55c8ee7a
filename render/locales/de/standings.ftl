picture-standings = Tabelle
picture-standings-points = Punkte
picture-standings-opponents = Gegnerpkt.
picture-standings-wins = Siege
picture-standings-out = (raus)
picture-standings-player = Person
