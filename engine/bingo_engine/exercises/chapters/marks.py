from fractions import Fraction
from itertools import count
from math import comb, factorial

from ... import POCKET, SOLO, Game, keno, marks_distribution
from ...display.tex import choose, fraction, over, pct
from ...formats.answers import AMOUNT, counted, measured
from ...results.notation import fixed
from ..question import Chapter, Problem
from ..wording import AT_LEAST, EXACTLY, POCKET_CARD, PUT_BACK, SOLO_GAME, USUAL_CARD

chapter = Chapter(
    "How full is a card?", part="One card", place=120, preamble=USUAL_CARD, topic="distributions"
)


def _hypergeometric(numbers: int, balls: int, draws: int, marks: int) -> str:
    return rf"{choose(numbers, marks)} {choose(balls - numbers, draws - marks)} \big/ {choose(balls, draws)}"


def _binomial(trials: int, chance: Fraction, hits: int) -> Fraction:
    return comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)


@chapter.question("Marks on a pocket card", "Quick check", marks=(2, 3), draws=(4, 5))
def pocket_marks(marks: int = 3, draws: int = 5) -> Problem:
    chances = marks_distribution(POCKET.with_draws(draws))
    no_misses = Fraction(comb(8, marks), comb(12, draws))
    return Problem(
        f"Suppose only {draws} of the pocket game's 12 balls are drawn. What is the chance of exactly {marks} "
        "marks?",
        "Eight of the balls are on the card, and four are not.",
        f"Choose {marks} of the 8 balls on the card and {draws - marks} of the other 4. The chance is "
        f"${_hypergeometric(8, 12, draws, marks)}$.",
        chances[marks],
        given=POCKET_CARD,
        slips={
            AT_LEAST: chances.at_least(marks),
            PUT_BACK: _binomial(draws, Fraction(8, 12), marks),
            "That chooses the balls that mark, but not the ones that miss.": no_misses,
        },
    )


@chapter.question("A ticket's mean", "Quick check", topic="expectation", draws=range(20, 71, 2))
def ticket_mean(draws: int = 42) -> Problem:
    return Problem(
        f"A ticket in 90-ball bingo holds 15 numbers. What is the mean number of marks after {draws} calls?",
        "Give each number an indicator.",
        rf"Each number is drawn with chance ${over(draws, 90)}$, so the expected value is $15 \cdot "
        rf"{over(draws, 90)}$.",
        marks_distribution(Game((3, 5), 90, draws)).mean,
        measured("mark", "number"),
        slips={
            "That is the chance for one number. Add up over the whole ticket.": Fraction(draws, 90),
            "That is the expected count of numbers still unmarked.": Fraction(15 * (90 - draws), 90),
        },
    )


@chapter.question("One column", "Warm-up", marks=(2, 3, 4), draws=range(20, 51, 3))
def column_marks(marks: int = 3, draws: int = 38) -> Problem:
    chances = marks_distribution(Game((5, 1), 75, draws))
    replaced = _binomial(5, Fraction(draws, 75), marks)
    all_of_b = Fraction(comb(15, marks) * comb(60, draws - marks), comb(75, draws))
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that column B has exactly {marks} marks?",
        "Treat the column as a card with five numbers.",
        f"Of the 75 balls, 5 are in the column and 70 are not. The chance is ${_hypergeometric(5, 75, draws, marks)}$. "
        "The other ten balls that belong to B are no different from the rest: they all miss.",
        chances[marks],
        given="Column B is the first column of the card.",
        slips={
            AT_LEAST: chances.at_least(marks),
            "That treats the cells as independent, but each mark leaves one ball fewer for the rest.": replaced,
            "That counts every ball that belongs to B. Only those on your card make marks.": all_of_b,
        },
    )


@chapter.question("A slow start", "Practice", draws=range(5, 14))
def slow_start(draws: int = 10) -> Problem:
    chances = marks_distribution(Game(draws=draws))
    return Problem(
        f"What is the chance that a 5×5 card has at least two marks after the first {draws} of the 75 balls?",
        "It is quicker to count the ways to fail.",
        rf"No marks has chance ${_hypergeometric(24, 75, draws, 0)} \approx {pct(chances[0])}$, and one mark "
        rf"has chance ${_hypergeometric(24, 75, draws, 1)} \approx {pct(chances[1])}$. Take both away from 1.",
        chances.at_least(2),
        slips={
            EXACTLY: chances[2],
            "That rules out having no marks. A single mark is not enough either.": chances.at_least(1),
            "That is the chance of more than two marks. Exactly two will do as well.": chances.at_least(3),
        },
    )


