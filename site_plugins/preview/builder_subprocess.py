"""Builds the preview in a separate process, which keeps its caches between builds.

The process is restarted whenever a file in `jteam/` or `site_plugins/` changes, so that it runs the
new code.
"""

import contextlib
import functools
import logging
import multiprocessing
import signal
import sys
import time
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from site_plugins.package_paths import INSTALLED, PACKAGE, PLUGINS
from site_plugins.preview import build_error_page, file_changes

_JTEAM_CODE = () if INSTALLED else (PACKAGE, PLUGINS)


def _build_on_request(connection: Connection, config_file: Path, address: str, out: Path) -> None:
    """Run the build process's loop, which builds the preview whenever `connection` asks for it.

    Each request is the set of changed files. Each reply is (the error message or "", the source
    paths to watch for edits).
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends this process.
    sys.dont_write_bytecode = True
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    # The server prints the mistake that stops a build, so only warnings are printed here.
    logging.getLogger().handlers[0].addFilter(lambda record: record.levelno < logging.ERROR)
    from site_plugins.preview import rebuilder

    builder = rebuilder.Rebuilder(config_file, address, out)
    with contextlib.suppress(EOFError):
        while True:
            build = functools.partial(builder.build, connection.recv())
            connection.send(
                (build_error_page.run_and_report(build, config_file.parent), builder.sources)
            )


class BuildProcess:
    """Builds a project into `out` each time that it is asked, if any of its sources has changed."""

    def __init__(self, config_file: Path, address: str, out: Path) -> None:
        self._arguments = config_file, address, out
        self._process: BaseProcess | None = None
        self._versions: file_changes.Versions = {}
        self._noticed: file_changes.Versions = {}
        self._mistake = ""
        self._root = config_file.parent
        self._sources = {self._root / "docs", self._root / "calculators", *_JTEAM_CODE}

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

    def _current_versions(self) -> file_changes.Versions:
        """Return the modification time and size of each file that the preview is built from.

        This includes every Python and YAML file in the same folder as `mkdocs.yml`.
        """
        beside = [file for file in self._root.iterdir() if file.suffix in (".py", ".yml", ".yaml")]
        return file_changes.of(self._sources.union(beside))

    def notice_edit(self) -> bool:
        """Whether a source file has a new edit that has not been built yet.

        Each edit is reported only once, so a caller can poll this.
        """
        noticed, self._noticed = self._noticed, self._current_versions()
        return self._noticed not in (noticed, self._versions)

    def build(self) -> str:
        """Rebuild the preview if a source has changed. Return the latest build's error, or ""."""
        versions = self._current_versions()
        changed = file_changes.changed_between(self._versions, versions)
        if not changed:
            return self._mistake
        self._versions = versions
        is_jteams_code = any(file.is_relative_to(code) for file in changed for code in _JTEAM_CODE)
        if is_jteams_code or not self._process:
            self._start()
        started = time.monotonic()
        try:
            self._connection.send(changed)
            self._mistake, sources = self._connection.recv()
        except (EOFError, OSError):
            self.stop()
            self._mistake, sources = "The build crashed. The terminal says why.", set()
        print(self._mistake or f"Built in {time.monotonic() - started:.1f} s.", flush=True)

        sources |= build_error_page.files_named_in(self._mistake, self._root)
        # The versions from before the build are kept, so that an edit during it is noticed.
        self._versions = file_changes.of(sources - self._sources) | versions
        self._sources = self._sources | sources
        return self._mistake
