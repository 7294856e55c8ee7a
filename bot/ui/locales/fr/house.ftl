### Règles perso

## Variantes

preset-aggravation = Comme Aggravation
preset-aggravation-about = Comme Aggravation : on sort avec un 1 ou un 6.
preset-wahoo = Comme Wahoo
preset-wahoo-about = Un dé, et le 1 fait aussi rejouer.
preset-wahoo-walking = Comme Wahoo, sans filer
preset-wahoo-walking-about = Un dé, et le centre est le seul raccourci.
preset-masterpiece = Un dé, étoiles à l'abri
preset-masterpiece-about = On ne mange personne sur une étoile, et personne ne file.
preset-woogiez = Une carte, avec coup de pouce
preset-woogiez-about = Quatre cartes injouables de suite font sortir une bille.
preset-kens = Une carte, avec 7 à partager
preset-kens-about = Deux billes peuvent se partager un 7, et le centre est un abri.
preset-marblemind = Cinq cartes, avec Roi rapide
preset-marblemind-about = Le Roi avance de 13, la Dame de 12, et personne ne file.
presets-heading = ## Variantes

## Réglages

draw-name =
    { $face ->
        [A] As
        [J] Valet
        [Q] Dame
        [K] Roi
        [Jk] Joker
       *[other] { $face }
    }
change-row =
    { $again ->
        [yes] { $draw } : { $powers }, puis rejouer
       *[no] { $draw } : { $powers }
    }
change-ride =
    { $value ->
        [option] S'arrêter sur une étoile donne le droit de filer
        [commit] Une bille qui commence à filer doit continuer
        [free] On file d'une étoile jusqu'à celle de son choix
       *[off] Personne ne file sur la Fast Track
    }
change-exit =
    { $value ->
        [any] Le centre mène à toutes les étoiles
        [own] Le centre mène à votre propre étoile
       *[none] Il n'y a pas de centre
    }
change-lock =
    { $value ->
        [on] Priorité aux étoiles : une bille sur une étoile joue d'abord
       *[off] Pas de priorité aux étoiles
    }
change-stuck =
    { $value ->
        [back] Sans coup possible, une bille doit reculer
       *[pass] Sans coup possible, le tirage est perdu
    }
change-own =
    { $value ->
        [capture] On peut manger sa propre couleur
       *[block] On ne peut pas s'arrêter sur sa propre couleur
    }
change-lost =
    { $value ->
        [ends] Un tirage perdu termine toujours le tour
       *[again] Un tirage perdu peut quand même faire rejouer
    }
change-safe = Seule la maison est un abri
change-safe-on = Une bille est à l'abri { $places }
change-mercy =
    { $value ->
        [0] Pas de coup de pouce pour sortir de la réserve
       *[other] Coup de pouce : { $value } tirages perdus de suite font sortir une bille
    }

## Page des règles

house-differs = Comme **{ $name }**, sauf :
house-more-changes =
    { $count ->
        [one] et un autre changement
       *[other] et { $count } autres changements
    }
house-state =
    { $state ->
        [used] ✅ Ce sont les règles de la salle.
        [draft] Pour que la salle adopte ces règles, appuyez sur **Utiliser ces règles**.
        [look] C'est { $creator } qui choisit les règles de la salle.
       *[begun] Cette partie garde ses règles. Vos changements sont pour une nouvelle partie.
    }
button-use-rules = Utiliser ces règles
button-change-rules = Modifier les règles
button-house-rules = Variantes et règles perso
button-presets = Variantes
button-saved-rules = Règles enregistrées
button-code = Copier ou coller un code
button-read-rules = Tout lire
code-title = Code de règles
code-label = Copiez ce code, ou collez-en un autre
code-note = Un code fonctionne sur tous les serveurs, ici ou avec /fasttrack new house.

## Modifier les règles

editor-heading =
    { $cards ->
        [yes] ## Modifier les règles
            Appuyez sur une carte pour changer son effet. Ce que vous avez modifié est en vert.
       *[no] ## Modifier les règles
            Appuyez sur un lancer pour changer son effet. Ce que vous avez modifié est en vert.
    }
editor-group =
    { $group ->
        [cuts] Raccourcis
        [captures] Manger une bille
       *[stuck] Aucun coup possible
    }
editor-switch =
    { $key ->
        [ride] La Fast Track
        [exit] Le centre
        [lock] La priorité aux étoiles
        [own] Votre propre couleur
        [safe] Une bille est à l'abri
        [stuck] Quand on ne peut pas jouer
        [lost] Rejouer
       *[mercy] Coup de pouce : une bille sort de la réserve
    }
editor-mercy =
    { $count ->
        [0] Jamais
       *[other] Après { $count } tirages perdus de suite
    }
editor-row-title = { $draw } : son effet
editor-forward = Avancer de
editor-back = Ou reculer de
editor-steps =
    { $steps ->
        [0] Non
        [one] { $steps } case
       *[other] { $steps } cases
    }
