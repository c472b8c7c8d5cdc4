"""Advises an author what to write in place of a Python feature that MicroPython lacks."""

import re

_FOR_MISSING_NAME = {
    "dataclasses": "Write a plain class with an __init__ method.",
    "typing": "Import the same names from jteam.typing_compat.",
    "abc": "Import names such as Sequence from jteam.typing_compat, and write plain base classes.",
    "enum": 'Use plain constants, such as HARD = "hard".',
    "fractions": "Use Chance(cases, out_of) from jteam.odds, or a float.",
    "decimal": "Use whole numbers or floats.",
    "statistics": "Work it out with sum() and len().",
    "cache": "Use cached from jteam.caching.",
    "lru_cache": "Use cached from jteam.caching.",
    "product": "Write nested loops.",
    "permutations": "Write nested loops.",
    "combinations": "Write nested loops.",
    "Counter": "Count in a plain dictionary.",
    "comb": "Use choose from jteam.book.any_dice.combinatorics.",
    "prod": "Multiply in a loop.",
    "title": "Use capital from jteam.words.",
    "capitalize": "Use capital from jteam.words.",
    "zfill": 'Use a format, such as f"{number:02}".',
    "removeprefix": "Use startswith() and a slice.",
    "removesuffix": "Use endswith() and a slice.",
}
_MISSING_NAME = re.compile(r"(?:no module named|no attribute|can't import name) '?([\w.]+)")
_IN_GENERAL = "Write it with plain functions, loops, lists and dictionaries."


def for_error(error: str) -> str:
    """Return a message that tells an author their code fails on MicroPython, and what to try.

    `error` is MicroPython's own message, such as "ImportError: no module named 'enum'".
    """
    missing = _MISSING_NAME.search(error)
    advice = _FOR_MISSING_NAME.get(missing[1].rpartition(".")[2]) if missing else None
    return (
        f"This fails on MicroPython, which readers’ browsers run. {error}. {advice or _IN_GENERAL}"
    )


def for_syntax(error: str) -> str:
    """Explain an error from MicroPython's compiler."""
    return (
        f"MicroPython, which readers’ browsers run, cannot compile this. {error}."
        " Write if and elif in place of match, a + b in place of [*a, *b], and a | b in place of"
        " {**a, **b}."
    )
