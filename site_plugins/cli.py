"""The `jteam` command."""

import argparse
import sys
from pathlib import Path

from site_plugins.source_paths import BuildError


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"a port is from 1 to 65535, not {text}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="jteam", description="Serve or build the rules site.")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="serve the site, and reload it after each edit")
    serve.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--port", type=_port, default=8000, help="default: %(default)s")

    build = commands.add_parser("build", help="build the site for a static host")
    bundle = commands.add_parser("bundle", help="finish pages that another generator has built")
    for command in (build, bundle):
        command.add_argument(
            "--site-url", default="http://127.0.0.1:8000/", help="where the site will be served"
        )
        command.add_argument("--out", type=Path, default=Path("site"), help="default: %(default)s")
    build.add_argument("--preview", action="store_true", help=argparse.SUPPRESS)
    return parser


def main() -> None:
    """Run the command that the program's arguments name."""
    options = _parser().parse_args()
    # Imported late, so that --help and a mistyped flag answer at once.
    from site_plugins import build_site, preview_server
    from site_plugins.bundle import bundler

    try:
        if options.command == "serve":
            preview_server.serve(options.host, options.port)
        elif options.command == "bundle":
            bundler.bundle(options.out, build_site.checked_address(options.site_url))
        else:
            build_site.build(options.site_url, options.out, options.preview)
            print("Built." if options.preview else f"Built {options.site_url} in {options.out}")
    except (BuildError, OSError) as error:
        sys.exit(str(error))
