from fractions import Fraction
from functools import partial
from math import comb

from ... import POCKET, Game, all_drawn_probability, line_distribution
from ...display.tex import all_drawn, choose, fraction, number, pct
from ...formats.answers import measured
from ..question import Chapter, Problem
from ..wording import ALL_CENTRAL, AT_LEAST, FREE_CELL, POCKET_CARD, REPLACEMENT, USUAL_CARD

chapter = Chapter("The free cell", part="One card", place=110, preamble=USUAL_CARD, topic="probability")


@chapter.question("Four corners", "Quick check", draws=range(20, 51))
def corners(draws: int = 30) -> Problem:
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that all four corners are marked?",
        "The theorem does not care whether the cells lie in a line.",
        f"Four particular numbers must be drawn, so the chance is ${all_drawn(draws, 75, 4)}$.",
        all_drawn_probability(Game(draws=draws), 4),
        slips={REPLACEMENT: Fraction(draws, 75) ** 4},
    )


@chapter.question("The pocket card's mean", "Quick check", topic="expectation", draws=range(4, 11))
def pocket_mean(draws: int = 6) -> Problem:
    game = POCKET.with_draws(draws)
    p = partial(all_drawn_probability, game)
    short, long = (fraction(p(numbers)) for numbers in (2, 3))
    return Problem(
        f"What is the mean number of lines on the pocket card, with {draws} of its {game.balls} balls drawn?",
        "Four of its eight lines pass through the free centre.",
        f"A line through the centre has chance ${short}$, and any other ${long}$. By linearity the mean is "
        rf"$4 \cdot {short} + 4 \cdot {long}$.",
        line_distribution(game).mean,
        measured("line"),
        given=POCKET_CARD,
        slips={
            FREE_CELL: 8 * p(3),
            ALL_CENTRAL: 8 * p(2),
        },
    )


@chapter.question(
    "A card with no free cell", "Warm-up", size=(4, 5), balls=(60, 80, 100), draws=(30, 35, 40, 45)
)
def plain_row(size: int = 4, balls: int = 80, draws: int = 40) -> Problem:
    with_free = Fraction(comb(draws, size - 1), comb(balls, size - 1))
    return Problem(
        f"A {size}×{size} card has no free cell, and {draws} of {balls} balls are drawn. What is the chance "
        "that its top row is complete?",
        "Write one fraction for each cell of the row.",
        f"The row needs {size} particular balls, so the chance is ${all_drawn(draws, balls, size)}$.",
        all_drawn_probability(Game(size, balls, draws, free=False), size),
        slips={
            REPLACEMENT: Fraction(draws, balls) ** size,
            "That gives the row a free cell, and this card has none.": with_free,
        },
    )


@chapter.question("An empty row", "Practice", draws=range(10, 31))
def empty_row(draws: int = 20) -> Problem:
    return Problem(
        f"After {draws} of the 75 balls, what is the chance that the top row has no mark at all?",
        "The balls left in the drum are a random set too.",
        f"All five numbers must be among the {75 - draws} balls left in the drum. Every set of that size is "
        f"equally likely to be left, so the theorem applies to it: ${all_drawn(75 - draws, 75, 5)}$.",
        all_drawn_probability(Game(draws=75 - draws), 5),
        slips={
            REPLACEMENT: Fraction(75 - draws, 75) ** 5,
            "That is the chance that the row is not complete. It must have no mark at all.": 1
            - all_drawn_probability(Game(draws=draws), 5),
        },
    )


@chapter.question("One short", "Practice", draws=range(25, 51))
def one_short(draws: int = 38) -> Problem:
    one_cell = Fraction(comb(70, draws - 4), comb(75, draws))
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that the top row has exactly four marks?",
        "Choose which cell is left out. Its ball must *not* be drawn.",
        f"There are 5 choices for the empty cell. The other four balls are drawn, and the remaining "
        f"{draws - 4} come from the 70 that are not in the row. The chance is "
        rf"$5 \cdot {choose(70, draws - 4)} \big/ {choose(75, draws)}$.",
        Fraction(5 * comb(70, draws - 4), comb(75, draws)),
        slips={
            "That leaves one particular cell empty. Any of the cells could be the one.": one_cell,
            AT_LEAST: Fraction(5 * comb(70, draws - 4) + comb(70, draws - 5), comb(75, draws)),
            "That marks four cells, but does not make sure that the fifth stays empty.": 5
            * all_drawn_probability(Game(draws=draws), 4),
        },
    )


