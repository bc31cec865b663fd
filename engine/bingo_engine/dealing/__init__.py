"""Cards that are really dealt and balls that are really drawn."""
