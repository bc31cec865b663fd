from collections import Counter
from fractions import Fraction
from math import comb, factorial

from ... import SOLO
from ...display.tex import choose, number
from ...formats.answers import NUMBER, counted
from ...ways.splits import multinomial, split_chance, split_count
from ..question import Chapter, Problem
from ..wording import LETTERS, SPLIT, USUAL_CARD

chapter = Chapter(
    "Splitting the calls",
    part="Ways to count",
    place=200,
    preamble=USUAL_CARD,
    edition=2,
    topic="stars-and-bars",
)

_WORDS = "PEPPERS", "COMMITTEE", "TATTOO", "ASSESSES", "REFERENCE", "PARALLEL"
_SPLITS, _WAYS = counted("split", "way"), counted("way", "order", "word", "anagram")


@chapter.question("The first few calls", "Quick check", calls=range(6, 15))
def few_calls(calls: int = 8) -> Problem:
    return Problem(
        f"How many splits of {calls} calls among the five letters are there?",
        "How many bars does it take to make five parts?",
        f"A row has {calls} stars and 4 bars. Choose the places of the bars: ${choose(calls + 4, 4)}$.",
        split_count(calls, 5),
        _SPLITS,
        given=SPLIT,
        slips={
            "That uses five bars. Five parts need only four.": comb(calls + 5, 5),
            "That gives every letter at least one call. A letter may have none.": comb(calls - 1, 4),
            "That counts the letters in the order they are called. A split forgets the order.": 5**calls,
        },
    )


@chapter.question("Two for every letter", "Quick check", calls=range(13, 22))
def two_each(calls: int = 16) -> Problem:
    return Problem(
        f"How many splits of {calls} calls among the five letters give every letter at least two?",
        "Give each letter its two calls first.",
        f"Ten calls are placed already. The other {calls - 10} can be split in any way, so there are "
        f"${choose(calls - 6, 4)}$.",
        split_count(calls, 5, least=2),
        _SPLITS,
        given=SPLIT,
        slips={
            "That gives every letter at least one call, not two.": comb(calls - 1, 4),
            "That sets aside two calls in all. Each of the five letters needs two.": comb(calls + 2, 4),
        },
    )


@chapter.question("Anagrams", "Quick check", topic="combinations", leaves_bingo=True, word=range(len(_WORDS)))
def anagrams(word: int = 0) -> Problem:
    letters = _WORDS[word]
    repeats = [count for _, count in Counter(letters).most_common() if count > 1]
    below = r" \, ".join(f"{count}!" for count in repeats)
    return Problem(
        f"How many anagrams does {letters} have? Count the word itself, and those that mean nothing.",
        "Count how often each letter appears.",
        f"There are {len(letters)} letters. Divide by a factorial for each one that is repeated: "
        f"${len(letters)}! / ({below})$.",
        multinomial(*Counter(letters).values()),
        _WAYS,
        slips={
            "That treats equal letters as different. Swapping two of them changes nothing.": factorial(
                len(letters)
            ),
            "That allows for only one of the repeated letters.": factorial(len(letters))
            // factorial(repeats[0]),
        },
    )


@chapter.question("A box of buns", "Warm-up", leaves_bingo=True, buns=(6, 8, 10, 12), kinds=(3, 4, 5))
def buns(buns: int = 12, kinds: int = 4) -> Problem:
    return Problem(
        f"A baker has plenty of each of {kinds} kinds of bun. How many different boxes of {buns} buns can you "
        "buy? Only the number of each kind matters.",
        "The buns are the stars. What do the bars separate?",
        f"A box is a split of {buns} into {kinds} parts, so there are ${choose(buns + kinds - 1, kinds - 1)}$.",
        split_count(buns, kinds),
        counted("box", "boxes", "way"),
        slips={
            "That counts the buns in the order they go into the box.": kinds**buns,
            "That puts at least one of every kind in the box.": comb(buns - 1, kinds - 1),
            "That has the stars and the bars the wrong way round.": comb(buns + kinds - 1, kinds),
        },
    )


