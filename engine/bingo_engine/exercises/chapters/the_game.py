from fractions import Fraction
from functools import partial
from math import comb, factorial, perm

from ... import Game, card_count
from ...display.tex import choose, falling, number, over, product
from ...formats.answers import counted
from ..question import Chapter, Problem
from ..wording import (
    FREE_CELL,
    NO_ORDER,
    ORDER,
    OWN_COLUMNS,
    POCKET_CARD,
    POCKET_COLUMNS,
    PUT_BACK,
    REPLACEMENT,
    USUAL_CARD,
)

chapter = Chapter("Cards and draws", part="One card", place=100, preamble=USUAL_CARD, topic="combinations")


@chapter.question("One column", "Quick check", topic="product-rule", numbers=range(8, 16), cells=(3, 4, 5))
def one_column(numbers: int = 10, cells: int = 3) -> Problem:
    ways = perm(numbers, cells)
    return Problem(
        f"A column has {cells} cells and {numbers} numbers to choose from. In how many ways can it be filled?",
        "Fill it from the top. Each cell has one choice fewer than the one above.",
        f"By the product rule, ${falling(numbers, cells)} = {number(ways)}$.",
        ways,
        counted("column"),
        slips={
            "That lets a number appear twice in the column.": numbers**cells,
            NO_ORDER: comb(numbers, cells),
        },
    )


@chapter.question("A handful of balls", "Quick check", balls=range(9, 16), draws=(3, 4))
def handful(balls: int = 10, draws: int = 3) -> Problem:
    ways = comb(balls, draws)
    return Problem(
        f"{draws} balls are drawn from {balls}. How many different sets of balls can come out?",
        "Count the sequences first. How many of them give the same set?",
        f"There are ${falling(balls, draws)}$ sequences, and each set appears in ${draws}! = "
        f"{factorial(draws)}$ of them. So there are ${over(perm(balls, draws), factorial(draws))} = "
        f"{number(ways)}$ sets.",
        ways,
        counted("set"),
        slips={
            ORDER: perm(balls, draws),
            "That counts sequences in which a ball may come out again.": balls**draws,
        },
    )


@chapter.question("Small cards", "Warm-up", topic="product-rule", size=(3, 4), per_column=range(6, 13))
def small_cards(size: int = 3, per_column: int = 10) -> Problem:
    cards = card_count(Game(size, size * per_column, 0, free=False))
    return Problem(
        f"A {size}×{size} card has no free cell, and each column has {per_column} numbers of its own. "
        "How many different cards are there?",
        "Count the ways to fill one column, then use the product rule again on the columns.",
        f"One column can be filled in ${falling(per_column, size)} = {number(perm(per_column, size))}$ ways, "
        f"whatever the others hold. So there are ${number(perm(per_column, size))}^{{{size}}} = "
        f"{number(cards)}$ cards.",
        cards,
        counted("card"),
        slips={
            "That adds the columns. Any filling of one goes with any filling of the others.": size
            * perm(per_column, size),
            NO_ORDER: comb(per_column, size) ** size,
            "That lets a number appear twice in a column.": per_column ** (size * size),
        },
    )


@chapter.question(
    "A run of Bs", "Warm-up", topic="probability", calls=(2, 3, 4), per_column=(10, 12, 15, 18, 20)
)
def run_of_bs(calls: int = 3, per_column: int = 15) -> Problem:
    balls = 5 * per_column
    mixed = Fraction(perm(per_column, calls), comb(balls, calls))
    return Problem(
        f"Column B owns {per_column} of the {balls} balls. What is the chance that the first {calls} balls "
        "drawn all belong to it?",
        f"Take the sets of {calls} balls as the sample space. They are equally likely.",
        f"There are ${choose(balls, calls)} = {number(comb(balls, calls))}$ equally likely sets, and "
        f"${choose(per_column, calls)} = {number(comb(per_column, calls))}$ of them use column B alone. "
        f"The chance is ${over(comb(per_column, calls), comb(balls, calls))}$.",
        Fraction(comb(per_column, calls), comb(balls, calls)),
        slips={
            REPLACEMENT: Fraction(1, 5**calls),
            "That counts sequences on the top and sets on the bottom. Use the same for both.": mixed,
        },
    )


