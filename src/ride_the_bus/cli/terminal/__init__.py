"""A game as a scrolling transcript, which suits a terminal, a pipe and a screen reader alike."""
