from fractions import Fraction
from itertools import product
from math import comb, lcm, perm

from ...display.tex import choose, fraction, over
from ...formats.answers import NUMBER, counted
from ..question import Chapter, Problem
from ..wording import JUST_ADDING, POCKET_CARD, USUAL_CARD

chapter = Chapter(
    "Two cards", part="Beyond one card", place=315, preamble=USUAL_CARD, edition=2, topic="probability"
)

_DUEL = (
    "In a *duel* two cards hear the same calls. The one that reaches its goal on an earlier call wins, and if "
    "one ball brings both to their goals it is a *tie*."
)
_TIES_TOO = "That counts a tie as a win. The question asks for strictly first."
_OTHER_SIDE = "That is the chance that the other side wins."


@chapter.question("Two lines race", "Quick check", mine=(3, 4, 5), yours=(4, 5, 6), shared=(1, 2))
def two_lines(mine: int = 4, yours: int = 5, shared: int = 2) -> Problem:
    union = mine + yours - shared
    return Problem(
        f"My line needs {mine} numbers and yours needs {yours}. They have {shared} in common. What is the chance "
        "that mine is complete strictly before yours?",
        "Of all the numbers on the two lines, which comes last?",
        f"The two lines hold ${mine} + {yours} - {shared} = {union}$ numbers. Mine is strictly first when the last "
        f"of these is on your line alone, and {yours - shared} of them are. The chance is "
        f"${over(yours - shared, union)}$.",
        Fraction(yours - shared, union),
        slips={
            _TIES_TOO: Fraction(yours, union),
            "That makes one of my numbers the last. Then my line is the one that finishes later.": Fraction(
                mine - shared, union
            ),
            "That counts the shared numbers twice in the total.": Fraction(yours - shared, mine + yours),
        },
    )


@chapter.question("A tie for the full card", "Quick check", shared=range(4, 19))
def full_card_tie(shared: int = 8) -> Problem:
    return Problem(
        f"Two 5×5 cards, of 24 numbers each, have {shared} numbers in common. They play for the full card. What "
        "is the chance of a tie?",
        "Each card has only one way to win.",
        f"Together the cards hold $48 - {shared} = {48 - shared}$ numbers. They tie when the last of these is "
        f"on both, which has chance ${over(shared, 48 - shared)}$.",
        Fraction(shared, 48 - shared),
        given=_DUEL,
        slips={
            "That counts the shared numbers twice in the total.": Fraction(shared, 48),
            "That is the chance that one card ends on a shared number. The other may still be waiting.": Fraction(
                shared, 24
            ),
            "A ball that is on neither card plays no part.": Fraction(shared, 75),
        },
    )


@chapter.question(
    "Both still waiting", "Quick check", topic="conditional", kinds=(3, 4, 5), tenths=(1, 2, 3, 4)
)
def both_waiting(kinds: int = 4, tenths: int = 2) -> Problem:
    rare, low, high = Fraction(1, kinds), Fraction(tenths, 10), Fraction(4, 5)
    mean = rare * low + (1 - rare) * high
    return Problem(
        f"In a certain game, one draw in {kinds} leaves ${fraction(low)}$ of all possible cards waiting. The "
        f"other draws leave ${fraction(high)}$ of them waiting. Two cards are dealt independently and hear the "
        "same draw. What is the chance that both are left waiting?",
        "Square first, and average afterwards.",
        "Given the draw, both wait with chance $q^2$. So the chance is $E[q^2]$, which is "
        rf"${fraction(rare)} \cdot {fraction(low**2)} + {fraction(1 - rare)} \cdot {fraction(high**2)}$.",
        rare * low**2 + (1 - rare) * high**2,
        slips={
            "That averages first and then squares, as if each card had a draw of its own.": mean**2,
            "That is the chance that one given card is left waiting.": mean,
            "That treats the two kinds of draw as equally likely.": (low**2 + high**2) / 2,
        },
    )


@chapter.question("Aces against hearts", "Warm-up", leaves_bingo=True, ranks=(6, 8, 9, 10, 13))
def aces_or_hearts(ranks: int = 13) -> Problem:
    return Problem(
        f"A pack has four suits of {ranks} playing cards, with one ace in each suit. One suit is hearts. The pack "
        "is shuffled, and the cards are turned over one at a time. "
        "What is the chance that you have seen all the aces strictly before you have "
        "seen all the hearts?",
        "One card is both an ace and a heart.",
        f"There are ${ranks} + 4 - 1 = {ranks + 3}$ cards that are aces or hearts. The aces are strictly first "
        f"when the last of these is a heart but not an ace, so the chance is ${over(ranks - 1, ranks + 3)}$.",
        Fraction(ranks - 1, ranks + 3),
        slips={
            "If the ace of hearts comes last, the two finish together.": Fraction(ranks, ranks + 3),
            "That counts the ace of hearts twice in the total.": Fraction(ranks - 1, ranks + 4),
            "That is the chance that the hearts are strictly first.": Fraction(3, ranks + 3),
        },
    )


