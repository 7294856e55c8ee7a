### The picture of a league's standings.

# Its title, if the font cannot draw the league's name.
picture-standings = Standings
# The columns have room for about 7, 9 and 5 letters. The tie-break is the opponents' points.
picture-standings-points = Points
picture-standings-opponents = Tie-break
picture-standings-wins = Wins
# After the name of somebody who is not in the next round.
picture-standings-out = (out)
# In place of a name that the font cannot draw.
picture-standings-player = Player
