"""What a script can count on in the workbench: its tests, its charts, and its own version."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_workbench import Bench, scripts

UNIT_TESTS = """
import unittest
from unittest import mock
from jteam import janus

class Odds(unittest.TestCase):
    def test_hard(self):
        self.assertEqual(janus.check_chance(0, "hard"), 1 / 6)

    def test_damage(self):
        with mock.patch("builtins.input", return_value="6"):
            self.assertEqual(janus.damage(int(input())), {boxes})

if __name__ == "__main__":
    unittest.main()
"""

DOC_TESTS = '''\
import doctest

def double(number):
    """
    >>> double(2)
    {expected}
    """
    return 2 * number

print(doctest.testmod())
'''

CROWDED_CHARTS = """
from jteam.charts import Chart, show
tenths = [n * 0.1 for n in range(11)]
names = [f"Fighter {n}" for n in range(30)]
chances = [n / 30 for n in range(30)]
show(Chart("Tenths", "Share", tenths, {"Chance": tenths}))
show(Chart("Columns", "Who", names, {"Chance": chances}, "columns"))
show(Chart("Heat", "Who", names, {name: chances for name in names}, "heat"))
"""

# The text of each label in a chart, and of each that runs into the label after it.
LABELS = """(chart) => {
  const box = (label) => {
    const range = new Range();
    range.selectNodeContents(label);
    const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
    // A line of text has some empty room above and below its letters.
    const spare = Math.min(width, height) * 0.15;
    const isOnEnd = label.matches(".vertical-labels > *");
    const [x, y] = isOnEnd ? [spare, 0] : [0, spare];
    return { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
  };
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const labels = [...chart.querySelectorAll(".plot .x, .plot > p > span")];
  const crowded = labels.filter((label, n) => n && meet(box(label), box(labels[n - 1])));
  return [labels, crowded].map((found) => found.map((label) => label.textContent));
}"""

# Runs in the worker before our code. It calls itself a Mac, as an iPad does, and notes each use of
# the two small modules that need garbage-collected WebAssembly, which crashes iOS 18.
APPLE_WORKER = """
Object.defineProperty(WorkerNavigator.prototype, "platform", { get: () => "MacIntel" });
self.risky = [];
const note = (module) => {
  if (!(module instanceof WebAssembly.Module)) return;
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  if (names.length < 5) risky.push(...names.filter((name) => /trampoline|JsvError/.test(name)));
};
const { instantiate, Instance } = WebAssembly;
WebAssembly.instantiate = (module, imports) => (note(module), instantiate(module, imports));
WebAssembly.Instance = new Proxy(Instance, {
  construct: (target, given) => (note(given[0]), new target(...given)),
});
"""


def test_unittest_and_doctest_find_each_runs_own_tests(reader):
    bench = Bench(reader)
    failed = bench.run(UNIT_TESTS.format(boxes=4), "ended with an error")
    assert "Ran 2 tests" in failed
    assert "self.assertEqual(janus.damage(int(input())), 4)" in failed
    assert failed.strip().endswith("FAILED (failures=1)")
    passed = bench.run(UNIT_TESTS.format(boxes=3))
    assert "Ran 2 tests" in passed
    assert passed.strip().endswith("OK")

    failed = bench.run(DOC_TESTS.format(expected=5))
    assert 'File "script.py", line 5, in __main__.double' in failed
    assert "TestResults(failed=1, attempted=1)" in failed
    assert bench.run(DOC_TESTS.format(expected=4)).strip() == "TestResults(failed=0, attempted=1)"

    assert "NO TESTS RAN" in bench.run("import unittest\nunittest.main()", "ended with an error")
    assert bench.run("raise SystemExit('No dice.')", "ended with an error").strip() == "No dice."


def test_crowded_charts_keep_every_label_legible_on_a_phone(reader):
    Bench(reader).run(CROWDED_CHARTS)
    charts = reader.page.locator("figure.chart")
    expect(charts).to_have_count(3)
    names = [f"Fighter {n}" for n in range(30)]
    tenths = ["0.0", "0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7", "0.8", "0.9", "1.0"]
    assert charts.nth(0).evaluate(LABELS) == [tenths, []]
    assert charts.nth(1).evaluate(LABELS) == [names, []]
    labels, crowded = charts.nth(2).evaluate(LABELS)
    assert ([label for label in labels if label in names], crowded) == (names, [])


@pytest.mark.parametrize("edited_before", [False, True])
def test_each_tab_reloads_its_own_version_of_a_script_that_both_edited(reader, edited_before):
    if edited_before:
        Bench(reader).write("shared")
        reader.until(lambda: scripts(reader) == [("compare_builds", "shared")])
    first, second = reader, reader.new_tab()
    # Neither hears the other, as happens when both edit at the same moment.
    reader.page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    benches = [Bench(first), Bench(second)]
    benches[0].write("first")
    benches[1].write("second")
    reader.until(lambda: [text for _, text in scripts(reader)] == ["first", "second"])

    for _ in range(2):
        for tab, bench, text in zip((first, second), benches, ("first", "second"), strict=True):
            tab.reload()
            expect(bench.editor).to_have_text(text)
    expect(Bench(reader.new_tab()).editor).to_have_text("second")

    other = first.field("Script").locator("option:not(:checked)[value^=compare_builds]")
    first.field("Script").select_option(other.get_attribute("value"))
    second.field("Script").select_option("house_rule")
    first.reload()
    expect(benches[0].editor).to_have_text("second")


@pytest.mark.parametrize(
    ("touch_points", "risky"),
    [(5, "[]"), (0, "['JsvError_Check', 'trampoline_call']")],
    ids=["ipad", "mac"],
)
def test_pyodide_knows_an_ipad_from_a_mac(reader, touch_points, risky):
    def with_mock(route):
        response = route.fetch()
        route.fulfill(response=response, body=f"{{{APPLE_WORKER}}}\n{response.text()}")

    reader.page.context.route("**/workbench-worker.*.js", with_mock)
    reader.page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    assert Bench(reader).run("import js\nprint(sorted(js.risky))").strip() == risky
