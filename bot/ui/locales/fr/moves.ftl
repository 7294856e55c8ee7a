### Les coups

## Billes et étoiles

marble =
    { $place ->
        [front] bille de tête
        [middle] bille du milieu
        [second] 2e bille
        [third] 3e bille
        [back] dernière bille
       *[only] bille
    }
marble-home =
    { $place ->
        [front] 1re bille rentrée
        [middle] 2e bille rentrée
        [second] 2e bille rentrée
        [third] 3e bille rentrée
        [back] dernière bille rentrée
       *[only] bille rentrée
    }
marble-centre = bille du centre
marble-yours = votre { $marble }
marble-of = { $marble } de { $colour }
star-yours = votre étoile
star-own = son étoile
star-of = l'étoile de { $colour }
star-of-empty-arm =
    { $arm ->
       *[red] l'étoile rouge
        [yellow] l'étoile jaune
        [blue] l'étoile bleue
        [green] l'étoile verte
        [purple] l'étoile violette
        [white] l'étoile blanche
    }

## Une bille

move-enter =
    { $shared ->
        [yes] sortie d'une bille { $hue ->
           *[red] rouge
            [yellow] jaune
            [blue] bleue
            [green] verte
            [purple] violette
            [white] blanche
        }
       *[no] sortie d'une bille
    }
move-walk =
    { $back ->
        [yes] recule de { $steps }
       *[no] avance de { $steps }
    }
move-into-home = { $move }, à la maison
move-onto-star = { $move }, sur une étoile
move-onto-safe-star = { $move }, sur une étoile-abri
move-nearly-home = { $move }, près de la maison
move-centre =
    { $riding ->
        [yes] file au centre
       *[no] va au centre
    }
move-out = du centre à { $star }
move-ride-to =
    { $back ->
        [yes] file en arrière à { $star }
       *[no] file jusqu'à { $star }
    }
move-ride-near-home = file à { $steps } pas de la maison
move-ride-and-walk =
    { $back ->
        [yes] file en arrière à { $star }, puis recule de { $steps }
       *[no] file à { $star } + { $steps } pas
    }

## Coups entiers

move-of-teammate = bille de { $colour } : { $move }
move-split = { $first }, puis { $second }
move-swap = échange { $one } et { $other }
move-swap-with = échange avec { $other }
move-discard = défausse
move-discard-to-enter = défausse, et une bille sort
move-mercy = coup de pouce, une bille sort
move-to-be-continued = { $move }, puis…

## Effets

move-captures = { $move }, mange { $victims }
victim-own =
    { $you ->
        [yes] votre propre bille
       *[no] sa propre bille
    }
victim-teammate =
    { $you ->
        [yes] votre partenaire { $colour }
       *[no] son partenaire { $colour }
    }
move-gains =
    { $gained ->
        [yes] { $move }, gagne { $holes } pas
       *[no] { $move }, perd { $holes } pas
    }
move-wins = { $move }, victoire

## Formes brèves

move-brief-enter =
    { $shared ->
        [yes] sortie de { $colour }
       *[no] sortie
    }
move-brief-centre = au centre
move-brief-out = quitte le centre
move-brief-ride =
    { $back ->
        [yes] file en arrière de { $steps }
       *[no] file de { $steps }
    }
move-brief-ride-and-walk = file de { $hops }, puis { $steps }
move-brief-split = partage : { $first } + { $second }
move-brief-discard-to-enter = défausse et sortie
move-brief-captures =
    { $own ->
        [yes] { $move } 💥 alliée
       *[no] { $move } 💥
    }

## Tirages perdus

a-draw =
    { $first ->
        [Q] une { $draws }
       *[other] un { $draws }
    }
lost-cannot-enter = il faut { $draws } pour sortir
lost-in-centre = il faut { $draws } pour quitter le centre
lost-by-overshoot = trop de pas pour rentrer
lost-by-own-marble = une bille de sa couleur bloque le passage
lost-by-safe-marble = la bille visée est à l'abri
lost-by-no-count = ce tirage ne déplace rien sur la piste
lost-by-discard = aucune carte de la main n'est jouable
lost-by-star-lock = seule une bille sur une étoile peut bouger

