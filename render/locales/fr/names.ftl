### Noms

colour-red = Rouge
colour-yellow = Jaune
colour-blue = Bleu
colour-green = Vert
colour-purple = Violet
colour-white = Blanc

list-and = { $most } et { $last }
list-or = { $most } ou { $last }

joker = Joker
shape-rock = pierre
shape-paper = papier
shape-scissors = ciseaux
