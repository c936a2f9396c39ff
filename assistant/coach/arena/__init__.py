"""Whole simulated games, to measure how often a way of playing wins."""
