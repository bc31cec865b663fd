from fractions import Fraction
from math import comb, factorial, perm, prod

from ... import SOLO, Game, all_drawn_probability, marks_distribution
from ...display.tex import all_drawn, chances_of, choose, fraction, number, over, pct, product
from ...formats.answers import AMOUNT, NUMBER, SHARE, counted, measured
from ..question import Chapter, Problem
from ..wording import AT_LEAST, JUST_ADDING, MARKING, NO_ORDER, PUT_BACK, USUAL_CARD, USUAL_STAKE

chapter = Chapter("Review: one card", part="One card", place=170, preamble=USUAL_CARD, edition=2)


def _game(draws: int) -> Game:
    return Game(5, balls=75, draws=draws)


def _p(numbers: int, draws: int = SOLO.draws) -> Fraction:
    return all_drawn_probability(_game(draws), numbers)


@chapter.question("Odd numbers", "Warm-up", topic="combinations", odd=range(1, 5))
def odd_numbers(odd: int = 2) -> Problem:
    sets = comb(8, odd) * comb(7, 5 - odd)
    return Problem(
        "Column B holds five different numbers from 1 to 15, in any order. In how many ways can it be filled so "
        f"that the count of odd numbers in it is exactly {odd}?",
        "Decide which numbers are in the column before you decide where they go.",
        f"Choose {odd} of the 8 odd numbers and {5 - odd} of the 7 even ones. Then put the five in order: "
        rf"${choose(8, odd)}{choose(7, 5 - odd)} \cdot 5!$.",
        sets * factorial(5),
        counted("column"),
        slips={
            NO_ORDER: sets,
            "That puts the odd numbers in particular cells. They may be in any.": perm(8, odd)
            * perm(7, 5 - odd),
        },
    )


@chapter.question(
    "Two alarms", "Warm-up", topic="independence", leaves_bingo=True, first=(50, 60, 75), either=(85, 90, 95)
)
def two_alarms(first: int = 60, either: int = 90) -> Problem:
    return Problem(
        f"Two smoke alarms work independently. In a test, the first rings with probability {first}%, and at "
        f"least one of them rings with probability {either}%. What is the chance that the second rings?",
        "How often are both silent?",
        f"Both are silent {100 - either}% of the time, and the first is silent {100 - first}% of the time. The "
        f"chances of silence multiply, so the second is silent with chance ${over(100 - either, 100 - first)}$. "
        "Take that from 1.",
        1 - Fraction(100 - either, 100 - first),
        slips={
            "That treats the alarms as mutually exclusive. Both may ring.": Fraction(either - first, 100),
            "That is the chance that the second is silent.": Fraction(100 - either, 100 - first),
        },
    )


@chapter.question("The same corner", "Warm-up", topic="distributions", rounds=range(6, 11), times=(2, 4))
def same_corner(rounds: int = 7, times: int = 2) -> Problem:
    one_way = _p(1, 30) ** times * (1 - _p(1, 30)) ** (rounds - times)
    return Problem(
        f"You keep one card for {rounds} rounds. Each round starts with a full drum, and draws 30 of the 75 "
        f"balls. What is the chance that your top left corner is marked in exactly {times} of the rounds?",
        "Does one round have any effect on the next?",
        "The rounds are independent, and each marks the corner with chance $30/75 = 0.4$. So the count has the "
        f"distribution $B({rounds}, 0.4)$, and the chance is "
        rf"${choose(rounds, times)} \cdot 0.4^{times} \cdot 0.6^{rounds - times}$.",
        comb(rounds, times) * one_way,
        slips={
            "That is the chance for one particular choice of the rounds.": one_way,
            "That would suit different cells in one round. Here the drum is refilled each time.": Fraction(
                comb(30, times) * comb(45, rounds - times), comb(75, rounds)
            ),
        },
    )