@chapter.question("Same numbers, different card", "Practice", topic="product-rule", size=range(3, 7))
def same_numbers(size: int = 5) -> Problem:
    game = Game(size, 3 * size**2, 0)
    heights = [sum(cell[1] == column for cell in game.numbered) for column in range(size)]
    cards = card_count(game)
    for height in heights:
        cards //= comb(3 * size, height)
    added = sum(map(factorial, heights))
    return Problem(
        f"How many {size}×{size} cards, yours included, carry exactly the same {len(game.numbered)} numbers "
        "as yours?",
        "A number cannot leave its column. What freedom is left?",
        "Each column holds the same numbers as yours, in any order"
        f"{', and a free cell stays where it is' if game.free else ''}. "
        f"That gives ${product(f'{height}!' for height in heights)} = {number(cards)}$ cards. In any round "
        "they all get the same number of marks, but they need not all make the same lines.",
        cards,
        counted("card"),
        given=OWN_COLUMNS,
        slips={
            "That lets the numbers move from one column to another.": factorial(len(game.numbered)),
            FREE_CELL: factorial(size) ** size,
            "That adds the columns. Any order of one goes with any order of the others.": added,
        },
    )


@chapter.question("Spelling BINGO", "Challenge", topic="probability", per_column=range(8, 21))
def one_from_each(per_column: int = 15) -> Problem:
    sets = comb(5 * per_column, 5)
    in_order = Fraction(per_column**5, perm(5 * per_column, 5))
    return Problem(
        f"Each of the five columns owns {per_column} balls. What is the chance that the first five balls "
        "drawn come from five different columns, in any order?",
        "Count the sets of five balls that hold one ball from each column.",
        f"Such a set is one choice from {per_column}, made five times, so there are ${per_column}^5 = "
        f"{number(per_column**5)}$ of them. There are ${choose(5 * per_column, 5)} = {number(sets)}$ sets in "
        f"all, and the chance is ${over(per_column**5, sets)}$. Counting sequences would multiply both the "
        "top and the bottom by $5!$. Either way is right, so long as you do not mix them.",
        Fraction(per_column**5, sets),
        slips={
            "That spells BINGO in order. The letters may come in any order.": in_order,
            PUT_BACK: Fraction(factorial(5), 5**5),
        },
    )


_new = partial(chapter.question, edition=2)
_away = partial(_new, leaves_bingo=True)
_ADDED = "That adds the choices. Each of the first goes with each of the second, so multiply."
_SAME_SEATING = "Two seatings are the same if everybody has the same left neighbour in both."
_CHAIRS = "That tells the chairs apart. Moving everybody one chair along gives the same seating."


@_new("Tidy columns", "Practice", per_column=range(6, 13))
def rising_columns(per_column: int = 10) -> Problem:
    outer, middle = comb(per_column, 3), comb(per_column, 2)
    return Problem(
        f"A 3×3 card has a free centre, and each column has {per_column} numbers of its own. On how many such "
        "cards do the numbers rise from top to bottom in every column?",
        "Once you have chosen a column's numbers, how many ways are there to write them in?",
        "A set of numbers can be put in rising order in just one way, so each column is a combination. There are "
        rf"${choose(per_column, 3)} \cdot {choose(per_column, 2)} \cdot {choose(per_column, 3)} = "
        rf"{outer} \cdot {middle} \cdot {outer}$ cards.",
        outer**2 * middle,
        counted("card"),
        slips={
            "That counts every card, in rising order or not.": card_count(Game(3, 3 * per_column, 0)),
            FREE_CELL: outer**3,
            _ADDED: 2 * outer + middle,
        },
    )


@_new("Lucky seven", "Practice", topic="product-rule", per_column=range(9, 21))
def lucky_seven(per_column: int = 15) -> Problem:
    others = perm(per_column - 1, 4)
    return Problem(
        f"Column B holds five different numbers from 1 to {per_column}, in any order. In how many ways can it be "
        "filled so that it holds the number 7?",
        "Place the 7 first.",
        f"The 7 has five places. The other four cells are filled in order from the other {per_column - 1} "
        rf"numbers. That gives $5 \cdot {falling(per_column - 1, 4)} = {number(5 * others)}$.",
        5 * others,
        counted("column"),
        slips={
            "That puts the 7 in one particular cell. It may be in any of them.": others,
            NO_ORDER: comb(per_column - 1, 4),
            "That lets a second 7 appear in the column.": 5 * perm(per_column, 4),
        },
    )


