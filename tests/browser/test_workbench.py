import sys
import zipfile

from playwright.sync_api import expect

from site_plugins.workbench import RECIPES
from tests.browser.test_offline import available_offline


class Bench:
    def __init__(self, reader):
        self.reader, self.page = reader, reader.open("workbench/").page
        self.status, self.output = (
            self.page.locator(f"[data-bench={n}]") for n in ("status", "output")
        )
        self.editor = self.page.get_by_role("textbox", name="Python script")
        self.page.wait_for_selector(".workbench[data-ready]")

    def run(self, code=None, ending="Finished."):
        if code:
            self.editor.click()
            self.editor.press("Control+a")
            self.editor.press("Backspace")
            self.page.keyboard.insert_text(code)
        self.page.locator("[data-bench=run]").click()
        expect(self.status).to_contain_text(ending, timeout=120_000)
        return self.output.inner_text()


def test_each_recipe_runs_and_python_comes_only_when_asked_and_then_works_offline(device, server):
    reader = device(service_workers="allow")
    bench = Bench(reader)
    available_offline(reader)
    assert not [path for path, _ in server.sent if "pyodide" in path]
    stated = float(
        reader.button("Download Python", exact=False).inner_text().split("(")[1].split()[0]
    )

    expected = {
        "compare_builds": ("Specialist [4, -1, 5, -2]", 1),
        "house_rule": ("Shield +0: wins 13.1% in 11.4 rounds", 1),
        "replay_fight": ("Pee-Wee attacks, 15 v 6: 3 boxes", 0),
        "sheets_in_play": ("Ann attacks Troll, 12 v 6: 3 boxes", 0),
    }
    assert sorted(expected) == sorted(file.stem for file in RECIPES.glob("*.py"))
    for recipe, (line, charts) in expected.items():
        reader.field("Script").select_option(recipe)
        assert line in bench.run()
        expect(reader.page.locator("figure.chart")).to_have_count(charts)
    assert abs(sum(size for path, size in server.sent if "pyodide" in path) / 1e6 - stated) < 0.3

    server.refused = ["/"]
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    assert line in Bench(reader).run()


def test_errors_loops_floods_and_what_a_script_can_reach(reader):
    saved = reader.furnish().stored()
    bench = Bench(reader)
    traceback = bench.run("from jteam import janus\njanus.damage('<b>6</b>')", "error")
    assert traceback.startswith('Traceback (most recent call last):\n  File "script.py", line 2')
    assert "janus.damage('<b>6</b>')" in traceback
    assert "ValueError: The margin must be a whole number." in traceback

    names = [
        "localStorage",
        "document",
        "window",
        "caches",
        "indexedDB",
        "navigator",
        "Worker",
        "postMessage",
    ]
    assert (
        bench.run(f"import js\nprint([n for n in {names} if hasattr(js, n)])").strip()
        == "['postMessage']"
    )
    assert reader.stored() == saved

    assert len(bench.run("while True: print('flood')", "cut off")) <= 50_000
    bench.run("print('looping')\nwhile True: pass", "Python")
    expect(bench.output).to_contain_text("looping", timeout=120_000)
    reader.tap("Stop")
    expect(bench.status).to_have_text("Stopped.")
    assert bench.run("print(6 * 7)").strip() == "42"


def test_a_script_survives_a_reload_and_never_comes_from_a_link(reader):
    bench = Bench(reader)
    reader.field("Script").select_option("mine")
    bench.editor.click()
    bench.editor.press("Control+a")
    bench.editor.press("Backspace")
    reader.page.keyboard.type("print('minee")
    reader.page.keyboard.press("Backspace")
    reader.field("Script").select_option("house_rule")
    reader.field("Script").select_option("mine")
    reader.open("workbench/?code=print(1)&script.chart=1#print(1)")
    expect(bench.editor).to_have_text("print('mine')")


def test_python_3_14_ships_bytecode_and_others_ship_sources(site):
    suffix = ".pyc" if sys.version_info[:2] == (3, 14) else ".py"
    for pattern, module in (
        ("pyodide.*/python_stdlib.zip", "traceback"),
        ("package.*.zip", "jteam/dice"),
    ):
        with zipfile.ZipFile(next((site / "assets/jteam").glob(pattern))) as archive:
            assert [name for name in archive.namelist() if name.startswith(module + ".")] == [
                module + suffix
            ]
