"""Dealing a room's games and playing them."""
