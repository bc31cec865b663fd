from fractions import Fraction
from math import comb, factorial, perm, prod

from ...display.tex import choose, falling, fraction, number, over, product
from ...formats.answers import counted, measured
from ...ways.boxes import BallsInBoxes, bell_number, stirling_number, surjections
from ...ways.collecting import Collector, birthday_chance
from ..question import Chapter, Problem
from ..wording import JUST_ADDING, OWN_COLUMNS, PUT_BACK, USUAL_CARD

chapter = Chapter(
    "Collect them all", part="Ways to count", place=220, preamble=USUAL_CARD, edition=2, topic="partitions"
)

_LETTERS = "Each of the letters B, I, N, G and O owns 15 of the balls."
_NAMED = "That gives the groups names. Here they have none, so each answer has been counted several times."
_ONE_STEP = "That stops after one subtraction, so a case with two empty boxes is taken away twice."
_BY_THEN = "That is the chance of every letter by that call. The last must come on it."
_ONE_LAST = "That makes one particular letter the last. It could be any of them."
_LAST_ONLY = "That is the wait for the very last one. The earlier stages take time too."


def _harmonic(terms: int) -> Fraction:
    return sum((Fraction(1, m) for m in range(1, terms + 1)), Fraction())


def _onto(n: int, k: int) -> str:
    """The sum that counts surjections, written out."""
    terms = (rf" {'-' if j % 2 else '+'} {comb(k, j)} \cdot {k - j}^{{{n}}}" for j in range(1, k))
    return f"{k}^{{{n}}}{''.join(terms)}"


@chapter.question("A job for everyone", "Quick check", leaves_bingo=True, jobs=range(5, 10))
def jobs(jobs: int = 5) -> Problem:
    return Problem(
        f"In how many ways can {jobs} different jobs be shared among three people, so that each has at least one?",
        "The jobs are the balls, and the people are the boxes.",
        f"These are surjections, and there are ${_onto(jobs, 3)} = {number(surjections(jobs, 3))}$.",
        surjections(jobs, 3),
        counted(),
        slips={
            "That lets somebody have no job.": 3**jobs,
            _ONE_STEP: 3**jobs - 3 * 2**jobs,
            "That treats the jobs as alike. It matters who does which.": comb(jobs - 1, 2),
            "That gives each person one job first, so it counts the same result many times.": perm(jobs, 3)
            * 3 ** (jobs - 3),
        },
    )


@chapter.question("Study groups", "Quick check", leaves_bingo=True, groups=range(2, 6))
def study_groups(groups: int = 3) -> Problem:
    alone, joining = stirling_number(6, groups - 1), stirling_number(6, groups)
    return Problem(
        f"In how many ways can seven students form {groups} study groups? The groups have no names, and a group "
        "may be just one student.",
        "Use row 6 of the triangle of Stirling numbers to find one entry of row 7.",
        f"The seventh student is alone, or joins one of {groups} groups. So $S(7,{groups}) = S(6,{groups - 1}) + "
        rf"{groups}\,S(6,{groups})$, which is ${alone} + {groups} \cdot {joining}$.",
        stirling_number(7, groups),
        counted("partition"),
        slips={
            _NAMED: surjections(7, groups),
            "That is Pascal's rule. A student who joins a group has a choice of groups.": alone + joining,
        },
    )


@chapter.question("Every face", "Quick check", topic="waiting", leaves_bingo=True, faces=(4, 6, 8, 10, 12))
def every_face(faces: int = 6) -> Problem:
    stages = " + ".join(over(faces, missing) for missing in range(faces, 0, -1))
    return Problem(
        f"A fair die has {faces} faces. What is the expected number of rolls until every face has come up?",
        "Add the means of the stages, one for each new face.",
        f"While $m$ faces are missing, a new one takes ${faces}/m$ rolls on average. The total is ${stages}$.",
        Collector([1] * faces, put_back=True).mean,
        measured("roll"),
        slips={
            _LAST_ONLY: faces,
            "That waits for the faces in a fixed order. Any new face will do.": faces**2,
            "That is the harmonic number. Now multiply it by the number of faces.": _harmonic(faces),
        },
    )


