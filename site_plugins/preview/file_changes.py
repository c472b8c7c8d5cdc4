"""Notices which files have changed, by their sizes and the times of their last edits.

MkDocs' own watcher misses a folder that is made, or made again, after the server has started.
"""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

Versions = dict[str, tuple[int, int]]
"""The time of the last edit to each file, and its size, by its path."""

_TEMPORARY_FILE = re.compile(r"(\.?#.*|.*(~|\.sw.|\.tmp|\.pyc)|\.DS_Store|4913)")


def _files_in(source: Path) -> Iterator[str]:
    if source.is_file():
        yield str(source)
    for folder, subfolders, names in os.walk(source):
        subfolders[:] = [name for name in subfolders if name != "__pycache__"]
        yield from (folder + os.sep + name for name in names if not _TEMPORARY_FILE.fullmatch(name))


def of(sources: Iterable[Path]) -> Versions:
    """Return {path: (modification time, size)} for each file in these files and folders.

    A path that does not exist is skipped, as are temporary files, such as an editor's backups.
    """
    versions = {}
    for source in sources:
        for file in _files_in(source):
            with contextlib.suppress(FileNotFoundError):
                status = os.stat(file)  # noqa: PTH116 (a Path for every file would be slow)
                versions[file] = status.st_mtime_ns, status.st_size
    return versions


def changed_between(earlier: Versions, later: Versions) -> set[Path]:
    """Return the files that have been added, removed or edited."""
    files = earlier.keys() | later.keys()
    return {Path(file) for file in files if earlier.get(file) != later.get(file)}
