from fractions import Fraction
from math import comb, factorial, perm

from ... import Game
from ...display import tex
from ...formats.answers import counted
from ...ways.rooks import derangements, fullest_loser_count, placements_avoiding, rook_numbers
from ..question import Chapter, Problem
from ..wording import USUAL_CARD

chapter = Chapter(
    "The fullest losing card",
    part="Ways to count",
    place=230,
    preamble=USUAL_CARD,
    edition=2,
    topic="derangements",
)

_ROOKS = "A *placement* of rooks has no two in the same row or column. The rooks are all alike."
_WAYS = counted("way", "placement")
_ONCE = "That takes away the forbidden cases one by one, so a case with two faults is taken away twice."


def _falling(size: int) -> list[tuple[int, int]]:
    return [(i, i) for i in range(size)]


def _cross(size: int) -> set[tuple[int, int]]:
    return {*_falling(size), *((i, size - 1 - i) for i in range(size))}


def _alternating(size: int, numbers: list[int]) -> str:
    terms = (
        rf"{'-' if k % 2 else '+'} {tex.number(r)} \cdot {size - k}!" for k, r in enumerate(numbers) if k
    )
    return f"{size}! {' '.join(terms)}"


@chapter.question("The fullest row", "Quick check", topic="pigeonhole", marks=(7, 8, 11, 13, 16, 17, 19))
def fullest_row(marks: int = 13) -> Problem:
    most = -(-marks // 5)
    return Problem(
        f"A 5×5 card with no free cell has {marks} marks. What is the largest $k$ for which you can be sure that "
        "some row has at least $k$ marks?",
        "The marks are the objects and the rows are the boxes. Share them out as evenly as you can.",
        f"Five rows with at most {most - 1} each hold at most {5 * (most - 1)} marks, so some row has at least "
        f"{most}. You cannot be sure of more, because five rows with at most {most} each have room for them all.",
        most,
        counted("mark"),
        slips={
            "That rounds the mean down. Five rows with so few cannot hold all the marks.": most - 1,
            "A row can have that many, but it need not. Share the marks out evenly.": most + 1,
        },
    )


@chapter.question("Not in the corner", "Quick check", size=range(4, 9))
def not_the_corner(size: int = 6) -> Problem:
    return Problem(
        f"How many placements of {size} rooks on a {size}×{size} board leave the top left corner empty?",
        "Go down the rows. Only the first row has lost a choice.",
        f"The first rook has {size - 1} columns to choose from. The others then go in the remaining columns in any "
        rf"order, which gives ${size - 1} \cdot {size - 1}!$ placements.",
        (size - 1) * factorial(size - 1),
        _WAYS,
        given=_ROOKS,
        slips={
            "That counts the placements that do use the corner.": factorial(size - 1),
            "That takes away one placement, but many of them use the corner.": factorial(size) - 1,
        },
    )


@chapter.question("One on the diagonal", "Quick check", size=range(4, 8))
def one_on_diagonal(size: int = 5) -> Problem:
    others = derangements(size - 1)
    return Problem(
        f"How many placements of {size} rooks on a {size}×{size} board have exactly one rook on the diagonal that "
        "starts at the top left corner?",
        "Choose that rook, and cross out its row and column. What must the others do?",
        f"There are {size} places for that rook. The others must miss the diagonal of the smaller board, which they "
        rf"do in $D_{size - 1} = {others}$ ways. That makes ${size} \cdot {others}$.",
        size * others,
        _WAYS,
        given=_ROOKS,
        slips={
            "That fixes which rook is on the diagonal. It could be any of them.": others,
            "That lets the other rooks stand on the diagonal too.": factorial(size),
            "That counts the placements with at least one rook there.": factorial(size) - derangements(size),
        },
    )


@chapter.question(
    "Socks in the dark",
    "Warm-up",
    topic="pigeonhole",
    leaves_bingo=True,
    colours=(3, 4, 5, 7),
    alike=(3, 4, 6),
)
def socks(colours: int = 5, alike: int = 4) -> Problem:
    most = colours * (alike - 1)
    return Problem(
        f"A drawer holds plenty of socks in each of {colours} colours. How many must you take, without looking, to "
        f"be sure of {alike} of one colour?",
        "How many can you hold and still fail?",
        f"You can fail with {alike - 1} of each colour, which is {most} socks. With one more, the pigeonhole "
        f"principle gives {alike} of some colour.",
        most + 1,
        counted("sock"),
        slips={
            "With that many you can still fail, if the colours come evenly.": most,
            "That is enough, but fewer will do. You need only one colour to get there.": colours * alike,
        },
    )


@chapter.question("The latest call", "Warm-up", topic="pigeonhole", size=(4, 6, 7, 8, 9))
def latest_call(size: int = 7) -> Problem:
    balls = 15 * size
    return Problem(
        f"A {size}×{size} card is played with {balls} balls. Some sets of {size} gaps break all its lines. What is "
        "the latest call on which its first line can come?",
        "How many balls must still be in the drum while the card has no line?",
        f"A card with no line has a gap in each of its {size} rows, so at most ${balls} - {size}$ balls are out. "
        f"That can happen, and then the next call, number {balls - size + 1}, must complete a row.",
        balls - size + 1,
        counted("call"),
        slips={
            "After that call the card can still be without a line.": balls - size,
            "That supposes that every ball is on the card. The others can all come first.": size**2
            - size % 2
            - size
            + 1,
        },
    )


@chapter.question("Scattered marks", "Practice", marks=(2, 3, 4, 5))
def scattered(marks: int = 3) -> Problem:
    every, centred = comb(5, marks) * perm(5, marks), comb(4, marks - 1) * perm(4, marks - 1)
    return Problem(
        f"Your 5×5 card has exactly {marks} marks, not counting the free centre. What is the chance that no two "
        "of them are in the same row or the same column?",
        "The marks stand like rooks. Count them on the whole board, rows first. Then take away the ways that use "
        "the centre.",
        f"On the whole board, choose the rows in ${tex.choose(5, marks)}$ ways. Going down those rows, choose the "
        f"columns in ${tex.falling(5, marks)}$ ways. That makes {every}. With one rook in the centre, the rest "
        rf"stand on a 4×4 board, in ${tex.choose(4, marks - 1)} \cdot {tex.falling(4, marks - 1)} = {centred}$ ways. "
        f"So ${every} - {centred}$ of the ${tex.choose(24, marks)}$ equally likely markings have no two marks in a "
        "row or column. A card with no free cell gives the same chance. Can you see why?",
        Fraction(every - centred, comb(24, marks)),
        slips={
            "That counts ways with a mark in the centre, which is free.": Fraction(every, comb(24, marks)),
            "That divides a count of sets by a count of orders.": Fraction(every - centred, perm(24, marks)),
        },
    )


@chapter.question("Coats at the door", "Practice", leaves_bingo=True, people=(6, 7, 8), right=(2, 3))
def coats(people: int = 7, right: int = 2) -> Problem:
    wrong, total = derangements(people - right), factorial(people)
    return Problem(
        f"The coats of {people} guests are handed back at random, one each. What is the chance that exactly {right} "
        "guests get their own?",
        "Choose the lucky guests. All the others must get a wrong coat.",
        f"There are ${tex.choose(people, right)}$ sets of lucky guests, and $D_{people - right} = {wrong}$ ways for "
        rf"all the others to be wrong. The chance is ${comb(people, right)} \cdot {wrong} / {people}!$.",
        Fraction(comb(people, right) * wrong, total),
        slips={
            "That lets some of the other guests get their own coats too.": Fraction(1, factorial(right)),
            "That is for one particular set of lucky guests.": Fraction(wrong, total),
        },
    )


@chapter.question("Holding out to the end", "Practice", balls=(16, 20, 24, 32, 40, 60))
def holding_out(balls: int = 20) -> Problem:
    return Problem(
        f"A 4×4 card with no free cell is played with {balls} balls. Exactly 10 sets of four gaps break all its "
        f"lines. What is the chance that its first line comes on call {balls - 3}?",
        "Look at the last four balls in the drum.",
        f"This happens just when the last four balls are one of those 10 sets. All ${tex.choose(balls, 4)}$ sets of "
        f"four are equally likely to be last, so the chance is $10 / {tex.number(comb(balls, 4))}$.",
        Fraction(10, comb(balls, 4)),
        slips={
            "That counts every placement of four rooks, but some leave a diagonal complete.": Fraction(
                24, comb(balls, 4)
            ),
            "That divides a count of sets by a count of orders.": Fraction(10, perm(balls, 4)),
            "Before that call there are four balls in the drum, not three.": Fraction(10, comb(balls, 3)),
        },
    )


@chapter.question("The corners are marked", "Practice", size=(5, 7, 9))
def corners_marked(size: int = 5) -> Problem:
    corners = [(row, column) for row in (0, size - 1) for column in (0, size - 1)]
    forbidden = [*corners, (size // 2, size // 2)]
    return Problem(
        f"A {size}×{size} card has a free centre, and its four corners are its only marks. How many sets of {size} "
        "unmarked numbers, if they are never called, would break every row and every column? Ignore the diagonals.",
        "The gaps are a placement of rooks with five forbidden cells. Find the rook numbers of those cells.",
        "The forbidden cells are the corners and the centre, so $r_1 = 5$. Two rooks can stand on opposite corners "
        "in 2 ways, or on the centre and a corner in 4, so $r_2 = 6$. Three must use the centre and opposite "
        f"corners, so $r_3 = 2$. The count is ${_alternating(size, rook_numbers(forbidden))}$.",
        placements_avoiding(size, forbidden),
        counted("set", "way"),
        slips={
            "That allows a gap in the free centre.": placements_avoiding(size, corners),
            "That allows a gap in a corner, but the corners are marked.": placements_avoiding(
                size, forbidden[4:]
            ),
            _ONCE: (size - 5) * factorial(size - 1),
        },
    )


@chapter.question(
    "A given difference", "Practice", topic="pigeonhole", leaves_bingo=True, blocks=(3, 5), step=(3, 4, 5)
)
def difference(blocks: int = 5, step: int = 4) -> Problem:
    top, boxes = blocks * step, step * (blocks + 1) // 2
    return Problem(
        f"How many different whole numbers from 1 to {top} must you choose, to be sure that two of them differ by "
        f"exactly {step}?",
        f"Make boxes that hold two numbers {step} apart, or one number alone. Then look for a choice that fails.",
        f"Cut the numbers into {blocks} blocks of {step}. Pair each number of the first block with the one {step} "
        f"above it, and go on in the same way with the unused blocks. That gives {boxes - step} pairs, and the last "
        f"block gives {step} single numbers. With {boxes} boxes, any {boxes + 1} numbers include a pair. And {boxes} "
        "are not enough: take the first block, the third, and so on.",
        boxes + 1,
        counted("number"),
        slips={
            "With that many you can still fail, by taking a block of numbers, skipping a block, and so on.": boxes,
            "That supposes that the numbers all fall into pairs. Some are left over.": top // 2 + 1,
            "That forces a difference that is a multiple of the one that we want.": step + 1,
        },
    )


@chapter.question("Names from a hat", "Challenge", leaves_bingo=True, couples=(3, 4, 5))
def couples(couples: int = 3) -> Problem:
    size = 2 * couples
    forbidden = [(i, j) for i in range(size) for j in range(size) if i // 2 == j // 2]
    numbers = rook_numbers(forbidden)
    return Problem(
        f"The {size} people in {couples} couples put their names in a hat, and each draws one. In how many ways can "
        "it happen that nobody draws their own name or their partner's?",
        "The forbidden cells form separate 2×2 blocks. In how many ways can one block hold no rook, one, or two?",
        "A block holds no rook in 1 way, one in 4 ways and two in 2 ways. Blocks share no row or column, so their "
        "choices multiply. To keep count, write a block as $1 + 4x + 2x^2$, where the power of $x$ is the number of "
        "rooks. Multiplying out such brackets takes one term from each, multiplies the ways and adds the rooks. "
        rf"So $r_k$ is the coefficient of $x^k$ in $(1 + 4x + 2x^2)^{couples}$. From $r_0$ on, "
        f"these are {', '.join(map(str, numbers))}. The count is ${_alternating(size, numbers)}$.",
        placements_avoiding(size, forbidden),
        _WAYS,
        slips={
            "That forbids your own name, but allows your partner's.": derangements(size),
            "That makes both partners draw from the same other couple.": derangements(couples) * 2**couples,
        },
    )


@chapter.question("A larger card", "Challenge", size=(7, 9, 11))
def larger_card(size: int = 7) -> Problem:
    centred, both = factorial(size - 1), placements_avoiding(size, _cross(size))
    answer = fullest_loser_count(Game(size, size**2, 0))
    numbers = rook_numbers(_cross(size))
    return Problem(
        f"A {size}×{size} card has a free centre. How many sets of {size} gaps break all its lines?",
        "To count the placements that miss both diagonals, find the rook numbers of their cells. Apart from the "
        "centre, those cells come in sets of four, at the corners of a square. Different sets share no row or column.",
        f"Of the ${size}!$ placements, ${size - 1}!$ use the centre and must go. Each diagonal is missed by "
        f"$D_{size} = {tex.number(derangements(size))}$ of the rest. Four corners of a square hold 0, 1 or 2 rooks in "
        "1, 4 or 2 ways. Write that as $1 + 4x + 2x^2$, where the power of $x$ is the number of rooks, and write the "
        "centre as $1 + x$. Multiplying out brackets multiplies the ways and adds the rooks, so the rook numbers of "
        "the two diagonals together are the coefficients of "
        f"$(1 + x)(1 + 4x + 2x^2)^{size // 2}$. So both are missed by ${_alternating(size, numbers)} = "
        rf"{tex.number(both)}$. The answer is ${size}! - {size - 1}! - 2 D_{size} + {tex.number(both)}$.",
        answer,
        counted("set", "way"),
        slips={
            "That allows a gap in the free centre.": answer + centred,
            "That takes away twice the placements that miss both diagonals.": answer - both,
        },
    )


@chapter.question("One gap to spare", "Challenge", size=range(4, 8))
def spare_gap(size: int = 5) -> Problem:
    joined = factorial(size) * size * (size - 1)
    apart = size**2 * comb(size - 1, 2) ** 2 * factorial(size - 3)
    return Problem(
        f"On a {size}×{size} card with no free cell, how many sets of {size + 1} gaps break every row and every "
        "column? Ignore the diagonals.",
        "One row has two gaps, and so has one column. Is there a gap where they cross?",
        "If there is a gap where the double row and the double column cross, removing it leaves a placement of "
        rf"rooks, and no other removal does. So there are ${size}! \cdot {size * (size - 1)} = {tex.number(joined)}$ "
        f"such sets. If not, choose the double row and column in ${size}^2$ ways, and the two gaps of each in "
        f"${tex.choose(size - 1, 2)}$ ways. That uses three rows and three columns, and the rest are matched in "
        f"${size - 3}!$ ways. This gives ${tex.number(apart)}$ more.",
        joined + apart,
        counted("set", "way"),
        slips={
            "That adds one gap to a placement of rooks. Some of the sets contain no such placement.": joined,
            "That leaves out the sets with a gap where the double row and column cross.": apart,
        },
    )


@chapter.question("Moving round the table", "Starred", leaves_bingo=True, people=range(6, 10))
def round_table(people: int = 8) -> Problem:
    forbidden = [(i, (i + step) % people) for i in range(people) for step in (0, 1)]
    return Problem(
        f"At a round table, {people} people sit on {people} numbered chairs. They stand up and sit down again. In how "
        "many ways can they do so, if nobody may take their old chair or the chair just to its left?",
        "Join two forbidden cells when they share a row or a column. What shape do you get? Count the ways to choose "
        "cells of that shape with no two joined.",
        f"Each forbidden cell shares its row with one other and its column with one other, and these links make a "
        f"single ring of $m = {2 * people}$ cells. So $r_k$ counts the ways to choose $k$ places on the ring with no "
        "two neighbours.\n\n"
        r"In a *row* of $m$ places there are $\binom{m-k+1}{k}$ ways: lay down the $m - k$ unchosen places, and put "
        "the chosen ones into different spaces between them or at the ends. On the ring, look at one place. If it is "
        "not chosen, a row of $m - 1$ remains. If it is, its neighbours are not, and $k - 1$ are chosen from a row of "
        r"$m - 3$. So $r_k = \binom{m-k}{k} + \binom{m-k-1}{k-1}$ for $k \ge 1$."
        f"\n\nThe count is ${_alternating(people, rook_numbers(forbidden))}$.",
        placements_avoiding(people, forbidden),
        _WAYS,
        slips={
            "That forbids only the old chair.": derangements(people),
            "That is for a bench, where one person has no chair on the left.": placements_avoiding(
                people, forbidden[:-1]
            ),
        },
    )


chapter.proof(
    "every-size",
    "Every size of card",
    topic="cases",
    ask=r"""Prove that on an $n \times n$ card with no free cell and $n \ge 3$, some $n$ gaps break every line. Then
        prove the same for a card with a free centre, where $n$ is odd and at least 5.""",
    hint="Start with all the gaps on one diagonal. Swapping the columns of two gaps keeps one in each row and column.",
    solution=r"""Put the gap of row $i$ in column $i$, and then swap the columns of the first and last gaps. Every row
        and column still has a gap. The top right corner breaks the rising diagonal. As $n \ge 3$, the gap of row 2
        has not moved, and it breaks the falling diagonal.

        If the centre is free, also swap the columns of the gaps in row 2 and in the middle row. Now no gap is in the
        centre. As $n \ge 5$, row $n - 1$ is below the middle, so its gap has not moved, and it breaks the falling
        diagonal.""",
)

chapter.proof(
    "larger-pairing",
    "The blocker on a larger card",
    topic="cases",
    ask=r"""The numbered cells of the 5×5 card can be split into twelve pairs, one in each line. Use this to prove that
        the blocker, moving second, can stop every line on any $n \times n$ card with a free centre, where $n$ is odd
        and at least 5.""",
    hint="Put a border, one cell wide, round a card that has its pairs. Which lines of the larger card still need one?",
    solution=r"""It is enough to find a pair of numbered cells in each line, with no cell in two pairs. The blocker then
        answers each move with its partner. The 5×5 card has such pairs.

        Take a card that has them, and put a border round it, one cell wide. The centre stays where it was. Each old
        row, column and diagonal grows into a line of the larger card, and keeps its pair. Only the four sides of the
        border are new lines. In each side, choose two cells that are not corners. These lie in no other side, and in
        no old pair, so the larger card has its pairs too.

        Each border adds 2 to the size. Repeating the step reaches 7, 9, 11 and every later odd number.""",
)

chapter.proof(
    "nearest",
    "The nearest whole number",
    leaves_bingo=True,
    ask=r"""Let $D_n$ be the number of derangements of $n \ge 1$ things. You may use the formula
        $D_n = n! \sum_{k=0}^{n} (-1)^k / k!$, and the fact that the same sum, continued for ever, is $1/e$.

        (a) Write $n!/e - D_n$ as an endless sum.

        (b) Suppose that $a_1 > a_2 > a_3 > \cdots$ are positive and shrink towards 0. Show that
        $a_1 - a_2 + a_3 - \cdots$ lies strictly between 0 and $a_1$.

        (c) Prove that $D_n$ is the whole number nearest to $n!/e$.""",
    hint="In (b), bracket the terms in pairs, in two different ways.",
    solution=r"""(a) The terms up to $k = n$ cancel. Apart from its sign, what is left is

        $$\frac{1}{n+1} - \frac{1}{(n+1)(n+2)} + \cdots$$

        (b) Written as $(a_1 - a_2) + (a_3 - a_4) + \cdots$, the sum is positive. Written as
        $a_1 - (a_2 - a_3) - \cdots$, it is less than $a_1$.

        (c) The terms in (a) shrink towards 0, so by (b) the distance from $D_n$ to $n!/e$ is less than $1/(n+1)$,
        which is at most $1/2$. No other whole number can be as near.""",
)

chapter.proof(
    "two-before",
    "Each from the two before",
    leaves_bingo=True,
    ask=r"""Let $D_n$ be the number of derangements of $n$ things, with $D_0 = 1$. Prove by counting, and without the
        formula for $D_n$, that for $n \ge 2$

        $$D_n = (n - 1)(D_{n-1} + D_{n-2}).$$""",
    hint="Guest 1 gets the coat of some guest $j$. Either $j$ gets the coat of guest 1, or not.",
    solution=r"""Think of $n$ guests who all get a wrong coat. Guest 1 gets the coat of guest $j$, and there are $n - 1$
        choices of $j$. Fix one.

        If $j$ gets coat 1, the other $n - 2$ guests all get wrong coats among themselves, in $D_{n-2}$ ways.

        If not, the guests $2, \ldots, n$ share the coats other than coat $j$. Each has exactly one forbidden coat,
        and no two have the same: it is coat 1 for guest $j$, and their own for the others. Renaming coat 1 as coat
        $j$ matches these cases one to one with the derangements of $n - 1$ things. So each $j$ gives
        $D_{n-1} + D_{n-2}$ ways.""",
    for_credit=True,
)

chapter.proof(
    "one-divides",
    "One divides another",
    leaves_bingo=True,
    topic="pigeonhole",
    ask=r"""Choose any $n + 1$ different whole numbers from 1 to $2n$. Prove that one of them divides another. Show also
        that this can fail for $n$ numbers.""",
    hint="Halve a number again and again until it is odd. How many results are possible?",
    solution=r"""Write each number as $2^a m$ with $m$ odd, and put it in box $m$. There are only $n$ odd numbers up to
        $2n$, so two of the chosen numbers share a box. They are $2^a m$ and $2^b m$ with $a < b$, and the first
        divides the second.

        Among the $n$ numbers from $n + 1$ to $2n$, none divides another: twice the smallest is over $2n$.""",
    for_credit=True,
)

chapter.proof(
    "rising-or-falling",
    "Rising or falling",
    topic="pigeonhole",
    ask=r"""Ten different balls are called. Prove that some four of them, not necessarily one straight after another,
        come in increasing order or in decreasing order. More generally, prove that any list of $k^2 + 1$ different
        numbers has $k + 1$ that increase or $k + 1$ that decrease, and that a list of $k^2$ need not. This is the
        Erdős–Szekeres theorem.""",
    hint="Look at the longest increasing selection that ends at each number, and at the longest decreasing one.",
    solution=r"""Label each number with a pair $(u, d)$. Here $u$ is the length of the longest increasing selection that
        ends with it, and $d$ is the length of the longest decreasing one.

        Take two numbers, $x$ earlier than $y$. If $x < y$, then $y$ extends any increasing selection that ends at
        $x$, so $y$ has the larger $u$. If $x > y$, then $y$ has the larger $d$. So all the labels are different.

        If no selection of length $k + 1$ increases or decreases, then $u$ and $d$ both lie between 1 and $k$. That
        allows only $k^2$ labels for $k^2 + 1$ numbers, against the pigeonhole principle. The ten balls are the case
        $k = 3$.

        For $k^2$ numbers, cut $1, \ldots, k^2$ into $k$ blocks of $k$ and reverse each block, as in
        $3, 2, 1, 6, 5, 4, 9, 8, 7$. An increasing selection takes at most one from each block, and a decreasing one
        stays inside a block. Neither is longer than $k$.""",
    starred=True,
)


chapter.program(
    "search",
    "Search the 6×6 card",
    ask="""
        Go through every placement of six rooks, and count those that break both diagonals. Finish
        `breaks_both`. Python counts rows and columns from 0, and `columns[row]` is the column of that row's
        rook.
    """,
    given=f"{_ROOKS} Here they stand for the empty cells of a 6×6 card, and each *breaks* every line that it "
    "is on. A *fullest loser* has no line, and as few empty cells as possible.",
    listing="""
        from itertools import permutations
        from bingo_engine import Game
        from bingo_engine.ways import fullest_loser_count

        n = 6


        def breaks_both(columns):
    -       return False  # Your test goes here.
    +       falling = any(columns[row] == row for row in range(n))
    +       rising = any(columns[row] == n - 1 - row for row in range(n))
    +       return falling and rising


        count = sum(breaks_both(columns) for columns in permutations(range(n)))
        print("Fullest losers:", count)
        print(
            "The engine agrees:",
            count == fullest_loser_count(Game(n, balls=n * n, draws=0, free=False)),
        )
    """,
    hint="""
        A rook is on the rising diagonal when its row and column add up to `n - 1`.
    """,
    remark="""
        The search looks at $n!$ placements, so it is soon too slow. The engine uses rook numbers, and can
        count a 25×25 card at once.
    """,
)
