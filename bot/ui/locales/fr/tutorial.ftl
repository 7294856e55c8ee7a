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
button-skip-lessons = Passer et jouer
button-close-lessons = Fermer

lesson-entering-title = Sortir une bille
lesson-entering-task = Vous jouez Rouge, et tournez dans le sens horaire, de votre réserve à votre maison. { $drew } Sortez une bille de la réserve.
lesson-entering-moral =
    { $again ->
        [yes] On sort une bille avec { $draws }. Et cette fois, vous rejouez.
       *[no] On sort une bille avec { $draws }.
    }

lesson-capturing-title = Manger une bille
lesson-capturing-task = { $drew } Arrêtez-vous sur la bille bleue pour la manger.
lesson-capturing-moral = Elle retourne dans sa réserve. Vous pouvez dépasser toutes les billes, sauf celles de votre couleur.

lesson-hand-title = Manger une bille
lesson-hand-task = Vous avez cinq cartes, et choisissez laquelle jouer. Jouez celle qui mange la bille bleue.
lesson-hand-moral = Elle retourne dans sa réserve. Votre main est complétée à la fin de votre tour.

lesson-home-title = Rentrer à la maison
lesson-home-task = { $drew } Rentrez une bille à la maison.
lesson-home-moral = Là, elle est à l'abri. Pour gagner, rentrez toutes vos billes, ou celles de votre équipe, avant les autres.

lesson-riding-title = La Fast Track
lesson-riding-task = Depuis l'étoile d'une autre couleur, on peut filer, une étoile par pas. { $drew } Filez le plus loin possible.
lesson-riding-moral =
    { $ride ->
        [option] Arrêtez-vous sur une telle étoile, et vous pourrez filer à ce tour ou au suivant, jusqu'à votre étoile.
        [commit] Une bille qui commence à filer doit continuer jusqu'à votre étoile.
       *[free] Vous pouvez filer jusqu'à votre étoile, ou descendre à n'importe quelle autre.
    }

lesson-centre-title = Le centre
lesson-centre-task = { $drew } Le dernier pas peut aller de n'importe quelle étoile au centre. Allez-y.
lesson-centre-moral =
    { $exit ->
        [own] Avec { $draws }, vous en ressortez sur votre étoile.
       *[any] Avec { $draws }, vous en ressortez sur l'étoile de votre choix.
    }

lesson-split-title = Partager
lesson-split-task = { $drew } Partagez les pas entre deux billes, pour que l'une rentre et que l'autre mange la bille bleue.
lesson-split-moral = Vous pouvez aussi tout jouer avec une seule bille.

lesson-backing-title = Reculer pour mieux rentrer
lesson-backing-task = { $drew } Reculez la bille de votre case départ.
lesson-backing-moral = La voilà près de la maison, sans avoir à faire le tour de piste.

lesson-exact-title = Le compte exact
lesson-exact-task = { $drew } Avancez une bille jusqu'au fond de votre maison.
lesson-exact-moral = Une bille ne peut ni aller au-delà du fond, ni dépasser sa couleur. Remplissez donc la maison par le fond.

lesson-clearing-title = Faire de la place
lesson-clearing-task = { $drew } Avancez la bille de votre case départ.
lesson-clearing-moral = Aucune de vos billes ne peut sortir tant qu'une autre occupe votre case départ.

lesson-winning-title = Gagner
lesson-winning-task = { $drew } Rentrez votre dernière bille.
lesson-winning-moral = Vous savez tout.
