"""The script that PyScript runs. It hands the package's entry point to the shell."""

import gc

import js  # type: ignore[import-not-found]

from jteam.app import App

app = App(js.jteamCalculators)
js.jteamStarted(app.handle, app.more, gc)
