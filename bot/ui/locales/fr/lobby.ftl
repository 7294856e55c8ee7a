### La salle

lobby-opened = Votre salle est ouverte, et vous y avez une place.
lobby-opened-in = Votre salle est ouverte dans { $thread }, et vous y avez une place.
game-opened = Votre partie commence dans ce salon.
game-opened-in = Votre partie commence dans { $thread }.
rules-given-twice = `rules` et `house` désignent des versions différentes. N'en donnez qu'une.
thread-name = Fast Track avec { $name }
thread-plain-name = Fast Track
thread-is-slow = Discord me fait attendre pour ouvrir un fil, ce qui peut prendre quelques minutes. Je vous dirai quand il sera prêt.
button-open-in-thread = Ouvrir ma partie dans un fil
button-open-lobby = Ouvrir une salle
lobby-waiting =
    { $live ->
        [yes] { $creator } cherche des joueurs dans { $channel }, pour jouer maintenant. Règles : { $rules }.
       *[no] { $creator } cherche des joueurs dans { $channel }, pour jouer sur plusieurs jours. Règles : { $rules }.
    }
button-join-listed = Rejoindre { $creator }
stepped-aside = { $people }, votre partie de Fast Track a cédé le salon à une autre. Elle est enregistrée : retrouvez-la dans `/fasttrack games`.
button-go-on = La poursuivre

## Message de la salle

lobby-title =
    { $kind ->
        [rematch] ### Fast Track : une revanche ?
        [next] ### Fast Track : la prochaine partie
       *[new] ### Fast Track : qui joue ?
    }
lobby-begins = ### La partie { $game } de Fast Track commence
lobby-seat = { $colour } : { $who }
lobby-person =
    { $guest ->
        [yes] { $who } (téléphone partagé)
       *[no] { $who }
    }
lobby-team = Équipe { $team }
lobby-invited = Invitation envoyée à { $people }.
lobby-free-seat = Libre
lobby-needs =
    { $count ->
        [one] La partie commence dès qu'un joueur de plus arrive.
       *[other] La partie commence dès que { $count } joueurs de plus arrivent.
    }
lobby-or-computers =
    { $count ->
        [one] Vos amis peuvent **Rejoindre** la partie. Sinon, **Jouer maintenant** la lance avec un ordinateur.
       *[other] Vos amis peuvent **Rejoindre** la partie. Sinon, **Jouer maintenant** la lance avec { $count } ordinateurs.
    }
lobby-rematch = La partie commence quand tout le monde est là, ou quand { $creator } appuie sur **Commencer**.
lobby-deals = La partie commence toute seule { $at }. Appuyez sur **Rejoindre** ou **Sans moi**. Les parties s'enchaînent tant que deux personnes jouent.
lobby-last-time = La dernière fois : { $options }
lobby-mercy =
    { $cards ->
       *[yes] Avec autant de joueurs, on attend souvent longtemps dans la réserve. Appuyez sur **Ajouter le coup de pouce**, et { $count } cartes injouables de suite feront sortir une bille.
        [no] Avec autant de joueurs, on attend souvent longtemps dans la réserve. Appuyez sur **Ajouter le coup de pouce**, et { $count } lancers injouables de suite feront sortir une bille.
    }
lobby-endless = ⚠️ Avec ces règles, les parties ne finissent pas : celle-ci ne peut donc pas commencer. Cause probable : **{ $change }**.
lobby-overfull = Ces équipes n'ont que { $seats } places.
lobby-ready = { $creator } appuiera sur **Commencer** quand tout le monde sera là.
lobby-or-fill =
    { $count ->
        [one] **Jouer maintenant** ajoute un ordinateur et lance la partie.
       *[other] **Jouer maintenant** ajoute { $count } ordinateurs et lance la partie.
    }
length-live = environ { $minutes } minutes
length-days =
    { $count ->
        [one] environ un jour
       *[other] environ { $count } jours
    }
lobby-rated = -# Partie classée.
lobby-unrated =
    { $shared ->
        [yes] -# Non classée : deux personnes partagent un téléphone.
       *[no] -# Non classée : il faut des humains dans deux camps.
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
button-sit-out = Sans moi
button-add-player = + Joueur
button-instead =
    { $pace ->
        [live] Plutôt en direct
       *[days] Plutôt sur plusieurs jours
    }
button-options = Options
button-start = Commencer
button-play-now = Jouer maintenant
button-last-options = Comme la dernière fois
button-add-mercy = Ajouter le coup de pouce
done-leave = Vous avez quitté la salle.
done-sit-out = Cette partie se jouera sans vous. Je vous inviterai à la suivante.
done-join = Vous avez une place. La partie est dans { $channel }.
add-player = **Qui d'autre joue ?**
button-guests = Quelqu'un sur mon téléphone
field-guest = Son nom
field-guest-note =
    { $seated ->
        [yes] Effacez le nom pour libérer cette place.
       *[no] Cette personne a sa propre place, et joue ses tours sur votre téléphone.
    }
button-computer =
    { $level ->
        [easy] Ordi facile
        [hard] Ordi difficile
       *[normal] Ordi normal
    }
button-own-seat =
    { $teams ->
        [yes] Mon équipe et ma couleur
       *[no] Ma couleur
    }

## Votre place

join-to-choose = Il faut être dans la salle pour avoir une couleur. Appuyez d'abord sur **Rejoindre**.
which-own-seat = Pour qui ?
field-team = Équipe
field-any-team = Peu importe l'équipe
field-team-note = Avec { $people }
field-colour = Couleur
field-any-colour = Peu importe la couleur
field-colour-note =
    { $teams ->
        [yes] Si ce n'est pas une couleur de votre équipe, je vous en donne une autre.
       *[no] Les couleurs libres d'une partie à { $count }. On joue dans le sens horaire.
    }
team-came-first = { $colour } n'est pas une couleur de l'équipe { $team } : je vous en ai donné une autre.
team-taken = Il n'y a plus de place dans cette équipe. Choisissez de nouveau.
colour-taken = { $colour } n'est plus libre. Choisissez de nouveau.

## Options

options-not-yours = C'est { $creator }, responsable de cette salle, qui peut les modifier.
form-pace = Rythme et conseils
field-pace = Rythme
field-pace-note = Par défaut, on joue en direct : Rapide si un ordinateur joue, sinon la première option.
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
field-keep-playing = Après la partie
field-keep-playing-note = La suivante commence toute seule un jour plus tard, et se joue sur plusieurs jours.
form-board = Billes et plateau
field-switches = Autres options
form-seats = Équipes et places
field-teams = Équipes
field-teams-note = Chaque joueur choisit ensuite son équipe dans Options.
field-remove = Retirer de la salle
field-level = Ordinateurs
computer =
    { $level ->
        [easy] { $name } (ordi facile)
       *[normal] { $name } (ordi normal)
        [hard] { $name } (ordi difficile)
    }
menu-invite = Inviter des membres
invitations-sent = Invitation envoyée à { $people }. Les personnes dans leurs heures calmes seront averties plus tard.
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
