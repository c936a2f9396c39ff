"""The page with no computer: the same game, played by Python inside the browser."""
