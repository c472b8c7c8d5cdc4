import json
import re
import runpy
import shutil
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from site_plugins import build_site
from site_plugins.build_error import BuildError
from site_plugins.bundle import licence_notices, link_check, npm, python_bundles
from site_plugins.package_paths import SOURCE
from tests.authoring.installed import eventually_serves
from tests.site.fork import command


@pytest.mark.slow
def test_a_bad_block_fails_the_build_with_its_file_and_cause(checkout):
    with (checkout / "docs/janus/wounds.md").open("a") as page:
        page.write("\n/// calculator | wonds ///\n")
    done = subprocess.run(command("build"), cwd=checkout, capture_output=True, text=True)
    assert done.returncode == 1
    assert "janus/wounds.md" in done.stderr
    assert "wonds: there is no such calculator" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (checkout / "site").exists()


def test_a_build_replaces_only_an_earlier_build(site, url, tmp_path):
    out = shutil.copytree(site, tmp_path / "out")
    for stray in (out / "janus/notes.txt", tmp_path / "other/.git"):
        stray.parent.mkdir(exist_ok=True)
        stray.write_text("mine")
        with pytest.raises(BuildError, match=stray.name):
            build_site.build(url, tmp_path / stray.relative_to(tmp_path).parts[0])
        assert stray.read_text() == "mine"
        stray.unlink()
    build_site.build(url.rstrip("/"), out)
    assert (out / "sw.js").read_bytes() == (site / "sw.js").read_bytes(), "builds should repeat"


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ('<a href="gone/">', "does not exist"),
        ('<a href="./#gone">', "no such anchor"),
        ('<a href="/elsewhere/">', "does not exist"),
        ('<script src="https://example.org/x.js">', "another host"),
        ('<p id="a"><p id="a">', "twice"),
    ],
)
def test_the_link_check(tmp_path, markup, cause):
    (tmp_path / "index.html").write_text(markup)
    with pytest.raises(BuildError, match=cause):
        link_check.check(tmp_path, "/base/")


def test_search_holds_the_rules_and_no_controls(site):
    index = json.loads(next(site.glob("assets/jteam/search.*.json")).read_text(encoding="utf-8"))
    sections = [each for each in index["sections"] if not each["address"].startswith("manual/")]
    text = " ".join(each[part] for each in sections for part in ("rule", "text", "cells", "asides"))
    assert "inverse pyramid" in text
    assert "If you rest for 10 minutes" in text
    for control in (
        "Copy link",
        "Try it",
        "Starting the calculator",
        "Download CSV",
        "(default)</",
    ):
        assert control not in text


def built_into(scripts):
    """The packages that third-party scripts have built in, by their source maps."""
    maps = [json.loads(Path(f"{script}.map").read_text(encoding="utf-8")) for script in scripts]
    package = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)")
    return {found[1] for each in maps for found in map(package.match, each["sources"]) if found}


def test_all_that_is_shipped_has_its_licence_in_the_notices(site):
    sections = (
        (site / "third-party-notices.txt").read_text(encoding="utf-8").split(licence_notices.RULE)
    )
    licences = {section.partition(" (")[0]: section for section in sections[1:]}
    pyscript = npm.modules() / "@pyscript/core/dist"
    scripts = [pyscript / file.name for file in site.glob("assets/jteam/pyscript.*/*.js")]
    ours = json.loads((SOURCE / "package.json").read_text())["dependencies"]
    build_tools = {"esbuild", "postcss", "purgecss", "spdx-license-list"}
    shipped = built_into(scripts) | set(ours) - build_tools
    assert {"@codemirror/view", "polyscript"} < shipped <= set(licences)
    grant = re.compile(
        r"Permission (is hereby|to use|to copy)|Apache License|Mozilla Public|OPEN FONT"
    )
    assert [name for name in shipped if not grant.search(licences[name])] == []
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in licences["CPython"]
    assert "Damien P. George" in licences["MicroPython and micropython-lib"]
    interpreter = next(site.rglob("micropython.wasm")).read_bytes()
    for name, trace in (("re1.5", b"regex too complex"), ("uzlib", b"DeflateIO")):
        assert (name in licences) == (trace in interpreter), name


