"""What a teacher prints and runs: cards, the caller's game, and worksheets."""
