### The tutorial. Each lesson has a title, a task, and what to learn from it.

lesson-heading = **{ $title }** · lesson { $number } of { $lessons }
# $move is from moves.ftl, with a capital.
lesson-right = ✅ { $move }. { $moral }
lesson-wrong = { $move }. That is a legal move, but not the one that this lesson is after.
button-try-again = Try again
button-next = Next

lesson-entering-title = Entering
lesson-entering-task = You are Red, and race clockwise from your pen to your home row. Each letter shows where a move would end. You turned a **6**: bring another marble out of the pen.
lesson-entering-moral = Only an Ace, a 6 or a Joker enters a marble.

lesson-capturing-title = Capturing
lesson-capturing-task = You turned a **5**. Land on Blue's marble.
lesson-capturing-moral = It goes back to its pen. You may pass any marble but your own colour.

lesson-backing-title = Backing into home
lesson-backing-task = A **4** goes backward, and that can be the best card of all. Take the marble on your start back past your door, the hole that leads into your home row.
lesson-backing-moral = That marble is now three steps from home, and never needs to make the lap.

lesson-home-title = Going home
lesson-home-task = Now you turned a **3**. Take that marble home.
lesson-home-moral = A marble is safe there. Get them all home to win.

lesson-exact-title = Exact count
lesson-exact-task = Your marble in the home row blocks the one behind it. With your **3**, move it to the very last hole.
lesson-exact-moral = A card is used in full or not at all, so with a 5 that marble could not have moved. A card that no marble can use is lost.

lesson-star-title = Reaching the Fast Track
lesson-star-task = The gold ring of stars is the Fast Track. With your **3**, stop exactly on a star.
lesson-star-moral = Stopping on another colour's star gives that marble the option to ride, marked ».

lesson-riding-title = Riding
lesson-riding-task = In a ride, each step hops to the next star. Ride with your **5**.
lesson-riding-moral = Three hops reached your own star, and the last two steps went on along the track.

lesson-extra-title = Extra cards
lesson-extra-task = A **King** moves only one step, but you then turn another card. Use the step to get ready for a ride.
lesson-extra-moral = Your next card can ride at once. Every Ace, 6, Joker, Jack, Queen and King earns another card, even when it cannot be played.

lesson-centre-title = The centre
lesson-centre-task = The last step of a move can go from any star into the centre. Get there with your **6**.
lesson-centre-moral = From there a Jack, Queen or King takes you to any star. Until then, anybody can capture you.

lesson-out-title = Leaving the centre
lesson-out-task = You turned a **Queen**. Come out on the star that is nearest your home.
lesson-out-moral = That is all for Flip a card, so you can play now. The last three lessons are about the other ways to play.

lesson-hand-title = A hand of cards
lesson-hand-task = In Hand of five cards, you choose which card to play. The picture shows where each would end. Play the one that captures Blue.
lesson-hand-moral = Only you see your hand, behind **Your hand**. It is filled up again when your turn ends.

lesson-split-title = Splitting
lesson-split-task = With two dice or a hand of cards, a **7** can be split between two marbles. Pick a marble and then how far it goes, so that one gets home and the other captures Blue.
lesson-split-moral = Each part is a whole move, and the two always add up to 7.

lesson-swap-title = Swapping
lesson-swap-task = With a roll of **11**, two marbles of different colours can change places. Swap yours with the Blue one that is nearly at your door.
lesson-swap-moral = That is the whole game. The bot only ever offers legal moves, so you cannot go wrong. **Play now** starts a game against three computers.
