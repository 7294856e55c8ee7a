colour-red = Rood
colour-yellow = Geel
colour-blue = Blauw
colour-green = Groen
colour-purple = Paars
colour-white = Wit

list-and = { $most } en { $last }
list-or = { $most } of { $last }

joker = Joker
shape-rock = steen
shape-paper = papier
shape-scissors = schaar
