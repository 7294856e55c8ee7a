colour-red = Rojo
colour-yellow = Amarillo
colour-blue = Azul
colour-green = Verde
colour-purple = Morado
colour-white = Blanco

list-and =
    { INITIAL($last) ->
        [i] { $most } e { $last }
       *[other] { $most } y { $last }
    }
list-or =
    { INITIAL($last) ->
        [o] { $most } u { $last }
       *[other] { $most } o { $last }
    }

joker = Jóker
shape-rock = piedra
shape-paper = papel
shape-scissors = tijera
