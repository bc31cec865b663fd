from dataclasses import replace
from fractions import Fraction
from math import comb

from ... import (
    POCKET,
    Game,
    all_drawn_probability,
    draws_per_marking,
    joint_table,
    line_distribution,
    overlap_sums,
)
from ...display.phrases import listed
from ...display.tex import choose, number, over, pct
from ...formats.answers import counted
from ...results.notation import plural
from ..question import Chapter, Problem
from ..wording import AT_LEAST, FREE_CELL, MARKING, POCKET_CARD, USUAL_CARD

chapter = Chapter(
    "Exactly how many lines?", part="One card", place=140, preamble=USUAL_CARD, topic="conditional"
)


def _pocket_table() -> str:
    rows = [
        f"With {marks} marks, "
        + listed(f"{ways} have {plural(lines, 'line')}" for lines, ways in enumerate(counts) if ways)
        for marks, counts in enumerate(joint_table(POCKET).markings)
        if POCKET.draws - POCKET.balls + len(POCKET.numbered) <= marks <= POCKET.draws
    ]
    return (
        f"{POCKET_CARD} The *pocket game* draws {POCKET.draws} of them. "
        f"Here is a count of the ways to mark the card. {'. '.join(rows)}."
    )


@chapter.question("Reading the table", "Quick check", marks=(4, 5), lines=(1, 2))
def read_table(marks: int = 5, lines: int = 2) -> Problem:
    joint = joint_table(POCKET)
    row = joint.markings[marks]
    wanted = plural(lines, "line")
    of_all = Fraction(row[lines], sum(map(sum, joint.markings)))
    return Problem(
        f"A pocket card has {marks} marks. What is the chance that it has exactly {wanted}?",
        "You need only one row of the table of markings.",
        f"The {sum(row)} markings with {marks} marks are equally likely, and {row[lines]} of them have "
        f"{wanted}. The chance is ${over(row[lines], sum(row))}$.",
        joint.lines_given_marks(marks)[lines],
        given=POCKET_CARD,
        slips={
            AT_LEAST: joint.lines_given_marks(marks).at_least(lines),
            "That divides by all the markings. Keep to the row for this number of marks.": of_all,
        },
    )


@chapter.question("Backwards", "Quick check", marks=(4, 5), lines=(1, 2))
def backwards(marks: int = 4, lines: int = 1) -> Problem:
    joint = joint_table(POCKET)
    draws = {m: row[lines] * draws_per_marking(POCKET, m) for m, row in enumerate(joint.markings)}
    parts = " + ".join(
        rf"{joint.markings[m][lines]} \cdot {draws_per_marking(POCKET, m)}" for m in draws if draws[m]
    )
    turned = joint.lines_given_marks(marks)[lines]
    unweighted = Fraction(joint.markings[marks][lines], sum(row[lines] for row in joint.markings))
    of_all = Fraction(draws[marks], comb(POCKET.balls, POCKET.draws))
    return Problem(
        f"A round of the pocket game ends with a line count of exactly {lines}. What is the chance that the "
        f"card has {marks} marks?",
        "Markings with different numbers of marks need not be equally likely. Count draws instead.",
        f"Go down the column, weighting each entry by its draws: ${parts} = {sum(draws.values())}$ draws give "
        f"that line count. Of these, {draws[marks]} have {marks} marks, so the chance is "
        f"${over(draws[marks], sum(draws.values()))}$.",
        joint.marks_given_lines(lines)[marks],
        given=_pocket_table(),
        slips={
            "That is the chance of the lines given the marks. Turn it around.": turned,
            "That treats all markings as equally likely. Some come from more draws.": unweighted,
            "That divides by all the draws. Keep to those that give this line count.": of_all,
        },
    )


@chapter.question("The top row and nothing else", "Warm-up", topic="probability", draws=range(10, 23))
def only_top_row(draws: int = 15) -> Problem:
    top_row = all_drawn_probability(Game(draws=draws), 5)
    any_five = Fraction(comb(24, 5) * comb(51, draws - 5), comb(75, draws))
    return Problem(
        f"After {draws} of the 75 balls, what is the chance that the top row is marked and no other number is?",
        "This is one particular marking, with five marks.",
        f"The other {draws - 5} balls must all come from the 51 that are not on the card. The chance is "
        rf"${choose(51, draws - 5)} \big/ {choose(75, draws)}$.",
        Fraction(draws_per_marking(Game(draws=draws), 5), comb(75, draws)),
        slips={
            "That completes the top row, but lets other numbers be marked too.": top_row,
            "That is the chance of five marks anywhere on the card.": any_five,
            FREE_CELL: Fraction(comb(50, draws - 5), comb(75, draws)),
        },
    )


