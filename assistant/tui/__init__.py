"""The terminal app. It draws views from `play`, and sends it actions."""
