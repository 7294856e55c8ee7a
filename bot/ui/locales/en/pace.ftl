### How much the computer does: for the whole table (Pace), and for one player (Autopilot).

# A name and a meaning from below. Each name is a button too.
choice-line = - **{ $name }:** { $meaning }

# Either of the next two, whichever suits the table.
pace-live = Live
pace-by-hand =
    { $draws ->
       *[deck] Take turns flipping
        [dice] Take turns rolling
        [hand] Watch every turn
    }
pace-quick = Quick
pace-days = Over days
# These three are also notes in a form, of at most 100 characters.
pace-by-hand-meaning = You make your own draws, watch every turn, and can take a move back.
pace-quick-meaning = I draw for everybody, and stop when somebody has a choice.
pace-days-meaning = A move at a time. I ping you when you have a choice.

# $level is one of the next three.
button-autopilot = Autopilot: { $level }
autopilot-off = Off
autopilot-easy = Easy moves
autopilot-everything = Everything
autopilot-off-meaning = You make every choice.
autopilot-easy-meaning = The computer moves when the best move is clear or the choice matters little, in your next games too.
autopilot-everything-meaning =
    { $table ->
        [alone] The computer plays this game to its end.
        [league] The computer picks your moves at random until you press **I'm back**.
       *[friends] The computer plays for you until you press **I'm back**.
    }