@chapter.question("A free row", "Challenge", topic="expectation", draws=range(25, 51))
def free_row(draws: int = 38) -> Problem:
    game = Game(draws=draws, free=[(2, column) for column in range(5)])
    p = partial(all_drawn_probability, game)
    mean = line_distribution(game).mean
    four, five = (pct(p(numbers)) for numbers in (4, 5))
    central = 1 + 3 * p(4) + 8 * p(5)
    return Problem(
        f"A generous host makes the whole middle row free. With {draws} of the 75 balls drawn, what is the "
        "mean number of complete lines?",
        "Sort the twelve lines by how many numbers each one needs. One of them needs none.",
        "The middle row is always complete. The five columns and both diagonals cross it once, so they need "
        "four numbers each. The other four rows still need five. By linearity the mean is about "
        rf"$1 + 7 \cdot {four} + 4 \cdot {five} \approx {number(mean, 3)}$.",
        mean,
        measured("line"),
        slips={
            "That leaves out the free row itself, which is a complete line too.": mean - 1,
            "That helps only the lines through the centre. Every column crosses the free row.": central,
        },
    )


@chapter.question(
    "Both on the team", "Warm-up", edition=2, leaves_bingo=True, students=range(20, 31, 2), team=(5, 6, 8)
)
def both_chosen(students: int = 24, team: int = 6) -> Problem:
    return Problem(
        f"A team of {team} is chosen at random from a class of {students}, which includes a pair of twins. What "
        "is the chance that both twins are chosen?",
        "The students are the balls, and the team is the draw.",
        f"Two particular students must be drawn, so the chance is ${all_drawn(team, students, 2)}$.",
        Fraction(comb(team, 2), comb(students, 2)),
        slips={
            "That treats the twins as independent, but the first takes one of the places.": Fraction(
                team, students
            )
            ** 2,
            "That is the chance for one of the twins alone.": Fraction(team, students),
        },
    )


@chapter.question(
    "Aces in a hand", "Warm-up", topic="expectation", edition=2, leaves_bingo=True, cards=range(5, 13)
)
def aces(cards: int = 7) -> Problem:
    return Problem(
        f"A pack of 52 cards has four aces. What is the expected number of aces in a hand of {cards} cards?",
        "Give each ace an indicator: 1 if it is in the hand, and 0 if it is not.",
        f"Each ace is in the hand with probability ${cards}/52$. By linearity, add the four chances to get "
        f"${fraction(Fraction(4 * cards, 52))}$. It does not matter that the aces are not independent.",
        Fraction(4 * cards, 52),
        measured("ace"),
        slips={
            "That is the chance of one particular ace. There are four.": Fraction(cards, 52),
            "That is the chance of at least one ace. A hand with two aces must count twice.": 1
            - Fraction(comb(48, cards), comb(52, cards)),
        },
    )


@chapter.question(
    "Mixed neighbours",
    "Practice",
    topic="expectation",
    edition=2,
    leaves_bingo=True,
    adults=range(4, 9),
    children=range(5, 10),
)
def mixed_neighbours(adults: int = 6, children: int = 9) -> Problem:
    people = adults + children
    mixed = Fraction(2 * adults * children, people * (people - 1))
    return Problem(
        f"A queue has {adults} adults and {children} children, in random order. What is the expected number of "
        "places where an adult and a child stand next to each other?",
        "Find the chance for one pair of neighbouring places. How many such pairs are there?",
        f"Two neighbouring places can be filled in ${people} \\cdot {people - 1}$ equally likely ways. Of those, "
        rf"$2 \cdot {adults} \cdot {children}$ have an adult and a child, so the chance is ${fraction(mixed)}$. "
        f"There are {people - 1} pairs of neighbouring places, and by linearity we add their chances.",
        (people - 1) * mixed,
        measured("place", "pair"),
        slips={
            "That always puts the adult in front. The child may be in front.": (people - 1) * mixed / 2,
            "That would be right in a circle. A queue has one pair of neighbours fewer.": people * mixed,
            "That is the chance for one pair of places. Now add over all the pairs.": mixed,
        },
    )


