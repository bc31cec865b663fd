from fractions import Fraction
from math import comb, factorial, perm

from ... import SOLO, Game, all_drawn_probability, any_of, away_distribution
from ...display.tex import all_drawn, chances_of, choose, fraction, number, over, pct
from ...formats.answers import AMOUNT, counted, measured
from ..question import Chapter, Problem
from ..wording import JUST_ADDING, LINE_CELLS, PUT_BACK, USUAL_CARD

chapter = Chapter(
    "One away", part="Beyond one card", place=290, preamble=USUAL_CARD, edition=2, topic="conditional"
)

_WINNING = "A *winning number* is one that would complete a line at once."
_AWAY = "A card is *one away* if it has not won, but one more number would make it win."
_WHOLE_DRUM = "That draws from the whole drum. The balls that have been called are gone."


@chapter.question("One short", "Quick check", topic="distributions", draws=range(25, 61, 5))
def one_short(draws: int = 45) -> Problem:
    game = SOLO.with_draws(draws)
    named = Fraction(comb(70, draws - 4), comb(75, draws))
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that the top row lacks exactly one number?",
        "Choose the missing number, and then the balls that are not in the row.",
        f"Any of 5 numbers may be missing. The other {draws - 4} balls come from the 70 outside the row, so the "
        rf"chance is $5 \cdot {choose(70, draws - 4)} \big/ {choose(75, draws)}$.",
        5 * named,
        slips={
            "That names the missing number. Any of the five may be the one.": named,
            "That lets the fifth number be drawn too, and counts a full row five times.": 5
            * all_drawn_probability(game, 4),
            "That includes the complete row, which lacks nothing.": 5 * named
            + all_drawn_probability(game, 5),
        },
    )


@chapter.question("The next ball", "Quick check", winning=(2, 3, 4), called=range(25, 46, 5))
def next_ball(winning: int = 3, called: int = 30) -> Problem:
    return Problem(
        f"After {called} of the 75 balls, your card has no line and {winning} winning numbers. What is the "
        "chance that the next ball gives you a line?",
        "How many balls are still in the drum?",
        f"The {75 - called} balls in the drum are equally likely, and {winning} of them win. The chance is "
        f"${over(winning, 75 - called)}$.",
        Fraction(winning, 75 - called),
        given=_WINNING,
        slips={
            _WHOLE_DRUM: Fraction(winning, 75),
            "That is the chance of one particular number. Any of them will do.": Fraction(1, 75 - called),
        },
    )


@chapter.question(
    "A small party", "Quick check", topic="expectation", cards=(20, 30, 50), call=(30, 35, 40, 45)
)
def party(cards: int = 30, call: int = 45) -> Problem:
    one = all_drawn_probability(SOLO.with_draws(call), 4)
    return Problem(
        f"At a party, {cards} cards hear the same calls. What is the expected number of cards that have "
        f"all four corners marked by call {call} of the 75?",
        "Find the chance for one card. You do not need the cards to be independent.",
        rf"One card has its corners with chance ${all_drawn(call, 75, 4)} \approx {pct(one)}$. By linearity, "
        f"multiply by {cards}.",
        cards * one,
        measured("card"),
        slips={
            "That is the chance for one card. Add it up over all the cards.": one,
            PUT_BACK: cards * Fraction(call, 75) ** 4,
        },
    )


@chapter.question(
    "Two short in a lottery",
    "Warm-up",
    topic="combinations",
    leaves_bingo=True,
    picks=(5, 6, 7),
    balls=(39, 45, 49, 59),
)
def two_short(picks: int = 6, balls: int = 49) -> Problem:
    left_out, wrong = comb(picks, 2), comb(balls - picks, 2)
    return Problem(
        f"A lottery draws {picks} of {balls} numbers, and a ticket names {picks}. How many different tickets "
        f"match exactly {picks - 2} of the numbers drawn?",
        "Such a ticket leaves out two drawn numbers. What does it have in their place?",
        f"Choose the two drawn numbers to leave out, and two of the {balls - picks} others to replace them: "
        rf"${choose(picks, 2)} \cdot {choose(balls - picks, 2)} = {number(left_out * wrong)}$.",
        left_out * wrong,
        counted("ticket"),
        slips={
            "That chooses the wrong numbers, but not which drawn numbers they replace.": wrong,
            "That takes the two wrong numbers in order. A ticket is a set.": 2 * left_out * wrong,
            "That counts the tickets that are one short.": picks * (balls - picks),
        },
    )


