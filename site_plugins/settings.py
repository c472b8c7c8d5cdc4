"""The settings that `mkdocs.yml` can give the plugin. The manual describes each of them."""

import re

from mkdocs.config import base
from mkdocs.config import config_options as options


class _Colour(base.BaseConfigOption[str]):
    """A colour in hexadecimal, which is stored in the form "#aabbcc"."""

    def __init__(self, default: str) -> None:
        super().__init__()
        self.default = default

    def run_validation(self, value: object) -> str:
        if value is None:
            # In YAML, an unquoted # starts a comment.
            raise base.ValidationError('Put the colour in quotes, as in "#1f6f5c".')
        found = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", str(value).strip().lower())
        if not found:
            raise base.ValidationError(f'Write a colour like "#1f6f5c", not “{value}”.')
        digits = found[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class _Constants(base.BaseConfigOption[dict[str, object]]):
    """Validates the `constants` setting, whose values a page can show by writing `{{name}}`.

    A value may be a number, some text, or a list or mapping of such values.
    """

    def run_validation(self, value: object) -> dict[str, object]:
        if value is None:
            return {}
        if not isinstance(value, dict):
            raise base.ValidationError("Write each constant on its own line, as “name: value”.")
        for name in value:
            if not (isinstance(name, str) and name.isidentifier()):
                raise base.ValidationError(f"Use only letters, digits and _ in the name “{name}”.")
        return value


DEFAULT_COLOUR = "#8c2a1c"
DEFAULT_HEADER_COLOUR = "#24232b"


class Settings(base.Config):  # type: ignore[no-untyped-call]
    """Everything under `jteam:` in the list of plugins. Each setting may be left out."""

    constants = _Constants()
    calculators = options.Type(str, default="calculators")

    colour = _Colour(default=DEFAULT_COLOUR)
    header_colour = _Colour(default=DEFAULT_HEADER_COLOUR)
    heading_font = options.Type(str, default="serif")
    emblem = options.Optional(options.Type(str))

    self_contained = options.Type(bool, default=False)
    games = options.ListOfItems(options.Type(str), default=[])
    add_on = options.Optional(options.Type(str))
