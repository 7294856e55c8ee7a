language-name = Português (Brasil)
button-language = 🌐 Idioma: { $language }
language-own =
    ## Seu idioma
    Vale para tudo o que só você vê e para as mensagens diretas. O tabuleiro continua no idioma da partida.
button-language-of-discord = O mesmo do meu Discord
language-of-game =
    ## Idioma desta partida
    Vale para o tabuleiro e tudo o que o canal vê. As páginas privadas continuam no idioma de cada pessoa.
button-language-of-server = O mesmo do servidor

## Typed quiet hours

typed-off = nenhum, não, desligado, desligar, desativado, desativar
typed-until = até, às, a, ao, e
typed-hour = horas, hora, hrs, hs, h
typed-filler = de, da, das, do, desde, entre, o
typed-midnight = meia-noite, meia noite
typed-noon = meio-dia, meio dia
typed-am = da manhã, da madrugada
typed-pm = da noite, da tarde
