"""Writing JSON that may be large.

MicroPython's `json.dumps` takes time in the square of its output's length: half a minute for a
4 MB backup. Joining small pieces does not.
"""

import json

_LONG = 10_000


def dump(value: object, depth: int = 0) -> str:
    """Compact JSON. The outer `depth` levels are written piece by piece."""
    if depth and isinstance(value, dict):
        return "".join(["{", ",".join([_member(k, v, depth) for k, v in value.items()]), "}"])
    if depth and isinstance(value, (list, tuple)):
        return "".join(["[", ",".join([dump(item, depth - 1) for item in value]), "]"])
    if isinstance(value, str) and len(value) > _LONG:
        text = value.replace("\\", "\\\\").replace('"', '\\"')
        for code in range(32):
            text = text.replace(chr(code), f"\\u{code:04x}")
        return "".join(['"', text, '"'])
    return json.dumps(value, separators=(",", ":"))


def _member(key: str, value: object, depth: int) -> str:
    return "".join([json.dumps(key), ":", dump(value, depth - 1)])
