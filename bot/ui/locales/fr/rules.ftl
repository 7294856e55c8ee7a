### Aide et règles

help =
    ## Fast Track
    Faites le tour du plateau et rentrez vos billes à la maison. Arrêtez-vous sur une bille pour la manger, et coupez par les étoiles. Je ne propose que des coups permis : apprenez en jouant, ou appuyez sur **Apprendre** pour six courtes leçons.

    `/fasttrack new` ouvre une salle, pour jouer maintenant ou sur plusieurs jours, entre amis ou contre l'ordinateur
    `/fasttrack games` liste vos parties, et les salles que vous pouvez rejoindre
    `/fasttrack daily` propose cinq nouvelles énigmes chaque jour
    `/fasttrack board` réaffiche le plateau (`text:True` le décrit)
    `/fasttrack play` joue votre tour sans les boutons
    `/fasttrack rules` donne l'effet des cartes ou des dés, et permet de créer vos règles perso
    `/fasttrack stats` montre vos victoires et le classement
    `/fasttrack settings` règle vos heures calmes, vos rappels et la confirmation des coups
    `/fasttrack away` arrête vos chronos pendant un congé
    `/fasttrack export` donne le relevé de la partie
    `/fasttrack league new` organise une saison à plusieurs tables
button-tutorial = Apprendre
button-rules = Règles
button-rulings = Précisions

## Cartes et lancers

rule-set-die = Lancer un dé
rules-changed = { $name }, avec règles perso
rules-played-here = -# Ici : { $house }
effect-own-count = avancer de ce nombre
effect-enter =
    { $brief ->
        [yes] sortir
       *[no] sortir une bille
    }
effect-forward = avancer de { $steps }
effect-back = reculer de { $steps }
effect-leave-centre = quitter le centre
effect-split = partager
effect-swap = échanger
effect-nothing = aucun coup
effect-or = { $first }, ou { $second }
effect =
    { $takes_option ->
        [yes] { $powers }, et perdre le droit de filer
       *[no] { $powers }
    }{ $again ->
        [yes] {"\u00A0"}↻
       *[no] {""}
    }
rules-again =
    { $draws ->
        [dice]
            { $ends ->
                [yes] -# ↻ : relancez, si vous avez pu jouer.
               *[no] -# ↻ : relancez.
            }
        [hand]
            { $ends ->
                [yes] -# ↻ : jouez une autre carte, si une bille a bougé.
               *[no] -# ↻ : jouez une autre carte.
            }
       *[deck]
            { $ends ->
                [yes] -# ↻ : tirez une autre carte, si vous avez pu jouer.
               *[no] -# ↻ : tirez une autre carte.
            }
    }

## Les règles

rules-common =
    - Faites le tour dans le sens horaire depuis votre case départ, et rentrez toutes vos billes à la maison, avec le compte exact.
    - Si vous pouvez jouer, vous devez jouer. Vous pouvez dépasser toutes les billes, sauf celles de votre couleur.
    { $teams ->
        [yes] - Si vous vous arrêtez sur une bille, même de votre équipe, vous la mangez : elle retourne dans sa réserve.
       *[no] - Si vous vous arrêtez sur une bille, vous la mangez : elle retourne dans sa réserve.
    }
rules-own = - Sur la piste, vous pouvez aussi manger votre propre bille, qui retourne dans la réserve.
rules-safe =
    { $swaps ->
        [yes] - Une bille est **à l'abri** { $places } : personne ne peut la manger ni l'échanger.
       *[no] - Une bille est **à l'abri** { $places } : personne ne peut la manger.
    }
safe-place =
    { $place ->
        [start] sur sa case départ
        [stars] sur une étoile
       *[centre] au centre
    }
