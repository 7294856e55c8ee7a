### La salle

lobby-opened = Votre salle est ouverte, et vous y avez une place. `/fasttrack help` explique le jeu.
lobby-opened-in = Votre salle est ouverte dans { $thread }, et vous y avez une place.
game-opened = Votre partie commence dans ce salon.
game-opened-in = Votre partie commence dans { $thread }.
rules-given-twice = `rules` et `house` désignent des versions différentes. N'en donnez qu'une.
thread-name = Fast Track avec { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord me fait attendre pour ouvrir un fil, ce qui peut prendre quelques minutes. Je vous dirai quand il sera prêt.
button-open-in-thread = Ouvrir la mienne dans un fil
button-open-lobby = Ouvrir une salle

## Message de la salle

lobby-title = ## Fast Track : qui joue ?
lobby-begins = ## La partie { $game } de Fast Track commence
lobby-seat = { $colour } : { $who }
lobby-team = Équipe { $team }
lobby-needs =
    { $count ->
        [one] Il manque { $count } joueur.
       *[other] Il manque { $count } joueurs.
    } { $computers ->
        [one] Vos amis peuvent appuyer sur **Rejoindre**, ou **Jouer maintenant** lance la partie avec { $computers } ordinateur.
       *[other] Vos amis peuvent appuyer sur **Rejoindre**, ou **Jouer maintenant** lance la partie avec { $computers } ordinateurs.
    }
lobby-last-time = La dernière fois : { $options }
lobby-mercy =
    { $cards ->
       *[yes] Avec autant de joueurs, on attend souvent longtemps dans la réserve. Appuyez sur **Ajouter le coup de pouce**, et { $count } cartes perdues de suite feront sortir une bille.
        [no] Avec autant de joueurs, on attend souvent longtemps dans la réserve. Appuyez sur **Ajouter le coup de pouce**, et { $count } lancers perdus de suite feront sortir une bille.
    }
lobby-endless = ⚠️ Avec ces règles, les parties ne finissent pas : celle-ci ne peut donc pas commencer. Cause probable : **{ $change }**.
lobby-overfull = Ces équipes n'ont que { $seats } places.
lobby-ready =
    { $room ->
        [0] La salle est pleine. À { $creator } d'appuyer sur **Commencer**.
        [one] Il reste une place. { $creator } appuie sur **Commencer** quand tout le monde est là.
       *[other] Il reste { $room } places. { $creator } appuie sur **Commencer** quand tout le monde est là.
    }
length-live = À { $players } joueurs, comptez environ { $minutes } minutes en direct.
lobby-rated = -# Partie classée, sans conseils.
lobby-unrated =
    { $why ->
        [two-sides] -# Non classée : quelqu'un joue dans deux camps.
        [one-side] -# Non classée : il faut des humains dans deux camps.
       *[hints] -# Non classée : les conseils sont activés.
    }
lobby-fingerprint = -# Une empreinte, pour vérifier plus tard que les tirages étaient honnêtes : `{ $fingerprint }`
lobby-ended =
    { $cause ->
        [by] { $by } a fermé cette salle de Fast Track.
        [unused] Cette salle de Fast Track a fermé sans avoir servi.
       *[other] Cette salle de Fast Track a été fermée.
    } Ouvrez-en une autre avec `/fasttrack new`.
button-join = Rejoindre
button-leave = Quitter
button-options = Options
button-start = Commencer
button-play-now = Jouer maintenant
button-last-options = Comme la dernière fois
button-add-mercy = Ajouter le coup de pouce
button-own-seat =
    { $teams ->
        [yes] Équipe et couleur
       *[no] Couleur
    }

## Votre place

join-to-choose = Il faut être dans la salle pour avoir une couleur. Appuyez d'abord sur **Rejoindre**.
which-own-seat = Laquelle de vos places ?
field-team = Équipe
field-any-team = Peu importe l'équipe
field-team-note = Avec { $people }
field-colour = Couleur
field-any-colour = Peu importe la couleur
field-colour-note =
    { $teams ->
        [yes] Si la couleur n'est pas dans votre équipe, vous en recevez une qui l'est.
       *[no] Les couleurs libres d'une partie à { $count }. On joue dans le sens horaire.
    }
team-came-first = { $colour } n'est pas une couleur de l'équipe { $team } : vous en avez reçu une qui l'est.
team-taken = Il n'y a plus de place dans cette équipe. Choisissez de nouveau.
colour-taken = { $colour } n'est plus libre. Choisissez de nouveau.

## Options

options-not-yours = C'est { $creator }, responsable de cette salle, qui peut les modifier.
form-pace = Rythme et conseils
field-pace = Rythme
field-pace-note =
    { $pace ->
       *[live] D'une traite.
        [days] On ne reçoit de notification que pour un vrai choix.
    }
field-hints = Conseils ou partie classée
field-hints-name =
    { $on ->
       *[yes] Conseils
        [no] Classée, sans conseils
    }
field-hints-note =
    { $on ->
       *[yes] Tout le monde peut voir en privé le coup que jouerait le meilleur ordinateur.
        [no] Pour une partie classée, il faut des humains dans deux camps.
    }
field-clock = Délai par choix, sur plusieurs jours
field-clock-note = Passé ce délai, l'ordinateur choisit.
form-board = Billes et plateau
field-switches = Aussi
form-seats = Équipes et places
field-teams = Équipes
field-teams-note = Chaque joueur choisit ensuite son équipe dans la salle.
field-remove = Retirer de la salle
field-level = Prochains ordinateurs ajoutés
computer =
    { $level ->
        [easy] { $name } (ordinateur, facile)
       *[normal] { $name } (ordinateur, normal)
        [hard] { $name } (ordinateur, difficile)
    }
menu-invite = Inviter des personnes par leur nom
invitations-sent = Invitation envoyée à { $guests }. Les personnes dans leurs heures calmes seront averties plus tard.
button-close-lobby = Fermer la salle
close-question =
    { $count ->
        [one] { $people } a une place ici. Fermer la salle quand même ?
       *[other] { $people } ont une place ici. Fermer la salle quand même ?
    }
button-yes-close = Oui, la fermer
lobby-is-closed = La salle est fermée.

## Valeurs des options

rule-set-magnetic = Tirer une carte
rule-set-dice = Lancer deux dés
rule-set-classic = Cinq cartes en main
teams-none = Sans équipes
teams-2v2 = 2 contre 2
teams-3v3 = 3 contre 3
teams-2v2v2 = 2 contre 2 contre 2
level-easy = Facile
level-normal = Normal
level-hard = Difficile
clock-none = Sans chrono
summary-no-hints = Sans conseils
summary-level =
    { $level ->
        [easy] Ordinateurs : niveau facile
       *[hard] Ordinateurs : niveau difficile
    }
summary-clock = { $time } par choix
summary-teams = En équipes, { $teams }

## Billes et plateau

house-arms-title = Branches du plateau
house-arms =
    { $value ->
        [0] Autant qu'il en faut pour les joueurs
       *[other] { $value } branches
    }
house-arms-meaning = Les branches en plus allongent le tour de piste.
house-marbles-title = Billes par couleur
house-marbles =
    { $value ->
        [one] { $value } bille
       *[other] { $value } billes
    }
house-marbles-meaning = Pour une partie courte, essayez deux billes et le départ rapide.
house-centre =
    { $value ->
       *[yes] Avec centre
        [no] Sans centre
    }
house-centre-meaning = Le centre est un raccourci depuis toutes les étoiles.
house-head_start =
    { $value ->
        [yes] Départ rapide
       *[no] Sans départ rapide
    }
house-head_start-meaning = Le départ rapide place une bille de chaque couleur sur sa case départ.

## Durées

seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
