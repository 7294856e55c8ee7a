### Why something was not done. Each is a private answer.

## Anywhere

sorry = Something went wrong on my side, and I have logged it. Your game is safe: `/fasttrack board` shows how it stands.
not-saved = I cannot save anything just now, so that did nothing. Try again in a while.
restarting = I am restarting, so that did nothing. Try again in a minute.
unknown-button = That page is out of date.
no-game-here = There is no game in this channel. Open one with `/fasttrack new`.
no-such-game = That game is not in this channel. Open one with `/fasttrack new`.
game-lost = I no longer have that game. It was deleted, or is newer than a backup that I was restored from. Open another with `/fasttrack new`.
game-damaged = I cannot read game { $game }. Ask whoever runs this bot to try `fasttrack doctor`. A moderator can end it, to free this channel.
game-set-aside = Game { $game } was damaged, and has been closed. Open another with `/fasttrack new`.
button-set-aside = End this game
board-is-ahead = That board is ahead of its game, which has gone back to a backup. `/fasttrack board` shows where it stands now.
too-many-requests = Invitations, offers and requests ping people, so you can make { $most } an hour. Try again later.
cannot-share = You cannot post in this channel, so I cannot share that for you.
managers-only = That takes the **Manage Server** or **Manage Messages** permission.

## When the bot cannot post. $why is one of the fault messages.

saved-not-posted = All is saved, but I cannot post here: { $why }. { $parked ->
        [yes] Mend that, then run `/fasttrack board`.
       *[no] I will try again.
    }
cannot-open-here = I cannot open a game here: { $why }.
fault-no-access = I cannot see the channel (in a private thread, mention me to add me; in a voice channel, I need **Connect**)
fault-no-permission = I am not allowed to send messages with files
fault-locked = the thread is locked
fault-deleted = my board keeps being deleted, perhaps by another bot
fault-error = something went wrong on my side, which I have logged
fault-passing = Discord is not taking my messages

## Opening a lobby

channel-busy = This channel has a game already. `/fasttrack board` brings it down here.
channel-not-allowed = In this server, games are played in { $channels }.
server-full = This server has { $most } open games, which is the most it can.
too-many-games = { $person } is in { $most } open games, which is the most for one person. `/fasttrack games` lists yours.
thread-needs-text-channel = I can open a thread only from a text channel. Leave out `thread` here.
thread-needs-permission = You need the **Create Public Threads** permission here for that.
thread-refused = Discord would not let me open a thread. Try again in a while.
# $permissions is a list of those below.
permissions-missing = I need { $permissions } here. Ask a moderator to allow that, and try again.
# As Discord's own settings name them.
permission-view_channel = **View Channel**
permission-send_messages = **Send Messages**
permission-send_messages_in_threads = **Send Messages in Threads**
permission-connect = **Connect**
permission-attach_files = **Attach Files**
permission-create_public_threads = **Create Public Threads**

## In the lobby

lobby-closed = This lobby has closed. Open another with `/fasttrack new`.
already-started = This game has started. `/fasttrack board` brings its board down to you.
creator-only = Only { $creator }, who runs this lobby, can do that.
creator-has-left = Whoever ran this lobby has left the server, so it has passed to the next person, or closed if there was none. Try again.
kicked-out = You were taken out of this lobby. To join again, ask { $creator } to invite you.
seated-already = You have a seat already.
lobby-full = All { $seats } seats are taken.
no-seat-to-leave = You have no seat in this lobby. Press **Join** to take one.
join-to-add = Only those in the lobby can add a player. Press **Join** first.
guest-name-length = A guest's name has at most { $most } characters.
guest-name-twice = Two of your guests have the same name. Give each their own.
computer-added-already = The computers have changed since that button was shown, so it added none. Press it again for one more.
bots-not-invited = Bots cannot be invited. **Add a player** has computers.
invited-already = They have had a seat or an invitation already, so nobody was pinged.
too-many-invited = A lobby can invite { $most } people. Anybody can still press **Join**.
no-such-option = There is no such option.
# $colours is a number.
too-few-arms = { $colours } colours need at least { $colours } arms.
seats-changed = The seats have changed since then. Open **Options** again.
too-few-players = This game needs { $needed } players and has { $seats }. Wait for others to **Join**, or press **Add a player**.
too-many-players = These teams need { $needed } players, and there are { $seats }. Change the teams, or remove a seat, under **Options**.
lobby-keeps-changing = The lobby kept changing while I tried out its rules, so the game has not started. Press again.

