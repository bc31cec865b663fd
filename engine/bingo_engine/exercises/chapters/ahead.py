from fractions import Fraction
from math import comb, factorial

from ...display.tex import choose, number, over
from ...formats.answers import counted
from ...ways.paths import ballot_paths, catalan
from ..question import Chapter, Problem

chapter = Chapter("Will the hits catch up?", part="Ways to count", place=210, edition=2, topic="paths")

_CALLS = (
    "Balls are called in random order, and are not put back. A call is a *hit* if its number is on your card, "
    "and a *miss* if it is not."
)
_WORDS = "Only the pattern of hits and misses matters, and not which balls they are."
_TIES_ALLOWED = "That allows ties. The lead must be strict."
_NO_TIES = "That rules out ties, but here a tie is allowed."
_OPPOSITE = "That is the chance of the opposite event."


@chapter.question("Paths that begin with a hit", "Quick check", misses=range(6, 10), hits=(3, 4))
def hit_first(misses: int = 7, hits: int = 3) -> Problem:
    rest = misses + hits - 1
    return Problem(
        f"How many orders of {misses} misses and {hits} hits begin with a hit? {_WORDS}",
        "The first call is fixed. What is left to arrange?",
        f"The other {rest} calls hold {hits - 1} hits, which can be placed in ${choose(rest, hits - 1)}$ ways.",
        comb(rest, hits - 1),
        counted("order", "path"),
        slips={
            "That counts all the orders, however they begin.": comb(rest + 1, hits),
            "That counts the orders that begin with a miss.": comb(rest, hits),
        },
    )


@chapter.question("An election", "Quick check", leaves_bingo=True, winner=(14, 17, 19, 23), loser=(6, 8, 9))
def election(winner: int = 19, loser: int = 6) -> Problem:
    votes = winner + loser
    return Problem(
        f"One candidate has {winner} votes and the other has {loser}. The votes are counted in random order. "
        "What is the chance that the winner is strictly ahead after every vote?",
        "The winner's votes play the part of the misses.",
        f"By the ballot theorem it is the final lead over the number of votes, ${over(winner - loser, votes)}$.",
        Fraction(winner - loser, votes),
        slips={
            "That is the chance of being ahead after the first vote only.": Fraction(winner, votes),
            _OPPOSITE: Fraction(2 * loser, votes),
            _TIES_ALLOWED: Fraction(winner - loser + 1, winner + 1),
        },
    )


@chapter.question("Balanced brackets", "Quick check", leaves_bingo=True, pairs=range(8, 13))
def brackets(pairs: int = 8) -> Problem:
    orders = comb(2 * pairs, pairs)
    return Problem(
        f"In how many ways can {pairs} opening brackets and {pairs} closing brackets be written in a line, "
        "so that each closing bracket closes an earlier opening one?",
        "An opening bracket is a step up, and a closing bracket is a step down.",
        rf"These are the Dyck paths with {pairs} steps up, so there are $C_{{{pairs}}} = "
        rf"{choose(2 * pairs, pairs)} \big/ {pairs + 1}$.",
        catalan(pairs),
        counted("string"),
        slips={
            "That counts every order of the brackets, balanced or not.": orders,
            "That counts only the strings whose first bracket stays open until the end.": catalan(pairs - 1),
            "That counts the orders that are not balanced.": orders - catalan(pairs),
        },
    )


@chapter.question("By way of the library", "Warm-up", leaves_bingo=True, east=range(5, 9), north=(4, 5, 6))
def library(east: int = 6, north: int = 5) -> Problem:
    before, after = comb(5, 2), comb(east + north - 5, north - 2)
    return Problem(
        f"In a town with a square grid of streets, the station is {east} blocks east and {north} blocks north "
        "of your home. The library is at the crossing 3 blocks east and 2 north of your home. How many shortest "
        "routes from home to the station pass the library?",
        "A shortest route is a word in E and N. Cut it in two at the library.",
        f"There are ${choose(5, 2)} = {before}$ routes to the library, and "
        f"${choose(east + north - 5, north - 2)} = {after}$ onward from it. Any first part goes with any second "
        "part, so we multiply.",
        before * after,
        counted("route", "path"),
        slips={
            "That adds the two parts. Each first part can be followed by each second part.": before + after,
            "That counts all the shortest routes, past the library or not.": comb(east + north, north),
        },
    )