@_new("Three and two", "Challenge", topic="probability", per_column=range(8, 21))
def three_and_two(per_column: int = 15) -> Problem:
    one = Fraction(comb(per_column, 3) * comb(per_column, 2), comb(5 * per_column, 5))
    return Problem(
        f"Each of the five columns owns {per_column} balls. What is the chance that, of the first five balls "
        "drawn, three come from one column and two from another?",
        "Choose the two columns, and then the balls. Does the order of the two columns matter?",
        f"The sample space is the ${choose(5 * per_column, 5)}$ sets of five balls. Choose the column that gives "
        "three in 5 ways, and the one that gives two in 4. These are different jobs, so their order matters. Then "
        rf"choose the balls. The event has $5 \cdot 4 \cdot {choose(per_column, 3)} \cdot {choose(per_column, 2)}$ "
        "outcomes. Divide by the size of the sample space.",
        20 * one,
        slips={
            "That is for two particular columns. Any two will do.": one,
            "That chooses two columns, but not which of them gives three balls.": 10 * one,
            PUT_BACK: Fraction(20 * comb(5, 2), 5**5),
        },
    )


@_new("No neighbours", "Challenge", topic="probability", per_column=range(11, 21))
def no_neighbours(per_column: int = 15) -> Problem:
    gaps, sets = per_column - 4, comb(per_column, 5)
    return Problem(
        f"Column B holds five different numbers from 1 to {per_column}, chosen at random. What is the chance that "
        "no two of them are consecutive, as 7 and 8 are?",
        "Picture the numbers that are *not* chosen as a row of dots. Where can the chosen ones go?",
        f"Order plays no part, so take the ${choose(per_column, 5)}$ sets as the sample space. Lay out "
        f"{per_column - 5} dots for the numbers that are not chosen. With the two ends, they make {gaps} gaps. Put "
        "a star in five different gaps, and then number the whole row from the left. The stars give a set with no "
        f"two numbers consecutive, and each such set arises once. The chance is ${choose(gaps, 5)} \\big/ "
        f"{choose(per_column, 5)}$.",
        Fraction(comb(gaps, 5), sets),
        slips={
            "That misses a gap. There is one at each end of the row.": Fraction(comb(gaps - 1, 5), sets),
            "That is the chance that some two are consecutive.": 1 - Fraction(comb(gaps, 5), sets),
        },
    )


@_new("Only the letters", "Warm-up", topic="product-rule", calls=range(3, 8))
def changing_letters(calls: int = 5) -> Problem:
    return Problem(
        f"You write down the letter, B, I, N, G or O, of each of the first {calls} calls, in order. How many "
        "different lists are possible in which no letter comes twice in a row?",
        "Write the list from the start. How many letters are allowed at each step?",
        "The first letter has 5 options. Each later one has 4, whatever came before, since only the letter just "
        f"called is ruled out. By the product rule there are $5 \\cdot 4^{{{calls - 1}}}$ lists.",
        5 * 4 ** (calls - 1),
        counted("list"),
        given="Each of the five letters owns 15 balls.",
        slips={
            "That lets a letter come twice in a row.": 5**calls,
            "That rules out a letter for the first call too. Nothing comes before it.": 4**calls,
            "That never lets a letter come back. It may, after a different one.": perm(5, calls),
        },
    )


@_new("The same number in the same place", "Practice", topic="inclusion-exclusion", per_column=range(8, 21))
def same_cell(per_column: int = 15) -> Problem:
    different = Fraction(per_column - 1, per_column) ** 5
    return Problem(
        f"Each of the five columns has {per_column} numbers of its own. You hold one card, and a friend is dealt "
        "any card at random. What is the chance that, somewhere in the top row, you both have the same number in "
        "the same cell?",
        "Count your friend's top rows that differ from yours in every cell.",
        f"Your friend has ${per_column}^5$ possible top rows. They are equally likely, since each leaves the same "
        f"number of ways to fill the rest of the card. To differ from yours everywhere, each cell has "
        f"{per_column - 1} options. So the chance is $1 - {per_column - 1}^5 \\big/ {per_column}^5$.",
        1 - different,
        slips={
            "That is the chance that the two rows differ in every cell.": different,
            "That adds five cases that overlap. The rows can agree in several cells.": Fraction(
                5, per_column
            ),
            "That is the chance that they agree in every cell. One is enough.": Fraction(1, per_column**5),
        },
    )


