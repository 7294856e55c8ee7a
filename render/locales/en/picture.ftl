### The words in pictures. There is little room: a line that is too long shrinks.
### A $colour, $victim or $other here is a colour's name.

## The bar above the board

picture-title = Fast Track
# $task is what they must do, such as one of the picture-task messages.
# If names do not fit, the task stands alone after the players' marbles.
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
# How a game ended, if nobody won it by play.
picture-ended =
    { $how ->
        [blocked] Nobody can move
        [claimed] Claimed
        [won] A tie
        [expired] Expired
       *[aborted] Aborted
    }
picture-replay-turn = Turn { $turn } · { $name }

## What a player must do. Each follows their name.

# Cut the deck, for the first turn.
picture-task-cut = to cut
picture-task-flip = to flip
picture-task-roll = to roll
picture-task-play = to play
# Pick a teammate to play for.
picture-task-help = to help
picture-task-move = to move
picture-task-move-back = to move back
picture-task-move-from-star = to move from a star
picture-task-no-move = has no move
picture-task-many-moves =
    { $count ->
        [one] has { $count } move
       *[other] has { $count } moves
    }

## Cards and dice

# What is printed on a card. $rank is 2 to 10, J, Q, K or A.
# Give the letters that your language's decks have. Messages name the cards by these too.
picture-rank = { $rank }
# These three stand under a player's marble, beside the draw that they have used.
picture-spent-rolled = rolled
picture-spent-played = played
picture-spent-drew = drew

## The corner that tells a move: a caption, who moved, and then what they did.
## $own is "no" when the marble was not theirs, and $colour is then the marble's.

# A caption has room for about 13 letters, and what they did for 21.
picture-last-move = Last move
picture-this-move = This move
picture-first-part = First part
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

## What stands out, in the same corner. Each follows $count marbles: one, or those of a team.

# The marble that was captured comes after it.
picture-news-captured = captured
# Each has room for about 13 letters.
picture-news-home = got home
picture-news-lead =
    { $count ->
        [one] now leads
       *[other] now lead
    }

## The key to the signs on the board

# Each has room for about 14 letters.
picture-key-option = may ride
picture-key-commitment = must ride
# A marble that the star lock holds still
picture-key-lock = stars go first
picture-key-safe = safe
picture-key-captures = captures
# It follows the number of lost draws that mercy still needs.
picture-key-mercy =
    { $count ->
        [one] miss to enter
       *[other] misses to enter
    }

## A player's name plate

# Below a name: picture-plate-team, and then a badge.
picture-plate = { $team } · { $badge }
picture-plate-team = team { $team }
# Each of these three must fit beside the team, in about 15 letters in all.
picture-badge-computer = bot
picture-badge-autopilot = auto
picture-badge-away = away

## The chart of the race

picture-race = The race
picture-race-meaning = each band is a chance of winning
# It labels the axis.
picture-race-turn = turn

## The podium and the awards

# $place is 1 to 6.
picture-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
# How many of a side's marbles got there.
picture-home = { $count } home
picture-resigned = resigned
picture-award =
    { $feat ->
       *[comeback] The comeback
        [captures] Most captures
        [wait] Longest wait
        [captured] Hardest luck
        [first_home] First home
        [leap] Biggest leap
    }
# Both values are picture-place messages.
picture-award-comeback = from { $worst } to { $best }
# $count is never 1, except for first_home.
picture-award-figure =
    { $feat ->
       *[captures] { $count } marbles
        [wait] { $count } turns in the pen
        [captured] sent back { $count } times
        [first_home] on turn { $count }
        [leap] { $count } steps in a turn
    }

## The same picture, for somebody who cannot see it

alt-final = The podium, above a chart of each side's chance of winning, turn by turn.
alt-final-place = { $place }: { $names }.
alt-final-award = { $award }: { $names }, { $why }.
