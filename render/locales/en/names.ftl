### Names that the picture and the bot's messages share.

colour-red = Red
colour-yellow = Yellow
colour-blue = Blue
colour-green = Green
colour-purple = Purple
colour-white = White

# $most is all but the last item, with commas between.
list-and = { $most } and { $last }
list-or = { $most } or { $last }

joker = Joker
shape-rock = rock
shape-paper = paper
shape-scissors = scissors
