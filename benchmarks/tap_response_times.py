"""Measures the time from a tap to its painted result, and whether many taps leak memory."""

from statistics import median, quantiles

from playwright.sync_api import Playwright

from benchmarks import sample_campaigns
from benchmarks.compared_sites import Sites
from benchmarks.report import heading, ms, row, verdict
from benchmarks.throttled_browser import Device, new_device

_SOAK_TAPS = 20_000
_TAPS_ON_EACH_CONTROL = 8
_QUICK_RUN_TAPS = 60
_QUICK_RUN_GAP_MS = 130


def _controls(widget: str, *actions: str) -> list[str]:
    """Return a CSS selector for each control in `widget` that runs one of these actions."""
    return [f'[data-widget={widget}] [data-do*="{action}"]' for action in actions]


_CALCULATORS = {
    "janus/characters/": _controls("builder", "score|Social|3", "score|Social|1"),
    "janus/modifier/": _controls("modifier", "tap|Social", "step|xp|1"),
    "janus/checks/": _controls("check", "roll", "step|modifier|1", "total|7")
    + _controls("contest", "roll"),
    "janus/fatigue/": _controls("rest", "track/tap|2") + _controls("sleep", "step|hours|1"),
    "janus/wounds/": _controls("wounds", "set|boxes|7", "set|boxes|0"),
    "janus/combat/": _controls("attack", "roll", "step|attacker|1")
    + _controls("damage", "step|attack|1"),
    "janus/example/": _controls("example", "steps/next"),
    "spacecrew/moves/": _controls("risky", "roll") + _controls("docking", "total|7"),
    "spacecrew/complications/": _controls("complication", "pick|harm", "pick|stress"),
    "spacecrew/costs/": _controls("healing", "step|harm|1"),
}
_UNDO = _controls("bar", "undo")
_SITE_ROLLS_FOR_OPPONENTS = "[data-field=site_rolls_for_opponents]"
_SCREENS = {
    "play/party/": [
        *_controls("party", "tap|Social", "tap|Mental", "roll_all", "dice/roll", "fold|open"),
        "[data-widget=party] .pyramid [data-key='2']",
        *_controls("party", "track/tap", "fold|open"),
        *_UNDO,
    ],
    "play/fight/": [
        *_controls("fight", "dice/roll", "dice/roll", "total|7", "total|8"),
        _SITE_ROLLS_FOR_OPPONENTS,
        *_controls("fight", "total|9"),
        _SITE_ROLLS_FOR_OPPONENTS,
        *_UNDO * 5,
    ],
    "play/crew/": _controls("crew", "total|12", "total|2", "fold|open", "step|harm", "fold|open"),
}


def _time_pages(
    device: Device, url: str, pages: dict[str, list[str]], tap_first: str = ""
) -> list[list[float]]:
    """Tap each page's controls in turn, and return a list of times for each page."""
    times = []
    for path, selectors in pages.items():
        device.open(url + path)
        device.wait_for_offline_copy()
        if tap_first:
            device.page.click(tap_first)
        times.append([device.time_tap(selector) for selector in selectors * _TAPS_ON_EACH_CONTROL])
    return times


def _all_taps(pages: list[list[float]]) -> list[float]:
    return [time for page in pages for time in page]


def _first_taps(pages: list[list[float]]) -> list[float]:
    return [page[0] for page in pages]


