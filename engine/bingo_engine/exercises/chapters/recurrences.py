from fractions import Fraction
from math import comb

from ...display.tex import choose, number, over
from ...formats.answers import NUMBER, counted
from ...rules.game import Game
from ...ways.recurrences import fibonacci, recurrence_terms, row_completions, scattered_markings
from ..question import Chapter, Problem

chapter = Chapter("No two marks touching", part="Ways to count", place=250, edition=2, topic="recurrences")

_TOUCHING = (
    "A *marking* is any set of marked cells, perhaps none. Two marks *touch* if their cells share a side."
)
_FIBONACCI = "The Fibonacci numbers are $F_1 = F_2 = 1$, and then $F_n = F_{n-1} + F_{n-2}$."
_EARLY = "That stops one step early. Check which case your first term belongs to."
_LATE = "That goes one step too far. Check which case your first term belongs to."


def _card(rows: int, columns: int, free: bool = False) -> Game:
    return Game((rows, columns), rows * columns, 0, free=free)


def _listed(terms: list[int]) -> str:
    return ", ".join(f"${number(term)}$" for term in terms)


@chapter.question("A longer row", "Quick check", cells=range(9, 15))
def longer_row(cells: int = 10) -> Problem:
    counts = recurrence_terms([1, 1], [2, 3], cells + 1)
    return Problem(
        f"How many markings of a row of {cells} cells have no two marks touching?",
        "Each count is the sum of the two before it.",
        f"Starting from one cell, the counts are {_listed(counts[:-1])}.",
        counts[-2],
        counted("marking"),
        given=_TOUCHING,
        slips={
            _EARLY: counts[-3],
            _LATE: counts[-1],
            "That counts every marking, touching or not.": 2**cells,
        },
    )


@chapter.question("How fast it grows", "Quick check", leaves_bingo=True, p=(1, 2, 3), gap=(2, 3, 4))
def growth(p: int = 1, gap: int = 2) -> Problem:
    root, q, times = p + gap, (p + gap) * gap, str(p) * (p > 1)
    return Problem(
        f"A sequence of positive numbers obeys $x_n = {times}x_{{n-1}} + {q}x_{{n-2}}$. What number does the ratio "
        "$x_n / x_{n-1}$ approach as $n$ grows?",
        "Solve the characteristic equation. Which root matters in the end?",
        f"The equation $r^2 = {times}r + {q}$ has the roots ${root}$ and $-{gap}$, so "
        rf"$x_n = A \cdot {root}^n + B \cdot (-{gap})^n$. Here $A$ is not 0, or the signs would alternate. The "
        f"first term soon outweighs the second, and the ratio approaches {root}.",
        root,
        NUMBER,
        slips={
            "That adds the two multipliers, as if the two earlier terms were equal.": p + q,
            "Check the signs in your characteristic equation.": gap,
            "That is the other root. Its powers are soon the smaller ones.": -gap,
        },
    )


@chapter.question("Two columns", "Quick check", rows=range(3, 8))
def two_columns(rows: int = 4) -> Problem:
    tables = row_completions(_card(rows, 2))[::-1]
    vectors = ", ".join(f"$({', '.join(map(str, table.values()))})$" for table in tables)
    return Problem(
        f"A card has 2 columns, {rows} rows and no free cell. How many markings have no two marks touching?",
        "A row is empty, or marked on the left, or marked on the right. Keep a count for each.",
        "Count by the top row: empty, left or right. An empty row can lie on any of the three, and a marked row "
        f"on the two that differ from it. Starting from one row, we get {vectors}. Add the entries of the last.",
        scattered_markings(_card(rows, 2)),
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That chooses each row freely, so one mark may lie directly above another.": 3**rows,
            "That counts only the markings whose top row is empty.": tables[-1][()],
            "That chooses each column freely, so two marks may lie side by side.": fibonacci(rows + 2) ** 2,
        },
    )


