"""Turns the log into Markdown or plain text, to paste elsewhere.

The Markdown follows the CommonMark standard, because chat apps use that standard.
"""

import re

from jteam import words
from jteam.play.log_entry_types import Entry
from jteam.typing_compat import Sequence

_MARKS = "\\`*_[]<~|@"  # the backslash must be escaped first
_MARKS_AT_THE_START = "#>-+=:"
_ENTITY = re.compile("&#?[0-9A-Za-z]+;")


def _escaped_line(line: str) -> str:
    """Escape a line so that Markdown shows it as it was typed, using few backslashes."""
    for mark in _MARKS:
        line = line.replace(mark, "\\" + mark)
    if "<" in line:  # with both ends escaped, no dialect of Markdown sees a tag
        line = line.replace(">", "\\>")
    if line.count("$") > 1:  # two dollar signs can enclose mathematics
        line = line.replace("$", "\\$")
    if "&" in line and _ENTITY.search(line):
        line = line.replace("&", "\\&")
    line = line.strip(" \t\r")
    rest = line.lstrip("0123456789")
    if rest == line:
        return "\\" + line if line and line[0] in _MARKS_AT_THE_START else line
    if rest[:2].strip() in (".", ")"):  # this would start a numbered list
        return line[: len(line) - len(rest)] + "\\" + rest
    return line


def _escaped(text: str, indent: str = "") -> str:
    """Escape a text for Markdown, keeping its line breaks. `indent` keeps it inside a list item."""
    lines = "\n".join([_escaped_line(line) for line in text.split("\n")])
    paragraphs = [part.strip("\n") for part in lines.split("\n\n") if part.strip("\n")]
    return f"\n\n{indent}".join([part.replace("\n", f"  \n{indent}") for part in paragraphs])


def _bullets(heading: str, lines: Sequence[str]) -> list[str]:
    if not lines:
        return []
    return ["### " + heading, ""] + ["- " + _escaped(line, "  ") for line in lines] + [""]


def markdown(
    heading: str, recap: Sequence[str], opponents: Sequence[str], entries: Sequence[Entry]
) -> str:
    """Return one evening's recap and log as Markdown. Give the `entries` oldest first."""
    lines = ["## " + _escaped(heading), ""]
    lines += _bullets("Recap", recap) + _bullets("Opponents", opponents)
    if recap or opponents:
        lines += ["### Log", ""]
    for entry in entries:
        if entry.get("note"):
            title = "**Note:** " + _escaped(entry["title"], "  ")
        else:
            title = "**" + _escaped(entry["title"].replace("\n", " ")) + "**"
        lines.append(f"- {title} ({_escaped(entry['when'][11:])})")
        lines += ["    - " + _escaped(line, "      ") for line in entry["lines"]]
    return "\n".join(lines) + "\n"


def for_chat(entry: Entry) -> str:
    """Return a log entry as one line of plain text, to paste into a chat."""
    return words.sentences([entry["title"]] + entry["lines"]).replace("\r", "").replace("\n", " ")
