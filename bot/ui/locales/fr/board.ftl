### Le plateau

former-player = un ancien joueur
unnamed-player = quelqu'un

## Première ligne

head-waiting = On attend { $who }.
head-stake =
    { $named ->
       *[yes] { $who }, à vous de jouer contre { $rivals } : { $stake }.
        [no] { $who }, à vous de jouer : { $stake }.
    }
head-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
head-due = { $line } Échéance { $due }.
head-nudge = Toujours là ? { $line }
head-reminder = Rappel : { $line }
head-computer = Au tour de { $colours } : l'ordinateur joue.
head-paused = ⏸️ { $colour } a mis la partie { $game } de Fast Track en pause, et le chrono est arrêté. Tout joueur peut la reprendre.
head-deserted = ⏸️ La partie { $game } de Fast Track est en pause, et sera fermée { $closing } si personne n'appuie sur **Me revoilà**.

ping-more-news = D'autres nouvelles vous attendent dans `/fasttrack games`.

## Enjeux

stake-win =
    { $drawn ->
        [yes] { $draw } peut vous faire gagner
       *[no] { $draw } vous ferait gagner
    }
stake-capture =
    { $drawn ->
        [yes] { $draw } permet de manger { $victims }
       *[no] { $draw } permettrait de manger { $victims }
    }
stake-home =
    { $drawn ->
        [yes] { $draw } permet de rentrer une bille
       *[no] { $draw } permettrait de rentrer une bille
    }
stake-centre =
    { $drawn ->
        [yes] { $draw } permet d'aller au centre
       *[no] { $draw } permettrait d'aller au centre
    }
stake-ride =
    { $drawn ->
        [yes] { $draw } permet de filer sur la Fast Track
       *[no] { $draw } permettrait de filer sur la Fast Track
    }
stake-enter =
    { $drawn ->
        [yes] { $draw } permet de sortir une bille
       *[no] { $draw } permettrait de sortir une bille
    }
threat-win = { $rival } est à un tirage de la victoire
threat-capture = { $rival } menace de vous manger
stake-ahead = vous êtes en tête
stake-behind =
    { $count ->
        [one] { $leaders } est en tête
       *[other] { $leaders } sont en tête
    }
stake-level = personne n'est en tête

## À faire

demand-throw = pierre, papier ou ciseaux, pour savoir qui commence. Les choix restent secrets jusqu'au dernier.
demand-start =
    { $cards ->
        [yes] tirez une carte pour savoir qui commence.
       *[no] lancez pour savoir qui commence.
    }
demand-help =
    { $cards ->
       *[yes] vos billes sont rentrées : votre prochaine carte est pour votre équipe.
        [no] vos billes sont rentrées : votre prochain lancer est pour votre équipe.
    }
demand-play =
    { $again ->
        [yes] ouvrez **Votre main** et jouez une autre carte.
       *[no] ouvrez **Votre main** et jouez une carte.
    }
demand-flip =
    { $again ->
        [yes] tirez une autre carte.
       *[no] c'est votre tour : tirez une carte.
    }
demand-roll =
    { $again ->
        [yes] relancez.
       *[no] { $dice ->
            [1] c'est votre tour : lancez le dé.
           *[other] c'est votre tour : lancez les dés.
        }
    }
demand-move =
    { $cards ->
       *[yes] votre carte : **{ $draw }**. { $question }
        [no] vous avez fait **{ $draw }**. { $question }
    }
demand-move-for =
    { $cards ->
       *[yes] votre carte pour { $teammate } : **{ $draw }**. { $question }
        [no] vous avez fait **{ $draw }** pour { $teammate }. { $question }
    }

