"""Writing JSON quickly, even when it is large.

MicroPython's `json.dumps` takes quadratic time: half a minute for a 4 MB backup. So a large value
is written as small pieces, which are then joined.
"""

import json
import re

_LONG_STRING = 2_000
_CONTROL = re.compile("[\x01-\x1f]")  # a pattern ends at a NUL in MicroPython


def dump(value: object, depth: int = 0) -> str:
    """Return `value` as JSON with no optional spaces.

    MicroPython is slow to encode a large value in one go. To speed it up, set `depth`: lists and
    dicts are then encoded item by item, down to that many levels.
    """
    parts = pieces(value, depth)
    return parts[0] if len(parts) == 1 else "".join(parts)


def pieces(value: object, depth: int) -> list[str]:
    """Return the JSON for `value` as a list of strings to be joined.

    The outermost `depth` levels of lists and dicts are encoded one item at a time. On MicroPython,
    this is faster for a large value.
    """
    if depth and value and isinstance(value, dict):
        members = []
        for key, part in value.items():
            members += [",", json.dumps(key), ":"] + pieces(part, depth - 1)
        return ["{"] + members[1:] + ["}"]
    if depth and value and isinstance(value, (list, tuple)):
        return ["[", ",".join([dump(item, depth - 1) for item in value]), "]"]
    if isinstance(value, str) and len(value) > _LONG_STRING:
        return ['"', _escaped(value), '"']
    return [json.dumps(value, separators=(",", ":"))]


def dump_in_order(value: object) -> str:
    """Return JSON whose text is the same on every interpreter, so that texts can be compared."""
    if isinstance(value, dict):
        fields = [dump_in_order(key) + ":" + dump_in_order(value[key]) for key in sorted(value)]
        return "{" + ",".join(fields) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join([dump_in_order(item) for item in value]) + "]"
    return '"' + _escaped(value) + '"' if isinstance(value, str) else json.dumps(value)


def _escaped(text: str) -> str:
    """Return text with the escapes that a JSON string needs, but without its quotation marks."""
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    if "\0" in text or _CONTROL.search(text):
        for code in range(32):
            text = text.replace(chr(code), f"\\u{code:04x}")
    return text
