"""A calculator's link: as it is written, and as chat and mail leave it."""

from jteam.hints import Callable, Sequence
from jteam.rulings import SWITCHES

_CLOSING = ".,;:!?)]'\"”’ "
_SAFE = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.,:"


def _encoded(text: str) -> str:
    return "".join([chr(b) if bytes([b]) in _SAFE else f"%{b:02X}" for b in text.encode()])


def to(page: str, name: str, fields: list[tuple[str, str]], settings: list[tuple[str, str]]) -> str:
    """The address that gives the calculator `name` these fields, under these switches."""
    parts = [f"{name}.{field}={_encoded(text)}" for field, text in fields]
    parts += [f"ruling.{switch}={setting}" for switch, setting in settings]
    return f"{page}?{'&'.join(parts)}#{name}-calculator"


def switches_that_bear(
    switches: Sequence[str], seen_under: Callable[[dict[str, str]], str]
) -> list[str]:
    """Those that what is seen depends on, however a reader has set the rest."""
    seen, needed = seen_under({}), []
    harmless: list[dict[str, str]] = [{}]
    for switch in switches:
        tried = [others | {switch: setting} for others in harmless for setting in SWITCHES[switch]]
        if all(seen_under(settings) == seen for settings in tried):
            harmless = tried
        else:
            needed.append(switch)
    return needed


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
