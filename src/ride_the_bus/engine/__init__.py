"""The rules of the game: pure, with no clock, I/O or randomness of its own."""
