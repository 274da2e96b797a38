from ..engine.errors import RideTheBusError


class ExportError(RideTheBusError):
    """The site could not be written, and nothing was."""
