### The pages behind the board's More button.

more-heading =
    { $rated ->
        [yes] **Game { $game }** · { $summary } · Rated
       *[no] **Game { $game }** · { $summary }
    }
button-pause = Pause
button-offer-seat = Offer a seat
button-withdraw-offer = Withdraw the offer
button-ending =
    { $voting ->
        [yes] Vote on aborting
       *[no] Resign or abort
    }
ways-to-end = **Resign** gives your seat to a computer. **Abort** ends the game for everybody, if all agree.
button-abort = Abort
button-agree = Agree to abort
button-agree-and-lose = Agree to abort, as my loss
button-refuse = Don't abort
button-resign = Resign
button-replace = Replace a player
button-abort-now = Abort without a vote
button-fair-draws = Fair draws
button-export = Export the record

## Are you sure?

sure-resign =
    { $last ->
        [yes] Resign? You are the last human player, so the game ends. It counts as your loss, unless you are a substitute. You cannot undo this.
       *[no] Resign? A computer takes over. It counts as your loss, unless you are a substitute. You cannot undo this.
    }
sure-resign-guests = Your guests leave with you.
sure-abort = Abort the game?
sure-abort-now = Abort the game now? You cannot undo this.
# $people is a list of $count.
sure-must-agree =
    { $count ->
        [0] It happens at once.
       *[other] { $people } must agree too.
    }
sure-abort-is-loss = The game is rated and an opponent is away, so unless their side agrees it counts as your loss.
sure-abort-alone-is-loss = The game is rated and an opponent has not agreed, so it counts as your loss.
button-yes-resign = Yes, resign
button-yes-abort = Yes, abort

## Substitutes

which-seat = Which seat?
which-substitute = Who should take over { $colour }? They are pinged once, and must accept.
menu-substitute = Pick a substitute
button-give-to-computer = Give it to a computer

## Once it is done

done-offer = { $colour } is on offer to { $to }.
done-accept = The seat is yours.
done-drop-offer = The offer is withdrawn.
done-replace =
    { $ended ->
        [yes] That was the last human player, so the game has ended.
       *[no] A computer plays { $colour } now.
    }
done-resign = You have resigned.
done-come-back = Welcome back.
done-pause = The game is paused. Any player can resume it.
done-resume =
    { $deserted ->
        [yes] Everybody is away or on autopilot, so the game waits until somebody presses **I'm back**.
       *[no] The game goes on.
    }
done-claim = You have claimed the win.
done-vote = The board now asks the others.
done-refuse = The game goes on as it was.
done-abort =
    { $lost ->
        [yes] The game is aborted, and counts as your loss.
       *[no] The game is aborted.
    }
