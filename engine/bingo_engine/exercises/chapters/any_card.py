from fractions import Fraction
from functools import partial
from math import comb, factorial

from ... import Game, Line, all_drawn_probability, any_of, but_not, goal_probability, named_patterns
from ...display.tex import all_drawn, chances_of, choose
from ...formats.answers import counted
from ...rules.shapes import placements
from ..question import Chapter, Problem
from ..wording import ALL_DRAWN, FREE_CELL, JUST_ADDING, REPLACEMENT, USUAL_CARD

chapter = Chapter(
    "Any card, any pattern",
    part="Beyond one card",
    place=310,
    preamble=USUAL_CARD,
    topic="inclusion-exclusion",
)


@chapter.question("Stamps on the real card", "Quick check", draws=range(28, 51))
def corner_stamps(draws: int = 30) -> Problem:
    game = Game(draws=draws)
    p = partial(all_drawn_probability, game)
    return Problem(
        f"With {draws} of 75 balls drawn, what is the chance of a postage stamp on the 5×5 card?",
        "Here no two stamps share a cell, and none takes in the centre.",
        "Any $j$ stamps cover $4j$ numbers, so the chance is $4p_4 - 6p_8 + 4p_{12} - p_{16}$. Here "
        f"{chances_of(game, 4, 8, 12, 16)}.",
        goal_probability(game, any_of(*named_patterns("postage stamp", game))),
        given="A *postage stamp* is a fully marked 2×2 block in any corner of the card.",
        slips={
            JUST_ADDING: 4 * p(4),
            "That is the chance of one particular stamp. Any corner will do.": p(4),
        },
    )


@chapter.question("Speed bingo", "Quick check", topic="probability", draws=range(18, 29))
def speed_bingo(draws: int = 25) -> Problem:
    game = Game(3, 30, draws, free=False)
    return Problem(
        f"What is the chance that a 30-ball card is full after {draws} calls?",
        "The full card is one pattern.",
        rf"It holds nine numbers, so the chance is $p_9 = {choose(21, draws - 9)} \big/ {choose(30, draws)}$.",
        goal_probability(game, *named_patterns("full card", game)),
        given="A *30-ball card* is 3×3, with no free cell, and its drum holds 30 balls.",
        slips={
            REPLACEMENT: Fraction(draws, 30) ** 9,
            "That gives the card a free cell, and a 30-ball card has none.": all_drawn_probability(game, 8),
        },
    )


@chapter.question("The frame", "Warm-up", topic="probability", size=(4, 5), draws=range(56, 73, 2))
def frame(size: int = 4, balls: int = 80, draws: int = 60) -> Problem:
    game = Game(size, balls, draws)
    (border,) = named_patterns("frame", game)
    u = len(border.cells)
    return Problem(
        f"With {draws} of {balls} balls drawn, what is the chance that the whole border of a {size}×{size} card "
        "is marked?",
        "Count the cells of the border, without counting a corner twice.",
        rf"The border has $4 \cdot {size} - 4 = {u}$ cells, so the chance is "
        rf"$p_{{{u}}} = {choose(balls - u, draws - u)} \big/ {choose(balls, draws)}$.",
        goal_probability(game, border),
        slips={
            "That counts each corner twice, once for each of its sides.": all_drawn_probability(
                game, 4 * size
            ),
            REPLACEMENT: Fraction(draws, balls) ** u,
        },
    )


@chapter.question("Room for a six pack", "Practice", topic="product-rule", size=(5, 6, 7, 9, 10))
def count_places(size: int = 7) -> Problem:
    block = Line("six pack", [(row, column) for row in range(2) for column in range(3)])
    inner = 2 * (size - 2) * (size - 3)
    return Problem(
        f"In how many places can a six pack lie on a {size}×{size} card?",
        "A block is fixed by its top left cell and which way up it is.",
        f"A block two cells high and three wide can start in any of {size - 1} rows and {size - 2} columns. "
        rf"By symmetry there are as many upright ones, so there are $2 \cdot {size - 1} \cdot {size - 2}$.",
        len(placements(block, Game(size, size**2, 0), slide=True, turn=True)),
        counted("place", "position"),
        given="A *six pack* is a block of 2 cells by 3, either way up. It may cover the centre.",
        slips={
            "That lays the block one way only. It can also be turned.": (size - 1) * (size - 2),
            "That misses the last starting row and column. The block may touch the edge.": inner,
        },
    )


