"""A page that opens with its built inputs keeps its built examples, so those must be right."""

from playwright.sync_api import expect

from tests.browser.python_events import sent_events, watch_events
from tests.browser.slow_downloads import PLAY, SHELL
from tests.browser.test_switches_while_loading import store_toward_zero
from tests.tab import View

READ_CALCULATORS = """() => [...document.querySelectorAll("[data-calculator] > .widget-body")].map(
    (body) => {
        const copy = body.cloneNode(true);
        for (const link of copy.querySelectorAll("a[href]")) link.href = link.href; // absolute
        return copy.innerHTML;
    })"""


def has_python_drawn(reader):
    return any(not event.get("skip_drawing") for event in sent_events(reader))


def test_each_built_example_is_what_python_draws(reader, server, site):
    paths = [
        file.parent.relative_to(site).as_posix() + "/"
        for file in sorted(site.rglob("index.html"))
        if View(file.read_text(encoding="utf-8")).having("data-calculator")
    ]
    assert len(paths) > 10
    watch_events(reader)
    for path in paths:
        reader.empty_the_cache()
        server.refused = [SHELL]
        reader.page.goto(reader.url + path)
        built = reader.page.evaluate(READ_CALCULATORS)
        reader.empty_the_cache()
        server.refused = [PLAY]
        # Python draws every calculator except the slow charts.
        reader.reload().until(lambda: has_python_drawn(reader))
        assert reader.page.evaluate(READ_CALCULATORS) == built, path
    reader.faults.clear()  # The shell and play were refused on purpose.


def test_the_first_drawing_is_skipped_only_while_the_built_examples_are_right(reader):
    def is_skipped(tab):
        return sent_events(tab)[0]["skip_drawing"]

    watch_events(reader)
    assert is_skipped(reader.open("janus/checks/")) is True
    assert is_skipped(reader.reload()) is True
    reader.tap("Modifier: more", within="check")
    assert is_skipped(reader.reload()) is False
    assert is_skipped(reader.new_tab().open("janus/checks/?check.modifier=2")) is False
    store_toward_zero(reader)
    assert is_skipped(reader.new_tab().open("janus/modifier/")) is False
    # "floor" is the default, so storing it makes the built examples right again.
    reader.widget("switch-rounding").locator("label:has([value=floor])").click()
    assert reader.save["rulings"] == {"rounding": "floor"}
    assert is_skipped(reader.new_tab().open("janus/modifier/")) is True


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
