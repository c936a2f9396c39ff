"""The view of the main screen."""