@chapter.question("Two cards", "Practice", shared=(2, 3), per_column=(10, 12, 15, 18, 20))
def shared_numbers(shared: int = 2, per_column: int = 15) -> Problem:
    chances = marks_distribution(Game((5, 1), per_column, 5))
    replaced = _binomial(5, Fraction(5, per_column), shared)
    return Problem(
        f"You and a friend are dealt cards independently. Column B takes 5 numbers from {per_column}. What is "
        f"the chance that your two B columns have exactly {shared} numbers in common?",
        "Think of your friend's five numbers as a draw, and of your own as the card.",
        f"Whatever your five numbers are, your friend's are a random set of 5 from {per_column}, so the "
        f"overlap is hypergeometric: ${_hypergeometric(5, per_column, 5, shared)}$.",
        chances[shared],
        slips={
            AT_LEAST: chances.at_least(shared),
            "That lets your friend's column hold the same number twice.": replaced,
        },
    )


@chapter.question("When the tenth mark comes", "Challenge", call=range(22, 41))
def mark_on_call(mark: int = 10, call: int = 30) -> Problem:
    before = marks_distribution(Game(draws=call - 1))[mark - 1]
    after = marks_distribution(Game(draws=call))[mark]
    return Problem(
        f"What is the chance that a 5×5 card goes from {mark - 1} marks to {mark} on call {call} of 75?",
        f"Say what must be true after {call - 1} calls, and then what the next ball must do.",
        f"The first {call - 1} balls must give exactly {mark - 1} marks, which has chance "
        rf"${_hypergeometric(24, 75, call - 1, mark - 1)} \approx {pct(before)}$. However they do it, "
        f"{76 - call} balls are left and {25 - mark} of them are on the card. So a share of "
        f"${over(25 - mark, 76 - call)}$ of those orders go on to give the mark. Multiply the two.",
        before * Fraction(25 - mark, 76 - call),
        slips={
            "That counts the marks after that call. The last may have come earlier.": after,
            "That sets the scene, but the next ball must still be a mark.": before,
            "That draws the next ball from a full drum. Count what is left in it.": before * Fraction(24, 75),
        },
    )


_KENO = "In *keno* you pick some numbers from 1 to 80, called *spots*, and 20 different balls are drawn at random."


@chapter.question(
    "A guessed test", "Quick check", edition=2, leaves_bingo=True, questions=(6, 8, 10), right=(2, 3, 4)
)
def guessed_test(questions: int = 8, right: int = 3) -> Problem:
    p = Fraction(1, 4)
    return Problem(
        f"A test has {questions} questions, each with four choices, of which one is right. A student guesses every "
        f"answer, independently. What is the chance of exactly {right} right answers?",
        r"The number of right answers is $X \sim B(n, p)$. What are $n$ and $p$?",
        rf"Here $X \sim B({questions}, {fraction(p)})$, so $P(X = {right})$ is ${choose(questions, right)} "
        rf"\left({fraction(p)}\right)^{right} \left({fraction(1 - p)}\right)^{{{questions - right}}}$.",
        _binomial(questions, p, right),
        slips={
            "That is one particular set of right answers. Count the sets.": p**right
            * (1 - p) ** (questions - right),
            "That forgets that the other answers must be wrong.": comb(questions, right) * p**right,
        },
    )


@chapter.question(
    "A keno catch", "Quick check", edition=2, leaves_bingo=True, spots=(5, 6, 7, 8), matches=(2, 3, 4)
)
def keno_catch(spots: int = 6, matches: int = 3) -> Problem:
    chances = marks_distribution(keno(spots))
    return Problem(
        f"You pick {spots} spots at keno. What is the chance of exactly {matches} matches?",
        "Of the 80 balls, how many are on your ticket, and how many are not?",
        f"The draw takes {matches} of your {spots} numbers and {20 - matches} of the other {80 - spots}. The "
        f"chance is ${_hypergeometric(spots, 80, 20, matches)}$.",
        chances[matches],
        given=f"{_KENO} A spot that is drawn is a *match*.",
        slips={AT_LEAST: chances.at_least(matches), PUT_BACK: _binomial(20, Fraction(spots, 80), matches)},
    )