@chapter.question("Bare columns", "Practice", topic="expectation", draws=range(8, 21))
def bare_columns(draws: int = 12) -> Problem:
    outer, middle = _p(5, 75 - draws), _p(4, 75 - draws)
    return Problem(
        f"After {draws} of the 75 balls, what is the expected number of columns of your card in which no number "
        "has been called?",
        "Take the columns one at a time. Are they all alike?",
        f"A column is bare when all its numbers are among the {75 - draws} balls still in the drum. For column N "
        f"that has chance ${all_drawn(75 - draws, 75, 4)}$, or about ${pct(middle)}$. Each of the other four has "
        f"one more factor, which gives about ${pct(outer)}$. By linearity, add the five chances.",
        4 * outer + middle,
        measured("column"),
        slips={
            "That gives column N five numbers. It has only four.": 5 * outer,
            "That leaves out column N. Its free cell is not a number that has been called.": 4 * outer,
            "That counts the columns in which some number has been called.": 5 - 4 * outer - middle,
        },
    )


@chapter.question("Shoes in a heap", "Practice", topic="probability", leaves_bingo=True, pairs=range(7, 14))
def shoes(pairs: int = 9) -> Problem:
    hands, singles = comb(2 * pairs, 6), comb(pairs - 1, 4)
    return Problem(
        f"A heap holds {pairs} different pairs of shoes. You take 6 shoes at random. What is the chance that "
        "they include exactly one pair?",
        "How many different pairs do your six shoes come from?",
        f"Choose the whole pair in {pairs} ways. The other four shoes come from four different pairs, chosen in "
        f"${choose(pairs - 1, 4)}$ ways, and each is a left or a right. The chance is "
        rf"${pairs}{choose(pairs - 1, 4)} \cdot 2^4 \big/ {choose(2 * pairs, 6)}$.",
        Fraction(pairs * singles * 2**4, hands),
        slips={
            "That forgets that each single shoe may be a left or a right.": Fraction(pairs * singles, hands),
            "That lets the other four shoes include a pair. It is the expected number of pairs.": Fraction(
                pairs * comb(2 * pairs - 2, 4), hands
            ),
            AT_LEAST: 1 - Fraction(comb(pairs, 6) * 2**6, hands),
        },
    )


@chapter.question("A well-filled card", "Practice", topic="conditional", marks=range(14, 21))
def well_filled(marks: int = 16) -> Problem:
    corners = Fraction(perm(marks, 4), perm(24, 4))
    return Problem(
        f"With 38 of the 75 balls drawn, a friend says that her card has exactly {marks} marks. What is the "
        "chance that they include all four corners?",
        "Once you know the number of marks, does the number of balls still matter?",
        f"All the markings with {marks} marks are equally likely, however many balls were drawn. Those that "
        f"include the corners have {marks - 4} marks among the other 20 cells. The chance is "
        rf"${choose(20, marks - 4)} \big/ {choose(24, marks)}$.",
        corners,
        slips={
            "That is the chance before your friend spoke.": _p(4),
            "That treats the corners as independent. Each one uses up a mark.": Fraction(marks, 24) ** 4,
            "That is the chance of the corners and that many marks together. The marks are given.": corners
            * marks_distribution(SOLO)[marks],
        },
    )


@chapter.question(
    "Short game or long?", "Practice", topic="conditional", short=(25, 30, 35), long=(40, 45, 50)
)
def short_or_long(short: int = 30, long: int = 45) -> Problem:
    low, high = _p(5, short), _p(5, long)
    return Problem(
        f"A host rolls a fair die. On a six she draws {long} of the 75 balls, and otherwise {short}. You learn "
        "only that your top row was completed. What is the chance that she rolled a six?",
        "There are two ways to reach a complete top row. How likely is each?",
        rf"The row has chance $a \approx {pct(high)}$ with {long} balls, and $b \approx {pct(low)}$ with {short}. "
        "The two paths to it have probabilities $a/6$ and $5b/6$. By Bayes' rule, the answer is the first "
        "path's share of their total: $a/(a + 5b)$.",
        high / (high + 5 * low),
        slips={
            "That is the chance of the row given a six. The question runs the other way.": high,
            "That makes the two games equally likely to begin with.": high / (high + low),
            "That is the chance of a six and the row together. The row is given.": high / 6,
        },
    )