def _time_quick_run(device: Device, url: str, selectors: list[str], tap_first: str) -> list[float]:
    """Tap some controls in turn as fast as a thumb can, and return the time for each tap."""
    device.open(url)
    device.wait_for_offline_copy()
    device.time_tap(tap_first)
    given = [selectors * (_QUICK_RUN_TAPS // len(selectors)), _QUICK_RUN_GAP_MS]
    return list(device.page.evaluate("(given) => probe.timeQuickRun(...given)", given))


def _time_calculators(device: Device, url: str) -> dict[str, list[float]]:
    pages = _time_pages(device, url, _CALCULATORS)
    times = {"calculators": _all_taps(pages), "first calculator tap": _first_taps(pages)}

    # Both fighters start unhurt, so each step is a whole duel that has not been solved before.
    device.open(url + "janus/combat/?duel.a=0&duel.b=0")
    (stronger,) = _controls("duel", "step|a|1")
    times["duel"] = [device.time_tap(stronger) for _ in range(_TAPS_ON_EACH_CONTROL)]

    steps = _controls("check", "step|modifier|1", "step|modifier|-1")
    times["calculator run"] = _time_quick_run(device, url + "janus/checks/", steps, steps[-1])
    return times


def _time_play_screens(device: Device, url: str) -> dict[str, list[float]]:
    device.replace_storage(url, sample_campaigns.storage(8))
    pages = _time_pages(device, url, _SCREENS)
    times = {"8 characters": _all_taps(pages), "first play tap": _first_taps(pages)}

    steps = _controls("crew", "step|credit|1", "step|credit|-1")
    (open_sheet,) = _controls("crew", "fold|open")
    times["sheet run"] = _time_quick_run(device, url + "play/crew/", steps, open_sheet)

    device.replace_storage(url, sample_campaigns.storage(8, campaigns=20, well_used=True))
    times["20 campaigns"] = _all_taps(_time_pages(device, url, _SCREENS))

    device.replace_storage(url, sample_campaigns.storage(80, well_used=True))
    times["80 characters"] = _all_taps(_time_pages(device, url, _SCREENS))
    party = {"play/party/": _SCREENS["play/party/"]}
    (list_all,) = _controls("party", "fold|all")
    times["80 listed"] = _all_taps(_time_pages(device, url, party, list_all))

    roll_and_undo = {"play/fight/": _controls("fight", "dice/roll") + _UNDO}
    for fighters in (8, 80):
        device.replace_storage(url, sample_campaigns.brawl(fighters))
        rolls_and_undos = _all_taps(_time_pages(device, url, roll_and_undo))
        times[f"round of {fighters}"] = rolls_and_undos[::2]
    return times


def _percentile_95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def measure(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print the median and 95th-percentile time for each kind of tap, on a simulated phone."""
    url = sites.ours
    results = []
    for _ in range(runs):
        with new_device(playwright, phone=True) as device:
            results.append(_time_calculators(device, url) | _time_play_screens(device, url))
    typical = {key: median(median(run[key]) for run in results) for key in results[0]}
    slow = {key: median(_percentile_95(run[key]) for run in results) for key in results[0]}
    slow["duel"] = median(max(run["duel"]) for run in results)

    def report(label: str, key: str, target: str) -> None:
        row(label, ms(typical[key]), ms(slow[key]), target)

    heading("Tap to painted result, as a phone", "What", "Median", "95%", "Target")
    for label, key, limit in (
        ("Calculators", "calculators", 50),
        ("Only the first tap on each calculator page", "first calculator tap", 50),
        ("A quick run on a calculator's stepper", "calculator run", 50),
        ("A new duel (the slowest, in place of 95%)", "duel", 250),
        ("Play screens, 8 characters", "8 characters", 100),
        ("Only the first tap on each play screen", "first play tap", 100),
        ("A quick run on a sheet's stepper", "sheet run", 100),
        ("Play screens, among 20 well-used campaigns", "20 campaigns", 100),
    ):
        report(label, key, verdict(ms(limit), slow[key] <= limit))
    scales_well = slow["80 characters"] <= 2 * slow["8 characters"]
    report("80 characters and a full log", "80 characters", verdict("twice that of 8", scales_well))
    report("The party, with all 80 listed at once", "80 listed", "–")
    report("A round, with 8 fighters in pairs", "round of 8", "–")
    growth = typical["round of 80"] / typical["round of 8"]
    compared = f"{growth:.1f}× that ({verdict('10×', growth <= 10)})"
    report("A round, with 80 fighters in pairs", "round of 80", compared)


def look_for_leaks(playwright: Playwright, sites: Sites) -> None:
    """Tap one calculator thousands of times, printing the memory in use and any wrong results."""
    heading(f"{_SOAK_TAPS:,} taps, unthrottled", "Taps", "Wrong results", "Memory")
    batch = _SOAK_TAPS // 4
    with new_device(playwright, phone=False) as device:
        device.open(sites.ours + "janus/checks/")
        # Otherwise a thousand rolls pile up before the log has loaded, and later taps only queue.
        device.wait_for_offline_copy()
        wrong = 0
        for taps_so_far in range(batch, _SOAK_TAPS + 1, batch):
            wrong += device.page.evaluate("(taps) => probe.countWrongResults(taps)", batch)
            row(f"{taps_so_far:,}", wrong, f"{device.megabytes_in_use():.1f} MB")
