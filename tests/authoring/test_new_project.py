"""`jteam new`, and the look that a project's settings give it."""

import json
import subprocess

import pytest

from site_plugins import new_project
from site_plugins.build_error import BuildError
from site_plugins.bundle import site_colours

GIT = {"vcs": "git", "commit_id": "abc123", "requested_revision": "main"}


@pytest.mark.parametrize(
    ("record", "address"),
    [
        (
            {"url": "https://example.org/a.git", "vcs_info": GIT},
            "git+https://example.org/a.git@abc123",
        ),
        (
            {"url": "https://me:token@example.org/a", "vcs_info": GIT},
            "git+https://example.org/a@abc123",
        ),
        ({"url": "https://example.org/a.whl", "archive_info": {}}, "https://example.org/a.whl"),
        ({"url": "file:///nowhere/jteam", "dir_info": {}}, "file:///nowhere/jteam"),
        ({}, ""),
    ],
)
def test_where_jteam_was_installed_from(record, address):
    assert new_project.installed_from(json.dumps(record)) == address


def test_a_checkout_is_recorded_by_its_repository_once_its_commit_is_there(tmp_path):
    def git(*words):
        command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", *words]
        return subprocess.check_output(command, cwd=tmp_path, text=True).strip()

    git("init", "-q")
    git("commit", "-q", "--allow-empty", "-m", "One")
    git("remote", "add", "origin", "git@example.org:someone/jteam.git")
    record = json.dumps({"url": tmp_path.as_uri(), "dir_info": {}})
    assert new_project.installed_from(record) == tmp_path.as_uri()
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    commit = git("rev-parse", "HEAD")
    assert (
        new_project.installed_from(record) == f"git+https://example.org/someone/jteam.git@{commit}"
    )


def test_no_file_is_overwritten(tmp_path):
    (tmp_path / "README.md").write_text("Mine")
    with pytest.raises(BuildError, match=r"README\.md is there already"):
        new_project.create(tmp_path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("README.md", "Mine")]


@pytest.mark.parametrize("colour", ["#ffff00", "#000000", "#ffffff", "#0000ff", "#777777"])
@pytest.mark.parametrize("surface", ["#e8e5de", "#302f38"])
def test_any_colour_is_made_readable(colour, surface):
    assert site_colours.contrast(site_colours.readable(colour, surface), surface) >= 4.5


def test_a_readable_colour_is_kept_and_contrast_is_the_standard_ratio():
    assert site_colours.readable("#1f6f5c", "#e8e5de") == "#1f6f5c"
    assert site_colours.contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)
