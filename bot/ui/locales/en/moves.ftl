### Moves in words. They are used inside sentences too, so they begin with a small letter.
### A button has room for 34 characters, and takes a "brief" form when the full one does not fit.

## Marbles and stars

# Which of one colour's marbles: the front one is nearest home. On a button, the longest of
# these inside marble-of must fit 33 characters.
marble =
    { $place ->
        [front] front marble
        [middle] middle marble
        [second] 2nd marble
        [third] 3rd marble
        [back] rear marble
       *[only] marble
    }
# One that is in its home row.
marble-home =
    { $place ->
        [front] front home marble
        [middle] middle home marble
        [second] 2nd home marble
        [third] 3rd home marble
        [back] rear home marble
       *[only] home marble
    }
marble-centre = centre marble
# In these two, $marble is one of the three above. They are subjects, or stand in move-swap.
marble-yours = your { $marble }
marble-of = { $colour }'s { $marble }
# A star is always where a move leads: the $star of move-out, move-ride-to or move-ride-and-walk.
# So your language may put the preposition here.
star-yours = your star
star-own = their own star
star-of = { $colour }'s star
star-of-empty-arm =
    { $arm ->
       *[red] the red star
        [yellow] the yellow star
        [blue] the blue star
        [green] the green star
        [purple] the purple star
        [white] the white star
    }

## How one marble goes

# $shared is "yes" when the player may move a teammate's marbles too.
# $colour is a colour's name. For an adjective, select on $hue as star-of-empty-arm does on $arm.
move-enter =
    { $shared ->
        [yes] enter a { $colour } marble
       *[no] enter a marble
    }
move-walk =
    { $back ->
        [yes] back { $steps }
       *[no] forward { $steps }
    }
# In these four, $move is move-walk, or for the first also a brief ride or split.
move-into-home = { $move }, into home
move-onto-star = { $move }, onto a star
move-onto-safe-star = { $move }, onto a safe star
move-nearly-home = { $move }, nearly home
move-centre =
    { $riding ->
        [yes] ride into the centre
       *[no] into the centre
    }
# Out of the centre.
move-out = out to { $star }
move-ride-to =
    { $back ->
        [yes] ride back to { $star }
       *[no] ride to { $star }
    }
move-ride-near-home =
    { $steps ->
        [one] ride to { $steps } step from home
       *[other] ride to { $steps } steps from home
    }
# It then leaves the Fast Track, and goes $steps holes.
move-ride-and-walk =
    { $back ->
        [yes] ride back to { $star }, then back { $steps }
       *[no] ride to { $star }, then on { $steps }
    }

## Whole moves

# $marble is marble or marble-of, and $move is one of those above.
move-of-marble = { $marble } { $move }
move-of-teammate = { $colour }'s marble { $move }
# Each value is a move of one marble.
move-split = { $first }, then { $second }
# Each value is a marble, or just a player.
move-swap = swap { $one } with { $other }
move-swap-with = swap with { $other }
move-discard = discard
move-discard-to-enter = discard, and so enter a marble
move-mercy = mercy enters a marble
# These two are steps on the way to a whole move.
move-with-marble = { $marble }…
move-to-be-continued = { $move }, then…

## What a move brings about

# $victims is a list of players, or of the next two.
move-captures = { $move }, captures { $victims }
victim-own =
    { $you ->
        [yes] your own marble
       *[no] their own marble
    }
# A teammate's marble. $colour is a colour's name, and $hue is as in move-enter.
victim-teammate =
    { $you ->
        [yes] your own { $colour }
       *[no] their own { $colour }
    }
# What a swap gains or loses.
move-gains = { $move }, { $gained ->
        [yes] gains
       *[no] loses
    } { $holes ->
        [one] { $holes } step
       *[other] { $holes } steps
    }
move-wins = { $move }, wins

## Brief forms, of at most 22 characters

move-brief-enter =
    { $shared ->
        [yes] enter { $colour }
       *[no] enter
    }
move-brief-centre = to the centre
move-brief-out = come out
move-brief-ride =
    { $back ->
        [yes] ride back { $steps }
       *[no] ride { $steps }
    }
# $hops from star to star, and then $steps along the track.
move-brief-ride-and-walk = ride { $hops }, on { $steps }
# Each value is a number of steps, or move-brief-ride.
move-brief-split = split { $first } + { $second }
move-brief-discard-to-enter = discard and enter
# $own is "yes" if the captured marble is of the mover's own side.
move-brief-captures =
    { $own ->
        [yes] { $move } 💥 own
       *[no] { $move } 💥
    }