@chapter.question(
    "The lift", "Practice", topic="expectation", leaves_bingo=True, people=range(4, 8), floors=(8, 10, 12)
)
def lift(people: int = 6, floors: int = 8) -> Problem:
    passed = Fraction(floors - 1, floors) ** people
    return Problem(
        f"At the ground floor, {people} people enter a lift. Each chooses one of the {floors} upper floors, "
        "independently and at random. What is the expected number of floors at which somebody gets out?",
        "Look at one floor, and not at one person.",
        f"Nobody chooses a given floor with chance $q = ({floors - 1}/{floors})^{people}$. So its indicator has "
        f"mean $1 - q$, and by linearity the answer is ${floors}(1 - q)$.",
        floors * (1 - passed),
        measured("floor", "stop"),
        slips={
            "That counts a floor twice if two people choose it.": people,
            "That counts the floors at which nobody gets out.": floors * passed,
            "That is the chance for a single floor.": 1 - passed,
        },
    )


@chapter.question("Two with one ball", "Practice", topic="probability", call=range(45, 66))
def two_with_one_ball(call: int = 60) -> Problem:
    both = _p(9, call)
    return Problem(
        f"The 75 balls are called one by one. What is the chance that call {call} completes your top row and your "
        "left column at the same moment?",
        "Which ball must it be? Where must the others have come?",
        f"Call {call} must be the corner that the lines share, which has chance $1/75$. Given that, the other "
        f"eight numbers must be among the {call - 1} earlier calls, which come from the other 74 balls. The "
        rf"chance is $\frac{{1}}{{75}} \cdot {choose(66, call - 9)} \big/ {choose(74, call - 1)}$.",
        both / call,
        slips={
            "That is the chance that both are complete by then, whenever each was finished.": both,
            "That lets any of the nine numbers come last. Only one of them is on both lines.": 9
            * both
            / call,
        },
    )


@chapter.question(
    "Teams of three", "Practice", topic="combinations", leaves_bingo=True, students=range(9, 40, 6)
)
def teams(students: int = 15) -> Problem:
    pairs = comb(students, 2)
    return Problem(
        f"During a year, a class of {students} does many projects, each by a team of three. Every two students "
        "work together on exactly one project. How many projects are there?",
        "What does each project use up?",
        f"Count the pairs of students in two ways. There are ${choose(students, 2)} = {pairs}$ of them. Each "
        "project has three pairs, and each pair belongs to exactly one project. So divide by 3.",
        pairs // 3,
        counted("project", "team"),
        slips={
            "That counts every possible team. Two students would then work together many times.": comb(
                students, 3
            ),
            "That counts the pairs. One project brings several pairs together.": pairs,
            "That counts the projects of one student.": (students - 1) // 2,
        },
    )


@chapter.question("A late arrival", "Practice", topic="independence", each=range(7, 12))
def late_arrival(each: int = 9) -> Problem:
    called = [each + 4, each, each - 5, each + 1, each - 1]
    one = Fraction(prod(called), 15**5)
    both = prod(Fraction(perm(count, 2), perm(15, 2)) for count in called)
    b, i, n, g, o = called
    return Problem(
        f"You arrive late. Of the 15 balls of each letter, the host has called {b} Bs, {i} Is, {n} Ns, {g} Gs and "
        f"{o} Os. You are given a card at random, and mark all those calls. What is the chance that its top row "
        "or its bottom row is complete?",
        "The draw is fixed now, and the card is random. Its columns are filled independently.",
        "A cell whose letter has had $c$ calls is marked with chance $c/15$. The columns are independent, so one "
        rf"row has chance $a = {product(called)} / 15^5$. Two cells of one column are both marked with chance "
        rf"$c(c-1)/(15 \cdot 14)$. Multiplying five of these gives $b \approx {pct(both)}$ for both rows. By the "
        "addition rule, the answer is $2a - b$.",
        2 * one - both,
        given="Each column of a card takes its numbers from the 15 balls of its own letter.",
        slips={
            JUST_ADDING: 2 * one,
            "That is the chance for one of the two rows.": one,
            "That uses only the total of the calls. You also know their letters.": 2 * _p(5, sum(called))
            - _p(10, sum(called)),
        },
    )


