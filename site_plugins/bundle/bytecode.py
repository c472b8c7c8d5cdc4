"""Compiles a group of Python modules to MicroPython's bytecode, and packs them into one file."""

import functools
import json
import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from site_plugins.build_error import BuildError
from site_plugins.bundle import micropython_error_hints


@functools.cache
def _bytecode(path: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "module.py")
        file.write_text(source, encoding="utf-8")
        arguments = ("-O3", "-s", Path(path).name, file)
        with mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True) as compiler:
            errors = compiler.communicate()[1]
        if compiler.returncode:
            line = re.search(r", line (\d+)", errors)
            advice = micropython_error_hints.for_syntax(errors.strip().rpartition("\n")[2])
            raise BuildError(advice, f"{path}:{line[1]}" if line else path)
        return file.with_suffix(".mpy").read_bytes()


def packed(sources: dict[str, str]) -> bytes:
    """Compile Python sources to MicroPython bytecode, and return them packed as one file.

    The file starts with a line of JSON that gives each module's size by its path. The modules
    follow.
    """
    files = {
        path.removesuffix(".py") + ".mpy": _bytecode(path, source)
        for path, source in sources.items()
    }
    sizes = {path: len(content) for path, content in files.items()}
    header = json.dumps(sizes, separators=(",", ":")) + "\n"
    return header.encode() + b"".join(files.values())
