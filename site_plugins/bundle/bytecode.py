"""A part of the package as it is shipped: MicroPython's bytecode, laid out to compress well."""

import functools
import json
import subprocess
import tempfile
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from site_plugins.project import BuildError

_HEADER_BYTES = 4
_LAST_BARE_KIND, _TEXT_KINDS, _TUPLE_KIND = 4, (5, 6), 10


@functools.cache
def _bytecode(path: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "module.py")
        file.write_text(source, encoding="utf-8")
        arguments = ("-O3", "-s", Path(path).name, file)
        with mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True) as compiler:
            errors = compiler.communicate()[1]
        if compiler.returncode:
            raise BuildError(f"MicroPython cannot compile {path}:\n{errors.strip()}")
        return file.with_suffix(".mpy").read_bytes()


class _Cursor:
    """Walks the start of an .mpy file. A wrong step would cost only compression."""

    def __init__(self, content: bytes) -> None:
        self._content, self.at = content, _HEADER_BYTES

    def number(self) -> int:
        value, more = 0, True
        while more:
            byte, self.at = self._content[self.at], self.at + 1
            value, more = value << 7 | byte & 0x7F, byte > 0x7F
        return value

    def pass_name(self) -> None:
        length, built_in = divmod(self.number(), 2)
        self.at += 0 if built_in else length + 1

    def pass_constant(self) -> None:
        kind = self.number()
        length = self.number() if kind > _LAST_BARE_KIND else 0
        if kind != _TUPLE_KIND:
            self.at += length + (kind in _TEXT_KINDS)
            return
        for _ in range(length):
            self.pass_constant()


def _sections(content: bytes) -> list[bytes]:
    """A file's names, its constants and its code."""
    cursor = _Cursor(content)
    names, constants = cursor.number(), cursor.number()
    for _ in range(names):
        cursor.pass_name()
    names_end = cursor.at
    for _ in range(constants):
        cursor.pass_constant()
    return [content[:names_end], content[names_end : cursor.at], content[cursor.at :]]


def packed(sources: dict[str, str]) -> bytes:
    """A line of JSON with the sizes of each file's sections, then all first sections, and so on."""
    files = {path[:-2] + "mpy": _sections(_bytecode(path, text)) for path, text in sources.items()}
    sizes = {path: list(map(len, sections)) for path, sections in files.items()}
    like_with_like = [section for same in zip(*files.values(), strict=True) for section in same]
    return b"".join([json.dumps(sizes, separators=(",", ":")).encode(), b"\n", *like_with_like])
