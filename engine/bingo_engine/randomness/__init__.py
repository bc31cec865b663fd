"""Random number generators, ways to draw balls with them, and tests that tell the good from the bad."""

from .battery import p_value_sample, run_tests
from .catalogue import SOURCES
from .chi_square import Verdict, chi_square_tail
from .congruential import Lcg, Randu
from .hmac_stream import HmacStream
from .methods import METHODS, draw_balls, naive_shuffle_counts
from .source import Entropy, Source
from .statistics import ball_counts, frequency_test, position_test
from .twister import Twister, clone_twister

__all__ = [
    "METHODS",
    "SOURCES",
    "Entropy",
    "HmacStream",
    "Lcg",
    "Randu",
    "Source",
    "Twister",
    "Verdict",
    "ball_counts",
    "chi_square_tail",
    "clone_twister",
    "draw_balls",
    "frequency_test",
    "naive_shuffle_counts",
    "p_value_sample",
    "position_test",
    "run_tests",
]
