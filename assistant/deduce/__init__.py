"""From entries to what can be, and how likely it is. Everything here is proof."""
