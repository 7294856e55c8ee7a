colour-red = Rot
colour-yellow = Gelb
colour-blue = Blau
colour-green = Grün
colour-purple = Lila
colour-white = Weiß

list-and = { $most } und { $last }
list-or = { $most } oder { $last }

joker = Joker
shape-rock = Stein
shape-paper = Papier
shape-scissors = Schere
