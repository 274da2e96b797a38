"""One sitting at the keyboard: asking people, playing computers and keeping the record."""

import io
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from time import sleep

from ...analysis.computers import best_move, level_to_move, next_move, position_to_choose_from
from ...api.story import names_in
from ...engine.choice import Choice
from ...engine.errors import BadInput, RideTheBusError
from ...engine.game import Game
from ...engine.moves import FLIP, Move
from ...engine.play import apply, checked
from ...engine.view import View, view_for
from ...ui.words.isolates import as_plain_text
from ...ui.words.language import _, explain
from ..record_files import resuming, save_game
from .offers import Offer, letter_of, offers_of, read_move
from .transcript import Transcript

# Each line that needs no answer waits less than the one before, so a long ride is soon told.
_FIRST_PAUSE, _QUICKENING = 0.5, 0.93


class Sitting:
    def __init__(self, game: Game, rng: Random, file: Path | None) -> None:
        """`file` holds the game as it stands, and is written again only after a move."""
        self.game, self.rng, self.file = game, rng, file
        self.people = [seat for seat in game.table.seats if not game.players[seat].cpu]
        if game.hides_hands and len(self.people) > 1:
            raise BadInput(
                "Hidden hands need a screen for each person. Here, play alone against computers."
            )
        self.transcript = Transcript()
        self.told, self.saved = game.opening or game, game
        self.keyboard = sys.stdin or io.StringIO()
        if isinstance(self.keyboard, io.TextIOWrapper):
            self.keyboard.reconfigure(errors="replace")
        self.is_live = self.keyboard.isatty() and sys.stdout.isatty()
        self.pause = _FIRST_PAUSE

    def play(self) -> None:
        """To the end, or until `quit`, the end of input or Ctrl-C."""
        try:
            self.transcript.welcome(self._view(self.game))
            with suppress(EOFError):
                while not self.game.is_over:
                    self.game = apply(self.game, self._next_move(), self.rng.choice)
                    self._tell()
        except KeyboardInterrupt:
            print()
            self._end()
            raise
        finally:
            self._save()
        self._end()

    def _next_move(self) -> Move:
        game = self.game
        if game.stage.plays_itself:
            return FLIP
        if level := level_to_move(game, lambda seat: game.players[seat].cpu):
            return next_move(game, level, self.rng)
        last = game.last
        if game.opening and last and last.called and last.called.redrawn:
            return last.move  # A call made at once with the others stands for its redraw too.
        self._save()
        _seen, choice = position_to_choose_from(game)
        return self._ask(self._view(game.opening or game), choice)

    def _tell(self) -> None:
        """What everyone chooses at once is told when the last has chosen."""
        if self.game.opening or self.game.stage.plays_itself:
            return
        seen, entries = self._view(self.game), self.game.version - self.told.version
        if not self.told.choosers:
            self.transcript.head(self._view(self.told), self.told.turn)
        if self.told.stage.plays_itself:
            self.transcript.scores(seen)  # A deal is told as the hands that it leaves.
            entries = 0
        for entry in reversed(list(islice(seen.latest(), entries))):
            sleep(self.pause if self.is_live else 0)
            self.pause *= _QUICKENING
            self.transcript.tell(entry, seen)
        self.told = self.game

    def _ask(self, seen: View, choice: Choice) -> Move:
        offers = offers_of(seen, choice)
        self.transcript.ask(seen, choice, offers)
        name = "" if choice.seat is None else as_plain_text(f"{names_in(seen)[choice.seat]} ")
        while True:
            line = self._read(f"{name}> ")
            try:
                if move := self._answer(line, seen, choice, offers):
                    self.pause = _FIRST_PAUSE
                    return checked(self.game, choice.seat, move)
            except RideTheBusError as error:
                self.transcript.say(explain(error), "bold")

    def _answer(self, line: str, seen: View, choice: Choice, offers: list[Offer]) -> Move | None:
        match line.lower():
            case "":
                return offers[0].move if len(offers) == 1 else None
            case "quit" | "exit":
                raise EOFError
            case "q" if not any(letter_of(each, offers) == "q" for each in offers):
                raise EOFError
            case "?" | "help":
                self.transcript.help()
            case "rules":
                self.transcript.rules(seen)
            case "scores":
                self.transcript.scores(seen)
            case "hint":
                # With a generator of its own, a hint changes no card and never changes its mind.
                best = best_move(seen, choice, Random(seen.version))
                [label] = (each.label for each in offers if each.move == best)
                self.transcript.say(f"{_('The best move')}: {label}")
            case _:
                return read_move(line, offers)
        return None

    def _read(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        line = self.keyboard.readline()
        if not self.is_live or not line.endswith("\n"):
            # Only a terminal shows what was typed, and ends the prompt's line.
            print("" if self.is_live else "".join(filter(str.isprintable, line[:80])))
        if not line:
            raise EOFError
        return line.strip().lstrip("\ufeff")

    def _end(self) -> None:
        if self.game.is_over:
            self.transcript.results(self._view(self.game))
            return
        self.transcript.scores(self._view(self.told))
        if self.file:
            print(_("To play on: {command}", command=resuming(self.file)))

    def _view(self, game: Game) -> View:
        return view_for(game, self.people)

    def _save(self) -> None:
        if self.file and self.game is not self.saved:
            save_game(self.game, self.file)
            self.saved = self.game