@chapter.question("Corners without the X", "Practice", topic="probability", draws=range(40, 65, 2))
def but_not_x(draws: int = 50) -> Problem:
    game = Game(draws=draws)
    p = partial(all_drawn_probability, game)
    goal = but_not(*named_patterns("four corners", game), *named_patterns("X", game))
    return Problem(
        f"A small prize is paid for the four corners, unless the card has the whole X. With {draws} of 75 balls "
        "drawn, what is the chance that it is paid?",
        "The X contains the four corners.",
        "Having both is the same as having the X, which holds eight numbers. The chance is $p_4 - p_8$, where "
        f"$p_4 = {all_drawn(draws, 75, 4)}$ and {chances_of(game, 8)}.",
        goal_probability(game, goal),
        given="The *X* is both diagonals.",
        slips={
            "That is the chance of the four corners, with or without the X.": p(4),
            "That treats the corners and the X as independent, but one is part of the other.": p(4)
            * (1 - p(8)),
            FREE_CELL: p(4) - p(9),
        },
    )


@chapter.question("A row or a column", "Challenge", balls=(24, 27, 30), draws=range(12, 17))
def row_or_column(balls: int = 30, draws: int = 15) -> Problem:
    game = Game(3, balls, draws, free=False, diagonals=False)
    p = partial(all_drawn_probability, game)
    return Problem(
        f"A 3×3 card has no free cell, and {draws} of {balls} balls are drawn. What is the chance of a complete "
        "row or column?",
        "Make a table of $3r + 3c - rc$ for $r$ and $c$ from 0 to 3, and gather the terms with equal values.",
        "One line covers 3 numbers, in 6 ways. A row and a column cover 5, in 9 ways, and two parallel lines "
        "cover 6, in 6 ways. Two parallel lines and one across cover 7, in 18 ways. Two of each cover 8, in 9 "
        "ways. Every other set covers all 9, and their signs must bring the total to 1, since with every ball "
        "drawn a line is certain. The chance is\n\n$$6p_3 - 9p_5 - 6p_6 + 18p_7 - 9p_8 + p_9,$$\n\n"
        f"where {chances_of(game, 3, 5, 6, 7, 8, 9)}.",
        goal_probability(game, any_of(*game.lines)),
        slips={
            JUST_ADDING: 6 * p(3),
            "That stops after the pairs of lines, which takes too much away.": 6 * p(3) - 9 * p(5) - 6 * p(6),
            "That treats the six lines as independent, but they share cells and balls.": 1 - (1 - p(3)) ** 6,
        },
    )


@chapter.question("Four in a row", "Quick check", edition=2, cells=(6, 7), draws=range(30, 56, 5))
def four_in_a_row(cells: int = 6, draws: int = 40) -> Problem:
    places, p = cells - 3, partial(all_drawn_probability, Game(draws=draws))
    runs = [Line("run", [(0, start + step) for step in range(4)]) for start in range(places)]
    return Problem(
        f"A row has {cells} numbers and no free cell, and {draws} of 75 balls are drawn. What is the chance that "
        "some four neighbouring cells are all marked?",
        "Make the table of regions. Which of them end with a count of 0?",
        f"There are {places} runs of four. Each has the count $-1$, and each of the {places - 1} runs of five has "
        "$+1$. A longer region needs its first and last runs of four, and has another run between them. The sets "
        "with that run cancel the sets without it, so the count is 0. So the "
        f"chance is ${places}p_4 - {places - 1}p_5$, where {chances_of(Game(draws=draws), 4, 5)}.",
        goal_probability(Game((1, cells), 75, draws), any_of(*runs)),
        slips={
            JUST_ADDING: places * p(4),
            "That is the chance of no run. Take it from 1.": 1 - places * p(4) + (places - 1) * p(5),
            "That treats the runs as independent, but they share cells.": 1 - (1 - p(4)) ** places,
        },
    )


