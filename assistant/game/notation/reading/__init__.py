"""How a line becomes an entry. `notation.entry` runs these steps.

clean      takes a saved game's commonest lines whole, and spells out the names in other clean ones
scanner    lists what each stretch of the line could be: a name, or words of the `vocabulary`
grammar    puts each word into a clause. Its docstring sets out the whole grammar.
meaning    turns the clauses into an entry
refusals   explains a line that could not be read, beyond the fixed `messages`
"""
