"""Writing a link to a filled-in calculator, and reading one after chat or mail has altered it."""

from jteam.hints import Callable, Sequence
from jteam.rulings import SWITCHES, Rulings

_CLOSING_PUNCTUATION = ".,;:!?)]'\"”’ "
_SAFE_IN_A_LINK = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.,:"


def _percent_encoded(text: str) -> str:
    return "".join(
        [
            chr(byte) if bytes([byte]) in _SAFE_IN_A_LINK else f"%{byte:02X}"
            for byte in text.encode()
        ]
    )


def address(
    page: str, name: str, fields: list[tuple[str, str]], settings: list[tuple[str, str]]
) -> str:
    """Return the address that gives the calculator `name` these fields and switch settings."""
    parts = [f"{name}.{field}={_percent_encoded(text)}" for field, text in fields]
    parts += [f"ruling.{switch}={setting}" for switch, setting in settings]
    return f"{page}?{'&'.join(parts)}#{name}-calculator"


def fields_for(name: str, query: Sequence[Sequence[str]]) -> dict[str, str]:
    """Return the fields that a link's query gives to the calculator `name`."""
    prefix = name + "."
    return {key[len(prefix) :]: text for key, text in query if key.startswith(prefix)}


def switches_that_matter(
    switches: Sequence[str], rulings: Rulings, shown_under: Callable[[Rulings], str]
) -> list[str]:
    """Return those of the rule `switches` whose setting can change a calculator's answer.

    A link must set them, so that every reader sees the same answer. `shown_under` returns the
    answer's HTML under the rulings that it is given.
    """
    shown = shown_under(rulings)
    needed = []
    same_answer = [rulings]
    for switch in switches:
        tried = [each.switched(switch, to) for each in same_answer for to in SWITCHES[switch]]
        if all(shown_under(each) == shown for each in tried):
            same_answer = tried
        else:
            needed.append(switch)
    return needed


def _tidy_name(written: str) -> str:
    """Lower a name's case, and drop the "amp;" that an "&" escaped for HTML leaves before it."""
    name = written.strip().lower()
    return _tidy_name(name[len("amp;") :]) if name.startswith("amp;") else name


def tidied(query: Sequence[Sequence[str]]) -> list[list[str]]:
    """Return a link's query with tidy names, and without any punctuation that followed the link."""
    pairs = [[_tidy_name(name), text] for name, text in query]
    if pairs:
        pairs[-1][1] = pairs[-1][1].rstrip(_CLOSING_PUNCTUATION) or pairs[-1][1]
    return pairs
