"""Log entries, which the browser stores apart from the save and sends only when they are wanted."""

from jteam.play.records import Entry
from jteam.saves import document, shapes

# Entities where Markdown dialects disagree about a backslash. The ampersand goes first.
_ESCAPES = (
    [("&", "&amp;"), ("\\", "\\\\"), ("#", "\\#"), ("<", "&lt;"), (">", "&gt;")]
    + [(mark, "\\" + mark) for mark in "`*_[]{}"]
    + [(mark, f"&#{ord(mark)};") for mark in "|~$@^"]
    + [("://", "&#58;//"), ("www.", "www&#46;"), ("\r", " "), ("\n", " ")]
)


def sound(entries: list[Entry]) -> list[Entry]:
    """The entries that can be read."""
    found = []
    for entry in entries:
        try:
            shapes.check(document.ENTRY, entry)
        except ValueError:
            continue
        found.append(entry)
    return found


def _plain(text: str) -> str:
    """Markdown that shows `text` as it is, even at the start of a list item."""
    for mark, escaped in _ESCAPES:
        text = text.replace(mark, escaped)
    text = text.strip(" \t")
    rest = text.lstrip("0123456789")
    if rest[:1] and rest[:1] in ("-+=" if rest == text else ".)"):
        return f"{text[: len(text) - len(rest)]}&#{ord(rest[0])};{rest[1:]}"
    return text


def markdown(entries: list[Entry]) -> str:
    lines = []
    for entry in entries:
        lines.append(f"- **{_plain(entry['title'])}** ({_plain(entry['when'])})")
        lines += [f"    - {_plain(line)}" for line in entry["lines"]]
    return "\n".join(lines) + "\n"
