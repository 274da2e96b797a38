"""Who is in a room, on which phone, and who has its controls."""
