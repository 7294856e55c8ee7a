### The tutorial. Each lesson has a title, a task and a moral, which hold for any rules that get it.

lesson-heading = **{ $title }** · lesson { $number } of { $lessons }
# $move is from moves.ftl, with a capital.
lesson-right = ✅ { $move }. { $moral }
lesson-wrong = { $move }. That is a legal move, but not the one that this lesson is after.
# A task's $drew. $draw is a-draw, such as "an 8".
lesson-drew =
    { $draws ->
        [dice] You rolled **{ $draw }**.
        [hand] You play **{ $draw }**.
       *[deck] You flipped **{ $draw }**.
    }
button-try-again = Try again
button-next = Next
button-skip-lessons = Skip and play
# In place of the one above, where no new game could begin.
button-close-lessons = Close

lesson-entering-title = Entering
lesson-entering-task = You are Red, and race clockwise from your pen to your home row. { $drew } Bring a marble out of the pen.
# $draws is a-draw, such as "an Ace, 6 or Joker". $again is about the draw that was just played.
lesson-entering-moral =
    { $again ->
        [yes] You can do that with { $draws }. This one also lets you go again.
       *[no] You can do that with { $draws }.
    }

lesson-capturing-title = Capturing
lesson-capturing-task = { $drew } Land on Blue's marble.
lesson-capturing-moral = It goes back to its pen. You may pass any marble but your own colour.

lesson-hand-title = Capturing
lesson-hand-task = You hold five cards, and choose which to play. Play the one that lands on Blue's marble.
lesson-hand-moral = It goes back to its pen. Your hand is filled up again when your turn ends.

lesson-home-title = Going home
lesson-home-task = { $drew } Take a marble into your home row.
lesson-home-moral = It is safe there. The first player or team with every marble home wins.

lesson-riding-title = The Fast Track
lesson-riding-task = From another colour's star you can ride, one step for each star. { $drew } Ride as far round as you can.
lesson-riding-moral =
    { $ride ->
        [option] Stop on such a star, and you can ride in that turn or your next, as far as your own star.
        [commit] Once a marble begins to ride, it must keep riding until it reaches your own star.
       *[free] You can ride as far as your own star, or get off at any other.
    }

lesson-centre-title = The centre
lesson-centre-task = { $drew } On a star with one step left, a marble may step into the centre. Get there.
# $draws is a-draw, for those that leave the centre.
lesson-centre-moral =
    { $exit ->
        [own] With { $draws } you come out on your own star.
       *[any] With { $draws } you come out on any star.
    }

lesson-split-title = Splitting
lesson-split-task = { $drew } Split it between two marbles, so that one gets home and the other captures Blue.
lesson-split-moral = You can also give it all to one marble.

lesson-backing-title = Backing into home
lesson-backing-task = { $drew } Take the marble on your start backward.
lesson-backing-moral = It is now close to home, and need not make the lap.

lesson-exact-title = Exact count
lesson-exact-task = { $drew } Take a marble to the very last hole of your home row.
lesson-exact-moral = A marble cannot go past the end, or pass its own colour. So fill the far end first.

lesson-clearing-title = Making room
lesson-clearing-task = { $drew } Move the marble on your start forward.
lesson-clearing-moral = No marble of yours can enter while another is on your start.

lesson-winning-title = Winning
lesson-winning-task = { $drew } Bring your last marble home.
lesson-winning-moral = That is the whole game.