@chapter.question("A flight of stairs", "Warm-up", leaves_bingo=True, stairs=range(9, 16))
def staircase(stairs: int = 12) -> Problem:
    counts = recurrence_terms([1, 1], [1, 2], stairs + 1)
    return Problem(
        f"You climb {stairs} stairs, going up one or two at each step. In how many ways can you do it?",
        "Sort the climbs by their last step.",
        "Before the last step you had climbed all but one stair, or all but two. So each count is the sum of the "
        f"two before. One stair has 1 way and two stairs have 2, and the counts are {_listed(counts[:-1])}.",
        counts[-2],
        counted("climb"),
        slips={
            _EARLY: counts[-3],
            _LATE: counts[-1],
            "That ignores the order of the steps.": stairs // 2 + 1,
        },
    )


@chapter.question("One mark is given", "Warm-up", cells=range(9, 13), place=(4, 5, 6))
def given_mark(cells: int = 11, place: int = 5) -> Problem:
    left, right = fibonacci(place), fibonacci(cells - place + 1)
    return Problem(
        f"In a row of {cells} cells, cell {place} is marked. How many markings of the row include this mark, and "
        "have no two marks touching?",
        "Its neighbours are empty. What remains on each side?",
        f"Cells {place - 1} and {place + 1} are empty. That leaves rows of {place - 2} and {cells - place - 1} cells, "
        rf"which cannot affect each other. By the product rule there are ${left} \cdot {right}$ ways.",
        left * right,
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That adds the two sides. Each left side goes with each right side.": left + right,
            "That lets a neighbour of the given cell be marked.": fibonacci(place + 1)
            * fibonacci(cells - place + 2),
        },
    )


@chapter.question("A sum to guess and prove", "Warm-up", leaves_bingo=True, last=(49, 59, 79, 99, 199))
def guess_a_sum(last: int = 49) -> Problem:
    return Problem(
        rf"Work out $\frac{{1}}{{1 \cdot 2}} + \frac{{1}}{{2 \cdot 3}} + \cdots + \frac{{1}}{{n(n + 1)}}$ for small "
        f"$n$. Guess a formula, and check it by induction. What is 1 minus the sum, for $n = {last}$?",
        r"The first three sums are $\frac12$, $\frac23$ and $\frac34$.",
        r"The sum is $1 - \frac{1}{n + 1}$. That is right for $n = 1$. If it is right for $n$, the next sum is "
        r"$1 - \frac{1}{n + 1} + \frac{1}{(n + 1)(n + 2)} = 1 - \frac{1}{n + 2}$, so it is right for $n + 1$. "
        f"For $n = {last}$, 1 minus the sum is ${over(1, last + 1)}$.",
        Fraction(1, last + 1),
        NUMBER,
        slips={
            "That is the sum itself. Now take it from 1.": Fraction(last, last + 1),
            "That is the last term of the sum.": Fraction(1, last * (last + 1)),
        },
    )


@chapter.question("Never two wins together", "Practice", rounds=range(4, 9), rarity=(3, 4))
def two_wins(rounds: int = 6, rarity: int = 3) -> Problem:
    losses = rarity - 1
    tops = recurrence_terms([losses, losses], [1, rarity], rounds + 1)
    answer = Fraction(tops[-1], rarity**rounds)
    listed = ", ".join(f"${over(top, rarity**n)}$" for n, top in enumerate(tops) if n >= 2)
    return Problem(
        f"In each round of a bingo game you win with chance ${over(1, rarity)}$, independently of the other rounds. "
        f"You play {rounds} rounds. What is the chance that no win comes directly after another win?",
        "The sequences of wins and losses are not equally likely. Sort them by how they end, and find a recurrence "
        "for the chance itself.",
        r"Let $c_n$ be the chance for $n$ rounds, so that $c_0 = c_1 = 1$. For $n \ge 2$, an allowed sequence ends "
        "with a loss, or with a loss and then a win. Before that ending comes any allowed sequence. So "
        f"$c_n = {over(losses, rarity)} c_{{n-1}} + {over(losses, rarity**2)} c_{{n-2}}$. From $c_2$ on, this gives "
        f"{listed}.",
        answer,
        slips={
            "That is the chance that it happens at least once.": 1 - answer,
            "That treats wins and losses as equally likely.": Fraction(fibonacci(rounds + 2), 2**rounds),
            "That treats the pairs of rounds as independent, but they overlap.": (1 - Fraction(1, rarity**2))
            ** (rounds - 1),
        },
    )