@chapter.question(
    "A season of diagonals", "Practice", topic="variance", draws=(50, 55, 60, 65), rounds=(10, 20, 30)
)
def season(draws: int = 60, rounds: int = 20) -> Problem:
    one, both = _p(4, draws), _p(8, draws)
    variance = 2 * one + 2 * both - 4 * one**2
    return Problem(
        f"You play {rounds} rounds, each with {draws} balls drawn from a full drum of 75, and count all the "
        "diagonals that you complete. What is the variance of your total?",
        "Begin with one round, which makes 0, 1 or 2 diagonals. What is independent here, and what is not?",
        "In one round, let $X$ and $Y$ be the indicators of the two diagonals. Then $E[X + Y] = 2p_4$. Also "
        "$(X + Y)^2 = X + Y + 2XY$, whose expected value is $2p_4 + 2p_8$. Here "
        f"{chances_of(_game(draws), 4)} and {chances_of(_game(draws), 8)}. So one round has variance "
        "$2p_4 + 2p_8 - 4p_4^2$. The rounds are "
        f"independent, so their variances add: multiply by {rounds}.",
        rounds * variance,
        NUMBER,
        slips={
            "That treats the two diagonals of one round as independent.": 2 * rounds * one * (1 - one),
            "That is the variance of one round.": variance,
            "That would be right for one round counted many times. The rounds are different.": rounds**2
            * variance,
        },
    )


@chapter.question("Two empty cells", "Challenge", topic="cases", size=(5, 7, 9, 11))
def two_empty_cells(size: int = 5) -> Problem:
    plain, diagonal, placings = (size - 1) ** 2, 2 * (size - 1), comb(size**2 - 1, 2)
    in_a_row = (size - 1) * comb(size - 2, 2) + comb(size - 1, 2)
    apart, together = comb(plain, 2) - 2 * in_a_row, diagonal * 2 * (size - 2)
    return Problem(
        f"At the end of a round, a {size}×{size} card with a free centre has just two empty cells. What is the "
        f"chance that exactly {2 * size - 2} of its {2 * size + 2} lines are complete?",
        "Count the broken lines. Do the two cells share a row or a column? Is either on a diagonal?",
        f"The ${choose(size**2 - 1, 2)} = {number(placings)}$ pairs of empty cells are equally likely, and we "
        f"need four broken lines. Call a cell *plain* if it is on no diagonal. There are {plain} of those: "
        f"{size - 1} in the middle row, and {size - 2} in each other row.\n\n"
        "Two cells that share no row or column break four lines already, so both must be plain. The plain pairs "
        f"within a row number ${choose(size - 1, 2)} + {size - 1}{choose(size - 2, 2)} = {in_a_row}$, and as "
        rf"many lie within a column. That leaves ${choose(plain, 2)} - 2 \cdot {in_a_row} = {number(apart)}$."
        "\n\nTwo cells that share a row or a column break three lines, and must break one diagonal as well. They "
        f"cannot be on the same diagonal, so just one is plain. Choose the other in {diagonal} ways, and the plain "
        f"one from the {2 * (size - 2)} in its row and column: {together} pairs. The chance is "
        f"${over(apart + together, placings)}$.",
        Fraction(apart + together, placings),
        slips={
            "That leaves out the pairs that share a row or a column and also break a diagonal.": Fraction(
                apart, placings
            ),
            "That counts every pair off the diagonals, and no others. Some of them break only three lines.": Fraction(
                comb(plain, 2), placings
            ),
        },
    )


@chapter.question(
    "The third counter", "Challenge", topic="conditional", leaves_bingo=True, most=(6, 7, 8), fewest=(3, 4)
)
def third_counter(most: int = 7, fewest: int = 4) -> Problem:
    first, second = perm(most, 2), 2 * perm(fewest, 2)
    return Problem(
        f"Three bags look alike, and each holds 10 counters. One has {most} red counters, and the other two have "
        f"{fewest} each. You pick a bag at random and take out two counters, which are both red. You keep them, "
        "and take a third from the same bag. What is the chance that it is red too?",
        "The two red counters tell you something about the bag. They also change what is in it.",
        f"Two reds have chance ${over(first, 90)}$ from the first bag, and ${over(second // 2, 90)}$ from each of "
        f"the others. By Bayes' rule, you hold the first bag with probability $w = {over(first, first + second)}$. "
        f"Eight counters are left, of which {most - 2} are red in that bag, and {fewest - 2} in either of the "
        rf"others. By the law of total probability, the chance is $w \cdot {over(most - 2, 8)} + (1 - w) \cdot "
        f"{over(fewest - 2, 8)}$.",
        Fraction(first * (most - 2) + second * (fewest - 2), 8 * (first + second)),
        slips={
            "That keeps the three bags equally likely. Two reds favour one of them.": Fraction(
                most + 2 * fewest - 6, 24
            ),
            "That would be right if each counter went back in the bag.": Fraction(
                most**3 + 2 * fewest**3, 10 * (most**2 + 2 * fewest**2)
            ),
            "That is the chance that you hold the bag with the most reds.": Fraction(first, first + second),
        },
    )


