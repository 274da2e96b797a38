"""Bring the catalogues up to date with the source: `python -m scripts.messages [LANGUAGE…]`."""

import ast
import sys
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "src" / "ride_the_bus"
LOCALE = PACKAGE / "ui" / "locale"


def extract_python(
    file: BinaryIO, keywords: Container[str], *_options: object, **_more: object
) -> Iterator[tuple[int, str, tuple[object, ...], list[str]]]:
    """Babel's own extractor does not look inside f-strings before Python 3.12."""
    for call in ast.walk(ast.parse(file.read())):
        if (
            isinstance(call, ast.Call)
            and isinstance(call.func, ast.Name)
            and call.func.id in keywords
        ):
            texts = tuple(
                each.value if isinstance(each, ast.Constant) else None for each in call.args
            )
            yield call.lineno, call.func.id, texts, []


def source_messages() -> Catalog:
    found = extract_from_dir(
        PACKAGE,
        method_map=[
            ("**.py", "scripts.messages:extract_python"),
            ("**.html", "jinja2.ext:babel_extract"),
        ],
        options_map={"**.html": {"silent": "false"}},
        keywords={"_": None, "translatable": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)},
    )
    template = Catalog(project="ride-the-bus", fuzzy=False)
    for file, line, message, _comments, context in found:
        template.add(message, locations=[(file, line)], context=context)
    return template


def catalogue_path(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "messages.po"


def read_catalogue(language: str) -> Catalog:
    with catalogue_path(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def languages() -> list[str]:
    return sorted(path.parts[-3] for path in LOCALE.glob("*/LC_MESSAGES/messages.po"))


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message's one form, or each of its plural forms."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def update(language: str, template: Catalog) -> None:
    path = catalogue_path(language)
    catalogue = read_catalogue(language) if path.exists() else _blank(language)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(
            file, catalogue, width=0, ignore_obsolete=True, include_lineno=False, sort_output=True
        )
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    missing = sum(not all(forms(message.string)) for message in catalogue)
    print(f"{language}: {missing} of {len(catalogue)} messages to translate")


def _blank(language: str) -> Catalog:
    header = f"# Ride the Bus in '{language}'. docs/languages.md says how these are made."
    return Catalog(
        locale=language,
        header_comment=header,
        project="ride-the-bus",
        version="",
        last_translator="",
        fuzzy=False,
    )


if __name__ == "__main__":
    messages = source_messages()
    for code in sys.argv[1:] or languages():
        update(code, messages)
