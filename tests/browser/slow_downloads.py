"""Helpers for tests of a page whose shell, Python or play code is late or never comes."""

from playwright.sync_api import expect

PLAY = "jteam/play."
PYTHON = "micropython.wasm"
SHELL = "jteam/main."


def open_without_play(reader, server, path, trouble="delayed"):
    """Open a page while the server delays or refuses play's bundle, which is not in the cache."""
    reader.empty_the_cache()
    setattr(server, trouble, [PLAY])
    reader.page.goto(reader.url + path)
    expect_play(reader.live(), "loading" if trouble == "delayed" else "failed")
    return reader


def expect_play(reader, status):
    expect(reader.page.locator("html")).to_have_attribute("data-play", status)


def let_play_attach(reader, server):
    server.delayed = []
    expect_play(reader, "attached")