@chapter.question("Nearly all the same", "Warm-up", topic="probability", leaves_bingo=True, dice=range(3, 8))
def nearly_alike(dice: int = 4) -> Problem:
    near, losing = 30 * dice, 6**dice - 6
    return Problem(
        f"You roll {dice} fair dice, and they do not all show the same face. What is the chance that exactly "
        f"{dice - 1} of them show the same face?",
        "Choose the common face, the odd die and its face. Which rolls are still possible?",
        rf"There are $6 \cdot {dice} \cdot 5 = {near}$ such rolls. What you know leaves "
        f"$6^{dice} - 6 = {number(losing)}$ equally likely rolls, so the chance is ${over(near, losing)}$.",
        Fraction(near, losing),
        slips={
            "That divides by all the rolls. Six of them have been ruled out.": Fraction(near, 6**dice),
            "That fixes which die is the odd one. It may be any of them.": Fraction(30, losing),
        },
    )


@chapter.question("A contest under way", "Practice", leaves_bingo=True, tenths=(3, 4, 6, 7, 8))
def match_under_way(tenths: int = 6) -> Problem:
    win = Fraction(tenths, 10)
    p, q = f"0.{tenths}", f"0.{10 - tenths}"
    return Problem(
        f"The first team to win three games wins a contest. Your team has won one game and lost one. It wins each "
        f"game with probability {p}, whatever came before. What is the chance that it wins the contest?",
        "Draw a tree for the games to come. Stop a branch as soon as a team has three wins.",
        "Write W for a win and L for a loss. The paths that win the contest are WW, WLW and LWW. Multiply along "
        rf"each and add: ${p}^2 + 2 \cdot {p}^2 \cdot {q}$.",
        win**2 * (3 - 2 * win),
        slips={
            "That wins the next two games. Your team can also lose one on the way.": win**2,
            "That has only one of the two paths with a loss in them.": win**2 * (2 - win),
            "That is exactly two wins in three more games. Winning all three would do too.": 3
            * win**2
            * (1 - win),
        },
    )


@chapter.question("One number, or two", "Practice", called=range(24, 35, 2))
def two_routes(called: int = 28) -> Problem:
    rest = Game(balls=75 - called, draws=38 - called)
    p1, p2, p3 = (all_drawn_probability(rest, u) for u in (1, 2, 3))
    return Problem(
        f"Only the top and bottom rows count in a game that draws 38 of 75 balls. After {called} calls, your top "
        "row lacks one number and your bottom row lacks two. What is the chance that you finish with a complete row?",
        f"What is left is a game that draws {rest.draws} of {rest.balls} balls.",
        f"In the game that is left, {rest.draws} of {rest.balls} balls are drawn, so {chances_of(rest, 1, 2, 3)}. "
        "Both rows together need three numbers. By inclusion–exclusion the chance is $p_1 + p_2 - p_3$.",
        p1 + p2 - p3,
        slips={
            JUST_ADDING: p1 + p2,
            "That is the top row alone. The bottom row may be completed instead.": p1,
            "That treats the rows as independent. They compete for the same few calls.": p1 + p2 - p1 * p2,
        },
    )