@chapter.question("All five letters", "Warm-up", calls=range(6, 13))
def all_five(calls: int = 7) -> Problem:
    return Problem(
        f"Each ball is put back after it is called. What is the chance that {calls} calls bring all five letters?",
        "Count the surjections from the calls onto the letters.",
        f"There are ${_onto(calls, 5)} = {number(surjections(calls, 5))}$ surjections, among $5^{{{calls}}}$ "
        "equally likely sequences of letters.",
        Fraction(surjections(calls, 5), 5**calls),
        given=_LETTERS,
        slips={
            "That would be right if the balls stayed out. Here they go back.": Collector([15] * 5).by(calls),
            "That counts splits, which are not equally likely.": Fraction(
                comb(calls - 1, 4), comb(calls + 4, 4)
            ),
            "That treats the letters as independent, but a call that brings one letter cannot bring another.": (
                1 - Fraction(4, 5) ** calls
            )
            ** 5,
        },
    )


@chapter.question("The last pocket letter", "Practice", call=range(4, 10))
def last_pocket_letter(call: int = 6) -> Problem:
    wait, before = Collector([4] * 3, put_back=True), call - 1
    return Problem(
        "A small drum has three letters, with four balls each. Each ball is put back after it is called. What "
        f"is the chance that call {call} brings the last new letter, so that all three have then been heard?",
        f"Choose the last letter. The first {before} calls must use both of the others.",
        f"The last letter can be chosen in 3 ways. The first {before} calls use only the other two, in "
        f"$2^{{{before}}}$ ways, but 2 of those ways use a single letter. So the chance is "
        f"$3(2^{{{before}}} - 2) / 3^{{{call}}}$.",
        wait.on(call),
        slips={
            _BY_THEN: wait.by(call),
            _ONE_LAST: wait.on(call) / 3,
            "That lets the earlier calls all have the same letter, which leaves two unheard.": Fraction(2, 3)
            ** before,
        },
    )


@chapter.question("Which calls match?", "Practice", calls=(6, 7, 8))
def matching_calls(calls: int = 7) -> Problem:
    row = " + ".join(number(stirling_number(calls, k)) for k in range(1, 6))
    return Problem(
        f"A friend listens to the first {calls} calls of a game. She records which calls have the same letter as "
        "each other, but not what the letters are. So B, O, B, … and G, I, G, … begin the same record. How many "
        "different records are possible?",
        "A record is a partition of the calls. How many blocks can it have?",
        "Each letter that comes makes one block, so a record is a partition of the calls into at most five "
        f"blocks. Find row {calls} of the triangle of Stirling numbers, and add its first five entries: ${row}$.",
        BallsInBoxes(calls, 5, boxes_alike=True).count,
        counted("record", "partition"),
        given=_LETTERS,
        slips={
            "That counts all the partitions. Some have more blocks than there are letters.": bell_number(
                calls
            ),
            "That uses all five letters. Some may not come.": stirling_number(calls, 5),
            "That records the letters themselves.": 5**calls,
        },
    )


@chapter.question("Which of the twelve?", "Practice", leaves_bingo=True, books=range(5, 9), bags=(3, 4))
def parcels(books: int = 6, bags: int = 3) -> Problem:
    terms = " + ".join(number(stirling_number(books, used)) for used in range(1, bags + 1))
    return Problem(
        f"In how many ways can {books} different books be packed into {bags} identical bags, if bags may be left "
        "empty? The order inside a bag does not matter.",
        "The balls are numbered and the boxes are alike. Sort the ways by how many bags are used.",
        f"With $j$ bags in use there are $S({books},j)$ ways. Adding for $j$ from 1 to {bags} gives ${terms}$.",
        BallsInBoxes(books, bags, boxes_alike=True).count,
        counted(),
        slips={
            "That uses every bag. Some may be empty.": stirling_number(books, bags),
            "That tells the bags apart.": bags**books,
            "Dividing by the orders of the bags fails, since two empty bags look the same.": Fraction(
                bags**books, factorial(bags)
            ),
            "That tells the bags apart and treats the books as alike.": comb(books + bags - 1, books),
        },
    )