@chapter.question(
    "Hearts in a hand", "Warm-up", edition=2, leaves_bingo=True, hand=(5, 7, 13), hearts=(2, 3, 4)
)
def hearts_in_hand(hand: int = 5, hearts: int = 2) -> Problem:
    chances = marks_distribution(keno(13, 52, hand))
    return Problem(
        f"A pack of 52 cards has 13 hearts. You are dealt {hand} cards. What is the chance of exactly {hearts} hearts?",
        "The hearts are the numbers on your card, and the hand is the draw.",
        f"Choose {hearts} of the 13 hearts and {hand - hearts} of the other 39 cards, and divide by the number of "
        f"hands: ${_hypergeometric(13, 52, hand, hearts)}$.",
        chances[hearts],
        slips={
            AT_LEAST: chances.at_least(hearts),
            "That puts each card back before the next is dealt.": _binomial(hand, Fraction(1, 4), hearts),
            "That chooses the hearts, but not the rest of the hand.": Fraction(
                comb(13, hearts), comb(52, hand)
            ),
        },
    )


@chapter.question("An evening of rounds", "Practice", edition=2, rounds=(5, 6, 8, 10), marks=(11, 12, 13, 14))
def evening_of_rounds(rounds: int = 6, marks: int = 12) -> Problem:
    p = marks_distribution(Game())[marks]
    return Problem(
        f"You play {rounds} rounds on a 5×5 card. In each, 38 of the 75 balls are drawn, and then they all go back. "
        f"What is the chance that exactly two of the rounds end with exactly {marks} marks?",
        "You need both distributions. Which is for the cells of one round, and which is for the rounds?",
        f"Within a round the balls stay out, so the marks are hypergeometric: $p = "
        rf"{_hypergeometric(24, 75, 38, marks)} \approx {pct(p)}$. Different rounds are independent, so the number "
        f"of such rounds has the distribution $B({rounds}, p)$. The chance is ${choose(rounds, 2)} p^2 "
        f"(1 - p)^{{{rounds - 2}}}$.",
        _binomial(rounds, p, 2),
        slips={
            "That is for two particular rounds. Any two will do.": p**2 * (1 - p) ** (rounds - 2),
            "That forgets that the other rounds must end differently.": comb(rounds, 2) * p**2,
            "That treats the cells as independent. Only the rounds are.": _binomial(
                rounds, _binomial(24, Fraction(38, 75), marks), 2
            ),
        },
    )


@chapter.question("Nearly sure of a mark", "Practice", edition=2, percent=(80, 85, 90, 95, 99))
def nearly_sure(percent: int = 90) -> Problem:
    risk = 1 - Fraction(percent, 100)
    empty = [marks_distribution(Game((1, 5), 75, draws))[0] for draws in range(76)]
    fewest = next(draws for draws, chance in enumerate(empty) if chance <= risk)
    return Problem(
        f"What is the smallest number of balls, out of 75, that gives the top row a chance of at least {percent}% "
        "of having a mark?",
        "Write down the chance that the row is empty after $d$ balls. It falls as $d$ grows, so try some values.",
        rf"The row is empty with chance ${choose(70, 'd')} \big/ {choose(75, 'd')}$, which must be at most "
        rf"${100 - percent}\%$. It falls with every ball. At $d = {fewest - 1}$ it is ${pct(empty[fewest - 1])}$, "
        f"and at $d = {fewest}$ it is ${pct(empty[fewest])}$.",
        fewest,
        counted("ball", "call"),
        slips={
            PUT_BACK: next(draws for draws in count() if Fraction(70, 75) ** draws <= risk),
            "That many make a mark certain. Far fewer make it likely enough.": 71,
            "That is one too few. The chance of a mark is still just too small.": fewest - 1,
        },
    )


