from fractions import Fraction
from math import floor

from ... import SOLO, line_distribution
from ...display.tex import number, over, pct
from ...formats.answers import counted
from ..question import Chapter, Problem
from ..wording import JUST_ADDING

chapter = Chapter("Was my round honest?", part="Chance by machine", place=520, topic="probability")


@chapter.question(
    "From u to a number",
    "Quick check",
    hundredths=(17, 23, 38, 45, 62, 71, 85, 91),
    first=(1, 16, 31, 46, 61),
)
def pick(hundredths: int = 62, first: int = 16) -> Problem:
    u = Fraction(hundredths, 100)
    place = floor(15 * u)
    return Problem(
        f"The top cell of a column is picked from the fifteen numbers {first} to {first + 14}, with "
        f"$u = {number(u, 2)}$. Which number is it?",
        "Multiply by 15, round down, and count places from 0.",
        rf"$15 \cdot {number(u, 2)} = {number(15 * u, 2)}$, which gives place {place}. That holds ${first} + {place}$.",
        first + place,
        counted("number"),
        given=(
            r"To pick one of $n$ numbers with a fraction $u$, round $u \cdot n$ down. That gives its place in the "
            "list, counting from 0."
        ),
        slips={
            "That counts the places from 1. The first number is at place 0.": first + place - 1,
            "It looks as if you rounded up. Always round down.": first + place + 1,
            "That is the place. Which number is in it?": place,
        },
    )


@chapter.question("Which cursor?", "Quick check", ball=range(5, 39))
def which_cursor(ball: int = 10) -> Problem:
    skipped = len(SOLO.cells) + ball - 2
    return Problem(
        f"Which cursor picks ball {ball} of the draw, counting the first as ball 1?",
        "The card takes one cursor for each cell, the centre included.",
        f"The card uses cursors 0 to {len(SOLO.cells) - 1}, so ball 1 is cursor {len(SOLO.cells)}. Go on "
        f"{ball - 1} from there.",
        len(SOLO.cells) + ball - 1,
        counted("cursor"),
        given=(
            "A program makes its random picks in turn, and numbers them with *cursors* 0, 1, 2 and so on. It first "
            f"makes one pick for each of a card's {len(SOLO.cells)} cells, and then one for each ball."
        ),
        slips={
            "That counts the cursors from 1. They start from 0.": len(SOLO.cells) + ball,
            "It looks as if you skipped the centre. It is free, but it still takes a cursor.": skipped,
            "That starts the draw at cursor 0. The card is dealt first.": ball - 1,
        },
    )


@chapter.question("Two ways to remove", "Warm-up", first=(2, 3, 4), second=range(2, 7))
def swap_last(first: int = 3, second: int = 3) -> Problem:
    pool = list(range(1, 16))
    pool[first] = pool[-1]
    slid = second + 1 + (second >= first)
    picks = f"From the numbers 1 to 15, place {first} is picked, and then place {second}, counting from 0."
    return Problem(
        f"{picks} After each pick the last number moves into the gap, which is called swap-last removal. "
        "What is the second number?",
        "The last number moves into the gap, and nothing else moves.",
        f"The first pick takes {first + 1}, and 15 fills its place. The pool is now {', '.join(map(str, pool[:-1]))}.",
        pool[second],
        counted("number"),
        given="With *swap-last removal*, the last number in the list jumps into the place of a picked one.",
        on_paper=f"{picks} With swap-last removal, what is the second number?",
        slips={
            "That closes the gap by sliding the later numbers down. With swap-last, only the last number moves.": slid,
            "That number has already been picked. Another has moved into its place.": first + 1,
            "That is the place. Counting from 0, which number is in it?": second,
        },
    )


@chapter.question("A choosy house", "Practice", topic="independence", tries=range(3, 7))
def choosy_house(tries: int = 3) -> Problem:
    hit = line_distribution(SOLO).at_least(1)
    return Problem(
        f"A house knows your seed before it commits. It tries {tries} server seeds, and keeps one that gives you "
        f"no line if there is one. An honest round has a line with chance ${pct(hit, 5)}$. What is your chance now?",
        "When can the house not avoid a line?",
        f"Only when all {tries} seeds give a line, with chance ${number(hit, 5)}^{{{tries}}}$. Every one of these "
        "rounds would pass the check.",
        hit**tries,
        given="Your seed and the house's *server seed* fix a round. Rounds are independent.",
        slips={
            "That is your chance if the house keeps the best seed for you. It keeps the worst.": 1
            - (1 - hit) ** tries,
            "That is the chance that no seed gives a line. You win only if they all do.": (1 - hit) ** tries,
            "That is the chance in an honest round. This house can choose.": hit,
        },
    )


