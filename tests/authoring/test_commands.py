"""The commands that an author runs, from an installed wheel."""

import re
import shlex
import shutil
import textwrap

import pytest

from site_plugins.package_paths import DOCS
from tests.authoring.installed import EXAMPLES, eventually_serves, replace_in, write_files
from tests.tab import View

pytestmark = pytest.mark.slow

OUR_GAMES = re.compile(rb"janus|j team|space ?crew|thrudd|storyguide", re.IGNORECASE)


def listings(language):
    tutorial = (DOCS / "manual/publishing.md").read_text(encoding="utf-8")
    return list(map(textwrap.dedent, re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", tutorial)))


def test_the_tutorial_from_an_empty_folder_to_a_deployed_site(installed, tmp_path):
    installing, *others = listings("sh")
    assert "pip install ./jteam" in installing, "The fixture has done this step, with a wheel."
    repository = tmp_path / "repository.git"
    installed.succeed(tmp_path, "git", "init", "--bare", repository)
    installed.environment |= {
        f"GIT_{who}_{what}": "author@example.org"
        for who in ("AUTHOR", "COMMITTER")
        for what in ("NAME", "EMAIL")
    }
    folder = tmp_path
    for line in "".join(others).splitlines():
        command = shlex.split(re.sub(r"https://github.com/\S+", str(repository), line))
        if command[0] == "cd":
            folder = folder / command[1]
        elif command == ["jteam", "serve"]:
            follow_the_tutorial_while_serving(installed, folder)
        else:
            installed.succeed(folder, *command)

    assert f"jteam @ {installed.wheel.as_uri()}\n" in (folder / "requirements.txt").read_text()
    pushed = installed.succeed(repository, "git", "ls-tree", "-r", "--name-only", "main").split()
    assert {".github/workflows/pages.yml", "calculators/haggle.py", "README.md"} < set(pushed)
    assert not [path for path in pushed if path.startswith("site/") or path.endswith(".pyc")]
    deployed = installed.succeed(repository, "git", "show", "gh-pages:index.html")
    assert View(deployed).results["price"] == "7"
    shipped = [file for file in folder.rglob("*") if file.is_file() and ".git" not in file.parts]
    assert [file for file in shipped if OUR_GAMES.search(file.read_bytes())] == []


def follow_the_tutorial_while_serving(installed, folder):
    first_page, *additions = listings("markdown")
    (settings,) = listings("yaml")
    (calculator,) = listings("python")
    with installed.serving(folder, "jteam", "serve", "--port", "PORT") as url:
        eventually_serves(url, "museum cats")
        write_files(folder, {"docs/index.md": first_page})
        eventually_serves(url, "Nobody notices.")
        page = "\n".join([first_page, *additions])
        files = {"mkdocs.yml": settings, "calculators/haggle.py": calculator, "docs/index.md": page}
        write_files(folder, files)
        (folder / "calculators/nap.py").unlink()
        eventually_serves(url, 'data-result="price"')


@pytest.mark.parametrize(
    "command",
    [
        ["jteam", "serve", "--port", "PORT"],
        ["python", "-m", "mkdocs", "serve", "-a", "127.0.0.1:PORT"],
    ],
    ids=["jteam", "mkdocs"],
)
def test_a_preview_shows_a_mistake_and_then_its_correction(installed, tmp_path, command):
    project = shutil.copytree(EXAMPLES / "ember-thieves", tmp_path / "game")
    page = project / "docs/index.md"
    with installed.serving(project, *command) as url:
        eventually_serves(url, "Take action")
        replace_in(page, "4-5: The", "5: The")
        assert "can come to 4" in eventually_serves(url, "docs/index.md:33: ")
        replace_in(page, "5: The", "4-5: Now the")
        eventually_serves(url, "Now the watch")
        calculator = project / "calculators/action.py"
        replace_in(calculator, "throws = 6**pool", "throws = 6**pol")
        assert "NameError" in eventually_serves(url, "calculators/action.py:27: ")
        replace_in(calculator, "6**pol", "6**pool")
        replace_in(calculator, '"Take action"', '"Do something"')
        eventually_serves(url, "Do something")


def test_after_an_edit_no_page_of_the_preview_is_stale(installed, tmp_path):
    project = shutil.copytree(EXAMPLES / "last-ferry", tmp_path / "game")
    first, river = project / "docs/index.md", project / "docs/river.md"
    replace_in(first, "/// rule\nA living", "/// rulle\nA living")
    with installed.serving(project, "jteam", "serve", "--port", "PORT") as url:
        eventually_serves(url, "docs/index.md:35: ")
        replace_in(first, "rulle", "rule")
        eventually_serves(url, "a dead one pays 1.")
        for file, old, new, other_page in [
            (first, "You hold your course.", "You sail on.", "river/"),  # It shows this roll too.
            (first, "Your table decides.", "Toss a coin.", "notes/"),
            (first, "A light that you", "A lamp that you", ""),
            (river, "rolls four Fudge dice", "throws four Fudge dice", "booklet/"),
            (river, "# The river", "# The wide water", "notes/"),  # It is in the navigation.
            (river, "It is slack.", "It is becalmed.", "assets/jteam/search.preview.json"),
            (project / "mkdocs.yml", "lanterns: 4", "lanterns: 5", "booklet/"),
        ]:
            replace_in(file, old, new)
            shown = {"lanterns: 5": "each of your 5 "}.get(new, new.removeprefix("# "))
            eventually_serves(url + other_page, shown)
        write_files(project, {"docs/extra.md": "# Extra\n\nA new page."})
        eventually_serves(url + "extra/", "A new page.")

        write_files(project, {"calculators/a.py": "import helper"})
        eventually_serves(url, "calculators/a.py:1: ")
        write_files(project, {"helper.py": "\nif"})
        eventually_serves(url, "helper.py:2: ")
        write_files(project, {"helper.py": ""})
        eventually_serves(url, "a dead one pays 1.")


def test_a_site_that_does_not_list_the_plugin_is_not_swapped_for_ours(installed, tmp_path):
    write_files(tmp_path, {"mkdocs.yml": "site_name: A", "docs/index.md": ""})
    done = installed.run(tmp_path, "jteam", "build")
    assert (done.returncode, "Add “plugins: [jteam]”" in done.stderr) == (1, True)


def test_our_own_pages_may_have_dice_faces_in_brackets(site):
    assert "[+][0][-]" in View((site / "manual/blocks/index.html").read_text("utf-8")).text
