### House rules: presets, changing the rules, codes, and saved rules.

## Presets. A title is also a button's label, and what is typed for `house`.

# Only typed. These are the rules of Roll one die, and are shown under that name.
preset-aggravation = Like Aggravation
preset-aggravation-about = Like Aggravation: a 1 or a 6 enters a marble.
preset-wahoo = Like Wahoo
preset-wahoo-about = One die, and a 1 rolls again too.
preset-wahoo-walking = Like Wahoo, with no riding
preset-wahoo-walking-about = One die, and the centre is the only short cut.
preset-masterpiece = One die, with safe stars
preset-masterpiece-about = Nobody is captured on a star, and nobody rides.
preset-woogiez = Flip a card, with mercy
preset-woogiez-about = Four lost cards in a row enter a marble.
preset-kens = Flip a card, with split 7s
preset-kens-about = Two marbles can share a 7, and the centre is safe.
preset-marblemind = Five cards, with big Kings
preset-marblemind-about = A King goes 13, a Queen goes 12, and nobody rides.
presets-heading = ## Presets
presets-line =
    {""}**{ $title }**
    -# { $about }

## What a row or a switch is set to. Each is a line in a lobby, and an option in a form.

# A card's full name, or a number.
draw-name =
    { $face ->
        [A] Ace
        [J] Jack
        [Q] Queen
        [K] King
        [Jk] Joker
       *[other] { $face }
    }
# $draw is draw-name, and $powers is effect messages from rules.ftl.
change-row =
    { $again ->
        [yes] { $draw }: { $powers }, then go again
       *[no] { $draw }: { $powers }
    }
change-ride =
    { $value ->
        [option] Stopping on a star gives the option to ride
        [commit] Ride from a star, and then keep riding
        [free] Ride from a star, and get off at any other
       *[off] Nobody rides the Fast Track
    }
change-exit =
    { $value ->
        [any] The centre leads to any star
        [own] The centre leads to your own star
       *[none] There is no centre
    }
change-lock =
    { $value ->
        [on] Star lock: a marble on a star moves first
       *[off] No star lock
    }
change-stuck =
    { $value ->
        [back] With no move, a marble must go back
       *[pass] With no move, the draw is lost
    }
change-own =
    { $value ->
        [capture] You can capture your own colour
       *[block] You cannot land on your own colour
    }
change-lost =
    { $value ->
        [ends] A lost draw always ends your turn
       *[again] A lost draw can still let you go again
    }
change-safe = Only the home row is safe
# $places are one or more of safe-place, in rules.ftl.
change-safe-on = A marble { $places } is safe
change-mercy =
    { $value ->
        [0] No mercy for those stuck in the pen
       *[other] Mercy: { $value } lost draws in a row enter a marble
    }

## The page that shows one set of rules

house-differs = As in **{ $name }**, except:
house-more-changes =
    { $count ->
        [one] and one more change
       *[other] and { $count } more changes
    }
house-state =
    { $state ->
        [used] ✅ The lobby has these rules.
        [draft] The lobby does not have these rules until you press **Use these rules**.
        [look] Only { $creator } can change the lobby's rules.
       *[begun] This game keeps its rules. Any changes are for a new game.
    }
house-flaw = ⚠️ { $flaw }
button-use-rules = Use these rules
button-change-rules = Change the rules
button-house-rules = Presets and house rules
button-presets = Presets
button-saved-rules = Saved rules
button-code = Copy or paste a code
button-read-rules = Read in full
code-title = Rules code
code-label = Copy this, or paste another over it
code-note = A code works on any server, here or with /fasttrack new house.

## Changing the rules

editor-heading =
    { $cards ->
        [yes] ## Change the rules
            Press a card to change what it does. Whatever you have changed is green.
       *[no] ## Change the rules
            Press a roll to change what it does. Whatever you have changed is green.
    }
# A button, and the title of its form.
editor-group =
    { $group ->
        [cuts] Short cuts
        [captures] Captures
       *[stuck] No move
    }
# The names of a form's fields, of at most 45 characters. "A marble is safe" is above safe-place.
editor-switch =
    { $key ->
        [ride] The Fast Track
        [exit] The centre
        [lock] The star lock
        [own] Your own colour
        [safe] A marble is safe
        [stuck] When you cannot move
        [lost] Going again
       *[mercy] Mercy brings a marble out of the pen
    }
