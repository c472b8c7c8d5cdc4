"""How the tests and the benchmark start Chromium."""

import shutil
from typing import Any


def launch_options() -> dict[str, Any]:
    """Return options that use the system's Chromium, or Playwright's own if there is none."""
    return {
        "executable_path": shutil.which("chromium") or shutil.which("google-chrome"),
        "args": ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    }