@chapter.question(
    "The vanishing round", "Practice", topic="conditional", cancelled=(1, 3), wins=(4, 5, 8, 10)
)
def aborted(cancelled: int = 1, wins: int = 4) -> Problem:
    hit, share = line_distribution(SOLO).at_least(1), Fraction(cancelled, wins)
    return Problem(
        f"A house cancels {cancelled} in {wins} of the rounds that would have a line, and no others. An honest round "
        f"has a line with chance ${pct(hit, 5)}$. What is the chance of a line in a round that is completed?",
        "This is a conditional probability. Cancelled rounds leave the bottom of the fraction too.",
        rf"With $h = {number(hit, 5)}$, a round is completed with a line with chance "
        rf"${over(wins - cancelled, wins)}h$, "
        rf"and completed at all with chance $1 - {over(cancelled, wins)}h$. Divide the first by the second.",
        (1 - share) * hit / (1 - share * hit),
        slips={
            "That is the chance among all the rounds begun. The cancelled ones must leave the bottom of the"
            " fraction too.": (1 - share) * hit,
            "That is the chance in an honest round. Only winning rounds are cancelled, so it changes.": hit,
        },
    )


@chapter.question(
    "Too short a hash", "Challenge", topic="independence", digits=(2, 3), tries=(100, 150, 200, 250)
)
def short_hash(digits: int = 2, tries: int = 100) -> Problem:
    values = 16**digits
    return Problem(
        f"A careless player checks only the first {digits} characters of the commitment. Each character has 16 "
        f"possible values. The house tries {tries} other seeds. What is the chance that at least one would pass?",
        "Treat each seed's hash as random, and independent of the others.",
        rf"One seed passes with chance $1/16^{{{digits}}}$, so at least one does with chance "
        rf"$1 - \left({over(values - 1, values)}\right)^{{{tries}}}$. Check all 64 characters.",
        1 - Fraction(values - 1, values) ** tries,
        given="A *commitment* is a hash of the house's seed. Treat each new seed's hash as random.",
        slips={
            JUST_ADDING: Fraction(tries, values),
            "That is the chance for one seed. The house has many tries.": Fraction(1, values),
            "The characters' possibilities multiply, and that adds them.": 1
            - (1 - Fraction(1, 16 * digits)) ** tries,
        },
    )


@chapter.question("A very short digest", "Quick check", edition=2, high=range(10, 16), low=(3, 7, 9))
def short_digest(high: int = 11, low: int = 7) -> Problem:
    value = 16 * high + low
    place = 75 * value // 256
    return Problem(
        f"Suppose that a digest had only the two characters {value:02x}, so that $u$ is their value divided by 256. "
        "Which of the balls 1 to 75 would it pick?",
        "The first character counts sixteens. Multiply $u$ by 75, round down, and count places from 0.",
        rf"The value is ${high} \cdot 16 + {low} = {value}$. Then $75 \cdot {over(value, 256)} \approx "
        f"{number(Fraction(75 * value, 256), 2)}$, which gives place {place}. Place 0 holds ball 1, so add 1.",
        place + 1,
        counted("ball"),
        given=(
            "A *digest* is a number in base sixteen, where a to f stand for 10 to 15. To pick one of $n$ things, "
            r"round $u \cdot n$ down. That gives its place in the list, counting from 0."
        ),
        slips={
            "That is the place. The places start from 0, but the balls start from 1.": place,
            "That lets the first character count tens. It counts sixteens.": 75 * (10 * high + low) // 256
            + 1,
            "That is the value of the two characters. Now turn it into a fraction, and pick.": value,
        },
    )


chapter.proof(
    "many-players",
    "A die for three players",
    topic="modular",
    ask=r"""Three players each choose a number from 0 to 5, and the result is the remainder of the sum on dividing by 6.
        Your number $X$ is equally likely to be any of the six. The others choose $Y$ and $Z$. Prove that if $X$ is
        independent of the pair $(Y, Z)$, all six results are equally likely. Then show by an example that it is
        not enough for $X$ to be independent of $Y$, and also independent of $Z$.""",
    hint=r"""For the example, let the third player see both of the other numbers.""",
    solution=r"""Fix a result $r$. For each pair of values $(y, z)$, exactly one value of $X$ gives $r$. By
        independence it has probability $\frac16$, given that pair. By total probability $r$ has probability
        $\frac16$.

        For the example, let $Y$ be equally likely to be any of the six, independently of $X$. Let $Z$ be the
        number that makes $X + Y + Z$ a multiple of 6. The result is then always 0. Yet for any $x$ and $z$, exactly
        one of the 36 equally likely pairs $(X, Y)$ has $X = x$ and $Z = z$. So all 36 pairs $(X, Z)$ are equally
        likely, and $X$ is independent of $Z$.""",
    for_credit=True,
)

