from fractions import Fraction
from math import comb

from ... import SOLO, Game, line_distribution
from ...display.tex import choose
from ...formats.answers import NUMBER, counted
from ..question import Chapter, Problem
from ..wording import AT_LEAST, LINE_CELLS, MARKING, USUAL_CARD

chapter = Chapter("Never eleven", part="One card", place=150, preamble=USUAL_CARD, topic="cases")


def _card(size: int) -> Game:
    return Game(size, size**2, 0)


def _off_diagonals(size: int) -> int:
    return sum(row != column and row + column != size - 1 for row in range(size) for column in range(size))


@chapter.question("Two empty corners", "Quick check", size=(4, 5, 6, 7, 9, 10))
def empty_corners(size: int = 5) -> Problem:
    game = _card(size)
    lines = len(game.complete_lines(set(game.numbered) - {(0, 0), (size - 1, size - 1)}))
    return Problem(
        f"A {size}×{size} card is full but for its top left and bottom right corners. How many lines has it?",
        "Count the broken lines, and do not count any twice.",
        "Two rows and two columns are broken. Both corners lie on the same diagonal, so only one diagonal is. "
        f"That leaves ${len(game.lines)} - 5 = {lines}$ lines.",
        lines,
        counted("line"),
        slips={
            "That takes away a diagonal for each corner. Look at which diagonals they lie on.": lines - 1,
            "That breaks the rows and columns, but leaves both diagonals whole.": lines + 1,
            "That counts the broken lines. The question asks for the complete ones.": 5,
        },
    )


@chapter.question("The fewest balls", "Quick check", size=range(3, 8))
def fewest_balls(size: int = 5) -> Problem:
    game = _card(size)
    balls = len(game.numbered) - 1
    return Problem(
        f"What is the smallest number of balls that can give a {size}×{size} card exactly {2 * size} lines?",
        "How many numbers are marked on such a card?",
        f"All but one of its {len(game.numbered)} numbers must be marked, and every ball might be a mark.",
        balls,
        counted("ball", "call", "draw"),
        slips={
            "That many marks fill the card, and then every line is complete.": balls + 1,
            "That leaves two cells empty, which breaks at least three lines.": balls - 1,
        },
    )


@chapter.question("Two short on a bigger card", "Warm-up", size=(6, 7, 9, 10, 12))
def one_empty_cell(size: int = 9) -> Problem:
    on_diagonals = 2 * size - size % 2
    return Problem(
        f"A {size}×{size} card has {2 * size + 2} lines. How many markings complete exactly {2 * size}?",
        "Exactly one cell is empty. Where may it be?",
        f"The empty cell must avoid both diagonals. They cover {on_diagonals} cells, "
        f"{'the centre being on both' if size % 2 else 'as they have no cell in common'}, which leaves "
        f"${size}^2 - {on_diagonals} = {_off_diagonals(size)}$.",
        _off_diagonals(size),
        counted("marking"),
        given=MARKING,
        slips={
            "That lets the empty cell lie on a diagonal, where it breaks a third line.": size**2 - size % 2,
            "Look again at whether the two diagonals share a cell.": size**2 - 2 * size + 1 - size % 2,
        },
    )


@chapter.question("Ten lines late in the game", "Practice", topic="probability", draws=range(52, 71))
def ten_lines(draws: int = 60) -> Problem:
    law, ways = line_distribution(SOLO.with_draws(draws)), _off_diagonals(5)
    one = Fraction(comb(51, draws - 23), comb(75, draws))
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance of exactly ten lines?",
        "Each way to ten is one particular marking with 23 marks.",
        f"There are {ways} such markings, and each needs the other {draws - 23} balls to miss the card. The "
        rf"chance is ${ways} \cdot {choose(51, draws - 23)} \big/ {choose(75, draws)}$.",
        law[10],
        slips={
            "That is the chance of one particular marking. The empty cell has other places to be.": one,
            "That lets the empty cell lie on a diagonal, where it breaks a third line.": 24 * one,
            AT_LEAST: law.at_least(10),
        },
    )


