"""Reads the body of a `roll` block, and checks that every total has exactly one outcome."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass

from jteam import fields, limits, parsing, words
from jteam.book.any_dice.notation import MOST_DICE, DiceExpression
from jteam.book.any_dice.outcome_table import Span
from jteam.book.pages.block_types import Block
from site_plugins.markdown.block_syntax import errors_in, mistake_in
from site_plugins.markdown.source_lines import line_like

MOST_OUTCOMES = 100

_OPTIONS = ("dice", "modifier", "pool")
_OFF = ("off", "no", "none", "false")
_NUMBER = r"([-+]?\d{1,5})"
_ONE_TOTAL = re.compile(_NUMBER)
_FROM_TO = re.compile(rf"{_NUMBER} ?(?:-|to|\.\.) ?{_NUMBER}")
_OR_MORE = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))")
_OR_LESS = re.compile(rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|fewer|lower|below|under))")
_POOL = re.compile(r"(\d+) ?(?:[-–]|to) ?(\d+)(?: +(?P<label>[^\W\d].*))?")
_DICE_PLUS_A_STAT = re.compile(r"(?P<dice>.+?) *\+ *(?P<label>(?![dD][\dF%])[^\W\d][\w ’'-]*)")


@dataclass(frozen=True)
class WrittenOutcome:
    """One outcome in a `/// roll` block, such as "7-9: You get by."

    `spans` has the ranges of dice totals that give this outcome, `markdown` is its text, and `line`
    is the source line, for error messages.
    """

    spans: list[Span]
    markdown: str
    line: str

    @property
    def label(self) -> str:
        return ", ".join(map(_span_in_words, self.spans))


@dataclass(frozen=True)
class WrittenRoll:
    """The parsed contents of a `/// roll` block: the dice to roll, and the outcome of each total.

    `modifier` is the (label, starting value) of the modifier field, or None if there is no such
    field. `pool` is (label, fewest dice, most dice) if the reader chooses how many dice to roll.
    """

    dice: DiceExpression
    outcomes: list[WrittenOutcome]
    modifier: tuple[str, int] | None
    pool: tuple[str, int, int] | None


def _span_in_words(span: Span) -> str:
    low, high = span
    if low is None:
        return f"{words.number(high or 0)} or less"
    if high is None:
        return f"{words.number(low)}+"
    if low == high:
        return words.number(low)
    return f"{low}–{high}" if low >= 0 else f"{words.number(low)} to {words.number(high)}"


def _total(digits: str) -> int:
    return 100 if digits == "00" else int(digits)  # A table for a d100 ends at 00.


def _span(written: str) -> Span:
    text = " ".join(parsing.normalise("A total", written).split())
    if found := _ONE_TOTAL.fullmatch(text):
        return _total(found[1]), _total(found[1])
    if found := _OR_MORE.fullmatch(text):
        return _total(found[1]), None
    if found := _OR_LESS.fullmatch(text):
        return None, _total(found[1])
    if found := _FROM_TO.fullmatch(text):
        low, high = _total(found[1]), _total(found[2])
        if low > high:
            raise ValueError(f"put the lower total first in “{written.strip()}”.")
        return low, high
    raise ValueError(
        f"“{written.strip()}” is neither totals, such as 7, 7-9, 10+ or 6-,"
        f" nor one of the options {parsing.listed(_OPTIONS, 'and')}."
    )


def _pool(text: str, dice: DiceExpression) -> tuple[str, int, int]:
    found = _POOL.fullmatch(text)
    if not found or not 1 <= int(found[1]) <= dice.count <= int(found[2]) <= MOST_DICE:
        raise ValueError(
            f"write the fewest and the most dice, from 1 to {MOST_DICE}, as in “pool: 1-6”."
            f" The range must include {dice.count}, the number of dice in the “dice:” line."
        )
    fewest, most = int(found[1]), int(found[2])
    for count in range(fewest, most + 1):
        dice.with_count(count)  # This refuses a size that is past a limit.
    return found["label"] or "Number of dice", fewest, most


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _joined_lines(block: Block) -> list[str]:
    """Return the non-blank lines of a block's body, with wrapped lines joined up again.

    A line continues the previous line if it is indented at least two spaces more than the body's
    first line.
    """
    lines: list[str] = []
    for line in filter(str.strip, block.body):
        if lines and _indent_of(line) >= _indent_of(lines[0]) + 2:
            lines[-1] = line_like(lines[-1], f"{lines[-1]} {line.strip()}")
        else:
            lines.append(line)
    return lines


def _check_no_overlap(block: Block, outcomes: list[WrittenOutcome]) -> None:
    spans = [(span, outcome) for outcome in outcomes for span in outcome.spans]
    for (earlier_span, earlier), (later_span, later) in itertools.combinations(spans, 2):
        lows = [low for low, _ in (earlier_span, later_span) if low is not None]
        highs = [high for _, high in (earlier_span, later_span) if high is not None]
        if not lows or not highs or max(lows) <= min(highs):
            shared = words.number(max(lows) if lows else min(highs))
            message = f"a total of {shared} is in both “{earlier.label}” and “{later.label}”."
            raise mistake_in(block, message, later.line)


def _check_every_total_has_outcome(block: Block, roll: WrittenRoll) -> None:
    """Raise `BuildError` if a roll, with any modifier it allows, can give a total with no outcome.

    For example, the outcomes "6-" and "8+" leave out 7.
    """
    _, fewest, most = roll.pool or ("", roll.dice.count, roll.dice.count)
    pools = [roll.dice.with_count(count) for count in range(fewest, most + 1)]
    totals = {natural + dice.bonus for dice in pools for natural in dice.naturals}
    spans = [(span, outcome) for outcome in roll.outcomes for span in outcome.spans]

    def check(total: int, message: str) -> None:
        distances = [
            max(0, 0 if low is None else low - total, 0 if high is None else total - high)
            for (low, high), _ in spans
        ]
        if min(distances):
            # Point the author to the outcome that is closest to the missing total.
            _, nearest = spans[distances.index(min(distances))]
            raise mistake_in(block, message.format(words.number(total)), nearest.line)

    # Check the totals of the dice alone first, and then work outwards through the modified totals.
    for total in sorted(totals):
        check(total, "the dice can come to {}, but no outcome has that total.")
    if roll.modifier is None:
        return
    modified = range(min(totals) - limits.MODIFIER, max(totals) + limits.MODIFIER + 1)
    for total in sorted(modified, key=lambda total: max(min(totals) - total, total - max(totals))):
        check(
            total,
            "a modifier can make the total {}, but no outcome has that total. For a random table,"
            " add the line “modifier: off”. Otherwise cover every total, as 6-, 7-9 and 10+ do.",
        )


def read(block: Block, fill: Callable[[str], str]) -> WrittenRoll:
    """Parse the body of a `/// roll` block, with lines such as "dice: 2d6" and "10+: You win."

    `fill` replaces each `{{expression}}` in a line. A mistake raises `BuildError`.
    """
    options: dict[str, str] = {}
    option_lines: dict[str, str] = {}
    outcomes = []
    for line in _joined_lines(block):
        with errors_in(block, line):
            name, colon, text = (part.strip() for part in fill(line).partition(":"))
            if not (colon and text):
                raise ValueError("write each line like “dice: 2d6” or “7-9: You get by.”")
            if name.lower() in options:
                raise ValueError(f"the option “{name}” is given twice.")
            if name.lower() in _OPTIONS:
                options[name.lower()] = text
                option_lines[name.lower()] = line
            else:
                outcomes.append(WrittenOutcome(list(map(_span, name.split(","))), text, line))
    if "dice" not in options:
        raise mistake_in(block, "say which dice to roll, with a line such as “dice: 2d6”.")
    if not 1 <= len(outcomes) <= MOST_OUTCOMES:
        raise mistake_in(block, f"give from 1 to {MOST_OUTCOMES} outcomes, such as “10+: You win.”")

    with_stat = _DICE_PLUS_A_STAT.fullmatch(options["dice"])
    label = words.capital(with_stat["label"]) if with_stat else "Modifier"
    with errors_in(block, option_lines["dice"]):
        dice = DiceExpression.parse(with_stat["dice"] if with_stat else options["dice"])
    with errors_in(block, option_lines.get("pool", "")):
        pool = _pool(options["pool"], dice) if "pool" in options else None
    with errors_in(block, option_lines.get("modifier", "")):
        start = _starting_modifier(options.get("modifier", "0"))
        if with_stat and start is None:
            raise ValueError(f"the dice add {label}, so the modifier cannot be off.")
    roll = WrittenRoll(dice, outcomes, None if start is None else (label, start), pool)
    _check_no_overlap(block, outcomes)
    _check_every_total_has_outcome(block, roll)
    return roll


def _starting_modifier(text: str) -> int | None:
    if text.lower() in _OFF:
        return None
    return 0 if text.lower() in ("on", "yes", "true") else fields.modifier().parse(text)