@chapter.question("Two rows, no more", "Challenge", topic="inclusion-exclusion", draws=range(52, 66))
def two_rows(draws: int = 60) -> Problem:
    sums = {j: comb(4, j) * _p(5 * j, draws) + comb(4, j - 1) * _p(5 * j - 1, draws) for j in range(2, 6)}
    values = ", ".join(rf"$S_{j} \approx {number(value, 5)}$" for j, value in sums.items())
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that exactly two of your card's five rows are "
        "complete?",
        "It is easy to find the chance that some named rows are complete, whatever the others do. One row is "
        "different from the rest.",
        "A set of $j$ rows covers $5j$ numbers, or one fewer if it includes the middle row. So "
        "$S_2 = 6p_{10} + 4p_9$, $S_3 = 4p_{15} + 6p_{14}$, $S_4 = p_{20} + 4p_{19}$ and $S_5 = p_{24}$. These "
        f"come to {values}. By the exactly-$k$ formula, the chance is $S_2 - 3S_3 + 6S_4 - 10S_5$.",
        sum(((-1) ** j * comb(j, 2) * value for j, value in sums.items()), Fraction()),
        slips={
            "That is the expected number of complete pairs of rows. It lets other rows be complete too.": sums[
                2
            ],
            AT_LEAST: sum((-1) ** j * (j - 1) * value for j, value in sums.items()),
            "That gives the middle row five numbers. It has the free cell.": sum(
                (-1) ** j * comb(j, 2) * comb(5, j) * _p(5 * j, draws) for j in sums
            ),
        },
    )


@chapter.question("The row wins", "Challenge", topic="inclusion-exclusion", rows=(3, 4, 5), columns=(3, 4, 5))
def row_wins(rows: int = 4, columns: int = 4) -> Problem:
    late = [Fraction(columns, columns + j * (rows - 1)) for j in range(columns + 1)]
    sums = [comb(columns, j) * chance for j, chance in enumerate(late)]
    values = ", ".join(f"$S_{j} = {fraction(sums[j])}$" for j in range(1, columns + 1))
    return Problem(
        f"A card has {rows} rows, {columns} columns and no free cell. Balls are called until its top row is "
        "complete. What is the chance that no column is complete, even after that last call?",
        "Name some columns. Look at the numbers in them and in the top row. If those columns are all complete "
        "by then, where is the last of these numbers to be called?",
        f"Name $j$ columns. With the top row, they cover $u = {columns} + {rows - 1}j$ numbers. The columns are "
        "all complete in time exactly when the last of these numbers to be called is in the top row. Each is "
        f"equally likely to be last, so that has chance ${columns}/u$. There are ${choose(columns, 'j')}$ ways to "
        f"name the columns, which gives {values}. By inclusion–exclusion, the chance of no column is "
        r"$1 - S_1 + S_2 - \cdots$.",
        sum((-1) ** j * value for j, value in enumerate(sums)),
        slips={
            "That treats the columns as independent. A slow top row gives all of them more time.": (
                1 - late[1]
            )
            ** columns,
            "That is the chance that one particular column is not complete.": 1 - late[1],
            "That is the chance that some column is complete.": -sum(
                (-1) ** j * sums[j] for j in range(1, columns + 1)
            ),
        },
    )


