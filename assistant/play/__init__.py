"""One game in play, for any screen: intents in, views out, secrets already removed."""
