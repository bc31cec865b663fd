"""Sentences that the questions of several chapters share."""

from collections.abc import Collection

from ..rules.presets import POCKET, SOLO
from .question import Exercise, Program

# For the head of a worksheet.
USUAL_CARD = (
    f"Unless a question says otherwise, a card is {SOLO.rows}×{SOLO.columns} and the drum holds {SOLO.balls} balls, "
    "which are drawn at random and not put back. A card with an odd side has a free centre, which needs no "
    "ball and is not counted as a mark; every other cell holds a different number. A cell is *marked* once its "
    "number is drawn. A *line* is a complete row, column or corner-to-corner diagonal."
)
USUAL_STAKE = (
    "The stake is 1 unless another is named. A pay of ×3 hands back 3 in all, and odds of 3 to 1 hand back 4. "
    "The *return* is the mean pay for each unit staked, the *edge* is 1 minus the return, and the *spread* is "
    "the standard deviation."
)
PROGRAMS = (
    "Programs are in Python. Hand in the lines that you change: when they are right, the last thing printed is "
    "`True`. The *engine*, `bingo_engine`, is the package that works out the figures of the book Exact Bingo. "
    "You can run a program in the box on that book's Sandbox page."
)
NOTATION = (
    "In these solutions $p_u$ is the chance that $u$ particular numbers are all drawn, and $F(t)$ is the chance "
    "that a wait is over by call $t$."
)

# What is given before a question on paper.
POCKET_CARD = (
    f"The *pocket card* is {POCKET.rows}×{POCKET.columns}, with a free centre and {len(POCKET.numbered)} numbers. "
    f"Its {len(POCKET.lines)} lines are the rows, columns and diagonals, and its drum holds {POCKET.balls} balls."
)
POCKET_COLUMNS = "Its columns take their numbers from 1 to 4, from 5 to 8 and from 9 to 12."
SOLO_GAME = (
    f"The *solo card* is the usual {SOLO.rows}×{SOLO.columns} card, with {len(SOLO.numbered)} numbers. "
    f"In the *solo game*, `SOLO`, {SOLO.draws} balls are drawn."
)
MARKING = "A *marking* is a choice of which numbers on the card are marked."
OWN_COLUMNS = "Each column of a card takes its numbers from its own share of the balls."
LETTERS = "Each of the letters B, I, N, G and O has 15 of the 75 balls."
SPLIT = f"{LETTERS} The *split* of the calls lists how many each letter has had, in that order."
THREE_DICE = "Three fair dice are rolled."
SINGLE_NUMBER = f"{THREE_DICE} A bet on a *single number* loses if no die shows it."
BIG = f"{THREE_DICE} *Big* wins at 1 to 1 on a total from 11 to 17, unless all three dice match."
ALL_DRAWN = "`p(u)` is the chance that $u$ particular numbers are all drawn."
LINE_CELLS = "Each `line` in `game.lines` has a set of cells, `line.cells`."

# Wrong turns.
REPLACEMENT = "That would be right if each ball went back in the drum. It does not, so the fractions shrink."
PUT_BACK = "That would be right if each ball went back in the drum. It stays out."
ALL_CENTRAL = "That sends every line through the centre. Only some of them pass through it."
FREE_CELL = "It looks as if you forgot the free cell, which needs no ball."
AT_LEAST = "That is the chance of at least so many. The question asks for exactly so many."
EXACTLY = "That is the chance of exactly so many. The question asks for at least so many."
JUST_ADDING = "That just adds the chances, so it counts twice the cases in which two things happen together."
ORDER = "That counts the same set in different orders as different."
NO_ORDER = "That counts sets, but here the order matters."
ODDS_AS_PAY = "That treats odds as a pay. Odds “to 1” are the profit, and the stake comes back as well."
RETURN_FOR_EDGE = "That is the return. The edge is what is left when you take it from 1."


def conventions(exercises: Collection[Exercise]) -> list[str]:
    """What the head of a sheet must say, each once. One that is part of a longer one is not said twice."""
    preambles = [one.preamble for one in exercises]
    preambles += [PROGRAMS for one in exercises if isinstance(one, Program)]
    needed = dict.fromkeys(filter(None, preambles))
    return [text for text in needed if not any(text in other for other in needed.keys() - {text})]
