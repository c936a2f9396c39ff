"""Everything but the main screen. A page is a list of blocks, which any screen can draw."""
