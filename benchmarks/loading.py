"""How soon the combat page is readable and live, and how soon the next page is."""

from statistics import median

from playwright.sync_api import Playwright

from benchmarks import saves
from benchmarks.device import Device, new_device
from benchmarks.report import heading, ms, row, verdict

_LINK = "article a[href$='/example/']"
_ARRIVED = "html:not([data-python=loading]) #step-by-step"


def _settle(device: Device, site: str) -> None:
    """Let the caches fill, as they would while a reader reads."""
    if site == "ours":
        device.page.wait_for_selector("#jteam-offline:not([hidden])", state="attached")
    device.page.wait_for_timeout(500)


def _visit(playwright: Playwright, site: str, url: str, phone: bool) -> dict[str, float]:
    page, until = url + "janus/combat/", "paint" if site == "plain" else "live"
    with new_device(playwright, phone) as device:
        readings = device.open(page, until)
        _settle(device, site)
        if site != "stock":
            readings["next"] = device.page.evaluate(
                "([a, b]) => probe.until(a, b)", [_LINK, _ARRIVED]
            )
        # Chromium writes its code cache on a second visit and reads it on a third.
        for _ in range(2):
            device = device.later()
            readings["warm"] = device.open(page, until)["live"]
            _settle(device, site)
    return readings


def measure(playwright: Playwright, urls: dict[str, str], runs: int) -> None:
    for phone in (False, True):
        visits: dict[str, list[dict[str, float]]] = {site: [] for site in urls}
        for _ in range(runs):
            for site, url in urls.items():
                visits[site].append(_visit(playwright, site, url, phone))
        ours, stock, plain = (
            {
                key: median(visit.get(key) or 0 for visit in visits[site])
                for key in visits["ours"][0]
            }
            for site in ("ours", "stock", "plain")
        )
        _report(phone, ours, stock, plain)


def with_campaigns(playwright: Playwright, url: str, runs: int) -> None:
    """A later visit, with more and more in storage."""
    pages = {"Combat": "janus/combat/", "Party": "play/party/", "Fight": "play/fight/"}
    pages |= {"Crew": "play/crew/", "Log": "play/log/"}
    heading("Live on a later visit, as a phone", "In storage", *pages, "Slowest play screen")
    with new_device(playwright, phone=True) as device:
        for path in [*pages.values()] * 2:
            device.open(url + path)
            _settle(device, "ours")
        for label, texts in (
            ("Nothing", {}),
            ("One well-used campaign", saves.storage(8, well_used=True)),
            ("20 well-used campaigns", saves.storage(8, campaigns=20, well_used=True)),
        ):
            device.store(url, texts)
            visits: dict[str, list[float]] = {name: [] for name in pages}
            for name in [*pages] * runs:
                device = device.later()
                visits[name].append(device.open(url + pages[name])["live"])
            times = {name: median(each) for name, each in visits.items()}
            ratio = max(times[name] for name in ("Party", "Fight", "Crew")) / times["Combat"]
            judged = f"{ratio:.2f}× Combat ({verdict('1.25×', ratio <= 1.25)})"
            row(label, *map(ms, times.values()), judged)


def _report(
    phone: bool, ours: dict[str, float], stock: dict[str, float], plain: dict[str, float]
) -> None:
    def judged(figure: str, target: str, met: bool) -> str:
        return f"{figure} ({verdict(target, met)})" if phone else figure

    title = "Loading, as a phone" if phone else "Loading, unthrottled"
    heading(title, "What", "Ours", "Stock Pyodide", "Plain Material", "Compared")
    for label, key, least in (
        ("First live result, cold", "live", 15),
        ("The same on a later visit, in a new tab", "warm", 8),
    ):
        sooner = stock[key] / ours[key]
        row(
            label,
            ms(ours[key]),
            ms(stock[key]),
            "–",
            judged(f"{sooner:.1f}× sooner", f"{least}×", sooner >= least),
        )
    ratio = ours["paint"] / plain["paint"]
    paints = [ms(site["paint"]) for site in (ours, stock, plain)]
    row("First paint", *paints, judged(f"{ratio:.2f}× plain", "1.15×", ratio <= 1.15))
    ratio = ours["next"] / plain["next"]
    row(
        "Next page, live",
        ms(ours["next"]),
        "–",
        ms(plain["next"]),
        judged(f"{ratio:.2f}× plain", "1.5×", ratio <= 1.5),
    )
    shifts = [f"{site['shift']:.3f}" for site in (ours, stock, plain)]
    row("Layout shift", *shifts, verdict("0.02", ours["shift"] < 0.02) if phone else "–")
    sizes = [f"{site['bytes'] / 1000:,.0f} kB" for site in (ours, stock)]
    row(
        "Downloaded until live",
        *sizes,
        "–",
        verdict("400 kB", ours["bytes"] <= 400_000) if phone else "–",
    )