@chapter.question(
    "The bonus ball", "Practice", edition=2, leaves_bingo=True, balls=(42, 45, 49, 59), matches=(3, 4, 5)
)
def bonus_ball(balls: int = 49, matches: int = 5) -> Problem:
    main = marks_distribution(keno(6, balls, 6))[matches]
    return Problem(
        f"A lottery draws 6 balls from {balls}, and then a bonus ball from those that are left. Your ticket has 6 "
        f"numbers. What is the chance that exactly {matches} of them are among the main six, and another is the bonus?",
        "After the main draw, how many balls are left, and how many of those are yours?",
        f"The main draw gives {matches} matches with chance ${_hypergeometric(6, balls, 6, matches)}$. However it does "
        f"so, you hold {6 - matches} of the {balls - 6} balls that are left. Multiply by "
        f"${over(6 - matches, balls - 6)}$.",
        main * Fraction(6 - matches, balls - 6),
        slips={
            "That is the main draw alone. The bonus ball must be yours too.": main,
            "That draws the bonus from a full drum. Six balls have gone.": main
            * Fraction(6 - matches, balls),
        },
    )


@chapter.question("A strip of six", "Challenge", edition=2, each=(1, 2, 3, 4))
def even_strip(each: int = 2) -> Problem:
    calls = 6 * each
    one_ticket = marks_distribution(Game((3, 5), 90, calls))[each]
    return Problem(
        "In 90-ball bingo, a *strip* is six tickets of 15 numbers, which between them hold every number once. What "
        f"is the chance that, after {calls} calls, all six tickets have the same number of marks?",
        "Every ball marks exactly one ticket. So the balls are of six kinds, and not just two.",
        f"The marks add up to {calls}, so each ticket must have {each}. As in the proof for two kinds, choose the "
        f"balls of each kind separately, and multiply. The chance is ${choose(15, each)}^6 \\big/ "
        f"{choose(90, calls)}$.",
        Fraction(comb(15, each) ** 6, comb(90, calls)),
        slips={
            "That is the chance that one ticket has its share. All six must.": one_ticket,
            "That treats the tickets as independent, but once five have their share, so has the sixth.": one_ticket
            ** 6,
            PUT_BACK: Fraction(factorial(calls), factorial(each) ** 6 * 6**calls),
        },
    )


@chapter.question(
    "A balanced committee",
    "Practice",
    topic="identities",
    edition=2,
    leaves_bingo=True,
    teachers=(6, 7, 8),
    students=(10, 12, 15),
)
def balanced_committees(teachers: int = 7, students: int = 12) -> Problem:
    everyone = teachers + students
    return Problem(
        f"A committee is chosen from {teachers} teachers and {students} students. It may be of any size but "
        "0, and must have as many teachers as students. How many committees are possible? Look for a way "
        "that needs no long sum.",
        "List the students who are on the committee, and the teachers who are not. How long is the list?",
        rf"With $k$ of each there are ${choose(teachers, 'k')} {choose(students, 'k')}$ committees. Choosing "
        f"$k$ teachers to take is the same as choosing ${teachers} - k$ to leave out, so this is "
        f"${choose(teachers, f'{teachers} - k')} {choose(students, 'k')}$. By Vandermonde's identity, these "
        f"add up to ${choose(everyone, teachers)}$. Take away 1 for the empty committee.",
        comb(everyone, teachers) - 1,
        counted("committee"),
        slips={
            "That includes the committee with nobody on it.": comb(everyone, teachers),
            "That puts every teacher on the committee. Smaller ones count too.": comb(students, teachers),
        },
    )


