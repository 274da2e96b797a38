"""Room ids, which nobody can guess, and join codes, which anybody can read aloud."""

import re
import unicodedata
from random import Random

# No vowels, so a code spells no word; no digits, and no two letters that look or sound alike.
CODE_LETTERS = "BCHJKMPRTWXZ"
CODE_LENGTH = 6

_CODE = re.compile(f"([{CODE_LETTERS}]{{{CODE_LENGTH}}})")
_CODE_IN_TEXT = re.compile(rf"\b{_CODE.pattern}\b", re.ASCII)
_CODE_IN_LINK = re.compile(f"/(?:JOIN|TABLE)/{_CODE_IN_TEXT.pattern}", re.ASCII)
_ID = re.compile("[0-9a-f]{32}")
_ID_IN_TEXT = re.compile(rf"\b{_ID.pattern}\b", re.ASCII)


def new_id(rng: Random) -> str:
    return f"{rng.getrandbits(128):032x}"


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def id_in(typed: str) -> str | None:
    """The room id in a pasted link or address."""
    found = _ID_IN_TEXT.search(typed[:1000])
    return found[0] if found else None


def new_code(rng: Random) -> str:
    return "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """The code as typed, in any letter case and spacing, or as it stands in a pasted invitation."""
    text = unicodedata.normalize("NFKC", typed[:1000]).upper()
    bare = _CODE.fullmatch("".join(filter(str.isalnum, text)))
    found = bare or _CODE_IN_LINK.search(text) or _CODE_IN_TEXT.search(text)
    return found[1] if found else None