@chapter.question("So many marks", "Practice", topic="stars-and-bars", cells=range(11, 16), marks=(3, 4, 5))
def so_many_marks(cells: int = 12, marks: int = 4) -> Problem:
    gaps = cells - marks + 1
    return Problem(
        f"How many markings of a row of {cells} cells have exactly {marks} marks, with no two touching?",
        "Lay out the empty cells first. Where may the marks go?",
        f"The {gaps - 1} empty cells make {gaps} gaps, counting the two ends. Each gap takes at most one mark, so "
        f"there are ${choose(gaps, marks)}$ ways. Adding such counts over every number of marks gives a Fibonacci "
        "number as a sum of binomial coefficients.",
        comb(gaps, marks),
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That lets the marks touch.": comb(cells, marks),
            "That leaves out one gap. A mark may stand at either end.": comb(gaps - 1, marks),
        },
    )


@chapter.question("A round table", "Practice", leaves_bingo=True, people=range(8, 14))
def round_table(people: int = 10) -> Problem:
    out, serving = fibonacci(people + 1), fibonacci(people - 1)
    return Problem(
        f"There are {people} people at a round table. How many committees can be chosen from them, if no two members "
        "may be neighbours? A committee may have any size, and the empty one counts.",
        "Pick one person. Whether that person is chosen or not, the circle becomes a row.",
        f"If that person is not chosen, the rest are a row of {people - 1}, with {out} choices. If that person "
        f"is chosen, both neighbours are out, which leaves a row of {people - 3}, with {serving}. Add the two cases.",
        out + serving,
        counted("committee"),
        slips={
            "That is for a row. At a round table the first and last people are neighbours.": fibonacci(
                people + 2
            ),
            "That counts only the committees that leave out one particular person.": out,
        },
    )


@chapter.question("Find the formula", "Practice", leaves_bingo=True, start=(1, 2, 3), second=(10, 11, 13, 14))
def find_the_formula(start: int = 2, second: int = 11) -> Problem:
    fives = Fraction(second - 2 * start, 3)
    return Problem(
        f"A sequence has $x_0 = {start}$, $x_1 = {second}$ and $x_n = 7x_{{n-1}} - 10x_{{n-2}}$. It can be written as "
        "$x_n = Ar^n + Bs^n$, where $r > s$. What is $A$?",
        "Find the two roots. Then put $n = 0$ and $n = 1$.",
        f"The equation $r^2 = 7r - 10$ has the roots 5 and 2. So $A + B = {start}$ and $5A + 2B = {second}$. Taking "
        f"twice the first equation from the second leaves $3A = {second - 2 * start}$.",
        fives,
        NUMBER,
        slips={
            "That is the multiplier of the smaller root.": start - fives,
            "That is the larger root. The question asks for its multiplier.": 5,
            "That takes the given terms to be the first and second. The numbering starts at 0.": fives / 5,
        },
    )


@chapter.question("Three is too many", "Practice", cells=range(7, 13))
def three_running(cells: int = 8) -> Problem:
    counts = recurrence_terms([1, 1, 1], [2, 4, 7], cells)
    return Problem(
        f"In a row of {cells} cells, two marks may now touch, but three cells in succession may not all be marked. "
        "How many markings are there?",
        "How many marks come after the last empty cell?",
        "A row of three cells or more ends with an empty cell and then no marks, one mark or two. What comes before "
        "that empty cell is any allowed row. So each count is the sum of the three before it. Starting from one "
        f"cell, they are {_listed(counts)}.",
        counts[-1],
        counted("marking"),
        given=_TOUCHING,
        slips={"That forbids two marks to touch.": fibonacci(cells + 2), _EARLY: counts[-2]},
    )