@chapter.question(
    "Pricing a ticket",
    "Practice",
    topic="expectation",
    edition=2,
    leaves_bingo=True,
    three=(3, 4, 5),
    four=(50, 80, 100, 120),
)
def keno_expected_pay(three: int = 4, four: int = 100) -> Problem:
    chances, pays = marks_distribution(keno(4)), {2: 1, 3: three, 4: four}
    worked = ", ".join(f"${pct(chances[m], 5)}$" for m in pays)
    return Problem(
        f"A keno ticket of 4 spots costs 1. It pays back 1 for exactly two matches, {three} for three, and "
        f"{four} for all four. What is the expected value of the pay?",
        "Find the chance of each number of matches that pays. Multiply each by its pay, and add.",
        f"The chance of $m$ matches is ${choose(4, 'm')} {choose(76, '20 - m')} \\big/ {choose(80, 20)}$. For "
        f"two, three and four, that gives {worked}. Multiply these by 1, {three} and {four}, and add.",
        sum(pay * chances[m] for m, pay in pays.items()),
        AMOUNT,
        given=f"{_KENO} A spot that is drawn is a *match*.",
        slips={
            "That gives a ticket the lower prizes as well. It wins only one.": sum(
                pay * chances.at_least(m) for m, pay in pays.items()
            ),
            "That treats the spots as independent. The balls are not put back.": sum(
                pay * _binomial(4, Fraction(1, 4), m) for m, pay in pays.items()
            ),
        },
    )


@chapter.question("Two tickets", "Challenge", edition=2, leaves_bingo=True, spots=(4, 5, 6), shared=(2, 3))
def overlapping_tickets(spots: int = 5, shared: int = 2) -> Problem:
    own, rest = spots - shared, 80 - 2 * spots + shared
    cases = [comb(shared, j) * comb(own, 2 - j) ** 2 * comb(rest, 16 + j) for j in range(3)]
    alone = marks_distribution(keno(spots))[2]
    return Problem(
        f"You hold two keno tickets for the same draw. Each has {spots} spots, and exactly {shared} numbers "
        "are on both. What is the chance that each ticket has exactly two matches?",
        "The balls are of four kinds. Sort the draws by how many of the shared numbers they hold.",
        f"There are {shared} shared balls, {own} on the first ticket only, {own} on the second only, and "
        f"{rest} on neither. Suppose that $j$ shared balls are drawn. Each ticket then needs $2 - j$ of its "
        f"own, which makes $4 - j$ balls, so $16 + j$ must come from the rest. That can happen in "
        f"${choose(shared, 'j')} {choose(own, '2 - j')}^2 {choose(rest, '16 + j')}$ ways. The cases $j = 0$, "
        f"1 and 2 are mutually exclusive, so add them, and divide by ${choose(80, 20)}$.",
        Fraction(sum(cases), comb(80, 20)),
        given=f"{_KENO} A spot that is drawn is a *match*.",
        slips={
            "That treats the tickets as independent, but they share numbers and a draw.": alone**2,
            "That is the case in which both matches are shared numbers. There are others.": Fraction(
                cases[2], comb(80, 20)
            ),
        },
    )


@chapter.question(
    "Fish in a pond", "Challenge", edition=2, leaves_bingo=True, tagged=(40, 50), found=(3, 6, 7, 9, 11)
)
def fish_in_pond(tagged: int = 40, found: int = 6) -> Problem:
    caught = 31
    return Problem(
        f"A pond holds $N$ fish. You tag {tagged} of them and let them go. Later you net {caught} fish at random, and "
        f"{found} have tags. The chance of that result depends on $N$. For which whole number $N$ is it greatest?",
        "Call that chance $L(N)$. Simplify $L(N)/L(N - 1)$, and find when it is more than 1.",
        rf"The chance is $L(N) = {choose(tagged, found)} {choose(f'N - {tagged}', caught - found)} \big/ "
        rf"{choose('N', caught)}$. Since ${choose('a', 'b')} \big/ {choose('a - 1', 'b')} = a/(a - b)$, the "
        rf"ratio $L(N)/L(N - 1)$ is "
        rf"$\frac{{(N - {tagged})(N - {caught})}}{{N(N - {tagged + caught - found})}}$. Multiply out: this is "
        rf"more than 1 exactly when ${found}N < {tagged} \cdot {caught}$. So $L$ rises as far as the last "
        rf"whole number below ${over(tagged * caught, found)}$, and falls after that. Biologists estimate "
        rf"populations in this way.",
        tagged * caught // found,
        counted("fish"),
        slips={
            "That is the fewest fish that the pond could hold.": tagged + caught - found,
            "That is one too many. The chance has just begun to fall.": tagged * caught // found + 1,
        },
    )


