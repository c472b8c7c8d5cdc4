"""The build and the book know no game, and serve any that they are given."""

import json
import re
import subprocess
import sys

import markdown
import pytest
from mkdocs.structure.files import Files

from jteam.book.game import Game
from jteam.book.html import html
from jteam.book.pages.try_it_links import try_it
from jteam.janus.game import GAME as J_TEAM
from site_plugins import load_games
from site_plugins.build_error import BuildError
from site_plugins.bundle import python_bundles
from site_plugins.calculator_and_table_registry import Site
from site_plugins.markdown_extension import JTeamExtension
from site_plugins.mkdocs_project import read_config
from site_plugins.package_paths import CONFIG, SOURCE
from tests.tab import View

GAME_FREE = ("site_plugins", "jteam/book", "jteam/rulings.py")
GAME_WORDS = re.compile(
    r"janus|j[ _-]team|space[ _-]?crew|thrudd|pee[ _-]wee|storyguide|boxcars|extra[ _-]die|pyramid"
    r"|jaded|fatigue|suffering|complication|lifestyle|realities|docking|oxanium|big-shoulders"
    r"|(?<![a-z])(poles?|wounds?|crews?|xp|duels?|mc|sg)(?![a-z])",
    re.IGNORECASE,
)
ALLOWED = {
    "jteam/book/dice_pad.py": '.*"This roll has two dice',  # It refuses a third die.
    "site_plugins/bundle/fonts.py": "_SAMPLE_HEADINGS =",  # Only its letters' widths are used.
}


def game_words_in(root):
    """Return each line, in the folders that must know no game, that has a game's own word."""
    found = []
    for start in GAME_FREE:
        for file in [root / start, *root.glob(f"{start}/**/*")]:
            if not file.is_file() or file.suffix == ".pyc":
                continue
            path = file.relative_to(root).as_posix()
            for line in [path, *file.read_text(encoding="utf-8").splitlines()]:
                is_allowed = path in ALLOWED and re.match(ALLOWED[path], line.strip())
                if GAME_WORDS.search(line) and not is_allowed:
                    found.append(f"{path}: {line.strip()}")
    return found


def test_the_build_and_the_book_use_no_games_words():
    assert game_words_in(SOURCE) == []


def test_a_games_word_in_the_book_is_found(tmp_path):
    (tmp_path / "jteam/book").mkdir(parents=True)
    (tmp_path / "jteam/book/pad.py").write_text("HAS_EXTRA_DIE = True\nSIDES = 6\n")
    assert game_words_in(tmp_path) == ["jteam/book/pad.py: HAS_EXTRA_DIE = True"]


def test_those_words_include_every_games_name_and_title():
    for game in load_games.site().games:
        assert GAME_WORDS.search(game.name) and GAME_WORDS.search(game.title)


def test_the_build_imports_nothing_of_play():
    play = re.compile(r"(from|import) jteam(\.| import .*)(play|merge|storage|screens)\b")
    files = SOURCE.glob("site_plugins/**/*.py")
    assert [file.name for file in files if play.search(file.read_text(encoding="utf-8"))] == []


def test_no_browser_is_sent_a_games_record_or_its_page_code():
    shipped = [path for files in python_bundles.sources_by_bundle().values() for path in files]
    assert "jteam/janus/rulings.py" in shipped
    assert [path for path in shipped if re.search(r"/pages/|/game\.py", path)] == []


def render(text, *games):
    """Return a page of a site that has only these games, and no add-on."""
    return markdown.markdown(text, extensions=[JTeamExtension(Site(games))])


def shout(page, block):
    (word,) = block.takes_only("word")
    return page.html(html("<b>{}!</b>", word.upper()))


CHESS = Game(
    name="chess",
    title="Chess",
    values=lambda rulings: {"squares": 64},
    tables={"moves": lambda: html("<p>Any way</p>"), "lost": lambda: try_it("castle", {})},
    blocks={"shout": shout},
)


def test_another_game_has_its_own_values_tables_and_blocks():
    text = "{{squares}} squares\n\n/// table | moves ///\n\n/// shout | check ///"
    assert View(render(text, CHESS)).text.split() == ["64", "squares", "Any", "way", "CHECK!"]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("{{hard}}", "no value called “hard”"),
        ("{{rounding}}", "no value called “rounding”"),
        ("/// calculator | check ///", "no such calculator. There are dice"),
        ("/// drawing | pairs ///", "no drawing called “pairs”. There are none"),
        ("/// screen | party ///", "no such block"),
        ("/// shout ///", r"/// shout: write this as /// shout \| word"),
        ("/// table | lost ///", "links to “castle”, but there is no such calculator"),
    ],
)
def test_another_game_gets_nothing_of_ours_and_its_mistakes_are_named(written, cause):
    with pytest.raises(BuildError, match=cause):
        render("{{squares}}\n\n" + written, CHESS)


def test_a_site_with_no_add_on_has_calculators_and_notes_but_no_play():
    text = "/// calculator | experience ///\n\n/// ruling | rounding | Round down.\nWhy.\n///"
    view = View(render(text, J_TEAM))
    assert [each["data-widget"] for each in view.having("data-widget")] == ["experience"]
    assert view.results == {"bonus": "2"}
    assert "Round down." in view.text


@pytest.mark.parametrize(
    ("clash", "cause"),
    [
        ({"tables": {"wounds": print}}, "a table called “wounds”"),
        ({"values": lambda rulings: {"hard": 1}}, "a value called “hard”"),
        ({"rulings": J_TEAM.rulings}, "a ruling called “four_pairs”"),
        ({"calculators": ["jteam.janus.chart_calculators"]}, "a calculator called “fair”"),
    ],
)
def test_two_games_may_not_share_a_name(clash, cause):
    with pytest.raises(BuildError, match=f"Chess declares {cause}, but The J Team already has one"):
        Site([J_TEAM, Game(name="chess", title="Chess", **clash)])


@pytest.mark.parametrize(
    ("games", "add_on", "cause"),
    [
        (["jteam.chess.game"], None, "lists jteam.chess.game, but it cannot be imported"),
        (["jteam.janus"], None, "jteam.janus must define GAME"),
        ([], "jteam.screens", "jteam.screens must define ADD_ON"),
    ],
)
def test_a_mistake_in_the_configuration_is_named(games, add_on, cause):
    config = read_config(CONFIG, plugins=[{"jteam": {"games": games, "add_on": add_on}}])
    with pytest.raises(BuildError, match=cause):
        load_games.load(config, Files([]))


def test_a_games_search_words_name_its_first_page(site):
    (index,) = site.glob("assets/jteam/search.*.json")
    games = json.loads(index.read_text(encoding="utf-8"))["games"]
    assert [each["home"] for each in games if "JTeam" in each["names"]] == ["janus/"]


def test_a_program_that_imports_no_game_has_every_switch():
    script = (
        "from jteam.rulings import DEFAULTS, RULINGS, SWITCHES, Rulings, ruling\n"
        "print(len(RULINGS), len(SWITCHES), ruling('rounding').game, DEFAULTS['docking_stat'],"
        " Rulings(docking_stat='cool').settings['rounding'], Rulings(rounding='floor') == DEFAULTS)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=SOURCE, capture_output=True, text=True)
    assert ran.stdout.split() == ["31", "7", "janus", "space", "floor", "True"], ran.stderr
