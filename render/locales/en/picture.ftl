### The words in pictures. There is little room: a line that is too long shrinks, and is then cut.

## The bar above the board

picture-title = Fast Track
# $task is what they must do, such as one of the picture-task messages.
picture-turn = { $names } { $task }
# $most is all but the last name, with commas between.
picture-names = { $most } & { $last }
picture-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
# These two follow the winners' marbles, when there is no room for names.
picture-winners-unnamed =
    { $count ->
        [one] wins!
       *[other] win!
    }
picture-team-wins = Team { $team } wins!
picture-ended =
    { $how ->
        [claimed] Claimed
        [expired] Expired
       *[aborted] Aborted
    }
picture-replay-turn = Turn { $turn } · { $name }

## What a player must do. Each follows their name.

picture-task-cut = to cut
picture-task-flip = to flip
picture-task-roll = to roll
picture-task-play = to play
picture-task-help = to help
picture-task-move = to move
picture-task-move-back = to move back
picture-task-no-move = has no move
picture-task-many-moves =
    { $count ->
        [one] has { $count } move
       *[other] has { $count } moves
    }

## Cards and dice

# What is printed on a card. $rank is 2 to 10, J, Q, K or A.
picture-rank = { $rank }
# These three stand under a player's marble, beside the draw that they have used.
picture-spent-rolled = rolled
picture-spent-played = played
picture-spent-drew = drew

## The corner that tells a move: a caption, who moved, and then what they did.
## $own is "no" when the marble was not theirs, and $colour is then the marble's.

picture-last-move = LAST MOVE
picture-this-move = THIS MOVE
picture-first-part = FIRST PART
picture-move-captured =
    { $count ->
        [1] captured { $victim }
       *[other] captured two
    }
picture-move-swapped =
    { $own ->
       *[yes] swapped with { $other }
        [no] swap: { $colour }, { $other }
    }
picture-move-split = split { $first } + { $second }
picture-move-entered =
    { $own ->
       *[yes] entered
        [no] entered { $colour }
    }
picture-move-into-centre =
    { $own ->
       *[yes] into the centre
        [no] { $colour } to the centre
    }
picture-move-left-centre =
    { $own ->
       *[yes] left the centre
        [no] { $colour } left centre
    }
picture-move-home =
    { $own ->
       *[yes] got home
        [no] got { $colour } home
    }
picture-move-rode =
    { $own ->
       *[yes] rode { $steps }
        [no] { $colour } rode { $steps }
    }
picture-move-rode-back =
    { $own ->
       *[yes] rode back { $steps }
        [no] { $colour } rode back { $steps }
    }
picture-move-forward =
    { $own ->
       *[yes] forward { $steps }
        [no] { $colour } forward { $steps }
    }
picture-move-back =
    { $own ->
       *[yes] back { $steps }
        [no] { $colour } back { $steps }
    }

## The key to the signs on the board

picture-key-option = may ride
picture-key-commitment = must ride
picture-key-star-lock = star lock
picture-key-captures = captures
picture-key-sent-back = sent back

## A player's name plate

picture-plate-home = { $home }/{ $marbles } home
picture-plate-team = team { $team }
picture-badge-computer = bot
picture-badge-autopilot = auto
picture-badge-away = away

## The chart of the race

picture-race = The race
picture-race-meaning = each band is a chance of winning
picture-race-turn = turn
