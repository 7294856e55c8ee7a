### Tutoriel

lesson-heading = **{ $title }** · leçon { $number } sur { $lessons }
lesson-wrong = { $move }. Ce coup est permis, mais ce n'est pas celui de la leçon.
button-try-again = Réessayer
button-next = Suivant

lesson-entering-title = Sortir une bille
lesson-entering-task = Vous jouez Rouge, et tournez dans le sens horaire, de votre réserve à votre maison. Chaque lettre montre où finirait un coup. Vous avez tiré un **6** : sortez une autre bille de la réserve.
lesson-entering-moral = On ne sort une bille qu'avec un A (As), un 6 ou un Joker.

lesson-capturing-title = Manger une bille
lesson-capturing-task = Vous avez tiré un **5**. Arrêtez-vous sur la bille bleue pour la manger.
lesson-capturing-moral = Elle retourne dans sa réserve. Vous pouvez dépasser toutes les billes, sauf celles de votre couleur.

lesson-backing-title = Reculer pour mieux rentrer
lesson-backing-task = Le **4** fait reculer, et c'est parfois la meilleure des cartes. Reculez la bille de votre case départ au-delà de votre porte, la case qui mène à votre maison.
lesson-backing-moral = Cette bille est maintenant à trois pas de la maison, sans avoir à faire le tour de piste.

lesson-home-title = Rentrer à la maison
lesson-home-task = Vous avez maintenant tiré un **3**. Rentrez cette bille à la maison.
lesson-home-moral = Là, une bille est à l'abri. Rentrez-les toutes pour gagner.

lesson-exact-title = Le compte exact
lesson-exact-task = Votre bille déjà rentrée bloque la suivante. Dégagez le passage : avec votre **3**, avancez la bille rentrée jusqu'au fond de la maison.
lesson-exact-moral = Une carte se joue en entier ou pas du tout : avec un 5, cette bille n'aurait pas pu bouger. Une carte qu'aucune bille ne peut utiliser est perdue.

lesson-star-title = Atteindre la Fast Track
lesson-star-task = L'anneau doré d'étoiles est la Fast Track, la voie rapide. Avec votre **3**, arrêtez-vous pile sur une étoile.
lesson-star-moral = Une bille qui s'arrête sur l'étoile d'une autre couleur gagne le droit de filer. Elle porte alors une double flèche (»).

lesson-riding-title = Filer
lesson-riding-task = Quand on file, chaque pas saute à l'étoile suivante. Filez avec votre **5**.
lesson-riding-moral = Trois sauts ont mené à votre étoile, et les deux derniers pas se sont faits sur la piste.

lesson-extra-title = Rejouer
lesson-extra-task = Un **Roi** n'avance que d'un pas, mais vous tirez ensuite une autre carte. Servez-vous de ce pas pour vous préparer à filer.
lesson-extra-moral = Vous pourrez filer dès la carte suivante. L'As, le 6, le Joker, le Valet, la Dame et le Roi donnent tous une autre carte, même s'ils sont injouables.

lesson-centre-title = Le centre
lesson-centre-task = Le dernier pas d'un coup peut aller de n'importe quelle étoile au centre. Allez-y avec votre **6**.
lesson-centre-moral = De là, un Valet, une Dame ou un Roi vous mène à l'étoile de votre choix. En attendant, tout le monde peut vous manger.

lesson-out-title = Quitter le centre
lesson-out-task = Vous avez tiré une **Dame**. Quittez le centre par l'étoile la plus proche de votre maison.
lesson-out-moral = C'est tout pour « Tirer une carte » : vous pouvez déjà jouer. Les trois dernières leçons portent sur les autres versions.

lesson-hand-title = Des cartes en main
lesson-hand-task = Dans « Cinq cartes en main », vous choisissez la carte à jouer. L'image montre où mène chacune. Jouez celle qui mange la bille bleue.
lesson-hand-moral = En partie, le bouton **Votre main** montre vos cartes, que personne d'autre ne voit. Vous en recevez de nouvelles à la fin de votre tour.

lesson-split-title = Partager
lesson-split-task = À deux dés ou avec des cartes en main, un **7** peut se partager entre deux billes. Choisissez une bille, puis sa distance, pour que l'une rentre et que l'autre mange la bille bleue.
lesson-split-moral = Chaque étape est un coup à part entière, et leur total fait toujours 7.

lesson-swap-title = Échanger
lesson-swap-task = Avec un **11** aux dés, deux billes de couleurs différentes peuvent changer de place. Échangez la vôtre avec la bleue qui est presque à votre porte.
lesson-swap-moral = Vous savez tout. Le bot ne propose que des coups permis : impossible de se tromper. **Jouer maintenant** lance une partie contre trois ordinateurs.
