"""The script that PyScript runs. It hands the package's entry point to the shell."""

import gc

from pyscript import window  # type: ignore[import-not-found]

from jteam import app

window.jteamStarted(app.handle, app.more, gc)
