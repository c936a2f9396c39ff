"""How people play: their notes, their way of asking, what they show and when they accuse.

Each habit is written once, for many deals side by side. A simulated rival plays it in one deal,
the race plays it in thousands, and the reading asks it how likely a logged turn was.
"""
