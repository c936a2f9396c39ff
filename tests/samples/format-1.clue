Every key and every entry of format 1
# This file stands for the games that users have saved. Never change it.
format: 1
edition: classic
players: Ann, Bob, Mary Jo, Zoë
me: Ann  # that's me
hand: Plum, Knife, Hall, Attic
table: Study
suspects: Scarlet, Mustard, White, Green, Peacock, Plum
weapons: Candlestick, Knife, Lead Pipe, Revolver, Rope, Wrench
locations: Kitchen, Ballroom, Attic, Dining Room, Billiard Room, Library, Lounge, Hall, Study
hand sizes: 4, 4, 4, 3
face down: 2
direction: right
answers: all
rivals: sharp

Ann asks Green, Rope, Kitchen: Zoë shows Green, Bob shows Kitchen
Zoë asks White, Wrench, Lounge: Mary Jo shows
Mary Jo asks Scarlet, ?, Library: Bob skipped, Zoë shows
Bob asks Mustard, Revolver, Ballroom: Zoë passes, ?
Ann passes
Zoë asks ?, ?, ?: ?
Mary Jo asks Peacock, Rope, Study: nobody
Bob has Candlestick
Bob lacks Mustard, Library
face down has Lounge
envelope lacks Billiard Room
Mary Jo reveals White
Ann shows Plum to Bob
# Bob was not listening.
~ Bob asks Plum, Knife, Hall: nobody
Bob accuses: wrong
Zoë accuses Peacock, Rope, Library: wrong
Ann accuses Peacock, Rope, Ballroom: right  # at last
