"""The same exercises for a whole class, each student with other numbers, and their key."""
