"""What can be worked out about a game: exact odds, simulation, recaps and computer players."""
