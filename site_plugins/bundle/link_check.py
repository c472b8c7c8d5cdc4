"""Checks every link and anchor in the finished pages, including the links that widgets draw."""

from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from site_plugins.source_paths import BuildError


class _Page(HTMLParser):
    """Collects a page's ids, its local addresses, and any problems that it has on its own."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.addresses: set[str] = set()
        self.problems: list[str] = []
        self.feed(file.read_text(encoding="utf-8"))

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


def check(site: Path, base_path: str) -> None:
    """Raise `BuildError` for any broken link, repeated id or file loaded from another host."""
    pages = {file: _Page(file) for file in sorted(site.rglob("*.html"))}
    problems = []
    for file, page in pages.items():
        name = file.relative_to(site).as_posix()
        problems += [f"{name} {problem}" for problem in page.problems]
        for address in sorted(page.addresses):
            url = urlsplit(urljoin(base_path + name, address))
            anchor = unquote(url.fragment)
            target = site / unquote(url.path.removeprefix(base_path))
            if target.is_dir():
                target = target / "index.html"
            if not url.path.startswith(base_path) or not target.is_file():
                problems.append(f"{name} links to {address}, which does not exist")
            elif anchor and target in pages and anchor not in pages[target].ids:
                problems.append(f"{name} links to {address}, which has no such anchor")
    if problems:
        raise BuildError("\n".join(problems))
