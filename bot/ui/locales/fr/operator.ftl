### Hébergement du bot

## Alertes

alert-backup = **Je n'ai pas pu faire la sauvegarde du jour des parties de Fast Track.** Les parties continuent, et je réessaie toutes les heures. Sur l'ordinateur qui m'héberge, vérifiez qu'il reste de l'espace disque, et lancez `fasttrack doctor`. Mon journal donne la cause.
alert-crashes = **Fast Track s'est arrêté plusieurs fois sans prévenir depuis 24 heures.** J'ai planté, subi une coupure ou perdu l'accès à Discord, et je redémarre. Sur l'ordinateur qui m'héberge, lisez la fin de mon journal, et lancez `fasttrack doctor`. Si le journal ne donne aucune cause, vérifiez l'alimentation et la mémoire de cet ordinateur.
alert-damage = **Certaines données de Fast Track sont endommagées.** Une partie ou un réglage est illisible, et le reste continue. Sur l'ordinateur qui m'héberge, lancez `fasttrack doctor`, qui dit ce qui est endommagé et comment le réparer.
alert-disk = **Fast Track ne peut plus enregistrer les parties,** donc personne ne peut jouer. Le disque est sans doute plein : libérez de l'espace sur l'ordinateur qui m'héberge. S'il en reste, ma base de données est en lecture seule ou ouverte par un autre programme. Lancez-y `fasttrack doctor` pour vérifier, et redémarrez-moi si je suis à l'arrêt.
alert-how-to-stop = -# Vous recevez ce message en tant que propriétaire du bot, au plus une fois par jour. Le réglage `FASTTRACK_ALERTS=off` y met fin.

## Test d'un salon

check-post = La personne qui héberge Fast Track teste ce salon. Ceci n'est pas une partie.
check-edited = La personne qui héberge Fast Track teste ce salon. Ce message a été modifié.
check-thread = Test de Fast Track (peut être supprimé)

## Démo

slash-skip = Avancer l'horloge de la démo
slash-skip-hours = De combien d'heures : 24 pour un jour
demo-skipping = ⏩ On avance de { $hours } h…
slash-go = Aller dans un fil, ou revenir au salon
slash-go-to = Choisissez dans la liste
demo-no-thread = Ce fil n'existe pas.
