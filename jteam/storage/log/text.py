"""The log as text to paste elsewhere."""

from jteam import words
from jteam.hints import Sequence
from jteam.play.records import Entry

# Entities where Markdown dialects disagree about a backslash. The ampersand goes first.
_ESCAPES = (
    [("&", "&amp;"), ("\\", "\\\\"), ("#", "\\#"), ("<", "&lt;"), (">", "&gt;")]
    + [(mark, "\\" + mark) for mark in "`*_[]{}"]
    + [(mark, f"&#{ord(mark)};") for mark in "|~$@^"]
    + [("://", "&#58;//"), ("www.", "www&#46;"), ("\r", " "), ("\n", " ")]
)


def plain(text: str) -> str:
    """Markdown that shows `text` as it is, even at the start of a list item."""
    for mark, escaped in _ESCAPES:
        text = text.replace(mark, escaped)
    text = text.strip(" \t")
    rest = text.lstrip("0123456789")
    if rest[:1] and rest[:1] in ("-+=:" if rest == text else ".)"):
        return f"{text[: len(text) - len(rest)]}&#{ord(rest[0])};{rest[1:]}"
    return text


def markdown(heading: str, recap: Sequence[str], entries: Sequence[Entry]) -> str:
    """One evening. Its `entries` run from the oldest."""
    lines = ["## " + plain(heading), ""]
    if recap:
        lines += ["### Recap", ""] + ["- " + plain(line) for line in recap] + ["", "### Log", ""]
    for entry in entries:
        title = plain(entry["title"])
        title = f"**Note:** {title}" if entry.get("note") else f"**{title}**"
        lines.append(f"- {title} ({plain(entry['when'][11:])})")
        lines += [f"    - {plain(line)}" for line in entry["lines"]]
    return "\n".join(lines) + "\n"


def for_chat(entry: Entry) -> str:
    """One entry on one line."""
    return words.sentences([entry["title"]] + entry["lines"]).replace("\r", "").replace("\n", " ")