@chapter.question("Three Bs together", "Warm-up", topic="combinations", g=(2, 3, 4), o=(2, 3))
def three_together(g: int = 2, o: int = 2) -> Problem:
    calls, glued = 4 + g + o, multinomial(1, 1, g, o)
    return Problem(
        f"The first {calls} calls have the split $(3, 1, 0, {g}, {o})$, and you remember that the three Bs came one "
        "straight after another. How many different words could the letters of the calls have spelt?",
        "Treat BBB as a single letter.",
        f"Join the Bs into one block. That leaves {calls - 2} things to put in order: the block, one I, {g} Gs and "
        rf"{o} Os. They have ${calls - 2}! / ({g}! \, {o}!)$ anagrams.",
        glued,
        _WAYS,
        given=SPLIT,
        slips={
            "That counts every word with this split, wherever its Bs are.": multinomial(3, 1, g, o),
            "That puts the Bs in order inside their block. Swapping them gives the same word.": 6 * glued,
            "That keeps the Bs in one place. Their block can move.": multinomial(1, g, o),
        },
    )


@chapter.question(
    "One term of a power", "Warm-up", topic="identities", leaves_bingo=True, power=range(6, 11), term=(3, 5)
)
def one_term(power: int = 7, term: int = 3) -> Problem:
    ways = comb(power, term)
    return Problem(
        f"What is the coefficient of $x^{term}$ in $(1 - 2x)^{{{power}}}$?",
        "In the binomial theorem, one of the two letters stands for all of $-2x$.",
        f"Take $-2x$ from {term} of the brackets and 1 from the rest. The term is "
        f"${choose(power, term)}(-2x)^{term}$, and $(-2)^{term} = {(-2) ** term}$.",
        ways * (-2) ** term,
        NUMBER,
        slips={
            "That loses the minus sign, which an odd power keeps.": ways * 2**term,
            "That raises x to the power, but not the number in front of it.": -2 * ways,
            "That counts the ways to choose the brackets, but leaves out what each one gives.": ways,
        },
    )


@chapter.question("The drum runs short", "Practice", calls=range(22, 32))
def capped(calls: int = 25) -> Problem:
    over = comb(calls - 12, 4)
    return Problem(
        f"How many splits of {calls} calls among the five letters can really happen, with 15 balls to a letter?",
        "Take away the splits in which some letter has 16 or more. Can two letters both have so many?",
        f"There are ${choose(calls + 4, 4)}$ in all. If a named letter has 16 or more, the other {calls - 16} "
        f"calls are free: ${choose(calls - 12, 4)}$ splits. Two such letters would need 32 calls. So the count "
        f"is ${choose(calls + 4, 4)} - 5{choose(calls - 12, 4)}$.",
        split_count(calls, 5, most=15),
        _SPLITS,
        given=SPLIT,
        slips={
            "That lets a letter have more than its 15 balls.": split_count(calls, 5),
            "That stops one letter from having too many. There are five to stop.": split_count(calls, 5)
            - over,
            "That forbids 15 calls to a letter, which can happen.": split_count(calls, 5, most=14),
        },
    )


@chapter.question("Perfectly even", "Practice", topic="probability", each=(1, 2, 3, 5, 6))
def perfectly_even(each: int = 2) -> Problem:
    calls = 5 * each
    return Problem(
        f"What is the chance that the first {calls} calls give every letter exactly {each}?",
        "Splits are not equally likely. Sets of balls are.",
        f"Choose {each} of the 15 balls of each letter. The chance is "
        rf"${choose(15, each)}^5 \big/ {choose(75, calls)}$.",
        split_chance(SOLO, [each] * 5),
        given=LETTERS,
        slips={
            "That treats the splits as equally likely. Even ones come from more draws.": Fraction(
                1, split_count(calls, 5, most=15)
            ),
            "That would be right if each ball went back in the drum.": Fraction(
                multinomial(*[each] * 5), 5**calls
            ),
        },
    )


