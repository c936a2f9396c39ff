"""Entries in the making, one quick key at a time."""