@chapter.question("No postage stamp", "Practice", columns=range(4, 9))
def no_stamp(columns: int = 5) -> Problem:
    counts = recurrence_terms([3, 3], [4, 15], columns)
    return Problem(
        f"A card has 2 rows, {columns} columns and no free cell. It wins when all four cells of a 2×2 block are "
        "marked, anywhere on the card. How many of its markings do not win?",
        "A column is full, or it is marked in one of three other ways. How can a losing card end?",
        "A card loses just when no two full columns are neighbours. Let $x_n$ count the losing markings of $n$ "
        "columns. The last column may be one of the 3 that are not full, after any losing card. Or it is full, and "
        "then the column before it is one of those 3. So $x_n = 3x_{n-1} + 3x_{n-2}$. One column has 4 markings, and "
        f"two columns have 15 that lose. The counts are {_listed(counts)}.",
        counts[-1],
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That counts only which columns are full. Each of the others can be marked in three ways.": fibonacci(
                columns + 2
            ),
            "That counts the markings that win.": 4**columns - counts[-1],
            "That forbids every full column. One is harmless if its neighbours are not full.": 3**columns,
            _EARLY: counts[-2],
        },
    )


@chapter.question("A tall card with a star", "Challenge", rows=(5, 7, 9, 11))
def tall_card(rows: int = 7) -> Problem:
    half = rows // 2
    tables = row_completions(_card(half + 1, 3))[::-1]
    vectors = ", ".join(f"$({', '.join(map(str, table.values()))})$" for table in tables)
    side, star = tables[-1][1,], scattered_markings(_card(rows, 3, free=True))
    return Problem(
        f"A card has 3 columns and {rows} rows. Its centre cell is free, and counts as a mark. How many markings have "
        "no two marks touching?",
        "What must the middle row be? Once it is known, can the two halves affect each other?",
        "The middle row holds the star and nothing else. Count the cards by their top row, in the order empty, left, "
        f"middle, right, both ends. From one row to {half + 1}, the transfer matrix gives {vectors}. So "
        f"there are {side} ways to put {half} rows under the star. There are as many above it. The halves do "
        f"not touch, which gives ${side}^2$.",
        star,
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That counts one half of the card only.": side,
            "That adds the two halves. Each top half goes with each bottom half.": 2 * side,
            "That lets a mark lie directly above or below the star.": tables[-1][()] ** 2,
        },
    )


@chapter.question("Not even at a corner", "Challenge", rows=range(4, 9))
def corners_too(rows: int = 5) -> Problem:
    # By the top row: empty; one end, or both; the middle.
    vectors = [(1, 1, 1)]
    for _ in range(rows):
        empty, end, other = vectors[-1]
        vectors.append((empty + 2 * end + 2 * other, empty + end, empty))
    listed = ", ".join(f"${vector}$" for vector in vectors[:-1])
    return Problem(
        f"A card has 3 columns, {rows} rows and no free cell. How many markings have no two marked cells that share a "
        "side or even a corner?",
        "The five kinds of row are as before, but fewer pairs can be neighbours. Make the new transfer matrix.",
        "An empty row can lie on any row. A row marked at one end can lie on an empty row, or on one marked at the "
        "other end. A row marked in the middle, or at both ends, can lie only on an empty row. Let $e$, $f$ and $g$ "
        "count the cards with one particular top row of each of these sorts. A new row turns $(e, f, g)$ into "
        f"$(e + 2f + 2g, e + f, e)$. Starting from one row, we get {listed}. The total is $e + 2f + 2g$ for the last.",
        vectors[-1][0],
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That lets two marks meet at a corner.": scattered_markings(_card(rows, 3)),
            "That counts only the markings whose top row is empty.": vectors[-2][0],
            "That counts three kinds of top row, but there are five.": sum(vectors[-2]),
        },
    )


