"""Measures the sweeps, which are the long calculations behind the charts on the odds page."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright

from benchmarks.compared_sites import Sites
from benchmarks.report import heading, long_task, ms, row, verdict
from benchmarks.throttled_browser import Device, new_device


class _Sweep(NamedTuple):
    """One chart to time: its title, its calculator's name, and the action that recalculates it."""

    title: str
    widget: str
    action: str


_SWEEPS = (
    _Sweep("Is this fight fair?", "fair", "step|opponent|1"),
    _Sweep("The death spiral", "spiral", "step|a|1"),
    _Sweep("192 characters, 18 calls", "ranking", "list/usual"),
    _Sweep("A run of nights", "nights", "step|nights|1"),
)


def measure(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print how long each odds chart takes to calculate on a phone, and whether it leaks memory."""
    page = sites.ours + "janus/odds/"
    _measure_times(playwright, page, runs)
    _measure_memory(playwright, page)


def _time_sweep(device: Device, widget: str, action: str) -> float:
    root = f"[data-widget={widget}]"
    device.page.locator(root).scroll_into_view_if_needed()
    return device.time_until(f'{root} [data-do="{action}"]', f"{root} .charts")


def _measure_times(playwright: Playwright, page: str, runs: int) -> None:
    totals: dict[_Sweep, list[float]] = {sweep: [] for sweep in _SWEEPS}
    longest_tasks: dict[_Sweep, list[float]] = {sweep: [] for sweep in _SWEEPS}
    for _ in range(runs):
        with new_device(playwright, phone=True) as device:
            device.open(page)
            device.wait_for_offline_copy()
            for sweep in _SWEEPS:
                totals[sweep].append(_time_sweep(device, sweep.widget, sweep.action))
                longest_tasks[sweep].append(device.longest_task_since_tap())
    heading("Sweeps, as a phone", "Sweep", "In all", "Longest block", "Target")
    for sweep in _SWEEPS:
        total = median(totals[sweep])
        longest = median(longest_tasks[sweep])
        row(sweep.title, ms(total), long_task(longest), verdict("100 ms", longest <= 100))


def _measure_memory(playwright: Playwright, page: str) -> None:
    heading("Repeated sweeps, unthrottled", "Sweeps", "Memory")
    with new_device(playwright, phone=False) as device:
        device.open(page)
        for count in range(1, 31):
            step = 1 if count <= 15 else -1
            _time_sweep(device, "fair", f"step|opponent|{step}")
            if count % 10 == 0:
                row(count, f"{device.megabytes_in_use():.1f} MB")
