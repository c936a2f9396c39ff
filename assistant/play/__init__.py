"""One game in play, which any screen can drive: actions in, views out, secrets already removed."""
