"""Checks every link and anchor in the finished pages, including the links that widgets draw."""

import functools
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import SplitResult, unquote, urljoin, urlsplit

from site_plugins.build_error import BuildError


class _Page(HTMLParser):
    """Parses an HTML page, and collects its element `ids` and its link `addresses` within the site.

    `problems` describes any id that is repeated, and any file that is loaded from another host.
    """

    def __init__(self, markup: bytes) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.addresses: set[str] = set()
        self.problems: list[str] = []
        self.feed(markup.decode())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value for name, value in attrs if value}
        if attributes.get("id") in self.ids:
            self.problems.append(f"has the id “{attributes['id']}” twice")
        if "id" in attributes:
            self.ids.add(attributes["id"])
        address = attributes.get("href") or attributes.get("src")
        if not address or attributes.get("rel") == "canonical":
            return
        url = urlsplit(address)
        if not url.netloc and not url.scheme:
            self.addresses.add(address)
        elif tag != "a" and not address.startswith("data:"):
            self.problems.append(f"loads {address} from another host")


# A preview checks the site after each edit, and most pages are then as they were.
_parse = functools.lru_cache(maxsize=2000)(_Page)


@functools.lru_cache(maxsize=100_000)
def _resolve(page_address: str, address: str) -> SplitResult:
    return urlsplit(urljoin(page_address, address))


def check(site_dir: Path, base_path: str) -> None:
    """Raise `BuildError` for any broken link, repeated id or file loaded from another host."""
    files = {
        file.relative_to(site_dir).as_posix() for file in site_dir.rglob("*") if file.is_file()
    }
    pages = {
        name: _parse((site_dir / name).read_bytes()) for name in files if name.endswith(".html")
    }
    problems = []
    for name, page in sorted(pages.items()):
        problems += [f"{name} {problem}" for problem in page.problems]
        for address in sorted(page.addresses):
            url = _resolve(base_path + name, address)
            anchor = unquote(url.fragment)
            target = unquote(url.path.removeprefix(base_path))
            if target not in files:
                target = f"{target.rstrip('/')}/index.html".lstrip("/")
            if not url.path.startswith(base_path) or target not in files:
                problems.append(f"{name} links to {address}, which does not exist")
            elif anchor and target in pages and anchor not in pages[target].ids:
                problems.append(f"{name} links to {address}, which has no such anchor")
    if problems:
        raise BuildError("\n".join(problems))