@chapter.question("Products", "Practice", leaves_bingo=True, primes=(5, 6, 7), factors=(3, 4))
def factors(primes: int = 5, factors: int = 3) -> Problem:
    used = (2, 3, 5, 7, 11, 13, 17)[:primes]
    return Problem(
        f"In how many ways can {prod(used):,} be written as a product of {factors} whole numbers, each greater "
        "than 1? The order of the factors does not matter.",
        "Find its prime factors. What are the balls, and what are the boxes?",
        f"It is ${product(used)}$, a product of {primes} different primes. Each factor takes a block of them, and "
        f"different blocks make different factors. So there are $S({primes},{factors})$ ways.",
        stirling_number(primes, factors),
        counted("product"),
        slips={
            "That counts the same factors in different orders as different.": surjections(primes, factors),
            "That lets a factor be 1.": BallsInBoxes(primes, factors, boxes_alike=True).count,
        },
    )


@chapter.question("Just so many letters", "Practice", calls=range(5, 9), heard=(3, 4))
def so_many_letters(calls: int = 6, heard: int = 3) -> Problem:
    one_set = Fraction(surjections(calls, heard), 5**calls)
    return Problem(
        f"Each ball is put back after it is called. What is the chance that {calls} calls bring exactly {heard} "
        "different letters?",
        "Choose the letters. Then every one of them must be used.",
        f"Choose the letters in ${choose(5, heard)}$ ways, and a surjection onto them in ${heard}!\\,"
        f"S({calls},{heard}) = {number(surjections(calls, heard))}$ ways. Divide the product by $5^{{{calls}}}$.",
        comb(5, heard) * one_set,
        given=_LETTERS,
        slips={
            "That is for one particular set of letters. Any set of that size will do.": one_set,
            "That lets some of the chosen letters go uncalled.": comb(5, heard) * Fraction(heard, 5) ** calls,
        },
    )


@chapter.question("Birth months", "Warm-up", topic="probability", leaves_bingo=True, people=range(3, 9))
def birth_months(people: int = 5) -> Problem:
    shared = birthday_chance(people, 12)
    return Problem(
        f"Each of {people} people is equally likely to have been born in any month, independently of the others. "
        "What is the chance that at least two were born in the same month?",
        "Find the chance that all the months are different.",
        f"The months are all different in ${falling(12, people)}$ of the $12^{{{people}}}$ cases. So the chance "
        f"of a match is $1 - {fraction(1 - shared)}$.",
        shared,
        slips={
            "That is the chance that all the months are different.": 1 - shared,
            "That looks only for a match with one particular person.": 1 - Fraction(11, 12) ** (people - 1),
            JUST_ADDING: Fraction(comb(people, 2), 12),
        },
    )


@chapter.question("The first mark in a corner", "Warm-up", topic="waiting", balls=(50, 60, 75, 80, 90, 100))
def first_of_some(balls: int = 75) -> Problem:
    return Problem(
        f"The drum holds {balls} balls. On which call, on average, does your card get its first mark in a corner?",
        "The four corner numbers cut the other balls into runs. How many runs?",
        f"The other {balls - 4} balls fall into five runs, each of mean length ${over(balls - 4, 5)}$. The first "
        f"corner comes one call after the first run, so the mean is ${over(balls + 1, 5)}$.",
        Fraction(balls + 1, 5),
        measured("call"),
        slips={
            PUT_BACK: Fraction(balls, 4),
            "That counts the calls before the mark. Count the marking call as well.": Fraction(balls - 4, 5),
        },
    )


@chapter.question("Matching pairs", "Practice", topic="expectation", cards=range(80, 301, 20))
def matching_pairs(cards: int = 200) -> Problem:
    sets = comb(15, 5)
    return Problem(
        f"A hall has {cards} cards, dealt independently. What is the expected number of pairs of cards whose B "
        "columns hold the same five numbers, in any order?",
        "Add up the chances, one pair at a time.",
        f"Column B holds one of ${choose(15, 5)} = {number(sets)}$ sets, so that is how many boxes there are. By "
        f"linearity the mean is ${choose(cards, 2)} / {number(sets)}$.",
        Fraction(comb(cards, 2), sets),
        measured("pair"),
        given=_LETTERS,
        slips={
            "That counts each pair twice, once in each order.": Fraction(perm(cards, 2), sets),
            "That counts only the matches with one particular card.": Fraction(cards - 1, sets),
            "That asks for the same order as well.": Fraction(comb(cards, 2), perm(15, 5)),
        },
    )


