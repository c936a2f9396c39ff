"""The game itself: cards, set-up, entries, turns and their notation. Nothing here deduces."""
