language-name = Español
button-language = 🌐 Idioma: { $language }
language-own =
    ## Tu idioma
    Se usa en lo que solo tú ves y en los mensajes directos. El tablero sigue en el idioma de su partida.
button-language-of-discord = El de mi Discord
language-of-game =
    ## Idioma de esta partida
    Se usa en el tablero y en todo lo que ve el canal. Las páginas privadas siguen en el idioma de cada persona.
button-language-of-server = El del servidor

## Lo que se puede escribir en las horas de silencio

typed-off = no, ninguna, ninguno, nada, nunca, desactivar
typed-until = hasta, a, al, y
typed-hour = h, hs, hrs, horas
typed-filler = de, del, desde, entre, el, la, las
typed-midnight = medianoche, media noche
typed-noon = mediodía
typed-am = de la mañana, de la madrugada
typed-pm = de la noche, de la tarde