@chapter.question("Back at the start", "Challenge", leaves_bingo=True, towns=(4, 5, 6), trips=(6, 7, 8))
def round_trip(towns: int = 4, trips: int = 7) -> Problem:
    others = towns - 1
    closed = (others**trips + others * (-1) ** trips) // towns
    return Problem(
        f"There are {towns} towns, with one road between each pair. You leave home and drive along {trips} roads, one "
        "after another, perhaps using a road or visiting a town many times. How many such journeys end at home?",
        "Sort the journeys of $n$ roads by whether you were at home after $n - 2$ of them.",
        f"Let $x_n$ count the journeys. If you are at home after $n - 2$ roads, there are {others} ways to go out and "
        "back. Otherwise, leave out the last town before home. That gives a journey of $n - 1$ roads, and the town "
        f"left out could be any of {others - 1}. So $x_n = {others - 1}x_{{n-1}} + {others}x_{{n-2}}$, with "
        f"$x_0 = 1$ and $x_1 = 0$. The roots are ${others}$ and $-1$, and the starting values give "
        rf"$x_n = ({others}^n + {others}(-1)^n) / {towns}$.",
        closed,
        counted("journey"),
        slips={
            "That counts all the journeys, wherever they end.": others**trips,
            "That lets you be at home already before the last road.": others ** (trips - 1),
            "That never passes through home on the way, which is allowed.": others
            * (others - 1) ** (trips - 2),
        },
    )


@chapter.question("Dominoes, four wide", "Starred", leaves_bingo=True, rows=range(6, 10))
def dominoes(rows: int = 8) -> Problem:
    vectors = [(1, 0, 0, 0, 0)]
    for _ in range(rows):
        a, b, c, d, e = vectors[-1]
        vectors.append((a + 2 * b + c + e, a + b, a + d, c, a))
    return Problem(
        f"In how many ways can a board with 4 columns and {rows} rows be covered by dominoes? Each domino covers two "
        "cells that share a side, and no two overlap.",
        "Cut the board between two rows. What must you know about the dominoes that the cut passes through?",
        "Fill the rows from the top. All that matters to the next row is which of its cells are already covered, by "
        "dominoes that reach down from above. Each of its other cells is paired with a neighbour in the row, or "
        "reaches down in turn.\n\n"
        "Name a state by those columns, so that 12 means columns 1 and 2. "
        "From *none* we can go to none, 12, 34, 14 or 1234. From 12 we can go to none "
        "or 34, and from 34 to none or 12. From 14 we can go to none or 23. From 23 we go only to 14, and from 1234 "
        "only to none. Each move can be made in just one way, and no other state arises.\n\n"
        "Let $a$, $b$, $c$, $d$ and $e$ count the ways to reach none, 12, 14, 23 and 1234. By symmetry 34 also has "
        "$b$. After another row the counts are $a + 2b + c + e$, $a + b$, $a + d$, $c$ and $a$. Starting with no rows, "
        f"we get {', '.join(f'${vector}$' for vector in vectors)}. Nothing may reach below the last row, so the answer "
        "is the last value of $a$.",
        vectors[-1][0],
        counted("tiling", "covering"),
        slips={
            "That covers two strips of width 2 separately. A domino may lie across both.": fibonacci(rows + 1)
            ** 2,
            _EARLY: vectors[-2][0],
        },
    )


