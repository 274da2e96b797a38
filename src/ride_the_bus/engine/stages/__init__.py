"""The stages of a game. None imports another: `flow` says which follows which."""
