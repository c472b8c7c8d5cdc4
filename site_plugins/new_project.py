"""`jteam new`, which makes a small working project for a game of the author's own."""

import json
import re
import shutil
import subprocess
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from site_plugins.build_error import BuildError
from site_plugins.package_paths import PLUGINS

_TEMPLATE = PLUGINS / "template"
_TITLE_IN_TEMPLATE = "My Game"
_REQUIREMENTS = """\
# This says where jteam comes from. It is not on PyPI, so never install it by its name alone.
# To use a newer version, change the address. A git address ends with @ and a commit or a tag.
{requirement}
"""
_LOCAL_NOTICE = """
GitHub cannot install jteam from the address in requirements.txt. So before you publish,
change it to the address of jteam's repository, as in: jteam @ git+https://github.com/OWNER/jteam"""


def _without_credentials(url: str) -> str:
    """Return an HTTP(S) URL without its user name, password or query, which may hold a token.

    Any other URL is returned unchanged, so an SSH address keeps its user, "git".
    """
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        return url
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()


def _git(folder: Path, *arguments: str) -> str:
    if not shutil.which("git"):
        return ""
    done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True)
    return "" if done.returncode else done.stdout.strip()


def _published_copy_of(checkout: Path) -> str:
    """Return a "git+URL@COMMIT" address from which pip can install a checkout's current commit.

    Return "" unless that commit has been pushed to `origin`, and `origin` has a web address.
    """
    if not (checkout / ".git").exists():
        return ""
    remote = _git(checkout, "remote", "get-url", "origin")
    remote = re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", remote)
    is_pushed = _git(checkout, "branch", "--remotes", "--contains", "HEAD", "--list", "origin/*")
    if not (is_pushed and remote.startswith(("http://", "https://"))):
        return ""
    return f"git+{_without_credentials(remote)}@{_git(checkout, 'rev-parse', 'HEAD')}"


def installed_from(direct_url_json: str | None) -> str:
    """Return an address from which pip can install this copy of jteam again, or "" if unknown.

    `direct_url_json` is the text of `direct_url.json`, in which pip records a package's origin.
    """
    record = json.loads(direct_url_json or "{}")
    url = _without_credentials(record.get("url", ""))
    if repository := record.get("vcs_info"):
        return f"{repository['vcs']}+{url}@{repository['commit_id']}"
    if "dir_info" in record:
        return _published_copy_of(Path(url2pathname(urlsplit(url).path))) or url
    return url


def _title_for(folder: Path) -> str:
    """Turn a folder's name, such as "night-shift", into a title, such as "Night Shift"."""
    words = re.findall(r"[^\W_]+", folder.resolve().name)
    return " ".join(word[0].upper() + word[1:] for word in words) or _TITLE_IN_TEMPLATE


def create(folder: Path) -> str:
    """Make a project in `folder`, and return what to tell its author. It overwrites no file."""
    files = [file for file in _TEMPLATE.rglob("*") if file.is_file() and file.suffix != ".pyc"]
    texts = {file.relative_to(_TEMPLATE): file.read_text(encoding="utf-8") for file in files}
    source = installed_from(metadata.distribution("jteam").read_text("direct_url.json"))
    requirement = f"jteam @ {source}" if source else "# jteam @ git+ADDRESS"
    texts[Path("requirements.txt")] = _REQUIREMENTS.format(requirement=requirement)

    for path in sorted(texts):
        if (folder / path).exists():
            raise BuildError(f"{folder / path} is there already. Choose a new or empty folder.")
    for path, text in texts.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        titled = text.replace(_TITLE_IN_TEMPLATE, _title_for(folder))
        (folder / path).write_text(titled, encoding="utf-8")
    message = f"Made a site in {folder}. To see it, go to that folder and run: jteam serve"
    if not source or "file:" in source:
        message += _LOCAL_NOTICE
    return message
