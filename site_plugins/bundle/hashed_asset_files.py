"""Writes the site's scripts, styles and other assets, with a content hash in each file's name."""

import hashlib
from pathlib import Path

FOLDER = "assets/jteam"


def digest(*contents: bytes) -> str:
    """Return a short hash of some contents, for use in a file's name."""
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


class Assets:
    """Writes files into a built site's assets folder, with a hash of the content in each name.

    The hash lets a browser cache a file for ever. Set `preview` for a site that reloads as its
    author edits. Its file names have the word "preview" in place of a hash.
    """

    def __init__(self, site_dir: Path, preview: bool = False) -> None:
        self.site_dir = site_dir
        self.is_preview = preview

    def _hash_of(self, *contents: bytes) -> str:
        # A preview is never cached. Its names survive an edit, so fewer files need rewriting.
        return "preview" if self.is_preview else digest(*contents)

    def file(self, name: str, content: str | bytes) -> str:
        """Write one file, and return its path from the site's root."""
        data = content.encode() if isinstance(content, str) else content
        stem, _, suffix = name.rpartition(".")
        return self._write(f"{FOLDER}/{stem}.{self._hash_of(data)}.{suffix}", data)

    def folder(self, name: str, files: dict[str, bytes]) -> str:
        """Write `files` ({file name: content}) into a folder, and return its path within the site.

        Only the folder's name gets a hash, as in "assets/jteam/NAME.HASH/".
        """
        path = f"{FOLDER}/{name}.{self._hash_of(*(files[key] for key in sorted(files)))}/"
        for file_name, data in files.items():
            # The files keep their own names, so that they can still refer to each other.
            self._write(path + file_name, data)
        return path

    def _write(self, path: str, data: bytes) -> str:
        target = self.site_dir / path
        if not (target.is_file() and target.read_bytes() == data):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
        return path
