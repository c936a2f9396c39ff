"""The coach: what to ask, what to show and when to accuse. It guesses, where the sheet proves.

Each step builds on those before it: `habits` models how people play, `reading` weighs the rivals'
turns by it, `deals` weighs the deals, `race` plays them out, `planner` picks a question, and
`advice` decides. `briefing` gathers what the screen shows, in the words of `claims`.
"""
