"""The screens and their forms, as plain functions that do no I/O.

The caller, which is the server or the offline site, loads the rooms that `room_key` and
`phone_room_key` name. It then calls `show` for a page or `submit` for a form. If the answer
contains a room, the caller saves that before it shows anything.
"""

from .router import is_page, phone_room_key, refuse, room_key, show, submit

__all__ = ["is_page", "phone_room_key", "refuse", "room_key", "show", "submit"]
