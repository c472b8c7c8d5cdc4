import json

import pytest
from playwright.sync_api import expect

from tests.saves.test_saves import frozen, without_log

CLEAN = json.dumps(frozen(2), ensure_ascii=False)
BLOCK = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied") } })"""


def pick(reader, text):
    file = {"name": "backup.txt", "mimeType": "text/plain", "buffer": text.encode()}
    reader.field("Backup file").set_input_files(file)


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_play_goes_on_unsaved_and_can_be_exported(reader, trouble):
    if trouble == "blocked":
        reader.page.add_init_script(BLOCK)
    reader.open("play/party/").page.wait_for_load_state("networkidle")
    if trouble == "full":
        reader.inspect("fillStorage")
    reader.add_character("Ann")
    expect(reader.widget("bar")).to_contain_text("not saved")
    reader.tap("Roll for all")
    expect(reader.page.locator(".rolled")).to_be_visible()
    reader.go_to_screen("Backup")
    exported = json.loads(reader.download("Export"))
    assert [sheet["name"] for sheet in exported["characters"].values()] == ["Ann"]
    assert len(exported["log"]) == 2


def test_a_bad_import_is_refused_by_cause_and_changes_nothing(reader):
    before = reader.furnish().open("play/backup/").stored()
    for text, cause in (
        (" \n", "empty"),
        (CLEAN[:-40], "cut short"),
        ('{"name": "Ann"}', "another shape"),
        ("[1, 2]", "another shape"),
        (json.dumps({**frozen(2), "crew": []}), "should be a record"),
        (CLEAN.replace('"wounds": 0', '"wounds": 22'), "0 to 21"),
        (CLEAN + " " * 5_000_000, "too large"),
        ("[" * 100_000 + "]" * 100_000, "nested too deeply"),
        (json.dumps({**frozen(2), "crew": dict.fromkeys(range(200_000))}), "far more parts"),
        (json.dumps({**frozen(2), "crew": "x" * 4_000_000}), "far longer"),
        (json.dumps({**frozen(2), "version": 3}), "newer version"),
    ):
        pick(reader, text)
        expect(reader.page.locator("[data-error]")).to_contain_text(cause)
        expect(reader.button("Merge")).to_have_count(0)
    assert reader.stored() == before


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return value


@pytest.mark.parametrize("how", ["Merge", "Replace"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + json.dumps(reversed_keys(frozen(2)), indent="\t").replace("\n", "\r\n") + "\r\n",
    ],
    ids=["clean", "re-saved"],
)
def test_the_frozen_backup_imports_whole_and_exports_the_same(reader, text, how):
    expect(
        reader.open("play/party/").page.get_by_role("link", name="Import a backup")
    ).to_be_visible()
    reader.go_to_screen("Backup")
    if how == "Merge":
        pick(reader, text)
    else:
        reader.field("Or paste its text").fill(text)
    expect(reader.widget("backup")).to_contain_text("3 crew members: Mara")
    assert reader.stored() is None
    reader.tap(how)
    exported = json.loads(reader.reload().download("Export"))
    assert without_log(exported) == without_log(frozen(2))
    assert exported["log"][:-1] == frozen(2)["log"]


def test_a_backup_near_the_limits_makes_the_round_trip(reader):
    large = frozen(2)
    sheet = {**next(iter(large["characters"].values())), "notes": 'é🎲\x00"\\\n words' * 800}
    large["characters"] |= {f"copy{number}": sheet for number in range(200)}
    pick(reader.open("play/backup/"), json.dumps(large, ensure_ascii=False))
    reader.tap("Replace")
    assert without_log(json.loads(reader.reload().download("Export"))) == without_log(large)


def test_an_import_can_be_undone_log_and_all(reader):
    reader.open("play/party/").add_character("Ann")
    before = json.loads(reader.stored())
    reader.go_to_screen("Backup")
    pick(reader, CLEAN)
    reader.tap("Replace")
    assert "Ann" not in reader.stored() + reader.stored("log")
    reader.undo()
    assert json.loads(reader.stored()) == before
    titles = [json.loads(line)["title"] for line in reader.stored("log").splitlines()]
    assert titles == ["Add Ann", "Import a backup", "Undid: Import a backup"]


@pytest.mark.parametrize("stored", [CLEAN[:200], '{"format": "jteam", "version": 1}', "", "null"])
def test_an_unreadable_save_is_never_overwritten(reader, stored):
    reader.store(stored).open("play/party/").add_character("Ann")
    expect(reader.widget("bar")).to_contain_text("not saved")
    assert reader.stored() == stored
    reader.go_to_screen("Backup")
    assert reader.download("Download the stored save") == stored
    reader.tap("Set it aside and start afresh")
    assert (list(reader.sheets()), reader.stored("aside")) == (["Ann"], stored)
    expect(reader.widget("bar")).not_to_contain_text("not saved")


def test_a_newer_save_is_read_only(reader):
    newer = json.dumps({**without_log(frozen(2)), "version": 3, "maps": [1]})
    reader.store(newer).open("play/party/").add_character("Ann")
    expect(reader.page.locator("[data-error]")).to_contain_text("read-only")
    reader.tap("Roll for Thrudd")
    expect(reader.page.locator(".rolled")).to_be_visible()
    reader.go_to_screen("Backup")
    assert reader.download("Export") == reader.stored() == newer


def test_damaged_odds_and_ends_in_storage_do_not_lock_the_reader_out(reader):
    reader.furnish().store('{"crew": {"@no/such": "1", "move": "fly"}}', "screens")
    reader.store('{"changes": "many"}', "backup").store('oops\n{"id": 1}\n[]', "log")
    expect(reader.open("play/crew/").widget("crew")).to_contain_text("Mara")
    reader.go_to_screen("Backup")
    assert json.loads(reader.download("Export"))["log"] == []


def test_an_event_that_never_reaches_python_does_not_cost_the_save(reader):
    reader.furnish().page.add_init_script(
        """const stringify = JSON.stringify;
        JSON.stringify = (value) => {
            if (!value?.stored) return stringify(value);
            JSON.stringify = stringify;
            throw new RangeError("Out of memory");
        }"""
    )
    reader.open("play/party/").add_character("Ann")
    assert {"Thrudd", "Ann"} <= set(reader.sheets())


def test_nothing_is_written_by_only_reading(reader):
    for path in ("janus/combat/", "play/party/", "play/backup/"):
        reader.open(path)
    assert (
        reader.page.evaluate("() => Object.keys(localStorage).filter((k) => k.startsWith('jteam'))")
        == []
    )


def test_storage_is_asked_to_persist_and_a_backup_is_prompted(reader):
    reader.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    reader.open("play/party/").add_character("Ann")
    assert reader.page.evaluate("() => window.asked")
    expect(reader.widget("party")).to_contain_text("No backup yet, with 1 change to lose")
    expect(reader.button("Back up now")).to_have_count(0)

    reader.page.clock.set_fixed_time(reader.page.evaluate("() => Date.now()") / 1000 + 4 * 86_400)
    assert "Ann" in reader.reload().download("Back up now")
    expect(reader.widget("party")).to_contain_text("Last backup: ")
    expect(reader.button("Back up now")).to_have_count(0)
