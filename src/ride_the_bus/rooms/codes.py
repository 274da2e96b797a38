"""Room ids, which nobody can guess, and join codes, which anybody can read aloud."""

import re
import unicodedata
from random import Random

# No vowels, so a code spells no word; no digits, and no two letters that look or sound alike.
CODE_LETTERS = "BCHJKMPRTWXZ"
CODE_LENGTH = 6

_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_ID = re.compile("[0-9a-f]{32}")


def new_id(rng: Random) -> str:
    return f"{rng.getrandbits(128):032x}"


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def new_code(rng: Random) -> str:
    return "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """The code in what someone typed, in any letter case and with any spaces or dashes."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:64]))).upper()
    return code if _CODE.fullmatch(code) else None
