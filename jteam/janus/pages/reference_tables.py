"""The look-up tables on The J Team's quick reference page, such as the wound penalties."""

import itertools
from collections.abc import Callable, Iterable

from jteam import janus, words
from jteam.book import answers
from jteam.book.html import Html, html
from jteam.book.pages.number_and_list_wording import whole_percent
from jteam.janus import checks, fatigue, wounds
from jteam.janus.modifier_and_wound_wording import fatigue_effect, wound_effect

_CHECK_MODIFIERS = range(-3, 6)
_NO_PENALTY = "No penalty"


def _ranges(
    numbers: Iterable[int], effect: Callable[[int], str | int]
) -> list[tuple[Html, str | int]]:
    """Return a table row for each run of numbers with the same effect, such as ("3–5", -2)."""
    rows = []
    for shared, group in itertools.groupby(numbers, effect):
        first, *others = group
        label = f"{first}–{others[-1]}" if others else str(first)
        rows.append((html('<span class="unbroken">{}</span>', label), shared))
    return rows


def targets() -> Html:
    """Show the total that each difficulty needs."""
    names = [words.capital(name) for name in checks.DIFFICULTIES]
    totals = [f"{checks.TARGETS[name]}+" for name in checks.DIFFICULTIES]
    return answers.table("Targets", ["Difficulty", *names], [["Target", *totals]])


def damage_ranges() -> Html:
    """Return a table of the wound boxes that an attack deals, by how far it beats the defence."""
    margins, boxes = zip(*_ranges(range(1, wounds.DEAD), janus.damage), strict=True)
    return answers.table("Damage by margin", ["Margin", *margins], [["Boxes", *boxes]])


def wound_ranges() -> Html:
    """Show the penalty for each range of wound boxes."""
    rows = _ranges(range(1, wounds.DEAD + 1), wound_effect)
    headings = ("Wound boxes marked", "Effect")
    return answers.table("Wound penalties", headings, [(0, _NO_PENALTY), *rows])


def fatigue_penalties() -> Html:
    """Show the penalty for each range of fatigue levels."""

    def effect(levels: int) -> str:
        if fatigue.unconscious(levels) or fatigue.penalty(levels):
            return fatigue_effect(levels)
        return _NO_PENALTY

    rows = _ranges(range(fatigue.LEVELS + 1), effect)
    return answers.table("Fatigue penalties", ("Fatigue levels marked", "Effect"), rows)


def check_chances() -> Html:
    """Show the chance of passing each difficulty, for each usual modifier."""
    headings = [f"{words.capital(name)} {checks.TARGETS[name]}+" for name in checks.DIFFICULTIES]
    rows = [
        [words.signed(modifier)]
        + [whole_percent(janus.check_chance(modifier, name)) for name in checks.DIFFICULTIES]
        for modifier in _CHECK_MODIFIERS
    ]
    return answers.table("The chance of success", ["Modifier", *headings], rows)


TABLES: dict[str, Callable[..., Html]] = {
    "targets": targets,
    "damage-ranges": damage_ranges,
    "wound-ranges": wound_ranges,
    "fatigue-penalties": fatigue_penalties,
    "check-chances": check_chances,
}