@_new("Two cells in a line", "Practice", size=(5, 7, 9, 11))
def pairs_in_line(size: int = 5) -> Problem:
    plain, central = comb(size, 2), comb(size - 1, 2)
    pairs = (2 * size - 2) * plain + 4 * central
    return Problem(
        f"A {size}×{size} card has a free centre. In how many ways can you choose two of its numbered cells that "
        "lie in the same row, column or long diagonal?",
        "Choose the line first. Can one pair of cells belong to two lines?",
        "Two cells share at most one line, so we may count each line's pairs and add. The four lines through the "
        f"centre have {size - 1} numbered cells each, and the other {2 * size - 2} have {size}. That gives "
        rf"$4 \cdot {choose(size - 1, 2)} + {2 * size - 2} \cdot {choose(size, 2)}$.",
        pairs,
        counted("pair", "way"),
        slips={
            "That lets the free centre be one of the two. It has no number.": (2 * size + 2) * plain,
            "That leaves out the diagonals.": pairs - 2 * central,
            ORDER: 2 * pairs,
        },
    )


@_new("A line on the fifth call", "Challenge", topic="probability", balls=range(50, 101, 5))
def fifth_call(balls: int = 75) -> Problem:
    plain, central = 8 * factorial(5), 4 * (balls - 4) * 4 * factorial(4)
    return Problem(
        f"You hold a 5×5 card with a free centre, and the drum has {balls} balls. How many different lists of the "
        "first five calls, in order, give you your first line on exactly the fifth call?",
        "A line through the centre leaves one call to spare. Where in the list may that call be?",
        "Two lines need at least eight numbers, so a list completes only one, and we may add over the lines. Each "
        "of the 8 that miss the centre uses all five calls, in $5!$ orders. Each of the 4 through the centre leaves "
        f"a spare ball, which is any of the other {balls - 4}. That ball may not come last, or the line would be "
        "complete on the fourth call. So it has 4 places, and the line's own balls fill the rest in $4!$ ways. The "
        rf"total is $8 \cdot 5! + 4 \cdot {balls - 4} \cdot 4 \cdot 4!$.",
        plain + central,
        counted("list"),
        slips={
            "That includes the lists that complete a line on the fourth call.": plain + central * 5 // 4,
            "That keeps the spare ball off the card. It may mark a cell outside the line.": plain
            + 4 * (balls - 24) * 4 * factorial(4),
            "That counts only the lines through the centre.": central,
            FREE_CELL: 12 * factorial(5),
        },
    )


@_away("A chair and a secretary", "Warm-up", members=range(9, 16), others=(2, 3))
def officers(members: int = 12, others: int = 3) -> Problem:
    return Problem(
        f"A club of {members} members chooses a committee: a chair, a secretary and {others} ordinary members. "
        "Nobody has two places. In how many ways can it do so?",
        "Order matters for the two officers, but not for the rest.",
        f"Choose the chair, then the secretary, and then a set of {others} from those who are left: "
        rf"${falling(members, 2)} \cdot {choose(members - 2, others)}$.",
        perm(members, 2) * comb(members - 2, others),
        counted("committee"),
        slips={
            "That chooses the people, but not who holds each office.": comb(members, others + 2),
            "That puts the ordinary members in order too.": perm(members, others + 2),
            "That lets an officer be an ordinary member as well.": perm(members, 2) * comb(members, others),
        },
    )


@_away("Enough teachers", "Practice", teachers=range(5, 9), students=range(7, 12))
def mixed_committee(teachers: int = 6, students: int = 8) -> Problem:
    cases = {some: comb(teachers, some) * comb(students, 5 - some) for some in (3, 4, 5)}
    terms = " + ".join(choose(teachers, some) + choose(students, 5 - some) for some in cases)
    return Problem(
        f"A committee of five is chosen from {teachers} teachers and {students} students. How many committees have "
        "at least three teachers?",
        "Take three, four and five teachers as separate cases.",
        f"In each case, choose the teachers and then the students. The cases do not overlap, so add: ${terms}$.",
        sum(cases.values()),
        counted("committee"),
        slips={
            "That has exactly three teachers. Four or five will do as well.": cases[3],
            "That chooses three teachers and then any two people, so it counts some committees many times.": comb(
                teachers, 3
            )
            * comb(teachers + students - 3, 2),
        },
    )


