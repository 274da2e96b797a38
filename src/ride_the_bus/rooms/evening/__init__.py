"""An evening is the games that a group plays one after another, and what they add up to."""
