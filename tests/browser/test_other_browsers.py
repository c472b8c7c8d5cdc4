"""A smoke test in Firefox (through WebDriver BiDi) and WebKit (through WebDriver)."""

import contextlib
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

import pytest
import websocket

from tests.browser.reader import SHELL_HAS_STARTED

BLOCK_ALL_COOKIES = {"network.cookie.cookieBehavior": 2}
NOTE_UNCAUGHT_ERRORS = """() => {
    window.uncaught = [];
    const note = (error) => uncaught.push(`${error} at ${error?.stack || error?.filename}`);
    // An event with no error is a notice, such as that a ResizeObserver was put off for a frame.
    addEventListener("error", (event) => event.error && note(event.error));
    addEventListener("unhandledrejection", (event) => note(event.reason));
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(attempt):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, websocket.WebSocketException):
            if result := attempt():
                return result
        time.sleep(0.2)
    raise AssertionError("It never happened.")


def need(browser, *programs):
    found = next(filter(None, map(shutil.which, programs)), None)
    if not found:
        (pytest.fail if os.environ.get("JTEAM_EVERY_BROWSER") else pytest.skip)(
            f"{browser} is not installed ({programs[0]})"
        )
    return found


@contextlib.contextmanager
def running(*command, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(
        command, env={**os.environ, **environment}, start_new_session=True, **quiet
    )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextlib.contextmanager
def firefox(home, preferences=None):
    program = need("Firefox", "firefox-esr", "firefox")
    # Ubuntu's is a snap, which has a temporary folder of its own and cannot see ours.
    if not program.endswith("-esr") and Path("/snap/bin/firefox").exists():
        home = Path.home() / "snap/firefox/common"
        home.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home, ignore_cleanup_errors=True) as profile:
        yield from driven_firefox(program, Path(profile), preferences or {})


def driven_firefox(program, home, preferences):
    port = free_port()
    # Firefox would otherwise call its makers as it starts. Loopback bypasses the dead proxy.
    settings = {
        **preferences,
        "network.proxy.type": 1,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }
    for scheme in ("http", "ssl"):
        settings |= {
            f"network.proxy.{scheme}": "127.0.0.1",
            f"network.proxy.{scheme}_port": free_port(),
        }
    settings["network.proxy.failover_direct"] = settings["network.proxy.allow_bypass"] = False
    (home / "user.js").write_text(
        "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in settings.items())
    )
    with running(
        program,
        "--headless",
        "--no-remote",
        "--profile",
        home,
        "--remote-debugging-port",
        str(port),
        HOME=str(home),
    ):
        link = eventually(
            lambda: websocket.create_connection(
                f"ws://127.0.0.1:{port}/session", timeout=90, suppress_origin=True
            )
        )
        numbers = itertools.count()

        def call(method, **parameters):
            link.send(json.dumps({"id": next(numbers), "method": method, "params": parameters}))
            return json.loads(link.recv())["result"]

        call("session.new", capabilities={})
        call("script.addPreloadScript", functionDeclaration=NOTE_UNCAUGHT_ERRORS)
        tab = call("browsingContext.create", type="tab")["context"]
        yield (
            lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"),
            lambda code: call(
                "script.evaluate", expression=code, target={"context": tab}, awaitPromise=False
            )["result"].get("value"),
        )


@contextlib.contextmanager
def webkit(home):
    driver, screen, port = (
        need("WebKit", "WebKitWebDriver"),
        need("WebKit", "xvfb-run"),
        free_port(),
    )

    def call(path, method="POST", **body):
        request = urllib.request.Request(
            f"http://127.0.0.1:{port}{path}", json.dumps(body).encode(), method=method
        )
        with urllib.request.urlopen(request, timeout=90) as response:
            return json.load(response)["value"]

    with running(
        screen,
        "--auto-servernum",
        driver,
        f"--port={port}",
        HOME=str(home),
        WEBKIT_DISABLE_COMPOSITING_MODE="1",
    ):
        session = "/session/" + eventually(lambda: call("/session", capabilities={}))["sessionId"]
        yield (
            lambda url: call(session + "/url", url=url),
            lambda code: call(session + "/execute/sync", script="return " + code, args=[]),
        )
        call(session, "DELETE")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_boot_roll_save_reload_and_navigate(engine, url, tmp_path):
    with engine(tmp_path) as (navigate, evaluate):

        def visit(address):
            navigate(address)
            # WebKit's driver may answer while the page before is still shown.
            eventually(lambda: evaluate("location.href") == address)

        def ready(selector):
            found = f"document.querySelector(`[data-python=ready] {selector}`)"
            eventually(lambda: evaluate(f"!!({SHELL_HAS_STARTED} && {found})"))

        def tap(selector):
            evaluate(f"document.querySelector(`{selector}`).click()")

        visit(url + "janus/checks/?check.modifier=20")
        ready("[data-widget=check]")
        tap("[data-do='dice/roll']")
        assert (
            22 <= int(evaluate("document.querySelector('[data-result=total]').dataset.value")) <= 38
        )

        visit(url + "play/party/")
        ready("[data-screen=party]")
        tap("[data-do=examples]")
        visit(url + "play/party/?again")
        ready(".people")
        assert "Thrudd" in evaluate("document.querySelector('.people').textContent")

        tap(".tabs a[href$='fight/']")
        ready("[data-do$=bring]")
        for control in ("[aria-pressed=false]", "[data-do$=bring]", "[data-do$='/roll']"):
            tap(".screen " + control)
        assert " counters " in evaluate("document.querySelector('.blows').textContent")
        tap("a[data-opens-overlay]")
        ready("dialog[open] .reference")

        visit(url + "play/campaigns/")
        ready("[data-do^='fold|sharing']")
        tap("[data-do^='fold|sharing']")
        ready("canvas[width]")
        tap("[data-do^=duplicate]")
        ready("[data-do^='open|']")
        tap("[data-do=undo]")
        ready("[data-do=redo][aria-disabled=false]")
        visit(url + "play/log/")
        ready(".entries")
        assert evaluate("document.querySelector('.entries').textContent").startswith("Undid: ")


def test_firefox_with_cookies_blocked_calculates_plays_and_exports(url, tmp_path):
    """It then refuses every kind of storage, service workers, and channels between tabs."""
    with firefox(tmp_path, BLOCK_ALL_COOKIES) as (navigate, evaluate):

        def tap(selector):
            found = f"document.querySelector(`[data-python=ready] {selector}`)"
            eventually(lambda: evaluate(f"!!({SHELL_HAS_STARTED} && {found})"))
            evaluate(f"{found}.click()")

        def shows(words):
            eventually(lambda: words in evaluate("document.body.innerText"))

        def uncaught():
            # PyScript opens a database of its own, and does not catch the refusal.
            errors = json.loads(evaluate("JSON.stringify(uncaught)"))
            return [error for error in errors if "/pyscript." not in error]

        navigate(url + "janus/checks/?check.modifier=20")
        tap("[data-do='dice/roll']")
        assert int(evaluate("document.querySelector('[data-result=total]').dataset.value")) >= 22
        tap("label[for^=__palette]:not([hidden])")
        tap("a[href$='play/party/']")
        tap("[data-do=examples]")
        shows("Thrudd")
        shows("Play is not saved")
        tap(".tabs a[href$='campaigns/']")
        tap("[data-screen=campaigns] [data-do='export/pack|all|download']")
        shows("Is the file there?")
        shows("This browser cannot keep the site for offline use.")
        tap("[data-do='export/confirm']")
        shows("Last backup: ")
        assert uncaught() == []

        navigate(url + "workbench/")
        tap(".workbench[data-ready] [data-workbench=run]")
        eventually(
            lambda: evaluate("document.querySelector('[data-workbench=output]').textContent")
        )
        assert "Traceback" not in evaluate("document.body.innerText")
        assert uncaught() == []