@chapter.question("The tally board", "Practice", calls=range(8, 16))
def tally_board(calls: int = 10) -> Problem:
    return Problem(
        "A board shows the split of the calls so far. It starts at $(0, 0, 0, 0, 0)$, and changes after each call. "
        f"The round stops after {calls} calls. How many different splits can the board ever show, in all possible "
        "rounds? Count the one at the start.",
        f"The five parts add up to *at most* {calls}. Make a sixth part from what is left over.",
        "Add a sixth part, the number of calls still to come. This is a bijection with the splits of "
        f"{calls} into six parts, and no letter can pass its cap of 15. So there are ${choose(calls + 5, 5)}$.",
        split_count(calls, 6),
        _SPLITS,
        given=SPLIT,
        slips={
            "That counts only what the board can show at the end of the round.": split_count(calls, 5),
            "That leaves out what the board shows after the last call.": split_count(calls - 1, 6),
        },
    )


@chapter.question("Marks by column", "Practice", marks=range(12, 17))
def marks_by_column(marks: int = 13) -> Problem:
    every, middle, outer, mixed, both = (comb(marks - given + 4, 4) for given in (0, 5, 6, 11, 12))
    return Problem(
        f"Your card has {marks} marks, not counting the free cell. List how many are in each column, from B to O. How "
        "many different lists are possible?",
        "The middle column has a different cap from the others. Can two caps be broken together?",
        f"With no caps there are ${choose(marks + 4, 4)}$ splits. It takes 5 marks to break the cap of the middle "
        f"column, which leaves ${choose(marks - 1, 4)}$ splits. It takes 6 for each of the other four, which leaves "
        f"${choose(marks - 2, 4)}$. Take these away.\n\n"
        "Now add back the splits that break two caps. Four pairs of columns include the middle one, and need 11 marks: "
        f"${choose(marks - 7, 4)}$ splits each. The other six pairs need 12: ${choose(marks - 8, 4)}$ each. Three "
        f"columns would need at least 17. The count is ${number(every)} - {number(middle)} - "
        rf"4 \cdot {number(outer)} + 4 \cdot {mixed} + 6 \cdot {both}$.",
        every - middle - 4 * outer + 4 * mixed + 6 * both,
        counted("list", "split", "way"),
        slips={
            "That lets a column have more marks than it has numbers.": every,
            "That lets the middle column have five marks. It has only four numbers.": split_count(
                marks, 5, most=5
            ),
            "That takes away twice the splits that break two caps. Add them back.": every
            - middle
            - 4 * outer,
        },
    )


@chapter.question(
    "Three in the bracket", "Practice", topic="identities", leaves_bingo=True, power=range(6, 12)
)
def three_in_the_bracket(power: int = 7) -> Problem:
    rest, ways = power - 5, multinomial(3, 2, power - 5)
    return Problem(
        f"What is the coefficient of $x^3y^2$ in $(1 + 2x + 3y)^{{{power}}}$?",
        "Every bracket must give something. How many give their 1?",
        rf"Three brackets give $2x$, two give $3y$, and the 1 comes from the other {rest}. That can be done in "
        rf"${power}! / (3! \, 2! \, {rest}!) = {number(ways)}$ ways, and each gives $2^3 \cdot 3^2 \, x^3y^2$.",
        ways * 2**3 * 3**2,
        NUMBER,
        slips={
            "That counts the ways to choose, but leaves out the 2s and the 3s.": ways,
            "That uses the 2 and the 3 once each. They come once for every bracket that gives them.": 6
            * ways,
        },
    )


@chapter.question("The sum of the digits", "Challenge", leaves_bingo=True, total=range(12, 19))
def digit_sum(total: int = 16) -> Problem:
    every, first, other = comb(total + 3, 4), comb(total - 6, 4), comb(total - 7, 4)
    return Problem(
        f"How many five-digit numbers have digits that add up to {total}? A number does not begin with 0.",
        "The first digit has a lower bound, and that changes its cap.",
        f"Take 1 from the first digit. We now split {total - 1} into five parts, the first at most 8 and the "
        f"others at most 9. Without the caps there are ${choose(total + 3, 4)}$ splits. The first part is 9 or "
        f"more in ${choose(total - 6, 4)}$ of them, and any one other part is 10 or more in "
        f"${choose(total - 7, 4)}$. Two caps cannot both be broken, as that takes 19. The count is "
        rf"${number(every)} - {first} - 4 \cdot {other}$.",
        every - first - 4 * other,
        counted("number"),
        slips={
            "That allows a digit of 10 or more.": every,
            "That lets the number begin with 0.": split_count(total, 5, most=9),
            "That lets the first digit be 10. Taking 1 from it lowers its cap too.": every - 5 * other,
        },
    )


