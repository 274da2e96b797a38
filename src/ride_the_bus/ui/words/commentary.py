"""The table view's one line of commentary. It teases luck, and never people."""

from ...engine.errors import translatable
from ...rooms.evening.remarks import Remark, Topic
from ...rooms.model import Room
from .labels import evening_labels
from .language import _
from .sides import tickets

# Every {count} is 2 or more, so none of these needs a singular.
LINES: dict[Topic, str] = {
    "lucky-run": translatable("{count} right calls in a row for {name}. The deck has a favourite."),
    "unlucky-run": translatable("The deck has said no to {name} {count} times in a row."),
    "run-of-misses-ends": translatable(
        "After {count} misses in a row, the deck relents for {name}."
    ),
    "near-miss": translatable("One card from home: {count} times tonight for {name}."),
    "jackpot-again": translatable("Jackpot number {count} tonight for {name}!"),
    "payback": translatable("What goes around comes around: {name} pays {other} back."),
    "spots-bluffs": translatable("{name} has spotted {count} bluffs tonight."),
    "caught-again": translatable("The cards have given {name} away {count} times tonight."),
    "rides-again": translatable("Ride number {count} tonight for {name}. The bus knows the way."),
    "first-ride": translatable("After {count} buses without {name}, this one stops."),
    "escapes-again": translatable("Escape number {count} tonight for {name}!"),
    "first-escape": translatable("{name} escapes at last, on ride number {count}!"),
    "all-for": translatable("{count} for {name}, and nobody against."),
    "all-against": translatable("{count} back the deck. {name} can surprise them all."),
    "alone-for": translatable("{name} alone backs {other} against the deck."),
    "alone-against": translatable("{name} alone backs the deck against {other}."),
    "sure-side-for": translatable("{name}, right {count} times out of {count}, backs {other}."),
    "sure-side-against": translatable(
        "{name}, right {count} times out of {count}, backs the deck."
    ),
    "lead-lost": translatable("{name} has taken the evening’s lead from {other}."),
    "always-against": translatable("{name} has ridden {count} times. {other} said no every time."),
    "always-right": translatable("{name} has picked the right side {count} times out of {count}."),
    "always-rode": translatable("The bus has stopped for {name} {count} times out of {count}."),
    "never-rode": translatable("{count} buses have left without {name}, who has yet to ride."),
    "good-advice": translatable("Advice from {name} has been right {count} times out of {count}."),
    "leads": translatable("{name} leads the evening by {tickets}."),
}


def commentary(remark: Remark | None, room: Room) -> str:
    if remark is None:
        return ""
    names, (topic, about, figure, other) = evening_labels(room), remark
    second = "" if other is None else names[other]
    return _(LINES[topic], name=names[about], other=second, count=figure, tickets=tickets(figure))
