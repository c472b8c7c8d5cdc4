"""The package is divided into bundles by folder, and no import can find its bundle missing."""

import pytest

from jteam import app
from site_plugins import load_games
from site_plugins.build_error import BuildError
from site_plugins.bundle import npm, python_bundles
from site_plugins.bundle.authors_python_files import ProjectCode
from site_plugins.bundle.python_bundles import bundle_of, bundles_for


def imports_beyond_their_bundles():
    """Return each import in a function that needs a bundle which the shell may not have loaded."""
    declared = {app.PLAY_MODULE, *app.ACTION_MODULES.values()}
    return [
        (module, imported)
        for module in filter(bundle_of, python_bundles.modules())
        for imported in sorted(python_bundles.function_imports(module) - declared)
        if not set(bundles_for(imported)) <= set(bundles_for(module))
    ]


def forget_the_package():
    for function in vars(python_bundles).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


@pytest.fixture
def small_package(tmp_path, monkeypatch):
    """Stand a small package in for the real one. The test gets a function that adds a file."""

    def add(path, source=""):
        file = tmp_path / "jteam" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source, encoding="utf-8")

    add("__init__.py", 'BUNDLE = "book"')
    add("screens/__init__.py", 'BUNDLE = "play"')
    add("screens/browser_event_handler.py")
    add("chess/__init__.py", 'BUNDLE = "chess"')
    add("chess/pieces/__init__.py")
    add("chess/pieces/rook.py")
    add("chess/pages/__init__.py", "BUNDLE = None")
    add("chess/pages/tables.py")
    monkeypatch.setattr(python_bundles, "PACKAGE", tmp_path / "jteam")
    forget_the_package()
    yield add
    forget_the_package()


def test_there_are_at_most_ten_bundles():
    assert len(python_bundles.sources_by_bundle()) <= 10


def test_no_calculator_needs_play():
    code = ProjectCode(load_games.site())
    assert bundle_of(app.PLAY_MODULE) not in code.bundles_for(
        *load_games.catalogue().modules.values()
    )


def test_every_import_inside_a_function_stays_within_bundles_that_are_loaded():
    assert imports_beyond_their_bundles() == []


def test_an_import_inside_a_function_that_leaves_its_bundles_is_found(small_package):
    small_package("odds.py", "def of_rook():\n    from jteam.chess.pieces import rook")
    assert imports_beyond_their_bundles() == [("jteam.odds", "jteam.chess.pieces.rook")]


@pytest.mark.usefixtures("small_package")
def test_a_module_is_shipped_in_the_bundle_of_the_nearest_folder_that_names_one():
    assert sorted(python_bundles.sources_by_bundle()["chess"]) == [
        "jteam/chess/__init__.py",
        "jteam/chess/pieces/__init__.py",
        "jteam/chess/pieces/rook.py",
    ]
    assert sorted(python_bundles.sources_by_bundle()) == ["book", "chess", "play"]
    assert bundles_for("jteam.chess.pieces.rook") == ["book", "chess"]


def test_the_browser_may_not_import_code_that_only_the_build_runs(small_package):
    small_package("chess/score.py", "from jteam.chess.pages import tables")
    with pytest.raises(BuildError, match=r"jteam\.chess\.pages, but it is marked BUNDLE = None"):
        bundles_for("jteam.chess.score")


def test_a_script_that_reads_the_builds_facts_must_be_given_them(tmp_path):
    script = tmp_path / "lazy.js"
    script.write_text("export const shell = JTEAM_BUILD.shell;", encoding="utf-8")
    assert "main.js" in npm.script(script, {"shell": "main.js"})
    with pytest.raises(BuildError, match="reads JTEAM_BUILD"):
        npm.script(script)
