import base64
from dataclasses import replace

import pytest
from lxml import etree, html
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from explorer.evaluation import evaluate
from explorer.export.figures import write_figure
from explorer.export.report import write_report
from tests.evaluation import world

EXPERIMENTS = ["overlap", "wu-palmer", "plas-figure-3.1", "heylen-figure-7.5", "plas-table-3.13"]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return evaluate(world.open_world(tmp_path_factory.mktemp("world")), EXPERIMENTS)


def text_of(svg):
    return " ".join(etree.fromstring(svg).itertext())


@pytest.mark.parametrize("at", range(4))
def test_an_svg_renders_and_names_its_origin(results, at, tmp_path, qapp):
    figure = results[at].figures[0]
    write_figure(figure, tmp_path / "f.svg")
    assert QSvgRenderer(str(tmp_path / "f.svg")).isValid()
    text = text_of((tmp_path / "f.svg").read_bytes())
    for part in (figure.title, figure.about["Corpus"], "Invented", "cosine", "Version"):
        assert part in text


def test_pdf_and_png_are_drawn_on_white(results, tmp_path):
    for suffix in ("pdf", "PNG"):
        write_figure(results[0].figures[0], tmp_path / f"f.{suffix}")
    assert (tmp_path / "f.pdf").read_bytes().startswith(b"%PDF")
    image = QImage(str(tmp_path / "f.PNG"))
    colours = {image.pixelColor(x, image.height() // 3).name() for x in range(image.width())}
    assert {"#ffffff", "#2f4b7c"} <= colours


def test_a_models_name_is_not_read_as_markup(results, tmp_path):
    bars = results[1].figures[0]
    write_figure(replace(bars, groups=[r"$\x$<b>", *bars.groups[1:]]), tmp_path / "f.svg")
    assert r"$\x$<b>" in text_of((tmp_path / "f.svg").read_bytes())


def test_the_report_holds_everything_and_needs_no_other_file(results, tmp_path):
    write_report(results, tmp_path / "report.html")
    page = html.parse(tmp_path / "report.html").getroot()
    links = [link for _, _, link, _ in page.iterlinks()]
    assert [link[1:] for link in links if link[0] == "#"] == page.xpath("//section/@id")
    images = [link.removeprefix("data:image/svg+xml;base64,") for link in links if link[0] != "#"]
    figures = [figure for result in results for figure in result.figures]
    for image, figure in zip(images, figures, strict=True):
        assert figure.title in text_of(base64.b64decode(image))
    assert len(page.xpath("//table")) == 4
    assert "no proximity models" in page.get_element_by_id("plas-table-3.13").text_content()
