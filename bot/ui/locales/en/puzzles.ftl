## A puzzle: one of the reader's mistakes, or one of the day's five

# $colour is the reader's. $draw is like "a 7".
puzzle-drew =
    { $cards ->
        [yes] You are { $colour }, and drew { $draw }. Which move is best?
       *[no] You are { $colour }, and rolled { $draw }. Which move is best?
    }
puzzle-held = You are { $colour }, and hold { $cards }. Which of these is best?
puzzle-helping = Your marbles are home. Which teammate is it best to help?
# $marble is like "front marble", and $move like "forward 3".
puzzle-move = { $marble }: { $move }
puzzle-help = Help { $teammate }
# $card is like "a 7".
puzzle-card = { $move } (with { $card })
# $choice is a move, puzzle-help or puzzle-card.
puzzle-option = **{ $letter }** · { $choice }
# $pick and $best are letters.
puzzle-answer =
    { $result ->
        [best] ### ✅ Yes, { $best } is best
        [close] ### ✅ Yes, { $pick } is about as good as { $best }
       *[wrong] ### ❌ No, { $best } is better than { $pick }
    }
puzzle-chance =
    { $played ->
        [yes] -# { $chance }% chance of winning. You played this in the game.
       *[no] -# { $chance }% chance of winning
    }
# $played says whether they made that move in their game.
puzzle-why-not =
    { $played ->
        [yes] Why not { $other }, which you played? { $reason }
       *[no] Why not { $other }? { $reason }
    }
# $best and $other are letters. $draws is like "a 5 or 7", and $rival is a player.
# $detail is the next move, or what a card can do.
puzzle-reason =
    { $merit ->
        [wins] { $best } wins the game this turn.
        [captures] { $both_capture ->
            [yes] Both capture, but { $best } costs your opponents { $steps ->
                [one] one step
               *[other] { $steps } steps
            } more.
           *[no] { $best } sends an opponent's marble back to its pen, where it has to wait to enter and start again.
        }
        [hinders] { $best }'s swap leaves your opponents { $steps ->
            [one] one step
           *[other] { $steps } steps
        } further from home than { $other } does.
        [spares_own] { $other } sends a marble of your own side to the pen, and { $best } does not.
        [saves_steps] { $best } takes you { $steps } steps nearer home than { $other } does.
        [safer] { $best } is safer. { $other } would let { $rival } capture you with { $draws }, and { $best } would not.
        [threatens] After { $best }, you could capture an opponent with { $draws }. After { $other }, you could not.
        [short_cut] { $best } sets up a short cut. With { $draws } next, for example, you could get { $steps ->
            [one] one step
           *[other] { $steps } steps
        } nearer home ({ $detail }).
        [sets_up] { $best } leaves you a stronger next move. With { $draws }, for example, you could get { $steps ->
            [one] one step
           *[other] { $steps } steps
        } nearer home ({ $detail }).
        [avoids_centre] { $other } leaves a marble stuck in the centre, waiting for { $draws }.
        [home] { $best } gets more of your marbles safely home than { $other } does.
        [enters] { $best } gets a marble out of the pen while you can, and { $other } does not.
        [fewer_lost] { $best } keeps you moving. After { $other }, you would have no move with { $draws }.
        [keeps_moving] { $best } keeps you moving. After { $other }, you could move only with { $draws }.
        [plays_again] { $best } lets you play another card at once, and { $other } ends your turn.
        [keeps_card] { $best } keeps { $draws } in your hand, to use later ({ $detail }).
        [front_first] { $best } moves the marble that is nearer home, which has more to lose by a capture.
       *[unclear] There is no simple reason. The computer finds that { $best } leads to more wins than { $other }.
    }
# It follows a reason. $ride says whether the other move was a ride that can still be made.
puzzle-goes-again =
    { $ride ->
        [yes] You go again straight after, so the ride can wait.
       *[no] You go again straight after.
    }
# These two are drawn after a player's name, like the task messages of board.ftl.
task-puzzle = to choose
task-puzzle-answer = should play { $best }

## The daily puzzles

button-daily = Today's puzzles
button-daily-next = Next puzzle
button-daily-result = See your result
daily-making = Setting up today's five puzzles. It takes a few seconds…
daily-over = Those puzzles have closed. `/fasttrack daily` has today's.
# $when is like "in 5 hours".
daily-spent = You have had today's puzzles, and the result went when you deleted your data. The next five open { $when }.
# $squares is a row of five.
daily-heading = ### Puzzle { $number } of 5 { $squares }
daily-result =
    {""}### Puzzles of { $day }
    { $squares } { $score } of 5 right
    { $streak ->
        [one] 🔥 Streak: day 1
       *[other] 🔥 Streak: { $streak } days in a row
    }
# $when is like "in 5 hours".
daily-more = The next five open { $when }.
daily-invitation = Try them with `/fasttrack daily`.
daily-post =
    {""}### Today's puzzles
    Five positions, from easy to hard. Can you find the best move?
daily-post-best = 🏅 Yesterday's best, with { $score } of 5: { $people }
# The end of that list.
daily-post-others = { $count } others
daily-post-streak = 🔥 This server has played { $days } days in a row.
stats-daily =
    { $streak ->
        [0] **Daily puzzles:** no streak now
        [one] **Daily puzzles:** a streak of one day
       *[other] **Daily puzzles:** a streak of { $streak } days
    } · { $days ->
        [one] one day played
       *[other] { $days } days played
    }
stats-daily-progress =
    { $way ->
        [up] Improving:
        [down] Slipping:
       *[steady] Steady:
    } { $lately } of the last { $asked } right, and { $before } of the { $asked } before.
admin-daily-post = **Daily puzzle post:** in { $channel } at { $hour }. `daily_off` stops it.
admin-no-daily-post = **Daily puzzle post:** off. Name a `daily_channel` to start it.
daily-cannot-post = I cannot post in { $channel }. Give me **View Channel** and **Send Messages** there, or name another channel.
daily-on-and-off = Give `daily_channel` to start the post or `daily_off` to stop it, but not both.
