import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_plugins import build_site
from site_plugins.package_paths import SOURCE
from tests.calculators.cases import CASES
from tests.conftest import BASE

# A failure that shows only once a time-out has passed then never shows.
WITHOUT_LONG_TIMERS = """
    const setShortTimeout = setTimeout;
    window.setTimeout = (run, ms, ...rest) => ms >= 10_000 ? 0 : setShortTimeout(run, ms, ...rest);
"""

NOTE_THE_TIME_ONCE_LIVE = """
    new MutationObserver((_, observer) => {
        if (document.documentElement.dataset.python !== "ready") return;
        observer.disconnect();
        window.liveAt = performance.now();
    }).observe(document, { subtree: true, attributeFilter: ["data-python"] });
"""
PATHS_ASKED_FOR_ONCE_LIVE = """() => performance.getEntriesByType("resource")
    .filter(({ startTime }) => startTime >= liveAt)
    .map(({ name }) => new URL(name).pathname)"""
REFEREE = "janus/referee/"
PLAY_SCREENS = [f"play/{name}/" for name in ("party", "fight", "crew", "character")]


def downloads(server, part):
    return [path for path, _ in server.sent if part in path]


def downloads_until_live(reader, server, path):
    """Open a page, and return the size of each file that it asked for before it was live."""
    reader.page.add_init_script(NOTE_THE_TIME_ONCE_LIVE)
    reader.open(path).page.wait_for_load_state("networkidle")
    later = reader.page.evaluate(PATHS_ASKED_FOR_ONCE_LIVE)
    return {sent: size for sent, size in server.sent if sent not in later}


def bundles_among(paths):
    return {Path(path).name.partition(".")[0] for path in paths if path.endswith(".bin")}


def bytes_in_all(server):
    """Return the size of all that has been downloaded. Service workers are off in these tests."""
    return sum(size for _, size in server.sent)


@pytest.mark.parametrize("path", [*sorted({case[1] for case in CASES} - {REFEREE}), ""])
def test_a_rule_page_goes_live_with_only_the_book_and_its_own_game(reader, server, path):
    first = downloads_until_live(reader, server, path)
    own = {"spacecrew"} if path.startswith("spacecrew") else {"janus", "janus-calculators"}
    own = {"extras"} if path == "dice/" else own
    assert bundles_among(first) == {"book", *own}
    assert sum(first.values()) <= 412_000
    assert bundles_among(downloads(server, "")) == {"book", "janus", "spacecrew", "play", *own}
    assert bytes_in_all(server) <= 560_000
    for unneeded in ("jteam/search.", "jteam/finder.", "jteam/transfer.", "pyodide"):
        assert not downloads(server, unneeded)


@pytest.mark.parametrize("path", ["janus/odds/", REFEREE])
def test_a_page_with_slow_odds_goes_live_without_play(reader, server, path):
    first = downloads_until_live(reader, server, path)
    assert bundles_among(first) == {"book", "janus", "charts"}
    assert sum(first.values()) <= 435_000


@pytest.mark.parametrize("path", PLAY_SCREENS)
def test_a_play_screen_downloads_only_its_own_games_screens(reader, server, path):
    screens = "spacecrew-screens" if "crew" in path else "janus-screens"
    odds = {"charts"} if path == "play/fight/" else set()
    first = downloads_until_live(reader, server, path)
    assert bundles_among(first) == {"book", "janus", "spacecrew", "play", screens, *odds}
    assert bytes_in_all(server) <= (600_000 if odds else 570_000)


def test_a_rejected_promise_that_is_not_ours_does_not_stop_the_start(reader):
    reader.page.add_init_script("setInterval(() => Promise.reject(new Error('other')), 20)")
    assert reader.open("janus/wounds/").results("wounds")["penalty"] == "-2"
    reader.page.close()
    assert {fault.message for fault in reader.faults} == {"other"}
    reader.faults.clear()


