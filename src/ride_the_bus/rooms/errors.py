"""The errors that a room raises, in addition to those of the engine."""

from ..engine.errors import RideTheBusError


class NotYours(RideTheBusError):
    """This device may not do that."""


class Stale(RideTheBusError):
    """The request was made from an outdated screen: the game has moved on since."""


class PhoneIsFull(RideTheBusError):
    """A game on one phone has no space for another player, though a shared room would."""


class HandsWouldShow(RideTheBusError):
    """People who share a phone cannot hide their hands from each other."""
