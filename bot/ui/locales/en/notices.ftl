### What people are pinged about. Each is also a direct message, and a line in `/fasttrack games`.
### A phone shows only about 100 characters, so the news comes first.
### The values are $game and the event's fields: see bot/session/table_events.py.

# $people lists those who are pinged, and $news is one of the notices.
ping = { $people }: { $news }
ping-board-below = -# The game is further down this channel.

notice-invited = { $by } invites you to play Fast Track. Press **Join**.
notice-invited-to-rematch = { $by } wants a rematch at Fast Track. Press **Join** or **Sit out**.
notice-invited-back = You sat out the last Fast Track game. Press **Join** to play the next.
notice-kept-playing = You have a seat in the next Fast Track game. Press **Sit out** to skip it.
notice-joined = { $person } has joined your Fast Track lobby. Press **Start** when all are in.
notice-still-waiting = Your Fast Track lobby is still waiting for players. Press **Start** to play with those who are in.
notice-kicked = You were taken out of the lobby of Fast Track game { $game }.
notice-rules-changed = { $by } changed the rules in the lobby of Fast Track game { $game }.
notice-lobby-passed = You now run the lobby of Fast Track game { $game }. Press **Start** when all are in.
notice-lobby-closed = { $by } closed the lobby of Fast Track game { $game }.
notice-table-seated = Your league table is ready: Fast Track game { $game } has begun.

notice-turn-came = Fast Track game { $game } needs your choice.
notice-nudged = Fast Track game { $game } is waiting for you.
notice-reminded = Fast Track game { $game } is still waiting for you.

notice-put-on-autopilot = Your time ran out twice in Fast Track game { $game }, so the computer plays for you. Press **I'm back** to play again.
notice-allowance-spent = You have stopped Fast Track game { $game } for as long as one player may, so the computer plays { $colour } until you are back.
notice-pace-changed = { $colour } made Fast Track game { $game } live.
notice-resigned = { $colour } resigned from Fast Track game { $game }. You may claim the win, or play on.
notice-paused = { $colour } paused Fast Track game { $game }.
notice-resumed = Fast Track game { $game } is no longer paused.
notice-vote-opened = { $colour } asks to abort Fast Track game { $game }. Answer under **More**.
notice-vote-failed = Not everybody agreed to abort Fast Track game { $game }, so it goes on.
# $colour is the seat's colour, here and wherever a seat changes hands. Elsewhere it is a player.
notice-seat-offered =
    { $to_is_you ->
        [yes] { $by } offers you { $colour } in Fast Track game { $game }. Press **Accept the seat** or **Decline**.
       *[no] { $by } has offered your seat in Fast Track game { $game } to { $to }. Press **Decline** to keep it.
    }
notice-offer-not-taken = Your offer of { $colour } in Fast Track game { $game } has ended, and nobody took the seat.
notice-seat-lost =
    { $to_computer ->
        [yes] A moderator gave your seat in Fast Track game { $game } to a computer.
       *[no] A substitute has taken your seat in Fast Track game { $game }.
    }
notice-closing-soon = Fast Track game { $game } will soon be closed, unless somebody presses **I'm back**.
# $at reads like "in 5 hours".
notice-round-ending = The league's round ends { $at }. The computer then plays out whatever is left of Fast Track game { $game }.
notice-parked = Fast Track game { $game } is parked, as its board keeps being deleted, perhaps by another bot. Once that is mended, run `/fasttrack board`.
notice-went-back =
    { $unrated ->
        [yes] Fast Track game { $game } has gone back to a backup, so its latest moves may be undone. It is no longer rated, as the draws to come may be known.
       *[no] Fast Track game { $game } has gone back to a backup, so its latest moves may be undone.
    }
notice-game-ended =
    { $cause ->
        [moderator] { $by } ended Fast Track game { $game }, as a moderator.
       *[other] Fast Track game { $game } is over.
    }

## Lines among the board's turns. They ping nobody.

note-resigned = { $colour } resigned, and left the seat to a computer.
note-substituted = A substitute took over { $colour }.
note-replaced = A moderator gave { $colour } to a computer.
note-put-on-autopilot = { $colour } ran out of time twice in a row, and went on autopilot.
note-went-idle = { $colour } went idle, so the game goes on over days. **More** can make it live.
note-pace-changed =
    { $pace ->
        [by-hand] { $colour } changed the pace, so everybody makes their own draws.
        [quick] { $colour } set the pace to Quick.
       *[days] { $colour } switched the game to play over days.
    }
# A tip stays among the turns after its position has gone, so it must not describe the board.
note-tip-given =
    { $tip ->
        [option] 💡 A marble that lands on another colour's star, as { $colour }'s did, may ride the Fast Track in that turn or the next.
        [star-lock] 💡 Whenever { $colour } has a marble on a star, only such a marble may move. That is the price of the short cut.
        [forced-back] 💡 Whenever { $colour } has no ordinary move, the rules send a marble backward rather than let the draw go.
       *[own-capture] 💡 { $colour } can land on their own side's marble, which sends it to the pen. If that is the only move, it must be made.
    }
