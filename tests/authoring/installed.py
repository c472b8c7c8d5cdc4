"""jteam as an author has it: installed from a wheel, and used outside the checkout."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
import urllib.error
import urllib.request
from pathlib import Path

from site_plugins.package_paths import SOURCE

EXAMPLES = SOURCE / "tests/example_games"


def write_files(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


class Installed:
    """A virtual environment that has the wheel, and borrows this environment's other packages."""

    def __init__(self, folder):
        self.folder = folder
        self._built = {}
        python = [sys.executable, "-m"]
        build_wheel = [*python, "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(build_wheel, cwd=SOURCE, check=True, capture_output=True)
        (self.wheel,) = folder.glob("*.whl")
        subprocess.run([*python, "venv", "--without-pip", folder / "venv"], check=True)
        programs = folder / "venv/bin"
        install = [*python, "pip", "--python", programs / "python", "install", "--no-deps"]
        subprocess.run([*install, "--no-index", self.wheel], check=True, capture_output=True)
        (packages,) = folder.glob("venv/lib/*/site-packages")
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        self.environment = {
            **os.environ,
            "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": "",
            "XDG_CACHE_HOME": str(folder / "cache"),
        }

    def run(self, folder, *command):
        return subprocess.run(
            command, cwd=folder, env=self.environment, capture_output=True, encoding="utf-8"
        )

    def succeed(self, folder, *command):
        done = self.run(folder, *command)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def example(self, name):
        """Return the built site of one of the example games."""
        if name not in self._built:
            project = shutil.copytree(EXAMPLES / name, self.folder / name)
            printed = self.succeed(project, "jteam", "build")
            assert printed.endswith("Built the site in site\n"), "It should warn of nothing."
            self._built[name] = project / "site"
        return self._built[name]

    @contextlib.contextmanager
    def serving(self, folder, *command):
        """Run a command that serves, with PORT replaced by a free port, and yield its address."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = str(free.getsockname()[1])
        command = [word.replace("PORT", port) for word in command]
        with subprocess.Popen(command, cwd=folder, env=self.environment) as server:
            try:
                yield f"http://127.0.0.1:{port}/"
                assert server.poll() is None, "The server should still be running."
            finally:
                server.terminate()


def eventually_serves(address, text):
    page = ""
    for _ in range(600):
        with contextlib.suppress(OSError), urllib.request.urlopen(address) as response:
            page = response.read().decode()
        if text in page:
            return page
        time.sleep(0.1)
    raise AssertionError(
        f"{address} never had {text}. It ended as: {page.partition('<h1')[2][:900]}"
    )


def replace_in(file: Path, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