# The choices below the name of the mercy field.
editor-mercy =
    { $count ->
        [0] Never
       *[other] After { $count } lost draws in a row
    }
editor-row-title = { $draw }: what it does
editor-forward = Move forward
editor-back = Or move back
editor-steps =
    { $steps ->
        [0] No
        [one] { $steps } hole
       *[other] { $steps } holes
    }
# Above the checkboxes of editor-power.
editor-also = It can also
editor-power =
    { $power ->
        [enter] Enter a marble
        [split] Split the forward move between two marbles
        [swap] Swap two marbles
        [leave_centre] Leave the centre
       *[again] Let you go again
    }
editor-row-empty = A card or roll must do something besides letting you go again. Nothing was changed.
editor-row-split = To split, it must move forward 2 holes or more. Nothing was changed.

## Saved rules

saved-heading =
    ## Saved rules
    Pick one to look at, or type its name in `/fasttrack new house:`.
saved-own = **Yours** ({ $count } of { $most }, on every server): { $names }
saved-server = **This server's** ({ $count } of { $most }): { $names }
saved-none = none yet
saved-these = **These rules:** { $rules }
saved-default = -# New lobbies here start with: { $rules }
button-save-rules = Save these rules
button-delete-rules = Delete some
button-make-default = Make these the server's default
save-name = Name
save-name-note = Such as Grandma's rules
# Above the choices of save-for-whom.
save-for = Save them for
save-for-whom =
    { $server ->
        [yes] Everybody on this server
       *[no] Me, on every server
    }
saved-done = ✅ Saved as **{ $name }**.
saved-deleted =
    { $count ->
        [0] Nothing was deleted.
        [one] ✅ One set of rules was deleted.
       *[other] ✅ { $count } sets of rules were deleted.
    }
saved-made-default = ✅ New lobbies on this server start with these rules.
delete-title = Delete saved rules
# Above a list of saved rules.
delete-which =
    { $server ->
        [yes] This server's
       *[no] Yours
    }

## Refusals

saved-name-length = A name has 1 to { $most } characters.
saved-name-taken = That name already means a rule set, a preset or a code. Choose another.
saved-name-in-use = Other rules are saved as **{ $name }**. Replace them?
button-replace-rules = Replace them
saved-too-many = There is room for { $most } saved rules. Delete one first, or save over one by using its name.
saved-nothing-to-delete = You have no saved rules to delete.
saved-needs-manager = Rules for the whole server take the **Manage Server** permission.
no-such-rules = No saved rules or preset is called “{ $name }”. Pick one of the suggestions, or give a code such as `magnetic/K=enter+f13`.
rules-do-not-finish = I tried these rules with { $players } computer players, and the game did not finish. The likely cause is this change: **{ $change }**.
trials-busy = I am trying out too many other rules just now, so that did nothing. Try again in a minute.
# Codes are the same in every language, so leave what is between backticks.
bad-code =
    { $fault ->
        [length] A rules code has at most { $most } characters, and these rules need more.
        [name] A code begins with a rule set ({ $allowed }), not “{ $part }”.
        [change] In that code, “{ $part }” is not a change, such as `6=enter+f6` or `lock=on`.
        [key] In that code, “{ $part }” is not a card, roll or switch of its rule set. Those are: { $allowed }.
        [twice] In that code, “{ $part }” is given twice. Keep one.
        [effect] In that code, “{ $part }” has a word that I do not know. A draw can have: { $allowed }.
        [counts] In that code, “{ $part }” has two counts in one direction. Keep one.
        [empty] In that code, “{ $part }” needs an effect besides `again`, such as `f1`.
        [split] In that code, “{ $part }” needs a forward count of 2 or more to split, such as `f7+split`.
        [value] In that code, “{ $part }” is not possible. That switch can be: { $allowed }.
        [safe] In that code, “{ $part }” must be `none` alone, or any of { $allowed }, joined by `+`.
        [no-entry] Nothing enters a marble in these rules. Let a card or roll enter one.
        [no-one] Nothing moves forward 1 in these rules, and a marble may need that to get home. Let a card or roll do it.
        [endless-turn] Every draw lets you go again in these rules, so no turn would end. Take that from a card or roll.
        [no-way-out] Nothing leaves the centre in these rules. Let a card or roll leave it, or play with no centre.
       *[long-commit] Where a marble must keep riding, no roll can move more than 13. Lower the count, or change how marbles ride.
    }
