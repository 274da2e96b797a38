"""What each face is called, for those who cannot see it."""

from ...engine.errors import translatable
from .language import _

_NAMES = {
    "cat": translatable("Cat"),
    "bear": translatable("Bear"),
    "rabbit": translatable("Rabbit"),
    "frog": translatable("Frog"),
    "bird": translatable("Bird"),
    "owl": translatable("Owl"),
    "pig": translatable("Pig"),
    "panda": translatable("Panda"),
    "fox": translatable("Fox"),
    "dog": translatable("Dog"),
    "mouse": translatable("Mouse"),
    "lion": translatable("Lion"),
    "monkey": translatable("Monkey"),
    "dragon": translatable("Dragon"),
    "sheep": translatable("Sheep"),
    "octopus": translatable("Octopus"),
}


def face_name(face: str) -> str:
    return _(_NAMES[face])
