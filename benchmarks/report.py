"""Prints results as Markdown tables, a row at a time."""


def heading(title: str, *columns: str) -> None:
    """Start a new table under a title."""
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def verdict(target: str, met: bool) -> str:
    """Return a target with whether it was met, such as "50 ms: met"."""
    return f"{target}: {'met' if met else '**missed**'}"


def ms(milliseconds: float) -> str:
    return f"{milliseconds:,.0f} ms"


def long_task(milliseconds: float) -> str:
    """Format how long a page was busy. The browser does not report tasks of under 50 ms."""
    return ms(milliseconds) if milliseconds >= 50 else "under 50 ms"