@chapter.question("Touching marks", "Challenge", topic="expectation", edition=2, draws=range(25, 51))
def touching_marks(draws: int = 38) -> Problem:
    one, two = (all_drawn_probability(Game(draws=draws), numbers) for numbers in (1, 2))
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the expected number of pairs of cells that share a side and "
        "are both marked? For this question, count the free centre as marked.",
        "Count the pairs of cells that share a side. Do they all need two balls?",
        r"Each of the five rows and five columns has four such pairs, which makes $10 \cdot 4 = 40$. Four of them "
        "hold the free centre, and need one ball. The other 36 need two. Give each pair an indicator. By linearity "
        rf"the mean is $4 \cdot {all_drawn(draws, 75, 1)} + 36 \cdot {all_drawn(draws, 75, 2)}$.",
        4 * one + 36 * two,
        measured("pair"),
        slips={
            FREE_CELL: 40 * two,
            "That leaves out the four pairs that hold the free centre.": 36 * two,
            "That counts each pair twice, once from each of its cells.": 8 * one + 72 * two,
            REPLACEMENT: 4 * one + 36 * one**2,
        },
    )


chapter.proof(
    "independent-of-failure",
    "Independent either way",
    leaves_bingo=True,
    topic="independence",
    ask=r"""
        Events $A$ and $B$ are independent: the probability of both is $P(A)\,P(B)$. Prove that $A$ is also
        independent of the event “$B$ does not happen”. Then prove that “$A$ does not happen” and “$B$ does not
        happen” are independent.
    """,
    hint="Sort the outcomes in which $A$ happens by whether $B$ happens.",
    solution=r"""
        In each outcome of $A$, either $B$ happens or it does not. So the probability of $A$ without $B$ is
        $P(A) - P(A)\,P(B)$. This equals $P(A)\,(1 - P(B))$, and $1 - P(B)$ is the probability that $B$ does not
        happen. That proves the first claim.

        It says that in any independent pair we may replace one event by its failure. Use it again, on the pair
        “$B$ does not happen” and $A$, to replace $A$.
    """,
    for_credit=True,
)

chapter.proof(
    "a-good-draw",
    "A generous draw",
    topic="expectation",
    ask=r"""
        A hall has 100 bingo cards, each 5×5 with a free centre and twelve lines. You know nothing else about them,
        and some may even be the same. Prove that there is a set of 38 of the 75 balls that completes at least 48
        lines in the hall, counting the lines of all the cards together.
    """,
    hint="You need not find the set. Can every value of a random variable be below its mean?",
    solution=r"""
        Draw 38 balls at random, and let $X$ be the number of complete lines in the hall. On each card, four lines
        need four numbers and eight lines need five. By linearity, however the cards depend on each other,
        $E[X] = 100\,(4p_4 + 8p_5)$, which is about $47.6$.

        If every draw gave at most 47 lines, the average over all draws would be at most 47. It is more, so some
        draw gives more than 47. The number of lines is a whole number, so that draw gives at least 48.
    """,
    for_credit=True,
)

