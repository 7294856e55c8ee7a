own-board-link = -# Het spel staat in { $link }
button-own-board = Terug naar het bord
button-next-game = Volgend spel
button-your-games = Je spellen
button-stop-messages = Deze berichten stoppen
games-waiting =
    { $count ->
        [0] Er wacht geen ander spel op je.
        [one] Er wacht nog een spel op je.
       *[other] Er wachten nog { $count } spellen op je.
    }
messages-stopped = Ik stuur je geen privéberichten meer. In de kanalen van je spellen krijg je nog wel een seintje. Wil je ze weer ontvangen, gebruik dan `/fasttrack settings`.
messages-refused = Discord liet me je geen privébericht sturen, dus ik heb ze uitgezet, en het dagoverzicht ook. Wil je ze weer krijgen, sta dan privéberichten van leden van deze server toe en zet ze aan in `/fasttrack settings`.

left-server = Je zit niet meer op de server van dat spel, dus je kunt er niet aan meedoen.
shut-out = Je kunt het kanaal van dat spel nu niet gebruiken, dus je kunt ook vanaf hier niet meedoen.
channel-lost = Ik kan het kanaal van dat spel niet meer zien, dus ik kan je het spel niet tonen. Het blijft bewaard, en een moderator kan me weer toelaten.
server-unreachable = Ik kan de server van dat spel niet bereiken, dus er is niets gebeurd. Probeer het opnieuw in het kanaal van het spel.
only-in-server = Daar is de ledenlijst van de server voor nodig, dus doe het in het kanaal van het spel.
needs-server = Dat kan alleen op een server, dus doe het daar in een kanaal.