rules-backing = - Reculer au-delà de votre porte (l'entrée de votre maison) vous évite de faire le tour.
rules-hand = - Vous avez cinq cartes cachées, et choisissez laquelle jouer. Votre main est complétée à la fin de votre tour.
rules-ride =
    { $value ->
        [option] - Une bille qui s'arrête sur l'étoile d'une autre couleur gagne le **droit de filer** sur la Fast Track : chaque pas la mène à l'étoile suivante, jusqu'à la vôtre. Profitez-en avant la fin de votre prochain tour.
        [commit] - Une bille sur l'étoile d'une autre couleur peut **filer** sur la Fast Track : chaque pas la mène à l'étoile suivante, jusqu'à la vôtre. Une fois lancée, elle doit continuer à filer.
       *[free] - Une bille sur l'étoile d'une autre couleur peut **filer** vers l'avant sur la Fast Track : chaque pas la mène à l'étoile suivante, jusqu'à la vôtre. Elle peut reprendre la piste à n'importe quelle étoile.
    }
rules-exit =
    { $value ->
        [own] - Depuis n'importe quelle étoile, votre dernier pas peut vous mener au **centre**. Vous en ressortez sur votre propre étoile.
       *[any] - Depuis n'importe quelle étoile, votre dernier pas peut vous mener au **centre**. Vous en ressortez sur l'étoile de votre choix.
    }
rules-lock = - **Priorité aux étoiles :** tant que vous avez une bille sur une étoile, celles qui sont ailleurs ne peuvent pas bouger.
rules-split = - **Partager**, c'est répartir les pas entre deux de vos billes.
rules-swap =
    { $any ->
        [yes] - **Échanger**, c'est permuter deux billes de couleurs différentes sur la piste, quelles qu'elles soient.
       *[no] - **Échanger**, c'est permuter sur la piste une de vos billes et une bille d'une autre couleur.
    }
rules-stuck =
    { $draws ->
        [hand] - **Recul forcé :** si aucune carte n'est jouable, jouez-en une pour reculer au lieu d'avancer. Si c'est impossible aussi, défaussez-en une.
        [dice] - **Recul forcé :** si le lancer ne permet rien d'autre, une bille recule au lieu d'avancer, du même nombre de cases.
       *[deck] - **Recul forcé :** si la carte ne permet rien d'autre, une bille recule au lieu d'avancer, du même nombre de cases.
    }
rules-discard = - Si aucune carte n'est jouable, défaussez-en une.
rules-mercy =
    { $draws ->
        [hand] - **Coup de pouce :** { $value } défausses de suite font sortir une bille.
        [dice] - **Coup de pouce :** { $value } lancers injouables de suite font sortir une bille.
       *[deck] - **Coup de pouce :** { $value } cartes injouables de suite font sortir une bille.
    }
rules-teams =
    { $how ->
        [shared] - Les partenaires déplacent toutes les billes de leur équipe.
        [hand] - En équipe, une fois vos billes rentrées, vous jouez vos cartes pour un partenaire.
        [dice] - En équipe, une fois vos billes rentrées, vous désignez un partenaire avant chaque lancer, et jouez pour sa couleur.
       *[deck] - En équipe, une fois vos billes rentrées, vous désignez un partenaire avant chaque carte, et jouez pour sa couleur.
    }
rules-hand-no-choice = - Sauf au rythme **Voir chaque tour**, le bot joue une carte pour vous quand vous n'avez pas de vrai choix. Cela renseigne un peu les autres sur votre main.

## Précisions

rulings-heading =
    ## { $name } : précisions
    Quand les règles imprimées ne disent rien ou prêtent à confusion, voici comment le bot joue.
rulings-common =
    - Il faut le compte exact pour rentrer, et une bille à la maison ne recule jamais.
    - En direct, vous pouvez annuler un coup jusqu'au tirage suivant, y compris le vôtre si vous rejouez.
ruling-contest =
    { $contest ->
        [throw] - À pierre-papier-ciseaux à trois ou plus, une manche ne compte que s'il sort exactement deux signes différents.
        [roll] - Le plus haut lancer commence. En cas d'égalité, on relance.
       *[cut] - À la coupe, le Joker bat l'As, qui bat le Roi. En cas d'égalité, on coupe de nouveau.
    }
ruling-lost =
    { $ends ->
        [yes] - Rejouer est obligatoire. Un tirage injouable termine le tour, même s'il devait faire rejouer.
       *[no] - Rejouer est obligatoire, même si le tirage qui y donne droit était injouable.
    }
ruling-own-block = - Vous ne pouvez pas vous arrêter sur votre propre couleur.
ruling-own-capture = - Sortir sur votre propre bille ne change rien : ce coup n'est pas proposé.
ruling-steps-left = - Quand vous filez jusqu'à votre étoile, les pas qui restent se font sur la piste.
ruling-whole-ride = - On ne quitte pas la Fast Track au milieu d'un coup.
ruling-new-option = - En rejouant, vous pouvez utiliser un droit de filer tout juste gagné, ou le garder pour votre prochain tour.
ruling-option-taken = - Une carte qui ne fait que reculer retire le droit de filer à toutes vos billes, et vous choisissez celle qui recule.
ruling-centre =
    { $splits ->
        [yes] - La première étape d'un partage ne peut pas finir au centre.
       *[no] - On atteint le centre par un dernier pas, depuis n'importe quelle étoile.
    }
ruling-lock =
    { $team ->
        [yes] - La priorité vaut sur toutes les étoiles, même la vôtre, et pour toute l'équipe. Aucune bille ne sort tant qu'elle dure.
       *[no] - La priorité vaut sur toutes les étoiles, même la vôtre. Aucune bille ne sort tant qu'elle dure.
    }
ruling-lock-split = - La priorité aux étoiles est réexaminée à chaque étape d'un partage.
ruling-swap-any = - Pour échanger, votre camp doit avoir une bille sur la piste.
ruling-swap-frees = - Un échange libère une bille qui devait filer.
ruling-forced-back =
    { $cards ->
        [yes] - Le recul forcé n'a lieu que si aucun autre coup n'est possible. On recule d'autant de cases que la carte ferait avancer.
       *[no] - Le recul forcé n'a lieu que si aucun autre coup n'est possible. On recule d'autant de cases que le lancer entier ferait avancer.
    }
ruling-mercy = - Le coup de pouce sort une bille de votre couleur, si c'est possible. Le tirage reste un tirage perdu, et le compte repart à zéro.
ruling-teams =
    { $shared ->
        [yes] - Quand vous devez jouer, les billes de votre équipe comptent comme les vôtres.
       *[no] - En équipe, la personne qui a rentré toutes ses billes doit aider, et c'est elle qui choisit le coup.
    }
rulings-hand =
    - Une main épuisée en cours de tour est complétée aussitôt. Quand on mélange le paquet, vos cartes restent dans votre main.
    - Un coup est définitif dès qu'il vous a montré une nouvelle carte. Le dernier coup de votre tour l'est donc toujours.
ruling-blocked = - Si plus personne ne peut jamais bouger, la partie finit avec un classement, mais sans vainqueur.

## Une règle à la fois

topic-house-rules = La partie de ce salon a des règles perso, qui peuvent être différentes. Pour les lire, faites `/fasttrack rules` sans choisir de sujet.
topic-entering-title = Sortir une bille
topic-entering-text = Une bille passe de la réserve à sa case départ avec un As, un 6 ou un Joker. À deux dés, il faut faire 6, 9 ou 12, et avec un seul dé, 1 ou 6. La bille ne va pas plus loin, et ne peut pas sortir si votre couleur occupe la case départ.
topic-capturing-title = Manger une bille
topic-capturing-text = Une bille sur laquelle on s'arrête retourne dans sa réserve, même si elle est de votre équipe, et même sur une case départ, une étoile ou le centre. Seule la maison est un abri. À deux dés, vous pouvez aussi manger les vôtres.
topic-home-title = Rentrer à la maison
topic-home-text = Une bille rentre à la maison par sa porte, en avançant et avec le compte exact. Elle ne peut pas y dépasser sa propre couleur. Une bille qui recule au-delà de sa porte n'a pas à faire le tour de piste.
topic-fast-track-title = La Fast Track
topic-fast-track-text =
    Une bille qui commence son coup sur l'étoile d'une autre couleur peut filer d'étoile en étoile, jusqu'à la sienne. Chaque saut compte pour un pas.
    - **Tirer une carte :** seulement avec le droit de filer, qu'elle gagne en s'y arrêtant. Il expire à la fin de votre prochain tour, ou si vous tirez un 4.
    - **Lancer deux dés :** toujours, et même en arrière. Une fois lancée, elle doit continuer à filer.
    - **Cinq cartes en main** et **Lancer un dé :** toujours, et elle peut quitter la Fast Track à n'importe quelle étoile.
topic-centre-title = Le centre
topic-centre-text = Sauf à deux dés, le dernier pas d'un coup vers l'avant peut mener d'une étoile au centre. On ne le quitte qu'avec un Valet, une Dame ou un Roi, ou en faisant 1 avec un seul dé. Il mène à toutes les étoiles, mais seulement à la vôtre avec cinq cartes en main.
topic-star-lock-title = La priorité aux étoiles
topic-star-lock-text = À deux dés ou avec des cartes en main, tant que vous avez une bille sur une étoile, celles qui sont ailleurs ne peuvent pas bouger, et aucune ne sort. À deux dés, les billes de votre équipe comptent comme les vôtres.
topic-split-title = Partager un 7
topic-split-text = À deux dés ou avec des cartes en main, deux de vos billes peuvent se partager un 7, en avançant l'une après l'autre. Chacune peut manger, et la priorité aux étoiles est réexaminée entre les deux.
topic-swap-title = Échanger deux billes
topic-swap-text = Un 11 aux dés permet d'échanger deux billes de couleurs différentes sur la piste, si votre camp y en a une. Avec des cartes en main, un Valet échange, sur la piste, une des vôtres avec une bille d'une autre couleur.
topic-forced-back-title = Le recul forcé
topic-forced-back-text = À deux dés, si le lancer ne permet rien d'autre, une bille doit reculer du total des dés. C'est le prix d'un lancer trop fort pour rentrer. Avec des cartes en main, cela n'arrive que si aucune n'est jouable.
topic-teams-title = Les équipes
topic-teams-text = Les équipes se placent en alternance, et gagnent quand toutes leurs billes sont rentrées. À deux dés, les partenaires déplacent toutes les billes de l'équipe dès le début. Dans les autres versions, la personne qui a fini continue de tirer, et joue chaque tirage pour un partenaire.
topic-take-back-title = Annuler un coup
topic-take-back-text = En direct, vous pouvez annuler un coup que vous avez choisi, jusqu'à la prochaine carte tirée ou jouée, ou au prochain lancer. Un coup qui gagne, ou qui vous montre une nouvelle carte, est définitif.