ask-move = Choisissez un coup.
ask-marble = Quelle bille ?
ask-marble-to-split = Vous pouvez partager les { $steps } pas entre deux billes. Laquelle avance en premier ?
ask-marble-to-swap = Vous pouvez échanger deux billes. Quelle bille jouez-vous ?
ask-how-far = De combien avance la bille entourée ?
ask-what = Que fait la bille entourée ?
ask-rest = Quelle bille fait les pas qui restent ?
ask-rest-after-capture = La première bille mange { $victim }. Quelle bille fait les pas qui restent ?

## En vigueur

limit-forced-back = Aucun coup normal n'est possible : une bille doit reculer.
limit-discard = Aucune carte n'est jouable : il faut en défausser une.
limit-star-lock = Priorité aux étoiles : tant que vous avez une bille sur une étoile, celles qui sont ailleurs ne peuvent pas bouger.
standing-away =
    { $meanwhile ->
        [computer] { $colour } est en congé, retour { $back } : l'ordinateur joue.
        [stopped] { $colour } est en congé, retour { $back } : son chrono est arrêté.
       *[halted] { $colour } est en congé, retour { $back }.
    }
standing-autopilot =
    { $count ->
        [one] { $colours } est en pilote auto.
       *[other] { $colours } sont en pilote auto.
    }
standing-timed-out = { $colour } a dépassé le délai, et l'ordinateur a choisi. Si cela se répète, le pilote auto prend le relais.
standing-overdue = Ce choix attend depuis une semaine : tout joueur peut proposer la place à quelqu'un d'autre, dans **Plus**.
standing-offer = La place de { $colour } est proposée à { $to }. L'offre expire { $lapses }.
standing-vote = { $asker } demande d'annuler la partie. À { $people } de répondre, dans **Plus**.
standing-quick = ⏩ Je tire pour tout le monde, et je m'arrête quand il y a un choix à faire. Pour tirer vous-même, changez le rythme dans **Plus**.
standing-claim =
    Tous les adversaires humains ont abandonné. { $colours } { COUNT($colours) ->
        [one] peut
       *[other] peuvent
    } réclamer la victoire, ou continuer.
standing-mercy = 🍀 Coup de pouce : { $count } tirages perdus de suite font sortir une bille. { $needs }.
mercy-needs = { $colour } : encore { $count }
foot-more = Tours précédents dans **Historique**

## Fin de partie

result-won =
    { COUNT($winners) ->
        [one] 🏆 { $winners } a gagné la partie { $game } de Fast Track !
       *[other] 🏆 { $winners } ont gagné la partie { $game } de Fast Track !
    }
result-tied = 🏆 La partie { $game } de Fast Track finit sur une égalité entre { $winners }.
result-claimed = 🏆 La partie { $game } de Fast Track revient à { $winners } : tous les adversaires humains ont abandonné.
result-blocked = La partie { $game } de Fast Track finit sans vainqueur : plus aucun tirage ne permettait de bouger.
result-aborted = La partie { $game } de Fast Track a été annulée.
result-moderator = La partie { $game } de Fast Track a été annulée par { $by }, de la modération.
result-nobody-left = La partie { $game } de Fast Track est terminée : il ne reste plus personne.
result-endless = La partie { $game } de Fast Track a été arrêtée, car avec ces règles elle risquait de ne jamais finir.
result-seed-shown = La partie { $game } de Fast Track a été arrêtée : elle est revenue à une sauvegarde, et ses tirages sont peut-être connus.
result-unused = La partie { $game } de Fast Track a été fermée, car tout le monde était absent depuis 30 jours.
result-unreachable = La partie { $game } de Fast Track a été fermée, car je n'avais plus accès à son salon.
result-with-thanks = { $result } Merci d'avoir joué, { $people }.
result-conceded =
    { COUNT($people) ->
        [one] { $people } a abandonné, ce qui compte comme une défaite.
       *[other] { $people } ont abandonné, ce qui compte comme une défaite.
    }