chapter.proof(
    "two-biased-coins",
    "Can two biased choices make a fair one?",
    topic="independence",
    ask=r"""Two players independently choose numbers from 0 to $n - 1$, and the result is the remainder of the sum on
        dividing by $n$. Call a choice, or the result, *fair* if its $n$ values are equally likely. Prove that for
        $n = 2$ the result is fair only if at least one of the choices is. Show that this is false for $n = 6$.""",
    hint=r"""For $n = 2$, write the two probabilities of choosing 0 as $\frac12 + a$ and $\frac12 + b$. For $n = 6$, use
        $6 = 2 \cdot 3$.""",
    solution=r"""Let the players choose 0 with probabilities $\frac12 + a$ and $\frac12 + b$. The result is 0 when they
        agree. By independence that has probability $(\frac12 + a)(\frac12 + b) + (\frac12 - a)(\frac12 - b)$,
        which is $\frac12 + 2ab$. This equals $\frac12$ only if $a = 0$ or $b = 0$.

        For $n = 6$, let one player choose evenly between 0 and 3, and the other evenly among 0, 1 and 2. Neither
        choice is fair. But the six pairs are equally likely, and their sums are 0, 1, 2, 3, 4 and 5.""",
    for_credit=True,
)


chapter.proof(
    "removals",
    "Both removals are fair",
    ask="""
        Suppose that each pick is equally likely to be any place in the pool, whatever came before. Prove
        that every order of $d$ balls is equally likely, no matter how the pool is rearranged after each
        pick.
    """,
    hint="""
        Fix the order that you want. How many sequences of places produce it?
    """,
    solution=r"""
        At each step the pool holds every undrawn ball exactly once. So just one place holds the ball that
        we want next, and it is picked with a chance of 1 in the size of the pool. The whole order therefore
        has chance $\frac1N \cdot \frac1{N-1} \cdots \frac1{N-d+1}$, whichever order it is.
    """,
    given="Balls are picked one at a time from a *pool*: a list of those of the $N$ balls that are "
    "still undrawn.",
)


chapter.proof(
    "bias",
    "A very small bias",
    ask="""
        Let $x$ be equally likely to be any whole number below $2^{64}$, and pick place $nx/2^{64}$, rounded
        down. Prove that each place has a chance within $1/2^{64}$ of $1/n$.
    """,
    hint="""
        The values of $x$ that give one place fill an interval of the number line. How long is it?
    """,
    solution=r"""
        Place $k$ is picked when $k \cdot 2^{64}/n \le x < (k+1) \cdot 2^{64}/n$. That interval has length
        $2^{64}/n$, and the count of whole numbers in it differs from its length by less than 1. Divide by
        $2^{64}$. This is the same flaw as modulo bias, but with $2^{64}$ values in place of 256 it is far
        too small ever to be seen.
    """,
)


chapter.program(
    "rebuild",
    "Rebuild the balls",
    ask="""
        Write a checker that trusts nobody, not even this book. Finish `pick`, which takes one ball out of the
        pool and keeps the rest in order, and rebuild the 38 balls of a round.
    """,
    on_paper="""
        Finish `pick`, which takes one ball out of the pool and keeps the rest in order. The program then
        rebuilds the 38 balls of a round.
    """,
    given="A game of bingo works out its balls from three values, so that a player can check them "
    "afterwards. Each pick has a number, its *cursor*, and `u(cursor)` gives a number $u$ from 0 to 1. The "
    "*pool* lists the balls that are left. Cut the range from 0 to 1 into equal parts, one for each of them "
    "in order: the pick is the ball whose part holds $u$.",
    listing="""
        import hmac
        from bingo_engine.fairness import Seeds, fair_round

        server, client, nonce = "0" * 63 + "1", "my own seed", 1


        def u(cursor):
            message = f"{client}-{nonce}-{cursor}"
            digest = hmac.digest(server.encode(), message.encode(), "sha256")
            return int(digest.hex()[:16], 16) / 16**16


        def pick(pool, cursor):
    -       return pool.pop(0)  # This always takes the first.
    +       return pool.pop(min(int(u(cursor) * len(pool)), len(pool) - 1))


        pool = list(range(1, 76))
        balls = [pick(pool, cursor) for cursor in range(25, 63)]
        print(*balls)
        print(
            "The engine agrees:",
            balls == list(fair_round(Seeds(server, client, nonce)).balls),
        )
    """,
    hint="""
        The place is $u$ times the size of the pool, rounded down. `pool.pop(place)` removes that ball, and
        moves the later ones up.
    """,
    remark="""
        The `min` is for the rare digest whose $u$ rounds up to 1.
    """,
)
