# Typed for the first release, which read it. Never change it.
format: 1
edition: suspect-advanced
players: Ann, Bob, Cat, Sophie
me: Bob
hand: White, Plum, Spa

An has Rope
An passes
Cat asks Gr, Ha: An shows
So asks Pi, Ki: An passes, Ca shows
Bo shows Pl to An
An accuses Gr, Kn, Ha: wrong