result-last-standing = La victoire revient donc à { $people }.
result-home-first = En tête à l'arrivée : { $colours }. Mais un camp qui a abandonné ne peut pas gagner.
result-first-player = -# Dans les statistiques du serveur, le résultat de { $colour } revient à { $person }, qui a commencé la partie à cette place.
result-place =
    { $place ->
        [1] 🥇 { $colours }
        [2] 🥈 { $colours }
        [3] 🥉 { $colours }
       *[other] { $place }e { $colours }
    }
score = Victoires jusqu'ici : { $scores }
score-computers = ordinateurs
table-has-stopped = Moins de deux personnes ont joué un coup : il n'y aura pas de partie suivante.

## Boutons

button-flip = Tirer
button-roll = Lancer
button-draw-for =
    { $how ->
       *[flip] Tirer pour { $teammate }
        [roll] Lancer pour { $teammate }
        [play] Jouer pour { $teammate }
    }
button-take-back = Annuler le coup
button-hint = Conseil
button-back = Retour
button-other-choices = Autres choix ({ $page } sur { $pages })
button-your-hand = Votre main
button-resume = Reprendre
button-come-back = Me revoilà
button-skip = Laisser l'ordinateur jouer ce tour
button-accept = Accepter la place
button-decline = Refuser
button-claim = Réclamer la victoire
button-rematch = Revanche
button-keep-playing = Enchaîner les parties
button-history = Historique
button-more = Plus
button-confirm = Confirmer
button-play-it = Jouer ce coup
button-refresh = Actualiser
button-share = Publier

## Réponses privées

board-is-below = Le plateau est plus bas.
board-is-coming = Je n'ai pas encore pu afficher le plateau. `/fasttrack games` montre où en est la partie.
you-threw = Vous avez choisi { $shape } pour { $colour }.
confirm-move = **{ $draw }** : { $move }. Voici ce que donnerait ce coup.
confirm-by-typing = Rien n'a encore bougé. Appuyez sur **{ $button }**, ou envoyez `{ $button }` avec `/fasttrack play`.
answer-by-typing = Appuyez sur **{ $button }**, ou envoyez `{ $button }` avec `/fasttrack play`.
typed-hint = un conseil, indice, astuce, suggestion
typed-pause = mettre en pause, faire une pause, suspendre
typed-resign = abandon, abandonne, j'abandonne, forfait, déclarer forfait
typed-rematch = la revanche, rejouer, on rejoue, encore, une autre partie
hint =
    Conseil pour **{ $draw }** : { $move }.
    La raison : { $why }.
shared-by = -# Publié par { $person }

## Cartes en main

hand = Main de { $colour } : { $cards }.
hand-discards = Défausses de suite : { $count }. Il en faut { $needed } pour sortir une bille.
hand-pick = Choisissez une carte.
hand-idle =
    { $paused ->
        [yes] La partie est en pause.
       *[no] Vous n'avez rien à jouer pour l'instant.
    }
hand-playing =
    { $helping ->
        [yes] Vous jouez votre **{ $card }** pour { $teammate }. { $question }
       *[no] Vous jouez votre **{ $card }**. { $question }
    }
card-for = { $card } pour { $teammate }
card-has-moves = Choisir un coup…

## Bandeau de l'image

task-throw =
    { $count ->
        [one] doit choisir
       *[other] doivent choisir
    }
task-play =
    { $again ->
        [yes] doit rejouer
       *[no] doit jouer
    }
task-flip =
    { $again ->
        [yes] tire encore
       *[no] doit tirer
    }
task-roll =
    { $again ->
        [yes] doit relancer
       *[no] doit lancer
    }
task-move-for =
    { $back ->
        [yes] doit reculer pour { $teammate }
       *[no] joue pour { $teammate }
    }
task-pick-marble = choisit une bille
task-pick-how-far = choisit la distance
task-pick-swap = choisit un échange
task-finish-split = finit le partage
task-confirm = doit confirmer
task-could-play = pourrait jouer ceci
task-moved = a joué
banner-paused = En pause
banner-ended =
    { $how ->
        [won] Égalité
        [expired] Partie fermée
        [blocked] Partie bloquée
       *[aborted] Partie annulée
    }

