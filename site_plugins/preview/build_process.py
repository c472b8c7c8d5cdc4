"""Runs a preview's builds in a process of their own, which keeps its caches between builds.

The process is replaced when jteam's own code changes, as it does when we edit our games' rules.
"""

import contextlib
import functools
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Collection
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from site_plugins.source_paths import INSTALLED, PACKAGE, PLUGINS

_OWN_CODE = () if INSTALLED else (PACKAGE, PLUGINS)

Versions = dict[Path, tuple[int, int]]
"""The time of the last change to each file, and its size."""


def _versions_of(sources: Collection[Path]) -> Versions:
    """Look at every file in `sources`, except caches and editors' temporary files."""
    files = {source for source in sources if source.is_file()}
    for source in sources:
        for folder, _, names in os.walk(source):
            files.update(Path(folder, name) for name in names)
    versions = {}
    for file in files:
        if not (file.name.startswith((".", "#")) or file.name.endswith(("~", ".pyc"))):
            with contextlib.suppress(FileNotFoundError):
                status = file.stat()
                versions[file] = status.st_mtime_ns, status.st_size
    return versions


def _build_on_request(connection: Connection, config_file: Path, address: str, out: Path) -> None:
    """Wait for a list of changed files, build, reply with any mistake, and then wait again."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends this process.
    sys.dont_write_bytecode = True
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    # The server prints the mistake that stops a build, so only warnings are printed here.
    logging.getLogger().handlers[0].addFilter(lambda record: record.levelno < logging.ERROR)
    from site_plugins.preview import mistakes, rebuilder

    builder = rebuilder.Rebuilder(config_file, address, out)
    with contextlib.suppress(EOFError):
        while True:
            build = functools.partial(builder.build, connection.recv())
            connection.send((mistakes.first_in(build, config_file.parent), builder.sources))


class BuildProcess:
    """Builds a project into `out` each time that it is asked, if any of its sources has changed."""

    def __init__(self, config_file: Path, address: str, out: Path) -> None:
        self._arguments = config_file, address, out
        self._process: BaseProcess | None = None
        self._versions: Versions = {}
        self._mistake = ""
        self.sources = {config_file, config_file.parent / "docs", *_OWN_CODE}

    def _start(self) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")
        self._connection, other_end = context.Pipe()
        self._process = context.Process(
            target=_build_on_request, args=(other_end, *self._arguments)
        )
        self._process.start()
        other_end.close()

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.join()
            self._process = None

    def has_missed_an_edit(self) -> bool:
        return _versions_of(self.sources) != self._versions

    def build(self) -> str:
        """Bring the preview up to date. Return the mistake that stopped that, or ""."""
        versions = _versions_of(self.sources)
        changed = {file for file, _ in versions.items() ^ self._versions.items()}
        if not changed:
            return self._mistake
        self._versions = versions
        is_own_code = any(file.is_relative_to(folder) for file in changed for folder in _OWN_CODE)
        if is_own_code or not self._process:
            self._start()
        try:
            self._connection.send(changed)
            self._mistake, sources = self._connection.recv()
        except (EOFError, OSError):
            self.stop()
            self._mistake, sources = "The build crashed. The terminal says why.", set()
        self._versions = _versions_of(sources - self.sources) | versions
        self.sources |= sources
        return self._mistake