@chapter.question(
    "The worth of a corner", "Practice", topic="expectation", called=(20, 24, 28, 32), pay=(10, 15, 20)
)
def corner_worth(called: int = 28, pay: int = 10) -> Problem:
    left, to_come = 75 - called, 38 - called
    now, then = Fraction(pay * perm(to_come, 2), perm(left, 2)), Fraction(pay * (to_come - 1), left - 1)
    return Problem(
        f"A game draws 38 of 75 balls, and pays {pay} for the four corners and nothing else. After {called} calls "
        "you have two corners. By how much does your expected pay rise if the next ball is a third corner?",
        "Find the expected pay now, and again after that ball. Both the drum and the calls to come have shrunk.",
        rf"Now you need two numbers, so the expected pay is ${pay} \cdot {all_drawn(to_come, left, 2)}$. After "
        rf"the third corner you need one, and it is ${pay} \cdot {over(to_come - 1, left - 1)}$. The rise is the "
        f"difference, ${fraction(then - now)}$.",
        then - now,
        AMOUNT,
        slips={
            "That is the new expected pay. Take away what you had before.": then,
            "That marks the corner without using up a call.": Fraction(pay * to_come, left) - now,
        },
    )


@chapter.question(
    "How many are one away?", "Practice", topic="expectation", cards=(40, 60, 100), call=(60, 65, 70)
)
def full_house_near(cards: int = 60, call: int = 70) -> Problem:
    named = Fraction(comb(51, call - 23), comb(75, call))
    full = all_drawn_probability(SOLO.with_draws(call), 24)
    return Problem(
        f"In a hall, {cards} cards play for the full card. The caller makes {call} of the 75 calls without stopping "
        "for winners. What is the expected number of cards that then lack exactly one number?",
        "Find the chance that one card has exactly 23 marks.",
        rf"One card lacks exactly one number with chance $24 \cdot {choose(51, call - 23)} \big/ {choose(75, call)} "
        rf"\approx {pct(24 * named)}$. By linearity, multiply by {cards}.",
        cards * 24 * named,
        measured("card"),
        slips={
            "That names the missing number. It may be any of the 24.": cards * named,
            "That includes the full cards, which lack nothing.": cards * (24 * named + full),
            "That is the chance for one card. Add it up over all the cards.": 24 * named,
        },
    )


@chapter.question(
    "One book out of place", "Challenge", topic="combinations", leaves_bingo=True, books=range(4, 10)
)
def one_book(books: int = 6) -> Problem:
    orders, moves = factorial(books), books * (books - 1)
    return Problem(
        f"The {books} volumes of an encyclopaedia stand in a random order, and you see that it is not the right "
        "one. What is the chance that you can correct the order by taking out one volume and putting it back in "
        "another place?",
        "Start from the right order and make one move. Can two different moves give the same shelf?",
        f"A move can be undone by a move, so count the shelves one move from the right order. There are "
        rf"${books} \cdot {books - 1} = {moves}$ moves. A volume that passes two or more others can be recognised: "
        "it is the only one that is so far from home, and its place tells the move. A volume that passes one "
        f"neighbour gives the same shelf as that neighbour passing it. So {books - 1} shelves were counted twice, "
        f"and there are {(books - 1) ** 2}. Divide by the ${books}! - 1 = {number(orders - 1)}$ wrong orders.",
        Fraction((books - 1) ** 2, orders - 1),
        slips={
            "That counts moves. Two neighbours can change places in two ways.": Fraction(moves, orders - 1),
            "That swaps two volumes. Here one moves, and the others slide along.": Fraction(
                moves // 2, orders - 1
            ),
        },
    )


@chapter.question("Near on a diagonal", "Challenge", draws=range(30, 61, 5))
def near_diagonal(draws: int = 40) -> Problem:
    game = SOLO.with_draws(draws)
    away = away_distribution(game, any_of(*game.lines[-2:]))
    return Problem(
        f"Only the two diagonals count, and one is enough to win. After {draws} of the 75 balls your card has not "
        "won. What is the chance that it is one away?",
        "First show that a diagonal has at least three of its four numbers with chance $4p_3 - 3p_4$.",
        "Call a diagonal *close* if it has at least three of its four numbers. The indicator of this is the number "
        "of its complete triples, less 3 if it is full, so its chance is $4p_3 - 3p_4$. The diagonals share no "
        "number. Multiplying their indicators shows that both are close with chance $16p_6 - 24p_7 + 9p_8$. "
        "By inclusion–exclusion, at least one is close with chance "
        rf"$8p_3 - 6p_4 - 16p_6$ ${{}} + 24p_7 - 9p_8 \approx {pct(away.at_most(1))}$. That includes the winners, "
        rf"who have chance $2p_4 - p_8 \approx {pct(away[0])}$. Take them away, and divide by the chance of not "
        f"winning, ${pct(1 - away[0])}$.",
        away[1] / (1 - away[0]),
        given=_AWAY,
        slips={
            "That is the share of all cards. You know that this one has not won.": away[1],
            "That counts the winners as one away.": away.at_most(1),
        },
    )