@_away("Even, with no repeats", "Challenge", topic="product-rule", digits=range(3, 8))
def even_numbers(digits: int = 4) -> Problem:
    middle = perm(8, digits - 2)
    return Problem(
        f"How many even numbers of {digits} digits have all their digits different? The first digit may not be 0.",
        "Choose the last digit first. Does the first digit always have the same number of options?",
        "The options for the first digit depend on whether the last is 0, so take two cases. If the last is 0, "
        "the first has 9 options. If the last is 2, 4, 6 or 8, the first has only 8, since it can be neither that "
        "digit nor 0. In both cases the middle is filled in order from the 8 digits that are left. The total is "
        rf"$(9 + 4 \cdot 8) \cdot {falling(8, digits - 2)}$.",
        (9 + 4 * 8) * middle,
        counted("number"),
        slips={
            "That lets the first digit be 0.": 5 * 9 * middle,
            "That gives the first digit 8 options every time. It has 9 when the last digit is 0.": 5
            * 8
            * middle,
            "That halves all the numbers with different digits, but more of them are even than odd.": 81
            * middle
            // 2,
        },
    )


@_away("A round table", "Warm-up", people=range(6, 11))
def round_table(people: int = 7) -> Problem:
    return Problem(
        f"In how many ways can {people} people sit at a round table? {_SAME_SEATING}",
        "Let one person sit anywhere, and fill the other chairs from there.",
        f"Going round from one chosen person, the others can come in any order. That gives ${people - 1}!$.",
        factorial(people - 1),
        counted("seating"),
        slips={
            _CHAIRS: factorial(people),
            "That treats a seating and its mirror image as the same, but left and right differ.": factorial(
                people - 1
            )
            // 2,
        },
    )


@_away("Keep them together", "Practice", books=range(7, 11), atlases=(3, 4))
def books_together(books: int = 8, atlases: int = 3) -> Problem:
    things = books - atlases + 1
    return Problem(
        f"A shelf holds {books} different books, of which {atlases} are atlases. In how many orders can they "
        "stand, if the atlases must be next to each other?",
        "Tie the atlases into one bundle.",
        f"The bundle and the other books are {things} things, which have ${things}!$ orders. Inside the bundle "
        rf"there are ${atlases}!$ orders. That gives ${things}! \cdot {atlases}!$.",
        factorial(things) * factorial(atlases),
        counted("order"),
        slips={
            "That keeps the atlases in one fixed order.": factorial(things),
            "That keeps the atlases in one place. They may stand anywhere on the shelf.": factorial(
                things - 1
            )
            * factorial(atlases),
        },
    )


@_away("Keep them apart", "Challenge", adults=range(5, 9), children=(3, 4))
def kept_apart(adults: int = 6, children: int = 3) -> Problem:
    ways = factorial(adults - 1) * perm(adults, children)
    return Problem(
        f"In how many ways can {adults} adults and {children} children sit at a round table, with no two children "
        f"side by side? {_SAME_SEATING}",
        "Seat the adults first. Then bring chairs for the children.",
        f"The adults have ${adults - 1}!$ circular arrangements. Each leaves {adults} gaps, which we can tell "
        "apart by the adults beside them. Each child needs a different gap, and it matters which child is where. "
        rf"That gives ${adults - 1}! \cdot {falling(adults, children)}$.",
        ways,
        counted("seating"),
        slips={
            "That chooses the gaps, but not which child sits in each.": ways // factorial(children),
            _CHAIRS: ways * (adults + children),
            "That seats them in a row, which has a gap at each end.": factorial(adults)
            * perm(adults + 1, children),
        },
    )