@chapter.question(
    "Even against odd",
    "Starred",
    topic="identities",
    edition=2,
    leaves_bingo=True,
    teachers=(24, 27, 30),
    size=(12, 16, 20),
)
def even_against_odd(teachers: int = 30, size: int = 20) -> Problem:
    half = size // 2
    return Problem(
        f"A committee of {size} is chosen from {teachers} teachers and {teachers + 2} students. Some "
        "committees have an even number of teachers, and the rest an odd number. How many more are there of "
        "the first kind than of the second? Find an exact answer with no more than two binomial coefficients in it.",
        "Give each teacher a student as a partner. Find a small change that turns most even committees into "
        "odd ones, and that undoes itself. Which committees does it fail on?",
        f"Give each teacher a student as a partner, and number these pairs from 1 to {teachers}. Two students "
        "are left over. Call a pair *split* if exactly one of the two is on the committee. If a committee "
        "has a split pair, take the first one, and swap the partners. The size stays the same, and the "
        "number of teachers changes by 1. The same pairs are still split, so doing it again brings back the "
        "first committee. Thus the committees with a split pair are matched, even with odd, and add nothing "
        "to the difference.\n\n"
        "Any other committee is made of whole pairs and spare students. Its size is even, so it has both "
        f"spare students or neither. With neither it has {half} pairs, and so an even number of teachers: "
        f"there are ${choose(teachers, half)}$ of these. With both it has {half - 1} pairs, and so an odd "
        f"number: there are ${choose(teachers, half - 1)}$. The difference is ${choose(teachers, half)} - "
        f"{choose(teachers, half - 1)}$.",
        comb(teachers, half) - comb(teachers, half - 1),
        counted("committee"),
        slips={
            "That would be right with as many students as teachers. Two students are left over.": comb(
                teachers, half
            ),
            "The committees with both spare students have an odd number of teachers, so they count against.": comb(
                teachers + 1, half
            ),
        },
    )


chapter.proof(
    "highest-ball",
    "The highest ball",
    topic="identities",
    ask=r"""
        Let $1 \le d \le N$. By counting the ways to draw $d$ of the balls $1, 2, \ldots, N$ in two ways, prove that

        $$\sum_{h=d}^{N} \binom{h-1}{d-1} = \binom{N}{d}.$$

        Use the case $d = 3$ to find a formula for $1 \cdot 2 + 2 \cdot 3 + \cdots + n(n+1)$.
    """,
    hint="Sort the draws by their highest ball.",
    solution=r"""
        The right side counts the draws. The highest ball of a draw is some $h$ from $d$ to $N$. The other $d - 1$
        balls can then be any of the $h - 1$ below it, so $\binom{h-1}{d-1}$ draws have $h$ as their highest ball. Each
        draw has exactly one highest ball, so the left side counts each draw once.

        Now take $d = 3$ and $N = n + 2$, and write $k = h - 2$. The terms are $\binom{k+1}{2} = k(k+1)/2$, for $k$ from
        1 to $n$. So the sum that we want is $2\binom{n+2}{3} = n(n+1)(n+2)/3$.
    """,
    for_credit=True,
)

chapter.proof(
    "one-mark-circled",
    "One mark circled",
    topic="identities",
    ask=r"""
        A card has $n$ numbers, and $d$ of $N$ balls are drawn, where $n$ and $d$ are at least 1. Prove by double
        counting that

        $$\begin{aligned} &\sum_{m=1}^{n} m\binom{n}{m}\binom{N-n}{d-m} \\ &\quad = n\binom{N-1}{d-1}. \end{aligned}$$

        Deduce that the expected number of marks is $nd/N$, without using linearity.
    """,
    hint="Count the ways to make a draw and then circle one of its marks. You could choose the circled number first.",
    solution=r"""
        Count the pairs made of a draw and one number that it marks. There are $\binom{n}{m}\binom{N-n}{d-m}$ draws with
        $m$ marks, and each is in $m$ pairs, which gives the left side. Or choose the number first, in $n$
        ways. The draw must hold that ball and any $d - 1$ of the other $N - 1$, which gives the right side.

        Divide both sides by $\binom{N}{d}$. The left becomes the sum of $m \cdot P(M = m)$, which is $E[M]$. From the
        factorials, $\binom{N-1}{d-1} \big/ \binom{N}{d} = d/N$, so the right becomes $nd/N$.
    """,
    for_credit=True,
)


