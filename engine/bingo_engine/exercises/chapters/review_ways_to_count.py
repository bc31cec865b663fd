from fractions import Fraction
from math import comb, factorial

from ...counting.polynomials import Polynomial
from ...display.tex import choose, number
from ...formats.answers import counted, measured
from ...ways.boxes import stirling_number, surjections
from ...ways.collecting import Collector, birthday_chance
from ...ways.integer_partitions import partition_series
from ...ways.paths import catalan
from ...ways.recurrences import recurrence_terms
from ...ways.rooks import derangements
from ...ways.splits import multinomial, split_count
from ..question import Chapter, Problem
from ..wording import LETTERS, MARKING, SPLIT, USUAL_CARD

chapter = Chapter("Review: ways to count", part="Ways to count", place=270, preamble=USUAL_CARD, edition=2)

_WORD = f"{LETTERS} The letters of the calls, in the order in which they come, spell a *word*."
_SPLITS, _WORDS, _MARKINGS = counted("split"), counted("word"), counted("marking")
_WAYS = counted("order")


def _listed(terms: list[int]) -> str:
    return ", ".join(f"${number(term)}$" for term in terms)


@chapter.question("No doubt left", "Warm-up", topic="pigeonhole", marks=range(2, 6))
def no_doubt(marks: int = 4) -> Problem:
    held = 5 * (marks - 1)
    return Problem(
        f"How many of the 75 balls must be called before you can be sure that some column of your card has at "
        f"least {marks} marks? The free cell is not a mark.",
        "Imagine a caller who can see your card, and wants to keep you waiting.",
        f"The caller can use all 51 balls that are not on your card, and {marks - 1} from each column. That is "
        f"{51 + held} calls. With one more you have at least {held + 1} marks in five columns, so by the "
        f"pigeonhole principle some column has {marks}.",
        52 + held,
        counted("ball", "call"),
        slips={
            "That counts the marks. The balls that miss your card are called too.": held + 1,
            "That many calls can still leave every column one short.": 51 + held,
        },
    )


@chapter.question("A garden path", "Warm-up", topic="recurrences", leaves_bingo=True, length=range(5, 10))
def garden_path(length: int = 6) -> Problem:
    ways = recurrence_terms([2, 3], [1, 2], length + 1)
    return Problem(
        f"A path {length} metres long is made of a single row of stones. Stones 1 metre long come in two colours, "
        "and stones 2 metres long come in three. How many different paths can be laid from the gate to the door?",
        "What can the last stone be?",
        "Let $a_n$ count the paths of length $n$. The last stone is one of two short ones or one of three long "
        f"ones, so $a_n = 2a_{{n-1}} + 3a_{{n-2}}$. From $a_0$, the terms are {_listed(ways)}.",
        ways[-1],
        counted("path"),
        slips={
            "That ignores the colours.": recurrence_terms([1, 1], [1, 1], length + 1)[-1],
            "That uses only short stones.": 2**length,
            "That stops one metre short.": ways[-2],
        },
    )


@chapter.question("All odd", "Warm-up", topic="stars-and-bars", calls=range(9, 20, 2))
def all_odd(calls: int = 17) -> Problem:
    pairs = (calls - 5) // 2
    return Problem(
        f"How many splits of {calls} calls among the five letters give every letter an odd number?",
        "An odd number is 1 and some 2s.",
        f"Give each letter one call, and tie the other {2 * pairs} into {pairs} pairs. The pairs can be split in "
        f"any way, and no letter can pass its 15 balls. By stars and bars there are ${choose(pairs + 4, 4)}$.",
        split_count(pairs, 5),
        _SPLITS,
        given=SPLIT,
        slips={
            "That gives every letter at least one call, but allows even numbers.": comb(calls - 1, 4),
            "That gives every letter at least three. One is odd too.": comb(pairs - 1, 4),
        },
    )


