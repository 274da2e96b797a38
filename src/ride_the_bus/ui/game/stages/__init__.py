"""One presenter for each stage of the engine. The rest of `ui` does not import the stages."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from ....engine.board import Board
from ....engine.flow import Stage
from ....engine.stages.bluff import Bluff
from ....engine.stages.bus import Bus
from ....engine.stages.calls import Calls
from ....engine.stages.deal import Deal
from ....engine.stages.gauntlet import Gauntlet
from ....engine.stages.invitation import Invitation
from ....engine.stages.over import Over
from ....engine.stages.pyramid import Pyramid
from ....engine.stages.race import Race
from ....engine.stages.rows import Rows
from ....engine.stages.tiebreak import Tiebreak
from ....engine.stages.trips import Trips
from ..presenter import Presenter
from .bluff import BluffPresenter, LastAnswersPresenter
from .bus import BusPresenter
from .calls import CallsPresenter
from .deal import DealPresenter
from .gauntlet import GauntletPresenter
from .invitation import InvitationPresenter
from .over import OverPresenter
from .pyramid import PyramidPresenter
from .race import RacePresenter
from .rows import RowsPresenter
from .tiebreak import TiebreakPresenter
from .trips import TripsPresenter

showdown_presenter = partial(BluffPresenter, Bluff(Board()))


def last_answers_presenter(stage: Stage) -> Callable[..., Presenter[Stage]]:
    assert isinstance(stage, Bluff)
    return partial(LastAnswersPresenter, stage)


def presenter_for(stage: Stage) -> Callable[..., Presenter[Stage]]:
    match stage:
        case Calls():
            return partial(CallsPresenter, stage)
        case Deal():
            return partial(DealPresenter, stage)
        case Race():
            return partial(RacePresenter, stage)
        case Trips():
            return partial(TripsPresenter, stage)
        case Pyramid():
            return partial(PyramidPresenter, stage)
        case Bluff():
            return partial(BluffPresenter, stage)
        case Rows():
            return partial(RowsPresenter, stage)
        case Tiebreak():
            return partial(TiebreakPresenter, stage)
        case Invitation():
            return partial(InvitationPresenter, stage)
        case Bus():
            return partial(BusPresenter, stage)
        case Gauntlet():
            return partial(GauntletPresenter, stage)
        case Over():
            return partial(OverPresenter, stage)
        case unknown:
            assert_never(unknown)