@chapter.question("Room for no more", "Challenge", cells=range(16, 25))
def no_room(cells: int = 20) -> Problem:
    ending = recurrence_terms([0, 1, 1], [1, 1, 1], cells)
    return Problem(
        f"A row of {cells} cells is marked so that no two marks touch, and so that no further cell can be marked "
        "without touching a mark. How many such markings are there?",
        "How far apart can two successive marks be? Count first the rows whose last cell is marked.",
        "No cell can be added just when every empty cell is next to a mark. So successive marks have one or two empty "
        "cells between them, and each end of the row has at most one.\n\n"
        "Let $m_n$ count such rows of $n$ cells whose last cell is marked. Then $m_1 = m_2 = m_3 = 1$. For $n \\ge 4$ "
        "there must be an earlier mark, in cell $n - 2$ or $n - 3$, and the row as far as that mark is any row of the "
        f"same kind. So $m_n = m_{{n-2}} + m_{{n-3}}$, which gives {_listed(ending)}.\n\n"
        f"The last mark of the whole row is in cell {cells} or cell {cells - 1}, so we add the last two terms.",
        ending[-1] + ending[-2],
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That counts only the rows with the greatest number of marks. Fewer marks can also leave no room.": (
                1 if cells % 2 else cells // 2 + 1
            ),
            "That counts only the rows whose last cell is marked.": ending[-1],
            "That counts all the rows with no two marks touching.": fibonacci(cells + 2),
        },
    )


@chapter.question("From top to bottom", "Starred", rows=(4, 5, 6))
def crossing(rows: int = 5) -> Problem:
    vectors = [(1, 1, 1, 1, 1)]
    for _ in range(rows):
        s, m, p, e, f = vectors[-1]
        vectors.append(
            (
                2 * s + p + f,
                m + 2 * p + f,
                2 * s + m + 2 * p + f,
                2 * s + 2 * p + e + f,
                2 * s + m + 2 * p + e + f,
            )
        )
    linked = dict.fromkeys(range(1, 8), 1)  # A row's marks are the binary digits.
    for _ in range(rows - 1):
        linked = {top: sum(ways for row, ways in linked.items() if top & row) for top in linked}
    return Problem(
        f"A card has 3 columns, {rows} rows and no free cell. It wins when a chain of marks leads from the top row to "
        "the bottom row, each mark sharing a side with the next. How many of its markings win?",
        "It is not enough to remember which cells of the latest row are marked. What else must you know about them?",
        "Build the card downwards. Call a mark in the latest row *live* if a chain joins it to the top row, within the "
        "rows so far. A chain first enters a new row from a live mark. If the new row's marks are all together, they "
        "are therefore live just when one of them is under a live mark. Otherwise they are the two ends, and a chain "
        "that enters one of them can only go back. So each end is live just when it is under a live mark. Thus the "
        "state is the set of live marks, and a card with none has lost.\n\n"
        "By symmetry there are five kinds of state: a single end, the middle, a pair side by side, both ends, and the "
        "full row. Let $s$, $m$, $p$, $e$ and $f$ count the ways to add a given number of rows to one such state, and "
        "still have a live mark. With no rows to add, each is 1.\n\n"
        "Now try the eight rows under each state. Under a live left end, for example, the rows *left* and *both ends* "
        "each leave a single live end. The left pair and the full row stay live, and the other four lose. So with one "
        "more row to add, $s$ becomes $2s + p + f$. In the same way $m$ becomes $m + 2p + f$, $p$ becomes "
        "$2s + m + 2p + f$, $e$ becomes $2s + 2p + e + f$, and $f$ becomes $2s + m + 2p + e + f$. We get "
        f"{', '.join(f'${vector}$' for vector in vectors[1:])}.\n\n"
        "Every mark of the top row is live, as if a full live row lay above it. So the answer is the last $f$.",
        vectors[-1][-1],
        counted("marking"),
        given=_TOUCHING,
        slips={
            "That counts only the cards with a full column. A chain may bend.": 8**rows - (2**rows - 1) ** 3,
            "That asks only for a mark in every row.": 7**rows,
            "That makes each row touch the next, but the marks that touch need not form one chain.": sum(
                linked.values()
            ),
        },
    )