## Lecteurs d'écran

alt-board = Plateau de Fast Track.
alt-won = Victoire de { $colours }.
alt-draw = Tirage : { $draw }.
alt-hand = Votre main : { $cards }.
alt-card =
    { $playable ->
       *[yes] { $card }
        [no] { $card } (injouable)
    }
alt-teams =
    { $count ->
        [3] Équipes : { $first } contre { $second } contre { $third }.
       *[2] Équipes : { $first } contre { $second }.
    }
alt-star-lock = Priorité aux étoiles : seule une bille sur une étoile peut bouger.
alt-colour = { $colour } : { $marbles }.
alt-choices = Choix : { $choices }.
count-in-home = { $count } à la maison
count-in-pen = { $count } en réserve
count-in-centre = { $count } au centre
count-on-track = sur la piste à { $steps } pas de la maison
place-of-marble =
    { $mark ->
        [may] { $marble } { $place }, peut filer
        [must] { $marble } { $place }, doit filer
       *[none] { $marble } { $place }
    }
place-centre = au centre
place-home = sur la case { $hole }
place-track =
    { $past ->
        [0] sur l'étoile de { $arm }
        [one] située { $past } case après l'étoile de { $arm }
       *[other] située { $past } cases après l'étoile de { $arm }
    }, à { $steps } pas de la maison
words-lately = **Derniers coups**
words-computers = Aussi à la table : { $computers }.
words-marbles = **Billes**
    Dans le sens horaire, les étoiles sont { $stars }, à 14 pas l'une de l'autre. L'entrée de la maison d'une couleur est 7 cases après son étoile, et sa case départ 9 cases après.
words-choices = **Vos choix**, avec `/fasttrack play`
words-more-choices = -# Et { $count } de plus. `/fasttrack board text:True` les donne tous.

## Historique et relevé

history-title =
    { $count ->
        [0] Le début
        [1] Tour { $first } sur { $turns }
       *[other] Tours { $first } à { $last } sur { $turns }
    }
button-first = Début
button-step-back = Précédent
button-forward = Suivant
button-latest = Fin
button-next-highlight = Prochaine bille mangée ou rentrée
button-replay = Film de la partie
replay-making = Je prépare le film. Pour une longue partie, il faut un petit moment…
replay-ready = Le film de la partie { $game }.
alt-replay = La partie, animée coup par coup.
record-ready =
    { $over ->
       *[yes] Le relevé de la partie { $game }.
        [no] Le relevé de la partie { $game } jusqu'ici.
    }
alt-record = Le relevé de la partie
fair-seed-secret = secrète jusqu'à la fin de la partie
fair-no-salt = aucun avant le début
fair-draws =
    Avant une partie, je crée un nombre secret, la **graine**, et je montre la première moitié de son **empreinte**, donnée ci-dessous. Chaque tirage découle de cette graine et d'un **sel** : l'identifiant que Discord a donné au message annonçant le début. Je ne peux donc pas choisir une graine qui avantage quelqu'un, et ni les coups, même annulés, ni les redémarrages ne changent les tirages.

    À la fin de la partie, je révèle la graine. N'importe qui peut alors lancer `fasttrack verify` sur le relevé exporté, pour la comparer à l'empreinte et recalculer tous les tirages.

    Cela ne prouve pas que personne n'a regardé d'avance : la personne qui héberge ce bot peut lire la graine.

    {""}**Empreinte :** `{ $hash }`
    {""}**Sel :** { $salt }
    {""}**Graine :** { $seed }
luck-heading =
    { $cards ->
       *[yes] **Cartes permettant de sortir une bille**
        [no] **Lancers permettant de sortir une bille**
    }
luck-line = { $colour } en a eu { $starters }, contre { $expected } en moyenne.