@chapter.question("Odd dice", "Warm-up", leaves_bingo=True, low=(1, 3, 5), high=(6, 7, 10))
def odd_dice(low: int = 1, high: int = 7) -> Problem:
    red, blue = (2, 6, 9), (low, 6, high)
    beaten = [sum(mine > theirs for theirs in blue) for mine in red]
    ties = sum(mine == theirs for mine, theirs in product(red, blue))
    return Problem(
        f"A fair red die has the faces 2, 2, 6, 6, 9, 9. A fair blue die has {low}, {low}, 6, 6, {high}, {high}. "
        "Both are rolled. What is the chance that the red one shows the higher number?",
        "Each number is on two faces, so count the two as one. Make a table of the nine outcomes.",
        f"Count the blue die's numbers that are below each red one. For the red 2, 6 and 9 the counts are "
        f"{beaten[0]}, {beaten[1]} and {beaten[2]}. The chance is ${over(sum(beaten), 9)}$.",
        Fraction(sum(beaten), 9),
        slips={
            "That counts equal numbers as a win for red.": Fraction(sum(beaten) + ties, 9),
            _OTHER_SIDE: Fraction(9 - sum(beaten) - ties, 9),
        },
    )


@chapter.question("Numbers in common", "Warm-up", topic="expectation", per_column=range(6, 21))
def numbers_in_common(per_column: int = 15) -> Problem:
    n = per_column
    return Problem(
        f"Two 5×5 cards with free centres are dealt independently. Each column takes its numbers from its own {n} "
        "balls. What is the expected value of the count of numbers that are on both cards?",
        "Give each number of the first card an indicator. The middle column is not like the others.",
        f"Each of the 20 numbers outside the middle column is on the second card with chance ${over(5, n)}$, and "
        f"each of the other 4 with chance ${over(4, n)}$. By linearity the expected value is "
        rf"$20 \cdot {over(5, n)} + 4 \cdot {over(4, n)}$.",
        Fraction(20 * 5 + 4 * 4, n),
        NUMBER,
        slips={
            "That gives the middle column five numbers, but one of its cells is free.": Fraction(125, n),
            "That counts only the numbers that stand in the same cell on both cards.": Fraction(24, n),
        },
    )


@chapter.question(
    "Two ways against one",
    "Practice",
    topic="inclusion-exclusion",
    short=(2, 3, 4),
    long=(5, 6),
    yours=(2, 3, 4),
)
def two_against_one(short: int = 4, long: int = 5, yours: int = 3) -> Problem:
    one, other, both = (Fraction(yours, yours + mine) for mine in (short, long, short + long))
    return Problem(
        f"I win with either of two lines, which need {short} and {long} numbers. You have one line, which needs "
        f"{yours}. No number is on two of these lines. What is the chance that I win the duel?",
        "Use inclusion–exclusion on my two lines. When are both of them complete before yours?",
        f"My lines finish before yours with chances ${over(yours, yours + short)}$ and "
        f"${over(yours, yours + long)}$. Both "
        f"do when the last of all {short + long + yours} numbers is yours. So the chance is "
        f"${fraction(one)} + {fraction(other)} - {fraction(both)}$.",
        one + other - both,
        given=_DUEL,
        slips={
            JUST_ADDING: one + other,
            "That treats the two races as independent, but both are against the same line.": one
            + other
            - one * other,
            _OTHER_SIDE: 1 - one - other + both,
        },
    )


@chapter.question("A tail in front", "Practice", topic="conditional", leaves_bingo=True, length=range(3, 8))
def tail_in_front(length: int = 3) -> Problem:
    heads, mine = "H" * length, "T" + "H" * (length - 1)
    return Problem(
        f"A fair coin is tossed until {length} tosses in a row read {heads} or {mine}. What is the chance that "
        f"{mine} comes first?",
        f"Look at the toss just before the first {heads}.",
        f"If the first {length} tosses are all heads, {heads} wins. Otherwise the first {heads} comes straight "
        f"after a tail, and {mine} was complete one toss earlier. So the chance is $1 - {over(1, 2**length)}$.",
        1 - Fraction(1, 2**length),
        slips={
            "The two patterns are equally likely in any one place, but they overlap unevenly.": Fraction(
                1, 2
            ),
            _OTHER_SIDE: Fraction(1, 2**length),
            f"That lets {heads} win with one head too few.": 1 - Fraction(2, 2**length),
        },
    )


