"""A loopback server that behaves as GitHub Pages does: sub-paths, gzip, max-age=600, 404.html."""

import contextlib
import functools
import gzip
import hashlib
import mimetypes
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

_ALREADY_COMPRESSED = (".png", ".zip", ".whl", ".gz")


@functools.lru_cache(maxsize=1024)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class PagesServer(ThreadingHTTPServer):
    """Serves built sites from a background thread.

    Attributes:
        sites: The folder to serve at each base path, such as "/name/".
        sent: The path and the body's size of each response so far.
        refused: A request is dropped if its path contains any of these. "/" drops every request.
        delayed: A request waits for as long as its path contains any of these.
    """

    request_queue_size = 64

    def __init__(self, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.sites: dict[str, Path] = {}
        self.sent: list[tuple[str, int]] = []
        self.refused: list[str] = []
        self.delayed: list[str] = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.refused = ["/"]
        self.delayed = []
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        while any(part in path for part in self.server.delayed):
            time.sleep(0.02)
        if any(part in path for part in self.server.refused):
            self.close_connection = True
            return
        base = max(
            (base for base in self.server.sites if path.startswith(base)), key=len, default=None
        )
        if base is None or ".." in path:
            self._send(404, b"", {})
            return
        site = self.server.sites[base]
        file = site / path.removeprefix(base)
        if file.is_dir() and not path.endswith("/"):
            self._send(301, b"", {"Location": path + "/"})
            return
        if file.is_dir():
            file = file / "index.html"
        status = 200
        if not file.is_file():
            status = 404
            file = site / "404.html"
        content = file.read_bytes() if file.is_file() else b""
        headers = {
            "Content-Type": mimetypes.guess_type(file)[0] or "application/octet-stream",
            "Cache-Control": "max-age=600",
            "ETag": f'"{hashlib.sha1(content).hexdigest()}"',
            "Vary": "Accept-Encoding",
        }
        if status == 200 and self.headers["If-None-Match"] == headers["ETag"]:
            status = 304
            content = b""
        elif (
            "gzip" in self.headers.get("Accept-Encoding", "")
            and file.suffix not in _ALREADY_COMPRESSED
        ):
            content = _gzipped(content)
            headers["Content-Encoding"] = "gzip"
        self.server.sent.append((path, len(content)))
        self._send(status, content, headers)

    def _send(self, status: int, content: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(content))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
