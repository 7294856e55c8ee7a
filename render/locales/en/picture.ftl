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

## The bar while the picture moves

picture-begins = { $name } goes first
# It may be the $name of the others here.
picture-helping = { $name } for { $teammate }
# Several moves of one marble, played as one. $count is never 1.
picture-joined = { $name }: { $count } moves
# After moves that were left out.
picture-later = Later, { $name }
picture-lost = { $name } can't move
picture-mercy-enters = { $name } enters by mercy
picture-swap = { $name } swaps two marbles
picture-capture =
    { $own ->
        [yes] { $captor } captures their own!
       *[no] { $captor } captures { $victim }!
    }
picture-homecoming = { $name } gets a marble home!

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
# Give the letters that your language's decks have.
picture-rank = { $rank }
# These three stand under a player's marble, beside the draw that they have used.
picture-spent-rolled = rolled
picture-spent-played = played
picture-spent-drew = drew

## A player's name plate

picture-plate-team = team { $team }
# Each of these three must fit beside the team, in about 15 letters in all.
picture-badge-computer = bot
picture-level =
    { $level ->
        [easy] easy bot
       *[normal] normal bot
        [hard] hard bot
    }
# The same, after picture-plate-team.
picture-team-level =
    { $level ->
        [easy] easy
       *[normal] normal
        [hard] hard
    }
picture-badge-autopilot = auto
picture-badge-away = away
# Below the name of a player who has begun to lose draws: how many more would enter a marble.
picture-mercy =
    { $count ->
        [one] { $count } miss to enter
       *[other] { $count } misses to enter
    }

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