@chapter.question("A line from a few marks", "Practice", size=(3, 5, 7, 9))
def fewest_marks(size: int = 5) -> Problem:
    spare, long = size**2 - size, 2 * size - 2
    markings, winning = comb(size**2 - 1, size), long + 4 * spare
    once = Fraction(long + 4, markings)
    return Problem(
        f"A {size}×{size} card with a free centre has exactly {size} marks. What is the chance that it has "
        "a line?",
        "A line through the centre leaves one mark to spare.",
        f"There are ${choose(size**2 - 1, size)} = {number(markings)}$ equally likely markings. "
        f"Each of the {long} lines that miss the centre is one of them. Each of the 4 through the centre leaves "
        f"one mark, which may go in any of {spare} cells. There are too few marks for two lines, so nothing is "
        rf"counted twice, and ${long} + 4 \cdot {spare} = {winning}$ markings have a line.",
        Fraction(winning, markings),
        slips={
            "That counts each line once. A line through the centre leaves a mark that can go elsewhere.": once,
            FREE_CELL: Fraction(long + 4, comb(size**2, size)),
        },
    )


@chapter.question("Exactly one row", "Practice", topic="inclusion-exclusion", draws=range(42, 66))
def exactly_one_row(draws: int = 45) -> Problem:
    ticket = Game((3, 5), 90, draws)
    ticket = replace(ticket, patterns=ticket.lines[:3])
    _, first, second, third = (pct(term, 6) for term in overlap_sums(ticket))
    mean = line_distribution(ticket).mean
    return Problem(
        f"A ticket has three rows of five numbers. With {draws} of 90 balls drawn, what is the chance of "
        "*exactly* one complete row?",
        "Use the exactly-$k$ formula with $k = 1$.",
        rf"The sums are $S_1 = 3p_5 \approx {first}$, $S_2 = 3p_{{10}} \approx {second}$ and "
        rf"$S_3 = p_{{15}} \approx {third}$. The formula gives $S_1 - 2S_2 + 3S_3$.",
        line_distribution(ticket)[1],
        slips={
            AT_LEAST: line_distribution(ticket).at_least(1),
            "That is the expected number of rows. It also counts tickets with two or three.": mean,
        },
    )


@chapter.question("Which line was it?", "Challenge", draws=(5, 6, 7))
def which_line(draws: int = 5) -> Problem:
    game = Game(draws=draws)
    central = replace(game, patterns=tuple(line for line in game.lines if line.cells & game.free))
    short, long = 4 * comb(71, draws - 4), 8 * comb(70, draws - 5)
    by_lines = Fraction(4, 12)
    of_all = Fraction(short, comb(75, draws))
    return Problem(
        f"Someone completes a line within the first {draws} of the 75 balls. What is the chance that it passes "
        "through the free centre?",
        "So few balls cannot make two lines. Count the draws that make each kind.",
        rf"There are $4 \cdot {choose(71, draws - 4)} = {number(short)}$ draws with a line through the centre, "
        rf"and $8 \cdot {choose(70, draws - 5)} = {number(long)}$ with another line. No draw does both. We "
        f"know that one of these equally likely draws happened, so the chance is ${over(short, short + long)}$.",
        line_distribution(central).at_least(1) / line_distribution(game).at_least(1),
        slips={
            "That treats the lines as equally likely. Those through the centre need fewer balls.": by_lines,
            "That divides by all the draws. You know that this one made a line.": of_all,
        },
    )


@chapter.question("Two bags", "Quick check", edition=2, leaves_bingo=True, red=(2, 3, 4), blue=(5, 6, 7, 8))
def two_bags(red: int = 3, blue: int = 7) -> Problem:
    first, second = Fraction(3, 4), Fraction(red, red + blue)
    return Problem(
        f"One bag holds 3 red counters and 1 blue. Another holds {red} red and {blue} blue. You roll a fair die, "
        "and take a counter at random from the first bag if it shows 1 or 2, and otherwise from the second. What is "
        "the chance that the counter is red?",
        "Draw a tree: first the bag, then the colour.",
        "Two paths end in red. By the law of total probability, the chance is "
        rf"$\frac13 \cdot \frac34 + \frac23 \cdot {over(red, red + blue)}$.",
        (first + 2 * second) / 3,
        slips={
            "That treats the bags as equally likely. The die favours the second.": (first + second) / 2,
            "That mixes the bags, as if all counters were equally likely.": Fraction(3 + red, 4 + red + blue),
            "That is only the path through the first bag.": first / 3,
        },
    )


