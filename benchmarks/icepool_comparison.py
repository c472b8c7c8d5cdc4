"""Times our odds against the same problems solved with the icepool library, on CPython."""

import time
from collections.abc import Callable
from statistics import median

from benchmarks import odds_solved_with_icepool
from benchmarks.report import heading, row, verdict
from jteam import janus
from jteam.janus import checks, duels

Solver = Callable[[], list[float]]


def _timed(solve: Solver, runs: int) -> tuple[float, list[float]]:
    """Return the median milliseconds that a solver takes with nothing cached, and its answer."""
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
    # The package counts its table of margins once, on import. Count it again here, because
    # icepool's time includes that work.
    checks.MARGINS = checks._margins(checks.every_roll())
    odds = janus.attack_odds(3, -1)
    return [cases / odds.out_of for _, cases in odds.counts]


def _compare(label: str, ours: Solver, icepool: Solver, runs: int, target: int | None) -> None:
    """Time our solver and icepool's on one problem, and print a table row that compares them.

    `target` is how many times faster our solver is meant to be, or None if there is no target.
    """
    our_time, our_answer = _timed(ours, runs)
    icepool_time, icepool_answer = _timed(icepool, runs)
    difference = max(abs(a - b) for a, b in zip(our_answer, icepool_answer, strict=True))
    compared = f"{icepool_time / our_time:,.0f}× faster"
    if target:
        met = icepool_time >= target * our_time and difference < 1e-9
        compared += f" ({verdict(f'{target}×', met)})"
    row(label, f"{our_time:,.2f} ms", f"{icepool_time:,.2f} ms", f"{difference:.0e}", compared)


def measure(runs: int) -> None:
    """Print both libraries' times for a duel and an attack, and how far their answers differ."""
    columns = ("Problem", "Ours", "icepool", "Largest difference", "Compared")
    heading("Against icepool, on CPython", *columns)
    _compare(
        "Duel, +1 v 0", _our_duel, lambda: odds_solved_with_icepool.duel(1, 0), runs, target=10
    )
    _compare(
        "Attack, +3 v −1",
        _our_attack,
        lambda: odds_solved_with_icepool.attack(3, -1),
        runs,
        target=None,
    )
