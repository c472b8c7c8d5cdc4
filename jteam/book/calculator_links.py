"""Writing a link to a filled-in calculator, and reading one after chat or mail has altered it."""

from jteam.rulings import SWITCHES, Rulings
from jteam.typing_compat import Callable, Sequence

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
    """Return a URL that opens the calculator `name` with its fields filled in.

    An example is "PAGE?check.modifier=2#check-calculator". Each of the `settings` chooses a reading
    of an unclear rule, and adds "ruling.NAME=SETTING" to the query.
    """
    parts = [f"{name}.{field}={_percent_encoded(text)}" for field, text in fields]
    parts += [f"ruling.{switch}={setting}" for switch, setting in settings]
    return f"{page}?{'&'.join(parts)}#{name}-calculator"


def fields_for(name: str, query: Sequence[Sequence[str]]) -> dict[str, str]:
    """Return the values that a URL's query sets for the calculator `name`, by field name."""
    prefix = name + "."
    return {key[len(prefix) :]: text for key, text in query if key.startswith(prefix)}


def switches_that_matter(
    switches: Sequence[str], rulings: Rulings, shown_under: Callable[[Rulings], str]
) -> list[str]:
    """Return the names of the `switches` that can change a calculator's current answer.

    `rulings` holds every switch's current setting. To try other settings, this calls
    `shown_under(other_rulings)`, which must return the answer's HTML.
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
    """Return a URL parameter's name in lower case, without the "amp;" left by an escaped "&"."""
    name = written.strip().lower()
    return _tidy_name(name[len("amp;") :]) if name.startswith("amp;") else name


def tidied(query: Sequence[Sequence[str]]) -> list[list[str]]:
    """Return a URL's query parameters, repaired after the link was pasted into chat or mail.

    Names are put in lower case and lose any stray "amp;". Punctuation that followed the link in its
    sentence is removed.
    """
    pairs = [[_tidy_name(name), text] for name, text in query]
    if pairs and not pairs[-1][1].endswith(", "):  # That is how a list that ends in ",+" arrives.
        pairs[-1][1] = pairs[-1][1].rstrip(_CLOSING_PUNCTUATION) or pairs[-1][1]
    return pairs
