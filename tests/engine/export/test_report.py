from base64 import b64decode

from lxml import html

from engine.control import Control
from engine.export.document import Chart, Section
from engine.export.report import report_blocks, report_html
from engine.messages import msg


def page(*tables, **parts):
    return html.fromstring(report_html([Section(msg("K-Means"), tables, **parts)], Control()))


def on_paper(table):
    blocks = report_blocks([Section(msg("K-Means"), [table])], Control(), on_paper=True)
    return html.fromstring("".join(blocks))


def test_users_text_never_becomes_markup(table_of, png):
    text = '"><b>x</b><script>1</script>'
    report = page(
        table_of({text: [text]}, title=text),
        facts=[(msg("Source"), text)],
        notes=[msg("{value}", value=text)],
        charts=[Chart(text, png)],
    )
    assert not report.xpath("//b | //script")
    assert report.text_content().count(text) == 6


def test_pictures_are_inside_the_page(png):
    (address,) = page(charts=[Chart("Plot", png)]).xpath("//@src | //@href")
    assert b64decode(address.removeprefix("data:image/png;base64,")) == png


def test_a_short_table_is_whole_and_a_long_one_says_what_is_left_out(table_of):
    assert len(on_paper(table_of({"n": range(50)})).xpath("//td")) == 50
    assert len(page(table_of({"n": range(1000)})).xpath("//td")) == 1000
    assert "first 25 of 5,000 rows" in on_paper(table_of({"n": range(5000)})).text_content()
    assert "first 1,000 of 5,000 rows" in page(table_of({"n": range(5000)})).text_content()


def test_on_paper_a_wide_table_is_folded_and_repeats_its_first_column(table_of):
    report = on_paper(table_of({f"measurement{n}": [n] for n in range(12)}))
    bands = [[cell.text for cell in row] for row in report.xpath("//tr[td]")]
    assert len(bands) > 1
    assert {tuple(band[:2]) for band in bands} == {("1", "0")}
    assert [cell for band in bands for cell in band[2:]] == [str(n) for n in range(1, 12)]