@chapter.question("Ten against twelve", "Practice", topic="probability", draws=range(60, 74))
def ten_or_twelve(draws: int = 70) -> Problem:
    law, ways = line_distribution(SOLO.with_draws(draws)), _off_diagonals(5)
    return Problem(
        f"With {draws} of the 75 balls drawn, how many times as likely are ten lines as twelve?",
        "Write both chances with binomial coefficients, and cancel the factorials.",
        rf"The ratio is ${ways} \cdot {choose(51, draws - 23)} \big/ {choose(51, draws - 24)}$. Nearly "
        rf"everything cancels, leaving ${ways} \cdot {75 - draws} / {draws - 23}$.",
        law[10] / law[12],
        NUMBER,
        slips={
            "That compares the numbers of markings, but a full card comes from a different number of draws.": ways,
            "That is upside down. It says how many times as likely twelve lines are as ten.": law[12]
            / law[10],
            "That allows only one place for the empty cell.": law[10] / law[12] / ways,
        },
    )


@chapter.question("Three lines short", "Challenge", size=(5, 7, 9, 13))
def three_broken(size: int = 5) -> Problem:
    single, pairs = 2 * size - 2, (size - 1) * comb(size - 2, 2) + comb(size - 1, 2)
    return Problem(
        f"How many markings of a {size}×{size} card with a free centre complete exactly {2 * size - 1} lines?",
        "Three lines are broken. At least one is a row, and at least one a column. What is the third?",
        f"If the third is a diagonal, there is one empty cell and it lies on that diagonal: {single} choices. "
        "If it is a second column, there are two empty cells in one row, both off the diagonals. The middle row "
        f"has {size - 1} such cells and every other row has {size - 2}, which gives "
        rf"${choose(size - 1, 2)} + {size - 1} \cdot {choose(size - 2, 2)} = {pairs}$ pairs. A second row gives "
        f"as many again. The total is ${single} + {pairs} + {pairs}$.",
        single + 2 * pairs,
        counted("marking"),
        given=MARKING,
        slips={
            "That leaves just one cell empty. Two empty cells can also break exactly three lines.": single,
            "That counts two empty cells in a row, or two in a column, but not both kinds.": single + pairs,
            "That leaves two cells empty. A single empty cell can also break three lines.": 2 * pairs,
        },
    )


@chapter.question("Nearly all the handshakes", "Practice", edition=2, leaves_bingo=True, people=range(5, 13))
def almost_everyone(people: int = 8) -> Problem:
    pairs = comb(people, 2)
    return Problem(
        f"At a meeting of {people} people, each pair shake hands once or not at all. In how many ways can this "
        f"happen so that exactly {people - 3} people have shaken hands with everybody else?",
        "Look at the handshakes that are missing. Which people do they involve?",
        f"Choose the three people who have missed somebody, in ${choose(people, 3)} = {comb(people, 3)}$ ways. A "
        "missing handshake spoils two people, so all the missing ones are among these three. To spoil all three, "
        r"two of their three handshakes must be missing, or all three: $3 + 1 = 4$ ways. The answer is "
        rf"${comb(people, 3)} \cdot 4$.",
        4 * comb(people, 3),
        counted(),
        slips={
            "That chooses the three people, but they can miss one another in several ways.": comb(people, 3),
            "That leaves out exactly two handshakes. All three can be missing too.": 3 * comb(people, 3),
            "That allows a single missing handshake, which spoils only two people.": 7 * comb(people, 3),
            "That leaves out any two handshakes, which may spoil four people.": comb(pairs, 2),
        },
    )


