### Langue

language-name = Français
button-language = 🌐 Langue : { $language }
language-own =
    ## Votre langue
    C'est celle des pages que personne d'autre ne voit, et des messages privés. Le plateau reste dans la langue de la partie.
button-language-of-discord = Comme mon Discord
language-of-game =
    ## Langue de cette partie
    C'est celle du plateau et de tout ce qui s'affiche dans le salon. Les pages privées restent dans la langue de chaque personne.
button-language-of-server = Comme le serveur

## Saisie des heures calmes

typed-off = non, aucune, aucunes, aucun, jamais
typed-until = à, jusqu'à, et
typed-hour = h, heure, heures
typed-filler = de, entre, dès
typed-midnight = minuit
typed-noon = midi
typed-am = du matin
typed-pm = du soir, de l'après-midi
