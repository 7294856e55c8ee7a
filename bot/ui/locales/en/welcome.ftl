### What the bot says when it is added to a server, or mentioned.

welcome =
    {""}**Fast Track** is a marble race: get yours round the board and home first.
    Play friends or the computer, in one sitting or over days.
button-welcome-play = Play
