from fractions import Fraction
from itertools import count
from math import comb

from .. import SOLO, Game, waiting_time
from ..display.tex import choose, fraction, number, over, pct
from ..halls import endless_race, no_win_given_columns
from .question import Problem, question


@question("Pool cards", "Quick check")
def pool_cards(cards: int = 30, call: int = 25) -> Problem:
    one = waiting_time(SOLO).by_call[call]
    return Problem(
        f"One card has a line by call {call} with chance ${pct(one, 5)}$. What is the chance of a winner by then "
        f"among {cards} pool cards?",
        "For pool cards you may multiply.",
        f"All {cards} are still waiting with chance ${number(1 - one, 6)}^{{{cards}}}$. Take that from 1.",
        1 - (1 - one) ** cards,
    )


@question("Buying more", "Quick check")
def more_cards(others: int = 90, mine: int = 10, prize: int = 200) -> Problem:
    return Problem(
        f"Other players hold {others} cards, and you buy {mine}. A prize of {prize} is split among the first "
        "winning cards. What are your cards worth, on average?",
        "Your own cards are part of the crowd.",
        f"You hold {mine} of {others + mine} cards, so they are worth ${over(mine, others + mine)}$ of {prize}.",
        Fraction(mine * prize, others + mine),
        "number",
    )


@question("A larger tiny hall", "Warm-up")
def tiny_hall(cards: int = 4) -> Problem:
    waiting = no_win_given_columns(Game(2, 4, 2, diagonals=False), (1, 1))
    return Problem(
        f"The 2×2 game of this chapter is played with {cards} cards. What is the chance that nobody has won "
        "after two calls?",
        "Take the two kinds of draw separately.",
        rf"Only a draw with one ball from each column will do, and it has chance $\frac46$. Given such a draw, "
        rf"each card waits with chance ${fraction(waiting)}$, independently. The chance is "
        rf"$\frac46 \cdot \left({fraction(waiting)}\right)^{{{cards}}}$.",
        Fraction(4, 6) * waiting**cards,
    )


@question("How big a crowd?", "Practice")
def cards_needed(call: int = 20) -> Problem:
    one = waiting_time(SOLO).by_call[call]
    cards = next(k for k in count(1) if 2 * (1 - one) ** k <= 1)
    return Problem(
        f"One card has a line by call {call} with chance ${pct(one, 5)}$. How many pool cards does it take for "
        "at least an even chance of a winner by then?",
        "Find the first power of the chance of waiting that is at most a half.",
        f"We need ${number(1 - one, 6)}^K \\le \\frac12$. Trying powers, or taking logarithms, $K = {cards - 1}$ "
        f"gives ${number((1 - one) ** (cards - 1), 4)}$ and $K = {cards}$ gives ${number((1 - one) ** cards, 4)}$.",
        cards,
        "number",
    )


@question("The earliest shout", "Practice")
def earliest_win(per_column: int = 15) -> Problem:
    balls = 5 * per_column
    return Problem(
        f"Every possible 5×5 column card is in play, with its free centre, and each letter owns {per_column} "
        "balls. What is the chance that somebody wins on the fourth call?",
        "Four balls can complete only a line through the centre. Which letters must they have?",
        f"The middle row and the diagonals need one ball each from B, I, G and O, which gives ${per_column}^4$ "
        f"sets. The middle column needs four from N, which gives ${choose(per_column, 4)}$. Any such set wins on "
        f"some card. Add the two, and divide by ${choose(balls, 4)}$. However large the hall, the chance of so "
        "early a win never passes this.",
        Fraction(per_column**4 + comb(per_column, 4), comb(balls, 4)),
    )


@question("A race with more balls", "Challenge")
def small_race(per_column: int = 4) -> Problem:
    n, balls = per_column, 3 * per_column
    three = rf"{n} \cdot {n - 1} \cdot {n - 2}"
    bottom = rf"{balls} \cdot {balls - 1} \cdot {balls - 2}"
    return Problem(
        f"Every possible 3×3 card is in play, with no free cell and no diagonals, and each column owns {n} "
        "balls. What is the chance that a row wins?",
        "The ways for a column to win are the same three as in the chapter. Only their chances change.",
        rf"Let $a = \frac{{{three}}}{{{bottom}}}$, the chance of A A A. Each order with one B has chance "
        rf"$a \cdot {over(n, balls - 3)}$, and each with two has $a \cdot {over(n, balls - 3)} \cdot "
        rf"{over(n - 1, balls - 4)}$. There are 3, 18 and 36 sequences of the three kinds. Add them up to get "
        "the chance that a column wins, and take that from 1.",
        endless_race(Game(3, balls, 0, free=False, diagonals=False)),
    )
