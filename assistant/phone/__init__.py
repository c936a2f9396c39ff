"""The game in play, served to one paired phone on the home network."""
