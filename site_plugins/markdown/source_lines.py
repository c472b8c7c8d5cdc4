"""Labels each line of Markdown with its file and line number, and whether it is code."""

import bisect
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

_FENCE = re.compile(r"[\s>]*(`{3,}|~{3,})[^`]*")
_RAW_TEXT_START = re.compile(r"\s*<(pre|script|style|textarea|!--)(?![\w-])", re.IGNORECASE)
# After a list item, a definition, an admonition or a footnote, indented text is still prose.
_HOLDS_INDENTED_PROSE = re.compile(r" {0,3}(?:[-*+:]|\d+[.)]|!!!|\?\?\?\+?|===|\[\^.+\]:)\s")
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")
_CODE_INDENT = 4


class Line(str):
    """One line of a page. `place` is its file and line number, such as "docs/index.md:12"."""

    place = ""
    is_code = False


def line_like(original: str, text: str) -> Line:
    """Return `text` as a `Line` with the file, line number and `is_code` flag of `original`."""
    line = Line(text)
    line.place = place_of(original)
    line.is_code = is_code(original)
    return line


def as_literal(text: str) -> Line:
    """Return `text` as a `Line` marked as code, so any `///` or `{{...}}` in it is left alone."""
    line = Line(text)
    line.is_code = True
    return line


def place_of(line: str) -> str:
    return line.place if isinstance(line, Line) else ""


def is_code(line: str) -> bool:
    return isinstance(line, Line) and line.is_code


def _end_of_enclosure(line: str) -> re.Pattern[str] | None:
    """Return a pattern for the line that closes the code or comment that `line` opens.

    That may be a fenced code block, an HTML comment, or an element such as `<pre>`. Return None if
    the line leaves none of those open.
    """
    if fence := _FENCE.fullmatch(line):
        return re.compile(rf"^[\s>]*{fence[1]}{fence[1][0]}*\s*$")
    if raw := _RAW_TEXT_START.match(line):
        end = re.compile("-->" if raw[1] == "!--" else f"</{raw[1]}>", re.IGNORECASE)
        return None if end.search(line) else end
    return None


def _mark_enclosed_code(lines: Sequence[Line]) -> None:
    """Set `is_code` on the lines of fenced code, HTML comments and elements such as `<pre>`.

    An opening line that is never closed is treated as ordinary text.
    """
    for start, line in enumerate(lines):
        closing = None if line.is_code else _end_of_enclosure(line)
        if closing:
            ends = (end for end in range(start + 1, len(lines)) if closing.search(lines[end]))
            for enclosed in lines[start : next(ends, -1) + 1]:
                enclosed.is_code = True


def _mark_indented_code(lines: Sequence[Line]) -> None:
    """Set `is_code` on the lines of Markdown's indented code blocks.

    Within a list item, code must be indented one level further than the item's text.
    """
    code_indent = _CODE_INDENT
    may_be_code = True
    for line in lines:
        unquoted = re.sub(r"^(> ?)+", "", line)
        if not unquoted.strip():
            may_be_code = True
            continue
        indent = len(unquoted) - len(unquoted.lstrip())
        is_nested_item = code_indent > _CODE_INDENT and _LIST_ITEM.match(unquoted)
        if may_be_code and indent >= code_indent and not is_nested_item:
            line.is_code = True
            continue
        if _HOLDS_INDENTED_PROSE.match(unquoted.lstrip()):
            code_indent = (indent // _CODE_INDENT + 2) * _CODE_INDENT
        elif may_be_code and indent == 0:
            code_indent = _CODE_INDENT
        may_be_code = unquoted.startswith("#")


def _with_code_marked(texts: Iterable[str]) -> list[Line]:
    lines = [Line(text) for text in texts]
    _mark_enclosed_code(lines)
    _mark_indented_code(lines)
    return lines


def numbered(markdown: str, file_name: str, first_number: int) -> list[Line]:
    """Split Markdown into `Line`s that know their file and line number, such as "docs/a.md:12".

    `first_number` is the line number of the first line.
    """
    lines = _with_code_marked(markdown.expandtabs(_CODE_INDENT).split("\n"))
    for number, line in enumerate(lines, first_number):
        line.place = f"{file_name}:{number}"
    return lines


def matched_to(source: Sequence[Line], texts: Iterable[str]) -> list[Line]:
    """Work out the file and line number that each of `texts` came from, and return them as `Line`s.

    `source` is the page as written. `texts` is the same page after the Markdown library has taken
    out its fenced code, so the line numbers no longer agree.
    """
    positions: dict[str, list[int]] = defaultdict(list)
    for position, line in enumerate(source):
        if line.strip() and not line.is_code:
            positions[line].append(position)
    lines = _with_code_marked(texts)
    # Match each line to the next line in `source` that has the same text. A line with no match
    # gets the line number of the previous match.
    latest = -1
    for line in lines:
        matches = [] if line.is_code else positions.get(line, [])
        following = bisect.bisect_right(matches, latest)
        if following < len(matches):
            latest = matches[following]
        if source:
            line.place = source[max(latest, 0)].place
    return lines
