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
typed-until = hasta las, hasta la, hasta, a las, a la, a
typed-hour = h, hs, hrs, horas
