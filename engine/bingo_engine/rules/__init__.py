"""The values that everything else speaks in: games, paytables and distributions."""
