"""The odds pages' sweeps, as a phone; and our odds beside icepool's, on CPython."""

import time
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Playwright

from benchmarks import with_icepool
from benchmarks.device import new_device
from benchmarks.report import heading, ms, row, verdict
from jteam import janus
from jteam.janus import checks, duels

_SWEEPS = {
    "fair": ("Is this fight fair?", "step|opponent|1"),
    "spiral": ("The death spiral", "step|a|1"),
    "ranking": ("192 characters, 18 calls", "usual"),
    "nights": ("A run of nights", "step|nights|1"),
}


def sweeps(playwright: Playwright, url: str, runs: int) -> None:
    results: dict[str, list[tuple[float, float]]] = {name: [] for name in _SWEEPS}
    for _ in range(runs):
        with new_device(playwright, phone=True) as device:
            device.open(url + "janus/odds/")
            device.page.wait_for_selector("#jteam-offline:not([hidden])", state="attached")
            for name, (_, action) in _SWEEPS.items():
                root = f"[data-widget={name}]"
                device.page.locator(root).scroll_into_view_if_needed()
                took = device.page.evaluate(
                    "([a, b]) => probe.until(a, b)",
                    [f'{root} [data-do="{action}"]', f"{root} .charts"],
                )
                results[name].append((took, device.page.evaluate("() => probe.longestTask")))
    heading("Sweeps, as a phone", "Sweep", "In all", "Longest block", "Target")
    for name, (label, _) in _SWEEPS.items():
        took, block = (median(values) for values in zip(*results[name], strict=True))
        row(label, ms(took), ms(block) if block else "under 50 ms", verdict("100 ms", block <= 100))

    heading("Repeated sweeps, unthrottled", "Sweeps", "Memory")
    with new_device(playwright, phone=False) as device:
        device.open(url + "janus/odds/")
        for done in range(1, 31):
            action = "step|opponent|" + ("1" if done <= 15 else "-1")
            device.page.evaluate(
                "([a, b]) => probe.until(a, b)",
                [f'[data-do="{action}"]', "[data-widget=fair] .charts"],
            )
            if done % 10 == 0:
                row(done, f"{device.memory():.1f} MB")


def _timed(solve: Callable[[], list[float]], runs: int) -> tuple[float, list[float]]:
    times = []
    for _ in range(runs):
        duels.forget()
        start = time.perf_counter()
        answer = solve()
        times.append((time.perf_counter() - start) * 1000)
    return median(times), answer


def _our_duel() -> list[float]:
    return [janus.duel(1, 0).chance]


def _our_attack() -> list[float]:
    # The package counts its table of margins once, as it is imported. icepool's is in its time.
    checks.MARGINS = checks._margins(checks.every_roll())
    odds = janus.attack_odds(3, -1)
    return [cases / odds.out_of for _, cases in odds.counts]


def against_icepool(runs: int) -> None:
    heading(
        "Against icepool, on CPython",
        "Problem",
        "Ours",
        "icepool",
        "Largest difference",
        "Compared",
    )
    for label, ours, theirs in (
        ("Duel, +1 v 0", _our_duel, lambda: with_icepool.duel(1, 0)),
        ("Attack, +3 v −1", _our_attack, lambda: with_icepool.attack(3, -1)),
    ):
        (fast, answer), (slow, other) = _timed(ours, runs), _timed(theirs, runs)
        difference = max(abs(a - b) for a, b in zip(answer, other, strict=True))
        compared = f"{slow / fast:,.0f}× faster"
        if ours is _our_duel:
            compared += f" ({verdict('10×', slow >= 10 * fast and difference < 1e-9)})"
        row(label, f"{fast:,.2f} ms", f"{slow:,.2f} ms", f"{difference:.0e}", compared)
