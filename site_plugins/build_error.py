"""The error that stops a build, and tells the author where their mistake is."""


class BuildError(Exception):
    """A mistake in the site's sources or settings. Its message is shown with no traceback.

    `place` says where the mistake is, such as "docs/index.md:12", if that is known.
    """

    def __init__(self, message: str, place: str = "") -> None:
        super().__init__(f"{place}: {message}" if place else message)
