title: A game in mid-play
# The table and its turns are simulated.
format: 3
edition: suspect-advanced
players: Ann, Bob, Cat, Dan
me: Ann
hand: Candlestick, Knife, Peacock
suspects: Scarlet, Mustard, White, Green, Peacock, Plum
weapons: Candlestick, Knife, Rope, Pistol
locations: Kitchen, Spa, Dining Room, Living Room, Hall

Ann asks Scarlet, Knife: Cat shows Scarlet
Bob asks Plum, White: Cat shows
Cat asks Knife, Dining Room: Ann shows Knife
Dan asks Green, White: Bob shows
Ann asks Rope, Knife: nobody
Bob asks Mustard, Kitchen: Dan shows
Cat asks Pistol, Knife: Dan shows
Dan asks White, Kitchen: Bob shows