chapter.proof(
    "zeckendorf",
    "Every row has a number",
    given=_TOUCHING,
    ask=rf"""
        {_FIBONACCI} Give the cells of a row the values $F_2, F_3, F_4, \ldots$, that is, 1, 2, 3, 5, 8 and so on. The
        *score* of a marking is the sum of the values of its marked cells. Consider only markings with no two marks
        side by side.

        (a) List the scores for a row of three cells.

        (b) Prove that the scores for a row of $n$ cells are the whole numbers from 0 to $F_{{n+2}} - 1$, once each.

        (c) Deduce Zeckendorf's theorem: every positive whole number is, in exactly one way, a sum of different terms
        of 1, 2, 3, 5, 8, …, no two of them neighbours in that list.
    """,
    hint="In (b), use strong induction, and sort the rows by their last cell.",
    solution=r"""
        (a) The empty row scores 0, the single marks score 1, 2 and 3, and both ends together score 4.

        (b) One cell gives 0 and 1, and two cells give 0, 1 and 2, as claimed. Let $n \ge 3$, and suppose that the claim
        holds for all shorter rows. If the last cell is empty, we have any row of $n - 1$ cells, and these score 0 to
        $F_{n+1} - 1$, once each. If it is marked, it adds $F_{n+1}$ to any row of $n - 2$ cells. Those score 0 to
        $F_n - 1$, so we get $F_{n+1}$ to $F_{n+1} + F_n - 1$, once each. The second range begins just where the first
        stops, and ends at $F_{n+2} - 1$.

        (c) Given a number, take a row so long that the value of its last cell is larger. Any sum of the stated kind
        that makes the number is a marking of that row, and by (b) exactly one marking has that score.
    """,
)
chapter.proof(
    "common-divisors",
    "Common divisors",
    starred=True,
    ask=rf"""
        {_FIBONACCI} Write $\gcd(a, b)$ for the greatest common divisor of $a$ and $b$. Prove that, for all positive
        $m$ and $n$, $\gcd(F_m, F_n) = F_{{\gcd(m, n)}}$.
    """,
    hint=r"""
        Express $F_{m+k}$ in terms of $F_m$ and $F_{m-1}$, trying $k = 1, 2, 3, 4$ first. Then use the fact
        that $\gcd(m, n) = \gcd(m, n - m)$.
    """,
    solution=r"""
        Put $F_0 = 0$. We first show that $F_{m+k} = F_m F_{k+1} + F_{m-1} F_k$ for $m \ge 1$ and $k \ge 0$. Fix $m$.
        For $k = 0$ both sides are $F_m$, and for $k = 1$ both are $F_m + F_{m-1}$. As $k$ grows, each side is the sum
        of its two previous values. So by strong induction the sides always agree.

        Next, $F_m$ and $F_{m-1}$ have no common factor but 1. This is true for $m = 1$. And a common factor of
        $F_{m+1}$ and $F_m$ divides their difference $F_{m-1}$, so it passes from each $m$ to the next.

        By the formula, a divisor of $F_m$ divides $F_{m+k}$ just when it divides $F_{m-1} F_k$. It shares no prime with
        $F_{m-1}$, so that happens just when it divides $F_k$. Therefore $\gcd(F_m, F_{m+k}) = \gcd(F_m, F_k)$.

        Now use strong induction on $m + n$. If $m = n$, both sides of the claim are $F_m$; this includes the base case.
        Otherwise we may suppose that $n = m + k$ with $k \ge 1$. Then $\gcd(F_m, F_n) = \gcd(F_m, F_k)$, which by the
        inductive hypothesis is $F_{\gcd(m, k)}$. Finally $\gcd(m, k) = \gcd(m, n)$, since a divisor of $m$ divides $k$
        just when it divides $m + k$.
    """,
)
chapter.proof(
    "cassini",
    "Always out by one",
    for_credit=True,
    ask=rf"""
        {_FIBONACCI} Prove Cassini's identity by induction: for every $n \ge 2$,

        $$F_{{n-1}} F_{{n+1}} - F_n^2 = (-1)^n.$$
    """,
    hint="Write the left side for $n + 1$, and use the recurrence to remove $F_{n+2}$.",
    solution=r"""
        For $n = 2$ the left side is $1 \cdot 2 - 1 = 1$, which is $(-1)^2$.

        Suppose that the identity holds for some $n \ge 2$. The next left side is $F_n F_{n+2} - F_{n+1}^2$. Putting
        $F_{n+2} = F_n + F_{n+1}$ turns it into $F_n^2 - F_{n+1}(F_{n+1} - F_n)$, which is $F_n^2 - F_{n+1} F_{n-1}$.
        By the inductive hypothesis this is $-(-1)^n = (-1)^{n+1}$. So the identity holds for every $n \ge 2$.
    """,
)
chapter.proof(
    "repeated-root",
    "A repeated root",
    for_credit=True,
    ask=r"""
        A sequence obeys $x_n = p x_{n-1} + q x_{n-2}$ for $n \ge 2$, and its characteristic equation has a single,
        repeated root $r$, which is not 0. Prove that there are constants $A$ and $B$ with $x_n = (A + Bn) r^n$ for
        every $n \ge 0$.
    """,
    hint="Express $p$ and $q$ in terms of $r$. Then check that $n r^n$ obeys the recurrence.",
    solution=r"""
        The polynomial $t^2 - pt - q$ is $(t - r)^2$, so $p = 2r$ and $q = -r^2$. Let $y_n = (A + Bn) r^n$. Then
        $p y_{n-1} + q y_{n-2}$ is $r^n$ times $2(A + Bn - B) - (A + Bn - 2B)$, which is $A + Bn$. So $y_n$ obeys the
        recurrence, whatever $A$ and $B$ are.

        Choose $A = x_0$ and $B = x_1 / r - x_0$, as we can because $r \ne 0$. Then $y_0 = x_0$ and $y_1 = x_1$. If
        $n \ge 2$ and the sequences agree before $n$, the recurrence makes them agree at $n$. By strong induction they
        agree everywhere.
    """,
)


