A practice game, part played
format: 1
edition: suspect
players: Ann, Bob, Cat, Dan
me: Ann
hand: Knife, Rope
table: Green
suspects: Scarlet, Mustard, White, Green, Peacock, Plum
weapons: Candlestick, Knife, Rope
locations: Kitchen, Spa, Dining Room
rivals: sharp
practice: 2024

Ann asks Scarlet, Spa: Dan shows Scarlet
Bob asks Mustard, Kitchen: Cat shows
Cat asks Mustard, Spa: Dan shows
Dan asks Peacock, Plum: Cat shows
Ann asks Plum, Spa: Cat shows Plum
Bob asks Scarlet, Knife: Dan shows