@chapter.question("The top left corner", "Warm-up", topic="probability", cards=range(3, 8))
def top_left(cards: int = 5) -> Problem:
    return Problem(
        f"A player holds {cards} cards, dealt independently. The top left corner of each is equally likely to hold "
        "any number from 1 to 15. What is the chance that at least two of the cards have the same number there?",
        "When does it fail to happen?",
        f"This is the birthday problem with 15 days. Of the $15^{cards}$ lists of corners, $15!/{15 - cards}!$ "
        "have no repeat. Divide, and take the result from 1.",
        birthday_chance(cards, 15),
        slips={
            "That is the chance that the corners are all different.": 1 - birthday_chance(cards, 15),
            "That looks only for a match with the first card.": 1 - Fraction(14, 15) ** (cards - 1),
            "That is the expected number of matching pairs, and several pairs can match at once.": Fraction(
                comb(cards, 2), 15
            ),
        },
    )


@chapter.question("The same from every side", "Warm-up", topic="symmetry", size=(7, 9, 11))
def every_side(size: int = 7) -> Problem:
    half = size // 2
    families = half * (half + 3) // 2
    return Problem(
        f"A {size}×{size} card has a free centre. How many of its markings look the same after every turn and "
        "every flip? Count the one with no marks.",
        "If one cell is marked, which others must be?",
        "Each orbit of cells must be wholly marked or wholly empty. Every orbit has just one cell in the triangle "
        "whose corners are the centre, the middle of the top row and the top left corner. Without the centre, "
        f"the rows of that triangle have ${' + '.join(map(str, range(2, half + 2)))} = {families}$ cells. So there "
        f"are $2^{{{families}}}$ markings.",
        2**families,
        _MARKINGS,
        given=MARKING,
        slips={
            "That gives the free centre a choice too.": 2 ** (families + 1),
            "That allows for the turns, but not for the flips.": 2 ** (half * (half + 1)),
            "That counts the families of cells. Each may be marked or not.": families,
        },
    )


@chapter.question("Never behind a friend", "Practice", topic="paths", shared=range(4, 13))
def never_behind(shared: int = 7) -> Problem:
    own = 24 - shared
    return Problem(
        f"Your card and a friend's each hold 24 numbers, and exactly {shared} numbers are on both. All 75 balls "
        "are called. What is the chance that your card never has fewer marks than your friend's?",
        "Which calls change the difference between the two cards?",
        f"Only the {own} numbers that are yours alone matter, and the {own} that are your friend's alone. Draw a "
        f"step up for the first kind and a step down for the second. The ${choose(2 * own, own)}$ paths are "
        f"equally likely, and you are never behind on the Dyck paths. These are one in {own + 1} of them.",
        Fraction(catalan(own), comb(2 * own, own)),
        slips={
            "That gives a step to the shared numbers too. They mark both cards at once.": Fraction(1, 25),
            "That only puts you ahead first. You must also never fall behind later.": Fraction(1, 2),
            "That forbids the cards to draw level again before the end.": Fraction(1, 4 * own - 2),
        },
    )


@chapter.question("Two rivals", "Practice", topic="partitions", leaves_bingo=True, people=range(6, 11))
def rivals(people: int = 8) -> Problem:
    every, together = stirling_number(people, 3), stirling_number(people - 1, 3)
    return Problem(
        f"A club of {people} divides into three teams, which have no names. A team may have any size from one "
        "up. Two particular members refuse to be in the same team. In how many ways can the club divide?",
        "If those two were together, you could treat them as one person.",
        f"There are $S({people},3) = {number(every)}$ partitions into three blocks. Those with the rivals "
        f"together match the partitions of {people - 1} people, and $S({people - 1},3) = {number(together)}$. "
        f"Subtract. For a check, let the rivals name their teams. The others have $3^{people - 2}$ choices, of "
        f"which $2^{people - 2}$ leave the third team empty.",
        every - together,
        _WAYS,
        slips={
            "That lets the rivals share a team.": every,
            "That gives the teams names.": surjections(people, 3) - surjections(people - 1, 3),
            "That lets the third team be empty.": 3 ** (people - 2),
        },
    )