@_away("Two pairs", "Challenge", topic="probability", ranks=range(8, 14))
def two_pairs(ranks: int = 13) -> Problem:
    hands = comb(ranks, 2) * comb(4, 2) ** 2 * 4 * (ranks - 2)
    return Problem(
        f"A pack has {ranks} ranks, with four cards of each. How many hands of five cards hold two cards of one "
        "rank, two of another, and one of a third?",
        "Choose the ranks of the pairs together. Why not one after the other?",
        f"The two pairs have the same job, so their ranks are a set: ${choose(ranks, 2)}$ choices. Each pair is "
        f"two of four cards, in ${choose(4, 2)}$ ways. The last card is any of the {4 * (ranks - 2)} of the other "
        rf"ranks. That gives ${comb(ranks, 2)} \cdot 6 \cdot 6 \cdot {4 * (ranks - 2)}$.",
        hands,
        counted("hand"),
        slips={
            "That counts “twos and fives” and “fives and twos” as different hands.": 2 * hands,
            "That lets the last card share a rank with a pair.": hands * (ranks - 1) // (ranks - 2),
            "That chooses the last card's rank, but not its suit.": hands // 4,
        },
    )


@_away("Cutting a disc", "Starred", points=range(8, 17))
def chords(points: int = 12) -> Problem:
    pieces = 1 + comb(points, 2) + comb(points, 4)
    return Problem(
        f"Mark {points} points on a circle, and join every two by a straight chord. No three chords meet at one "
        "point inside the circle. Into how many pieces do the chords cut the disc?",
        "Do not trust the pattern of the first five cases. Draw the chords one at a time. How many pieces does "
        "each add?",
        "Start with the whole disc, which is one piece, and draw the chords one at a time. Suppose that a new "
        "chord crosses $c$ of the earlier ones. The crossings are all different points, so they cut it into "
        "$c + 1$ parts. Each part cuts one piece in two. So the chord adds one piece, and one more for each "
        "crossing.\n\n"
        "Each crossing is made just once, by the later of its two chords. So at the end the number of pieces is "
        "1, plus the number of chords, plus the number of crossings.\n\n"
        "A chord is a set of two of the points. A crossing belongs to two chords, whose ends are four different "
        "points. And any four of the points give exactly one crossing, since they are the corners of a "
        "quadrilateral whose two diagonals cross and whose sides do not. So the crossings match the sets of four "
        f"points, and there are $1 + {choose(points, 2)} + {choose(points, 4)} = {number(pieces)}$ pieces.",
        pieces,
        counted("piece", "region"),
        slips={
            "The count doubles for the first few points, but the pattern fails at six.": 2 ** (points - 1),
            "That lets every two chords cross inside the circle. Many pairs do not.": 1
            + comb(points, 2)
            + comb(comb(points, 2), 2),
            "That counts the crossings. The question asks for the pieces.": comb(points, 4),
        },
    )


chapter.proof(
    "rising-order",
    "In rising order",
    ask=r"""
        All $n$ balls are drawn from a drum, and every order is equally likely. Choose any $k$ of the balls
        beforehand. Prove that the probability that these come out in rising order, whether or not other balls
        come between them, is $1/k!$.
    """,
    hint="Build an order by first choosing the places that the chosen balls will take.",
    solution=r"""
        The sample space has $n!$ orders. To build one in the event, choose the $k$ places of the chosen balls in
        $\binom{n}{k}$ ways. There is one way to fill those places in rising order, and there are $(n-k)!$ ways to
        fill the rest. Different choices build different orders. So the event has $\binom{n}{k}(n-k)! = n!/k!$
        outcomes, and its probability is $1/k!$.
    """,
    for_credit=True,
)

chapter.proof(
    "pairing-off",
    "Pairing off",
    leaves_bingo=True,
    ask=r"""
        A class of $2n$ students is divided into $n$ pairs, which have no names and no order. By counting the ways
        to do this twice, prove that

        $$\frac{(2n)!}{2^n\,n!} = 1 \cdot 3 \cdot 5 \cdots (2n-1).$$
    """,
    hint="For one side, stand the class in a row. For the other, let the youngest student choose first.",
    solution=r"""
        Stand the students in a row, in one of $(2n)!$ orders, and pair the first two, the next two, and so on. A
        given pairing comes from $n!$ orders of its pairs, with 2 orders inside each pair. So every pairing is
        counted $2^n\,n!$ times, and the left side counts each once.

        Or list the students by age, and let the youngest choose a partner, in $2n - 1$ ways. Then the youngest who
        is left chooses, in $2n - 3$ ways, and so on. Each pairing arises from exactly one sequence of choices, so
        by the product rule the right side counts the pairings too.
    """,
    for_credit=True,
)