@chapter.question(
    "Two who can sign", "Practice", edition=2, leaves_bingo=True, members=(10, 12, 14), seats=(4, 5, 6)
)
def two_who_can_sign(members: int = 12, seats: int = 5) -> Problem:
    two, three, four = (comb(members - fixed, seats - fixed) for fixed in (2, 3, 4))
    return Problem(
        f"A club has {members} members. Four are officers, called A, B, C and D. A letter may be signed by A with "
        f"B, by B with C, by C with D, or by D with A. How many committees of {seats} members contain a pair who "
        "may sign?",
        "The pairs are four patterns. Sort the 15 sets of them by the officers that they cover.",
        "The 4 single pairs cover two officers each. Of the 6 sets of two pairs, 4 cover three officers, and 2 "
        "cover all four. So do the 4 sets of three pairs, and the set of all four. Those that cover all four have "
        f"signs adding up to $-2 + 4 - 1 = 1$. Now ${choose(f'{members} - u', f'{seats} - u')}$ committees contain "
        rf"$u$ given people, so the count is $4 \cdot {two} - 4 \cdot {three} + {four}$.",
        4 * two - 4 * three + four,
        counted("committee"),
        slips={
            "That counts a committee once for each pair that it contains.": 4 * two,
            "That stops after the sets of two pairs, which takes too much away.": 4 * two
            - 4 * three
            - 2 * four,
            "That lets any two officers sign, but A with C, or B with D, may not.": 6 * two
            - 8 * three
            + 3 * four,
        },
    )


@chapter.question("Every symmetry of the lines", "Starred", topic="symmetry", edition=2, size=range(4, 9))
def every_symmetry(size: int = 7) -> Problem:
    pairs = size // 2
    orders = 2**pairs * factorial(pairs)
    return Problem(
        f"In how many ways can the cells of a {size}×{size} card be rearranged so that every line becomes a line? "
        "Count the one that moves nothing.",
        "First show that a diagonal cannot become a row, and that the rows all become rows or all become columns. "
        "Then ask which orders of the rows and columns keep the diagonals.",
        f"A row has no cell in common with {size - 1} other lines, and nor has a column. A diagonal meets every "
        "row and column, so it misses at most one line. A rearrangement keeps those counts, so diagonals become "
        "diagonals. Every row meets every column, but no other row. So the rows all become rows, or all become "
        "columns. Flipping the card about a diagonal matches the two cases one to one, so count the first and "
        "double it.\n\n"
        "A cell is where its row meets its column. So the cell $(i, j)$ moves to $(f(i), g(j))$, where $f$ and $g$ "
        "are orders of the rows and of the columns. The two diagonals keep their places or exchange them. "
        "Flipping the card from left to right matches those two cases, so count the first and double again.\n\n"
        f"The falling diagonal stays just when $g = f$. The rising one has $i + j = {size + 1}$, so it stays just "
        f"when $f$ takes every two numbers with that sum to two more. There are {pairs} such pairs"
        f"{', and the middle number must stay where it is' * (size % 2)}. They can go in any order, and each either "
        rf"way round, which makes ${pairs}! \cdot 2^{pairs} = {orders}$ choices of $f$. The total is "
        rf"$2 \cdot 2 \cdot {orders}$.",
        4 * orders,
        counted("way", "rearrangement"),
        slips={
            "That counts only the turns and flips. Some rearrangements cut the card up.": 8,
            "That keeps rows as rows, or keeps each diagonal in its place. Neither is needed.": 2 * orders,
            "That keeps the rows and columns, but it can break the diagonals.": 2 * factorial(size) ** 2,
        },
    )


_REGIONS = (
    "Take a list of patterns on a card with no free cell. A set of them, which may be empty, covers a *region*: "
    "the union of their cells."
)

chapter.proof(
    "nothing-merges",
    "When nothing merges",
    leaves_bingo=True,
    ask=rf"""
        {_REGIONS} Prove that different sets always cover different regions if, and only if, every pattern has a
        cell that is in no other.
    """,
    hint=r"""
        In one direction, read the set off from its region. In the other, start with the set of all the patterns.
    """,
    solution=r"""
        Suppose that every pattern has a cell of its own. That cell is in a set's region exactly when the pattern
        is in the set. So the region tells us the set, and different sets have different regions.

        Suppose instead that some pattern has no cell of its own. Each of its cells is then in another pattern. So
        the set of all the patterns, and the set of all but that one, are different sets with the same region.
    """,
    for_credit=True,
)