@chapter.question("The ball that you did not hear", "Warm-up", edition=2, hits=range(1, 7))
def earlier_ball(hits: int = 4) -> Problem:
    return Problem(
        f"You did not hear the first call of a game. The next {plural(hits, 'ball')} from the drum "
        f"{'are all' if hits > 1 else 'is'} on your card. What is the chance that the first ball was on it too?",
        "Later balls are evidence about earlier ones. Which balls can the first have been?",
        f"Given the {plural(hits, 'ball')} that you heard, the first is equally likely to be any of the other "
        f"{75 - hits}, since each leaves the same number of orders. Of those, {24 - hits} are on the card, so the "
        f"chance is ${over(24 - hits, 75 - hits)}$.",
        Fraction(24 - hits, 75 - hits),
        slips={
            "That was the chance before you heard anything. The later balls rule some out.": Fraction(24, 75),
            "That takes the balls off the card, but not out of the drum.": Fraction(24 - hits, 75),
        },
    )


@chapter.question(
    "A test for faults", "Practice", edition=2, leaves_bingo=True, faulty=(1, 2, 4), alarms=(3, 5, 10)
)
def faulty_part(faulty: int = 2, alarms: int = 5) -> Problem:
    caught, false = Fraction(faulty * 90, 100**2), Fraction((100 - faulty) * alarms, 100**2)
    return Problem(
        f"In a factory, {faulty}% of the parts are faulty. A test rejects 90% of the faulty parts, and also "
        f"{alarms}% of the good ones. A part has been rejected. What is the chance that it is faulty?",
        "Draw a tree: first faulty or good, then the result of the test. Two paths end in a rejection.",
        rf"The path “faulty, rejected” has probability ${faulty}\% \cdot 90\% = {pct(caught)}$. The path “good, "
        rf"rejected” has ${100 - faulty}\% \cdot {alarms}\% = {pct(false)}$. By Bayes' rule, divide the first by "
        "their sum. Good parts are so common that even a small share of them is a large share of the rejections.",
        caught / (caught + false),
        slips={
            "That is the chance of a rejection given a fault. Turn it round.": Fraction(9, 10),
            "That is one path of the tree. Divide by the chance of a rejection.": caught,
            "That treats faulty and good parts as equally common.": Fraction(90, 90 + alarms),
        },
    )


@chapter.question("Another ace", "Practice", edition=2, leaves_bingo=True, hand=(3, 4, 5, 7, 10, 13))
def second_ace(hand: int = 5) -> Problem:
    hands, none, one = comb(52, hand), comb(48, hand), 4 * comb(48, hand - 1)
    named = 1 - Fraction(comb(48, hand - 1), comb(51, hand - 1))
    return Problem(
        f"A hand of {hand} is dealt from a pack of 52 cards, four of which are aces. You are told only that it has "
        "at least one ace. What is the chance that it has at least two?",
        "The new sample space is the hands with an ace. Count them by the complement.",
        f"There are ${choose(52, hand)} - {choose(48, hand)} = {number(hands - none)}$ hands with an ace. Of these, "
        rf"$4 \cdot {choose(48, hand - 1)} = {number(one)}$ have exactly one, and the rest have more. The chance is "
        f"${over(hands - none - one, hands - none)}$.",
        1 - Fraction(one, hands - none),
        slips={
            "That is given one particular ace. You were told less than that.": named,
            "That divides by all the hands. Those with no ace are ruled out.": 1
            - Fraction(none + one, hands),
            "That is the chance of exactly one ace, given at least one.": Fraction(one, hands - none),
        },
    )