@chapter.question("Neither full nor empty", "Starred", topic="inclusion-exclusion", size=(4, 5, 6))
def neither_full_nor_empty(size: int = 5) -> Problem:
    none_full = sum((-1) ** i * comb(size, i) * (2 ** (size - i) - 1) ** size for i in range(size + 1))
    every, mixed, not_full = 2 ** (size**2), (2**size - 2) ** size, (2**size - 1) ** size
    return Problem(
        f"A {size}×{size} card has no free cell. In how many of its markings does every row and every column have "
        "both a marked cell and an empty one? Do it by hand, with one short sum.",
        "Call a row or column *uniform* if its cells are all marked or all empty. In how many markings are $i$ "
        "named rows and $j$ named columns all uniform? Take care when $i$ or $j$ is 0.",
        f"Write $n = {size}$. Call a row or column *uniform* if it is all marked or all empty, and use "
        "inclusion–exclusion. Name $i$ rows and $j$ columns to be uniform. The cells outside them can be filled in "
        "$2^{(n-i)(n-j)}$ ways. If $i$ and $j$ are both positive, the named rows and columns cross, so they must "
        "all be alike: 2 ways. If $j = 0$, the rows choose separately, in $2^i$ ways, and likewise if $i = 0$.\n\n"
        "First pretend that the factor is always 2. Without that factor, the sum is the one that counts markings "
        "with no *full* row or column. We can count those with a single sum: name $i$ full rows, and let each "
        "column have any of its $2^{n-i} - 1$ fillings that are not full. This gives\n\n"
        r"$$A = \sum_{i=0}^{n} (-1)^i \binom{n}{i} (2^{n-i} - 1)^n,$$"
        f"\n\nwhich is ${number(none_full)}$. So the pretended total is $2A$.\n\n"
        "Now correct the terms with $j = 0$. Their true sum counts the markings with no uniform row, which is "
        f"$B = {2**size - 2}^{size}$. We took twice the number with no full row, which is $2C$, where "
        f"$C = {2**size - 1}^{size}$. So add $B - 2C$, and add it again for the terms with $i = 0$.\n\n"
        f"The term with $i = j = 0$ has now been corrected twice. Each time its factor fell by 1, so put back "
        f"$D = 2^{{{size**2}}}$. The count is $2A + 2B - 4C + D$.",
        2 * none_full + 2 * mixed - 4 * not_full + every,
        counted("marking"),
        given=MARKING,
        slips={
            "That looks after the rows, but not the columns.": mixed,
            "That forbids full rows and columns, but allows empty ones.": none_full,
            "That takes away twice the markings that have both a full row or column and an empty one.": 2
            * none_full
            - every,
        },
    )


@chapter.question("Red or black?", "Starred", topic="expectation", leaves_bingo=True, each=range(16, 31, 2))
def red_or_black(each: int = 26) -> Problem:
    level = Fraction(4**each, comb(2 * each, each)) - 1
    return Problem(
        f"A shuffled pack has {each} red cards and {each} black. They are turned up one by one. Before each, you "
        "name the colour that has more cards left, or red if the two are equal. By how much does your expected "
        f"number of right guesses exceed {each}? Find a formula with just one binomial coefficient, and work it "
        "out.",
        "Follow the larger of the two numbers of cards left. When does it fall? For the sum that you meet, try "
        "small packs, guess its value, and compare each case with the next.",
        f"Write $n = {each}$, and follow the larger of the two numbers of cards left. It goes from $n$ to 0. Call "
        "the colours *level* when the two numbers are equal. When they are not level, the larger number falls by 1 "
        "exactly when you are right. When they are level, it does not fall. "
        "So you are right exactly $n$ times when they are not level, in every order of the pack. Each level "
        "moment adds a further right guess with chance one half.\n\n"
        r"Put $a_k = \binom{2k}{k}$. The last $2k$ cards are half red with the hypergeometric chance "
        "$a_k a_{n-k}/a_n$. By linearity, the expected number of level moments is the sum of these for $k$ from "
        "1 to $n$. That is $T_n/a_n - 1$, where\n\n"
        r"$$T_n = \sum_{k=0}^{n} a_k a_{n-k}.$$"
        "\n\nTo find $T_n$, multiply each term by its $k$, and call the new sum $U_n$. Read backwards, it has "
        "$n - k$ in place of $k$, so $2U_n = nT_n$. The factorials give $(k+1)a_{k+1} = (4k+2)a_k$. Using this on "
        "each term of $U_{n+1}$ shows that $U_{n+1} = 4U_n + 2T_n$, which is $2(n+1)T_n$. Hence $T_{n+1} = 4T_n$. "
        "Since $T_0 = 1$, we have $T_n = 4^n$, and the answer is\n\n"
        rf"$$\frac{{1}}{{2}}\left(4^{{{each}}} \Big/ {choose(2 * each, each)} - 1\right).$$",
        level / 2,
        measured("guess", "guesses", "card"),
        slips={
            "That is the expected number of level moments. You are right at only half of them.": level,
            "That counts a guess after the last card has gone.": (level + 1) / 2,
            "That is the expected number of right guesses. The question asks for the excess.": each
            + level / 2,
        },
    )


