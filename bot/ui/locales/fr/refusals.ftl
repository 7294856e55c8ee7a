### Refus

## Partout

sorry = Un problème est survenu de mon côté, et je l'ai noté dans mon journal. Votre partie est intacte : `/fasttrack board` montre où elle en est.
not-saved = Je ne peux rien enregistrer en ce moment, donc rien n'a été fait. Réessayez un peu plus tard.
restarting = Je redémarre, donc rien n'a été fait. Réessayez dans une minute.
unknown-button = Cette page n'est plus à jour.
no-game-here = Il n'y a pas de partie dans ce salon. Ouvrez-en une avec `/fasttrack new`.
no-such-game = Cette partie n'est pas dans ce salon. Ouvrez-en une avec `/fasttrack new`.
game-lost = Je n'ai plus cette partie. Elle a été supprimée, ou elle est plus récente que la sauvegarde qui a servi à me restaurer. Ouvrez-en une autre avec `/fasttrack new`.
game-damaged = Je n'arrive pas à lire la partie { $game }. Demandez à la personne qui héberge ce bot d'essayer `fasttrack doctor`. La modération peut y mettre fin pour libérer ce salon.
game-set-aside = La partie { $game } était endommagée, et a été fermée. Ouvrez-en une autre avec `/fasttrack new`.
button-set-aside = Mettre fin à cette partie
board-is-ahead = Ce plateau est en avance sur sa partie, qui est revenue à une sauvegarde. `/fasttrack board` montre où elle en est.
too-many-requests = Les invitations, offres et demandes envoient des notifications : vous avez donc droit à { $most } par heure. Réessayez plus tard.
cannot-share = Vous ne pouvez pas écrire dans ce salon : je ne peux donc pas y publier cela pour vous.
managers-only = Il faut pour cela la permission **Gérer le serveur** ou **Gérer les messages**.

## Publication impossible

saved-not-posted = Tout est enregistré, mais je ne peux pas écrire ici : { $why }. { $parked ->
        [yes] Réglez ce problème, puis faites `/fasttrack board`.
       *[no] Je vais réessayer.
    }
