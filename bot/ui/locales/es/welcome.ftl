welcome =
    {""}**Fast Track** es una carrera de fichas: da la vuelta al tablero y lleva las tuyas a la meta antes que nadie.
    Juega con amigos o contra la máquina, de una sentada o por días.
button-welcome-play = Jugar
