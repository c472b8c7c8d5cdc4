"""Parses our Markdown directives, called blocks, such as `/// calculator | attack`.

A block opens with `/// kind | argument`, and closes with `///` on a line of its own. A block with
no body may close on its first line, and may then stand inside another block.
"""

import contextlib
import re
from collections.abc import Iterable, Iterator

from jteam.book.pages.blocks import Block
from site_plugins.source_paths import BuildError

Part = str | Block
"""A part of a page: either a block, or one line outside any block."""

_OPENING = re.compile(r"///\s*(?P<head>\w.*?)\s*(?P<closed>///)?\s*")


@contextlib.contextmanager
def errors_in(block: Block) -> Iterator[None]:
    """Re-raise any `ValueError` as a `BuildError` that quotes this Markdown block's `///` line."""
    try:
        yield
    except ValueError as error:
        raise BuildError(f"/// {' | '.join((block.kind, *block.arguments))}: {error}") from None


def _body(remaining: Iterator[str]) -> tuple[str, ...]:
    """Consume lines of Markdown up to the closing `///`, and return the lines before it."""
    body: list[str] = []
    for line in remaining:
        if line.strip() == "///":
            return tuple(body)
        body.append(line)
    raise ValueError("it is never closed with ///.")


def scan(lines: Iterable[str]) -> Iterator[Part]:
    """Parse Markdown lines, yielding a `Block` for each `///` block and every other line as is."""
    remaining = iter(lines)
    for line in remaining:
        opening = _OPENING.fullmatch(line)
        if not opening:
            yield line
            continue
        kind, *arguments = (part.strip() for part in opening["head"].split("|"))
        with errors_in(Block(kind, tuple(arguments), ())):
            body = () if opening["closed"] else _body(remaining)
        yield Block(kind, tuple(arguments), body)


def blocks_of_kind(kind: str, parts: Iterable[Part]) -> list[Block]:
    """Return the `///` blocks of one kind, such as "calculator", from a parsed Markdown page."""
    return [part for part in parts if isinstance(part, Block) and part.kind == kind]


def sections(parts: Iterable[Part]) -> list[list[Part]]:
    """Split a parsed Markdown page into sections, starting a new one at each `#` or `##` heading.

    The first section holds whatever comes before the first heading, and may be empty.
    """
    found: list[list[Part]] = [[]]
    for part in parts:
        if isinstance(part, str) and part.startswith(("# ", "## ")):
            found.append([])
        found[-1].append(part)
    return found
