"""The parts of a working game: a card generator, a detector of lines, and a hall game that replays."""

from .card import Card
from .card_sets import CardSet, deal_cards
from .impossible import NoSuchSet

__all__ = ["Card", "CardSet", "NoSuchSet", "deal_cards"]