## Why a draw was lost

# $draws is like "5", "King" or "Ace, 6 or Joker", and $first is the first one's
# code: a number, A, J, Q, K or Jk.
# For a language with cases, $role is "subject" in a stake message, and "object" in the two below.
a-draw =
    { $first ->
        [A] an { $draws }
        [8] an { $draws }
        [11] an { $draws }
       *[other] a { $draws }
    }
lost-cannot-enter = needs { $draws } to enter
lost-in-centre = needs { $draws } to leave the centre
# Too many steps.
lost-by-overshoot = too many steps to fit into home
lost-by-own-marble = blocked by its own colour
lost-by-safe-marble = the marble in the way is safe
lost-by-no-count = this draw moves nothing along the track
lost-by-discard = no card in the hand can move
lost-by-star-lock = only a marble on a star may move

## The lines that tell each turn

# $plays is one play-line, or several joined by play-then.
turn-line =
    { $how ->
       *[flipped] { $colour } flipped { $plays }.
        [played] { $colour } played { $plays }.
        [rolled] { $colour } rolled { $plays }.
    }
play-then = { $first }, then { $next }
# Between reasons, remarks or choices, which may have commas of their own.
semicolon = {"; "}
# $outcome is a move or one of the next four, and then any chosen-by and option-lost messages.
play-line = { $draws } ({ $outcome })
play-lost = no move
play-forced-back = no other move
play-choosing =
    { $again ->
        [yes] taken back, choosing again…
       *[no] choosing…
    }
play-abandoned = not played
chosen-by-autopilot = autopilot chose
chosen-by-away = away, so the computer chose
chosen-by-timeout = time ran out, so the computer chose
chosen-by-obvious = clearly best, so the computer chose
chosen-by-minor = it mattered little, so the computer chose
chosen-by-played-out = the round ended, so the computer chose
chosen-by-skip = idle, so the computer chose
option-lost =
    { $lapsed ->
        [yes] the unused option to ride lapses
       *[no] a backward draw ends the option to ride
    }
# For the first turn. $shown is what each showed, and $left lists the $count who are still in.
contest-line =
    { $kind ->
        [throws] Throws
        [rolls] Roll-off
       *[cut] Cut
    }: { $shown }. { $count ->
        [1] { $left } goes first.
       *[other] { $left } tie.
    }
# $remark is a chosen-by message.
contest-thrown-for = { $colour }'s throw: { $remark }.

## The moments that stand out

highlight-capture =
    { $count ->
        [1] { $whose ->
            [yours] 💥 { $captor } captured your marble.
            [own] 💥 { $captor } captured their own marble.
           *[other] 💥 { $captor } captured { $victim }.
        }
        [2] { $whose ->
            [yours] 💥 { $captor } captured you twice.
            [own] 💥 { $captor } captured their own marbles twice.
           *[other] 💥 { $captor } captured { $victim } twice.
        }
       *[other] { $whose ->
            [yours] 💥 { $captor } captured you { $count } times.
            [own] 💥 { $captor } captured their own marbles { $count } times.
           *[other] 💥 { $captor } captured { $victim } { $count } times.
        }
    }
# They now have $home marbles at home, of $of.
highlight-home =
    { $count ->
        [one] 🏠 { $colour } got a marble home, making { $home } of { $of }.
       *[other] 🏠 { $colour } got { $count } marbles home, making { $home } of { $of }.
    }
highlight-lead =
    { $count ->
        [one] 👑 { $colours } takes the lead.
       *[other] 👑 { $colours } take the lead.
    }

## The reason for a hint

why-only-choice = it is the only move
why-wins = it wins the game
why-best-to-help = that teammate can use it best
why-capture = the capture sets an opponent back
why-hinders = it leaves your opponents further back
why-threatens = it puts an opponent within reach
why-safer = it is less likely to get you captured
why-keeps-cards = it keeps your better cards
why-plays-again = it earns another card
why-spares-own = it spares your own side
why-home = it makes the most of your home row
why-enter = it gets another marble into play
why-back-to-door = backing past the entrance to home saves a lap
why-short-cut = it heads for a short cut
why-unblocks = it clears the way for your other marbles
why-progress = it leaves the fewest holes to go
why-well-placed = more of your next draws will be of use
why-best-chance = it gives you the best chance of winning
