"""Entries in the making, one key at a time. Nothing here draws anything."""