chapter.proof(
    "strangers",
    "A table of strangers",
    leaves_bingo=True,
    topic="expectation",
    ask=r"""
        There are $n$ guests at a party, and guest $i$ knows $d_i$ of the others. Knowing is always mutual. Prove
        that there is a group of guests, no two of whom know each other, whose size is at least

        $$\frac{1}{d_1 + 1} + \cdots + \frac{1}{d_n + 1}.$$

        Show too that, for some parties in which everybody knows somebody, no such group is larger than this sum.
    """,
    hint=r"""
        There is no chance in the question, so bring some in. Let the guests arrive in random order, and look for a
        rule that picks guest $i$ with probability $1/(d_i + 1)$.
    """,
    solution=r"""
        Let the guests arrive one at a time, with all $n!$ orders equally likely. Pick each guest who, on arriving,
        knows nobody in the room. No two picked guests know each other, for the later of the two would not have
        been picked.

        Guest $i$ is picked exactly when they are the first to arrive among $d_i + 1$ people: themselves and those
        whom they know. Exchanging the places of two of these people matches the orders in which one is first with
        those in which the other is. So each is equally likely to be first, and the probability is $1/(d_i + 1)$.

        The size of the picked group is a sum of indicators, one for each guest. By linearity, its mean is the sum
        in the question. The values of a random variable cannot all be below its mean. So at least one order picks
        a group of that size or more.

        For the last part, let the party be made of families, each of two or more, in which everybody knows their
        own family and nobody else. A family of $s$ people adds $s$ terms of $1/s$, so the sum is the number of
        families. A group of strangers can hold only one person from each.
    """,
    starred=True,
)


chapter.proof(
    "too-hopeful",
    "Always too hopeful",
    ask=r"""
        Prove that $p_u < (d/N)^u$ whenever $u \ge 2$ and $0 < d < N$.
    """,
    hint="""
        Compare $(d-i)/(N-i)$ with $d/N$ by putting them over a common denominator.
    """,
    solution=r"""
        If $u > d$ then $p_u = 0$, and we are done. Otherwise every factor of $p_u$ is positive, and

        $$\frac{d}{N} - \frac{d-i}{N-i} = \frac{i\,(N-d)}{N\,(N-i)}.$$

        This is 0 for $i = 0$ and positive for each $i$ from 1 to $u - 1$. So the first factor equals $d/N$,
        and every later one is smaller. There is at least one later factor, which makes the product smaller
        than $(d/N)^u$.
    """,
    given="$p_u$ is the chance that $u$ particular numbers are all drawn, when $d$ of the $N$ balls are.",
)


chapter.proof(
    "double",
    "Exactly double",
    ask="""
        With 75 balls, can we choose how many to draw so that a line through the centre is possible, and
        *exactly* twice as likely as a line that misses it? What if there were 76 balls?
    """,
    hint="""
        Nearly everything cancels in $p_5 / p_4$.
    """,
    solution=f"""
        The ratio $p_5/p_4$ is the last factor of $p_5$, which is $(d-4)/(N-4)$. It equals a half when
        $N = 2d - 4$. That is an even number, so it cannot happen with 75 balls. With 76 it happens at
        $d = (76 + 4)/2$, which is {(76 + 4) // 2}.
    """,
)


chapter.program(
    "mean-by-listing",
    "The mean, with no short cut",
    ask="""
        Linearity gave us the pocket card's mean number of lines without looking at a single draw. Check it by
        looking at all of them. Finish `lines_made`, which counts the lines that one draw completes.
    """,
    on_paper="""
        Six balls are drawn. Find the pocket card's mean number of lines by looking at every draw. Finish
        `lines_made`, which counts the lines that one draw completes.
    """,
    given=POCKET_CARD,
    listing="""
        from fractions import Fraction
        from itertools import combinations
        from bingo_engine import Game, line_distribution

        # The card holds 1 to 8 in reading order, round the free centre.
        rows = [{1, 2, 3}, {4, 5}, {6, 7, 8}]
        columns = [{1, 4, 6}, {2, 7}, {3, 5, 8}]
        lines = rows + columns + [{1, 8}, {3, 6}]


        def lines_made(draw):
    -       return 0  # Your count goes here.
    +       return sum(line <= draw for line in lines)


        draws = [set(draw) for draw in combinations(range(1, 13), 6)]
        mean = Fraction(sum(map(lines_made, draws)), len(draws))
        print("Mean:", mean)
        print(
            "The engine agrees:",
            mean == line_distribution(Game(3, balls=12, draws=6)).mean,
        )
    """,
    hint="""
        For two sets, `line <= draw` is true when every member of `line` is in `draw`. In a sum, true counts
        as 1.
    """,
    remark="""
        Each `line <= draw` is an indicator. The program adds the 0s and 1s one draw at a time, where
        linearity adds them one line at a time.
    """,
)
