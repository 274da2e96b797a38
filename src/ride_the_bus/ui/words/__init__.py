"""Everything the game says about cards, calls and rules, in the language being spoken."""
