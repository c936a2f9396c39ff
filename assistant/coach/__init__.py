"""The coach: what to ask, what to show and when to accuse. It guesses, where the sheet proves."""