chapter.proof(
    "counts-inside",
    "A check on the table",
    leaves_bingo=True,
    ask=rf"""
        {_REGIONS} The *count* of a region is the number of sets of even size that cover exactly that region, minus
        the number of odd size. Let $M$ be any set of cells. Prove that the counts of the regions inside $M$ add up
        to 1 if $M$ contains no pattern, and to 0 otherwise.
    """,
    hint=r"""
        Which sets of patterns have their regions inside $M$? Try to match those of even size with those of odd size.
    """,
    solution=r"""
        A set's region is inside $M$ exactly when each of its patterns is. So let $L$ be the list of the patterns
        inside $M$. The total that we want is the number of subsets of $L$ of even size, minus the number of odd size.

        If $L$ is empty, its only subset is the empty one, whose size is even, and the total is 1. Otherwise choose
        one pattern in $L$. Add it to each subset that lacks it, and remove it from each that has it. This is a
        bijection between the subsets of even size and those of odd size, so the total is 0.
    """,
    for_credit=True,
)


chapter.proof(
    "hidden-symmetry",
    "A hidden symmetry",
    topic="symmetry",
    ask="""
        On the solo card, swap rows 1 and 2, rows 4 and 5, columns 1 and 2, and columns 4 and 5. Prove that
        this is a symmetry of the twelve lines. Is it a symmetry of the four postage stamps? Of the six
        packs?
    """,
    hint="""
        Let $f$ swap 1 with 2, and 4 with 5. The cell in row $i$ and column $j$ moves to row $f(i)$ and
        column $f(j)$. On the rising diagonal, $i + j = 6$.
    """,
    solution="""
        Rows go to rows, columns to columns, and the centre does not move. A cell with $i = j$ goes to one
        with $f(i) = f(j)$, so the falling diagonal goes to itself. The pairs that add up to 6 are 1 and 5,
        2 and 4, and 3 and 3. Now $f$ only exchanges the first two pairs, so the rising diagonal goes to
        itself as well.

        Each stamp's four cells are shuffled among themselves, so it is a symmetry of the stamps. But a six
        pack in rows 2 and 3 goes to rows 1 and 3, and falls apart. It is not a symmetry of the six packs.
    """,
    given="The *solo card* is the usual 5×5 card. A *symmetry* of some patterns rearranges the cells so "
    "that each pattern becomes one of them. A *postage stamp* is a 2×2 block in a corner, and a "
    "*six pack* is any block of 2 cells by 3, either way up.",
)


chapter.proof(
    "adds-nothing",
    "A pattern that adds nothing",
    ask="""
        One pattern in a list contains all the cells of another. Prove that removing the larger one does not
        change the chance of at least one complete pattern. Does it change the expected number of complete
        patterns?
    """,
    hint="""
        Can the larger pattern ever be the only complete one?
    """,
    solution="""
        Whenever the larger pattern is complete, so is the smaller. So the draws with at least one complete
        pattern are the same with it and without it. The expected number does change: by linearity it falls
        by the larger pattern's chance, which is not zero if enough balls are drawn.
    """,
    given="A *pattern* is a set of cells, and is complete when all of them are marked.",
)


chapter.program(
    "rows-and-columns",
    "The short sum",
    ask="""
        Turn the theorem on rows and columns into a program, for a 10×10 card with 110 balls drawn from 150.
        Finish `term`, the term of the sum for `r` rows and `c` columns.
    """,
    on_paper="""
        A 10×10 card has no free cell, and only its rows and columns count as lines. Find the chance of no
        line with 110 balls drawn from 150, by inclusion–exclusion. Finish `term`, the part of the sum that
        comes from all the sets of `r` rows and `c` columns.
    """,
    given=ALL_DRAWN,
    listing="""
        from fractions import Fraction
        from math import comb, perm
        from bingo_engine import Game, line_distribution

        n, balls, draws = 10, 150, 110


        def p(u):
            return Fraction(perm(draws, u), perm(balls, u))


        def term(r, c):
    -       return 0  # Your term goes here.
    +       return (-1) ** (r + c) * comb(n, r) * comb(n, c) * p(r * n + c * n - r * c)


        no_line = sum(term(r, c) for r in range(n + 1) for c in range(n + 1))
        print(f"No line: {float(no_line):.2%}")
        game = Game(n, balls, draws, free=False, diagonals=False)
        print("The engine agrees:", no_line == line_distribution(game)[0])
    """,
    hint="""
        It is a sign, times two binomial coefficients, times `p` of the count of numbers covered.
    """,
    remark="""
        The sum has $(n+1)^2$ terms, where going through every set of lines would take $2^{2n}$.
    """,
)
