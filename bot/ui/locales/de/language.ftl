language-name = Deutsch
button-language = 🌐 Sprache: { $language }
language-own =
    ## Deine Sprache
    Sie gilt für alles, was nur du siehst, und für Direktnachrichten. Das Brett bleibt in der Sprache des Spiels.
button-language-of-discord = Wie mein Discord
language-of-game =
    ## Die Sprache dieses Spiels
    Sie gilt für das Brett und alles andere, was der Kanal sieht. Was nur eine Person sieht, erscheint in ihrer eigenen Sprache.
button-language-of-server = Wie der Server

## Eingaben für die Ruhezeit

typed-off = aus, keine, nein
typed-until = bis, und
typed-hour = uhr, h
typed-filler = von, ab, zwischen, um
typed-midnight = Mitternacht
typed-noon = Mittag
typed-am = morgens, früh, vormittags
typed-pm = abends, nachmittags