@chapter.question("One suit missing", "Challenge", edition=2, leaves_bingo=True, hand=range(5, 11))
def one_suit_missing(hand: int = 7) -> Problem:
    s1, s2, s3 = (Fraction(comb(4, j) * comb(52 - 13 * j, hand), comb(52, hand)) for j in (1, 2, 3))
    exactly, some = s1 - 2 * s2 + 3 * s3, s1 - s2 + s3
    return Problem(
        f"A hand of {hand} is dealt from a pack of four suits of 13 cards. At least one suit is missing from it. "
        "What is the chance that exactly one is?",
        "Take four events, one for each suit that may be missing, and find their sums $S_j$.",
        rf"A hand lacks $j$ named suits with probability ${choose('52 - 13j', hand)} \big/ {choose(52, hand)}$, "
        rf"and there are ${choose(4, 'j')}$ ways to name them. So $S_1 \approx {pct(s1, 5)}$, "
        rf"$S_2 \approx {pct(s2, 5)}$, $S_3 \approx {pct(s3, 5)}$ and $S_4 = 0$. Exactly one suit is missing with "
        "probability $S_1 - 2S_2 + 3S_3$, and at least one with probability $S_1 - S_2 + S_3$. The first event lies "
        "inside the second, so divide the first by the second.",
        exactly / some,
        slips={
            "That is the share of all hands. You know that a suit is missing.": exactly,
            "That divides by the expected number of missing suits, which is not a chance.": exactly / s1,
        },
    )


@chapter.question(
    "An odd number of lines", "Starred", topic="inclusion-exclusion", edition=2, size=(4, 5, 6, 7)
)
def odd_lines(size: int = 4) -> Problem:
    n = size
    terms = [comb(n, r) * (-2) ** r * (2 ** (n - r) - 2) ** n for r in range(n + 1)]
    odd = (2 ** (n * n) - sum(terms)) // 2
    return Problem(
        f"A {n}×{n} card has no free cell, and only its rows and columns count as lines. Of all the ways to mark "
        "some, all or none of its cells, how many make an odd number of lines? Do it by hand, with one short sum.",
        "Give a marking with $L$ lines the sign $(-1)^L$, and add up the signs. Write $-1$ as $1 - 2$.",
        "Let $D$ be the total of $(-1)^L$ over all markings, which is the even ones less the odd ones. If a marking "
        r"has $R$ complete rows, then $(-1)^R = (1 - 2)^R$. Multiplying out, this is the sum of $(-2)^r$ over all "
        "sets of its complete rows, where $r$ is the size of the set. So fix a set of $r$ rows, mark them, and add "
        f"up the signs that come from the columns alone. A column has $2^{{{n} - r}}$ fillings. One completes it "
        f"and has sign $-1$, and the others have $+1$, which makes $2^{{{n} - r}} - 2$. The columns are filled "
        "independently, so these totals multiply, and "
        rf"$D = \sum_r {choose(n, 'r')} (-2)^r (2^{{{n} - r}} - 2)^{n}$. For $r$ from 0 to {n}, the terms are "
        f"{listed(f'${number(term)}$' for term in terms)}. They add up to ${number(sum(terms))}$. The even and odd "
        f"markings together number $2^{{{n * n}}}$, so the odd ones number $(2^{{{n * n}}} - D) / 2$.",
        odd,
        counted("marking", "way"),
        slips={
            "That is half of the markings. Most markings have no line at all, and 0 is even.": 2
            ** (n * n - 1),
            "That counts the markings with an even number of lines.": 2 ** (n * n) - odd,
            "That is the even markings less the odd ones. One step is left.": sum(terms),
        },
    )


chapter.proof(
    "evidence",
    "Evidence goes both ways",
    leaves_bingo=True,
    ask=r"""The events $A$ and $B$ each have a probability strictly between 0 and 1, and $B'$ is the event that $B$
    fails. Suppose that $P(A \mid B) > P(A)$. Prove that $P(B \mid A) > P(B)$, and that $P(A \mid B') < P(A)$.""",
    hint=r"""Use Bayes' rule for the first, and the law of total probability for the second.""",
    solution=r"""By Bayes' rule, $P(B \mid A)$ is $P(B)$ multiplied by $P(A \mid B) / P(A)$, and that factor is more
    than 1.

    By the law of total probability,

    $$\begin{aligned} P(A) &= P(B)\,P(A \mid B) \\ &\quad {} + P(B')\,P(A \mid B'). \end{aligned}$$

    The first term is more than $P(B)\,P(A)$. So the second is less than $(1 - P(B))\,P(A)$, which is
    $P(B')\,P(A)$. Divide by $P(B')$.""",
    for_credit=True,
)

