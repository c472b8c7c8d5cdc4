"""What a reader does in a browser tab, in the words that the pages use."""

import json
import math
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.storage import frozen

INSPECT = Path(__file__).with_name("inspect.js").read_text(encoding="utf-8")
DOUBLE_TAP_SECONDS = 0.5
# A page with no calculator is "ready" before the shell has come. The shell shows this switch.
SHELL_HAS_STARTED = "document.querySelector('label[for^=__palette]:not([hidden])')"


class Reader:
    def __init__(self, page, url, faults):
        self.page, self.url, self.faults = page, url, faults
        self.prefix = f"jteam:{urlsplit(url).path}:"
        self._last_tap = ((0, 0), 0)

    def new_tab(self, url=None):
        return Reader(self.page.context.new_page(), url or self.url, self.faults)

    def open(self, path):
        self.page.goto(self.url + path)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def empty_the_cache(self):
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def ready(self):
        """Wait until the page is live, and play has attached or has failed to."""
        self.live()
        expect(self.page.locator("html")).not_to_have_attribute("data-play", "loading")
        return self

    def live(self):
        """Wait until the page answers, which a rule page does before play has attached."""
        expect(self.page.locator("html")).to_have_attribute("data-python", "ready")
        self.page.wait_for_function(f"() => {SHELL_HAS_STARTED}")
        # PyScript writes Python's errors into the page, and raises nothing.
        assert self.page.locator(".py-error").all_inner_texts() == []
        return self

    @contextmanager
    def turning(self):
        """Waits, at its end, until instant navigation has replaced the page."""
        self.page.evaluate("() => { document.querySelector('article').dataset.left = '' }")
        yield
        expect(self.page.locator("[data-left]")).to_have_count(0)

    def click_link_to(self, path):
        """Click the first link whose full address ends so, even if it is in the closed menu."""
        click = "(path) => [...document.links].find((link) => link.href.endsWith(path)).click()"
        self.page.evaluate(click, path)

    def follow_link_to(self, path):
        """Go to another page without a reload, as a link in the menu does."""
        with self.turning():
            self.click_link_to(path)
        return self.live()

    def go_to_screen(self, name):
        self.press(self.page.locator(".tabs").get_by_role("link", name=name).first)
        self.page.wait_for_selector(f"[data-screen={name.lower()}]")
        self.ready()

    def widget(self, name):
        return self.page.locator(f"[data-widget={name}]")

    def button(self, label, within=None, exact=True):
        scope = self.widget(within) if within else self.page
        return scope.get_by_role("button", name=label, exact=exact).first

    def tap(self, *labels, within=None):
        """A number is a key of the dice pad, which is opened first if need be."""
        for label in labels:
            button = self.button(label if hasattr(label, "pattern") else str(label), within)
            if isinstance(label, int) and not button.count():
                self.use_real_dice(within)
            self.press(button)

    def use_real_dice(self, within=None):
        self.press(self.button("Real dice", within))
        time.sleep(DOUBLE_TAP_SECONDS)
        return self

    def unfold(self, name):
        self.press(self.widget(name).locator(".widget-foot > .fold"))
        return self

    def centre(self, control):
        control.hover()
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, control):
        """One deliberate tap: never so soon after another in its place as to be a double tap."""
        (place, when), here = self._last_tap, self.centre(control)
        if math.dist(place, here) < 40:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        control.click()
        self._last_tap = (here, time.monotonic())

    def call(self):
        """Call for a brawl's poles."""
        self.tap("Physical", "In Close")
        return self

    def open_sheet(self, name):
        self.press(self.page.locator(".person > .fold, .cell.tracks", has_text=name).first)

    def field(self, label, within=None):
        return (self.widget(within) if within else self.page).get_by_label(label, exact=True)

    def result(self, widget, name):
        return self.widget(widget).locator(f"[data-result={name}]")

    def results(self, name):
        read = "(all) => Object.fromEntries(all.map((e) => [e.dataset.result, e.dataset.value]))"
        return self.widget(name).locator("[data-result]").evaluate_all(read)

    def add_character(self, name, stats="3 Ranged, 2 Technical, 1 Broad"):
        fold = self.page.locator("[data-do='fold|adding|yes'][aria-expanded=false]")
        if fold.count():
            self.press(fold)
        self.field("Name").last.fill(name)
        self.field("Stat line").last.fill(stats)
        self.tap("Add character")

    def undo(self, way="undo"):
        self.press(self.page.locator(f"[data-do={way}]"))

    def inspect(self, question, *given):
        self.page.evaluate(f"() => {{ if (!window.inspect) {{ {INSPECT} }} }}")
        return self.page.evaluate(f"(given) => inspect.{question}(...given)", given)

    def clipboard(self):
        return self.page.evaluate("() => navigator.clipboard.readText()")

    def download(self, label):
        with self.page.expect_download() as coming:
            self.tap(label)
        return Path(coming.value.path()).read_text(encoding="utf-8")

    def stored(self, prefix=""):
        """What IndexedDB holds under a prefix, once that has stopped changing."""
        found, last = self.inspect("database", self.prefix), None
        while found != last:
            self.page.wait_for_timeout(60)
            found, last = self.inspect("database", self.prefix), found
        return {k.removeprefix(prefix): text for k, text in found.items() if k.startswith(prefix)}

    def until(self, holds):
        deadline = time.monotonic() + 30
        while not holds():
            assert time.monotonic() < deadline, "It never happened."
            self.page.wait_for_timeout(100)

    def _own(self, place):
        key = self.page.evaluate("(key) => sessionStorage.getItem(key)", self.prefix + "campaign")
        (key,) = [key] if key else self.stored("index/about/")
        texts = self.stored(place.format(key))
        return [json.loads(texts[key]) for key in sorted(texts)]

    @property
    def save(self):
        (document,) = self._own("live/{}/save/")
        return document

    @property
    def log(self):
        return [entry["title"] for entry in self._own("log/{}/")]

    def local(self, key="save"):
        return self.page.evaluate("(key) => localStorage.getItem(key)", self.prefix + key)

    def store(self, text, key="save"):
        """Write to local storage, as a tab of format 1 would."""
        if not self.page.url.startswith(self.url):
            self.open("credits/")
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [self.prefix + key, text]
        )
        return self

    def start_over(self):
        self.inspect("putBack", self.prefix, {})
        return self.open("credits/")

    def furnish(self):
        self.store("\n".join(map(json.dumps, frozen.log())), "log")
        return self.store(json.dumps(frozen.save()))

    def sheets(self, collection="characters"):
        return {sheet["name"]: sheet for sheet in self.save[collection].values()}

    def pick(self, content):
        buffer = content if isinstance(content, bytes) else content.encode()
        file = {"name": "backup.txt", "mimeType": "text/plain", "buffer": buffer}
        self.field("Backup file").set_input_files(file)

    def paste(self, text):
        self.field("Or paste a link, or a backup’s text").fill(text)

    @property
    def said(self):
        return self.page.locator("#jteam-status")
