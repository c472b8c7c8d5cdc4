import json
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_offline import available_offline

RECIPES = Path(__file__).parents[2] / "docs/workbench/recipes"


class Bench:
    def __init__(self, reader):
        self.reader, self.page = reader, reader.open("workbench/").page
        self.status, self.output = (
            self.page.locator(f"[data-workbench={n}]") for n in ("status", "output")
        )
        self.editor = self.page.get_by_role("textbox", name="Python script")
        self.page.wait_for_selector(".workbench[data-ready]")

    def write(self, code):
        self.editor.click()
        self.editor.press("Control+a")
        self.editor.press("Backspace")
        self.page.keyboard.insert_text(code)

    def run(self, code=None, ending="Finished."):
        if code:
            self.write(code)
        self.page.locator("[data-workbench=run]").click()
        expect(self.status).to_contain_text(ending, timeout=120_000)
        return self.output.inner_text()


@pytest.mark.deployed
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
        "replay_fight": ("Pee-Wee attacks, 15 v 6: 3 boxes\nFrom here Thrudd wins >99.9%", 0),
        "sheets_in_play": ("Ann attacks Troll, 12 v 6: 3 boxes", 0),
    }
    assert sorted(expected) == sorted(file.stem for file in RECIPES.glob("*.py"))
    for recipe, (line, charts) in expected.items():
        reader.field("Script").select_option(recipe)
        assert line in bench.run()
        expect(reader.page.locator("figure.chart")).to_have_count(charts)
    assert abs(sum(size for path, size in server.sent if "pyodide" in path) / 1e6 - stated) < 0.3

    server.refused = ["/"]
    reader.empty_the_cache()
    assert line in Bench(reader).run()


def test_errors_loops_floods_and_what_a_script_can_reach(reader):
    saved = reader.furnish().open("play/party/").stored("live/")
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
    assert reader.stored("live/") == saved

    assert len(bench.run("while True: print('flood')", "cut off")) <= 50_000
    bench.run(
        "for n in range(300): print(n)\nprint('unfinished', end='')\nwhile True: pass", "Running…"
    )
    expect(bench.output).to_contain_text("299\nunfinished")
    reader.tap("Stop")
    expect(bench.status).to_have_text("Stopped.")
    assert "input() cannot ask you anything here" in bench.run("input('Name?')", "error")
    imported, given = reader.page.locator("li code", has_text="Rulings").all_inner_texts()
    assert "toward_zero" in bench.run(f"{imported}\nprint(dict({given})['rulings'].settings)")
    reader.field("Script").select_option("mine")
    expect(bench.output).to_be_empty()
    expect(bench.status).to_be_empty()


def test_stop_ends_the_download_and_run_starts_it_again(reader):
    bench = Bench(reader)
    reader.page.route("**/pyodide.asm.wasm", lambda route: None, times=1)
    with reader.page.expect_request("**/pyodide.asm.wasm"):
        bench.run(ending="Downloading Python")
    reader.tap("Stop")
    expect(bench.status).to_have_text("Stopped.")
    assert "Specialist" in bench.run()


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


def test_undo_never_reaches_what_the_editor_showed_before(reader):
    bench = Bench(reader)
    reader.field("Script").select_option("mine")
    bench.write("print('mine')")
    for leave in ("reload", "house_rule"):
        if leave == "reload":
            Bench(reader)
        else:
            reader.field("Script").select_option(leave)
            expect(bench.editor).to_contain_text("Shield")
            reader.field("Script").select_option("mine")
        for _ in range(3):
            bench.editor.press("Control+z")
        expect(bench.editor).to_have_text("print('mine')")
    assert scripts(reader) == [("mine", "print('mine')")]


def scripts(reader):
    found = map(json.loads, reader.stored("script/").values())
    return sorted((script["name"], script["text"]) for script in found)


def test_a_second_tab_follows_the_first_or_else_adds_a_version(reader):
    first, second, deaf = reader, reader.new_tab(), reader.new_tab()
    deaf.page.add_init_script("BroadcastChannel = class { postMessage() {} }")
    benches = [Bench(tab) for tab in (first, second, deaf)]
    benches[0].write("one")
    expect(benches[1].editor).to_have_text("one")
    benches[1].write("one, two")
    benches[2].write("three")
    first.until(lambda: [text for _, text in scripts(first)] == ["one, two", "three"])
    # The deaf tab tells nobody, so the first hears of its last edit only as the reader comes back.
    first.page.evaluate("() => dispatchEvent(new Event('focus'))")
    expect(benches[0].editor).to_have_text("one, two")
    first.field("Script").select_option("compare_builds (2)")
    expect(benches[0].editor).to_have_text("three")


def test_scripts_of_format_1_open_and_travel_in_a_backup(reader, device):
    reader.store("mine", "script").store("print('old')", "script:mine")
    bench = Bench(reader)
    expect(bench.editor).to_have_text("print('old')")
    bench.write("print('new')")
    assert reader.local("script:mine") == "print('old')"
    reader.store("print('old tab')", "script:mine").store("# A recipe", "script:house_rule")
    backup = reader.open("play/backup/").download("Export")

    friend = device().store("print('friend')", "script:mine").open("play/backup/")
    friend.paste(backup)
    friend.page.get_by_label("Keep both scripts").check()
    friend.tap("Import")
    friend.until(lambda: len(scripts(friend)) == 4)
    assert scripts(friend) == sorted([*scripts(reader), ("mine", "print('friend')")])