def test_a_new_reader_in_the_dark_does_not_wait_for_the_shell(device, server, url):
    reader = device(color_scheme="dark")
    server.refused = ["/main."]
    reader.page.goto(url + "janus/wounds/")
    expect(reader.page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_a_page_with_no_calculator_loads_no_python(reader, server):
    reader.open("janus/reference/").page.wait_for_load_state("networkidle")
    assert not downloads(server, "micropython")


def test_without_javascript_the_example_reads_correctly(device, url):
    reader = device(java_script_enabled=False)
    reader.page.goto(url + "janus/combat/")
    expect(reader.widget("duel").locator("[data-result=chance]")).to_have_text("86.9%")
    expect(reader.widget("duel").get_by_text("needs JavaScript")).to_be_visible()


@pytest.mark.parametrize("late", ["**/micropython.wasm", "**/main.*.js"])
def test_what_is_done_before_python_arrives_is_kept_and_nothing_jumps(reader, url, late):
    held = []
    reader.store("real", "dice")
    reader.page.route(late, lambda route: held.append(route))
    reader.page.goto(url + "janus/checks/", wait_until="commit")
    contest = reader.widget("contest")
    expect(contest).to_contain_text("A wins")
    size = contest.bounding_box()["height"]
    reader.field("Modifier", "check").fill("-3")
    reader.tap("Modifier: more", within="check")
    reader.page.get_by_label("Hard 10+").check()
    reader.tap(9, within="check")
    expect(reader.page.locator("html")).to_have_attribute("data-python", "loading")
    for route in held:
        route.continue_()
    reader.page.unroute(late)
    results = reader.ready().results("check")
    assert (results["total"], results["outcome"]) == ("7", "failure")
    assert contest.bounding_box()["height"] == size


@pytest.mark.parametrize("late", ["**/micropython.wasm", "**/main.*.js"])
def test_a_field_that_is_being_typed_in_as_python_arrives_keeps_its_text(reader, url, late):
    held = []
    reader.page.route(late, lambda route: held.append(route))
    reader.page.goto(url + "janus/checks/", wait_until="commit")
    reader.field("A’s modifier").fill("2")
    reader.field("Modifier", "check").fill("1")
    reader.until(lambda: held)
    held[0].continue_()
    reader.page.unroute(late)
    reader.ready().page.keyboard.type("0")
    expect(reader.field("Modifier", "check")).to_have_value("10")
    expect(reader.field("A’s modifier")).to_have_value(re.compile(r"^\+?2$"))
    expect(reader.widget("check")).to_contain_text("100")


def test_instant_navigation_and_back_boot_once_roll_once_and_keep_inputs(reader, server):
    page = reader.open("janus/checks/?check.modifier=2").page
    page.wait_for_load_state("networkidle")
    page.evaluate("() => { window.firstInterpreter = Module }")
    reader.tap("Modifier: more", within="check")
    for _ in range(2):
        page.locator("article").get_by_role("link", name="modifier", exact=True).click()
        expect(reader.widget("modifier")).to_be_visible()
        reader.ready()
        page.go_back()
        expect(reader.field("Modifier", "check")).to_have_value("+3")
    reader.tap("Roll", within="check")
    assert len(reader.log) == 1
    assert page.evaluate("() => window.firstInterpreter === Module")
    assert len(downloads(server, "micropython.wasm")) == 1


@pytest.mark.deployed
def test_the_404_page_leads_on_to_live_calculators(reader):
    reader.open("no/such/page/").page.get_by_role("link", name="Make a check").click()
    expect(reader.widget("check")).to_be_visible()
    reader.ready().tap(7, within="check")
    assert reader.results("check")["total"] == "8"


@pytest.mark.parametrize("missing", ["micropython.wasm", "micropython.js", "/core-", "/book."])
def test_a_runtime_that_cannot_load_says_so_and_can_be_retried(reader, server, url, missing):
    server.refused = [missing]
    reader.page.goto(url + "janus/wounds/")
    expect(reader.page.locator("html")).to_have_attribute("data-python", "failed")
    expect(reader.page.get_by_text("Your wound track is a pyramid")).to_be_visible()
    reader.tap("Wound box 6, −3")
    expect(reader.widget("wounds").locator("[data-result=penalty]")).to_be_hidden()
    server.refused = []
    reader.tap("Retry")
    assert reader.ready().results("wounds")["penalty"] == "-3"
    reader.faults.clear()


@pytest.mark.parametrize(
    ("name", "trouble"),
    [
        ("micropython.wasm", "missing"),
        ("micropython.wasm", "cut short"),
        ("janus.*.bin", "missing"),
    ],
)
def test_a_file_that_the_host_lacks_fails_at_once_and_retry_gets_past_the_cache(
    reader, server, site, url, tmp_path, name, trouble
):
    server.sites[BASE] = shutil.copytree(site, tmp_path / "site")
    (file,) = server.sites[BASE].rglob(name)
    if trouble == "missing":
        file.unlink()
    else:
        file.write_bytes(file.read_bytes()[:1000])
    reader.page.add_init_script(WITHOUT_LONG_TIMERS)
    reader.page.goto(url + "janus/wounds/")
    expect(reader.page.get_by_text("calculator could not load")).to_be_visible()
    server.sites[BASE] = site
    reader.tap("Retry")
    assert reader.ready().results("wounds")["penalty"] == "-2"
    reader.faults.clear()


def test_a_shell_that_cannot_load_says_so_too(reader, server, url):
    server.refused = ["jteam/main."]
    reader.page.goto(url + "janus/wounds/")
    expect(reader.page.get_by_text("calculator could not load")).to_be_visible()
    server.refused = []
    reader.tap("Retry")
    assert reader.ready().results("wounds")["penalty"] == "-2"


def test_the_security_policy_stops_planted_scripts_and_other_origins(reader):
    reader.open("janus/checks/")
    policy = reader.page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute(
        "content"
    )
    assert policy.startswith("default-src 'self';")
    assert not any(loose in policy for loose in ("unsafe-inline", "http", "*"))
    with reader.page.expect_console_message(lambda line: "Content Security Policy" in line.text):
        reader.inspect("plantScript")
    assert reader.page.evaluate("() => window.ran") is None
    reader.faults.clear()


def test_zensical_and_the_bundler_give_a_live_calculator(reader, server, url, tmp_path):
    shutil.copytree(SOURCE / "docs", tmp_path / "docs")
    (tmp_path / "jteam").symlink_to(SOURCE / "jteam")
    shutil.copy(SOURCE / "mkdocs.yml", tmp_path)
    environment = {**os.environ, "PYTHONPATH": str(SOURCE)}
    subprocess.run(
        [sys.executable, "-m", "zensical", "build"], cwd=tmp_path, env=environment, check=True
    )
    build_site.bundle_built_pages("http://127.0.0.1:8000/", tmp_path / "site")
    server.sites[BASE] = tmp_path / "site"
    reader.open("janus/combat/").tap("Attack total: more", "Attack total: more")
    assert reader.results("damage") == {"boxes": "3"}
    expect(reader.page.locator("meta[name=generator]")).to_have_attribute(
        "content", re.compile("zensical")
    )


@pytest.mark.parametrize("campaign", ["none", "made here", "in format 1", "erased"])
def test_a_screen_in_a_new_tab_first_looks_empty_only_if_there_is_no_campaign(
    reader, server, campaign
):
    reader.open("play/party/")
    if campaign in ("made here", "erased"):
        reader.add_character("Ann")
        reader.until(reader.stored)
    if campaign == "in format 1":
        reader.furnish()
        reader.open("credits/").until(lambda: reader.local("has-campaign"))
    if campaign == "erased":
        reader.start_over().until(lambda: not reader.local("has-campaign"))
    is_empty = campaign in ("none", "erased")
    reader = reader.new_tab()
    reader.empty_the_cache()
    server.delayed = ["jteam/main."]
    reader.page.goto(reader.url + "play/party/", wait_until="domcontentloaded")
    expect(reader.widget("party").locator(".tabs")).to_be_visible()
    expect(reader.field("Stat line")).to_be_visible(visible=is_empty)
    server.delayed = []
    shown = {"made here": "Ann", "in format 1": "Thrudd"}.get(campaign, "Stat line")
    expect(reader.ready().widget("party").get_by_text(shown).first).to_be_visible()
