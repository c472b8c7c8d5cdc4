import os
import shutil

import pytest
from playwright.sync_api import expect

from site_plugins import build_site
from site_plugins.bundle import python_bundles, read_built_pages
from tests.browser.test_pages import PAGES
from tests.conftest import BASE

NOT_KEPT = "The site could not be downloaded for offline use"
NOT_UPDATED = "A new version of the site could not be downloaded"


@pytest.fixture
def reader(device):
    return device(service_workers="allow")


@pytest.fixture(scope="module")
def next_build(running_server, tmp_path_factory):
    """A later deployment, in which both a page's text and the package have changed."""
    site = tmp_path_factory.mktemp("next")
    read_pages, read_sources = read_built_pages.read, python_bundles.sources_by_bundle

    def reworded_pages(folder):
        page = folder / "janus/wounds/index.html"
        text = page.read_text(encoding="utf-8")
        page.write_text(text.replace("Your wound track", "Your harm track"), encoding="utf-8")
        return read_pages(folder)

    def reworded_sources(*arguments):
        return {
            name: {path: s.replace("The wound pyramid", "New title") for path, s in files.items()}
            for name, files in read_sources(*arguments).items()
        }

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(read_built_pages, "read", reworded_pages)
        patch.setattr(python_bundles, "sources_by_bundle", reworded_sources)
        build_site.build(running_server.origin + BASE, site)
    return site


def available_offline(reader):
    expect(reader.page.get_by_text("Available offline")).to_be_visible(timeout=60_000)


def footer(reader):
    return reader.page.get_by_label("Offline use")


def cache_names(reader):
    return reader.page.evaluate("() => caches.keys()")


@pytest.mark.deployed
def test_after_one_visit_everything_works_with_the_server_gone(reader, server, site):
    available_offline(reader.open("credits/"))
    assert not [path for path, _ in server.sent if "pyodide" in path or "codemirror" in path]
    server.refused = ["/"]
    reader.empty_the_cache()
    cached = "(all) => Promise.all(all.map(async (each) => (await fetch(each)).status))"
    assets = [f.relative_to(site).as_posix() for f in site.glob("assets/jteam/*.*") if f.is_file()]
    assert set(reader.page.evaluate(cached, [reader.url + p for p in PAGES + assets])) == {200}
    for path in PAGES:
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
    expect(footer(reader)).to_have_text("Available offline", use_inner_text=True)


def test_it_can_be_installed(reader):
    available_offline(reader.open("janus/checks/"))
    protocol = reader.page.context.new_cdp_session(reader.page)
    assert protocol.send("Page.getAppManifest")["errors"] == []
    problems = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_it_claims_to_be_offline_only_while_the_cache_is_whole(reader, server):
    available_offline(reader.open("credits/"))
    server.refused = ["/"]
    reader.empty_the_cache()
    evict = "async (url) => (await caches.open((await caches.keys())[0])).delete(url)"
    assert reader.page.evaluate(evict, reader.url + "janus/combat/")
    reader.page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(reader.page.get_by_text("Available offline")).to_be_hidden()
    expect(footer(reader)).to_contain_text(NOT_KEPT)
    server.refused = []
    available_offline(reader.reload())
    expect(footer(reader)).not_to_contain_text(NOT_KEPT)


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
    expect(footer(reader)).to_contain_text(NOT_UPDATED)

    server.sites[BASE] = next_build
    assert look_for_update(reader) == "installed"
    expect(footer(reader)).not_to_contain_text(NOT_UPDATED)
    other = reader.new_tab().open("janus/wounds/")
    reader.open("janus/wounds/?wounds.boxes=2").tap("Wound boxes: more")
    expect(reader.page.locator("article")).to_contain_text("Your wound track")
    expect(reader.widget("wounds")).to_contain_text("The wound pyramid")

    reader.tap("Update")
    for tab in (reader, other):
        expect(tab.widget("wounds")).to_contain_text("New title")
        expect(tab.page.locator("article")).to_contain_text("Your harm track")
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
    reader.click_link_to("janus/wounds/")
    expect(reader.widget("wounds")).to_contain_text("New title")


def as_a_host_alters_it(site, folder):
    """A copy in which every page has gained a line, and has lost its indentation."""
    shutil.copytree(site, folder, copy_function=os.link)
    for page in folder.rglob("*.html"):
        text = page.read_text(encoding="utf-8").replace("\n    <", "\n<")
        page.unlink()
        added = '<img src="data:," alt="" id="hosts-own">\n</body>'
        page.write_text(text.replace("</body>", added), encoding="utf-8")
    return folder


def test_a_host_that_alters_every_page_stops_neither_offline_use_nor_updates(
    reader, server, site, next_build, tmp_path
):
    server.sites[BASE] = as_a_host_alters_it(site, tmp_path / "first")
    available_offline(reader.open("credits/"))
    server.refused = ["/"]
    reader.empty_the_cache()
    assert reader.open("janus/wounds/").results("wounds")["penalty"] == "-2"
    expect(reader.page.locator("#hosts-own")).to_be_attached()

    server.refused, server.sites[BASE] = [], as_a_host_alters_it(next_build, tmp_path / "next")
    reader.reload().tap("Update")
    expect(reader.page.locator("article")).to_contain_text("Your harm track")
    expect(reader.widget("wounds")).to_contain_text("New title")


@pytest.mark.parametrize(
    ("path", "kept_bytes"),
    [("janus/wounds/index.html", 20_000), ("manifest.webmanifest", 20), ("sw.js", 20)],
)
def test_a_first_download_that_fails_is_told_and_can_be_tried_again(
    reader, server, site, tmp_path, path, kept_bytes
):
    server.sites[BASE] = shutil.copytree(site, tmp_path / "cut", copy_function=os.link)
    (server.sites[BASE] / path).unlink()
    (server.sites[BASE] / path).write_bytes((site / path).read_bytes()[:kept_bytes])
    expect(reader.open("play/party/").said).to_contain_text(NOT_KEPT, timeout=60_000)
    expect(footer(reader).get_by_text(NOT_KEPT)).to_be_visible()
    expect(reader.page.get_by_text("Available offline")).to_be_hidden()
    server.sites[BASE] = site
    reader.tap("Try again")
    available_offline(reader)
    expect(footer(reader)).to_have_text("Available offline", use_inner_text=True)


def test_a_reader_is_told_if_the_host_has_lost_the_list_of_new_files(
    reader, server, site, tmp_path
):
    available_offline(reader.open("credits/"))
    server.sites[BASE] = shutil.copytree(site, tmp_path / "lost", copy_function=os.link)
    (server.sites[BASE] / "sw.js").unlink()
    expect(reader.reload().said).to_contain_text(NOT_UPDATED)
    server.sites[BASE] = site
    reader.tap("Try again")
    expect(footer(reader)).to_have_text("Available offline", use_inner_text=True)
