"""One sheet as the text of a link."""

import binascii
import json

from jteam.hints import Mapping
from jteam.play.records import EMPTY
from jteam.saves import document, shapes


def canonical(value: object) -> str:
    """JSON with sorted keys, which MicroPython's `json` cannot write."""
    if isinstance(value, dict):
        return "{" + ",".join([f'"{key}":{canonical(value[key])}' for key in sorted(value)]) + "}"
    if isinstance(value, str):
        # Split at ASCII, as CPython escapes every other letter and MicroPython none.
        plain = [letter if letter > "~" else json.dumps(letter)[1:-1] for letter in value]
        return '"' + "".join(plain) + '"'
    return json.dumps(value)


def encode(collection: str, sheet: Mapping[str, object]) -> str:
    shared = document.HEADER | {collection: sheet}
    text = binascii.b2a_base64(canonical(shared).encode()).decode()
    return text.strip().rstrip("=").replace("+", "-").replace("/", "_")


def read(collection: str, parsed: document.Parsed) -> str:
    """The sheet in a shared link as checked JSON, or a refusal that names the cause."""
    try:
        sheet = document.opened(parsed)[1].get(collection)
        if sheet is None:
            raise ValueError("It holds no character for this game.")
        document.campaign_in(document.VERSION, dict(EMPTY) | {collection: {"shared": sheet}})
    except ValueError as error:
        raise ValueError(f"This link cannot be opened. {shapes.explain(error)}") from None
    return canonical(sheet)
