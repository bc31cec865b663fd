"""From targets to games: the draws, and a rising paytable of round multipliers."""

from .conflicts import ConflictError
from .designer import design
from .ladder import LADDER
from .search import Candidate
from .targets import Targets

__all__ = ["LADDER", "Candidate", "ConflictError", "Targets", "design"]