@chapter.question(
    "Which bag?", "Practice", topic="conditional", leaves_bingo=True, few=(1, 2, 3), many=(6, 7, 8, 9)
)
def which_bag(few: int = 2, many: int = 7) -> Problem:
    mean, square = Fraction(few + many, 20), Fraction(few**2 + many**2, 200)
    return Problem(
        f"Two bags hold ten beads each. One has {few} red and the other has {many}. A student picks a bag at "
        "random, takes a bead, and puts it back. It was red. She takes a bead from the same bag again. What is "
        "the chance that it is red?",
        "The share $q$ of red beads in her bag is a random variable. Find the chances of one red, and of two.",
        f"The first bead is red with chance $E[q] = {fraction(mean)}$. Given the bag, the two beads are "
        f"independent, so both are red with chance $E[q^2] = {fraction(square)}$. The conditional probability is "
        "$E[q^2] / E[q]$.",
        square / mean,
        slips={
            "That ignores the first bead, which is evidence about the bag.": mean,
            "That is the chance of two reds before any bead is seen. The first is known to be red.": square,
            "That is the chance that she has the bag with more red beads.": Fraction(many, few + many),
        },
    )


@chapter.question(
    "Back to the start", "Practice", topic="modular", first=(4, 6, 8), second=(6, 9, 10), third=(4, 10, 15)
)
def back_to_the_start(first: int = 4, second: int = 6, third: int = 10) -> Problem:
    sizes = first, second, third
    return Problem(
        f"The three columns of a card take their numbers from {first}, {second} and {third} balls. The *reply* to "
        "a card adds 1 to each of its numbers, except that a column's highest ball becomes its lowest. Take a "
        "card, its reply, the reply to that, and so on. How many replies does it take to get the first card back, "
        "with every number in its own cell?",
        "When does one column first come back? The other two must be back at the same time.",
        f"A column with $n$ balls is back after $n$ replies, $2n$ replies, and so on, and at no other time. So we "
        f"need the least common multiple of {first}, {second} and {third}.",
        lcm(*sizes),
        counted("step", "time"),
        slips={
            "The card is back by then, but not for the first time.": first * second * third,
            "The slowest column is back by then. Are the others?": max(sizes),
        },
    )


@chapter.question(
    "The short line inside the long",
    "Challenge",
    topic="inclusion-exclusion",
    short=(1, 2, 3),
    long=(4, 5, 6),
)
def short_inside_long(short: int = 2, long: int = 4) -> Problem:
    a, b = short, long
    # For each set of my lines, and each of yours: the sign, the numbers covered, and how many of them can be shared.
    mine, yours = [(1, a, a), (1, b, 0), (-1, a + b, a)], [(1, a, 0), (1, b, a), (-1, a + b, a)]
    terms = [
        [sign * other * Fraction(v - min(s, t), u + v - min(s, t)) for other, v, t in yours]
        for sign, u, s in mine
    ]
    rows = [
        f"${fraction(x)} + {fraction(y)} - {fraction(abs(z))} = {fraction(x + y + z)}$"
        for x, y, z in terms[:2]
    ]
    x, y, z = map(abs, terms[2])
    wins = sum(map(sum, terms), Fraction())
    tie = Fraction(a, b) - Fraction(a, 2 * b) - Fraction(a, a + b) + Fraction(a, a + 2 * b)
    return Problem(
        f"My card has a short line of length {a} and a long line of length {b}, and these two share no number. "
        "The same is true of your card. Every number of my short line is on your long line, and our cards share no "
        "other numbers. What is the chance that I win the duel?",
        "Each of us has three sets of lines. Work out the nine races, and watch which of them have shared numbers.",
        "Race each set of my lines against your short line, your long line and both, with the signs $+$, $+$ and "
        r"$-$. A set $U$ is complete strictly before $V$ with chance $|V \setminus U| / |U \cup V|$. "
        f"My short line gives {rows[0]}. My "
        f"long line gives {rows[1]}. The two together give ${fraction(x)} + {fraction(y)} - {fraction(z)} = "
        f"{fraction(x + y - z)}$. Add the first two results, and take away the third.",
        wins,
        given=_DUEL,
        slips={
            _TIES_TOO: wins + tie,
            _OTHER_SIDE: 1 - wins - tie,
            "That shares out equally the games that are not tied. This duel is not even.": (1 - tie) / 2,
        },
    )


