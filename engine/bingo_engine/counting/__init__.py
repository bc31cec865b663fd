"""Exact counting: whole numbers in, fractions out."""
