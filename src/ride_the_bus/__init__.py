"""Ride the Bus: the card game of four calls."""