@chapter.question("Clear corners", "Practice", topic="derangements", size=range(4, 9))
def clear_corners(size: int = 6) -> Problem:
    every, one, two = (factorial(size - k) for k in range(3))
    return Problem(
        f"A {size}×{size} card has no free cell. How many of its markings have exactly one mark in each row and "
        "in each column, and no mark in a corner?",
        "Which rows have the least choice?",
        f"Start with the top row, which has {size - 2} places, and the bottom row, which then has {size - 3}. "
        f"The other rows share the other columns in ${size - 2}!$ ways. Rook numbers agree. The corners have "
        rf"$r_1 = 4$ and $r_2 = 2$, which gives ${size}! - 4 \cdot {size - 1}! + 2 \cdot {size - 2}!$.",
        (size - 2) * (size - 3) * two,
        _MARKINGS,
        given=MARKING,
        slips={
            "That takes a marking away twice if it uses two corners.": every - 4 * one,
            "That lets any two corners be marked together. Only opposite ones can.": every
            - 4 * one
            + 6 * two,
        },
    )


@chapter.question("Every B before every O", "Practice", topic="combinations", bs=(2, 3, 4), os=(2, 3, 4))
def b_before_o(bs: int = 3, os: int = 2) -> Problem:
    calls, every = bs + os + 5, multinomial(bs, 2, 2, 1, os)
    return Problem(
        f"The first {calls} calls bring {bs} Bs, 2 Is, 2 Ns, 1 G and {os} Os. How many words can their letters "
        "spell, if every B comes before every O? Other letters may come anywhere.",
        "Suppose that you know which places hold a B or an O.",
        f"Write X for each B and each O. This is a bijection, as the first {bs} Xs must be the Bs. So count the "
        rf"anagrams of {bs + os} Xs, 2 Is, 2 Ns and a G: ${calls}! / ({bs + os}! \, 2! \, 2!)$.",
        multinomial(bs + os, 2, 2, 1),
        _WORDS,
        given=_WORD,
        slips={
            "That counts every anagram, with no rule about B and O.": every,
            "That halves the anagrams, but in most of them the Bs and Os are mixed.": every // 2,
            "That keeps the Bs together, and the Os together.": multinomial(2, 2, 2, 1),
        },
    )


@chapter.question(
    "A quiz score", "Practice", topic="generating-functions", leaves_bingo=True, score=range(4, 8)
)
def quiz(score: int = 7) -> Problem:
    x = Polynomial([0, 1])
    small = (1 + x) ** 4 * (1 + x**2) ** 3
    large = (1 + x**3) ** 2
    alike = (
        Polynomial.of_powers(range(5)) * Polynomial.of_powers([0, 2, 4, 6]) * Polynomial.of_powers([0, 3, 6])
    )
    return Problem(
        "A quiz has four questions worth 1 point each, three worth 2 points and two worth 3 points. Each answer "
        f"is right or wrong. How many different sets of right answers score exactly {score}?",
        "Each question adds its points or adds nothing, whatever happens in the others.",
        f"We want the coefficient of $x^{score}$ in $(1+x)^4(1+x^2)^3(1+x^3)^2$. From the constant term up, the "
        f"product of the first two factors has the coefficients {_listed(list(small.up_to(score)))}, and so on. "
        rf"The last factor is $1 + 2x^3 + x^6$, so the count is ${small[score]} + 2 \cdot {small[score - 3]} + "
        f"{small[score - 6] if score >= 6 else 0}$.",
        (small * large)[score],
        counted("set"),
        slips={
            "That treats questions of the same value as alike. It matters which are right.": alike[score],
            "That counts sets with that many questions, not with that many points.": comb(9, score),
            "That leaves out the questions worth 3 points.": small[score],
        },
    )


