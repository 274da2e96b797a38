"""Screens and forms as plain functions that do no I/O.

Whoever hosts them loads the room that `room_key` names, then calls `show` for a page or `submit`
for a form. What `submit` accepts is saved before anything is shown.
"""

from .router import refuse, room_key, show, submit

__all__ = ["refuse", "room_key", "show", "submit"]
