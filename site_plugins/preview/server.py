"""The local server, which rebuilds and reloads after every edit."""

import contextlib
import errno
import functools
import signal
import socket
import tempfile
import threading
import time
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from site_plugins.build_error import BuildError
from site_plugins.bundle import npm
from site_plugins.preview.build_error_page import BuildErrorHook
from site_plugins.preview.builder_subprocess import BuildProcess

_LOOK_FOR_EDITS_SECONDS = 0.1


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BuildError(f"Port {port} is busy: pick another with --port.") from None
        raise BuildError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None


def _not_found_page(site_dir: Path, code: int) -> bytes | None:
    page = site_dir / "404.html"
    return page.read_bytes() if code == 404 and page.is_file() else None


def _signal_edits(builds: BuildProcess, signal_file: Path) -> None:
    """Poll for edits for ever, and touch `signal_file` after each, so MkDocs' server rebuilds."""
    while True:
        time.sleep(_LOOK_FOR_EDITS_SECONDS)
        with contextlib.suppress(FileNotFoundError):  # The server is tidying up.
            if builds.notice_edit():
                signal_file.touch()


def serve(config_file: Path, host: str, port: int) -> None:
    """Build a project and serve it until interrupted, building it again after each edit."""
    _check_free(host, port)
    npm.modules()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a kill tidies up too
    host_in_address = f"[{host}]" if ":" in host else host  # An IPv6 address needs brackets.
    address = f"http://{host_in_address}:{port}/"
    with tempfile.TemporaryDirectory() as folder:
        site, signal_file = Path(folder, "site"), Path(folder, "edited")
        site.mkdir()
        signal_file.touch()
        builds = BuildProcess(config_file, address, site)
        server = LiveReloadServer(lambda: None, host, port, str(site), polling_interval=0.02)
        server.error_handler = functools.partial(_not_found_page, site)
        server.watch(str(signal_file))
        try:
            print("Building the site...", flush=True)
            BuildErrorHook(server, config_file.parent, builds.build).rebuild()
            threading.Thread(target=_signal_edits, args=(builds, signal_file), daemon=True).start()
            print(f"Serving at {address} (Ctrl+C stops it)", flush=True)
            server.serve()  # type: ignore[no-untyped-call]
        except KeyboardInterrupt:
            server.shutdown()
        finally:
            builds.stop()
