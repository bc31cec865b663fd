from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from math import comb, factorial, gcd, perm

from ... import POCKET, SOLO, Game
from ...display import tex
from ...formats.answers import counted
from ...ways.symmetry import card_symmetries, cycles, fixed_count, necklace_symmetries, stabiliser
from ..question import Chapter, Problem
from ..wording import MARKING, POCKET_CARD, USUAL_CARD

chapter = Chapter(
    "Turns and flips", part="Ways to count", place=240, preamble=USUAL_CARD, edition=2, topic="symmetry"
)

_ALIKE = "if those that differ only by a turn or a flip count as the same"
_KINDS = counted("orbit", "marking", "way")
_DIVIDED = "That divides by the number of symmetries, but a symmetric pattern has a smaller orbit."
_UNSORTED = "That counts every position of a pattern as different."
_NO_FLIPS = "That allows the turns but not the flips."
_FLIPS = "That allows flips too. Here only turns count."


def _burnside(
    ask: str, hint: str, working: str, fixed: Iterable[int], others: dict[str, Fraction]
) -> Problem:
    """`fixed` has what each symmetry fixes, the identity first. `others` are further wrong turns."""
    counts, space = list(fixed), " " * working.endswith(".")
    terms = (rf"{times} \cdot " * (times > 1) + tex.number(n) for n, times in Counter(counts).items())
    return Problem(
        ask,
        hint,
        f"{working}{space}By Burnside's lemma the answer is $({' + '.join(terms)}) / {len(counts)}$.",
        _mean(counts),
        _KINDS,
        slips={_DIVIDED: Fraction(counts[0], len(counts)), _UNSORTED: counts[0], **others},
        given=MARKING if "marking" in ask else "",
    )


def _mean(counts: list[int]) -> Fraction:
    return Fraction(sum(counts), len(counts))


def _fixed(game: Game, colours: int = 2, marks: int | None = None) -> list[int]:
    """On a square card the four turns come first."""
    return [fixed_count(move, colours=colours, marks=marks) for move in card_symmetries(game).values()]


def _ring(beads: int, colours: int = 2, marks: int | None = None) -> list[int]:
    """The turns, and then the flips."""
    moves = necklace_symmetries(beads, flips=True).values()
    return [fixed_count(move, colours=colours, marks=marks) for move in moves]


