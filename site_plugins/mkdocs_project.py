"""Finds and reads the `mkdocs.yml` of a site that is built with jteam.

The folder that holds `mkdocs.yml` is called a project.
"""

import contextlib
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from site_plugins.build_error import BuildError
from site_plugins.package_paths import CONFIG, DOCS, PLUGINS, SOURCE
from site_plugins.settings import Settings

PLUGIN_NAME = "jteam"
THEME_FOLDER = PLUGINS / "theme"
_CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")


def require_plugin(config: MkDocsConfig) -> None:
    if PLUGIN_NAME not in config.plugins:
        message = f"This site does not use jteam. Add “plugins: [{PLUGIN_NAME}]”."
        raise BuildError(message, Path(config.config_file_path).name)


def _default_settings() -> Settings:
    settings = Settings()
    settings.validate()
    return settings


@dataclass(frozen=True)
class Project:
    """The folders and settings of a site, as given in its `mkdocs.yml`.

    Args:
        root: The folder that holds `mkdocs.yml`.
        docs: The folder of Markdown pages.
        title: The site's name.
        has_book_theme: True if the site uses jteam's own theme. False if it uses the Material for
            MkDocs theme, with that theme's look, search and JavaScript.
        settings: The options given to the jteam plugin.
    """

    root: Path = SOURCE
    docs: Path = DOCS
    title: str = ""
    has_book_theme: bool = True
    settings: Settings = field(default_factory=_default_settings)

    @staticmethod
    def from_config(config: MkDocsConfig) -> "Project":
        require_plugin(config)
        theme_folders = [Path(folder).resolve() for folder in config.theme.dirs]
        return Project(
            root=Path(config.config_file_path).resolve().parent,
            docs=Path(config.docs_dir).resolve(),
            title=config.site_name,
            has_book_theme=THEME_FOLDER in theme_folders,
            settings=config.plugins[PLUGIN_NAME].config,
        )

    def name_of(self, file: Path) -> str:
        """Return a file's path from the project's root, as a message shows it."""
        is_inside = file.is_relative_to(self.root)
        return file.relative_to(self.root).as_posix() if is_inside else str(file)

    @contextlib.contextmanager
    def errors_in_its_python(self) -> Iterator[None]:
        """Turn an exception in the author's code into a `BuildError` naming the file and line."""
        try:
            yield
        except BuildError:
            raise
        except Exception as error:
            lines = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
            message = str(error)
            if isinstance(error, SyntaxError):
                lines.append((error.filename or "", error.lineno))
                message = error.msg
            own = [(Path(file), line) for file, line in lines if self._is_authors_file(Path(file))]
            if not own:
                raise
            file, line = own[-1]
            place = f"{self.name_of(file)}:{line}"
            raise BuildError(f"{type(error).__name__}: {message}", place) from None

    def _is_authors_file(self, file: Path) -> bool:
        is_library_code = "site-packages" in file.parts or file.is_relative_to(PLUGINS)
        return file.is_relative_to(self.root) and not is_library_code


def nearest_config() -> Path:
    """Find the `mkdocs.yml` to use, looking in the current folder and then in each parent.

    A file in a parent folder counts only if it mentions jteam. If none is found, return the
    `mkdocs.yml` of jteam's own site.
    """
    for folder in (Path.cwd(), *Path.cwd().parents):
        for file in filter(Path.is_file, [folder / name for name in _CONFIG_NAMES]):
            if folder == Path.cwd() or PLUGIN_NAME.encode() in file.read_bytes():
                return file
    return CONFIG


def read_config(file: Path, **overrides: Any) -> MkDocsConfig:
    """Load a `mkdocs.yml`, with `overrides` in place of any of its own settings."""
    try:
        return load_config(str(file), **overrides)
    except MkDocsException as error:
        hint = "\nCheck the spaces at the start of that line." if "<block " in str(error) else ""
        raise BuildError(f"{error}{hint}", file.name) from None
