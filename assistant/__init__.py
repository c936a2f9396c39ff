"""An unofficial assistant for Clue Suspect and the Clue board games."""
