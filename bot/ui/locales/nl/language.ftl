language-name = Nederlands
button-language = 🌐 Taal: { $language }
language-own =
    ## Je taal
    Die geldt voor alles wat alleen jij ziet, en voor privéberichten. Het bord blijft in de taal van het spel.
button-language-of-discord = Zelfde als mijn Discord
language-of-game =
    ## De taal van dit spel
    Die geldt voor het bord en voor alles wat het kanaal verder ziet. Privépagina's blijven in ieders eigen taal.
button-language-of-server = Zelfde als de server

## Stille uren typen

typed-off = uit, geen, nee
typed-until = tot, t/m, en
typed-hour = u, uur
typed-filler = van, vanaf, tussen
typed-midnight = middernacht
typed-noon = de middag
typed-am = 's ochtends, 's morgens
typed-pm = 's avonds, 's middags