@chapter.question("Four lines short", "Starred", edition=2, size=(4, 6, 8, 10))
def four_broken(size: int = 6) -> Problem:
    n = size
    triples, with_diagonal = 2 * n * comb(n - 2, 3), 2 * n * 2 * (n - 2)
    # Two rows rule out two columns if they are mirror images, and otherwise four.
    mirrored, others = n // 2, comb(n, 2) - n // 2
    clear = mirrored * comb(n - 2, 2) + others * comb(n - 4, 2)
    one_corner, crossed = others * 4 * (n - 4), others * 4
    blocks = 7 * clear + 2 * one_corner + crossed
    return Problem(
        f"A {n}×{n} card has no free cell and {2 * n + 2} lines. How many markings complete exactly {2 * n - 2}?",
        "Four lines are broken. Sort the markings by how many of those are rows, columns and diagonals. With two "
        "rows and two columns, look at how many of the four crossings lie on a diagonal.",
        f"No cell is on both diagonals, so one row and one column cannot break both. Each row has {n - 2} cells "
        "that are off the diagonals.\n\n"
        "*One row and three columns, or the reverse.* Three cells of one line are empty, all off the diagonals: "
        rf"$2 \cdot {n} \cdot {choose(n - 2, 3)} = {triples}$ markings."
        "\n\n*One row, two columns and a diagonal, or the reverse.* Two cells of one line are empty, one on a "
        rf"diagonal and one off: $2 \cdot {n} \cdot 2 \cdot {n - 2} = {with_diagonal}$."
        "\n\n*Two rows and two columns.* The empty cells are among the four crossings, avoid the diagonals, and "
        "meet both rows and both columns. If all four crossings are allowed there are 7 ways: two opposite "
        "crossings, any three, or all. If three are allowed there are 2 ways. If two are allowed there is 1 way "
        "when they are opposite, and otherwise none.\n\n"
        f"Of the pairs of rows, {mirrored} are mirror images. These meet the diagonals in the same two columns, so "
        rf"a good pair of columns avoids both: ${choose(n - 2, 2)}$ pairs, with every crossing allowed. The other "
        f"{others} pairs of rows meet the diagonals in four columns, once in each. A pair of columns can avoid all "
        rf"four, in ${choose(n - 4, 2)}$ ways; or use one of them, in $4 \cdot {n - 4}$ ways, with three crossings "
        r"allowed; or use one from each row, in 4 ways, with two opposite crossings allowed. That gives "
        rf"$7 \cdot {clear} + 2 \cdot {one_corner} + {crossed} = {blocks}$."
        f"\n\nThe total is ${triples} + {with_diagonal} + {blocks}$.",
        triples + with_diagonal + blocks,
        counted("marking"),
        given=MARKING,
        slips={
            "That keeps all the empty cells in one line. They can also fill out two rows and two columns.": triples
            + with_diagonal,
            "That never breaks a diagonal. One of the four broken lines may be one.": triples + blocks,
            "That counts only the markings that break two rows and two columns.": blocks,
        },
    )


chapter.proof(
    "one-letter",
    "One wrong letter",
    leaves_bingo=True,
    ask=r"""
        There are $n$ letters and $n$ addressed envelopes, where $n \ge 2$, and one letter goes in each envelope.
        Prove that the number of letters in the right envelope can be any number from 0 to $n$, except $n - 1$.
    """,
    hint="Count the letters that are in the wrong envelope. You need one argument, and many examples.",
    solution=r"""
        Suppose that some letter is in the wrong envelope. That envelope belongs to another letter, which is
        therefore wrong too. So the number of wrong letters is never 1, and the number of right ones is never
        $n - 1$.

        Putting every letter in its own envelope gives $n$. For any $w$ from 2 to $n$, put letter 1 in envelope 2,
        letter 2 in envelope 3, and so on, and letter $w$ in envelope 1. Put the rest in their own envelopes.
        Exactly $w$ letters are wrong, so every count from 0 to $n - 2$ can happen.
    """,
    for_credit=True,
)

