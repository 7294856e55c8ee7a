### The picture of a league's standings.

# Its title, if the font cannot draw the league's name.
picture-standings = Standings
# The columns have room for about 7, 10 and 4 letters.
picture-standings-points = Points
picture-standings-opponents = Opponents
picture-standings-wins = Wins
# After the name of somebody who is not in the next round.
picture-standings-out = (out)
# In place of a name that the font cannot draw.
picture-standings-player = Player
