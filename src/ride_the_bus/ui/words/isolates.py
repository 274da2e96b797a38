"""Marks players' names within sentences, so that a name cannot disturb the text around it."""

import re
import unicodedata

_NAME = re.compile("\u2068(.*?)\u2069")


def isolated(name: str) -> str:
    """The name between Unicode's isolate marks.

    They keep a right-to-left name from reordering its sentence, and let the functions below find
    it.
    """
    return f"\u2068{name}\u2069"


def with_names_marked(html: str) -> str:
    """Put the names in a page's sentences into elements that a translating browser leaves alone."""
    pieces: list[str] = []
    done, at = 0, html.find("\u2068")
    while at >= 0 and (end := html.find("<", at)) >= 0:
        start = html.rfind(">", 0, at) + 1
        is_text = html.rfind("<", 0, at) < start and not html.startswith("</textarea", end)
        if is_text:
            text = html[start:end].replace("\u2068", '<bdi translate="no">')
            pieces += html[done:start], "<span>", text.replace("\u2069", "</bdi>"), "</span>"
            done = end
        at = html.find("\u2068", end if is_text else at + 1)
    return "".join([*pieces, html[done:]])


def as_plain_text(text: str) -> str:
    """Remove the marks, which some apps and terminals draw, except around right-to-left names."""

    def plain(name: re.Match[str]) -> str:
        directions = map(unicodedata.bidirectional, name[1])
        return name[0] if {"R", "AL"}.intersection(directions) else name[1]

    return _NAME.sub(plain, text)
