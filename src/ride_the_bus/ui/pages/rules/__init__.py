"""The house rules page, for one phone, for a room's host and for the adviser."""