@chapter.question("A ring of pairs", "Starred", balls=(8, 10, 12, 14))
def ring_of_pairs(balls: int = 12) -> Problem:
    n = balls
    ways = [comb(n - 4 - k, k) for k in range((n - 4) // 2 + 1)]
    ties = [Fraction(n * sets * perm(k + 2), perm(n, k + 3)) for k, sets in enumerate(ways)]
    tie = sum(ties, Fraction())
    return Problem(
        f"A drum holds the balls 1 to {n}. My card wins with any of the pairs 1 and 2, 3 and 4, and so on, up to "
        f"{n - 1} and {n}. Yours wins with any of 2 and 3, 4 and 5, and so on, or with {n} and 1. What is the "
        "chance that I win the duel?",
        "Inclusion–exclusion has far too many terms. Set the balls in a ring, and find the chance of a tie: what "
        "must the called balls look like just before it?",
        "Set the balls in a ring. The duel ends when two neighbours have first been called. Turning the ring by "
        "one place exchanges our cards, so we have equal chances, and it is enough to find the chance of a tie.\n\n"
        f"In a tie, the last ball has both its neighbours called, and until then no two called balls were "
        f"neighbours. There are {n} choices of the last ball. The two balls beyond its neighbours are not called, "
        f"which leaves a row of {n - 5} balls. Suppose that $k$ of those are called, no two side by side. The "
        f"${n - 5} - k$ others leave ${n - 4} - k$ gaps, counting the ends, and each gap takes at most one. So "
        f"there are ${choose(f'{n - 4} - k', 'k')}$ choices.\n\n"
        "The $k + 2$ earlier balls may come in any order, and each sequence of $k + 3$ calls has chance "
        f"$({n - 3} - k)! / {n}!$. So there is a tie on call $k + 3$ with chance\n\n"
        rf"$${n} {choose(f'{n - 4} - k', 'k')} \frac{{(k+2)!\,({n - 3} - k)!}}{{{n}!}}.$$"
        f"\n\nFor $k$ from 0 to {len(ways) - 1} these are {', '.join(f'${fraction(each)}$' for each in ties)}. They "
        f"add up to ${fraction(tie)}$. I win half of the remaining games.",
        (1 - tie) / 2,
        given=_DUEL,
        slips={
            "The duel is even, but it can also be tied.": Fraction(1, 2),
            "That is the chance of a tie.": tie,
            "That allows a tie only on the third call. It can also come later.": (1 - ties[0]) / 2,
        },
    )


chapter.proof(
    "nothing-shared",
    "Cards with nothing in common",
    ask=r"""
        Two cards of the same game have no number in common, and every line needs at least one number. They hear
        the same calls, and the first with a line wins. (a) Prove that they cannot tie. (b) Take a set of lines
        that covers $u$ numbers on the first card, and a set that covers $v$ on the second. Find the chance that
        the first set is complete before the second. (c) Use inclusion–exclusion to prove that each card wins
        with chance exactly $\frac12$.
    """,
    hint=r"""
        In the sum for the first card, put the term for the sets $R$ and $S$ beside the term for $S$ and $R$.
    """,
    solution=r"""
        (a) A card gets its first line on a call that marks one of its numbers, and no call marks both cards.

        (b) The last of the $u + v$ numbers must be on the second card, which has chance $v/(u+v)$.

        (c) The cards have the same shape, so a set of lines covers equally many numbers on each. Let the set $R$
        cover $r$ numbers, and $S$ cover $s$. By inclusion–exclusion on both cards, the first wins with chance
        $\sum (-1)^{|R|+|S|}\, s/(r+s)$, over all pairs of non-empty sets, with $R$ on the first card and $S$ on
        the second. The second wins with the same sum, but with $r/(r+s)$. Exchanging the names $R$ and $S$ turns
        one sum into the other, so the two chances are equal. By (a), they add up to 1.
    """,
)

chapter.proof(
    "strongest-circle",
    "How strong can a circle be?",
    ask=r"""
        Three cards $A$, $B$ and $C$ hear the same calls. Let $x$ be the chance that $A$ has a line strictly before
        $B$, let $y$ be the same for $B$ before $C$, and $z$ for $C$ before $A$. (a) Prove that these three events
        cannot all happen in one game. (b) Deduce that $x + y + z \le 2$, so that one of the three is at most
        $\frac23$. (c) Find and prove a bound of the same kind for a circle of $n$ cards.
    """,
    hint=r"""
        Count how many of the three events happen in a game, and take the expected value of that count.
    """,
    solution=r"""
        (a) Write $T_A$, $T_B$ and $T_C$ for the calls on which the cards get their first lines. If all three
        events happened, then $T_A < T_B < T_C < T_A$, and a number would be less than itself.

        (b) Add the indicators of the three events. By (a) the sum is never more than 2, so nor is its expected
        value. By linearity that is $x + y + z$. The least of three numbers is at most their mean.

        (c) In a circle of $n$ cards, some card has a line strictly before the next with chance at most $1 - 1/n$.
        The $n$ events cannot all happen, so their indicators add up to at most $n - 1$, and so do their chances.
    """,
)

chapter.proof(
    "one-exchange",
    "One exchange is never enough",
    ask=r"""
        Copy a card, and then exchange two of the numbers on the copy. The two cards hear the same calls. Prove
        that each has the same chance of getting a line strictly before the other. Show that this is still true
        after any number of exchanges, provided that no number takes part in two of them.
    """,
    hint=r"""
        Make the same exchanges among the balls. What happens to each of the two cards?
    """,
    solution=r"""
        Let $f$ be the relabelling that makes the exchanges and leaves every other ball alone. No number is in two
        exchanges, so $f(f(b)) = b$ for every ball $b$. So $f$ turns the first card into the second, and the second
        into the first.

        Apply $f$ to every ball in an order of the drum. The new order marks each cell of the second card on the
        call at which the old order marked that cell of the first, and the same holds with the cards reversed. So
        the two waiting times change places. Applying $f$ again restores the order, so this is a bijection between
        the orders that the first card wins and those that the second wins. All orders are equally likely.
    """,
    for_credit=True,
)

chapter.proof(
    "against-a-stranger",
    "Against a card dealt at random",
    ask=r"""
        You choose any card that can be dealt. Your opponent's is then dealt at random, with all cards equally
        likely, and the two hear the same calls. Prove that you are exactly as likely to get a line strictly first
        as your opponent is, whichever card you chose.
    """,
    hint=r"""
        First let your own card be dealt at random too. Then show that it makes no difference which card you hold.
    """,
    solution=r"""
        Write $d(A, B)$ for the chance that $A$ is strictly first, less the chance that $B$ is. Let $D(A)$ be the
        sum of $d(A, B)$ over all cards $B$. We must show that $D(A) = 0$.

        Since $d(B, A) = -d(A, B)$, the sum of $d$ over all ordered pairs of cards is 0. So the numbers $D(A)$ add
        up to 0.

        Now take two cards $A$ and $A'$. There is a relabelling $f$ of the balls that turns $A$ into $A'$ and
        keeps every ball among those of its own column, if columns have their own balls. It is a bijection on the
        cards, and on the orders of the drum, so $d(A', f(B)) = d(A, B)$. Adding over $B$ gives $D(A') = D(A)$. So
        the numbers $D(A)$ are all equal, and as they add up to 0, each is 0.
    """,
    for_credit=True,
)


chapter.program(
    "double-sum",
    "The sum, term by term",
    ask="""
        Check the arrow from X to Y in the circle of pocket cards. The program lists each card's sets of
        lines, with their signs and their numbers. Finish `before`, the chance that the set `u` is complete
        strictly before the set `v`.
    """,
    on_paper="""
        The pocket cards X and Y duel for a line. The program finds the chance that X wins, by
        inclusion–exclusion. It lists each card's sets of lines, with their signs and their numbers. Finish
        `before`, the chance that the set of numbers `u` is all drawn strictly before the set `v` is.
    """,
    given=f"{POCKET_CARD} {_DUEL}",
    listing="""
        from fractions import Fraction
        from itertools import combinations
        from bingo_engine import POCKET, duel

        x = [[3, 8, 11], [4, None, 10], [2, 7, 12]]
        y = [[2, 6, 12], [1, None, 9], [4, 8, 10]]


        def sets_of_lines(card):
            for size in range(1, 9):
                for lines in combinations(POCKET.lines, size):
                    numbers = {card[r][c] for r, c in POCKET.needed(*lines)}
                    yield (-1) ** (size + 1), numbers


        def before(u, v):
    -       return 0  # Your chance goes here.
    +       return Fraction(len(v - u), len(u | v))


        mine, yours = list(sets_of_lines(x)), list(sets_of_lines(y))
        wins = sum(s * t * before(u, v) for s, u in mine for t, v in yours)
        print("X wins with chance", wins)
        print("The engine agrees:", wins == duel(POCKET, x, y).first)
    """,
    hint="""
        For Python's sets, `u | v` is the union, and `v - u` holds what is in `v` but not in `u`.
    """,
    remark="""
        Put `u & v` on top instead, and the same program gives the chance of a tie.
    """,
)