@chapter.question("Always behind", "Warm-up", misses=range(7, 11), hits=(3, 4, 5))
def always_behind(misses: int = 8, hits: int = 4) -> Problem:
    calls, hit_first = misses + hits, comb(misses + hits - 1, misses)
    return Problem(
        f"How many orders of {misses} misses and {hits} hits have more misses than hits after every call? "
        f"{_WORDS}",
        "The orders that fail are of two kinds, equal in number.",
        f"There are ${choose(calls, hits)} = {number(comb(calls, hits))}$ orders. Of these, "
        f"${choose(calls - 1, hits - 1)} = {number(hit_first)}$ begin with a hit. By reflection, as many begin "
        "with a miss and then tie. Take both kinds away.",
        ballot_paths(misses, hits),
        counted("order", "path"),
        slips={
            "That counts the orders that begin with a miss. Some of them tie later.": comb(calls - 1, hits),
            "That counts the orders that do tie.": 2 * hit_first,
            _TIES_ALLOWED: ballot_paths(misses + 1, hits),
        },
    )


@chapter.question("Another drum", "Warm-up", numbers=(9, 15, 16, 24), balls=(60, 80, 90))
def another_drum(numbers: int = 15, balls: int = 90) -> Problem:
    return Problem(
        f"A card holds {numbers} numbers, and all {balls} balls are called. What is the chance that, after some "
        "call, you have had at least as many hits as misses?",
        "Find the chance that the misses are strictly ahead all the way.",
        f"There are {balls - numbers} misses and {numbers} hits, so the misses stay ahead with chance "
        f"${over(balls - 2 * numbers, balls)}$. The hits catch up otherwise, with chance ${over(2 * numbers, balls)}$.",
        Fraction(2 * numbers, balls),
        given=_CALLS,
        slips={
            _OPPOSITE: Fraction(balls - 2 * numbers, balls),
            "That is the chance that the first call is a hit. You can also catch up later.": Fraction(
                numbers, balls
            ),
        },
    )


@chapter.question("Looking back on a round", "Practice", calls=(30, 38, 45), marks=range(9, 14))
def looking_back(calls: int = 38, marks: int = 13) -> Problem:
    return Problem(
        f"Your card holds 24 of the 75 numbers. After {calls} calls it has had exactly {marks} hits. Given this, "
        "what is the chance that the misses were strictly ahead after every one of those calls?",
        "Once the number of hits is known, all their orders are equally likely.",
        f"The calls so far are {calls - marks} misses and {marks} hits in random order. The ballot theorem gives "
        f"${over(calls - 2 * marks, calls)}$. The size of the card and of the drum no longer matter.",
        Fraction(calls - 2 * marks, calls),
        given=_CALLS,
        slips={
            "That is for all 75 calls. Use what you know about the calls so far.": Fraction(27, 75),
            "That is the chance that the first call was a miss.": Fraction(calls - marks, calls),
            _OPPOSITE: Fraction(2 * marks, calls),
        },
    )


@chapter.question(
    "No change in the till", "Practice", leaves_bingo=True, fives=(9, 10, 12, 15), tens=(4, 6, 7)
)
def ticket_queue(fives: int = 10, tens: int = 6) -> Problem:
    people = fives + tens
    return Problem(
        f"A ticket costs 5 euros. In a queue, in random order, {fives} people will pay with a 5-euro note. The other "
        f"{tens} will pay with a 10-euro note, and need 5 euros back. Each buys one ticket, and the seller starts with "
        "no money. What is the chance that nobody has to wait for their 5 euros?",
        "The tens may tie with the fives, but must never be ahead. Put one more five at the front.",
        f"With one more five at the front, a good queue becomes an order of {fives + 1} fives and {tens} tens in "
        "which the fives are strictly ahead throughout, and every such order arises once. There are "
        rf"${over(fives + 1 - tens, people + 1)} {choose(people + 1, tens)}$ of those. Dividing by the "
        f"${choose(people, tens)}$ queues leaves ${over(fives + 1 - tens, fives + 1)}$.",
        Fraction(ballot_paths(fives + 1, tens), comb(people, tens)),
        slips={
            _NO_TIES: Fraction(fives - tens, people),
            "That divides by the orders of the longer queue. The extra person is always first.": Fraction(
                fives + 1 - tens, people + 1
            ),
        },
    )