chapter.program(
    "larger-cards",
    "Larger cards",
    ask="""
        Count the scattered markings of square cards up to 8×8, with no free cell. Here a row is a string such
        as `"X..X."`. Finish `rows_of`, which lists the scattered rows of `n` cells, by making it call itself
        for shorter rows.
    """,
    given=f"{_TOUCHING} A marking or a row is *scattered* if no two of its marks touch. X stands for a mark.",
    listing="""
        from bingo_engine import Game
        from bingo_engine.ways import scattered_markings


        def rows_of(n):
            if n <= 1:
                return [".", "X"] if n else [""]
    -       return ["." * n]  # Your list goes here.
    +       ending_empty = [row + "." for row in rows_of(n - 1)]
    +       ending_marked = [row + ".X" for row in rows_of(n - 2)]
    +       return ending_empty + ending_marked


        def fits(top, row):
            return ("X", "X") not in zip(top, row)


        agrees = True
        for n in range(1, 9):
            ways = {row: 1 for row in rows_of(n)}
            for _ in range(n - 1):
                ways = {
                    top: sum(ways[row] for row in ways if fits(top, row)) for top in ways
                }
            print(f"Side: {n}, markings: {sum(ways.values()):,}")
            agrees = agrees and sum(ways.values()) == scattered_markings(
                Game(n, free=False)
            )
        print("The engine agrees:", agrees)
    """,
    hint="""
        A row ends with `"."` or with `".X"`. What can come before each ending?
    """,
    remark="""
        A function that calls itself is called *recursive*. This one has two base cases and a step, just as
        the proof by strong induction has.
    """,
)
