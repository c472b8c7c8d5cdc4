"""The `jteam` command."""

import argparse
import logging
import sys
from pathlib import Path

from site_plugins.build_error import BuildError
from site_plugins.package_paths import CONFIG, INSTALLED


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"a port is from 1 to 65535, not {text}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="jteam", description="Make, serve or build a rules site.")
    commands = parser.add_subparsers(dest="command", required=True)

    new = commands.add_parser("new", help="start a site for a game of your own")
    new.add_argument("folder", type=Path, help="a new or empty folder")

    serve = commands.add_parser("serve", help="serve the site, and reload it after each edit")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=_port, default=8000, help="default: %(default)s")

    build = commands.add_parser("build", help="build the site for a static host")
    bundle = commands.add_parser("bundle", help="finish pages that another generator has built")
    for command in (build, bundle):
        command.add_argument(
            "--site-url", help="where the site will be served (default: site_url in mkdocs.yml)"
        )
        command.add_argument("--out", type=Path, help="default: site")
    for command in (serve, build, bundle):
        command.add_argument("--config-file", type=Path, help="default: the nearest mkdocs.yml")
    return parser


def _config_file(options: argparse.Namespace) -> Path:
    from site_plugins.mkdocs_project import nearest_config

    file: Path = options.config_file or nearest_config()
    if file == CONFIG and INSTALLED:
        print("There is no mkdocs.yml here, so this is jteam's own site.", flush=True)
    return file.resolve()


def _run(options: argparse.Namespace) -> None:
    # Each command's code is imported late, so that --help and a mistyped flag answer at once.
    if options.command == "new":
        from site_plugins import new_project

        print(new_project.create(options.folder))
    elif options.command == "serve":
        from site_plugins.preview import server

        server.serve(_config_file(options), options.host, options.port)
    else:
        _build(options)


def _build(options: argparse.Namespace) -> None:
    from site_plugins import build_site

    config_file = _config_file(options)
    # From within docs/, the built site must not land among the pages.
    is_in_subfolder = config_file.parent in Path.cwd().parents
    out = options.out or (config_file.parent / "site" if is_in_subfolder else Path("site"))
    if options.command == "bundle":
        build_site.bundle_built_pages(options.site_url, out, config_file)
    else:
        build_site.build(options.site_url, out, config_file)
        print(f"Built the site in {out}")


def main() -> None:
    """Run the command that the program's arguments name."""
    options = _parser().parse_args()
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    try:
        _run(options)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
