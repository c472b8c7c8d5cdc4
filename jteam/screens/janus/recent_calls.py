"""The last few calls that were rolled, each kept as the text of the fields that made it.

They share one field of a screen's state, so that Undo puts back all of them or none. Each call is
a line, with ";" between its fields. The skill comes last, as only its text can hold a ";".
"""

from jteam.hints import Sequence, TypeAlias

CallFields: TypeAlias = "dict[str, str]"

_KEPT = 3
_FIELDS = ("call", "difficulty", "rival", "theirs", "their_call", "situation", "named", "skill")
_FIELDS_OF_OLDER_DRAFTS = ("call", "difficulty", "skill")


def _parse(lines: str, fields: Sequence[str]) -> list[CallFields]:
    calls = []
    for line in lines.split("\n"):
        texts = line.split(";", len(fields) - 1)
        calls.append({field: text for field, text in zip(fields, texts) if text})
    return calls


def _as_line(call: CallFields) -> str:
    return ";".join([call.get(field, "") for field in _FIELDS]).replace("\n", " ")


def _with_sorted_poles(call: CallFields) -> CallFields:
    return call | {"call": ", ".join(sorted(call["call"].split(", ")))}


def listed(state: dict[str, str]) -> list[CallFields]:
    """Return the recent calls in a screen's state, newest first."""
    if "recent_calls" in state:
        return _parse(state["recent_calls"], _FIELDS)
    return _parse(state["recent"], _FIELDS_OF_OLDER_DRAFTS) if "recent" in state else []


def add(state: dict[str, str], call: CallFields) -> None:
    """Put a call first, in place of any that differs only in the order of its poles."""
    same = _with_sorted_poles(call)
    others = [each for each in listed(state) if _with_sorted_poles(each) != same]
    state["recent_calls"] = "\n".join([_as_line(each) for each in ([call] + others)[:_KEPT]])
    state.pop("recent", None)