@chapter.question("Two letters to come", "Practice", topic="waiting", calls=range(4, 13))
def two_to_come(calls: int = 6) -> Problem:
    left = 75 - calls
    one, either = Fraction(left + 1, 16), Fraction(left + 1, 31)
    return Problem(
        f"The first {calls} calls of a game bring B, I and N, but no G and no O. No ball goes back. What is the "
        "expected number of further calls until every letter has come?",
        "Start again with the balls that are left. Find the wait for the first G, and for the first ball that is "
        "either a G or an O.",
        f"The drum now holds {left} balls. The first of the 15 Gs takes ${over(left + 1, 16)}$ calls on average, "
        f"and so does the first O. The first of all 30 takes ${over(left + 1, 31)}$. By inclusion–exclusion, the "
        rf"wait for both letters has mean $2 \cdot {over(left + 1, 16)} - {over(left + 1, 31)}$.",
        2 * one - either,
        measured("call"),
        given=_LETTERS,
        slips={
            "That adds the waits for the two letters, but they run at the same time.": 2 * one,
            "That is the wait for the first of the two letters. We need both.": either,
            "That starts with a full drum. Some balls have gone.": (2 * one - either) * 76 / (left + 1),
            "That would be right if every ball went back in the drum. They stay out.": 5 * _harmonic(2),
        },
    )


@chapter.question("A match in any column", "Challenge", topic="probability", cards=range(15, 41, 5))
def any_column(cards: int = 30) -> Problem:
    five, four = comb(15, 5), comb(15, 4)
    b, n = (1 - birthday_chance(cards, sets) for sets in (five, four))
    return Problem(
        f"A hall has {cards} cards, dealt independently. What is the chance that some two of them hold the same "
        "set of numbers in at least one of the five columns?",
        "Each column is a birthday problem of its own. Are all five problems the same?",
        f"Column B holds one of ${number(five)}$ sets. The {cards} cards all have different sets there with chance "
        rf"$b = {number(five)} \cdots {number(five - cards + 1)} / {number(five)}^{{{cards}}}$, about "
        f"${number(b, 4)}$. Columns I, G and O are the same. Column N has only four numbers, and so "
        f"${choose(15, 4)} = {number(four)}$ sets. The same method gives it a chance $c$ of about ${number(n, 4)}$. "
        "The columns are dealt independently, so the chance of a match somewhere is $1 - b^4 c$.",
        1 - b**4 * n,
        given=f"{_LETTERS} {OWN_COLUMNS}",
        slips={
            "That looks only at one column of five numbers.": 1 - b,
            "That gives column N five numbers. It has the free cell, and only four.": 1 - b**5,
            "That is the chance of no match in any column.": b**4 * n,
        },
    )


@chapter.question("Three letters, balls kept out", "Practice", topic="waiting", each=range(3, 11))
def three_letters(each: int = 4) -> Problem:
    first, second, third = (over(3 * each + 1, j * each + 1) for j in (1, 2, 3))
    return Problem(
        f"A small game has three letters with {each} balls each, and no ball goes back. What is the expected "
        "number of calls until every letter has come?",
        "Find the expected wait for the first of one letter, of two and of three. Then use inclusion–exclusion.",
        f"The first of $j$ letters comes on call ${3 * each + 1}/({each}j + 1)$ on average. So the wait for all "
        rf"three has mean $3 \cdot {first} - 3 \cdot {second} + {third}$.",
        Collector([each] * 3).mean,
        measured("call"),
        slips={
            PUT_BACK: Collector([each] * 3, put_back=True).mean,
            "That adds the waits for the three letters, but they run at the same time.": 3
            * Fraction(3 * each + 1, each + 1),
            "That leaves out the last term, for all three letters.": Collector([each] * 3).mean - 1,
        },
    )


@chapter.question("On that very call", "Challenge", topic="waiting", call=range(6, 14))
def on_the_call(call: int = 8) -> Problem:
    wait, before = Collector([15] * 5), call - 1
    four = sum((-1) ** j * comb(4, j) * comb(60 - 15 * j, before) for j in range(4))
    terms = "".join(f" {'-' if j % 2 else '+'} {comb(4, j)}{choose(60 - 15 * j, before)}" for j in (1, 2, 3))
    return Problem(
        f"No ball goes back. What is the chance that call {call} is the one that brings the last of the five "
        "letters?",
        f"Suppose that the last letter is O. What must the first {before} balls be like? And the next?",
        f"Suppose that it is O. The first {before} balls hold no O, but hold each of the other four letters. By "
        f"inclusion–exclusion the number of such sets is\n\n$${choose(60, before)}{terms},$$\n\nwhich is "
        f"${number(four)}$. Divide by ${choose(75, before)}$. Then the next ball must be one of the 15 Os among "
        f"the {75 - before} that remain. Any of the five letters could be the last, so multiply by "
        rf"$5 \cdot {over(15, 75 - before)}$.",
        wait.on(call),
        given=_LETTERS,
        slips={
            _BY_THEN: wait.by(call),
            _ONE_LAST: wait.on(call) / 5,
            PUT_BACK: Collector([15] * 5, put_back=True).on(call),
        },
    )


