### Rappels

button-reminders = Rappels et heures calmes
reminders-field = Rappels
reminders-zone = Fuseau horaire
reminders-zone-note = Une ville, un pays ou un décalage, comme Montréal, Paris ou UTC+2
reminders-quiet = Heures calmes
reminders-quiet-note = Ni notification ni échéance à ces heures, par exemple 22h-8h
reminders-name =
    { $choice ->
        [never] Jamais
        [often] Souvent
        [digest] Un résumé par jour
       *[once] Une fois
    }
reminders-meaning =
    { $choice ->
        [never] Seulement la première notification, quand c'est à vous de choisir.
        [often] Un rappel à chaque quart de votre délai, ou chaque jour dans une partie sans chrono.
        [digest] Un message privé à 9 h, avec toutes les parties qui vous attendent.
       *[once] Un rappel avant la fin de votre délai.
    }
settings-reminders = **Rappels :** { $name }. { $meaning }
digest-needs-zone = Le résumé arrive le matin : il me faut donc aussi votre fuseau horaire.

digest-heading =
    { $count ->
        [0] Aucune partie de Fast Track ne vous attend aujourd'hui.
        [one] Une partie de Fast Track attend votre coup.
       *[other] { $count } parties de Fast Track attendent votre coup.
    }
digest-game = - Partie { $game } dans { $channel }
digest-game-due = - Partie { $game } dans { $channel }, échéance { $due }
button-play-first = Jouer
notice-no-choice-lately =
    { $place ->
        [1] Pas de choix pour vous ces derniers temps dans la partie { $game } de Fast Track, mais personne ne vous devance. On attend { $awaited }.
       *[other] Pas de choix pour vous ces derniers temps dans la partie { $game } de Fast Track. Vous êtes au { $place }e rang sur { $sides }, et on attend { $awaited }.
    }