@chapter.question("Does the leader win?", "Starred", length=range(3, 9))
def leader_wins(length: int = 5) -> Problem:
    u = length
    one = Fraction(1, 2) + Fraction(u, 4 * (2 * u - 1))
    mixed, late = Fraction(u, 6 * (3 * u - 1)), Fraction(2 * u**2, 9 * (3 * u - 1) * (3 * u - 2))
    both = Fraction(1, 3) + 2 * mixed + late
    return Problem(
        f"A ticket has three rows of {u} numbers, all different, and the balls are called until none is left. "
        "What is the chance that the first row to lack only one number is also the first row to be complete?",
        "Ignore the balls that miss, write each call as the letter of its row, and read the word backwards. "
        "Compare two rows before you try three.",
        "Call the rows A, B and C. Ignore the misses, and read the calls from last to first, as a random word with "
        f"{u} of each letter. Row A is complete before B when the first B in this word comes before the first A. It "
        "is one short before B when the second B comes before the second A. Say that B *spoils* A if either "
        "fails. Leaving out the Cs, this happens just when the word begins with A or with BAA, which has chance "
        rf"$\frac12 + \frac12 \cdot {over(u, 2 * u - 1)} \cdot \frac12 = {fraction(one)}$. "
        r"Both B and C spoil A in these mutually exclusive ways. The whole word begins with A: chance $\frac13$. It "
        "begins with BA, and another A comes before another B: "
        rf"$\frac13 \cdot {over(u, 3 * u - 1)} \cdot \frac12 = {fraction(mixed)}$. The same happens with C for B. "
        f"It begins with BCAA or CBAA: "
        rf"$2 \cdot \frac13 \cdot {over(u, 3 * u - 1)} \cdot {over(u, 3 * u - 2)} \cdot \frac13 = {fraction(late)}$. "
        f"These add up to ${fraction(both)}$. By inclusion–exclusion, A leads and wins with chance "
        rf"$1 - 2 \cdot {fraction(one)} + {fraction(both)}$. Any of the three rows may do so, so multiply by 3.",
        3 * (1 - 2 * one + both),
        slips={
            "That treats the lead as worth nothing. The leader needs fewer numbers.": Fraction(1, 3),
            "That is the chance for one named row. Any of the three may lead and win.": 1 - 2 * one + both,
            "That is the answer for a ticket with two rows.": 2 * (1 - one),
            "That treats the races against the two other rows as independent.": 3 * (1 - one) ** 2,
        },
    )


chapter.proof(
    "winning-numbers",
    "How many winning numbers?",
    topic="cases",
    ask=r"""A drum has $N$ balls, and $F(d)$ is the probability that a card has a line after $d$ calls, where
    $d < N$. Let $W$ be the number of balls in the drum that would then give the card its first line. If it
    has a line already, $W = 0$.

    (a) Given the first $d$ balls, what is the probability that the first line comes on the next call?

    (b) Prove that

    $$\begin{aligned} E[W] &= (N - d) \\ &\quad {} \times \big(F(d+1) - F(d)\big). \end{aligned}$$

    (c) Deduce that the probability of being exactly one number away after $d$ calls is at most $E[W]$.""",
    hint=r"""For (b), use the law of total probability, with one case for each value of $W$.""",
    solution=r"""(a) The $N - d$ balls in the drum are equally likely, and $W$ of them bring the first line. The
    probability is $W / (N - d)$.

    (b) A card has a line after $d + 1$ calls if it had one after $d$, or if its first line comes on call $d + 1$.
    These events are mutually exclusive, so the second has probability $F(d+1) - F(d)$. By (a) and the law of total
    probability, it also has probability

    $$\sum_w P(W = w)\,\frac{w}{N - d} = \frac{E[W]}{N - d}.$$

    Put the two equal, and multiply by $N - d$.

    (c) A card is one away just when $W \ge 1$. The indicator of that event is never more than $W$, so its
    probability is at most $E[W]$.""",
)