@chapter.question("After a bad start", "Practice", misses=(5, 6, 7, 8), hits=(2, 3))
def bad_start(misses: int = 5, hits: int = 2) -> Problem:
    lead, calls, to_come = misses - hits, 75 - misses - hits, 24 - hits
    paths, meeting = comb(calls, to_come), comb(calls, to_come - lead)
    return Problem(
        f"Your card holds 24 of the 75 numbers. So far you have had {misses} misses and {hits} hits, and the caller "
        "will go on until the drum is empty. What is the chance that, after some later call, you have had as many "
        "hits as misses in all?",
        "Reflect the starting point in the axis. How many steps down does a path from there need?",
        f"The other {calls} calls hold {to_come} hits, so there are ${choose(calls, to_come)}$ equally likely paths "
        f"from height {lead} to height 27. Those that meet the axis are as many as all the paths from $-{lead}$ to "
        f"the same end. Such a path must climb {2 * lead} more, so {lead} of the steps down become steps up. The "
        rf"chance is ${choose(calls, to_come - lead)} \big/ {choose(calls, to_come)}$.",
        Fraction(meeting, paths),
        given=_CALLS,
        slips={
            _OPPOSITE: 1 - Fraction(meeting, paths),
            "That starts again from the axis. The misses are already ahead.": Fraction(2 * to_come, calls),
            "That is the chance that the hits get ahead. A tie is enough.": Fraction(
                comb(calls, to_come - lead - 1), paths
            ),
        },
    )


@chapter.question("A class photograph", "Practice", leaves_bingo=True, row=range(4, 9))
def photograph(row: int = 6) -> Problem:
    return Problem(
        f"For a photograph, {2 * row} students of different heights stand in two rows of {row}. Heights must rise "
        "from left to right in each row, and each student at the back must be taller than the one directly in "
        "front. In how many ways can they stand?",
        "Place the students from shortest to tallest, and write down which row each joins.",
        "Going from shortest to tallest, each student takes the first empty place in one of the rows. So a word in "
        "F (front) and B (back) settles everything. The rule about heights says that a back place is filled after "
        f"the place in front of it: the B's never outnumber the F's. That is a Dyck path, and there are $C_{{{row}}}$.",
        catalan(row),
        counted(),
        slips={
            "That lets a student at the back be shorter than the one in front.": comb(2 * row, row),
            "That forbids the two rows to be equally full on the way. They may be.": catalan(row - 1),
            "That counts the orders of one row, but the heights fix that order.": factorial(row),
        },
    )


@chapter.question("Level for the first time", "Practice", hits=range(2, 7))
def first_level(hits: int = 4) -> Problem:
    calls, ways = 2 * hits, catalan(hits - 1)
    one = Fraction(comb(75 - calls, 24 - hits), comb(75, 24))
    return Problem(
        "Your card holds 24 of the 75 numbers. What is the chance that the misses are strictly ahead after each of "
        f"the first {calls - 1} calls, and that hits and misses are equal in number after call {calls}?",
        "Take off the first step and the last. What kind of path is left?",
        f"The first call is a miss and call {calls} is a hit. Between them lies a Dyck path with {calls - 2} steps, "
        f"raised by one, which gives $C_{{{hits - 1}}} = {ways}$ beginnings. Each can be finished in "
        f"${choose(75 - calls, 24 - hits)}$ ways, out of ${choose(75, 24)}$ paths in all.",
        ways * one,
        given=_CALLS,
        slips={
            "That allows earlier ties. This one must be the first.": catalan(hits) * one,
            "That is the chance of being level at that call, whatever came before.": comb(calls, hits) * one,
            "That also counts the paths on which the hits lead first.": 2 * ways * one,
        },
    )


@chapter.question("A real lead", "Challenge", lead=range(2, 7))
def real_lead(lead: int = 3) -> Problem:
    def reaching(depth: int) -> Fraction:
        return Fraction(comb(75, 24 - depth), comb(75, 24))

    return Problem(
        "Your card holds 24 of the 75 numbers, and every ball is called. What is the chance that the hits are "
        f"{lead} ahead of the misses at some time, but are never {lead + 1} ahead?",
        f"First find the chance that the path reaches height $-{lead}$. Reflect in that level, and not in the axis.",
        f"A path runs from height 0 to height 27. Reflect it in the level $-{lead}$ until it first gets there. It "
        f"now starts from $-{2 * lead}$, and so has {51 + lead} steps up and {24 - lead} down. Every such path "
        f"arises once, so ${choose(75, 24 - lead)}$ paths reach $-{lead}$. In the same way, ${choose(75, 23 - lead)}$ "
        f"of them go on to $-{lead + 1}$. Subtract, and divide by ${choose(75, 24)}$.",
        reaching(lead) - reaching(lead + 1),
        given=_CALLS,
        slips={
            "That is the chance of a lead of at least so many. Take away the paths that go further.": reaching(
                lead
            ),
            "That is the chance of a greater lead than this.": reaching(lead + 1),
        },
    )


