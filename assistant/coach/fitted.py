"""Every fitted number in the coach. `python -m assistant.coach.arena.fit` prints them afresh."""

TRUST = 0.95  # the power to which the evidence of the rivals' turns is raised
COST = 0.68  # of each nat of entropy, to my chance of winning with one turn left
RELIEF = 0.42  # the share of that cost which remains with each further turn
