"""Questions and calls in words."""

from ...engine.errors import translatable
from ...engine.questions import Question
from ...engine.rules import Rules
from .cards import capitalised
from .language import _

# For each question: what the board asks, and what its stop on the route is called.
_QUESTIONS: dict[Question, tuple[str, str]] = {
    "colour": (translatable("Red or black?"), translatable("Colour")),
    "height": (translatable("Higher or lower?"), translatable("Hi / Lo")),
    "range": (translatable("Inside or outside?"), translatable("In / Out")),
    "suit": (translatable("Which suit?"), translatable("Suit")),
    "have": (translatable("Do you have the suit?"), translatable("Suit")),
    "opening": (translatable("Turn the first card"), translatable("Start")),
    "picture": (translatable("No pictures, please"), translatable("Card")),
    "high-card": (translatable("Under ten, please"), translatable("Card")),
}

# In the order of the buttons, which is that of the rank strip above them.
CALL_WORDS = {
    "red": translatable("red"),
    "black": translatable("black"),
    "lower": translatable("lower"),
    "inside": translatable("inside"),
    "same": translatable("same"),
    "higher": translatable("higher"),
    "outside": translatable("outside"),
    "hearts": translatable("hearts"),
    "diamonds": translatable("diamonds"),
    "clubs": translatable("clubs"),
    "spades": translatable("spades"),
    "have": translatable("have it"),
    "new": translatable("new suit"),
    "flip": translatable("flip"),
}

_ON_EQUAL = {
    "lose": translatable("{cards} loses both ways."),
    "wrong": translatable("{cards} loses both ways."),
    "either": translatable("{cards} wins both ways."),
    "inside": translatable("{cards} counts as inside."),
    "outside": translatable("{cards} counts as outside."),
    "higher": translatable("{cards} counts as higher."),
    "same": translatable("{cards} wins only for Same."),
    "redraw": translatable("{cards} means a redraw."),
}


def question_text(question: Question) -> str:
    return _(_QUESTIONS[question][0])


def stop_name(question: Question) -> str:
    return _(_QUESTIONS[question][1])


def call_word(call: str) -> str:
    """The call as it is written inside a sentence."""
    return _(CALL_WORDS[call])


def call_label(call: str) -> str:
    return capitalised(call_word(call))


def on_equal_text(value: str, cards: str) -> str:
    """What the `tie` or `edge` rule does with these cards, as a sentence not yet capitalised."""
    return _(_ON_EQUAL[value], cards=cards)


def aces_text(rules: Rules) -> str:
    return _("Aces are high.") if rules.aces == "high" else _("Aces are low.")


def tiebreak_text(rules: Rules) -> str:
    if rules.tiebreak == "low-card":
        return _("The lowest card rides.")
    return _("The highest card rides.")
