"""A screen as a few lines of text, with the marks that its styles would show."""

from html.parser import HTMLParser

_VOID = {"input", "link", "meta", "wbr"}
_LINES = {"header", "h2", "tr", "dl"}
_LINE_CLASSES = {
    *("scores", "gauge", "route", "pile", "contenders", "verdict", "notice", "summary", "note"),
    *("calls", "row", "banner", "alert", "panel", "outlook", "stop", "receipts", "own-hand"),
}
_MARKS = ("now", "next", "lit", "newest", "turned", "right", "wrong", "redrawn", "rides", "plain")
_FURNITURE = {
    "reconnecting",
    "unseen",
    "close-up",
    "lanes",
    "invitation",
    "join-corner",
    "remote",
    "hint",
}
_MOTIONS = ("enter", "drive", "bump", "crash", "arrive")


class Element:
    def __init__(self, tag, attrs):
        self.tag, self.attrs, self.children = tag, dict(attrs), []
        self.classes = (self.attrs.get("class") or "").split()

    def descendants(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()


class _Tree(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = [Element("", [])]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs)
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self.open.pop()

    def handle_data(self, data):
        self.open[-1].children.append(data.replace("\n", " "))


def read_screen(html):
    lines = (" ".join(line.split()) for line in _read(_Tree(html).open[0]).split("\n"))
    return [line.strip("| ") for line in lines if line.strip("| ")]


def _read(node):
    if isinstance(node, str):
        return node
    if _is_left_out(node):
        return ""
    text = _said(node, "".join(map(_read, node.children)))
    if node.tag in _LINES or _LINE_CLASSES & set(node.classes):
        return f"\n{text}\n"
    if node.tag in ("li", "td", "th"):
        return f" {text} |"
    return text if node.tag in ("bdi", "i") else f" {text} "


def _camp(node):
    """Its faces are read as their moods."""
    moods = (each.classes[2:] or ["calm"] for each in node.descendants() if "face" in each.classes)
    return f"{''.join(map(_read, node.children))} {' '.join(f'({mood[0]})' for mood in moods)}"


def _is_left_out(node):
    is_furniture = _FURNITURE & set(node.classes)
    is_description = node.tag == "span" and "hidden" in node.attrs
    return is_furniture or is_description or node.tag == "noscript" or "popover" in node.classes


def _said(node, text):
    attrs, classes = node.attrs, node.classes
    marks = "".join(f"({mark})" for mark in _MARKS if mark in classes)
    if "card" in classes:
        face = "_" if "gap" in classes else "#" if "back" in classes else text.strip()
        suit = "" if face in "_#" else classes[1][0].upper()
        return face + suit + marks
    if "bus" in classes:
        return "".join(f"(bus:{motion})" for motion in _MOTIONS if motion in classes) or "(bus)"
    if node.tag == "i" and (marks or "open" in classes):
        return f" {marks or '…'} "
    if "beat" in classes:
        return f"\n(after {attrs['data-hold']} ms of: {text})\n"
    if "spotlight" in classes:
        return f"\n(spotlight {attrs['data-kind']}: {text})\n"
    if "camps" in classes:
        camps = (each for each in node.children if isinstance(each, Element))
        return f"\n{' | '.join(map(_camp, camps))}\n"
    if "pips" in classes:
        filled = sum(each.tag == "svg" for each in node.descendants())
        return "x" * filled + "." * (sum(each.tag == "i" for each in node.descendants()) - filled)
    if "deck" in classes:
        bars = (each.attrs["width"] for each in node.descendants() if each.tag == "rect")
        return f"{text} {''.join(bars)}"
    if "strip" in classes:
        return f"\n{attrs['aria-label']}\n"
    if "data-timer" in attrs:
        return f"\n(presses {attrs['value']} after {attrs['data-timer']} ms)\n"
    if "data-say" in attrs:
        return ""
    if node.tag == "button":
        return f"[{text.strip()}]"
    if attrs.get("data-cues"):
        return f"{text}\n(cue: {attrs['data-cues']})"
    return f"{marks} {text}" if marks else text