## Taking a turn. $waiting is a list of players.

not-started = This game has not started yet.
game-over = This game is over. Start another with `/fasttrack new`.
not-playing = You are not playing in this game, but you are welcome to watch.
game-is-paused = This game is paused. Any player can press **Resume**.
game-is-deserted = This game is paused while everybody is absent. Press **I'm back** first.
moved-on = The game has moved on, so that press did nothing. It is waiting for { $waiting }.
not-your-turn = It is not your turn. The game is waiting for { $waiting }.
not-offered = That is not one of your choices now.
picked-already = You have picked that already. The board shows what comes next.
throws-over = That round of throws is over. The game is waiting for { $waiting }.
not-throwing = Only those tied for the first turn throw. The game is waiting for { $waiting }.
thrown-already = You have thrown already, and it stays secret until everybody has.
move-is-final = That move cannot be taken back any more. The game is waiting for { $waiting }.
not-your-move = Only { $colour }, who made that move, can take it back.
no-cards = You have no cards in hand.
card-not-playable = That is not a card that you can play now.
hints-off = Hints are off in this game.
nothing-to-hint = You have no move to choose yet.
nothing-to-do = There is nothing for you to do just now. `/fasttrack board` shows why.
# $listing is the lines of actions that can be typed.
typed-unclear =
    { $matches ->
        [0] That is not one of your choices, so I did nothing.
       *[other] That fits { $matches } of your choices, so I did nothing.
    }
    { $listing }
not-this-lessons-move = That is not one of this lesson's moves.

## Round the game

reposted-often = I have just posted this board several times. Try again in a minute.
not-absent = You are neither away nor on autopilot, so nothing has changed.
nobody-to-skip = Nobody is keeping the game waiting now.
cannot-skip-yourself = It is you that the game is waiting for. That button is for the others.
cannot-offer = You can offer your own seat, or one whose time has run out.
bots-not-substitutes = A bot cannot be a substitute. **Resign** gives your seat to a computer.
has-that-seat = { $person } has that seat already.
played-another-side = { $person } has played for another side, so cannot take this seat.
no-offer = No seat is on offer to you.
no-offer-to-drop = No offer of a seat concerns you.
moderator-replaces = Only a moderator (Manage Messages) can replace a player.
moderator-aborts = Only a moderator (Manage Messages) can abort a game alone.
seat-is-empty = No person has that seat.
same-pace = The game is being played that way already.
league-game-goes-on = A league's game cannot be paused, or switched between live and over days, as the other tables wait for it.
game-is-aside = This game has stepped aside from its channel, so it cannot be made live or handed over.
game-is-played-out = The league's round has ended, so the computer is playing out this game.
paused-already = This game is paused already.
not-paused = This game is not paused.
allowance-used = You have used up the { $days } days for which one player may stop a game.
over-already = This game is over already.
cannot-claim = The win can be claimed only once every human opponent has resigned.
no-rematch = No rematch is on offer here. `/fasttrack new` opens a lobby.
rematch-is-for-players = A rematch is for this game's players. `/fasttrack new` opens a lobby.
too-few-to-keep-playing = Fewer than two people made a move in that game. **Rematch** invites them all.
no-record = No game has started in this channel, so there is no record yet.

## Settings

away-too-long = You can be away for up to { $most } days.
too-many-channels = The list holds { $most } channels. Remove one, or allow all.
channel-not-listed = That channel is not on the list. Name those that may host games.