@chapter.question("Never BI", "Practice", topic="recurrences", calls=range(4, 9))
def never_bi(calls: int = 6) -> Problem:
    ways = recurrence_terms([5, -1], [1, 5], calls + 1)
    return Problem(
        f"The letters of the first {calls} calls spell a word. In how many of the possible words is a B never "
        "followed immediately by an I?",
        "Add any letter to a good word. When is the result bad?",
        "Let $a_n$ count the good words of length $n$. Adding a letter to a good word gives $5a_{n-1}$ words. "
        "The bad ones among these are a good word of length $n - 2$ and then BI. So $a_n = 5a_{n-1} - a_{n-2}$. "
        f"From $a_0$, the terms are {_listed(ways)}.",
        ways[-1],
        _WORDS,
        given=_WORD,
        slips={
            "That takes away a word once for each BI in it.": 5**calls - (calls - 1) * 5 ** (calls - 2),
            "That forbids a letter after every call. Only a B does so.": 5 * 4 ** (calls - 1),
            "That forbids IB as well.": recurrence_terms([4, 3], [1, 5], calls + 1)[-1],
        },
    )


@chapter.question("A painted pyramid", "Practice", topic="symmetry", leaves_bingo=True, colours=range(4, 9))
def pyramid(colours: int = 5) -> Problem:
    return Problem(
        f"A solid has four faces, all equilateral triangles. Each face is painted in one of {colours} colours, "
        "and faces may match. How many different solids are there, if a solid may be turned in any way?",
        "Any face can be the base, in three positions. What does each of these turns do to the faces?",
        "There are 12 turns. The identity has four cycles of faces. Eight turns keep one face and carry the other "
        "three round. Three half turns swap the faces in pairs. So all 11 of these have two cycles, and "
        rf"Burnside's lemma gives $({colours}^4 + 11 \cdot {colours}^2)/12$.",
        (colours**4 + 11 * colours**2) // 12,
        counted("solid"),
        slips={
            "That counts a solid again in each of its positions.": colours**4,
            "That just divides by the number of turns. Some solids have fewer looks.": Fraction(
                colours**4, 12
            ),
            "That counts only how often each colour is used. Four different colours make two solids, which are "
            "mirror images.": split_count(4, colours),
        },
    )


@chapter.question("More Bs than Os", "Practice", topic="stars-and-bars", calls=range(7, 14))
def more_bs(calls: int = 10) -> Problem:
    every = split_count(calls, 5)
    level = [split_count(rest, 3) for rest in range(calls, -1, -2)]
    return Problem(
        f"How many splits of {calls} calls among the five letters give B more calls than O?",
        "How many give O more than B? What is left?",
        "Exchanging the parts of B and O is a bijection between the splits in which B has more and those in which "
        f"O has more. There are ${choose(calls + 4, 4)} = {number(every)}$ splits in all. If B and O have $j$ each, "
        f"the other ${calls} - 2j$ calls are split among three letters. For $j$ from 0 up, this gives "
        f"{_listed(level)} splits, or {sum(level)} together. Take those away, and halve what is left.",
        (every - sum(level)) // 2,
        _SPLITS,
        given=SPLIT,
        slips={
            "That halves all the splits, but in some B and O are level.": Fraction(every, 2),
            "That includes the splits in which B and O are level.": (every + sum(level)) // 2,
            "That includes the splits in which O has more.": every - sum(level),
        },
    )


