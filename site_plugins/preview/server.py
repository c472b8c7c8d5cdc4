"""The local server, which rebuilds and reloads after every edit."""

import errno
import functools
import signal
import socket
import tempfile
import time
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from site_plugins.bundle import npm
from site_plugins.preview.build_process import BuildProcess
from site_plugins.preview.mistakes import MistakePage
from site_plugins.source_paths import BuildError

_LOOK_FOR_EDITS_SECONDS = 0.1


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BuildError(f"Port {port} is busy: pick another with --port.") from None
        raise BuildError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None


def _not_found_page(site: Path, code: int) -> bytes | None:
    page = site / "404.html"
    return page.read_bytes() if code == 404 and page.is_file() else None


def _build_and_watch(builds: BuildProcess, server: LiveReloadServer, watched: set[Path]) -> str:
    """Build, report how it went, and start watching any sources that are new."""
    started = time.monotonic()
    mistake = builds.build()
    print(mistake or f"Built in {time.monotonic() - started:.1f} s.", flush=True)
    for source in builds.sources - watched:
        if source.exists():
            server.watch(str(source))
            watched.add(source)
    return mistake


def serve(config_file: Path, host: str, port: int) -> None:
    """Build a project and serve it until interrupted, building it again after each edit."""
    _check_free(host, port)
    npm.modules()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a kill tidies up too
    host_in_address = f"[{host}]" if ":" in host else host  # An IPv6 address needs brackets.
    address = f"http://{host_in_address}:{port}/"
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        builds = BuildProcess(config_file, address, site)
        server = LiveReloadServer(
            lambda: None, host, port, folder, polling_interval=_LOOK_FOR_EDITS_SECONDS
        )
        server.error_handler = functools.partial(_not_found_page, site)
        server.watch(str(config_file.parent), recursive=False)  # A new folder may be a source.
        build = functools.partial(_build_and_watch, builds, server, set())
        try:
            print("Building the site...", flush=True)
            preview = MistakePage(server, config_file.parent, build)
            preview.rebuild()
            while builds.has_missed_an_edit():  # The server has not started watching yet.
                preview.rebuild()
            print(f"Serving at {address} (Ctrl+C stops it)", flush=True)
            server.serve()  # type: ignore[no-untyped-call]
        except KeyboardInterrupt:
            server.shutdown()
        finally:
            builds.stop()
