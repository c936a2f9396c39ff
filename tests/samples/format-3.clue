title: Bob has Seil
# This file stands for the games that users have saved. Never change it.
format: 3
edition: a-box-that-is-not-installed
players: Ann, Bob, Cat
me: Ann
hand: Frau Weiß, Dolch, Küche
rules: board game
language: de
kinds: suspect, item, room
suspects: Oberst von Gatow, Professor Bloom, Fräulein Gloria, Frau Weiß
weapons: Dolch, Leuchter, Seil, Rohrzange
locations: Halle, Küche, Wintergarten, "Bed and Breakfast"
short names: Bed and Breakfast: B&B
other names: Oberst von Gatow: Mustard; Seil: Strick, Tau
help: hints
help taken: 2 hints, 1 check, 3 whys, 1 what if, 1 full help

Ann asks Oberst von Gatow, Seil, Bed and Breakfast: Bob shows Seil
Bob asks Professor Bloom, Leuchter, Halle: Cat says no by mistake, nobody

mark Cat has Leuchter  # a hunch
mark Bob lacks Halle
mark Cat may have Wintergarten
mark envelope has Fräulein Gloria
