"""Who sits where, on which device, and who may do what.

A one-phone game is a room in which one device holds every seat. Every action is a plain function
from a room to the next room; one that is refused raises and changes nothing.
"""
