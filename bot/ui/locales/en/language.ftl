### Choosing a language, and the words that people type.

# This language's own name for itself, such as Deutsch.
language-name = English
# Keep the globe: it is how somebody who cannot read this language finds the way out.
button-language = 🌐 Language: { $language }
language-own =
    ## Your language
    It is for whatever you alone see, and for direct messages. A game's board stays in that game's language.
button-language-of-discord = Same as my Discord
language-of-game =
    ## This game's language
    It is for the board, and whatever else the channel sees. Private pages stay in each reader's own language.
button-language-of-server = Same as the server

## What may be typed for quiet hours, besides the English. Each lists words with commas between.

# For no quiet hours.
typed-off = off, none, no
# Between two times, as in "22 to 8".
typed-until = to
# After an hour, as in "22h30" or "22 o'clock".
typed-hour = h, o'clock
