"""The syntax of our Markdown blocks.

    /// calculator | check
    difficulty: hard
    ///

A block with no body may be closed on its own line, and may then stand inside another.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from site_plugins.project import BuildError


@dataclass(frozen=True)
class Block:
    kind: str
    arguments: tuple[str, ...]
    body: tuple[str, ...]

    def error(self, cause: object) -> BuildError:
        return BuildError(f"/// {' | '.join((self.kind, *self.arguments))}: {cause}")

    def takes(self, *names: str) -> tuple[str, ...]:
        if len(self.arguments) != len(names):
            raise self.error(f"write this as /// {' | '.join((self.kind, *names))}")
        return self.arguments

    def split(self) -> tuple["Block", tuple[str, ...]]:
        """This block with only its options, and the text that follows them after a blank line."""
        end = [*map(str.strip, self.body), ""].index("")
        return replace(self, body=self.body[:end]), self.body[end + 1 :]

    def options(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for line in filter(str.strip, self.body):
            name, colon, value = (part.strip() for part in line.partition(":"))
            if not colon:
                raise self.error(f"write an option as “name: value”, not “{line.strip()}”.")
            if name in found:
                raise self.error(f"the option “{name}” is given twice.")
            found[name] = value
        return found


_OPENING = re.compile(r"///\s*(?P<head>\w.*?)\s*(?P<closed>///)?\s*")


def scan(lines: list[str] | tuple[str, ...]) -> Iterator[str | Block]:
    """Each block, and each line outside one."""
    remaining = iter(lines)
    for line in remaining:
        opening = _OPENING.fullmatch(line)
        if not opening:
            yield line
            continue
        kind, *arguments = (part.strip() for part in opening["head"].split("|"))
        body: list[str] = []
        if not opening["closed"]:
            for inner in remaining:
                if inner.strip() == "///":
                    break
                body.append(inner)
            else:
                raise Block(kind, tuple(arguments), ()).error("it is never closed with ///.")
        yield Block(kind, tuple(arguments), tuple(body))
