welcome =
    {""}**Fast Track** est une course de billes : faites le tour du plateau et rentrez vos billes à la maison avant les autres.
    Jouez entre amis ou contre l'ordinateur, d'une traite ou sur plusieurs jours.
button-welcome-play = Jouer