@chapter.question("A single mark", "Quick check", size=(5, 7, 9, 11))
def one_mark(size: int = 5) -> Problem:
    rings = size // 2
    answer = rings * (rings + 3) // 2
    return Problem(
        f"A {size}×{size} card with a free centre has just one number marked. How many such markings are there, "
        f"{_ALIKE}?",
        "The cells lie in square rings round the centre. Which cells of one ring can be moved to which?",
        "A turn or flip keeps a cell in its ring, and at the same distance from the middle of a side. The smallest "
        "ring has 2 such distances, and each ring has one more than the last. That gives "
        f"${' + '.join(map(str, range(2, rings + 2)))}$ orbits.",
        answer,
        _KINDS,
        given=MARKING,
        slips={_DIVIDED: (size**2 - 1) // 8, "That counts the centre, which cannot take a mark.": answer + 1},
    )


@chapter.question("Any way round", "Quick check", row=(1, 2, 3), column=(1, 2, 3))
def any_way_round(row: int = 1, column: int = 3) -> Problem:
    pattern = [(r, c) for r, c in SOLO.numbered if r == row - 1 or c == column - 1]
    fixing = stabiliser(pattern, card_symmetries(SOLO))
    still = len(fixing)
    return Problem(
        f"On a 5×5 card, row {row} and column {column} together make a pattern. The host accepts it turned or "
        "flipped in any way. How many different sets of cells win, counting the pattern itself?",
        "Draw the pattern. Which of the eight moves fix it?",
        f"Its stabiliser holds {', '.join(f'the {name}' for name in fixing)} and nothing else. By the "
        f"orbit–stabiliser theorem, the size of its orbit is $8 / {still}$.",
        8 // still,
        counted("set", "pattern", "way"),
        slips={
            "That counts the moves. Different moves can give the same set of cells.": 8,
            "That is the size of the stabiliser. The question asks for the orbit.": still,
            "That counts the moves that change the pattern. Several of them give the same cells.": 8 - still,
        },
    )


@chapter.question("The same upside down", "Quick check", size=(3, 4, 5, 6))
def upside_down(size: int = 4) -> Problem:
    pairs = size**2 // 2
    return Problem(
        f"A {size}×{size} card has {'a free centre' if size % 2 else 'no free cell'}. How many of its markings are "
        "unchanged by a half turn?",
        "What are the cycles of the half turn?",
        f"The half turn swaps the {2 * pairs} numbered cells in {pairs} pairs. Each pair is marked or not as a "
        f"whole, which gives $2^{{{pairs}}}$ markings.",
        2**pairs,
        counted("marking"),
        given=MARKING,
        slips={
            "That halves the number of markings. It is the number of choices to make that is halved.": 2
            ** (2 * pairs - 1),
            "That counts the cycles. Each of them can be marked or not.": pairs,
        },
    )


@chapter.question("Balanced by chance", "Warm-up", marks=(2, 4, 6))
def balanced_by_chance(marks: int = 4) -> Problem:
    pairs, markings = marks // 2, comb(24, marks)
    return Problem(
        f"You are playing a 5×5 card with a free centre, and exactly {marks} of its numbers are marked so far. What is "
        "the chance that a half turn fixes the marking?",
        "All the markings of this size are equally likely. A fixed one is made of whole cycles.",
        f"The half turn swaps the 24 numbered cells in 12 pairs, and a fixed marking is made of {pairs} of those "
        f"pairs. So it fixes ${tex.choose(12, pairs)}$ of the ${tex.choose(24, marks)}$ equally likely markings.",
        Fraction(comb(12, pairs), markings),
        given=MARKING,
        slips={
            "That is the share among all markings, whatever their number of marks.": Fraction(2**12, 2**24),
            "That chooses a pair for every mark. Each pair holds two marks.": Fraction(
                comb(12, marks), markings
            ),
        },
    )


@chapter.question("A prime number of beads", "Warm-up", leaves_bingo=True, beads=(3, 5, 7), colours=(2, 3, 4))
def prime_necklace(beads: int = 5, colours: int = 3) -> Problem:
    fixed = _ring(beads, colours)
    return _burnside(
        f"A necklace has {beads} beads, each in one of {colours} colours. It may be turned, but not turned over. How "
        "many different necklaces are there?",
        "How many cycles has a turn, when the number of beads is prime?",
        f"Every turn but the identity has a single cycle, so it fixes only the {colours} necklaces of one colour.",
        fixed[:beads],
        {_FLIPS: _mean(fixed)},
    )


@chapter.question("Turns alone", "Warm-up", size=(2, 3, 4))
def turns_alone(size: int = 3) -> Problem:
    fixed, cells = _fixed(Game(size, size**2, 0)), size**2 - size % 2
    return _burnside(
        f"A {size}×{size} card has {'a free centre' if size % 2 else 'no free cell'}. How many markings "
        "does it have, if those that differ only by a turn count as the same? A marking and its mirror image may "
        "count as different.",
        "The four turns form a group by themselves.",
        f"The identity has {cells} cycles, the half turn has {cells // 2}, "
        f"and the other two turns have {cells // 4} each.",
        fixed[:4],
        {_FLIPS: _mean(fixed)},
    )


@chapter.question("So many marks", "Practice", marks=(1, 3, 4, 5, 7))
def pocket_marks(marks: int = 3) -> Problem:
    fixed = _fixed(POCKET, marks=marks)
    problem = _burnside(
        f"How many markings of the pocket card have exactly {marks} of its numbers marked, {_ALIKE}?",
        "A fixed marking is made of whole cycles. Which cycles have lengths that add up to the number of marks?",
        f"The identity fixes all ${tex.choose(8, marks)}$. A quarter turn, either way, has two cycles of four, and "
        f"fixes {fixed[1]}. The half turn has four pairs, and fixes {fixed[2]}. Each flip has two single cells and "
        f"three pairs, and fixes {fixed[4]}.",
        fixed,
        {_NO_FLIPS: _mean(fixed[:4])},
    )
    return replace(problem, given=f"{POCKET_CARD} {MARKING}")


@chapter.question("An oblong card", "Practice", columns=(2, 4, 6))
def oblong(columns: int = 4) -> Problem:
    cells = 3 * columns
    return _burnside(
        f"A card has 3 rows, {columns} columns and no free cell. How many markings does it have, if those that "
        "differ only by a turn or flip that keeps its shape count as the same?",
        "A quarter turn is not a symmetry of this card. Which of its flips leaves some cells in place?",
        f"There are four symmetries. The identity has {cells} cycles. The half turn and the left–right flip have "
        f"{cells // 2} each. The top–bottom flip leaves the middle row in place, and has {2 * columns}.",
        _fixed(Game((3, columns), cells, 0)),
        {"That pairs off all the cells in both flips.": _mean([2**cells, *[2 ** (cells // 2)] * 3])},
    )


@chapter.question("Two lines", "Practice", size=(3, 5, 7, 9))
def two_lines(size: int = 5) -> Problem:
    lines = 2 * size + 2
    # How many lines each move keeps, and how many pairs of lines it swaps. The turns come first.
    kept = [(lines, 0), (0, 2), (4, size - 1), (0, 2), *[(size + 1, size // 2 + 1)] * 2, *[(2, size)] * 2]
    fixed = [comb(still, 2) + swaps for still, swaps in kept]
    return _burnside(
        f"A {size}×{size} card has {lines} lines. In how many ways can you choose two of them, if choices that differ "
        "only by a turn or a flip count as the same?",
        "The moves rearrange the lines. A move fixes a pair if it takes each of the two to itself, or swaps them.",
        f"The identity fixes all ${tex.choose(lines, 2)}$ pairs. A quarter turn, either way, takes no line to itself. "
        "It swaps the diagonals, and the middle row with the middle column, so it fixes 2 pairs. The half turn keeps "
        f"those four lines and swaps the rest in {size - 1} pairs, so it fixes ${tex.choose(4, 2)} + {size - 1}$.\n\n"
        f"The left–right flip keeps every row and the middle column, and swaps the rest in {size // 2 + 1} pairs, so "
        f"it fixes ${tex.choose(size + 1, 2)} + {size // 2 + 1}$. So does the top–bottom flip. A diagonal flip keeps "
        f"both diagonals and swaps each row with a column, so it fixes $1 + {size}$.\n\n",
        fixed,
        {_NO_FLIPS: _mean(fixed[:4])},
    )


@chapter.question("Twin cards", "Practice", share=(3, 4, 5))
def twin_cards(share: int = 4) -> Problem:
    columns = perm(share, 3), perm(share, 2), perm(share, 3)
    cards = columns[0] * columns[1] * columns[2]
    return Problem(
        f"A 3×3 card has a free centre. Its left column takes different numbers from 1 to {share}, its middle column "
        f"from {share + 1} to {2 * share}, and its right column from {2 * share + 1} to {3 * share}, in any order. Two "
        "such cards are twins if their eight lines hold the same eight sets of numbers, so that they always win "
        "together. How many different cards are there, if twins count as the same?",
        "Which moves take such a card to another such card? Can any of them fix a card?",
        f"There are ${tex.product(columns)} = {tex.number(cards)}$ cards. In a twin, each number stays in its column. "
        "The middle row is the only row with just two numbers, so it stays too. The other two rows stay or change "
        "places. So the group has just the identity and the top–bottom flip. The flip fixes no card, because its "
        "numbers are all different. Every orbit has two members, and this time it is right to divide.",
        cards // 2,
        counted("card", "orbit"),
        slips={
            "That allows all eight moves, but most of them take a number out of its column.": cards // 8,
            "That counts a card and its twin as different.": cards,
            "That ignores the order within each column, which decides the rows and diagonals.": comb(share, 3)
            ** 2
            * comb(share, 2),
        },
    )


@chapter.question("Bracelets", "Practice", leaves_bingo=True, colours=range(3, 7))
def bracelets(colours: int = 3) -> Problem:
    fixed = _ring(6, colours)
    return _burnside(
        f"A bracelet has six beads, each in one of {colours} colours. How many bracelets are there, {_ALIKE}?",
        "There are six turns and six flips. The line of a flip passes through two beads or through none.",
        "The turns by 0 to 5 places have 6, 1, 2, 3, 2 and 1 cycles. Three flips leave two beads in place, and have "
        "4 cycles. The other three have 3.",
        fixed,
        {
            _NO_FLIPS: _mean(fixed[:6]),
            "That halves the count for turns, but some are their own mirror images.": _mean(fixed[:6]) / 2,
        },
    )


@chapter.question("A few marks on the real card", "Challenge", marks=(2, 3, 4))
def solo_marks(marks: int = 4) -> Problem:
    fixed = _fixed(SOLO, marks=marks)
    ways = (rf"{tex.choose(4, marks - 2 * j)}{tex.choose(10, j)}" for j in range(marks // 2 + 1))
    problem = _burnside(
        f"How many markings of a 5×5 card with a free centre have exactly {marks} of its numbers marked, "
        f"{_ALIKE}?",
        "List the lengths of the cycles of each move. For a flip, sort by how many marks lie on its mirror line.",
        f"The identity fixes all ${tex.choose(24, marks)}$. A quarter turn, either way, has six cycles of four, and "
        f"fixes {fixed[1]}. The half turn has twelve pairs, and fixes {fixed[2]}. Each flip has four single cells "
        f"and ten pairs, so it fixes ${' + '.join(ways)} = {fixed[4]}$.",
        fixed,
        {_NO_FLIPS: _mean(fixed[:4])},
    )
    return replace(problem, given=MARKING)


@chapter.question("Twelve beads", "Challenge", leaves_bingo=True, black=(3, 4, 5, 6))
def twelve_beads(black: int = 6) -> Problem:
    fixed = _ring(12, marks=black)
    return _burnside(
        f"A necklace has {black} black beads and {12 - black} white ones. It may be turned, but not turned over. How "
        "many different necklaces are there?",
        "Sort the twelve turns by the length of their cycles. The black beads must fill whole cycles.",
        "Cycles of length 1, 2, 3, 4, 6 and 12 belong to 1, 1, 2, 2, 2 and 4 of the turns. A turn with cycles of "
        rf"length $d$ fixes nothing unless $d$ divides {black}, and then it fixes $\binom{{12/d}}{{{black}/d}}$.",
        fixed[:12],
        {_FLIPS: _mean(fixed)},
    )


@chapter.question("Painting a cube", "Challenge", leaves_bingo=True, colours=range(2, 6))
def cube(colours: int = 3) -> Problem:
    return _burnside(
        f"Each face of a cube is painted in one of {colours} colours. How many different cubes are there, if a cube "
        "may be turned in any way? It helps to hold a die.",
        "Find the number of turns by the orbit–stabiliser theorem. An axis passes through two faces, two edges or "
        "two corners.",
        "A face can go to 6 places and is kept in place by 4 turns, so there are 24 turns. The identity has 6 "
        "cycles of faces. About the three axes through faces there are 6 quarter turns with 3 cycles, and 3 half "
        "turns with 4. About the six axes through edges there are 6 half turns with 3 cycles. About the four axes "
        "through corners there are 8 turns with 2 cycles.",
        [colours**count for count in (6, *[4] * 3, *[3] * 12, *[2] * 8)],
        {
            "That counts only how many faces have each colour, and not where they are.": Fraction(
                comb(colours + 5, 6)
            )
        },
    )


@chapter.question("Rooks, turned and flipped", "Starred", leaves_bingo=True, size=range(5, 9))
def rooks(size: int = 8) -> Problem:
    pairs = size // 2
    half = 2**pairs * factorial(pairs)
    quarter = 0 if pairs % 2 else factorial(pairs) // factorial(pairs // 2)
    mirrored = [comb(size, 2 * j) * factorial(2 * j) // (2**j * factorial(j)) for j in range(pairs + 1)]
    fixed = [factorial(size), half, quarter, quarter, sum(mirrored), sum(mirrored), 0, 0]
    return _burnside(
        f"In how many ways can {size} rooks stand on a plain board of {size} rows and {size} columns, with no two in "
        f"a row or a column, {_ALIKE}?",
        "You cannot choose cycles of cells freely here. For each move, ask what the top row's rook forces, and what "
        "board is left.",
        f"The identity fixes ${size}!$. A left–right or top–bottom flip fixes none, as a rook off the mirror line "
        "would share a row or column with its image.\n\n"
        "A diagonal flip fixes the permutations that consist of swaps and fixed points. For $j$ swaps, choose $2j$ "
        rf"rows and pair them off, in $\binom{{{size}}}{{2j}} (2j)! / (2^j j!)$ ways. These add up to "
        f"${' + '.join(map(str, mirrored))} = {sum(mirrored)}$.\n\n"
        "If a turn fixes a placement and there is a middle row, its rook is in the centre, or else the half turn "
        f"would put a second rook in that row. So consider a board of even side $m$, starting from $m = {2 * pairs}$. "
        "For the half turn, the top rook has $m$ places and forces the bottom one, leaving side $m - 2$. That gives "
        f"${tex.product(range(2 * pairs, 0, -2))} = {half}$. For a quarter turn, the top rook must avoid the corners, "
        "so it has $m - 2$ places. It forces three more, leaving side $m - 4$. That gives "
        f"${tex.product(range(2 * pairs - 2, -1, -4))}$, so each of the two fixes {quarter}.\n\n",
        fixed,
        {_NO_FLIPS: _mean(fixed[:4])},
    )


@chapter.question("Networks without names", "Starred", leaves_bingo=True, points=(4, 5, 6))
def networks(points: int = 5) -> Problem:
    orders = permutations(range(points))
    kinds = Counter(tuple(sorted(map(len, cycles(dict(enumerate(order)))))) for order in orders)
    links = {
        kind: sum(a // 2 for a in kind) + sum(gcd(a, b) for a, b in combinations(kind, 2)) for kind in kinds
    }
    cases = (
        f"${'+'.join(map(str, kind))}$: {times} with $c = {links[kind]}$" for kind, times in kinds.items()
    )
    return _burnside(
        f"Each pair among {points} computers is either linked or not. How many different networks are there, if two "
        "count as the same when renaming the computers turns one into the other?",
        "The group is all the renamings, but the things that are marked are pairs. Find the cycles of pairs from the "
        "cycles of computers.",
        "A renaming with $c$ cycles of *pairs* fixes $2^c$ networks. Inside one cycle of $a$ computers, two pairs are "
        "in the same cycle just when their members are equally far apart round it, which gives $a/2$ cycles, rounded "
        "down. Between cycles of $a$ and $b$ computers there are $ab$ pairs. Each returns after the least common "
        r"multiple of $a$ and $b$ steps, so they form $\gcd(a, b)$ cycles."
        "\n\nSort the renamings by the lengths of their cycles. To count one kind, write the computers in any order "
        "and cut the list into those lengths. Then divide by each length, since a cycle can start anywhere, and by "
        f"$m!$ whenever $m$ cycles have the same length. The kinds, and how many renamings each has, "
        f"are {'; '.join(cases)}.\n\n",
        (2 ** links[kind] for kind in kinds.elements()),
        {
            "That counts only the number of links. Networks with as many links can differ.": Fraction(
                comb(points, 2) + 1
            )
        },
    )


chapter.proof(
    "fermat",
    "Fermat's little theorem",
    given="Colourings that differ only by a turn are in one *orbit*.",
    leaves_bingo=True,
    ask=r"""Let $p$ be a prime. Colour a ring of $p$ beads with $k$ colours, and sort the colourings
        into orbits under the $p$ turns.

        (a) Show that every orbit has 1 member or $p$ members.

        (b) Which colourings are alone in their orbits?

        (c) Prove that $k^p - k$ is a multiple of $p$. This is Fermat's little theorem.

        (d) Where does the argument fail for four beads?""",
    hint="The size of an orbit divides the size of the group.",
    solution=r"""(a) By the orbit–stabiliser theorem the size of an orbit divides $p$, and $p$ is prime.

        (b) Such a colouring is fixed by the turn through one place, so each bead matches the next. These are the $k$
        colourings that use a single colour.

        (c) The other $k^p - k$ colourings are split into orbits of exactly $p$ members each.

        (d) Part (a) fails, since an orbit can have 2 members: colour the beads alternately. The result fails too, as
        $2^4 - 2 = 14$ is not a multiple of 4.""",
)

chapter.proof(
    "odd-marks",
    "An odd number of marks",
    given=MARKING,
    ask="""A 5×5 card with a free centre has an odd number of its numbered cells marked. Prove that its turns and
        flips make exactly four or exactly eight different markings.""",
    hint="Which turns can be in the stabiliser? What is one flip followed by another?",
    solution="""The cycles of the half turn on the numbered cells all have length 2, and those of the quarter and
        three-quarter turns have length 4. A fixed marking is made of whole cycles, so these turns fix only markings
        with an even number of marks. The identity is therefore the only turn in the stabiliser.

        Suppose that two different flips both fixed the marking. Then so would one followed by the other. That leaves
        the card face up, so it is a turn, and it is not the identity, because a flip is undone only by itself. This
        is impossible. So the stabiliser has 1 or 2 members, and by the orbit–stabiliser theorem the orbit
        has 8 or 4.""",
    for_credit=True,
)

chapter.proof(
    "moves-everything",
    "A move that fixes nothing",
    leaves_bingo=True,
    ask=r"""A group of moves rearranges $n \ge 2$ objects, and any object can be taken to any other by some move. Prove
        that some move leaves no object in its place.""",
    hint="What is the mean number of objects that a move fixes? How many does the identity fix?",
    solution=r"""There is just one orbit, so by Burnside's lemma the mean number of objects fixed by a move is 1. The
        identity fixes $n \ge 2$, which is above the mean. So some move fixes fewer than 1, and that means none.""",
    for_credit=True,
)


chapter.program(
    "search",
    "Sort the pocket card",
    ask="""
        Check Burnside's lemma by sorting every marking of the pocket card. Finish `family`, which gives the
        set of all eight turns and flips of a marking. Equal sets are then counted once.
    """,
    given=f"{POCKET_CARD} {MARKING} Markings that differ only by a turn or a flip are in one *orbit*. "
    "*Burnside's lemma* counts the orbits without listing them.",
    listing="""
        from itertools import combinations
        from bingo_engine import POCKET
        from bingo_engine.ways import card_symmetries, orbit_count


        def turn(marking):
            return frozenset((column, 2 - row) for row, column in marking)


        def flip(marking):
            return frozenset((row, 2 - column) for row, column in marking)


        def family(marking):
            found = {marking}
    -       # Add the others here.
    +       for _ in range(4):
    +           marking = turn(marking)
    +           found |= {marking, flip(marking)}
            return frozenset(found)


        markings = [
            frozenset(cells)
            for k in range(9)
            for cells in combinations(POCKET.numbered, k)
        ]
        count = len({family(marking) for marking in markings})
        print("Orbits:", count)
        print("Burnside agrees:", count == orbit_count(card_symmetries(POCKET)))
    """,
    hint="""
        Turn the marking four times. Each time, keep both it and its flip.
    """,
    remark="""
        One turn and one flip are enough to make all eight moves. Leave out the flip, and you count the orbits
        under turns alone.
    """,
)
