"""Remembers the last few rolls ("calls") that the referee asked for, so they can be repeated."""

from jteam.typing_compat import Sequence, TypeAlias

CallFields: TypeAlias = "dict[str, str]"
"""The text of each field of the call form that was filled in."""

_MOST_KEPT = 3
# A call is stored as these fields, joined with ";". The skill comes last, because it is the only
# field that can contain a ";".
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
    """Return the rolls that the referee recently asked for, newest first, from a screen's state."""
    if "recent_calls" in state:
        return _parse(state["recent_calls"], _FIELDS)
    return _parse(state["recent"], _FIELDS_OF_OLDER_DRAFTS) if "recent" in state else []


def add(state: dict[str, str], call: CallFields) -> None:
    """Put a roll that the referee asked for at the top of the recent rolls in a screen's state.

    Any earlier copy of that roll is removed.
    """
    # Two calls are the same even if they name their poles in a different order.
    same = _with_sorted_poles(call)
    others = [each for each in listed(state) if _with_sorted_poles(each) != same]
    kept = ([call] + others)[:_MOST_KEPT]
    # The whole list is one entry in the state, so that Undo never restores only part of it.
    state["recent_calls"] = "\n".join([_as_line(each) for each in kept])
    state.pop("recent", None)
