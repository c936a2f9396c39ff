"""A table with nobody at it: seeded deals, and rivals to play them."""
