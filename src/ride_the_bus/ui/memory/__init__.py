"""What a browser remembers from one visit to the next."""
