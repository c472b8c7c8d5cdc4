"""A page that opens with its built inputs keeps its built examples, so those must be right."""

from tests.browser.test_attaching_play import open_without_play
from tests.tab import View

CALCULATORS = """() => [...document.querySelectorAll("[data-calculator] > .widget-body")].map(
    (body) => {
        const copy = body.cloneNode(true);
        for (const link of copy.querySelectorAll("a[href]")) link.href = link.href;
        return copy.innerHTML;
    })"""


def test_each_built_example_is_what_python_draws(reader, server, site):
    paths = [
        file.parent.relative_to(site).as_posix() + "/"
        for file in sorted(site.rglob("index.html"))
        if View(file.read_text(encoding="utf-8")).having("data-calculator")
    ]
    assert len(paths) > 10
    for path in paths:
        built = open_without_play(reader, server, path, "refused").page.evaluate(CALCULATORS)
        # After a reload, Python draws every calculator.
        assert reader.reload().page.evaluate(CALCULATORS) == built, path
    reader.faults.clear()
