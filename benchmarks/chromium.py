"""How the tests and the benchmark start Chromium."""

import shutil
from typing import Any


def launch_options() -> dict[str, Any]:
    """The system's browser if there is one, and Playwright's own otherwise."""
    return {
        "executable_path": shutil.which("chromium") or shutil.which("google-chrome"),
        "args": ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    }
