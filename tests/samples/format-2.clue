Format 2: all that it adds
# This file stands for the games that users have saved. Never change it.
format: 2
edition: suspect-advanced
players: me, "Mum & Dad", Gran, Noah, Ivy
me: me
hand: White, Rope
table: Hall, Green
suspects: Scarlet, Mustard, White, Green, Peacock, "Salt and Pepper"
weapons: Candlestick, Knife, Rope, Pistol
locations: Kitchen, Spa, Dining Room, Living Room, Hall
rivals: mixed

me asks Salt and Pepper, Knife: Mum & Dad shows Salt and Pepper
Gran has Knife or Pistol  # a flash of silver
Noah has Scarlet, Spa or Kitchen
envelope has Peacock or Mustard
Gran leaves
Mum & Dad asks Knife, Pistol: nobody
~ Noah leaves