## Récit des tours

turn-line =
    { $how ->
       *[flipped] { $colour } a tiré { $plays }.
        [played] { $colour } a joué { $plays }.
        [rolled] { $colour } a fait { $plays }.
    }
play-then = { $first }, puis { $next }
semicolon = {"\u00A0; "}
play-lost = aucun coup
play-forced-back = aucun autre coup
play-choosing =
    { $again ->
        [yes] coup annulé, nouveau choix…
       *[no] choix en cours…
    }
play-abandoned = non joué
chosen-by-autopilot = choix du pilote auto
chosen-by-away = en congé, l'ordinateur a choisi
chosen-by-timeout = délai dépassé, l'ordinateur a choisi
chosen-by-obvious = coup évident, l'ordinateur a choisi
chosen-by-minor = peu d'enjeu, l'ordinateur a choisi
chosen-by-played-out = ronde terminée, l'ordinateur a choisi
chosen-by-skip = sans réponse, l'ordinateur a choisi
option-lost =
    { $lapsed ->
        [yes] le droit de filer, inutilisé, expire
       *[no] ce tirage fait reculer, et retire le droit de filer
    }
contest-line =
    { $kind ->
        [throws] Pierre-papier-ciseaux
        [rolls] Aux dés
       *[cut] Coupe des cartes
    } : { $shown }. { $count ->
        [1] { $left } commence.
       *[other] { $left } sont à égalité.
    }
contest-thrown-for = Pour { $colour } : { $remark }.

## Temps forts

highlight-capture =
    { $count ->
        [1] { $whose ->
            [yours] 💥 { $captor } a mangé votre bille.
            [own] 💥 { $captor } a mangé sa propre bille.
           *[other] 💥 { $captor } a mangé { $victim }.
        }
        [2] { $whose ->
            [yours] 💥 { $captor } a mangé deux de vos billes.
            [own] 💥 { $captor } a mangé deux de ses propres billes.
           *[other] 💥 { $captor } a mangé { $victim } deux fois.
        }
       *[other] { $whose ->
            [yours] 💥 { $captor } a mangé vos billes { $count } fois.
            [own] 💥 { $captor } a mangé ses propres billes { $count } fois.
           *[other] 💥 { $captor } a mangé { $victim } { $count } fois.
        }
    }
highlight-home =
    { $count ->
        [one] 🏠 { $colour } a rentré une bille ({ $home } sur { $of }).
       *[other] 🏠 { $colour } a rentré { $count } billes ({ $home } sur { $of }).
    }
highlight-lead =
    { $count ->
        [one] 👑 { $colours } prend la tête.
       *[other] 👑 { $colours } prennent la tête.
    }

## Raison d'un conseil

why-only-choice = c'est le seul coup possible
why-wins = ce coup gagne la partie
why-best-to-help = c'est la couleur qui en profitera le plus
why-capture = manger cette bille retarde un adversaire
why-hinders = ce coup fait perdre du terrain à vos adversaires
why-threatens = ce coup met un adversaire à votre portée
why-safer = vous risquez moins de vous faire manger
why-keeps-cards = vous gardez vos meilleures cartes
why-plays-again = ce coup donne droit à une autre carte
why-spares-own = ce coup épargne votre camp
why-home = ce coup remplit au mieux votre maison
why-enter = ce coup met une bille de plus en jeu
why-back-to-door = reculer au-delà de l'entrée de la maison évite un tour de piste
why-short-cut = ce coup mène vers un raccourci
why-unblocks = ce coup dégage la voie pour vos autres billes
why-progress = c'est ce qui laisse le moins de cases à parcourir
why-well-placed = vos prochains tirages serviront plus souvent
why-best-chance = c'est votre meilleure chance de gagner