def test_nothing_needs_a_host_to_know_the_mjs_type(site):
    assert list(site.rglob("*.mjs")) == []


def test_pyodide_has_its_guard_against_the_crash_on_ios_18(site):
    (loader,) = site.glob("assets/jteam/pyodide.*/pyodide.asm.js")
    assert "if(isIOS){return 0}" in loader.read_text(encoding="utf-8")


def test_the_package_is_shipped_as_it_is_written():
    for files in python_bundles.sources_by_bundle().values():
        for path, source in files.items():
            assert source == (SOURCE / path).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "address",
    ["example.org", "http://[", "https://a:b/", "https://a b/", "https:///x", 'https://a/"\nb'],
)
def test_a_malformed_address_gets_one_line(address, tmp_path):
    with pytest.raises(BuildError, match=r"\A--site-url must be like .*\Z"):
        build_site.build(address, tmp_path)


def test_a_folder_beneath_a_file_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match="file is a file: give --out a folder"):
        build_site.build("https://example.org/", tmp_path / "file/a/b")


def test_on_windows_run_waits_for_its_command_and_passes_on_the_status(tmp_path, monkeypatch):
    (tmp_path / "counting.py").write_text("import sys; sys.exit(len(sys.argv[1]))")
    exec_module = runpy.run_path(str(SOURCE / "run"))["exec_module"]
    exec_module.__globals__.update(WINDOWS=True, PYTHON=sys.executable, ROOT=tmp_path)
    monkeypatch.setenv("PYTHONPATH", "")
    with pytest.raises(SystemExit, match=r"^8$"):
        exec_module("counting", ["my games"])


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            command("serve", "--port", port), cwd=SOURCE, capture_output=True, text=True
        )
    assert (done.returncode, done.stderr) == (
        1,
        f"Port {port} is busy: pick another with --port.\n",
    )


def test_missing_node_gets_one_line(tmp_path):
    done = subprocess.run(
        [sys.executable, SOURCE / "run", "serve"],
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.splitlines()) == (
        1,
        ["Node.js is missing: install Node.js 20 or newer, with npm."],
    )


@pytest.mark.slow
def test_the_preview_follows_an_edit_to_the_package_and_keeps_nothing_offline(checkout):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    serving = subprocess.Popen(command("serve", "--port", str(port)), cwd=checkout)
    try:
        page = f"http://127.0.0.1:{port}/janus/wounds/"
        eventually_serves(page, "The wound pyramid")
        widget = checkout / "jteam/janus/calculators/wounds.py"
        widget.write_text(
            widget.read_text(encoding="utf-8").replace('"The wound pyramid"', '"Edited title"'),
            encoding="utf-8",
        )
        eventually_serves(page, "Edited title")
        with pytest.raises(OSError, match="404"):
            urllib.request.urlopen(f"http://127.0.0.1:{port}/sw.js")
    finally:
        serving.terminate()
        serving.wait()


@pytest.mark.slow
def test_the_wheel_builds_our_site_with_no_checkout(installed, tmp_path):
    installed.succeed(tmp_path, "jteam", "build", "--out", "out")
    assert 'data-calculator="duel"' in (tmp_path / "out/janus/combat/index.html").read_text(
        encoding="utf-8"
    )
    assert list(tmp_path.glob("out/assets/jteam/micropython.*/micropython.wasm"))
    (stylesheet,) = tmp_path.glob("out/assets/jteam/site.*.css")
    css = stylesheet.read_text(encoding="utf-8")
    assert ".pyramid" in css, "a game's own styles"
    (play_stylesheet,) = tmp_path.glob("out/assets/jteam/play-styles.*.css")
    assert ".ship" in play_stylesheet.read_text(encoding="utf-8"), (
        "the styles of a game's play screens"
    )
