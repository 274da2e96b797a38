import pytest
from jinja2 import Environment, TemplateAssertionError, UndefinedError
from markupsafe import Markup

from ride_the_bus.ui.render.templates import environment

VALUES = ["plain", "", "<b>", "a & b", "it's", '"', Markup("<i>"), 7, 0.5, None, True, ["<"]]
TEMPLATES = [
    "{{ value }}",
    "{{ value if value }}{{ '<' if not value else value }}",
    "{{ 'a' if value else '>' }}{{ 1 if value else 'b' if value is none }}",
    "{{ [value][0] }}{{ [value, value][1:] | join('&') }}{{ '<' ~ value }}",
    "{% macro m(a, b=a) %}<{{ a }}{{ b }}>{% endmacro %}{{ m(value) }}{{ m(b=m(1), a=value) }}",
    "{% macro m() %}{{ kwargs['a'] }}{% endmacro %}{{ m(a=value) }}{{ m(**{'a': value}) }}",
    "{% macro m(a) %}{{ caller(a) }}{% endmacro %}{% call(b) m(*[value]) %}<{{ b }}>{% endcall %}",
    "{% for each in [value, 1] %}{{ loop.index }}{{ loop.cycle(each, '>') }}{% endfor %}",
    "{% set kept %}<p>{{ value }}{% endset %}{{ kept }}",
]


@pytest.mark.parametrize("source", TEMPLATES)
def test_a_template_gives_what_jinja_itself_would(source):
    ours, jinjas = (
        each.from_string(source) for each in (environment(), Environment(autoescape=True))
    )
    for value in VALUES:
        assert ours.render(value=value) == jinjas.render(value=value)


def test_an_unknown_name_is_an_error():
    with pytest.raises(UndefinedError, match="nobody"):
        environment().from_string("{{ nobody }}").render()


def test_a_parameter_cannot_hide_a_name_of_the_compiled_code():
    with pytest.raises(TemplateAssertionError, match="cannot be called missing"):
        environment().from_string("{% macro m(missing) %}{% endmacro %}")
