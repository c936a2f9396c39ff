"""How a line becomes an entry. `notation.entry` runs these steps.

shortcut   takes the commonest lines of a saved game, and the rest go through the steps below
scanner    lists what each stretch of the line could be: a name, or words of the `vocabulary`
grammar    puts each word into one of the `clauses`, with `people` and `small_words`
meaning    turns the clauses into an entry, with `questions`, `answers` and `parts`
refusals   explains a line that could not be read, beyond the fixed `messages`
"""