chapter.proof(
    "always-sharing",
    "Every two share a number",
    leaves_bingo=True,
    ask=r"""
        A printer wants many different sets of $k$ numbers from 1 to $n$, where $n \ge 2k$, such that every two of
        the sets share a number. One way is to put the number 1 in every set, which gives $\binom{n-1}{k-1}$ sets.
        Prove that no way gives more. (This is the theorem of Erdős, Ko and Rado.)
    """,
    hint=r"""
        Seat the numbers at a round table. How many of the printer's sets can be sitting in $k$ chairs side by side?
        Then count over all the seatings.
    """,
    solution=r"""
        Seat the $n$ numbers at a round table, and call $k$ chairs side by side an *arc*. We first show that at most
        $k$ of the printer's sets can be arcs in one seating.

        Suppose that one of them is an arc $A$. Any other that is an arc overlaps $A$, and since $n \ge 2k$ it ends
        or begins at one of the $k - 1$ gaps inside $A$. At each such gap, one arc ends and one begins. Those two
        share no chair, again because $n \ge 2k$, so at most one of them is the printer's. With $A$ itself, that
        makes at most $k$.

        Now let the printer have $m$ sets. Count the ways to choose a seating together with one of those sets that
        is an arc in it. There are $(n-1)!$ circular arrangements, so the count is at most $k\,(n-1)!$.

        Or choose the set first. To seat it as an arc, put its numbers in order in $k!$ ways, and then go on round
        the table with the others in $(n-k)!$ ways. So the count is exactly $m\,k!\,(n-k)!$. Therefore

        $$m \le \frac{k\,(n-1)!}{k!\,(n-k)!} = \binom{n-1}{k-1}.$$
    """,
    starred=True,
)


chapter.proof(
    "symmetry",
    "The balls left behind",
    topic="identities",
    ask="""
        Without using the formula, explain why a game that draws 37 balls from 75 has exactly as many draws
        as one that draws 38. State the general rule.
    """,
    hint="""
        Look in the drum when the round is over.
    """,
    solution=r"""
        Choosing 38 balls to come out is the same as choosing 37 to stay in. This pairs each set of 38 with
        one set of 37, and misses none, so there are equally many. In general,
        $\binom{n}{k} = \binom{n}{n-k}$.
    """,
    given="A *draw* is the set of balls that come out, in any order.",
)


chapter.proof(
    "last-ball",
    "The last ball",
    topic="probability",
    ask="""
        A friend says that the 38th ball is less likely to be number 7 than the first ball is, “because 7
        has probably gone by then”. Prove that both chances are $1/75$.
    """,
    hint="""
        Count the orders of 38 balls that have 7 in the last place. You may fill the places in any order you
        like.
    """,
    solution=r"""
        There are $75 \cdot 74 \cdots 38$ equally likely orders. To count those that end in 7, fill the last
        place first, in one way, and then the other 37 places from the other 74 balls, in
        $74 \cdot 73 \cdots 38$ ways. The ratio is $1/75$, and the same argument works for any place. Your
        friend has noticed that 7 may be gone, and has overlooked that if it is not, there are far fewer
        other balls to choose from.
    """,
)


chapter.program(
    "every-card",
    "Every pocket card",
    ask="""
        We counted the pocket cards with the product rule. Check it the slow way: make `cards` a list of all
        of them, where a card is its three columns. Change the program and press Run, as often as you like.
        Its last line checks you against the *engine*, the Python package that works out this book's figures.
    """,
    on_paper="""
        Count the pocket cards the slow way: make `cards` a list of all of them, where a card is its three
        columns. The order of the numbers in a column matters.
    """,
    given=f"{POCKET_CARD} {POCKET_COLUMNS}",
    listing="""
        from itertools import permutations, product
        from bingo_engine import Game, card_count

        first = permutations([1, 2, 3, 4], 3)
    -   cards = []  # Your list goes here.
    +   middle = permutations([5, 6, 7, 8], 2)
    +   last = permutations([9, 10, 11, 12], 3)
    +   cards = list(product(first, middle, last))

        print("Cards:", len(cards))
        print("The engine agrees:", len(cards) == card_count(Game(3, balls=12, draws=6)))
    """,
    hint="""
        `permutations([5, 6, 7, 8], 2)` gives every middle column. `product(a, b, c)` gives every way to take
        one thing from each of three lists.
    """,
    remark="""
        `product` is the product rule as a program: it makes each choice in turn, in every possible way.
    """,
)
