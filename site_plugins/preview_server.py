"""The local server, which rebuilds and reloads after every edit."""

import errno
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from site_plugins.source_paths import CONFIG, DOCS, PACKAGE, PLUGINS, BuildError


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BuildError(f"Port {port} is busy: pick another with --port.") from None
        raise BuildError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None


def serve(host: str, port: int) -> None:
    """Build the site and serve it until interrupted, building it again after each edit."""
    _check_free(host, port)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a kill tidies up too
    host_in_address = f"[{host}]" if ":" in host else host  # An IPv6 address needs brackets.
    address = f"http://{host_in_address}:{port}/"
    with tempfile.TemporaryDirectory() as site:

        def rebuild() -> None:
            # In a new process, or pages would be drawn by the package as it was first imported.
            build = ["build", "--preview", "--site-url", address, "--out", site]
            subprocess.run([sys.executable, "-B", "-m", "site_plugins", *build], cwd=PLUGINS.parent)

        print("Building the site...", flush=True)
        rebuild()
        not_found_page = Path(site, "404.html")
        if not not_found_page.is_file():
            raise SystemExit(1)
        server = LiveReloadServer(rebuild, host, port, site)
        server.error_handler = lambda code: not_found_page.read_bytes() if code == 404 else None
        for source in (CONFIG, DOCS, PACKAGE, PLUGINS):
            server.watch(str(source))
        print(f"Serving at {address} (Ctrl+C stops it)", flush=True)
        try:
            server.serve()  # type: ignore[no-untyped-call]
        except KeyboardInterrupt:
            server.shutdown()