cannot-open-here = Je ne peux pas ouvrir de partie ici : { $why }.
fault-no-access = je ne vois pas le salon (dans un fil privé, mentionnez-moi pour m'ajouter ; dans un salon vocal, il me faut **Se connecter**)
fault-no-permission = je n'ai pas le droit d'envoyer des messages avec des fichiers
fault-locked = le fil est verrouillé
fault-deleted = mon plateau est sans cesse supprimé, peut-être par un autre bot
fault-error = un problème est survenu de mon côté, et je l'ai noté dans mon journal
fault-passing = Discord refuse mes messages

## Ouvrir une salle

channel-busy = Ce salon a déjà une partie. `/fasttrack board` la réaffiche ici.
channel-not-allowed = Sur ce serveur, on joue dans { $channels }.
server-full = Ce serveur a { $most } parties en cours, et c'est le maximum.
too-many-games = { $person } a { $most } parties en cours, le maximum par personne. `/fasttrack games` liste les vôtres.
thread-needs-text-channel = Je ne peux ouvrir un fil que depuis un salon textuel. Ici, n'utilisez pas `thread`.
thread-needs-permission = Il vous faut pour cela la permission **Créer des fils publics** dans ce salon.
thread-refused = Discord ne m'a pas laissé ouvrir un fil. Réessayez un peu plus tard.
permissions-missing = Il me faut ici { $permissions }. Faites-en la demande à la modération, puis réessayez.
permission-view_channel = **Voir le salon**
permission-send_messages = **Envoyer des messages**
permission-send_messages_in_threads = **Envoyer des messages dans les fils**
permission-connect = **Se connecter**
permission-attach_files = **Joindre des fichiers**
permission-create_public_threads = **Créer des fils publics**

## Dans la salle

lobby-closed = Cette salle est fermée. Ouvrez-en une autre avec `/fasttrack new`.
already-started = Cette partie a commencé. `/fasttrack board` réaffiche son plateau.
creator-only = C'est réservé à { $creator }, responsable de cette salle.
creator-has-left = La personne responsable de cette salle a quitté le serveur. La salle est passée à la suivante, ou a fermé s'il n'y avait personne. Réessayez.
kicked-out = On vous a retiré votre place dans cette salle. Pour revenir, demandez une invitation à { $creator }.
seated-already = Vous avez déjà une place.
lobby-full = Les { $seats } places sont prises.
no-seat-to-leave = Vous n'avez pas de place dans cette salle. Appuyez sur **Rejoindre** pour en prendre une.
join-to-add = Il faut être dans la salle pour ajouter un joueur. Appuyez d'abord sur **Rejoindre**.
guest-name-length = Le nom de la personne qui partage votre téléphone ne peut pas dépasser { $most } caractères.
guest-name-twice = Deux personnes sur votre téléphone ont le même nom. Donnez-leur des noms différents.
computer-added-already = Les ordinateurs ont changé depuis l'affichage de ce bouton : aucun n'a été ajouté. Appuyez de nouveau pour en ajouter un.
bots-not-invited = On ne peut pas inviter un bot. **+ Joueur** propose des ordinateurs.
invited-already = Ces personnes ont déjà eu une place ou une invitation : je n'ai averti personne.
too-many-invited = Une salle peut inviter { $most } personnes. Tout le monde peut quand même appuyer sur **Rejoindre**.
no-such-option = Cette option n'existe pas.
too-few-arms = Pour { $colours } couleurs, il faut au moins { $colours } branches.
seats-changed = Les places ont changé entre-temps. Rouvrez **Options**.
too-few-players = Il faut { $needed } joueurs, et il y en a { $seats }. Attendez que d'autres appuient sur **Rejoindre**, ou appuyez sur **+ Joueur**.
too-many-players = Ces équipes demandent { $needed } joueurs, et il y en a { $seats }. Changez les équipes, ou retirez une place, dans **Options**.
lobby-keeps-changing = La salle n'a pas cessé de changer pendant que j'essayais ses règles, donc la partie n'a pas commencé. Appuyez de nouveau.

## Jouer son tour

not-started = Cette partie n'a pas encore commencé.
game-over = Cette partie est terminée. Lancez-en une autre avec `/fasttrack new`.
not-playing = Vous ne jouez pas dans cette partie, mais vous pouvez la regarder.
game-is-paused = Cette partie est en pause. Tout joueur peut appuyer sur **Reprendre**.
game-is-deserted = Cette partie est en pause tant que personne n'est là. Appuyez d'abord sur **Me revoilà**.
moved-on = La partie a avancé entre-temps, donc rien n'a été fait. On attend { $waiting }.
not-your-turn = Ce n'est pas votre tour. On attend { $waiting }.
not-offered = Cela ne fait pas partie de vos choix en ce moment.
picked-already = Vous avez déjà fait ce choix. Le plateau montre la suite.
throws-over = Cette manche de pierre-papier-ciseaux est terminée. On attend { $waiting }.
not-throwing = Pierre-papier-ciseaux ne départage que les joueurs à égalité pour commencer. On attend { $waiting }.
thrown-already = Vous avez déjà choisi, et votre choix reste secret jusqu'à ce que tout le monde ait fait le sien.
move-is-final = Ce coup ne peut plus être annulé. On attend { $waiting }.
not-your-move = Ce coup ne peut être annulé que par { $colour }, qui l'a joué.
no-cards = Vous n'avez pas de cartes en main.
card-not-playable = Vous ne pouvez pas jouer cette carte maintenant.
hints-off = Les conseils sont désactivés dans cette partie.
nothing-to-hint = Vous n'avez pas encore de coup à choisir.
nothing-to-do = Vous n'avez rien à faire pour l'instant. `/fasttrack board` montre pourquoi.
typed-unclear =
    { $matches ->
        [0] Cela ne correspond à aucune de vos actions : je n'ai rien fait.
       *[other] Cela correspond à { $matches } de vos actions : je n'ai rien fait.
    }
    { $listing }
not-this-lessons-move = Ce coup ne fait pas partie de cette leçon.

## Autour de la partie

reposted-often = Je viens d'afficher ce plateau plusieurs fois. Réessayez dans une minute.
not-absent = Vous n'êtes ni en congé ni en pilote auto : rien n'a changé.
nobody-to-skip = Personne ne fait attendre la partie en ce moment.
cannot-skip-yourself = C'est vous que la partie attend. Ce bouton est pour les autres.
cannot-offer = Vous pouvez proposer votre propre place, ou celle de quelqu'un qui a dépassé le délai.
bots-not-substitutes = Un bot ne peut remplacer personne. **Abandonner** donne votre place à un ordinateur.
has-that-seat = { $person } occupe déjà cette place.
played-another-side = { $person } a joué pour un autre camp, et ne peut donc pas prendre cette place.
no-offer = Aucune place ne vous est proposée.
no-offer-to-drop = Aucune offre de place ne vous concerne.
moderator-replaces = Seule la modération (Gérer les messages) peut remplacer un joueur.
moderator-aborts = Seule la modération (Gérer les messages) peut annuler une partie sans vote.
seat-is-empty = Aucune personne n'occupe cette place.
same-pace = La partie se joue déjà à ce rythme.
league-game-goes-on = Une partie de ligue ne peut ni être mise en pause, ni passer du direct à plusieurs jours ou l'inverse, car les autres tables l'attendent.
game-is-aside = Cette partie a cédé son salon : elle ne peut ni passer en direct ni être confiée à quelqu'un.
game-is-played-out = La ronde de la ligue est close : l'ordinateur termine cette partie.
paused-already = Cette partie est déjà en pause.
not-paused = Cette partie n'est pas en pause.
allowance-used = Vous avez épuisé les { $days } jours pendant lesquels un joueur peut arrêter une partie.
over-already = Cette partie est déjà terminée.
cannot-claim = On ne peut réclamer la victoire que si tous les adversaires humains ont abandonné.
no-rematch = Aucune revanche n'est proposée ici. `/fasttrack new` ouvre une salle.
rematch-is-for-players = La revanche est réservée aux joueurs de cette partie. `/fasttrack new` ouvre une salle.
too-few-to-keep-playing = Moins de deux personnes ont joué un coup dans cette partie. **Revanche** invite tout le monde.
no-record = Aucune partie n'a commencé dans ce salon : il n'y a pas encore de relevé.

## Réglages

away-too-long = Un congé dure au plus { $most } jours.
too-many-channels = La liste est limitée à { $most } salons. Retirez-en un, ou autorisez-les tous.
channel-not-listed = Ce salon n'est pas dans la liste. Indiquez ceux qui peuvent accueillir des parties.
