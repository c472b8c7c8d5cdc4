import sys

import markdown
import pytest
from mkdocs.structure.files import get_files

from jteam import rulings
from site_plugins import load_games, module_reloader
from site_plugins.markdown_extension import JTeamExtension
from site_plugins.mkdocs_project import read_config
from tests.authoring.installed import write_files
from tests.tab import View


class Author:
    """A project that is loaded in this process, which is far quicker than building it."""

    def __init__(self, folder):
        self.folder = folder

    def load(self, files, settings="{}"):
        config = f"site_name: Test\ntheme: jteam\nplugins:\n  - jteam: {settings}\n"
        write_files(self.folder, {"mkdocs.yml": config, "docs/index.md": "", **files})
        return self.load_from(self.folder)

    def load_from(self, folder):
        config = read_config(folder / "mkdocs.yml")
        self.site = load_games.load(config, get_files(config))
        return self.site

    def html(self, page="index.md"):
        extension = JTeamExtension(self.site)
        extension.source = self.site.pages.start_building(page)
        text = "\n".join(extension.source.lines)
        return markdown.markdown(text, extensions=["fenced_code", "tables", extension])

    def view(self, text, settings="{}"):
        self.load({"docs/index.md": text}, settings)
        return View(self.html())


@pytest.fixture
def author(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    before = dict(rulings.RULINGS), dict(rulings.SWITCHES)
    yield Author(tmp_path)
    module_reloader.forget_earlier_imports(load_games.site().project)
    for registry, contents in zip((rulings.RULINGS, rulings.SWITCHES), before, strict=True):
        registry.clear()
        registry.update(contents)
