"""The chapters that have questions, by page stem and in the book's order."""

PARTS = {
    "One card": {
        "the-game": "Cards and draws",
        "free-cell": "The free cell",
        "marks": "How full is a card?",
        "at-least-one": "At least one line",
        "exact-lines": "Exactly how many lines?",
        "eleven-lines": "Never eleven",
        "paytable": "What the house keeps",
    },
    "Beyond one card": {"waiting": "The wait", "any-card": "Any card, any pattern", "the-hall": "The hall"},
    "Money": {
        "design-a-game": "Design a game",
        "bankroll": "How long does the money last?",
        "sic-bo": "Three dice",
        "martingale": "Can doubling beat it?",
        "combining-bets": "Can a mix of bets?",
    },
    "Chance by machine": {
        "randomness": "Is this generator any good?",
        "build-a-game": "Build a game",
        "verify": "Was my round honest?",
    },
}
OPENING = {"welcome": "Welcome"}
CHAPTERS = OPENING | {stem: title for part in PARTS.values() for stem, title in part.items()}
