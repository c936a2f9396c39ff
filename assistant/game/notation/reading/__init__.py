"""How a line becomes an entry. `notation.entry` runs these steps.

clean      reads the clean form, which needs no other step, and spells out names cut short in it
scanner    lists what each stretch of the line could be: a name, or words of the `vocabulary`
grammar    puts each word into a clause. Its docstring sets out the whole grammar.
meaning    turns the clauses into an entry
refusals   explains a line that could not be read, beyond the fixed `messages`
"""