@chapter.question("A mark in every column", "Challenge", topic="waiting", balls=(50, 60, 75, 80, 90, 100))
def every_column(balls: int = 75) -> Problem:
    def wait(*columns: int) -> Fraction:
        # The card's own numbers come in a random order, and each takes the same mean number of calls.
        return Collector(columns).mean * Fraction(balls + 1, sum(columns) + 1)

    top = balls + 1
    return Problem(
        f"The drum holds {balls} balls, and none goes back. What is the expected number of calls until your 5×5 "
        "card has a mark in every column? The free cell is not a mark.",
        "The columns are the kinds, but one is smaller than the others. Use inclusion–exclusion with a term for "
        "each set of columns, and sort the sets by whether they include the middle one.",
        f"The first of $m$ particular numbers comes on call ${top}/(m + 1)$ on average. As in the proof of the "
        "wait for the last kind, we add this for each set with an odd number of columns, and subtract it for each "
        "set with an even number.\n\n"
        r"There are $\binom{4}{j}$ sets of $j$ full columns, with $5j$ numbers each. For $j$ from 1 to 4 they give"
        f"\n\n$${top}\\left({over(4, 6)} - {over(6, 11)} + {over(4, 16)} - {over(1, 21)}\\right).$$\n\n"
        "Adding the middle column makes $5j + 4$ numbers, and changes the sign. Now $j$ may be 0 too. These sets give"
        f"\n\n$${top}\\left({over(1, 5)} - {over(4, 10)} + {over(6, 15)} - {over(4, 20)} + {over(1, 25)}\\right).$$"
        "\n\nAdd the two totals.",
        wait(5, 5, 4, 5, 5),
        measured("call"),
        slips={
            "That gives the middle column five numbers. It has only four.": wait(5, 5, 5, 5, 5),
            "That counts the free cell as a mark in the middle column.": wait(5, 5, 5, 5),
            "That waits only for the middle column. Another may be the last.": wait(4),
            "That adds the waits for the five columns, but they run at the same time.": 4 * wait(5) + wait(4),
        },
    )


@chapter.question("Only once", "Starred", topic="waiting", leaves_bingo=True, kinds=range(5, 13))
def only_once(kinds: int = 8) -> Problem:
    return Problem(
        f"A collector buys coupons one at a time, each equally likely to be any of {kinds} kinds, and stops when "
        "the set is complete. What is the expected number of kinds of which the collector then has just one?",
        "Name the kinds by the order in which they first come. Imagine that the collector never stops.",
        "Let the coupons go on for ever, which changes nothing up to the moment when the set is complete. Fix a "
        f"number $m$ from 1 to {kinds}. While exactly $m$ kinds are missing, wait for the next new one, and call "
        "it $A$. Each kind is $A$ for exactly one $m$.\n\n"
        "The collector ends with just one $A$ exactly when the other $m - 1$ missing kinds all come before $A$ "
        "comes again. The coupons after the first $A$ are independent of those up to it. In them, each of these $m$ "
        "kinds is sure to come sooner or later, and by symmetry each is equally likely to be the last of the $m$ "
        "to appear. So the chance is $1/m$.\n\n"
        "The number that we want is the sum of the indicators of these events. By linearity its mean is "
        rf"$1 + {over(1, 2)} + \cdots + {over(1, kinds)}$, the harmonic number $H_{{{kinds}}}$.",
        _harmonic(kinds),
        measured("kind"),
        slips={
            "That counts only the last kind to come. Others may have come just once too.": 1,
            "That leaves out the last kind to come, which is sure to have come just once.": _harmonic(kinds)
            - 1,
            "That is the expected number of coupons.": kinds * _harmonic(kinds),
        },
    )


