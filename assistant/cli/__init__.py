"""The clue-assistant command."""
