"""The readers of lists, each given its kind, and the reader of pays, given the solo game."""

from functools import partial

from bingo_engine import SOLO
from bingo_engine.classroom.worksheets.names import CLASS_LIST
from bingo_engine.formats.lists import parse_list
from bingo_engine.formats.pairs import PAIRS
from bingo_engine.formats.paytables import parse_pay_file
from bingo_engine.formats.results import RESULTS
from bingo_engine.formats.words import WORDS

parse_words = partial(parse_list, WORDS)
parse_pairs = partial(parse_list, PAIRS)
parse_names = partial(parse_list, CLASS_LIST)
parse_results = partial(parse_list, RESULTS)
parse_paytable = partial(parse_pay_file, SOLO)
