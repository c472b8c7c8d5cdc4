"""Replaces each `{{expression}}` in a page's Markdown with its result, using Jinja."""

import contextlib
import difflib
import functools
import re
from collections.abc import Callable, Mapping

from jinja2 import StrictUndefined, TemplateError, Undefined, meta
from jinja2.sandbox import SandboxedEnvironment

from jteam.book.html import Html
from jteam.book.pages import number_and_list_wording
from jteam.book.pages.text_for_each_ruling import following_switches
from jteam.rulings import DEFAULTS, Rulings
from site_plugins.calculator_and_table_registry import Site
from site_plugins.markdown import jinja_variables

Value = Callable[[Rulings], object]


class _Environment(SandboxedEnvironment):
    def getattr(self, obj: object, attribute: str) -> object:
        """Look up `obj.attribute` in a template, preferring a dictionary's key to its method.

        So `{{kit.items}}` gives `kit["items"]` if that key exists, and not the `dict.items` method.
        """
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


_JINJA = _Environment(undefined=StrictUndefined)
_CODE_OR_VALUE = re.compile(
    r"(?P<code>(?P<ticks>`+)(?:(?!\n\n).)+?(?P=ticks)|<(?P<tag>code|pre|script|style)\b.*?</(?P=tag)>|<!--.*?-->)"
    r"|\{\{(?P<expression>.*?)(?P<end>\}\}|\n\n|\Z)",
    re.DOTALL,
)
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_LIKENESS_OF_A_TYPO = 0.8
_MISTAKES = (ValueError, TypeError, LookupError, ArithmeticError, TemplateError)


class ExpressionError(ValueError):
    """A mistake in an `{{expression}}` within a piece of Markdown.

    `lines_before` locates the expression: 0 if it starts on the first line, 1 on the second, etc.
    """

    def __init__(self, message: str, lines_before: int) -> None:
        super().__init__(message)
        self.lines_before = lines_before


@functools.cache
def _compiled(expression: str) -> tuple[Callable[..., object], set[str]]:
    """Return a function that evaluates an expression, and the names that the expression uses."""
    evaluate = _JINJA.compile_expression(expression, undefined_to_none=False)
    return evaluate, meta.find_undeclared_variables(_JINJA.parse("{{" + expression + "}}"))


def _replace_values(text: str, replacement: Callable[[re.Match[str]], str]) -> str:
    """Replace each `{{expression}}` in some Markdown, except those that are inside code."""
    return _CODE_OR_VALUE.sub(lambda found: found[0] if found["code"] else replacement(found), text)


def _expressions_in(text: str) -> list[str]:
    return [found["expression"] for found in _CODE_OR_VALUE.finditer(text) if found["expression"]]


def _check_defined(value: object) -> None:
    """Raise Jinja's `UndefinedError` if `value` is undefined. Check each item of a list too."""
    if isinstance(value, Undefined):
        # This raises the error, whose message says what is missing.
        str(value)
    elif isinstance(value, list | tuple):
        for item in value:
            _check_defined(item)


class Scope:
    """The variables that a `{{expression}}` can use at one place in a page.

    Every scope has the site-wide variables. `own` adds more, such as those from a `/// let` block.
    """

    def __init__(self, site: Site, own: Mapping[str, Value] | None = None) -> None:
        self._site = site
        self._own = dict(own or {})

    def plus(self, more: Mapping[str, Value]) -> "Scope":
        """Return a copy of this set of template variables, with the variables in `more` added."""
        return Scope(self._site, self._own | dict(more))

    def value(self, expression: str, rulings: Rulings) -> object:
        """Return the result of a Jinja expression, reading unclear game rules as `rulings` says."""
        evaluate, used = _compiled(expression)
        known = jinja_variables.names(self._site, rulings)
        unknown = used - known.keys() - self._own.keys()
        if unknown:
            name = min(unknown)
            close = difflib.get_close_matches(name, [*known, *self._own], 1)
            hint = f" Did you mean “{close[0]}”?" if close else ""
            raise ValueError(f"there is no value called “{name}”.{hint}")
        own = {name: self._own[name](rulings) for name in used & self._own.keys()}
        return evaluate(known | own)

    def _shown(self, found: re.Match[str], rulings: Rulings) -> str | Html:
        try:
            if found["end"] != "}}":
                raise ValueError("it is never closed with }}.")
            value = self.value(found["expression"], rulings)
            _check_defined(value)
            return number_and_list_wording.shown(value)
        except _MISTAKES as error:
            message = f"{' '.join(found[0].split())[:80]}: {error}"
            raise ExpressionError(message, found.string.count("\n", 0, found.start())) from None

    def _site_values(self) -> list[str]:
        return [*self._site.value_names, *self._site.switches]

    def has_expression_in(self, text: str) -> bool:
        """Whether `text` has an `{{expression}}` that is meant for jteam, and not for another tool.

        An expression is meant for jteam if it does either of these:

        - names one of the site's constants, or a ruling that readers can change;
        - calls one of our formatting functions without an error, as `{{signed(2)}}` does.
        """
        for expression in _expressions_in(text):
            if not set(_NAME.findall(expression)).isdisjoint(self._site_values()):
                return True
            if expression.strip().partition("(")[0] in jinja_variables.WORDING:
                with contextlib.suppress(*_MISTAKES):
                    if not callable(self.value(expression, DEFAULTS)):
                        return True
        return False

    def misspelt_name_in(self, line: str) -> str:
        """Return the first name in a line's `{{...}}` that is very like a site variable, or "".

        This finds typos, such as `{{sleep_huors}}` for `{{sleep_hours}}`.
        """
        names = [name for expression in _expressions_in(line) for name in _NAME.findall(expression)]
        for name in names:
            if difflib.get_close_matches(name, self._site_values(), 1, _LIKENESS_OF_A_TYPO):
                return str(name)
        return ""

    def plain(self, text: str, rulings: Rulings) -> str:
        """Return `text` with each `{{expression}}` replaced by its result, as a plain string.

        `rulings` says how to read any unclear game rule that a result depends on.
        """
        return _replace_values(text, lambda found: str(self._shown(found, rulings)))

    def filled(self, text: str, stash: Callable[[str], str]) -> str:
        """Return the Markdown `text` with each `{{expression}}` replaced by its value.

        A value that is HTML is replaced by `stash(html)`. This lets the caller hide the HTML from
        the Markdown parser behind a placeholder. Pass `stash=str` to keep the HTML.
        """

        def replacement(found: re.Match[str]) -> str:
            shown = following_switches(functools.partial(self._shown, found))
            return stash(shown.text) if isinstance(shown, Html) else shown

        return _replace_values(text, replacement)
