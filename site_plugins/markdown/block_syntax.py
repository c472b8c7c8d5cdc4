"""Parses our Markdown directives, called blocks, such as `/// calculator | attack`.

A block opens with `/// kind | argument`, and closes with `///` on a line of its own. A block with
no body may close on its first line. One block may stand inside another.
"""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator

from jteam.book.pages.block_types import Block
from site_plugins.build_error import BuildError
from site_plugins.markdown.source_lines import is_code, place_of

Part = str | Block
"""A part of a page: either a block, or one line outside any block."""

_OPENING = re.compile(r"///\s*(?P<head>\w.*?)\s*(?P<closed>///)?\s*")


def mistake_in(block: Block, message: str, line: str = "") -> BuildError:
    """Return a `BuildError` about a block, worded like "/// table | prices: MESSAGE".

    The error points to `line` if that is given, or else to the block's first line.
    """
    opening = " | ".join((block.kind, *block.arguments))
    return BuildError(f"/// {opening}: {message}", place_of(line) or block.place)


@contextlib.contextmanager
def errors_in(block: Block, line: str = "") -> Iterator[None]:
    """Re-raise any `ValueError` as a `BuildError` about this block, or about one of its lines."""
    try:
        yield
    except ValueError as error:
        raise mistake_in(block, str(error.args[0]), line) from None


def _body(remaining: Iterator[str]) -> tuple[str, ...]:
    """Consume lines of Markdown up to the closing `///`, and return the lines before it."""
    body: list[str] = []
    open_inner_blocks = 0
    for line in remaining:
        if line.strip() == "///" and not is_code(line):
            if not open_inner_blocks:
                return tuple(body)
            open_inner_blocks -= 1
        elif kind_opened_by(line).isidentifier() and not line.rstrip().endswith("///"):
            open_inner_blocks += 1
        body.append(line)
    raise ValueError("it is never closed with ///.")


def kind_opened_by(line: str) -> str:
    """Return the kind of block that a line opens, or "" if it opens none."""
    opening = None if is_code(line) else _OPENING.fullmatch(line)
    return opening["head"].partition("|")[0].strip() if opening else ""


def scan(lines: Iterable[str], is_ours: Callable[[str], bool] = bool) -> Iterator[Part]:
    """Parse Markdown, yielding a `Block` for each `///` block and a string for each other line.

    `is_ours(kind)` can return False to leave one kind of block unparsed, as ordinary lines.
    """
    remaining = iter(lines)
    for line in remaining:
        opening = _OPENING.fullmatch(line)
        if not opening or is_code(line) or not is_ours(kind_opened_by(line)):
            yield line
            continue
        kind, *arguments = (part.strip() for part in opening["head"].split("|"))
        with errors_in(Block(kind, tuple(arguments), (), place_of(line))):
            body = () if opening["closed"] else _body(remaining)
        yield Block(kind, tuple(arguments), body, place_of(line))


def blocks_of_kind(kind: str, parts: Iterable[Part]) -> list[Block]:
    """Return the `///` blocks of one kind, such as "calculator", from a parsed Markdown page."""
    return [part for part in parts if isinstance(part, Block) and part.kind == kind]


def sections(parts: Iterable[Part]) -> list[list[Part]]:
    """Split a parsed Markdown page into sections, starting a new one at each `#` or `##` heading.

    The first section holds whatever comes before the first heading, and may be empty.
    """
    found: list[list[Part]] = [[]]
    for part in parts:
        if isinstance(part, str) and part.startswith(("# ", "## ")) and not is_code(part):
            found.append([])
        found[-1].append(part)
    return found