@chapter.question(
    "A winning round",
    "Warm-up",
    topic="expectation",
    preamble=USUAL_STAKE,
    edge=(4, 8, 10, 15),
    rounds=(3, 4, 5),
)
def when_it_pays(edge: int = 8, rounds: int = 4) -> Problem:
    back = Fraction(100 - edge, 100)
    return Problem(
        f"A bingo game has a house edge of {edge}%, and pays something in 1 round out of {rounds}, on average. "
        "You stake 1, and hear that you have been paid. What is the expected value of your pay now?",
        "The rounds that pay nothing add nothing to the return.",
        f"The return is ${number(back, 2)}$. All of it comes from the rounds that pay, so it is $1/{rounds}$ of "
        f"their mean pay. Multiply by {rounds}.",
        rounds * back,
        AMOUNT,
        slips={
            "That is the expected pay before you heard anything.": back,
            "That would make the game fair.": rounds,
            "That is the expected profit. A pay includes the stake.": rounds * back - 1,
        },
    )


@chapter.question(
    "Paid by the corner",
    "Practice",
    topic="expectation",
    preamble=f"{USUAL_CARD} {USUAL_STAKE}",
    three=(1, 2),
    four=range(4, 8),
)
def corner_pays(three: int = 2, four: int = 6) -> Problem:
    nearly, coin = 4 * (_p(3) - _p(4)), _p(1)
    return Problem(
        f"A game draws 38 of the 75 balls. It pays ×{four} if all four corners are marked, ×{three} if exactly "
        "three are, and otherwise nothing. What is its return?",
        "Think of the corners as a card with four numbers.",
        rf"Exactly three corners have the hypergeometric chance $4{choose(71, 35)} \big/ {choose(75, 38)}$, "
        f"about ${pct(nearly)}$. All four have {chances_of(SOLO, 4)}. Multiply each chance by its pay, and add.",
        three * nearly + four * _p(4),
        SHARE,
        slips={
            "That names the missing corner. It may be any of the four.": three * nearly / 4 + four * _p(4),
            "That pays a card with four corners for each set of three as well.": 4 * three * _p(3)
            + four * _p(4),
            PUT_BACK: 4 * three * coin**3 * (1 - coin) + four * coin**4,
        },
    )


@chapter.question(
    "A second try",
    "Challenge",
    topic="expectation",
    preamble=f"{USUAL_CARD} {USUAL_STAKE}",
    draws=range(24, 35),
)
def second_try(draws: int = 30) -> Problem:
    win, again = 2 * _p(4, draws) - _p(8, draws), _p(4, 75 - draws)
    return Problem(
        f"A game draws {draws} of the 75 balls, and has one prize, for a card with at least one complete "
        "diagonal. If none of your corners is marked, the drum is refilled and you play once more for the same "
        "prize, with no new stake. There is never a third try. What pay makes the game fair?",
        "Find the chance of the prize in one try. Can a first try both win and earn a second?",
        f"One try wins with chance $w = 2p_4 - p_8$, where {chances_of(_game(draws), 4)} and "
        f"{chances_of(_game(draws), 8)}. No corner is marked "
        rf"with chance $q = {all_drawn(75 - draws, 75, 4)}$. A card with no corner has no diagonal, so the two "
        "paths to the prize are mutually exclusive. The second try is independent of the first. So the prize has "
        rf"chance $w + qw \approx {pct(win * (1 + again))}$, and the fair pay is 1 divided by that.",
        1 / (win * (1 + again)),
        AMOUNT,
        slips={
            "That leaves out the second try.": 1 / win,
            "That gives a second try to every card that loses.": 1 / (win * (2 - win)),
            "That is the profit on a win. A pay includes the stake.": 1 / (win * (1 + again)) - 1,
        },
    )


