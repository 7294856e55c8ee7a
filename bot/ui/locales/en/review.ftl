## The review of a finished game

button-review = Review
# Make one of your choices again, as a puzzle.
button-puzzle = Try again
button-my-mistakes = Show my mistakes
button-turning-point = See the turning point
button-back-to-review = Back to the review
button-next-mistake = Next
review-making = Going through every draw and every choice. It takes a few seconds…
review-not-over = A game can be reviewed only once it has ended.
review-nothing-played = Nothing was played in this game, so there is nothing to review.
work-on-its-way = I am still making what you last asked for.
worker-busy = I am making other replays and reviews just now. Try again in a minute.
review-heading = ### Game { $game }: was it luck, or you?
# $luckier says whether the winner's draws were clearly the better.
review-won =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Both.** You chose well, and the draws were on your side.
               *[no] **It was you.** You chose well, and your draws were little or no better than the others'.
            }
       *[no]
            { $luckier ->
                [yes] **Mostly luck.** The draws were on your side, and made up for some costly choices.
               *[no] **You got away with it.** You won in spite of some costly choices.
            }
    }
review-lost =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **It was luck.** You chose well, but the winner had the better draws.
               *[no] **It was not you.** You chose well, and good choices do not always win.
            }
       *[no]
            { $luckier ->
                [yes] **Some of each.** The winner had the better draws, and you made some costly choices.
               *[no] **More you than luck.** Your draws were about as good as the winner's, or better, and you made some costly choices.
            }
    }
review-stopped = **Nobody got every marble home.** When the game stopped, your chance of winning was { $chance }%.
review-blocked = **Nobody won.** The game ended when no draw could move any marble.
review-given-up = **A resignation decided it.** The side that got home first had given up.
review-no-choice = **It was not you.** You made no choice of your own in this game.
# This and review-skill describe a player, of any gender.
review-fortune =
    { $fortune ->
        [very_lucky] very lucky
        [lucky] lucky
        [unlucky] unlucky
        [very_unlucky] very unlucky
       *[even] average luck
    }
review-skill =
    { $skill ->
        [excellent] excellent choices
        [good] good choices
        [mixed] mixed choices
        [costly] costly choices
       *[untested] no choice made
    }
# $luck and $own are like +12. They and $cost are points of winning chance. $covered counts choices.
review-player =
    { $player }: { $fortune }, { $skill }
    -# Luck { $luck } points (own draws { $own }){ $choices ->
        [0] {""}
        [one] {" "}· one choice cost { $cost ->
            [one] 1 point
           *[other] { $cost } points
        }
       *[other] {" "}· { $choices } choices cost { $cost ->
            [one] 1 point
           *[other] { $cost } points
        }
    }{ $covered ->
        [0] {""}
       *[other] {" "}· the computer made { $covered }
    }
# $side lists one player or a team.
review-turning-point = **The turning point** was turn { $turn }, which took { $side } from { $before }% to { $after }%.
review-mistakes =
    { $count ->
        [0] **You made no clear mistake.**
        [one] **You made one mistake.** Only you can open it.
        [2] **You made two mistakes.** Only you can open them.
        [3] **You made three mistakes.** Only you can open them.
       *[other] **You made { $count } mistakes.** Only you can open the { $shown } costliest.
    }
review-key = -# A point is 1% of winning chance, as the hard computer judges it. Luck counts everybody's draws: an opponent's bad draw is your good luck.
review-key-hands = -# A card's luck is judged when it is dealt. How well it fitted later is luck too, but is not in these figures.
alt-review = A chart of each side's chance of winning, turn by turn. The turning point is marked at turn { $turn }.

## The reader's mistakes

no-such-mistake = The review has no such mistake of yours.
puzzle-heading =
    { $count ->
        [one] ### Try again: turn { $turn }
       *[other] ### Try again, { $place } of { $count }: turn { $turn }
    }