@chapter.question("Exactly one tie", "Challenge", numbers=(9, 15, 16, 24), balls=(75, 80, 90))
def one_tie(numbers: int = 24, balls: int = 75) -> Problem:
    misses = balls - numbers
    half = Fraction(ballot_paths(misses, numbers - 1), comb(balls, numbers))
    return Problem(
        f"A card holds {numbers} numbers, and all {balls} balls are called. What is the chance of exactly one tie: "
        "just one call after which you have had as many hits as misses?",
        "Take such a path that begins with a miss, and remove the hit that makes the tie. What kind of path is left?",
        "Take such a path that begins with a miss, and remove the hit that makes the tie. The rest of the path rises "
        f"by one, so we get a path of {misses} misses and {numbers - 1} hits that stays strictly above the axis. The "
        "place of the cut is its last visit to height 1. Any path of that kind has such a last visit, and putting a "
        "hit there is the inverse. By the ballot theorem there are "
        f"${over(misses - numbers + 1, balls - 1)} {choose(balls - 1, numbers - 1)}$ of them.\n\n"
        "The mirror gives as many again that begin with a hit. So double this, and divide by "
        f"${choose(balls, numbers)}$.",
        2 * half,
        given=_CALLS,
        slips={
            "That has the same side ahead before the tie every time. Either side may be.": half,
            "That is the chance of at least one tie.": Fraction(2 * numbers, balls),
        },
    )


@chapter.question("Twice as many", "Starred", numbers=(9, 15, 16, 20, 24), balls=(75, 80, 90))
def twice_as_many(numbers: int = 24, balls: int = 75) -> Problem:
    misses, total, places = balls - numbers, balls - 3 * numbers + 1, balls + 1
    return Problem(
        f"A card holds {numbers} numbers, and all {balls} balls are called. What is the chance that after every "
        "call there have been at least twice as many misses as hits?",
        "Reflection fails, as the steps up and down are no longer the same size. Put one more miss at the start, "
        "write the calls round a circle, and ask from how many places you could start.",
        f"Score $+1$ for a miss and $-2$ for a hit. We want no running total to be negative. Put one more miss at the "
        f"start: this is a bijection with the orders of {misses + 1} misses and {numbers} hits in which every running "
        f"total is positive. The last total is now {total}. "
        "Write these calls round a circle, and call a starting place *good* if the running "
        "totals from it, once round, are all positive.\n\n"
        "While any hits remain, there are more than twice as many misses, so some hit has two misses directly before "
        "it. None of these three places is good, as the total from it is at most 0 after the hit. Remove the three. "
        "They score 0 together, and a total that stops among them is no lower than the one just before them. So "
        "every other place is good afterwards if, and only if, it was good before.\n\n"
        f"Repeat until no hits remain. That leaves {total} misses, all good. So every circle has exactly {total} good "
        f"places among its {places}. Starting a random order from another fixed place gives an equally random order, "
        f"so each place has the same chance $p$ of being good. By linearity of expectation ${places}p = {total}$. "
        "The fact about the circle is called the *cycle lemma*.\n\n"
        f"So ${over(total, places)} {choose(places, numbers)}$ orders succeed. Dividing by the "
        f"${choose(balls, numbers)}$ orders of the real game leaves ${over(total, misses + 1)}$.",
        Fraction(total, misses + 1),
        given=_CALLS,
        slips={
            "That asks for more than twice as many. Exactly twice as many is allowed.": Fraction(
                total - 1, balls
            ),
            "That divides by the orders of the longer game. The extra miss is always first.": Fraction(
                total, places
            ),
        },
    )


