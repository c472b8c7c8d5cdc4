"""When the local preview fails to build, shows the error in place of every page."""

import logging
import re
import threading
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from jteam.book.html import Html, html
from site_plugins.build_error import BuildError

_PAGE_FILE = "jteam-mistake.html"
_PLACE = re.compile(r"^(?P<file>[^\n:]+):(?P<line>\d+): ", re.MULTILINE)
_BAD_LINK = re.compile(r"Doc file '(?P<page>[^']+)' contains an? [\w ]*link '(?P<link>[^']+)'")
_YAML_LINE = re.compile(r'in "(?P<file>[^"]+\.ya?ml)", line (?P<line>\d+)')
_LINES_AROUND = 3


class _Collector(logging.Handler):
    """Keeps the warnings and errors that MkDocs logs."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


def _with_file_and_line(message: str, root: Path) -> str:
    """Return an MkDocs error message with "FILE:LINE: " in front, to say where to look.

    This works for YAML errors and broken links. Other messages are returned unchanged.
    """
    if places := _YAML_LINE.findall(message):
        file, line = places[-1]
        return f"{Path(file).name}:{line}: {message}"
    if link := _BAD_LINK.match(message):
        for page in root.glob(f"*/{link['page']}"):
            for number, text in enumerate(page.read_text(encoding="utf-8").split("\n"), 1):
                if link["link"] in text:
                    return f"{page.relative_to(root).as_posix()}:{number}: {message}"
    return message


def run_and_report(build: Callable[[], None], root: Path) -> str:
    """Run a build of the project in `root`. Return what stopped it, or "" if it succeeded."""
    collector = _Collector()
    logger = logging.getLogger("mkdocs")
    logger.addHandler(collector)
    try:
        build()
    except (BuildError, MkDocsException) as error:
        errors = [record for record in collector.records if record.levelno >= logging.ERROR]
        # MkDocs logs the cause last, after a line that names only the page. In strict mode, the
        # causes are its warnings.
        messages = [record.getMessage() for record in errors[-1:] or collector.records]
        return "\n".join(_with_file_and_line(message, root) for message in messages or [str(error)])
    except Exception:
        return traceback.format_exc()
    finally:
        logger.removeHandler(collector)
    return ""


def files_named_in(mistake: str, root: Path) -> set[Path]:
    return {root / place["file"] for place in _PLACE.finditer(mistake)}


def _excerpt(mistake: str, root: Path) -> list[Html]:
    """Return the source lines around the "file:line" in an error message, with that line marked."""
    place = _PLACE.search(mistake)
    if not place or not (root / place["file"]).is_file():
        return []
    lines = (root / place["file"]).read_text(encoding="utf-8", errors="replace").split("\n")
    shown = []
    for number, line in enumerate(lines, 1):
        text = f"{number:>4}  {line}\n"
        if number == int(place["line"]):
            shown.append(html("<mark>{}</mark>", text))
        elif abs(number - int(place["line"])) <= _LINES_AROUND:
            shown.append(html("{}", text))
    return shown


def _page(mistake: str, root: Path) -> str:
    markup = '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A mistake</title>'
    markup += '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
    markup += "<style>:root {{ color-scheme: light dark; font: 1.1rem/1.5 system-ui }}"
    markup += " body {{ max-width: 48rem; margin: auto; padding: 1rem }}"
    markup += " p, pre {{ white-space: pre-wrap; overflow-wrap: anywhere }}</style></head>"
    markup += '<body><h1>The site has a mistake</h1><p role="alert"><b>{}</b></p><pre>{}</pre>'
    markup += "<p>Correct it and save the file. This page will then reload by itself.</p>"
    markup += "</body></html>"
    return html(markup, mistake, _excerpt(mistake, root)).text


class BuildErrorHook:
    """Makes a preview server show an error page in place of every page, while its build is broken.

    Creating the hook attaches it to `server`. The server then calls `build` to rebuild the site.
    `build` must return an error message, or "" if it succeeded.
    """

    def __init__(self, server: LiveReloadServer, root: Path, build: Callable[[], str]) -> None:
        self._server = server
        self._root = root
        self._build = build
        self._has_mistake = False
        self._is_built = threading.Event()
        self._is_built.set()
        server.builder = self.rebuild
        server.set_app(self._respond)

    def rebuild(self) -> None:
        self._is_built.clear()
        mistake = self._build()
        if mistake:
            page = Path(self._server.root, _PAGE_FILE)
            page.write_text(_page(mistake, self._root), encoding="utf-8")
        self._has_mistake = bool(mistake)
        self._is_built.set()

    def _respond(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"].endswith(("/", ".html")):
            self._is_built.wait()
            if self._has_mistake:
                environ = {**environ, "PATH_INFO": self._server.mount_path + _PAGE_FILE}
        return self._server.serve_request(environ, start)
