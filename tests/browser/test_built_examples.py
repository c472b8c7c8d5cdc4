"""A page that opens with its built inputs keeps its built examples, so those must be right."""

from playwright.sync_api import expect

from tests.browser.slow_downloads import PLAY, SHELL
from tests.tab import View

READ_CALCULATORS = """() => [...document.querySelectorAll("[data-calculator] > .widget-body")].map(
    (body) => {
        const copy = body.cloneNode(true);
        for (const link of copy.querySelectorAll("a[href]")) link.href = link.href; // absolute
        return copy.innerHTML;
    })"""

NOTE_FIRST_EVENT = """const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
        if (value?.states && value.seed) window.firstEvent ??= value;
        return stringify(value, ...rest);
    };"""


def test_each_built_example_is_what_python_draws(reader, server, site):
    paths = [
        file.parent.relative_to(site).as_posix() + "/"
        for file in sorted(site.rglob("index.html"))
        if View(file.read_text(encoding="utf-8")).having("data-calculator")
    ]
    assert len(paths) > 10
    for path in paths:
        reader.empty_the_cache()
        server.refused = [SHELL]
        reader.page.goto(reader.url + path)
        built = reader.page.evaluate(READ_CALCULATORS)
        reader.empty_the_cache()
        server.refused = [PLAY]
        # After a reload, Python draws every calculator except the slow charts.
        assert reader.reload().page.evaluate(READ_CALCULATORS) == built, path
    reader.faults.clear()  # The shell and play were refused on purpose.


def test_the_examples_are_kept_only_on_a_fresh_visit_with_no_link(reader):
    def are_kept(tab):
        return tab.page.evaluate("() => firstEvent.inputs_are_as_built")

    reader.page.context.add_init_script(NOTE_FIRST_EVENT)
    assert are_kept(reader.open("janus/checks/")) is True
    assert are_kept(reader.reload()) is False
    assert are_kept(reader.new_tab().open("janus/checks/?check.modifier=2")) is False


def test_after_back_the_browser_puts_no_earlier_input_beside_the_example(reader, server):
    reader.open("janus/modifier/")
    stat_line = reader.widget("modifier").locator("textarea")
    example = stat_line.input_value()
    stat_line.fill("3 Social, 3 Mental")
    reader.open("credits/").empty_the_cache()
    server.refused = [SHELL]
    reader.page.go_back()
    expect(reader.page.locator("html")).to_have_attribute("data-python", "failed")
    expect(stat_line).to_have_value(example)
    expect(reader.page.locator("[data-field]:not([autocomplete=off])")).to_have_count(0)
