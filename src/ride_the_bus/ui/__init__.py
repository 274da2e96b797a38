"""The screens and their forms, as plain functions that do no I/O.

Whoever hosts them loads the rooms that `room_key` and `table_key` name, then calls `show` for a
page or `submit` for a form. A room in the answer is saved before anything is shown.
"""

from .router import refuse, room_key, show, submit, table_key

__all__ = ["refuse", "room_key", "show", "submit", "table_key"]
