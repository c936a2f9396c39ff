"""Guesses about the rest of a game, worked out for thousands of deals at once."""
