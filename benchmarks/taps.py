"""From a tap to its painted result, as a phone; and what 20,000 taps do to memory."""

from statistics import median, quantiles

from playwright.sync_api import Playwright

from benchmarks import saves
from benchmarks.device import Device, new_device
from benchmarks.report import heading, ms, row, verdict

_SOAK_TAPS = 20_000
_ROUNDS = 8
_RUN_TAPS, _RUN_GAP_MS = 60, 130


def _do(widget: str, *actions: str) -> list[str]:
    return [f'[data-widget={widget}] [data-do*="{action}"]' for action in actions]


_CALCULATORS = {
    "janus/characters/": _do("builder", "score|Social|3", "score|Social|1"),
    "janus/modifier/": _do("modifier", "tap|Social", "step|xp|1"),
    "janus/checks/": _do("check", "roll", "step|modifier|1", "total|7") + _do("contest", "roll"),
    "janus/fatigue/": _do("rest", "track/tap|2") + _do("sleep", "step|hours|1"),
    "janus/wounds/": _do("wounds", "set|boxes|7", "set|boxes|0"),
    "janus/combat/": _do("attack", "roll", "step|attacker|1") + _do("damage", "step|attack|1"),
    "janus/example/": _do("example", "next"),
    "spacecrew/moves/": _do("risky", "roll") + _do("docking", "total|7"),
    "spacecrew/complications/": _do("complication", "pick|harm", "pick|stress"),
    "spacecrew/costs/": _do("healing", "step|harm|1"),
}
_UNDO = _do("bar", "undo")
_SCREENS = {
    "play/party/": [
        *_do("party", "tap|Social", "tap|Mental", "roll_all", "dice/roll", "fold|open"),
        "[data-widget=party] .pyramid [data-key='2']",
        *_do("party", "track/tap", "fold|open"),
        *_UNDO,
    ],
    "play/fight/": _do("fight", "dice/roll", "dice/roll", "total|7", "total|8") + _UNDO * 4,
    "play/crew/": _do("crew", "total|12", "total|2", "fold|open", "step|harm", "fold|open"),
}


def _times(
    device: Device, url: str, pages: dict[str, list[str]], first: str = ""
) -> list[list[float]]:
    """Each page's taps, in order."""
    times = []
    for path, selectors in pages.items():
        device.open(url + path)
        device.page.wait_for_selector("#jteam-offline:not([hidden])", state="attached")
        if first:
            device.page.click(first)
        times.append([_tap(device, selector) for selector in selectors * _ROUNDS])
    return times


def _tap(device: Device, selector: str) -> float:
    return float(device.page.evaluate("(selector) => probe.tap(selector)", selector))


def _quick_run(device: Device, url: str, selectors: list[str], first: str = "") -> list[float]:
    device.open(url)
    device.page.wait_for_selector("#jteam-offline:not([hidden])", state="attached")
    _tap(device, first or selectors[-1])
    given = [selectors * (_RUN_TAPS // len(selectors)), _RUN_GAP_MS]
    return list(device.page.evaluate("(given) => probe.run(...given)", given))


def _one_run(playwright: Playwright, url: str) -> dict[str, list[float]]:
    with new_device(playwright, phone=True) as device:
        pages = {"calculators": _times(device, url, _CALCULATORS)}
        pages["first"] = [page[:1] for page in pages["calculators"]]
        # From unhurt, with every position to solve; each step is a duel not solved before.
        device.open(url + "janus/combat/?duel.a=0&duel.b=0")
        pages["duel"] = [[_tap(device, *_do("duel", "step|a|1")) for _ in range(8)]]
        steps = _do("check", "step|modifier|1", "step|modifier|-1")
        pages["run"] = [_quick_run(device, url + "janus/checks/", steps)]
        device.store(url, saves.storage(8))
        pages["small"] = _times(device, url, _SCREENS)
        pages["first play"] = [page[:1] for page in pages["small"]]
        steps = _do("crew", "step|credit|1", "step|credit|-1")
        opener = _do("crew", "fold|open")[0]
        pages["play run"] = [_quick_run(device, url + "play/crew/", steps, opener)]
        device.store(url, saves.storage(8, campaigns=20, well_used=True))
        pages["twenty"] = _times(device, url, _SCREENS)
        device.store(url, saves.storage(80, well_used=True))
        pages["large"] = _times(device, url, _SCREENS)
        party = {"play/party/": _SCREENS["play/party/"]}
        pages["unfolded"] = _times(device, url, party, *_do("party", "fold|all"))
        for fighters in (8, 80):
            device.store(url, saves.brawl(fighters))
            rounds = _times(device, url, {"play/fight/": _do("fight", "dice/roll") + _UNDO})
            pages[f"round {fighters}"] = [rounds[0][::2]]
    return {key: [time for page in times for time in page] for key, times in pages.items()}


def measure(playwright: Playwright, url: str, runs: int) -> None:
    results = [_one_run(playwright, url) for _ in range(runs)]
    typical = {key: median(median(run[key]) for run in results) for key in results[0]}
    slow = {
        key: median(quantiles(run[key], n=20, method="inclusive")[-1] for run in results)
        for key in results[0]
    }
    slow["duel"] = median(max(run["duel"]) for run in results)
    heading("Tap to painted result, as a phone", "What", "Median", "95%", "Target")
    for label, key, target, limit in (
        ("Calculators", "calculators", "50 ms", 50),
        ("Only the first tap on each calculator page", "first", "50 ms", 50),
        ("A quick run on a calculator's stepper", "run", "50 ms", 50),
        ("A new duel (the slowest, in place of 95%)", "duel", "250 ms", 250),
        ("Play screens, 8 characters", "small", "100 ms", 100),
        ("Only the first tap on each play screen", "first play", "100 ms", 100),
        ("A quick run on a sheet's stepper", "play run", "100 ms", 100),
        ("Play screens, among 20 well-used campaigns", "twenty", "100 ms", 100),
        ("80 characters and a full log", "large", "twice that of 8", 2 * slow["small"]),
    ):
        row(label, ms(typical[key]), ms(slow[key]), verdict(target, slow[key] <= limit))
    row("The party, with all 80 listed at once", ms(typical["unfolded"]), ms(slow["unfolded"]), "–")
    growth = typical["round 80"] / typical["round 8"]
    for count, target in ((8, "–"), (80, f"{growth:.1f}× that ({verdict('10×', growth <= 10)})")):
        key = f"round {count}"
        row(f"A round, with {count} fighters in pairs", ms(typical[key]), ms(slow[key]), target)


def soak(playwright: Playwright, url: str) -> None:
    heading(f"{_SOAK_TAPS:,} taps, unthrottled", "Taps", "Wrong results", "Memory")
    with new_device(playwright, phone=False) as device:
        device.open(url + "janus/checks/")
        wrong = 0
        for quarter in range(1, 5):
            wrong += device.page.evaluate("(taps) => probe.soak(taps)", _SOAK_TAPS // 4)
            row(f"{quarter * _SOAK_TAPS // 4:,}", wrong, f"{device.memory():.1f} MB")
