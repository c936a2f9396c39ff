"""Every fitted number in the coach. `python -m assistant.coach.arena.fit` prints them afresh."""

TRUST = 1.0  # the power to which the evidence of the rivals' turns is raised

# Being unsure costs most when one turn is left to me, less with two or three, and little with more.
COST_OF_ENTROPY = (0.26, 0.10, 0.06, 0.005)
STEEPNESS = 1.5
