"""Writes the files that are shipped beside the pages, with a hash of its content in each name."""

import hashlib
from pathlib import Path

FOLDER = "assets/jteam"


def digest(*contents: bytes) -> str:
    """Return a short hash of some contents, for use in a file's name."""
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


class Assets:
    """Writes files into a built site's assets folder, under names that can be cached for ever."""

    def __init__(self, site: Path) -> None:
        self.site = site

    def file(self, name: str, content: str | bytes) -> str:
        """Write one file, and return its path from the site's root."""
        data = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.rpartition(".")
        return self._write(f"{FOLDER}/{stem}.{digest(data)}.{suffix}", data)

    def folder(self, name: str, files: dict[str, bytes]) -> str:
        """Write files that refer to each other by name into one folder, whose name has the hash.

        Return the folder's path from the site's root, ending in a slash.
        """
        path = f"{FOLDER}/{name}.{digest(*(files[key] for key in sorted(files)))}/"
        for file_name, data in files.items():
            self._write(path + file_name, data)
        return path

    def _write(self, path: str, data: bytes) -> str:
        target = self.site / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)
        return path
