## The review of a finished game

button-review = Review
button-my-mistakes =
    { $count ->
        [one] Fix your mistake
       *[other] Fix your { $count } mistakes
    }
button-turning-point = See the turning point
button-back-to-review = Back to the review
button-next-mistake = Next mistake
review-making = Going through every draw and every choice. It takes a few seconds…
review-not-over = A game can be reviewed only once it has ended.
review-nothing-played = Nothing was played in this game, so there is nothing to review.
work-on-its-way = I am still making what you last asked for.
worker-busy = I am making other replays and reviews just now. Try again in a minute.
review-heading = ### Review of game { $game }
review-skill =
    { $skill ->
        [flawless] **You chose well:**
        [good] **Your choices cost you only a little:**
       *[costly] **Your choices cost you a lot:**
    } { $count }.
review-no-choice = **You made no choice in this game.**
# The $count of review-skill, review-player and stats-trend.
review-count =
    { $choices ->
        [one] { $mistakes ->
            [0] only one choice, and no mistake
           *[other] only one choice, and it was a mistake
        }
       *[other] { $mistakes ->
            [0] no mistake
            [one] one mistake
           *[other] { $mistakes } mistakes
        } in { $choices } choices
    }
review-missed-win = On turn { $turn } you missed a sure win.
# $count is how many mistakes they made.
review-worst =
    { $count ->
        [one] It was on turn { $turn }.
       *[other] The worst was on turn { $turn }.
    } Your chance of winning was { $best }% with the best move, and { $chosen }% with yours.
review-covered =
    { $count ->
        [one] -# That leaves out one choice that the computer made for you.
       *[other] -# That leaves out { $count } choices that the computer made for you.
    }
# $player took the turn, and $side lists one player or a team.
review-turning-point =
    { $setback ->
        [bad_luck] **The turning point** was turn { $turn }, when { $player } was unlucky.
        [mistake] **The turning point** was turn { $turn }, when { $player } made a mistake.
       *[none] **The turning point** was turn { $turn }.
    } For { $side }, the chance of winning rose from { $before }% to { $after }%.
review-won =
    {""}**Did you win by luck?** { $luck ->
        [mostly] Mostly, yes. Luck did far more for you than anybody's mistakes.
        [partly] Partly. The opposition's weaker moves helped you too.
       *[hardly] No. You won mainly because of the opposition's weaker moves.
    }
# For somebody who did not play. $winner lists one player or a team.
review-watched =
    {""}**Did { $winner } win by luck?** { $luck ->
        [mostly] Mostly, yes. Luck counted for far more than anybody's mistakes.
        [partly] Partly. The opposition's weaker moves helped too.
       *[hardly] No. It was mainly because of the opposition's weaker moves.
    }
# $costly says whether their own choices were.
review-lost =
    {""}**Did you lose by bad luck?** { $luck ->
        [mostly] { $costly ->
            [yes] Mostly, yes. Your choices hurt, but bad luck cost you at least twice as much.
           *[no] Mostly, yes. Luck went against you, and counted for far more than anybody's choices.
        }
        [partly] { $costly ->
            [yes] Partly. Your own choices counted too.
           *[no] Partly. The rest was not down to any big mistake of yours.
        }
       *[hardly] { $costly ->
            [yes] No. Moves mattered more than luck, and your mistakes cost you.
           *[no] No, but it was not down to any big mistake of yours either.
        }
    }
review-stopped = **Nobody got every marble home.** When the game stopped, your chance of winning was { $chance }%.
review-blocked = **Nobody won.** The game ended when no draw could move any marble.
review-given-up = **A resignation decided it.** The side that got home first had given up.
review-player =
    { $choices ->
        [0] { $player } made no choice.
       *[other] { $player }: { $count }
    }
alt-review = A chart of each side's chance of winning, turn by turn.
no-such-mistake = The review has no such mistake of yours.
mistake-heading =
    { $count ->
        [one] ### Try turn { $turn } again
       *[other] ### Mistake { $place } of { $count }: try turn { $turn } again
    }
mistake-source = -# From game { $game }, turn { $turn }

## Skill and luck among a person's figures

stats-trend =
    { $games ->
        [one] **In one reviewed game:** { $count }
       *[other] **In { $games } reviewed games:** { $count }
    }
# $gained says whether the luck was good.
stats-luck =
    { $wins ->
        [0] Good and bad luck have about evened out.
       *[other] With average luck, there would have been about { $wins ->
            [one] one win
           *[other] { $wins } wins
        } { $gained ->
            [yes] fewer.
           *[no] more.
        }
    }
button-review-latest =
    { $count ->
        [one] Add skill and luck from one game
       *[other] Add skill and luck from { $count } games
    }
stats-reviewing = Reviewing game { $number } of { $count }. Each takes a few seconds…
alt-trend = Bar charts of what choices cost, and of luck, in each game. Games with costly choices: { $costly }. Games with good luck: { $lucky }.
