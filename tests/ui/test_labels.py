import pytest

from ride_the_bus.ui.words.isolates import isolated, with_names_marked

ADA, BO = isolated("Ada"), isolated("Bo")


def test_names_in_sentences_are_marked():
    html = f'<p title="{ADA}">{ADA} gives {BO} 2</p><p>{BO}</p>'
    ada, bo = (f'<bdi translate="no">{name}</bdi>' for name in ("Ada", "Bo"))
    marked = f'<p title="{ADA}"><span>{ada} gives {bo} 2</span></p><p><span>{bo}</span></p>'
    assert with_names_marked(html) == marked


@pytest.mark.parametrize("html", [f'<a title="{ADA} {BO}">x</a>', f"<textarea>{ADA}</textarea>"])
def test_names_stay_as_they_are_where_an_element_cannot_stand(html):
    assert with_names_marked(html) == html
