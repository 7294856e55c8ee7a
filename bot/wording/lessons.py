"""The tutorial's set positions, and the rules' topics, which borrow their pictures."""

from typing import NamedTuple


class Lesson(NamedTuple):
    title: str
    case: str
    task: str
    answers: tuple[str, ...]  # the moves that do what the task asks
    moral: str


LESSONS = (
    Lesson(
        "Entering",
        "magnetic 4 R 6h R:RP,RP,RP,Y3 B:BP,BP,BP,BP",
        "You are Red, and race clockwise from your pen to your home row. Each letter shows where "
        "a move would end. You turned a **6**: bring another marble out of the pen.",
        ("RP-R9",),
        "Only an A, a 6 or a Joker enters a marble. Each of them also earns another card.",
    ),
    Lesson(
        "Capturing",
        "magnetic 4 R 5s R:RP,RP,R10,Y3 B:BP,BP,BP,Y8",
        "You turned a **5**. Land on Blue's marble.",
        ("Y3-Y8",),
        "It goes back to its pen. You may pass any marble but your own colour.",
    ),
    Lesson(
        "Backing into home",
        "magnetic 4 R 4d R:RP,RP,R9,B3 B:BP,BP,BP,G6",
        "A **4** goes backward, and that can be the best card of all. Take the marble on your "
        "start back past your door, the hole that leads into your home row.",
        ("R9-R5",),
        "That marble is now three steps from home, and never needs to make the lap.",
    ),
    Lesson(
        "Going home",
        "magnetic 4 R 3c R:RP,RP,R5,B3 B:BP,BP,BP,G6",
        "Now you turned a **3**. Take that marble home.",
        ("R5-RH1",),
        "Home takes an exact count, and a marble is safe there. Get them all home to win.",
    ),
    Lesson(
        "Reaching the Fast Track",
        "magnetic 4 R 3h R:RP,RH1,R11,B3 B:BP,BP,BP,G6",
        "The gold ring of stars is the Fast Track. With your **3**, stop exactly on a star.",
        ("R11-Y0",),
        "Stopping on another colour's star gives that marble the option to ride, marked ».",
    ),
    Lesson(
        "Riding",
        "magnetic 4 R 5d R:RP,RH1,Y0*,G3 B:BP,BP,BP,G6",
        "In a ride, each step hops to the next star. Ride with your **5**.",
        ("Y0-R2",),
        "Three hops reached your own star, and the last two steps went on along the track.",
    ),
    Lesson(
        "The centre",
        "magnetic 4 R 6s R:RP,RP,RH1,R9 B:BP,BP,BP,G6",
        "The last step of a move can go from any star into the centre. Get there with your **6**.",
        ("R9-C",),
        "From there a J, Q or K takes you to any star. Until then, anybody can capture you.",
    ),
    Lesson(
        "Leaving the centre",
        "magnetic 4 R Qh R:RP,RP,RH1,C B:BP,BP,BP,G6",
        "You turned a **Q**. Come out on the star that is nearest your home.",
        ("C-R0",),
        "That is all for Flip a card. The last two lessons are for dice, and for a hand of cards.",
    ),
    Lesson(
        "Splitting",
        "dice 4 R 3+4 R:RP,RP,R3,Y3 B:BP,BP,BP,Y5",
        "A **7** can be split between two marbles. Pick a marble and then how far it goes, so "
        "that one gets home and the other captures Blue.",
        ("R3-RH1,Y3-Y5",),
        "Each part is a whole move, and the two always add up to 7.",
    ),
    Lesson(
        "Swapping",
        "dice 4 R 5+6 R:RP,RP,RH1,R10 B:BP,BP,Y6,R4",
        "With an **11**, two marbles of different colours can change places. Swap yours with the "
        "Blue one that is nearly at your door.",
        ("R10~R4",),
        "That is the whole game. The bot only ever offers legal moves, so you cannot go wrong.",
    ),
)


class Topic(NamedTuple):
    title: str
    text: str
    case: str = ""
    move: str = ""  # traced on the case's picture; without it, the case's choices are lettered


def _shown(title: str) -> tuple[str, str]:
    lesson = next(lesson for lesson in LESSONS if lesson.title == title)
    return lesson.case, lesson.answers[0]


TOPICS = {
    "entering": Topic(
        "Entering",
        "A marble leaves the pen for its start with an A, 6 or Joker, or with a roll of 6, 9 or "
        "12. That uses the whole draw, and cannot be done while your own colour is on the start.",
        *_shown("Entering"),
    ),
    "capturing": Topic(
        "Capturing",
        "A marble that is landed on goes back to its pen, even a teammate's, and even on a start, "
        "a star or the centre. Only the home row is safe. With dice you can land on your own too.",
        *_shown("Capturing"),
    ),
    "home": Topic(
        "Going home",
        "A marble turns into its home row at its door, forward and by exact count. It cannot pass "
        "its own colour there. A marble that goes backward past its door need not make the lap.",
        *_shown("Backing into home"),
    ),
    "fast-track": Topic(
        "The Fast Track",
        "A marble that begins a move on another colour's star can ride, a star to a step, as far "
        "as its own star.\n- **Flip a card:** only with the option, which it gains by stopping "
        "there. It lapses at the end of your next turn, or when you turn a 4.\n- **Roll two "
        "dice:** always, and backward too. Once it has begun, it must go on riding.\n- **Hand of "
        "five cards:** always, and it may leave the ride at any star.",
        *_shown("Riding"),
    ),
    "centre": Topic(
        "The centre",
        "In card games, the last step of a forward move may go from any star into the centre. Only "
        "a J, Q or K leaves it: to any star in Flip a card, and to your own with a hand of five.",
        *_shown("The centre"),
    ),
    "star-lock": Topic(
        "The star lock",
        "With dice or a hand of cards, while you have a marble on any star, only such a marble may "
        "move, and none may enter. With dice, a teammate's marble counts as yours.",
        "dice 4 R 3+3 R:RP,RP,R0,Y3 B:BP,BP,BP,G6",
    ),
    "split": Topic(
        "Splitting a 7",
        "With dice or a hand of cards, two of your marbles can share a 7, going forward one after "
        "the other. Each part can capture, and the star lock is judged again between them.",
        *_shown("Splitting"),
    ),
    "swap": Topic(
        "Swapping",
        "A roll of 11 can exchange any two marbles of different colours on the track, if your side "
        "has one on it. With a hand of cards, a J exchanges one of yours with any other.",
        *_shown("Swapping"),
    ),
    "forced-back": Topic(
        "Forced back",
        "With dice, if the table allows nothing, a marble must go back by the whole roll. That is "
        "the price of overshooting home. With a hand, it happens only if no card can move.",
        "dice 4 R 4+4 R:RP,RP,RP,R6 B:BP,BP,BP,B12",
        "R6-G12",
    ),
    "teams": Topic(
        "Teams",
        "Teammates sit alternately, and win when all their marbles are home. With dice they move "
        "each other's marbles throughout. With cards, a player who has finished goes on drawing, "
        "and plays each card for a teammate.",
    ),
    "take-back": Topic(
        "Taking a move back",
        "In a live game you can undo a move that you chose, until the next card is turned or "
        "played or the dice are rolled. A move that wins, or that shows you a new card, is final.",
    ),
}