@chapter.question(
    "Two routes that never meet", "Starred", leaves_bingo=True, east=range(4, 8), north=(3, 4, 5)
)
def two_routes(east: int = 6, north: int = 4) -> Problem:
    blocks = east + north
    pairs, crossed = comb(blocks, east) ** 2, comb(blocks, east + 1) * comb(blocks, east - 1)
    return Problem(
        f"On a square grid of streets, one student walks from $(0, 1)$ to $({east}, {north + 1})$, and another from "
        f"$(1, 0)$ to $({east + 1}, {north})$. Each step adds 1 to one coordinate. How many pairs of routes have no "
        "point in common?",
        "If the routes meet, let the students exchange the rest of their routes at the first common point.",
        f"Each student has ${choose(blocks, east)}$ routes, which makes ${number(pairs)}$ pairs. If two routes meet, "
        "exchange their parts after the first common point. Each student now ends at the other's goal. The first "
        "common point is still the same, so exchanging again undoes the change.\n\n"
        "Every pair of routes to the exchanged goals arises in this way, because such routes must meet. After equally "
        "many steps the students' coordinates have the same sum. The first starts one to the left of the second and "
        "ends one to the right, and this difference changes by at most 1 in a step, so at some time it is 0.\n\n"
        f"With the goals exchanged, one student takes {east + 1} steps to the right and the other {east - 1}. So "
        f"${choose(blocks, east + 1)} {choose(blocks, east - 1)} = {number(crossed)}$ of the pairs meet, and we take "
        "these away. This is the simplest case of the *Lindström–Gessel–Viennot lemma*.",
        pairs - crossed,
        counted("pair"),
        slips={
            "That counts all the pairs of routes, whether they meet or not.": pairs,
            "That counts the pairs that do meet.": crossed,
        },
    )


chapter.proof(
    "triangles",
    "From paths to triangles",
    ask=r"""
        Let $C_n$ be the number of Dyck paths with $n$ steps up and $n$ down, so that $C_0 = 1$. Let $T_n$ be the
        number of ways to cut a convex polygon with $n + 2$ labelled corners into triangles, by diagonals that do
        not cross. (*Convex* means that every diagonal lies inside it.) Take $T_0 = 1$.

        (a) Show that, for $n \ge 1$, $C_n$ is the sum of $C_k C_{n-1-k}$ over $k$ from 0 to $n - 1$.

        (b) Show that the numbers $T_n$ obey the same rule.

        (c) Deduce that $T_n = C_n$ for every $n$.
    """,
    hint=r"""
        In (a), cut the path where it first comes back to the axis. In (b), fix one side of the polygon, and look
        at the triangle that stands on it.
    """,
    solution=r"""
        (a) The path begins with a step up, and first returns to the axis by a step down. Between these two steps it
        stays at height 1 or more, so that part is a raised Dyck path, with some number $k$ of steps up. After the
        return comes a Dyck path with the other $n - 1 - k$. Any two such paths can be joined in this way, so there
        are $C_k C_{n-1-k}$ paths for each $k$.

        (b) Number the corners from 0 to $n + 1$. The side that joins 0 to $n + 1$ lies in just one triangle. Call
        its third corner $k + 1$, where $0 \le k \le n - 1$. On one side of this triangle is a polygon with $k + 2$
        corners, and on the other is one with $n + 1 - k$. They are cut up separately, in $T_k T_{n-1-k}$ ways.
        A polygon with two corners is just a side, and there is one way to leave it alone.

        (c) The two sequences begin alike. If they ever differed, there would be a first $n$ at which they did. But
        $C_n$ and $T_n$ are made by the same rule from the earlier terms, which agree. So there is no such $n$.
    """,
)
chapter.proof(
    "time-below",
    "Time spent below the axis",
    starred=True,
    ask=r"""
        A path starts on the axis, and has $n$ steps up and $n$ steps down. Call a step up *low* if it starts below
        the axis. Prove the Chung–Feller theorem: for each $k$ from 0 to $n$, the number of paths with exactly $k$
        low steps is the same. Deduce the formula for the Catalan numbers, with no reflection.
    """,
    hint=r"""
        Add one more step up at the front, and write the $2n + 1$ steps round a circle. You could start reading at
        any of the $n + 1$ steps up. How many low steps does each choice give?
    """,
    solution=r"""
        Add a step up at the front. We now have a word with $n + 1$ steps up and $n$ down, which begins with a step up.
        A step is low just when it is a later step up that starts at or below the height where the new word starts.

        Write the word round a circle, and read it from each of its $n + 1$ steps up. To compare the readings, number
        those steps from 0 to $n$, and let step $i$ start at height $h_i$ in the first reading. Now read from step $i$.
        A step $j > i$ is low if $h_j \le h_i$. A step $j < i$ is reached after the end of the word, which has gained 1
        in all, so it is low if $h_j + 1 \le h_i$, that is, if $h_j < h_i$.

        Put the steps in a queue by starting height, lowest first, and among equals put the later step first. We have
        shown that the low steps of the reading from $i$ are exactly the steps before $i$ in the queue. So the $n + 1$
        readings have $0, 1, \ldots, n$ low steps, once each.

        The circles sort all the words into groups of $n + 1$, each with one word for each value of $k$. So each value
        belongs to $\binom{2n}{n} \big/ (n + 1)$ paths. Those with $k = 0$ are the Dyck paths.
    """,
)
chapter.proof(
    "handshakes",
    "Handshakes across a table",
    for_credit=True,
    ask=r"""
        Round a table sit $2n$ people. They all shake hands at once, in pairs, and no two handshakes cross. Give a
        bijection between the ways to do this and the Dyck paths with $2n$ steps, and prove that it is one.
    """,
    hint=r"""
        Go round the table from a fixed seat. For each person, note whether you have already passed their partner.
    """,
    solution=r"""
        Number the seats from 1 to $2n$. For each seat write a step up if the partner's number is higher, and a step
        down if it is lower. After any seat, the height is the number of people passed whose partners are still to
        come. Call them *waiting*. That number is never negative and ends at 0, so we have a Dyck path.

        Now take any Dyck path. The person $d$ at a step down must be paired with a waiting person, and there is one,
        as the height is positive. It must be the latest waiting person, $b$. For if it were an earlier one, $a$, then
        $b$ would have a partner $e$ after $d$, and with $a < b < d < e$ the two handshakes would cross. So at most
        one arrangement gives the path.

        Pairing by that rule does give an arrangement, since nobody waits at the end. It has no crossing: when $d$ is
        paired with $b$, everyone between them is already paired with someone else between them. So each Dyck path
        comes from exactly one arrangement.
    """,
)
chapter.proof(
    "never-level",
    "Never level",
    for_credit=True,
    ask=r"""
        A fair coin is tossed $2n$ times, where $n \ge 1$. Prove that these two events have the same probability.
        The first is that heads and tails are level, or equal in number, after the last toss. The second is that they
        are never level, from the first toss to the last.
    """,
    hint=r"""
        Count the sequences in which heads stay strictly ahead and the number of tails is $t$. Write that count as a
        difference of two binomial coefficients, and add over $t$.
    """,
    solution=r"""
        All the $2^{2n}$ sequences are equally likely, and $\binom{2n}{n}$ of them end level.

        Suppose that heads stay strictly ahead, and that there are $t$ tails, so that $t \le n - 1$. Such a sequence
        begins with a head, as $\binom{2n-1}{t}$ sequences with $t$ tails do. By reflection, those among them that tie
        are as many as the sequences that begin with a tail, which number $\binom{2n-1}{t-1}$, or 0 if $t = 0$. That
        leaves $\binom{2n-1}{t} - \binom{2n-1}{t-1}$.

        When we add these for $t$ from 0 to $n - 1$, everything cancels but $\binom{2n-1}{n-1}$. Tails stay strictly
        ahead in as many sequences, and a sequence that is never level is of one of these two kinds. The total is
        $\binom{2n-1}{n-1} + \binom{2n-1}{n}$, which is $\binom{2n}{n}$ by Pascal's rule.
    """,
)


