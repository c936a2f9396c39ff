An has Ha  # a title, to the second release
format: 2
edition: suspect-advanced
players: Ann, Sam, "Mum & Dad", Nana
me: Sam
hand: White, Rope, Spa
suspects: Scarlet, Mustard, White, Green, Peacock, Plum
weapons: Candlestick, Knife, Rope, Pistol
locations: Kitchen, Spa, Dining Room, Living Room, Hall

Ann asks Green, Hall: Nana shows
Sam asks Plum, Knife: Mum & Dad shows Knife  # at last
Mum & Dad asks Peacock, ?: ?
Nana has Pistol or Kitchen
Nana leaves
~ Ann accuses: wrong
