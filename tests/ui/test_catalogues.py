"""Every language has every message, with the right placeholders."""

import re
from fractions import Fraction
from functools import cache
from io import BytesIO

import pytest

from ride_the_bus.engine.rules import make_rules
from ride_the_bus.ui.words.labels import labels
from ride_the_bus.ui.words.language import choose_language, language_names, speaking
from ride_the_bus.ui.words.numbers import average_amount, listed
from scripts.messages import extract_python, forms, languages, read_catalogue, source_messages

source = cache(source_messages)


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def placeholders(text):
    return set(re.findall(r"{[^{}]*}|[{}]", text))


def test_a_message_inside_an_f_string_is_found():
    file = BytesIO(b"""told = f"{said} {_('Put forward: {card}.', card=card)}" """)
    assert [texts for _, _, texts, _ in extract_python(file, ["_"])] == [("Put forward: {card}.",)]


def test_every_catalogue_is_compiled():
    assert list(language_names()) == ["en", *languages()]
    assert {"de", "es", "fr", "nl"} <= set(languages())


@pytest.mark.parametrize("language", languages())
def test_no_message_is_missing_or_stale(language):
    catalogue = read_catalogue(language)
    assert keys(catalogue) == keys(source()), "Run: python -m scripts.messages"
    assert [m.id for m in catalogue if m.fuzzy or not all(forms(m.string))] == []


@pytest.mark.parametrize("language", languages())
def test_placeholders_match(language):
    mismatched = [
        translation
        for message in read_catalogue(language)
        for translation in forms(message.string)
        if placeholders(translation) != placeholders(forms(message.id)[-1])
    ]
    assert mismatched == []


@pytest.mark.parametrize(
    ("chosen", "accepted", "language"),
    [
        ("", "de-AT,de;q=0.9,en;q=0.8", "de"),
        ("", "sv, en;q=0.5, NL-be; q=0.8", "nl"),
        ("", "fr;q=0, es;q=nonsense, ja", "en"),
        ("", "", "en"),
        ("es", "de", "es"),
        ("../de", "fr", "fr"),
    ],
)
def test_the_switch_beats_the_browser_and_the_browser_beats_english(chosen, accepted, language):
    assert choose_language(chosen, accepted) == language


@pytest.mark.parametrize(
    ("language", "game", "mean", "words"),
    [
        ("fr", "party", "1.94", "1,9 gorgée"),
        ("fr", "party", "1.96", "2,0 gorgées"),
        ("fr", "family", "0.5", "0,5 point"),
        ("fr", "family", "2.5", "2,5 points"),
        ("de", "party", "1.5", "1,5 Schlucke"),
        ("en", "family", "1", "1.0 points"),
    ],
)
def test_an_average_takes_its_languages_plural(language, game, mean, words):
    with speaking(language):
        assert average_amount(Fraction(mean), make_rules(game)) == words


@pytest.mark.parametrize(
    ("name", "word"), [("Inés", "e"), ("Íñigo", "e"), ("hilda", "e"), ("Hierro", "y"), ("Bo", "y")]
)
def test_a_spanish_list_says_e_before_an_i_sound(name, word):
    with speaking("es"):
        assert listed(labels(["Ada", name])).split()[1] == word
