"""A link's query as chat and mail leave it."""

from jteam.hints import Sequence

_CLOSING = ".,;:!?)]'\"”’ "


def _name(written: str) -> str:
    """An "&" that was escaped for HTML leaves "amp;" in front of the next name."""
    name = written.strip().lower()
    return _name(name[4:]) if name.startswith("amp;") else name


def tidied(query: Sequence[Sequence[str]]) -> list[list[str]]:
    """Its names in lower case, and without the punctuation of the sentence that held it."""
    pairs = [[_name(name), text] for name, text in query]
    if pairs:
        pairs[-1][1] = pairs[-1][1].rstrip(_CLOSING) or pairs[-1][1]
    return pairs