chapter.proof(
    "at-least-k",
    "At least so many",
    leaves_bingo=True,
    topic="inclusion-exclusion",
    ask=r"""Among some events, $L$ is the number that happen. The sum $S_j$ adds up, over every set of $j$ of the
    events, the probability that they all happen. Prove that, for $k \ge 1$,

    $$\begin{aligned} &P(L \ge k) \\ &\quad = \sum_{j \ge k} (-1)^{j-k} \binom{j-1}{k-1} S_j. \end{aligned}$$

    You may use the exactly-$k$ formula, which says that $P(L = k)$ is the same sum with $\binom{j}{k}$ in place of
    $\binom{j-1}{k-1}$.""",
    hint=r"""Call the right side $R_k$, and work out $R_k - R_{k+1}$.""",
    solution=r"""Call the right side $R_k$. In $R_k - R_{k+1}$, the coefficient of $S_k$ is 1. For $j > k$ the two
    signs are opposite, so the coefficient of $S_j$ is $(-1)^{j-k}$ times

    $$\binom{j-1}{k-1} + \binom{j-1}{k} = \binom{j}{k},$$

    by Pascal's rule. Hence $R_k - R_{k+1} = P(L = k)$, by the exactly-$k$ formula. If there are $n$ events, then
    $R_{n+1} = 0$. Add the equations for $k, k + 1, \ldots, n$. On the left everything cancels except $R_k$, and on
    the right we get $P(L \ge k)$.""",
    for_credit=True,
)


chapter.proof(
    "second-sum",
    "What the second sum knows",
    topic="inclusion-exclusion",
    ask="""
        We know that the expected value of $L$ is $E[L] = S_1$. Prove that $E[L^2] = S_1 + 2S_2$.
    """,
    hint=r"""
        How many times is a draw with $\ell$ lines counted in $S_1 + 2S_2$?
    """,
    solution=r"""
        It is counted $\ell + 2\binom{\ell}{2} = \ell + \ell(\ell-1) = \ell^2$ times. So $S_1 +
        2S_2$ is the total of $L^2$ over all draws, divided by the number of draws, and that is $E[L^2]$.
    """,
    given="$L$ is the number of complete lines. $S_j$ adds up, over every set of $j$ lines, the chance "
    "that all $j$ are complete.",
)


_ONE_LINE = {marks: joint_table(POCKET).lines_given_marks(marks)[1] for marks in (4, 5)}

chapter.proof(
    "monotone",
    "More marks never hurt",
    ask="""
        Prove that the chance of at least $k$ lines, given $m$ marks, never falls as $m$ grows. Show from
        the pocket table that this is false for *exactly* $k$ lines.
    """,
    hint="""
        Put the card's $n$ cells in a random order, and mark them one at a time.
    """,
    solution=rf"""
        Take all $n!$ orders of the cells as equally likely. Each set of $m$ cells comes first in
        $m!\,(n-m)!$ of them, so the first $m$ cells are a fair choice among the markings with $m$ marks.
        The chance in question is therefore the share of the orders whose first $m$ cells make at least $k$
        lines. A further mark never breaks a line, so every such order also counts for $m + 1$, and the
        share cannot fall.

        For exactly one line, the pocket table gives ${pct(_ONE_LINE[4])}$ with four marks but
        ${pct(_ONE_LINE[5])}$ with five. The fifth mark often makes a second line.
    """,
    given=_pocket_table(),
)


chapter.program(
    "small-census",
    "A census of your own",
    ask="""
        Take the first road on a 3×3 card with no free cell, with 15 balls drawn from 30. The program goes
        through the markings and counts the lines of each. Finish `weight`, the number of draws that produce
        one marking with `m` marks.
    """,
    on_paper="""
        Find the chance of each number of lines on a 3×3 card with no free cell, with 15 balls drawn from 30.
        The program goes through the markings and counts the lines of each. Finish `weight`, the number of
        draws that produce one marking with `m` marks. The order of a draw does not matter.
    """,
    given=MARKING,
    listing="""
        from collections import Counter
        from fractions import Fraction
        from itertools import combinations
        from math import comb
        from bingo_engine import Game, line_distribution

        game = Game(3, balls=30, draws=15, free=False)


        def weight(m):
    -       return 1  # As if all markings were equally likely.
    +       return comb(30 - 9, 15 - m)


        chances = Counter()
        for m in range(10):
            for marking in combinations(game.cells, m):
                k = sum(line.cells <= set(marking) for line in game.lines)
                chances[k] += Fraction(weight(m), comb(30, 15))

        print("The chances add up to", sum(chances.values()))
        print(
            "The engine agrees:",
            all(chances[k] == line_distribution(game)[k] for k in range(9)),
        )
    """,
    hint="""
        The card has nine numbers. The rest of the draw must come from the balls that are not on it.
    """,
    remark="""
        That the chances add up to 1 is Vandermonde's identity, and a good first check on any census.
    """,
)
