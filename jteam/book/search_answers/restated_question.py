"""Writes an answer card's heading, which repeats the reader's question as it was understood."""

from jteam import parsing, words
from jteam.book.calculator_form import Form
from jteam.book.question_patterns import SavedName
from jteam.book.search_answers.find_names_in_query import NAMED_CALL
from jteam.fields import Choice, Flag, Number
from jteam.house_rule_modifiers import Bonus
from jteam.typing_compat import Mapping, Sequence, TypeAlias

_BLANK = ("", "0", "no")
_WITH = ", with "
_PLURAL_ENDINGS = ("s", "es")

NamedFields: TypeAlias = "Sequence[tuple[str, SavedName]]"
"""(field, saved name) for each character, skill or modifier that the query names."""


def restate(template: str, form: Form, named_fields: NamedFields) -> str:
    """Return a search answer's heading, by filling in `template` from a calculator's form.

    "Roll {dice}[, needing {target}]" might give "Roll 2d6, needing 7". See `Question.restated` for
    the syntax.
    """
    # A field may hold an id, so show the name in its place. A named set of stats (a call) is the
    # exception, and is shown as its stats.
    labels = {field: thing.name for field, thing in named_fields if thing.kind != NAMED_CALL}
    first, *others = template.split("[")
    parts = [_filled(first, form, labels)]
    for other in others:
        optional, _, rest = other.partition("]")
        texts = [labels.get(field) or _text(form, field) for field in _fields_in(optional)]
        # A part in square brackets is left out if any of its fields is blank, "0" or "no".
        if not any(text.lstrip("+") in _BLANK for text in texts):
            parts.append(_filled(optional, form, labels))
        parts.append(_filled(rest, form, labels))
    start, first_with, rest = "".join(parts).partition(_WITH)
    heading = start + first_with + rest.replace(_WITH, " and ")
    return heading + _modifiers_counted(form)


def _fields_in(template: str) -> list[str]:
    return [piece.partition("}")[0] for piece in template.split("{")[1:]]


def _text(form: Form, field: str) -> str:
    return form.text(field) if field in form.fields else form.state.get(field, "")


def _filled(template: str, form: Form, labels: Mapping[str, str]) -> str:
    first, *others = template.split("{")
    parts = [first]
    for other in others:
        field, _, rest = other.partition("}")
        shown = labels.get(field) or _shown(form, field)
        for ending in _PLURAL_ENDINGS:
            rest = rest.replace(f"({ending})", "" if shown == "1" else ending)
        parts.append(shown + rest)
    return "".join(parts)


def _shown(form: Form, field: str) -> str:
    """Return a field's value as a reader would write it, such as "+2" or "3 and 4".

    The field must be valid. A checkbox field gives "".
    """
    text = _text(form, field)
    kind = form.fields.get(field)
    if isinstance(kind, Number):
        value = kind.parse(text)
        return words.signed(value) if kind.signed else words.number(value)
    if isinstance(kind, Choice):
        return kind.title(kind.parse(text))
    if isinstance(kind, Flag):
        return ""
    dice = form.calculator.dice
    if dice and field in dice.fields:
        return parsing.listed(dice.kind.tidy(text).split(","), "and")
    return text


def _modifiers_counted(form: Form) -> str:
    """Return an ending for the heading, such as ", plus Lantern +1, Fog −2", or else "".

    It lists the gear and the house-rule modifiers that apply to the roll. If two characters roll,
    it says whose the modifiers are.
    """
    sides = form.calculator.house_modifiers
    per_side = []
    for side in sides:
        roller = form.add_on.roller(side.field)
        descriptions = ", ".join([_describe(bonus) for bonus in roller.bonuses])
        if descriptions and len(sides) > 1:
            per_side.append(f"{descriptions} for {roller.name or words.capital(side.sheet)}")
        elif descriptions:
            per_side.append(descriptions)
    return ", plus " + "; ".join(per_side) if per_side else ""


def _describe(bonus: Bonus) -> str:
    kind_of_roll = " to " + bonus["to"] if bonus["to"] else ""
    return f"{bonus['name']} {words.signed(bonus['amount'])}{kind_of_roll}"
