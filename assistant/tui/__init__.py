"""The terminal app. It owns keys, editing and focus, sends `play` intents, and draws its views."""
