welcome =
    {""}**Fast Track** é uma corrida de peças: dê a volta no tabuleiro e leve as suas à reta final primeiro.
    Jogue com amigos ou contra o computador, de uma vez só ou em vários dias.
button-welcome-play = Jogar
