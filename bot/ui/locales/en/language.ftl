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

## What may be typed for quiet hours. Each lists words with commas between, and everybody may type
## those of any language.

# For no quiet hours.
typed-off = off, none, no
# Between two times, as in "22 to 8".
typed-until = to, till, til, until, through, and
# After an hour, as in "22h30" or "22 o'clock".
typed-hour = h, o'clock
# Words that add nothing, as in "from 22 to 8".
typed-filler = from, between
# In place of a time.
typed-midnight = midnight
typed-noon = noon, midday
# After a time, in place of am and pm.
typed-am = in the morning
typed-pm = at night, in the evening, in the afternoon
