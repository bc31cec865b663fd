"""Rounds and halls really dealt and drawn. This package needs numpy, so `import bingo_engine` leaves it unloaded."""

from .halls import simulate_hall
from .results import HallTally, SeatTest, Tally
from .rounds import checkpoints, simulate
from .seats import seat_test

__all__ = ["HallTally", "SeatTest", "Tally", "checkpoints", "seat_test", "simulate", "simulate_hall"]
