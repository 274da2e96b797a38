"""The games that one table plays in a row, and what they add up to."""