puzzle-question = Which of these is best?
# $choice is a move, mistake-help or mistake-card.
puzzle-option = **{ $letter }** · { $choice }
puzzle-answer =
    { $result ->
        [best] ### Yes, { $letter } is best
        [close] ### Yes, { $letter } is about as good as the best
       *[wrong] ### No, there is better than { $letter }
    }
mistake-heading =
    { $count ->
        [one] ### Your mistake: turn { $turn }
       *[other] ### Mistake { $place } of { $count }: turn { $turn }
    }
mistake-drew =
    { $cards ->
        [yes] Your card was **{ $draw }**.
       *[no] You rolled **{ $draw }**.
    }
mistake-held = You held { $cards }.
mistake-helping = You had a teammate to pick.
mistake-help = Help { $teammate }
# $card is a card's name or number.
mistake-card = Play the { $card }: { $move }
mistake-option = **{ $letter }** · { $choice }
    { $role ->
        [made] -# What you played. Chance of winning: { $chance }%
        [best] -# The best. Chance of winning: { $chance }%
       *[picked] -# Your answer. Chance of winning: { $chance }%
    }
# $best and $made are the letters of two choices, and $better and $worse are their figures.
mistake-reason =
    { $merit ->
        [wins] **Why { $best }?** It wins the game.
        [captures] **Why { $best }?** Its capture sets your opponents back by { $better ->
            [one] one step
           *[other] { $better } steps
        }.
        [hinders] **Why { $best }?** Its swap sets your opponents back by { $better ->
            [one] one step
           *[other] { $better } steps
        }.
        [spares_own] **Why { $best }?** { $made } sends a marble of your own side to the pen.
        [saves_steps] **Why { $best }?** It leaves your side { $better } steps to go in all, and { $made } leaves { $worse }.
        [safer] **Why { $best }?** It is safer. As the board would stand, one draw by each opponent has a chance of { $better }% to capture you. After { $made } it is { $worse }%.
        [threatens] **Why { $best }?** It puts an opponent within reach: { $better }% of all draws would let you capture. After { $made } it is { $worse }%.
        [short_cut] **Why { $best }?** It puts a short cut within reach, so an average draw would then gain you { $better } steps. After { $made } it is { $worse }.
        [sets_up] **Why { $best }?** It sets up your next move: an average draw would then gain you { $better } steps. After { $made } it is { $worse }.
        [home] **Why { $best }?** It leaves you more marbles safely home than { $made } does.
        [enters] **Why { $best }?** It gets a marble out of the pen, and { $made } does not.
        [fewer_lost] **Why { $best }?** It wastes fewer draws: { $better }% of all draws would then give you no move. After { $made } it is { $worse }%.
        [plays_again] **Why { $best }?** It earns another card at once, and { $made } ends your turn.
        [keeps_card] **Why { $best }?** It keeps that { $card } in your hand for later.
        [front_first] **Why { $best }?** It moves the marble that is nearer home, which has more to lose by a capture.
       *[unclear] **Why { $best }?** No one thing stands out. The computer prefers the position as a whole.
    }
# These two are drawn after a player's name, like the task messages of board.ftl.
task-puzzle = to try again
task-mistake = chose { $made }; { $best } is better

## Skill and luck among a person's figures

stats-trend =
    { $games ->
        [one] **In one reviewed game:** { $fortune }, { $skill }
       *[other] **In { $games } reviewed games:** { $fortune }, { $skill }
    }
    -# Points of winning chance: luck { $luck } a game, and { $cost } given away in every ten choices
button-review-latest =
    { $count ->
        [one] Add skill and luck from one game
       *[other] Add skill and luck from { $count } games
    }
stats-reviewing = Reviewing game { $number } of { $count }. Each takes a few seconds…
alt-trend = Bar charts of each game, oldest first. Skill, from 0 for random choices to 100 for the best: { $skill }. Luck, in points: { $luck }.
