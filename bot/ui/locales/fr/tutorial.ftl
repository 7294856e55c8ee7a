lesson-heading = **{ $title }** · leçon { $number } sur { $lessons }
lesson-wrong = { $move }. Ce coup est permis, mais ce n'est pas celui de la leçon.
lesson-drew =
    { $draws ->
        [dice] Vous avez fait **{ $draw }**.
        [hand] Vous jouez **{ $draw }**.
       *[deck] Vous avez tiré **{ $draw }**.
    }
button-try-again = Réessayer
button-next = Suivant
button-skip-lessons = Passer les leçons et jouer
button-close-lessons = Fermer

lesson-entering-title = Sortir une bille
lesson-entering-task = Vous jouez Rouge. Vos billes font le tour dans le sens horaire, de votre réserve à votre maison. { $drew } Sortez une bille de la réserve.
lesson-entering-moral =
    { $again ->
        [yes] On sort une bille avec { $draws }. Ce tirage vous fait aussi rejouer.
       *[no] On sort une bille avec { $draws }.
    }

lesson-capturing-title = Manger une bille
lesson-capturing-task = { $drew } Arrêtez-vous sur la bille bleue pour la manger.
lesson-capturing-moral = La bille mangée retourne dans sa réserve. Vous pouvez dépasser toutes les billes, sauf celles de votre couleur.

lesson-hand-title = Manger une bille
lesson-hand-task = Vous avez cinq cartes, et choisissez laquelle jouer. Jouez celle qui mange la bille bleue.
lesson-hand-moral = La bille mangée retourne dans sa réserve. Votre main est complétée à la fin de votre tour.

lesson-home-title = Rentrer à la maison
lesson-home-task = { $drew } Rentrez une bille à la maison.
lesson-home-moral = Votre bille y est à l'abri. Pour gagner, rentrez toutes vos billes, ou celles de votre équipe, avant les autres.

lesson-riding-title = La Fast Track
lesson-riding-task = Depuis l'étoile d'une autre couleur, vous pouvez filer d'étoile en étoile : chaque saut compte pour un pas. { $drew } Filez le plus loin possible.
lesson-riding-moral =
    { $ride ->
        [option] Quand vous vous arrêtez sur l'étoile d'une autre couleur, vous pouvez filer à ce tour ou au suivant, jusqu'à votre étoile.
        [commit] Une bille qui commence à filer doit continuer jusqu'à votre étoile.
       *[free] Vous pouvez filer jusqu'à votre étoile, ou reprendre la piste à n'importe quelle autre.
    }

lesson-centre-title = Le centre
lesson-centre-task = { $drew } Depuis n'importe quelle étoile, votre dernier pas peut vous mener au centre. Essayez.
lesson-centre-moral =
    { $exit ->
        [own] Avec { $draws }, vous en ressortez sur votre étoile.
       *[any] Avec { $draws }, vous en ressortez sur l'étoile de votre choix.
    }

lesson-split-title = Partager
lesson-split-task = { $drew } Partagez les pas entre deux billes, pour que l'une rentre et que l'autre mange la bille bleue.
lesson-split-moral = Vous pouvez aussi tout jouer avec une seule bille.

lesson-backing-title = Reculer pour mieux rentrer
lesson-backing-task = { $drew } Reculez la bille qui est sur votre case départ.
lesson-backing-moral = Cette bille n'a plus besoin de faire le tour du plateau.

lesson-exact-title = Le compte exact
lesson-exact-task = { $drew } Avancez une bille jusqu'au fond de votre maison.
lesson-exact-moral = Une bille ne peut ni aller au-delà du fond, ni dépasser une bille de sa couleur. Remplissez donc la maison par le fond.

lesson-clearing-title = Faire de la place
lesson-clearing-task = { $drew } Avancez la bille qui est sur votre case départ.
lesson-clearing-moral = Aucune de vos billes ne peut sortir tant qu'une autre occupe votre case départ.

lesson-winning-title = Gagner
lesson-winning-task = { $drew } Rentrez votre dernière bille.
lesson-winning-moral = Vous savez tout.