chapter.proof(
    "swap",
    "Swapping the card and the draw",
    topic="identities",
    ask=r"""
        Show that a card of 38 numbers, with 24 balls drawn, has the same distribution of marks as a card of
        24 numbers with 38 drawn. That is, prove by double counting that

        $$\frac{\binom{n}{m}\binom{N-n}{d-m}}{\binom{N}{d}} =
        \frac{\binom{d}{m}\binom{N-d}{n-m}}{\binom{N}{n}}.$$
    """,
    hint="""
        Count the pairs made of a set of $n$ balls and a set of $d$ balls that have exactly $m$ in common.
    """,
    solution=r"""
        Choosing the set of $n$ first, there are $\binom{N}{n}\binom{n}{m}\binom{N-n}{d-m}$ such pairs.
        Choosing the set of $d$ first, there are $\binom{N}{d}\binom{d}{m}\binom{N-d}{n-m}$. These are
        equal. Divide both by $\binom{N}{n}\binom{N}{d}$.
    """,
    given="The card has $n$ numbers, $d$ of the $N$ balls are drawn, and $m$ is the number of marks.",
)


_PEAK = marks_distribution(SOLO).mode

chapter.proof(
    "mode",
    "The top of the hill",
    ask="""
        Suppose that $m - 1$ marks and $m$ marks are both possible. Prove that $m$ is the likelier exactly
        when $m < (n+1)(d+1)/(N+2)$. Check that this puts the solo game's peak where the chart does.
    """,
    hint=r"""
        Divide $P(M = m)$ by $P(M = m - 1)$. From the factorials,
        $\binom{a}{b} \big/ \binom{a}{b-1} = (a-b+1)/b$.
    """,
    solution=rf"""
        Using the hint on both factors,

        $$\begin{{aligned}} &\frac{{P(M=m)}}{{P(M=m-1)}} \\[4pt] &= \frac{{n-m+1}}{{m}} \cdot
        \frac{{d-m+1}}{{N-n-d+m}}. \end{{aligned}}$$

        This exceeds 1 when $(n+1-m)(d+1-m)$ is more than $m(N-n-d+m)$. Multiply out. The terms $m^2$, $mn$
        and $md$ cancel, leaving $(n+1)(d+1) > m(N+2)$. For the solo game the bound is
        $(24+1)(38+1)/(75+2)$, about {fixed(Fraction(25 * 39, 77), 2)}, so the chances rise as far as
        {_PEAK} marks and fall after that.
    """,
    given="The card has $n$ numbers, and $d$ of the $N$ balls are drawn. The *solo game* has $n = 24$, "
    f"$d = 38$ and $N = 75$, and a chart of its chances is highest at {_PEAK} marks.",
)


chapter.program(
    "ball-by-ball",
    "One ball at a time",
    ask="""
        Here is a way to the distribution of the marks that uses no binomial coefficients. Keep the chance of
        each number of marks so far, and update it as each ball is drawn. Finish `hit`, the chance that the
        next ball marks the solo card when `drawn` balls have made `m` marks.
    """,
    given=SOLO_GAME,
    listing="""
        from collections import Counter
        from fractions import Fraction
        from bingo_engine import SOLO, marks_distribution


        def hit(m, drawn):
    -       return Fraction(24, 75)  # Right for the first ball only.
    +       return Fraction(24 - m, 75 - drawn)


        chances = {0: 1}
        for drawn in range(38):
            after = Counter()
            for m, chance in chances.items():
                after[m + 1] += chance * hit(m, drawn)
                after[m] += chance * (1 - hit(m, drawn))
            chances = after

        print(f"Twelve marks: {float(chances[12]):.2%}")
        print(
            "The engine agrees:",
            all(chances[m] == marks_distribution(SOLO)[m] for m in range(25)),
        )
    """,
    hint="""
        How many of your numbers are still in the drum, and how many balls are?
    """,
    remark="""
        The first version never changes the chance of a hit, as if each ball went back in the drum. It gives a
        binomial distribution.
    """,
)