chapter.proof(
    "powers",
    "Adding up powers",
    leaves_bingo=True,
    ask=r"""
        Let $n$ and $x$ be positive whole numbers, and let $S(n,j)$ count the partitions of $n$ things into $j$
        blocks.

        (a) By counting functions in two ways, prove that

        $$x^n = \sum_{j=1}^{n} j!\,S(n,j)\binom{x}{j}.$$

        (b) By sorting sets by their largest member, prove that for $j \ge 1$,

        $$\sum_{x=1}^{m} \binom{x}{j} = \binom{m+1}{j+1}.$$

        (c) Find a formula for $1^n + 2^n + \cdots + m^n$ that has only $n$ terms. What does it say for squares?
    """,
    hint=r"""
        In (a), sort the ways to put $n$ balls into $x$ boxes by how many boxes are used. In (b), choose $j + 1$ of
        the numbers from 1 to $m + 1$.
    """,
    solution=r"""
        (a) There are $x^n$ ways to put $n$ numbered balls into $x$ labelled boxes. To use exactly $j$ boxes,
        choose them in $\binom{x}{j}$ ways, and then choose one of the $j!\,S(n,j)$ surjections onto them. Add
        over $j$.

        (b) Choose $j + 1$ of the numbers from 1 to $m + 1$. If the largest is $x + 1$, the other $j$ come from the
        $x$ numbers below it, in $\binom{x}{j}$ ways. Add over $x$ from 1 to $m$.

        (c) Add the equations of (a) for $x$ from 1 to $m$, and use (b) on each term. The sum of the powers is

        $$\sum_{j=1}^{n} j!\,S(n,j)\binom{m+1}{j+1}.$$

        For squares, $S(2,1) = S(2,2) = 1$. So the sum is $\binom{m+1}{2} + 2\binom{m+1}{3}$, which simplifies to
        $m(m+1)(2m+1)/6$.
    """,
)

chapter.proof(
    "bell-rule",
    "A rule for Bell numbers",
    leaves_bingo=True,
    ask=r"""
        The Bell number $B_n$ counts the partitions of a set of $n$ things, and $B_0 = 1$. Prove that

        $$B_{n+1} = \sum_{j=0}^{n} \binom{n}{j} B_j.$$
    """,
    hint="Look at the block that holds the last thing. What is left outside it?",
    solution=r"""
        Sort the partitions of $n + 1$ things by the number $j$ of things that are outside the last thing's block.
        It can be anything from 0 to $n$. Choose those $j$ from the first $n$ things in $\binom{n}{j}$ ways, which
        settles the last thing's block. Then divide them into blocks in any of $B_j$ ways. Each partition is made
        exactly once, so adding over $j$ gives $B_{n+1}$.
    """,
    for_credit=True,
)

chapter.proof(
    "two-fewer-blocks",
    "Near the edge of the triangle",
    leaves_bingo=True,
    ask=r"""
        Let $S(n,k)$ count the partitions of $n$ things into $k$ blocks. Prove, by counting, that for $n \ge 3$,

        $$S(n,\,n-2) = \binom{n}{3} + 3\binom{n}{4}.$$
    """,
    hint="Nearly every block holds just one thing. What sizes can the other blocks have?",
    solution=r"""
        Once each of the $n - 2$ blocks has one thing, two things remain. So either one block has three things, or
        two blocks have two each, and all the other blocks have one. In the first case, choose the three in
        $\binom{n}{3}$ ways. In the second, choose the four in $\binom{n}{4}$ ways, and then pair them. The
        smallest of the four has 3 possible partners, and that choice settles both pairs. The cases do not overlap,
        so we add.
    """,
    for_credit=True,
)

