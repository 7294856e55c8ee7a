### How much the computer does for one player, and for the whole table.

button-autopilot =
    { $level ->
       *[nothing] Autopilot: off
        [draws] Autopilot: draws
        [obvious] Autopilot: obvious moves
        [minor] Autopilot: small choices
        [everything] Autopilot: everything
    }
autopilot-heading = **How much should the computer do for you?**
# Each level is a button, and each of its meanings a line above the buttons. So are the speeds.
autopilot-nothing = Nothing
autopilot-nothing-meaning = - **Nothing:** you make every choice.
autopilot-draws = Draws
autopilot-draws-meaning = - **Draws:** it flips and rolls for you.
autopilot-obvious = Obvious moves
autopilot-obvious-meaning = - **Obvious moves:** it also moves when one move is clearly best.
autopilot-minor = Small choices
autopilot-minor-meaning = - **Small choices:** it also moves when the choice matters little.
autopilot-everything = Everything
autopilot-everything-meaning = - **Everything:** it plays this game until you press **I'm back**.
autopilot-at-quickest = At this table's speed, obvious moves are made for everybody.
autopilot-in-league = In a league, **Everything** picks its moves at random.
autopilot-is-kept = -# Your next games begin with the same, unless it is Everything.
done-assist =
    { $level ->
       *[nothing] Your autopilot is off.
        [draws] The computer flips and rolls for you. Every choice stays yours.
        [obvious] The computer makes your move when one is clearly best. Close choices stay yours.
        [minor] The computer makes your obvious moves and small choices. The ones that matter stay yours.
    }
done-autopilot =
    { $deserted ->
        [yes] You are on autopilot. Nobody else is here to play, so the game is paused until somebody presses **I'm back**.
       *[no] The computer plays for you until you press **I'm back**.
    }

button-speed =
    { $speed ->
        [by-hand] Speed: by hand
       *[quick] Speed: quick
        [quickest] Speed: quickest
    }
speed-heading = **How fast should this table play?**
speed-by-hand = By hand
speed-by-hand-meaning = - **By hand:** you press to flip or roll, watch each turn, and can take a move back.
speed-quick = Quick
speed-quick-meaning = - **Quick:** the bot draws for everybody, and stops only at a real choice. To check a move before it counts, turn on **Confirm moves** in `/fasttrack settings`.
speed-quickest = Quickest
speed-quickest-meaning = - **Quickest:** it also makes everybody's obvious moves. All must agree.
speed-vote-is-open = The players are being asked about Quickest.
done-speed =
    { $speed ->
        [by-hand] Everybody presses to flip or roll again.
       *[quick] The game stops only at a real choice.
        [quickest] Obvious moves are now made for everybody.
    }
