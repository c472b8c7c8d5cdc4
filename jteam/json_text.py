"""Writing JSON that may be large.

MicroPython's `json.dumps` takes time in the square of its output's length: half a minute for a
4 MB backup. Joining small pieces does not.
"""

import json
import re

_LONG = 2_000
_CONTROL = re.compile("[\x01-\x1f]")  # a pattern ends at a NUL in MicroPython


def dump(value: object, depth: int = 0) -> str:
    """Compact JSON. The outer `depth` levels are written piece by piece."""
    return "".join(pieces(value, depth))


def pieces(value: object, depth: int) -> list[str]:
    if depth and value and isinstance(value, dict):
        found = []
        for key, part in value.items():
            found += [",", json.dumps(key), ":"] + pieces(part, depth - 1)
        return ["{"] + found[1:] + ["}"]
    if depth and value and isinstance(value, (list, tuple)):
        return ["[", ",".join([dump(item, depth - 1) for item in value]), "]"]
    if isinstance(value, str) and len(value) > _LONG:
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
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    if "\0" in text or _CONTROL.search(text):
        for code in range(32):
            text = text.replace(chr(code), f"\\u{code:04x}")
    return text
