welcome =
    {""}**Fast Track** ist ein Murmelrennen: Bringe deine Murmeln vor allen anderen rund ums Brett ins Ziel.
    Spiele gegen Freunde oder den Computer, am Stück oder über mehrere Tage.
button-welcome-play = Spielen
