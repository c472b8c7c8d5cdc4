"""The script that PyScript runs in the browser.

It creates the `App`, and gives the page's JavaScript the functions for sending events to it.
"""

import js  # type: ignore[import-not-found]

from jteam.app import App

app = App(js.jteamCalculators, js.jteamRulings)
js.jteamStarted(app.handle, app.more)
