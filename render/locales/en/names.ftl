### Names that the picture and the bot's messages share.

# Each can stand in for a player's name.
colour-red = Red
colour-yellow = Yellow
colour-blue = Blue
colour-green = Green
colour-purple = Purple
colour-white = White

# $most is all but the last item, with commas between.
list-and = { $most } and { $last }
list-or = { $most } or { $last }

# It is drawn on the card, which has room for about 6 letters.
joker = Joker
# Each is drawn on a tile, in about 8 letters, and with a capital is a button.
shape-rock = rock
shape-paper = paper
shape-scissors = scissors
