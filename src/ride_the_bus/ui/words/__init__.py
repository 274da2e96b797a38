"""The sentences about cards, calls and rules, translated into the current language."""
