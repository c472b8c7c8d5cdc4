"""Putting a subject's values back into a campaign."""

from jteam.hints import Any
from jteam.merge.merge_units import ON_SHOW, Values
from jteam.play.records import Campaign, next_order, without
from jteam.rulings import DEFAULTS


def _out_of(group: str, given: Values) -> Values:
    return {f[len(group) + 1 :]: value for f, value in given.items() if f.startswith(group + "/")}


def with_values(campaign: Any, subject: str, given: Values) -> Campaign:
    """The campaign with these values for a subject. A sheet that is new to it comes last."""
    kind, _, key = subject.partition("/")
    parts = {field: value for field, value in given.items() if "/" not in field}
    if kind == "campaign":
        switches, parts["house"] = _out_of("switch", given).items(), _out_of("house", given)
        parts["rulings"] = {
            name: setting for name, setting in switches if setting != DEFAULTS[name]
        }
    elif kind == "ship":
        parts = {"ship": parts}
    elif kind == "fight":
        parts = dict(zip(("fighters", "pairings"), given["fight"]))
        parts["encounters"] = _out_of("encounter", given)
    else:
        sheets = campaign[kind]
        parts["order"] = sheets[key]["order"] if key in sheets else next_order(sheets)
        if _out_of("gear", given):
            parts["gear"] = _out_of("gear", given)
        sheet, others = (_as_character if kind == "characters" else _as_member)(parts, given, key)
        parts = {kind: sheets | {key: sheet} if given else without(sheets, key)}
        for name, records in others.items():
            kept = {k: r for k, r in campaign[name].items() if r.get("member", k) != key}
            parts[name] = kept | records
    after: Campaign = campaign | parts
    return after


def _as_character(parts: Values, given: Values, key: str) -> tuple[Values, Values]:
    """A sheet, and that person's records in other collections."""
    short, long = given.get("fatigue", (0, 0))
    sheet = without(parts, "fatigue", ON_SHOW)
    sheet |= {"short": short, "long": long, "skills": _out_of("skill", given)}
    return sheet, {"checks": {key: given[ON_SHOW]} if ON_SHOW in given else {}}


def _as_member(parts: Values, given: Values, key: str) -> tuple[Values, Values]:
    def dues(group: str) -> Values:
        by_move = _out_of(group, given).values()
        return {k: due | {"member": key} for found in by_move for k, due in found.items()}

    others = {"owed": dues("owed"), "choices": dues("choice")}
    return parts | {"stats": _out_of("stat", given)}, others