chapter.proof(
    "fifteen-marks",
    "Too full to be far",
    topic="cases",
    ask=r"""A $5 \times 5$ card has a free centre, which is not counted as a mark. Prove that with 15 marks some row,
    column or diagonal lacks at most one number. Show that with 14 marks this may fail.""",
    hint=r"""Count the empty cells, row by row. For the example, give every line exactly two.""",
    solution=r"""With 15 marks there are 9 empty cells. If each of the five rows had two or more, there would be
    at least 10. So some row has at most one.

    With 14 marks there are 10 empty cells. Going down the rows, leave empty the cells in columns 1 and 2; 3 and 4;
    1 and 5; 2 and 3; 4 and 5. Each row and each column has two, and the centre is not among them. The falling
    diagonal has the empty cells of rows 1 and 5, and the rising one has those of rows 2 and 4. Every line lacks two
    numbers.""",
    for_credit=True,
)

chapter.proof(
    "miss-is-worst",
    "A miss is the worst ball",
    ask=r"""A bingo game is under way, with at least one call to come, and an extra line never lowers the pay.
    The drum still holds a ball $x$ that is on the card and a ball $y$ that is not. Prove that the expected pay
    if $x$ is called next is at least the expected pay if $y$ is. Deduce that calling $y$ next never
    raises the expected pay.""",
    hint=r"""Pair the ways to finish after $y$ with the ways to finish after $x$, by exchanging the two balls.""",
    solution=r"""Take any order of the remaining balls that begins with $y$, and exchange $x$ and $y$ in it. This is a
    bijection to the orders that begin with $x$. If the first order calls $x$ before the game ends, both orders
    call the same set of balls. If it does not, the second has $x$ in place of $y$, which is one more mark. Either
    way the second makes every line that the first does, and so pays at least as much. Average over the orders.

    All the balls that miss the card give the same expected pay, and we have shown that no ball gives less. By the
    law of total probability, the expected pay now is the average of the expected pays after each ball. An average
    is at least its smallest term, so $y$ does not raise it.""",
    for_credit=True,
)


chapter.program(
    "measure",
    "Measure every draw",
    ask="""
        Take a 3×3 card with no free cell, and draw 5 of 15 balls. The program goes through every draw. Finish
        `away`, which says how many numbers the nearest line lacks. What share of the losing cards are one
        away?
    """,
    given="A card is $a$ *away* if its nearest line, the one that lacks fewest numbers, lacks exactly $a$. "
    f"A *losing* card has no line. {LINE_CELLS} In the program, a ball that is on the card is named by its "
    "cell.",
    listing="""
        from collections import Counter
        from fractions import Fraction
        from itertools import combinations
        from math import comb
        from bingo_engine import Game, away_distribution

        game = Game(3, balls=15, draws=5, free=False)
        drum = [*game.cells, *range(6)]  # Six balls miss the card.


        def away(drawn):
    -       return 0  # Your count goes here.
    +       return min(len(line.cells - drawn) for line in game.lines)


        draws = Counter(away(set(draw)) for draw in combinations(drum, 5))
        found = {a: Fraction(draws[a], comb(15, 5)) for a in sorted(draws)}

        for a, probability in found.items():
            print(f"{a} away: {float(probability):.2%}")
        print("The engine agrees:", away_distribution(game) == found)
    """,
    hint="""
        `line.cells - drawn` is the set of cells that a line lacks. Go through `game.lines`, and keep the
        smallest size.
    """,
    remark="""
        For the share of the losers, divide `found[1]` by `1 - found[0]`.
    """,
)