@chapter.question("Nearly even", "Challenge", topic="probability", each=range(2, 7))
def nearly_even(each: int = 4) -> Problem:
    low, level, high = (comb(15, each + step) for step in (-1, 0, 1))
    even, one, two = (split_chance(SOLO, [each - 1, each + 1] * j + [each] * (5 - 2 * j)) for j in range(3))
    return Problem(
        f"What is the chance that the first {5 * each} calls give every letter {each - 1}, {each} or {each + 1}?",
        "As many letters are one over as are one under. Count the orders of each kind of split as anagrams.",
        r"No letter, one letter or two letters are over, and as many are under. These kinds have $1$, "
        r"$5!/3! = 20$ and $5!/(2! \, 2!) = 30$ orders. "
        f"Write $a = {choose(15, each - 1)} = {number(low)}$, $b = {choose(15, each)} = {number(level)}$ and "
        f"$c = {choose(15, each + 1)} = {number(high)}$. The chance is $b^5 + 20ab^3c + 30a^2bc^2$, divided by "
        f"${choose(75, 5 * each)}$.",
        even + 20 * one + 30 * two,
        given=LETTERS,
        slips={
            "That takes each kind of split in only one order.": even + one + two,
            "That leaves out the splits with two letters over and two under.": even + 20 * one,
            "That treats the splits as equally likely.": Fraction(
                1 + 20 + 30, split_count(5 * each, 5, most=15)
            ),
        },
    )


@chapter.question("Runs of marks", "Challenge", runs=range(13, 21))
def runs(runs: int = 17) -> Problem:
    cuts, places, orders = comb(23, runs - 1), comb(52, runs), comb(75, 24)
    return Problem(
        "All 75 balls are called. Write H for a hit, a ball that is on your card, and M for a miss. A *run* is a "
        "block of Hs with no H just before it or just after it, so HHMMHMHHH has three runs. What is the chance that "
        f"your 24 hits come in exactly {runs} runs?",
        "Choose the lengths of the runs. Then choose where they go among the 51 misses.",
        f"The ${choose(75, 24)}$ words of 24 hits and 51 misses are equally likely. The lengths of the runs are "
        f"a split of 24 into {runs} positive parts: ${choose(23, runs - 1)}$ ways. The misses leave 52 gaps, "
        f"counting the two ends, and each run takes a different gap: ${choose(52, runs)}$ ways. The chance is "
        rf"${choose(23, runs - 1)}{choose(52, runs)} \big/ {choose(75, 24)}$.",
        Fraction(cuts * places, orders),
        slips={
            "That keeps the runs away from the first call and the last.": Fraction(
                cuts * comb(50, runs), orders
            ),
            "That places the runs, but does not choose their lengths.": Fraction(places, orders),
        },
    )


