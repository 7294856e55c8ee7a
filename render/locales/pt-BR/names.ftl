colour-red = Vermelho
colour-yellow = Amarelo
colour-blue = Azul
colour-green = Verde
colour-purple = Roxo
colour-white = Branco

list-and = { $most } e { $last }
list-or = { $most } ou { $last }

joker = coringa
shape-rock = pedra
shape-paper = papel
shape-scissors = tesoura
