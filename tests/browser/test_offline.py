import os
import shutil

import pytest
from playwright.sync_api import expect

from site_plugins import browser_package, building, bundler
from tests.browser.test_pages import PAGES
from tests.conftest import BASE


@pytest.fixture
def reader(device):
    return device(service_workers="allow")


@pytest.fixture(scope="module")
def next_build(running_server, tmp_path_factory):
    """A later deployment, in which both a page's text and the package have changed."""
    site, url = tmp_path_factory.mktemp("next"), running_server.origin + BASE
    building.build_pages(url, site)
    page = site / "janus/wounds/index.html"
    page.write_text(
        page.read_text(encoding="utf-8").replace("Damage is marked", "Harm is marked"),
        encoding="utf-8",
    )
    parts = browser_package.parts()
    for files in parts.values():
        files |= {path: s.replace("The wound pyramid", "New title") for path, s in files.items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(browser_package, "parts", lambda: parts)
        bundler.bundle(site, url)
    return site


def available_offline(reader):
    expect(reader.page.get_by_text("Available offline")).to_be_visible(timeout=60_000)


def cache_names(reader):
    return reader.page.evaluate("() => caches.keys()")


@pytest.mark.deployed
def test_after_one_visit_everything_works_with_the_server_gone(reader, server, site):
    available_offline(reader.open("credits/"))
    assert not [path for path, _ in server.sent if "pyodide" in path or "codemirror" in path]
    server.refused = ["/"]
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    cached = "(all) => Promise.all(all.map(async (each) => (await fetch(each)).status))"
    assets = [f.relative_to(site).as_posix() for f in site.glob("assets/jteam/*.*") if f.is_file()]
    assert set(reader.page.evaluate(cached, [reader.url + p for p in PAGES + assets])) == {200}
    for path in ("", "janus/odds/", "spacecrew/moves/", "play/crew/"):
        expect(reader.open(path).page.locator("h1")).not_to_contain_text("Lost")
    assert reader.open("janus/wounds?wounds.boxes=15").results("wounds")["state"] == "incapacitated"
    reader.open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    reader.tap("Share", "Search")
    expect(reader.page.locator("canvas[width]")).to_be_attached()
    reader.page.locator(".search input").press_sequentially("boxcars")
    expect(reader.page.locator(".search-results a").first).to_be_visible()
    reader.open("play/character/").tap("+3 Ranged")
    reader.page.get_by_role("link", name="The rule", exact=True).click()
    expect(reader.page.get_by_role("dialog")).to_contain_text("if the task is Easy")
    expect(reader.open("no/such/page/").page.locator("h1")).to_contain_text("Lost")


def test_it_can_be_installed(reader):
    available_offline(reader.open("janus/checks/"))
    protocol = reader.page.context.new_cdp_session(reader.page)
    assert protocol.send("Page.getAppManifest")["errors"] == []
    problems = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_it_claims_to_be_offline_only_while_the_cache_is_whole(reader, server):
    available_offline(reader.open("credits/"))
    server.refused = ["/"]
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    evict = "async (url) => (await caches.open((await caches.keys())[0])).delete(url)"
    assert reader.page.evaluate(evict, reader.url + "janus/combat/")
    reader.page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(reader.page.get_by_text("Available offline")).to_be_hidden()
    server.refused = []
    available_offline(reader.reload())


def look_for_update(reader):
    return reader.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing ?? registration.waiting;
            while (worker.state === "installing") await new Promise((done) => setTimeout(done, 50));
            return worker.state;
        }"""
    )


def test_a_new_deployment_is_offered_whole_and_loses_nothing(reader, server, next_build, tmp_path):
    reader.open("play/party/").add_character("Ann")
    available_offline(reader)
    reader.page.evaluate(
        "() => Promise.all(['theirs', 'jteam:/games/jteam/x/:build-1'].map((n) => caches.open(n)))"
    )
    before = cache_names(reader)

    half_finished = shutil.copytree(next_build, tmp_path / "half", copy_function=os.link)
    (half_finished / "janus/wounds/index.html").unlink()
    shutil.copy(server.sites[BASE] / "janus/wounds/index.html", half_finished / "janus/wounds")
    server.sites[BASE] = half_finished
    assert look_for_update(reader) == "redundant"
    expect(reader.button("Update")).to_have_count(0)

    server.sites[BASE] = next_build
    assert look_for_update(reader) == "installed"
    other = reader.new_tab().open("janus/wounds/")
    reader.open("janus/wounds/?wounds.boxes=2").tap("Wound boxes: more")
    expect(reader.page.locator("article")).to_contain_text("Damage is marked")
    expect(reader.widget("wounds")).to_contain_text("The wound pyramid")

    reader.tap("Update")
    for tab in (reader, other):
        expect(tab.widget("wounds")).to_contain_text("New title")
        expect(tab.page.locator("article")).to_contain_text("Harm is marked")
    expect(reader.field("Wound boxes")).to_have_value("3")
    assert list(reader.sheets()) == ["Ann"]
    after = cache_names(reader)
    assert (len(after), set(before) - set(after)) == (3, {before[0]})


def test_without_a_service_worker_a_new_deployment_is_not_mixed_with_the_old(
    device, server, next_build
):
    reader = device().open("janus/checks/")
    reader.page.wait_for_load_state("networkidle")
    server.sites[BASE] = next_build
    reader.page.locator("a[href$='janus/wounds/']").first.evaluate("(link) => link.click()")
    expect(reader.widget("wounds")).to_contain_text("New title")