@chapter.question("Never twice running", "Starred", topic="combinations", leaves_bingo=True, each=range(4, 8))
def never_twice_running(each: int = 5) -> Problem:
    words = {
        r: 2 * comb(each - 1, (r - 1) // 2) * comb(each - 1, r // 2 - 1) for r in range(each, 2 * each + 1)
    }
    terms = [(ways, comb(r + 1, r - each)) for r, ways in words.items()]
    listed = " + ".join(rf"{ways} \cdot {number(places)}" for ways, places in terms)
    return Problem(
        f"A word has {each} As, {each} Bs and {each} Cs. In how many such words do no two equal letters stand "
        "side by side?",
        "Remove the Cs, and sort what is left by its number of runs of equal letters. Where must Cs go back?",
        "Remove the Cs. Suppose that the As and Bs then form $r$ runs of equal letters. The runs alternate, so "
        "if $r = 2j$ each letter has $j$ of them, and if $r = 2j + 1$ one letter has an extra run. The lengths of "
        f"one letter's runs are a split of {each} into positive parts, and either letter may come first. So there "
        f"are $2{choose(each - 1, 'j-1')}^2$ such words for even $r$, and "
        f"$2{choose(each - 1, 'j')}{choose(each - 1, 'j-1')}$ for odd $r$.\n\n"
        f"Now put the Cs back, at most one in any gap. The ${2 * each} - r$ gaps between equal letters must each "
        f"take one. That leaves $r - {each}$ Cs for the other $r + 1$ gaps, counting the two ends, which can be "
        f"placed in ${choose('r+1', f'r-{each}')}$ ways. Add up for $r$ from {each} to {2 * each}: ${listed}$.",
        sum(ways * places for ways, places in terms),
        _WAYS,
        slips={
            "That counts every anagram, with no rule about neighbours.": multinomial(each, each, each),
            "That keeps neighbours different, but does not use each letter equally often.": 3
            * 2 ** (3 * each - 1),
            "That makes the As and Bs alternate. Two As may have just a C between them.": 2 * terms[-1][1],
        },
    )


chapter.proof(
    "even-is-likeliest",
    "The likeliest split",
    topic="combinations",
    ask=r"""Each of $k$ letters has $m$ balls, and $n$ of the $km$ balls are drawn. Prove that in a likeliest
    split of the draw among the letters, no two parts differ by more than 1.""",
    hint=r"""Move one call from a large part to a small one, and divide the new number of draws by the old.""",
    solution=r"""Suppose that a split can happen, and has parts $a$ and $b$ with $a \ge b + 2$. Replace them by
    $a - 1$ and $b + 1$. The number of draws is a product with one factor for each letter, and only two factors
    change. The factor $\binom{m}{a}$ is multiplied by $a/(m-a+1)$, and $\binom{m}{b}$ by $(m-b)/(b+1)$. So the
    number of draws is multiplied by

    $$\frac{a}{b+1} \cdot \frac{m-b}{m-a+1}.$$

    Both fractions are greater than 1, because $a > b + 1$. The new split is more likely, so the old one was not
    a likeliest.""",
)

chapter.proof(
    "fermat",
    "From anagrams to primes",
    leaves_bingo=True,
    topic="modular",
    ask=r"""Let $p$ be a prime, and $k$ a positive whole number.

    (a) Prove that $p$ divides the multinomial coefficient $p!/(n_1! \cdots n_k!)$ of every split of $p$ into $k$
    parts, unless one of the parts is $p$.

    (b) What is the sum of these coefficients, over all the splits?

    (c) Deduce *Fermat's little theorem*: $p$ divides $k^p - k$.""",
    hint=r"""A prime that divides a product divides one of its factors. For (b), count words.""",
    solution=r"""(a) Call the coefficient $M$. It counts words, so it is a whole number, and $M \cdot n_1! \cdots
    n_k! = p!$. The prime $p$ divides the right side. If every part is less than $p$, it divides none of the
    numbers that make up the factorials on the left. So it divides $M$.

    (b) Every word of length $p$ in $k$ letters has exactly one split, so the sum is $k^p$.

    (c) There are $k$ splits with a part equal to $p$, and each has the coefficient 1. Take them from the sum.
    What is left is $k^p - k$, and by (a) it is a sum of multiples of $p$.""",
)

chapter.proof(
    "hockey-stick",
    "Down a column of the triangle",
    leaves_bingo=True,
    topic="identities",
    ask=r"""Prove, by counting one set of splits in two ways, that for whole numbers $n$ and $r$,

    $$\sum_{j=0}^{n} \binom{j+r}{r} = \binom{n+r+1}{r+1}.$$""",
    hint=r"""The right side counts the splits of $n$ into how many parts? Sort them by their last part.""",
    solution=r"""By stars and bars, the right side counts the splits of $n$ into $r + 2$ parts. The last part is
    $n - j$ for exactly one $j$ from 0 to $n$. The other parts are then any split of $j$ into $r + 1$ parts, and
    there are $\binom{j+r}{r}$ of those. Adding over $j$ counts every split once.""",
    for_credit=True,
)

chapter.proof(
    "any-number-of-parts",
    "Any number of parts",
    leaves_bingo=True,
    ask=r"""A *composition* of $n$ is a list of positive whole numbers, of any length, that add up to $n$. Give a
    bijection, with its inverse, which proves that $n \ge 1$ has $2^{n-1}$ compositions. Then prove that for $n
    \ge 2$ exactly half of them have an even number of parts.""",
    hint=r"""Lay out $n$ stars, and look at the gaps between them.""",
    solution=r"""Lay out $n$ stars, and send a composition to the set of the $n - 1$ inner gaps at which one part
    ends and the next begins. The inverse cuts the row at a given set of gaps, and lists the lengths of the
    pieces. There are $2^{n-1}$ sets of gaps.

    For $n \ge 2$ there is a first gap. Cut it if it is not cut, and join it if it is. This changes the number of
    parts by 1, and doing it twice changes nothing. So it is a bijection between the compositions with an even
    number of parts and those with an odd number.""",
    for_credit=True,
)

chapter.proof(
    "odd-entries",
    "The odd entries of Pascal's triangle",
    leaves_bingo=True,
    topic="identities",
    ask=r"""Every whole number is a sum of different powers of 2 in just one way, which is how it is written in
    base 2. For example, $13 = 8 + 4 + 1$. Suppose that $n$ needs $s$ powers. Prove that exactly $2^s$ of the numbers
    $\binom{n}{0}, \binom{n}{1}, \ldots, \binom{n}{n}$ are odd.""",
    hint=r"""Square $1 + x$ again and again, and throw away every term with an even coefficient.""",
    solution=r"""Call two polynomials with whole coefficients *alike* if their difference has only even
    coefficients. If $f$ is like $F$ and $g$ is like $G$, then $fg$ is like $FG$, because $fg - FG = (f - F)g +
    F(g - G)$.

    Now $(1 + x^m)^2 = 1 + 2x^m + x^{2m}$ is like $1 + x^{2m}$. Starting from $1 + x$ and squaring repeatedly, we
    find that $(1 + x)^m$ is like $1 + x^m$ whenever $m$ is a power of 2.

    Write $n = m_1 + \cdots + m_s$, a sum of different powers of 2. Then $(1 + x)^n$ is like

    $$(1 + x^{m_1}) \cdots (1 + x^{m_s}).$$

    Multiplying out gives $2^s$ terms, one for each subset of these powers of 2. Different subsets have different
    sums, as a number can be written in base 2 in only one way. So the product has $2^s$ coefficients equal to 1,
    and the rest are 0. By the binomial theorem, exactly $2^s$ of the numbers $\binom{n}{k}$ are odd.""",
    starred=True,
)


chapter.program(
    "from-bars",
    "From bars to parts",
    ask="""
        Finish `parts`, the inverse in the proof of stars and bars. It is given the places of the four bars,
        counted from 0, in a row of 24. The program then tries every row, and counts the splits that the drum
        allows.
    """,
    on_paper="""
        Finish `parts`, which turns a row of stars and bars back into its split. It is given the places of the
        four bars, counted from 0, in a row of 24. The program then tries every row, and counts the splits
        that the drum allows.
    """,
    given=f"{SPLIT} In *stars and bars*, a split of 20 calls is a row of 20 stars, which four bars cut into "
    "five *parts*. A part may be empty.",
    listing="""
        from itertools import combinations
        from bingo_engine.ways import split_count


        def parts(bars):
    -       return (4, 4, 4, 4, 4)  # Your five parts go here.
    +       edges = [-1, *bars, 24]
    +       return tuple(edges[i + 1] - edges[i] - 1 for i in range(5))


        splits = {parts(bars) for bars in combinations(range(24), 4)}
        possible = [split for split in splits if sum(split) == 20 and max(split) <= 15]

        print("Splits:", len(splits), "Possible:", len(possible))
        print("The engine agrees:", len(possible) == split_count(20, 5, most=15))
    """,
    hint="""
        Imagine two more bars, at the places −1 and 24. Between bars at the places `a` and `b` there are `b -
        a - 1` stars.
    """,
    remark="""
        The splits are kept in a set, which drops repeats. None is lost, because different rows give different
        splits.
    """,
)
