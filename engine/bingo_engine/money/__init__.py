"""What a game returns to the player."""