@chapter.question("One in every column", "Challenge", topic="symmetry", size=range(3, 7))
def one_a_column(size: int = 5) -> Problem:
    every, mirrored, turned, middle = size**size, size ** ((size + 1) // 2), size ** (size // 2), size % 2
    flipped = "only the one that fills the middle row" if middle else "none, as there is no middle row"
    return Problem(
        f"A {size}×{size} card with no free cell has exactly one mark in each column. How many such markings are "
        "there, if two count as the same when a half turn, a left–right flip or a top–bottom flip takes one to "
        "the other?",
        "With the identity, those moves are a group. How many columns can you choose freely in a marking that "
        "one of them fixes?",
        f"The identity fixes all ${size}^{size}$ markings. Under the left–right flip or the half turn, each "
        "column on the left decides one on the right. "
        + (
            "For the flip, the middle column's mark may be in any row. For the half turn it must be the centre. "
            * middle
        )
        + f"So the flip fixes {mirrored} markings, and the half turn fixes {turned}. The top–bottom flip fixes "
        f"{flipped}. By Burnside's lemma the count is $({number(every)} + {mirrored} + {turned} + {middle})/4$.",
        (every + mirrored + turned + middle) // 4,
        _MARKINGS,
        given=MARKING,
        slips={
            "That counts every marking as different.": every,
            "That just divides by four. A marking with a symmetry has fewer than four looks.": Fraction(
                every, 4
            ),
            "That allows only the left–right flip.": (every + mirrored) // 2,
        },
    )


@chapter.question("A close game", "Challenge", topic="recurrences", each=range(5, 10))
def close_game(each: int = 7) -> Problem:
    level = recurrence_terms([3, -1], [1, 1], each + 1)
    return Problem(
        f"A call is a hit if it marks your card, and otherwise a miss. In how many orders of {each} hits and "
        f"{each} misses are the hits never ahead, and the misses never more than 3 ahead?",
        "Take the calls two at a time. What can the lead be after each pair?",
        "After an even number of calls, the misses lead by 0 or by 2. These are the states. Let $a$ and $b$ count "
        "the orders that reach them, starting from $a = 1$ and $b = 0$. Write M for a miss and H for a hit. From "
        "0, the pair MH stays at 0, and MM goes to 2. From 2, the pair HH goes to 0, and both MH and HM stay at "
        "2. So each pair of calls turns $(a, b)$ into $(a + b, a + 2b)$. After one pair, two pairs and so on, "
        f"$a$ is {_listed(level[1:])}.",
        level[-1],
        _WAYS,
        slips={
            "That lets the misses lead by any amount.": catalan(each),
            "That forbids a lead of exactly 3, which is allowed.": 2 ** (each - 1),
            "That stops one pair of calls too soon.": level[-2],
        },
    )


@chapter.question(
    "After the fire alarm", "Challenge", topic="inclusion-exclusion", leaves_bingo=True, people=range(5, 9)
)
def fire_alarm(people: int = 7) -> Problem:
    terms = [comb(people - 1, j) * factorial(people - j) for j in range(people)]
    return Problem(
        f"A queue of {people} people leaves a shop when the fire alarm rings. Later they queue again. In how many "
        "orders is nobody directly behind the person whom they were directly behind before?",
        "Count the orders in which some named people do keep their old neighbour in front.",
        f"There are {people - 1} old links between a person and the one in front. To keep $j$ named links, tie "
        f"those people together. Each link joins two pieces into one, so ${people} - j$ pieces are left, in any "
        f"order. The orders that keep $j$ links, added over all choices of the links, number "
        rf"${choose(people - 1, 'j')} \, ({people} - j)!$. For $j$ from 0 up, these are {_listed(terms)}. By "
        "inclusion–exclusion, add and subtract them in turn.",
        sum((-1) ** j * term for j, term in enumerate(terms)),
        _WAYS,
        slips={
            "That keeps everybody out of their old place, which is a different rule.": derangements(people),
            "That takes away an order once for every old link in it.": terms[0] - terms[1],
            "That counts the orders in which somebody does keep a link.": terms[0]
            - derangements(people)
            - derangements(people - 1),
        },
    )


@chapter.question("A mark in every row", "Challenge", topic="waiting", balls=(50, 60, 75, 90, 100))
def every_row(balls: int = 75) -> Problem:
    rows = [5, 5, 4, 5, 5]
    return Problem(
        f"A 5×5 card is played with {balls} balls. What is the expected number of calls until every row has a "
        "mark? The free cell is not a mark.",
        "How long is the wait for the first mark in a given set of rows? One row is not like the others.",
        f"The first of $m$ numbers comes, on average, on call ${balls + 1}/(m + 1)$. Inclusion–exclusion turns "
        "these waits into the wait for the last row: add those for the sets of an odd number of rows, and "
        "subtract the others. Any $j$ outer rows have $5j$ numbers, or $5j + 4$ with the middle row as well. "
        f"So the mean is ${balls + 1}(A + B)$, where the sets without the middle row give\n\n"
        r"$$A = \frac{4}{6} - \frac{6}{11} + \frac{4}{16} - \frac{1}{21},$$"
        "\n\nand those with it give\n\n"
        r"$$B = \frac{1}{5} - \frac{4}{10} + \frac{6}{15} - \frac{4}{20} + \frac{1}{25}.$$",
        # The wait is in proportion to one more than the balls, so the card's own 24 are enough.
        Collector(rows).mean * (balls + 1) / 25,
        measured("call", "ball"),
        slips={
            "That gives the middle row five numbers. It has only four.": Collector([5] * 5).mean
            * (balls + 1)
            / 26,
            "That counts only the calls that mark your card.": Collector(rows).mean,
            "That would be right if each ball went back in the drum.": Collector(rows, put_back=True).mean
            * balls
            / 24,
        },
    )


@chapter.question("Without naming the columns", "Challenge", topic="partitions", marks=range(7, 11))
def unnamed_columns(marks: int = 9) -> Problem:
    counts = partition_series(marks)
    rests = [counts[rest] for rest in range(marks - 5)]
    return Problem(
        f"Your 5×5 card has {marks} marks. You count the marks in each column, and read out the five numbers from "
        "largest to smallest. How many different lists could you read out?",
        "Draw a list as rows of dots. How long can a row be, and how many rows can there be?",
        f"Without its zeros, a list is a partition of {marks} with at most five parts, none above 5. The smallest "
        "count can go to the middle column, so the free cell rules nothing out. The generating function for "
        f"partitions gives $p({marks}) = {counts[marks]}$.\n\n"
        f"If the largest part is 6 or more, the rest is any partition of a number from 0 to {marks - 6}. There "
        f"are ${' + '.join(map(str, rests))} = {sum(rests)}$ of those. Exchanging the rows and columns of a Ferrers "
        "diagram is a bijection, which shows that just as many have six parts or more. To break both rules takes "
        rf"11 dots. So the count is ${counts[marks]} - 2 \cdot {sum(rests)}$.",
        counts[marks] - 2 * sum(rests),
        counted("list"),
        slips={
            "That counts every partition. A card has only five columns, of five cells at most.": counts[
                marks
            ],
            "That uses only one of the two limits: five columns, and five cells in a column.": counts[marks]
            - sum(rests),
            "That lists the columns in their own order, with no free cell.": split_count(marks, 5, most=5),
        },
    )


@chapter.question("A round cake", "Challenge", topic="symmetry", leaves_bingo=True, kinds=(3, 4, 5))
def cake(kinds: int = 4) -> Problem:
    ring = {n: (kinds - 1) ** n + (-1) ** n * (kinds - 1) for n in range(2, 9)}
    return Problem(
        f"A round cake has 8 equal slices. Each is topped with one of {kinds} kinds of fruit, and neighbouring "
        "slices must have different kinds. How many cakes are there, if turning the plate does not make a cake "
        "different?",
        "First hold the plate still. Compare a ring of slices with a row, whose two ends may or may not match.",
        rf"Let $c_n$ count the rings of $n$ slices that are held still. There are ${kinds} \cdot {kinds - 1}^{{n-1}}$ "
        "rows with different neighbours. If the ends differ, the row closes into a ring of $n$. If they match, "
        "they merge to make a ring of $n - 1$. So $c_n + c_{n-1}$ is the number of rows. From $c_2$ to $c_8$, "
        f"this gives {_listed(list(ring.values()))}.\n\n"
        "A turn by an odd number of slices has one cycle, so a cake that it fixed would have all its slices "
        "alike, which is not allowed. A cake fixed by the half turn repeats a ring of four, and one fixed by a "
        "quarter turn, either way, repeats a ring of two. By "
        "Burnside's lemma the count is $(c_8 + c_4 + 2c_2)/8$.",
        (ring[8] + ring[4] + 2 * ring[2]) // 8,
        counted("cake"),
        slips={
            "That holds the plate still.": ring[8],
            "That just divides by eight. A cake that repeats has fewer looks.": Fraction(ring[8], 8),
            "That lets neighbouring slices match.": (kinds**8 + kinds**4 + 2 * kinds**2 + 4 * kinds) // 8,
        },
    )


@chapter.question("Two everywhere", "Starred", topic="recurrences", size=(5, 7, 9))
def two_everywhere(size: int = 7) -> Problem:
    ways = [1, 0]
    for n in range(2, size + 1):
        ways.append(comb(n, 2) * (2 * ways[-1] + (n - 1) * ways[-2]))
    return Problem(
        f"A {size}×{size} card has a free centre, which is not a mark. How many of its markings have exactly two "
        "marks in every row and exactly two in every column?",
        "Forget the free cell at first. Remove the top row. What can you do with the two columns that it used?",
        "Let $a_n$ count such markings of an $n \\times n$ card with no free cell, so that $a_0 = 1$ and "
        r"$a_1 = 0$. Choose the two columns of the top row, in $\binom{n}{2}$ ways, and remove that row. Each of "
        "the two columns has one mark left.\n\n"
        "If those marks share a row, it is any of $n - 1$. Remove it and both columns, and any of the $a_{n-2}$ "
        "markings remains. If they do not, merge the two columns into the left one. This gives any of the "
        "$a_{n-1}$ markings, and gives each twice, as either mark of the merged column may have come from the "
        "right. So\n\n"
        r"$$a_n = \binom{n}{2}\bigl(2a_{n-1} + (n-1)a_{n-2}\bigr).$$"
        f"\n\nFrom $a_2$, the terms are {_listed(ways[2:])}.\n\n"
        "Now for the centre. Exchanging two columns is a bijection, so every cell of the middle row is marked in "
        f"equally many of these markings. Two of its {size} cells are marked in each, so the centre is empty in "
        f"${size - 2}/{size}$ of them.",
        ways[-1] * (size - 2) // size,
        _MARKINGS,
        given=MARKING,
        slips={
            "That lets the free centre be marked.": ways[-1],
            "That counts the free centre as one of the two marks.": ways[-1] * 2 // size,
            "That gives every row two marks, but does not check the columns.": comb(size, 2) ** (size - 1)
            * comb(size - 1, 2),
        },
    )


@chapter.question("Behind, in bursts", "Starred", topic="paths", runs=range(14, 21))
def bursts(runs: int = 15) -> Problem:
    orders, cuts = comb(75, 24), comb(23, runs - 1)
    anywhere = Fraction(cuts * comb(52, runs), orders)
    return Problem(
        "All 75 balls are called, and 24 of them hit your card. A *run* is one or more consecutive hits, with no hit "
        "just before or just after. What is the chance that the misses are strictly ahead after every call, "
        f"and that the hits also come in exactly {runs} runs?",
        "Write the calls round a ring. From how many of the 75 starting places do the misses stay ahead?",
        "Write a word of 51 misses and 24 hits round a ring. Call a place *good* if the misses stay ahead when "
        "we read once round from there. A miss followed by a hit holds no good place, and removing the pair does "
        "not change which other places are good. Remove such pairs until no hit is left. There remain 27 misses, "
        "all good. So every ring has exactly 27 good places.\n\n"
        "Call a word good if its first place is good. Such a word begins with a miss, so closing it into a ring "
        "does not join two runs. We therefore want the "
        f"good words whose ring has {runs} runs of hits, and so {runs} runs of misses. Call a word *neat* if it "
        "has such a ring, begins with a miss and ends with a hit. To make one, split both the misses and the hits "
        f"into {runs} positive parts. So there are ${choose(50, runs - 1)}{choose(23, runs - 1)}$ neat words.\n\n"
        "Count in two ways the turns that take a neat word to a good one. Each neat word has 27. Each good word "
        f"that we want is reached by {runs}, one for the start of each run of misses. So those good words number "
        f"$27/{runs}$ times the neat ones, and the chance is\n\n"
        rf"$$\frac{{27}}{{{runs}}} {choose(50, runs - 1)}{choose(23, runs - 1)} \bigg/ {choose(75, 24)}.$$",
        Fraction(27 * comb(50, runs - 1) * cuts, runs * orders),
        slips={
            "That multiplies the chances of the two events, which are not independent.": anywhere
            * Fraction(27, 75),
            "That counts the runs, but lets the hits catch up.": anywhere,
            "That keeps the misses ahead, but does not count the runs.": Fraction(27, 75),
        },
    )


chapter.proof(
    "rectangle",
    "Four corners somewhere",
    topic="pigeonhole",
    ask=r"""Prove that any 13 marks on a 5×5 card include the four corners of a rectangle: that is, some two rows
    are both marked in the same two columns. Show that this can fail with 12 marks.
    The free cell is not a mark.""",
    hint=r"""A row with $r$ marks uses how many pairs of columns? How many pairs are there?""",
    solution=r"""A row with $r$ marks uses $\binom{r}{2}$ pairs of columns. For a whole number $r$, the product
    $(r - 2)(r - 3)$ is never negative, and this rearranges to $\binom{r}{2} \ge 2r - 3$. Add over the five rows.
    With 13 marks they use at least $26 - 15 = 11$ pairs, counting repeats.

    There are only $\binom{5}{2} = 10$ pairs of columns. By the pigeonhole principle some pair is used by two
    rows, and that is a rectangle.

    For 12 marks, give the rows from the top the columns BIN, BGO, IG, IO and NG. No pair of letters comes twice,
    and the centre is not used.""",
)

chapter.proof(
    "neighbours-apart",
    "Neighbours apart",
    topic="partitions",
    ask=r"""The balls 1 to $n$ are put into $k$ boxes that are alike, with no box empty. Two balls whose numbers
    differ by 1 may not share a box. Prove that for $n \ge 1$ and $k \ge 1$ this can be done in $S(n-1,\,k-1)$
    ways, where $S(n,k)$ counts the partitions of $n$ things into $k$ blocks.""",
    hint=r"""Where can ball $n$ go?""",
    solution=r"""Call the count $T(n,k)$. We use induction on $n$, for all $k$ at once. For $n = 1$, both $T(1,k)$
    and $S(0,\,k-1)$ are 1 if $k = 1$, and otherwise 0.

    Let $n \ge 2$. If $k = 1$, both sides are 0, so let $k \ge 2$. If ball $n$ is alone, the others fill $k - 1$
    boxes. If not, they fill $k$ boxes, and it joins any of the $k - 1$ that do not hold ball $n - 1$. So
    $T(n,k)$ is $T(n-1,\,k-1)$ plus $(k-1)\,T(n-1,\,k)$.

    By the inductive hypothesis, this is $S(n-2,\,k-2)$ plus $(k-1)\,S(n-2,\,k-1)$. By the rule for Stirling
    numbers, that is $S(n-1,\,k-1)$.""",
    for_credit=True,
)

chapter.proof(
    "seldom-odd",
    "Seldom odd",
    leaves_bingo=True,
    topic="paths",
    ask=r"""Let $C_n$ count the orders of $n$ hits and $n$ misses in which the hits are never ahead, so that $C_0 =
    1$. Prove that $C_n$ is odd if and only if $n + 1$ is one of the powers of two, $1, 2, 4, 8, \ldots$.""",
    hint=r"""Cut an order where the hits first draw level. Can you arrange the terms of the resulting sum in
    equal pairs?""",
    solution=r"""For $n \ge 1$, an order is a miss, an order of the same kind, the hit that first draws level, and
    another order of the same kind. So $C_n$ is the sum of $C_iC_j$ over all $i + j = n - 1$. The terms for
    $(i, j)$ and $(j, i)$ are equal, so those with $i \ne j$ add up to an even number.

    We use strong induction. The claim holds for $n = 0$. If $n$ is even and positive, no term has $i = j$, so
    $C_n$ is even. And $n + 1$ is odd and greater than 1, so it is not a power of two.

    If $n = 2m + 1$, the only term left is $C_m^2$, so $C_n$ is odd just when $C_m$ is. By the hypothesis, that is
    when $m + 1$ is a power of two, which is just when $n + 1 = 2(m + 1)$ is one.""",
    for_credit=True,
)