chapter.program(
    "every-path",
    "Check every path",
    ask="""
        Test the ballot theorem on a drum of 14 balls, by going through every path. Finish `stays_ahead`,
        which says whether the misses lead after every call of a word such as `"MMHM"`.
    """,
    given=f"{_CALLS} A *path* is a word with M for each miss and H for each hit. The *ballot theorem* counts "
    "the paths in which the misses always lead.",
    listing="""
        from bingo_engine.ways import ballot_paths, lattice_paths


        def stays_ahead(path):
    -       return True  # Your test goes here.
    +       height = 0
    +       for call in path:
    +           height += 1 if call == "M" else -1
    +           if height <= 0:
    +               return False
    +       return True


        agrees = True
        for hits in range(7):
            paths = lattice_paths(14 - hits, hits)
            count = sum(stays_ahead(path) for path in paths)
            print(f"Hits: {hits}, paths: {len(paths)}, always ahead: {count}")
            agrees = agrees and count == ballot_paths(14 - hits, hits)
        print("The theorem agrees:", agrees)
    """,
    hint="""
        Keep the height in a variable. Add 1 for a miss, take away 1 for a hit, and stop as soon as it is not
        positive.
    """,
    remark="""
        The last count is the Catalan number $C_7$. Take away the first miss, and the path ends at height 1
        without going below the axis. One more hit then makes it a Dyck path.
    """,
)