chapter.proof(
    "cube",
    "Bingo in a cube",
    ask=r"""
        An $n \times n \times n$ cube of cells, with $n \ge 2$, has $3n^2$ lines: those that run parallel to an
        edge. Some cells are marked, and a line is *broken* if it has an empty cell. Prove that the number of
        broken lines can be 0, 3 or 5, but never 1, 2 or 4.
    """,
    hint="How many lines pass through one cell? How many can pass through both of two cells?",
    solution=r"""
        With no empty cell, no line is broken. Each cell lies on three lines, one in each direction, so a single
        empty cell breaks exactly 3.

        Suppose that there are at least two empty cells, and take any two. At most one line passes through both,
        so between them they break at least $3 + 3 - 1 = 5$ lines. Further empty cells cannot mend a line. So 1, 2
        and 4 never happen. If the only empty cells are two that share a line, exactly 5 lines are broken.
    """,
    for_credit=True,
)


chapter.proof(
    "fullest-loser",
    "The fullest losing card",
    topic="pigeonhole",
    ask="""
        Prove that a solo card with 20 marks must have a line, and that one with 19 need not.
    """,
    hint="""
        Count the empty cells. How many does it take to break all five rows?
    """,
    solution="""
        With 20 marks there are four empty cells. Each breaks only one row, so one of the five rows is
        complete.

        With 19 marks there are five empty cells, and an example is enough. Going down the rows, leave the
        cells in columns 1, 4, 2, 5 and 3 empty. That breaks every row and every column, and avoids the free
        centre. The first is on the falling diagonal and the second is on the rising one.
    """,
    given="The *solo card* is the usual 5×5 card.",
)


chapter.proof(
    "no-other-gaps",
    "No other gaps",
    ask=r"""
        Take an $n \times n$ card with $n \ge 3$ and no free cell. Prove that every count from 0 to $2n$ can
        happen.
    """,
    hint="""
        Work with broken lines. If you empty every cell where $r$ chosen rows meet $c$ chosen columns, which
        lines break? Start from the top left corner.
    """,
    solution=r"""
        We must break exactly $b$ lines, for each $b$ from 2 to $2n + 2$.

        For $b = 2$, empty the second cell of the top row, which is on neither diagonal when $n \ge 3$. For
        $b = 3$, empty a corner.

        For the rest, empty the block where the first $r$ rows meet the first $c$ columns. This breaks
        $r + c$ rows and columns, and the falling diagonal. The rising diagonal consists of the cells whose
        row and column numbers add up to $n + 1$, so it breaks just when $r + c \ge n + 1$. As $r + c$ runs
        from 2 to $n$, we get every $b$ from 3 to $n + 1$. As it runs from $n + 1$ to $2n$, we get every $b$
        from $n + 3$ to $2n + 2$.

        Only $b = n + 2$ is left. Empty the whole top row except its second cell. That breaks one row,
        $n - 1$ columns and, through the two corners, both diagonals.
    """,
    given="A *count* is the number of complete lines, when any of the cells may be marked.",
)


chapter.program(
    "search",
    "Search the 4×4 card",
    ask="""
        Count the markings of a 4×4 card that make each number of lines, by going through every set of *empty*
        cells. Finish `complete`, which counts the lines that a set of empty cells leaves unbroken. Where is
        the gap?
    """,
    given=f"{MARKING} An empty cell *breaks* every line that it is on. A *gap* is a number of lines that no "
    f"marking makes, though some make more. {LINE_CELLS}",
    listing="""
        from itertools import combinations
        from bingo_engine import Game, markings_by_lines

        game = Game(4, balls=16, draws=0)
        lines = game.lines


        def complete(empty):
    -       return 0  # Your count goes here.
    +       return sum(not line.cells & empty for line in lines)


        ways = [0] * 11
        for size in range(17):
            for empty in combinations(game.cells, size):
                ways[complete(set(empty))] += 1

        for k, count in enumerate(ways):
            print(f"Lines: {k}, markings: {count}")
        print("The engine agrees:", ways == list(markings_by_lines(game)))
    """,
    hint="""
        `line.cells & empty` is the set of empty cells in a line. A line is complete when there are none.
    """,
    remark="""
        The only gap is at nine, which is $2n + 1$. The count for eight lines is the number of cells that lie
        on neither diagonal.
    """,
)
