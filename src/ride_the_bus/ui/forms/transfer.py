"""The form that adds what a link from another phone holds to this browser's memory."""

from random import Random

from ..links import linked
from ..memory import transfer
from ..request import Accepted
from ..viewer import Viewer


def submit_transfer(viewer: Viewer, rng: Random) -> Accepted:
    arriving = transfer.unpacked(viewer.fields.get("data", ""))
    memory = transfer.with_arrival(viewer.memory, arriving, viewer.request.now)
    # The page shows that all has been added only if it finds that nothing is left to add.
    return viewer.accepted(linked("/move", data=viewer.fields["data"], done="yes"), memory=memory)
