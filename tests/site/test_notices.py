"""Work that is built into what we ship, and that no lock file lists."""

import pytest

from site_plugins.bundle import licence_notices, npm


@pytest.fixture(scope="module")
def sections():
    return {
        section.partition("\n")[0]: section
        for section in licence_notices.text().split(licence_notices.RULE)
    }


@pytest.mark.parametrize(
    ("heading", "holder", "file", "trace"),
    [
        ("stackframe (MIT)", "Eric Wendelin", "pyodide.mjs.map", b"stacktracejs/stackframe"),
        ("error-stack-parser (MIT)", "Eric Wendelin", "pyodide.mjs.map", b"error-stack-parser"),
        ("MiniLZ4 (MIT)", "Pierre Curto", "pyodide.asm.mjs", b"MiniLZ4"),
        ("mimalloc (MIT)", "Daan Leijen", "pyodide.asm.wasm", b"mimalloc: error"),
        ("LLVM's runtime libraries (Apache-2.0)", "LLVM", "pyodide.asm.wasm", b"__cxa_throw"),
    ],
)
def test_what_pyodide_has_built_in_has_its_notice(sections, heading, holder, file, trace):
    assert trace in (npm.modules() / "pyodide" / file).read_bytes()
    assert holder in sections[heading]


def test_packages_that_only_build_the_site_have_no_notice(sections):
    names = {heading.partition(" ")[0] for heading in sections}
    assert {"codemirror", "@codemirror/view"} <= names
    assert not names & {"esbuild", "purgecss", "postcss", "fast-glob"}
