"""The games that have names."""

from .game import Game
from .paytable import Paytable

SOLO = Game(size=5, balls=75, draws=38)
# The pays published by Betkyo in "Bingo, priced exactly".
SOLO_PAYS = Paytable({"1": 1.5, "2": 4, "3": 12, "4": 30, "5": 100, "6": 200, "7+": 500})

# The book's worked example: small enough to list every draw.
POCKET = Game(size=3, balls=12, draws=6)
