### Playing away from a game's channel: in a direct message, or on a private page.

# $link shows as a channel's name.
own-board-link = -# The game is in { $link }
button-own-board = Back to the board
button-next-game = Next game
button-your-games = Your games
button-stop-messages = Stop these messages
games-waiting =
    { $count ->
        [0] No other game is waiting for you.
        [one] Another game is waiting for you.
       *[other] { $count } other games are waiting for you.
    }
messages-stopped = I will send you no more direct messages. Your games still ping you in their channels. To get them again, run `/fasttrack settings`.
messages-refused = Discord would not let me send you a direct message, so I turned them off, and the digest too. To get them again, allow direct messages from this server's members, and turn them on in `/fasttrack settings`.

left-server = You are no longer in that game's server, so you cannot take part in it.
shut-out = You cannot use that game's channel just now, so you cannot take part from here either.
channel-lost = I can no longer see that game's channel, so I cannot show you the game. It is kept, and a moderator can let me back in.
server-unreachable = I cannot reach that game's server, so that press did nothing. Try again in the game's channel.
only-in-server = That needs the server's list of members, so do it in the game's channel.
needs-server = That needs a server, so do it in a channel there.
