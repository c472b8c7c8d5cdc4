"""The script that PyScript runs in the browser.

It creates the `App`, and gives the page's JavaScript the functions for sending events to it.
"""

import sys

import js  # type: ignore[import-not-found]


def main() -> None:
    # Otherwise every `import json` would first look in the current folder, which is slow.
    sys.path.remove("")
    from jteam.app import App

    app = App(js.jteamCalculators, js.jteamRulings)
    js.jteamStarted(app.handle, app.more)


main()