editor-also = Permet aussi de
editor-power =
    { $power ->
        [enter] Sortir une bille
        [split] Partager les pas entre deux billes
        [swap] Échanger deux billes
        [leave_centre] Quitter le centre
       *[again] Rejouer
    }
editor-row-empty = Une carte ou un lancer doit servir à autre chose qu'à rejouer. Rien n'a été modifié.
editor-row-split = Pour partager, il faut avancer d'au moins 2 cases. Rien n'a été modifié.

## Règles enregistrées

saved-heading =
    ## Règles enregistrées
    Choisissez celles que vous voulez voir, ou tapez leur nom dans `/fasttrack new house:`.
saved-own = **Les vôtres** ({ $count } sur { $most }, sur tous les serveurs) : { $names }
saved-server = **Celles du serveur** ({ $count } sur { $most }) : { $names }
saved-none = aucune pour l'instant
saved-these = **Ces règles :** { $rules }
saved-default = -# Ici, les nouvelles salles commencent avec : { $rules }
button-save-rules = Enregistrer ces règles
button-delete-rules = En supprimer
button-make-default = Définir par défaut sur ce serveur
save-name = Nom
save-name-note = Par exemple : Règles de grand-maman
save-for = Les enregistrer pour
save-for-whom =
    { $server ->
        [yes] Tout le monde sur ce serveur
       *[no] Moi, sur tous les serveurs
    }
saved-done = ✅ Enregistrées sous le nom **{ $name }**.
saved-deleted =
    { $count ->
        [0] Rien n'a été supprimé.
        [one] ✅ Un ensemble de règles a été supprimé.
       *[other] ✅ { $count } ensembles de règles ont été supprimés.
    }
saved-made-default = ✅ Les nouvelles salles de ce serveur commenceront avec ces règles.
delete-title = Supprimer des règles enregistrées
delete-which =
    { $server ->
        [yes] Celles du serveur
       *[no] Les vôtres
    }

## Refus

saved-name-length = Un nom compte de 1 à { $most } caractères.
saved-name-taken = Ce nom désigne déjà une version, une variante ou un code. Choisissez-en un autre.
saved-name-in-use = D'autres règles sont enregistrées sous **{ $name }**. Les remplacer ?
button-replace-rules = Les remplacer
saved-too-many = Il y a de la place pour { $most } ensembles de règles. Supprimez-en un, ou remplacez-en un en reprenant son nom.
saved-nothing-to-delete = Vous n'avez pas de règles enregistrées à supprimer.
saved-needs-manager = Pour les règles de tout le serveur, il faut la permission **Gérer le serveur**.
no-such-rules = Aucune variante ni règle enregistrée ne s'appelle « { $name } ». Choisissez une suggestion, ou donnez un code comme `magnetic/K=enter+f13`.
rules-do-not-finish = J'ai essayé ces règles avec { $players } ordinateurs, et la partie ne s'est pas terminée. C'est sans doute à cause de ce changement : **{ $change }**.
trials-busy = J'essaie trop d'autres règles en ce moment, donc rien n'a été fait. Réessayez dans une minute.
bad-code =
    { $fault ->
        [length] Un code de règles compte au plus { $most } caractères, et il en faut davantage pour ces règles.
        [name] Un code commence par une version ({ $allowed }), et non par « { $part } ».
        [change] Dans ce code, « { $part } » n'est pas un changement comme `6=enter+f6` ou `lock=on`.
        [key] Dans ce code, « { $part } » n'est ni une carte, ni un lancer, ni un réglage de cette version. En voici la liste : { $allowed }.
        [twice] Dans ce code, « { $part } » figure deux fois. N'en gardez qu'un.
        [effect] Dans ce code, « { $part } » contient un mot que je ne connais pas. Un tirage peut avoir : { $allowed }.
        [counts] Dans ce code, « { $part } » a deux distances dans le même sens. N'en gardez qu'une.
        [empty] Dans ce code, « { $part } » doit avoir un autre effet que `again`, par exemple `f1`.
        [split] Dans ce code, « { $part } » doit avancer d'au moins 2 pour se partager, par exemple `f7+split`.
        [value] Dans ce code, « { $part } » n'est pas possible. Ce réglage peut valoir : { $allowed }.
        [safe] Dans ce code, « { $part } » doit être `none` seul, ou des mots parmi { $allowed }, reliés par `+`.
        [no-entry] Avec ces règles, rien ne fait sortir une bille. Donnez cet effet à une carte ou à un lancer.
        [no-one] Avec ces règles, rien ne fait avancer de 1, alors qu'une bille peut en avoir besoin pour rentrer. Donnez cet effet à une carte ou à un lancer.
        [endless-turn] Avec ces règles, tous les tirages font rejouer : aucun tour ne finirait. Retirez cet effet à une carte ou à un lancer.
        [no-way-out] Avec ces règles, rien ne fait quitter le centre. Donnez cet effet à une carte ou à un lancer, ou jouez sans centre.
       *[long-commit] Quand une bille doit continuer à filer, aucun lancer ne peut la déplacer de plus de 13. Réduisez la distance, ou changez la façon de filer.
    }
