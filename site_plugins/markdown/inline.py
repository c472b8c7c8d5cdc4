"""Values from the package in a page's text, written as `{{hard}}` or `{{signed(result.total)}}`."""

import difflib
import functools
import re
from collections.abc import Callable, Mapping

from jinja2 import StrictUndefined, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from jteam.book.html import Html
from jteam.rulings import Rulings
from site_plugins import vocabulary
from site_plugins.markdown import phrases, switching

Value = Callable[[Rulings], object]

_JINJA = SandboxedEnvironment(undefined=StrictUndefined)
_CODE_OR_VALUE = re.compile(r"(`+).+?\1|\{\{(?P<expression>.*?)(?P<end>\}\}|\n\n|\Z)", re.DOTALL)


@functools.cache
def _compiled(expression: str) -> tuple[Callable[..., object], set[str]]:
    work_out = _JINJA.compile_expression(expression, undefined_to_none=False)
    return work_out, meta.find_undeclared_variables(_JINJA.parse("{{" + expression + "}}"))


class Scope:
    """The names that a stretch of text may use: the vocabulary, and any of its own."""

    def __init__(self, own: Mapping[str, Value] | None = None) -> None:
        self._own = dict(own or {})

    def plus(self, more: Mapping[str, Value]) -> "Scope":
        return Scope(self._own | dict(more))

    def value(self, expression: str, rulings: Rulings) -> object:
        work_out, used = _compiled(expression)
        known = vocabulary.names(rulings)
        for name in sorted(used - known.keys() - self._own.keys()):
            close = difflib.get_close_matches(name, [*known, *self._own], 1)
            hint = f" Did you mean “{close[0]}”?" if close else ""
            raise ValueError(f"there is no value called “{name}”.{hint}")
        return work_out(
            known | {name: self._own[name](rulings) for name in used & self._own.keys()}
        )

    def _shown(self, found: re.Match[str], rulings: Rulings) -> str | Html:
        try:
            if found["end"] != "}}":
                raise ValueError("it is never closed with }}.")
            return phrases.shown(self.value(found["expression"], rulings))
        except (ValueError, TypeError, LookupError, ArithmeticError, TemplateError) as error:
            raise ValueError(f"{' '.join(found[0].split())[:80]}: {error}") from None

    def plain(self, text: str, rulings: Rulings) -> str:
        """The text as it reads under these rulings."""
        return _each(text, lambda found: str(self._shown(found, rulings)))

    def filled(self, text: str, stash: Callable[[str], str]) -> str:
        """Markdown with its values filled in. Any that is markup is put in the `stash`."""

        def following(found: re.Match[str]) -> str:
            shown = switching.following(lambda rulings: self._shown(found, rulings))
            return stash(shown.text) if isinstance(shown, Html) else shown

        return _each(text, following)


def _each(text: str, fill: Callable[[re.Match[str]], str]) -> str:
    return _CODE_OR_VALUE.sub(lambda found: found[0] if found[1] else fill(found), text)