chapter.proof(
    "uneven-birthdays",
    "Real birthdays",
    leaves_bingo=True,
    topic="probability",
    ask=r"""
        Some birthdays are more common than others. Suppose that $n$ people have independent birthdays, and that
        each is born on day $i$ with probability $p_i$, for $i$ from 1 to $k$. Let $2 \le n \le k$. Prove that a
        shared birthday is at least as likely as it would be if every $p_i$ were $1/k$.
    """,
    hint=r"""
        Write the chance of no match as a sum over sets of $n$ days. Change just two of the probabilities, keeping
        their sum. Can you do it so that the changes must come to an end?
    """,
    solution=r"""
        A given set of $n$ days can be given to the people in $n!$ orders. So the chance of no match is $n!\,W$,
        where $W$ is the sum, over all sets of $n$ days, of the product of their probabilities. We show that $W$ is
        largest when the days are equally likely.

        If they are not, some day has probability $a < 1/k$ and some other has $b > 1/k$. Sort the sets by whether
        they hold both of these days, one or neither. That gives

        $$W = ab\,X + (a + b)\,Y + Z,$$

        where $X$, $Y$ and $Z$ depend only on the other days, and none is negative.

        Replace $a$ by $1/k$, and $b$ by $a + b - 1/k$. Both are positive, and their sum is the same as before.
        Their product has grown, by

        $$\frac{1}{k}\left(a + b - \frac{1}{k}\right) - ab,$$

        which is $(1/k - a)(b - 1/k)$ and so is positive. Therefore $W$ has not fallen.

        Each such step adds to the number of days with probability exactly $1/k$. After at most $k$ steps they all
        have it. The chance of no match never fell on the way, so the chance of a match never rose.
    """,
    starred=True,
)

chapter.proof(
    "bell-and-primes",
    "Bell numbers and primes",
    leaves_bingo=True,
    ask=r"""
        The Bell number $B_n$ counts the partitions of a set of $n$ things, and $B_0 = 1$. Let $p$ be a prime.
        Prove that $B_{n+p} - B_{n+1} - B_n$ is a multiple of $p$, for every $n \ge 0$.
    """,
    hint=r"""
        Set $p$ of the things round a wheel, and turn it one step. Most partitions change. Which do not?
    """,
    solution=r"""
        Set $p$ of the things round a wheel, and leave the other $n$ on the ground. A turn of one step moves each
        thing on the wheel to the next place, and so turns each partition into a partition. After $p$ turns every
        partition is back where it began.

        Suppose that a partition first comes back after $t$ turns. Then it comes back after the multiples of $t$
        and at no other time, so $t$ divides $p$. Hence $t$ is 1 or $p$. The partitions with $t = p$ fall into
        families of exactly $p$, each made of the turns of one partition. So $B_{n+p}$ is a multiple of $p$, plus
        the number of partitions that a turn does not change. We count those.

        Suppose that, in such a partition, two things on the wheel share a block, and are $s$ steps apart, where
        $0 < s < p$. Turning shows that any two things $s$ steps apart share a block. Since $p$ is prime, jumps of
        $s$ steps visit the whole wheel, so the whole wheel is in one block. Suppose instead that a thing on the
        wheel shares a block with one on the ground. Turning shows that every thing on the wheel shares that block.

        So there are two cases. Either each thing on the wheel is alone, and the others are divided in any of $B_n$
        ways. Or the wheel lies in one block and acts as a single thing, which gives $B_{n+1}$ ways. A turn changes
        none of these, and the cases do not overlap. So exactly $B_n + B_{n+1}$ partitions are unchanged.
    """,
    starred=True,
)


chapter.program(
    "triangle",
    "Build the triangle",
    ask="""
        Finish `S`, using the rule for Stirling numbers. The program then finds the chance of all five letters
        in ten calls, with the balls put back, and compares it with the engine, which uses
        inclusion–exclusion.
    """,
    on_paper="""
        Finish `S`, with a rule that gives $S(n, k)$ from the Stirling numbers for $n - 1$ balls. The program
        then finds the chance of all five letters in ten calls, with the balls put back.
    """,
    given=f"{_LETTERS} The *Stirling number* $S(n, k)$ counts the *partitions* of $n$ different balls into "
    "$k$ groups, which have no names and are not empty.",
    listing="""
        from fractions import Fraction
        from math import factorial
        from bingo_engine.ways import Collector


        def S(n, k):
            if n == 0 or k == 0:
                return int(n == k)
    -       return 0  # Your rule goes here.
    +       return S(n - 1, k - 1) + k * S(n - 1, k)


        chance = Fraction(factorial(5) * S(10, 5), 5**10)
        print("Chance:", float(chance))
        print("The engine agrees:", chance == Collector([15] * 5, put_back=True).by(10))
    """,
    hint="""
        A function may call itself. `S(n - 1, k - 1)` counts the partitions in which the last ball is alone.
    """,
    remark="""
        One method only adds and multiplies, and the other adds and subtracts in turn. They count the same
        surjections, so they must agree.
    """,
)
