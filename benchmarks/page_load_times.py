"""Measures how soon a page can be read, and how soon its calculators work (it is "live").

It times a first visit, following a link to the next page, and a later visit.
"""

from statistics import median

from playwright.sync_api import Playwright

from benchmarks import sample_campaigns
from benchmarks.compared_sites import Sites
from benchmarks.report import heading, ms, row, verdict
from benchmarks.throttled_browser import VISITS_TO_FILL_CODE_CACHE, new_device

Readings = dict[str, float]

_LINK_TO_NEXT_PAGE = "article a[href$='/example/']"
_NEXT_PAGE_IS_LIVE = "html:not([data-python=loading]) #step-by-step"
_PAGES_THAT_READ_STORAGE = {
    "Combat": "janus/combat/",
    "Party": "play/party/",
    "Fight": "play/fight/",
    "Crew": "play/crew/",
    "Log": "play/log/",
}


def _visit(playwright: Playwright, site: str, url: str, phone: bool) -> Readings:
    """Load the combat page in a fresh browser, and return its load measurements by name.

    They include the milliseconds to follow a link ("next page") and to open the page again in a new
    tab ("later visit").
    """
    page = url + "janus/combat/"
    until = "paint" if site == "plain" else "live"
    works_offline = site == "ours"
    with new_device(playwright, phone) as device:
        readings = device.open(page, until)
        device.let_caches_fill(works_offline)
        if site != "stock":
            readings["next page"] = device.time_until(_LINK_TO_NEXT_PAGE, _NEXT_PAGE_IS_LIVE)
        for _ in range(VISITS_TO_FILL_CODE_CACHE):
            device = device.in_new_tab()
            readings["later visit"] = device.open(page, until)["live"]
            device.let_caches_fill(works_offline)
    return readings


def _medians(visits: list[Readings]) -> Readings:
    """Return the median of each timing over several visits to a page.

    A missing timing counts as 0. For example, a page with no Python has no time for starting it.
    """
    return {key: median(visit[key] or 0 for visit in visits) for key in visits[0]}


def measure(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print the combat page's load times beside those of two simpler builds of that page.

    One build runs on unmodified Pyodide. The other has only the Material theme, with no
    calculators.
    """
    urls = {"ours": sites.ours, "stock": sites.stock, "plain": sites.plain}
    for phone in (False, True):
        visits: dict[str, list[Readings]] = {site: [] for site in urls}
        for _ in range(runs):
            for site, url in urls.items():
                visits[site].append(_visit(playwright, site, url, phone))
        _report(
            phone, _medians(visits["ours"]), _medians(visits["stock"]), _medians(visits["plain"])
        )


def _report(phone: bool, ours: Readings, stock: Readings, plain: Readings) -> None:
    """Print a table of load times for our site, a stock Pyodide page and the plain theme.

    Each speed target is marked as met or missed only if the browser was slowed down like a `phone`.
    """

    def judged(figure: str, target: str, met: bool) -> str:
        return f"{figure} ({verdict(target, met)})" if phone else figure

    title = "Loading, as a phone" if phone else "Loading, unthrottled"
    heading(title, "What", "Ours", "Stock Pyodide", "Plain Material", "Compared")
    for label, key, target in (
        ("First live result, cold", "live", 15),
        ("The same on a later visit, in a new tab", "later visit", 8),
    ):
        sooner = stock[key] / ours[key]
        compared = judged(f"{sooner:.1f}× sooner", f"{target}×", sooner >= target)
        row(label, ms(ours[key]), ms(stock[key]), "–", compared)

    ratio = ours["paint"] / plain["paint"]
    paints = [ms(site["paint"]) for site in (ours, stock, plain)]
    row("First paint", *paints, judged(f"{ratio:.2f}× plain", "1.15×", ratio <= 1.15))

    ratio = ours["next page"] / plain["next page"]
    compared = judged(f"{ratio:.2f}× plain", "1.5×", ratio <= 1.5)
    row("Next page, live", ms(ours["next page"]), "–", ms(plain["next page"]), compared)

    shifts = [f"{site['layoutShift']:.3f}" for site in (ours, stock, plain)]
    row("Layout shift", *shifts, verdict("0.02", ours["layoutShift"] < 0.02) if phone else "–")

    sizes = [f"{site['bytes'] / 1000:,.0f} kB" for site in (ours, stock)]
    compared = verdict("400 kB", ours["bytes"] <= 400_000) if phone else "–"
    row("Downloaded until live", *sizes, "–", compared)


def measure_with_campaigns(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Time a later visit to several pages, with more and more campaigns in storage."""
    url = sites.ours
    pages = _PAGES_THAT_READ_STORAGE
    heading("Live on a later visit, as a phone", "In storage", *pages, "Slowest play screen")
    with new_device(playwright, phone=True) as device:
        for path in list(pages.values()) * VISITS_TO_FILL_CODE_CACHE:
            device.open(url + path)
            device.let_caches_fill(works_offline=True)
        for label, stored in (
            ("Nothing", {}),
            ("One well-used campaign", sample_campaigns.storage(8, well_used=True)),
            ("20 well-used campaigns", sample_campaigns.storage(8, campaigns=20, well_used=True)),
        ):
            device.replace_storage(url, stored)
            visits: dict[str, list[float]] = {name: [] for name in pages}
            for name in list(pages) * runs:
                device = device.in_new_tab()
                visits[name].append(device.open(url + pages[name])["live"])
            times = {name: median(values) for name, values in visits.items()}
            ratio = max(times[name] for name in ("Party", "Fight", "Crew")) / times["Combat"]
            compared = f"{ratio:.2f}× Combat ({verdict('1.25×', ratio <= 1.25)})"
            row(label, *map(ms, times.values()), compared)