chapter.proof(
    "none-inside-another",
    "No pattern inside another",
    topic="probability",
    ask=r"""A card has $n$ numbered cells, and a *pattern* is a set of them. A host wants a list of different
    patterns, none of which lies inside another. Prove that the list has at most $\binom{n}{h}$ patterns, where $h$
    is $n/2$ rounded down, and that some list has exactly that many. (This is Sperner's theorem.)""",
    hint=r"""Call all the balls. What is the chance that, at some moment, the marked cells are exactly a given
    pattern? Can that happen for two patterns on the list?""",
    solution=r"""Call all the balls, so that the cells are marked in a random order. For a pattern of $m$ cells,
    take the event that they are the first $m$ to be marked. All sets of $m$ cells are equally likely to come
    first, so its probability is $1 \big/ \binom{n}{m}$.

    Going from $\binom{n}{m-1}$ to $\binom{n}{m}$ multiplies by $(n-m+1)/m$, which is at least 1 for $m \le h$ and
    at most 1 after that. So $\binom{n}{h}$ is the largest in its row, and each of our events has probability at
    least $1 \big/ \binom{n}{h}$.

    If two of the events happened in one game, the earlier pattern would lie inside the later. So the events are
    mutually exclusive, and their probabilities add up to at most 1. There can be no more than $\binom{n}{h}$ of
    them.

    The list of all patterns with exactly $h$ cells has that many, and none of them lies inside another.""",
)

chapter.proof(
    "coin-for-each-ball",
    "A host with a coin",
    topic="distributions",
    ask=r"""A host has $N$ balls, and a coin that shows heads with probability $t$, where $0 < t < 1$. She tosses
    it once for each ball, independently, and calls the ball if it shows heads.

    (a) Prove that, given that she calls exactly $d$ balls, all sets of $d$ balls are equally likely.

    (b) Let $p_u(d)$ be the probability that $u$ particular balls are among $d$ drawn at random from $N$. Prove
    that

    $$\sum_{d=0}^{N} \binom{N}{d} t^d (1-t)^{N-d} \, p_u(d) = t^u.$$""",
    hint=r"""For (b), find an event whose probability is the right side.""",
    solution=r"""(a) She calls one particular set of $d$ balls with probability $t^d(1-t)^{N-d}$. The number that
    she calls is binomial, so it equals $d$ with $\binom{N}{d}$ times that probability. Dividing, the set has the
    conditional probability $1 \big/ \binom{N}{d}$, whichever set it is.

    (b) Let $A$ be the event that the $u$ balls are all called. Their tosses are independent, so $P(A) = t^u$. By
    (a), the probability of $A$ given $d$ calls is $p_u(d)$. The law of total probability, with one case for each
    $d$, makes $P(A)$ equal to the left side.""",
    for_credit=True,
)

chapter.proof(
    "all-even",
    "Even in every direction",
    given=MARKING,
    topic="independence",
    ask=r"""An $n \times n$ card has no free cell, and $n \ge 2$. All its markings are equally likely. For each row
    and each column, take the event that it has an even number of marks.

    (a) Prove that any two of these $2n$ events are independent.

    (b) Find, with proof, the probability that they all happen. Are the $2n$ events independent?""",
    hint=r"""Fill in most of the cells freely. How many choices are left for the others?""",
    solution=r"""(a) However the other cells are filled, just one of the two choices for the last cell of a row or
    column makes it even. So each event has probability $1/2$. Given two of these lines, each has a cell that is
    not on the other, since $n \ge 2$. Fill those two cells last. Just one of their four fillings makes both lines
    even, so the probability of both is $1/4$, which is the product.

    (b) Fill the cells outside the last row and last column freely, in $2^{(n-1)^2}$ ways. Each of the first
    $n - 1$ rows then forces its last cell, and after that each column forces its last cell. All the columns are
    now even, so the total of the marks is even. The first $n - 1$ rows are even, and so the last row is even too.
    Thus exactly $2^{(n-1)^2}$ of the $2^{n^2}$ markings will do, and the probability is $1/2^{2n-1}$. That is
    twice the product of the $2n$ probabilities, so the events are not independent.""",
    for_credit=True,
)
