"""A game that a program holds and plays."""

from collections.abc import Mapping, Sequence
from copy import copy, deepcopy
from datetime import date
from secrets import SystemRandom
from typing import Any, Self

from ..analysis.computers import best_move, computers_played
from ..engine.errors import BadInput, IllegalMove, quoted
from ..engine.game import daily_ride
from ..engine.notation import (
    EntryJson,
    as_integer,
    as_list,
    read_live_move,
    read_setup,
    write_entry,
    write_move,
)
from ..engine.play import apply
from ..engine.record import Record, replay, write_record
from ..engine.state import State, write_state
from ..engine.view import open_view, view, view_for
from .arguments import HouseRules, as_entry, dealer


class Game:
    """One game, from the deal to its end. A call that raises has changed nothing."""

    def __init__(
        self,
        players: Sequence[str | Mapping[str, object]],
        *,
        game: str = "party",
        rules: HouseRules | None = None,
        seed: int | None = None,
    ) -> None:
        """Players are names, or as in a record: `{"name": "Robo", "cpu": "hard"}`."""
        seats = [{"name": p} if isinstance(p, str) else p for p in as_list(players, "The players")]
        dealt = read_setup({"game": game, "rules": rules, "players": seats})
        self._rng = dealer(seed)
        self._game = computers_played(dealt, self._rng)

    @classmethod
    def replay(cls, record: Mapping[str, object], *, seed: int | None = None) -> Self:
        """The game exactly as a record leaves it. If it is not over, it can be played on."""
        game = cls.__new__(cls)
        game._rng = dealer(seed)
        game._game = replay(record)
        return game

    @classmethod
    def daily(cls, day: date, name: str = "") -> Self:
        """That day's ride: ten trips of Hop Off, on the same cards for everyone."""
        if not isinstance(day, date):
            raise BadInput("The day must be a datetime.date, not {day}.", day=quoted(day))
        game = cls.__new__(cls)
        game._rng = dealer(None)
        game._game = daily_ride(day.isoformat()[:10], name)
        return game

    @property
    def over(self) -> bool:
        return self._game.is_over

    @property
    def state(self) -> State:
        return write_state(open_view(self._game))

    @property
    def record(self) -> Record:
        return write_record(self._game)

    def view(self, seat: int | None) -> State:
        """The state as that seat may see it, or with None as an onlooker may."""
        if seat is not None and not 0 <= as_integer(seat, "The seat") < len(self._game.players):
            raise BadInput("There is no seat {seat}.", seat=quoted(seat))
        return write_state(view(self._game, seat))

    def play(self, move: str | Mapping[str, object], /, **details: object) -> list[EntryJson]:
        """Make a move, as in `play("red")` or `play("give", to=1)`, and let the computers follow.

        Returns what this added to the log, with the cards that were turned.
        """
        made, since = read_live_move({**as_entry(move), **details}), self._game.version
        self._game = computers_played(apply(self._game, made, self._rng.choice), self._rng)
        return [write_entry(entry) for entry in self._game.log(since)]

    def best_move(self) -> EntryJson:
        """The solver's call for this set. Where there is no call, what a computer would do."""
        seen = view(self._game, self._game.turn)
        if seen.choice is None:
            raise IllegalMove("The game is over.")
        return write_move(best_move(seen, seen.choice, self._rng))

    def narrate(self) -> list[str]:
        """The story so far, a line for each thing that happened. It hides nothing."""
        # The words come with the screens, which most programs never need to load.
        from .story import story

        return story(open_view(self._game))

    def copy(self) -> Self:
        """A game to try moves on. If this one is seeded, the copy draws as it would."""
        return copy(self)

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        rng = self._rng if isinstance(self._rng, SystemRandom) else copy(self._rng)
        vars(twin).update(vars(self), _rng=rng)
        return twin

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        """The engine's values never change, so only what a subclass adds has depth."""
        twin = memo[id(self)] = copy(self)
        added = {name: each for name, each in vars(self).items() if name not in ("_game", "_rng")}
        vars(twin).update(deepcopy(added, memo))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """As its record: a long log is too deep a chain for pickle, and its classes are private."""
        rng = None if isinstance(self._rng, SystemRandom) else self._rng
        return {**vars(self), "_game": self.record, "_rng": rng}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _game=replay(state["_game"]), _rng=state["_rng"] or dealer(None))

    def __repr__(self) -> str:
        game = self._game
        if ending := self.state["ending"]:
            now = f"over ({ending})"
        elif game.turn is None:
            now = f"{game.stage.name}, a card to flip"
        else:
            now = f"{game.stage.name}, {game.players[game.turn].name!r} to move"
        scores = ", ".join(f"{player.name!r} {player.score}" for player in game.players)
        return f"<{type(self).__name__} {game.rules.game}, version {game.version}: {now}; {scores}>"

    def _repr_html_(self) -> str:
        """Someone may be playing in the notebook, so computers' hidden hands stay face down."""
        from .notebook import drawing

        people = [seat for seat, player in enumerate(self._game.players) if not player.cpu]
        return drawing(view_for(self._game, people))
