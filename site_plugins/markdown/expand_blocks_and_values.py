"""Replaces a page's `///` blocks and `{{expression}}` templates with plain Markdown and HTML."""

import difflib
import functools
import logging
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from jteam import parsing
from jteam.book.pages.block_types import Block, Lines, div
from site_plugins.markdown import errata_and_ruling_notes
from site_plugins.markdown.block_syntax import Part, errors_in, kind_opened_by, scan, sections
from site_plugins.markdown.blocks import (
    booklet,
    callouts_and_glossary_terms,
    examples,
    rule_notes,
    tables_and_pictures,
    widgets,
)
from site_plugins.markdown.page_being_built import PageWriter
from site_plugins.markdown.source_lines import is_code, place_of

BookBlock = Callable[[PageWriter, Block], Lines]

_BOOK_BLOCKS: Mapping[str, BookBlock] = {
    "aid": callouts_and_glossary_terms.box,
    "art": tables_and_pictures.art,
    "booklet": booklet.booklet,
    "calculator": widgets.calculator,
    "chart": tables_and_pictures.chart,
    "drawing": tables_and_pictures.drawing,
    "erratum": rule_notes.note,
    "example": examples.example,
    "explorer": widgets.explorer,
    "find": callouts_and_glossary_terms.find,
    "gap": rule_notes.note,
    "gather": rule_notes.gather,
    "glossary": callouts_and_glossary_terms.glossary_entries,
    "house": rule_notes.note,
    "let": callouts_and_glossary_terms.let,
    "questions": callouts_and_glossary_terms.questions,
    "roll": widgets.roll,
    "rule": callouts_and_glossary_terms.box,
    "ruling": rule_notes.note,
    "switch": rule_notes.note,
    "switches": rule_notes.switches,
    "table": tables_and_pictures.table,
    "terms": callouts_and_glossary_terms.terms,
    "workbench": widgets.workbench,
}


_LIKENESS_OF_A_TYPO = 0.8
_log = logging.getLogger("mkdocs.plugins.jteam")


class Expansion(PageWriter):
    """Converts one page to plain Markdown by calling the function that renders each `///` block."""

    _other_extensions_kinds: Collection[str] = ()

    @functools.cached_property
    def _functions(self) -> Mapping[str, BookBlock]:
        # A game's own block takes the place of any other that has the same name.
        return {**_BOOK_BLOCKS, **self.site.add_on.blocks, **self.site.blocks}

    def read(self, lines: Sequence[str], other_extensions_kinds: Collection[str]) -> bool:
        """Parse the page, and return whether it uses our `///` blocks or `{{expression}}`s.

        If it does not, the caller should leave the page unchanged. `other_extensions_kinds` names
        the `///` blocks that another Markdown extension renders.
        """
        self._other_extensions_kinds = other_extensions_kinds
        if self.is_ordinary_markdown(lines):
            # The page is left as it is, so a typo would otherwise be published unnoticed.
            self._warn_of_typos(lines)
            return False
        self.parts = self.scan(lines)
        return True

    def is_ordinary_markdown(self, lines: Sequence[str]) -> bool:
        for line in lines:
            kind = kind_opened_by(line)
            # With arguments, even a misspelt block is plainly meant for us.
            if self._resembles_our_block(kind) and (kind in self._functions or "|" in line):
                return False
        return not self.scope.has_expression_in("\n".join("" if is_code(x) else x for x in lines))

    def _warn_of_typos(self, lines: Sequence[str]) -> None:
        """Log a warning for each line that seems to misspell a `///` block or a `{{value}}`."""
        for line in lines:
            kind = kind_opened_by(line)
            slip = kind if self._resembles_our_block(kind) else ""
            if not is_code(line) and (slip := slip or self.scope.misspelt_name_in(line)):
                _log.warning(f"{place_of(line)}: “{slip}” may be misspelt, and is shown as text.")

    def _resembles_our_block(self, kind: str) -> bool:
        if not kind or kind in self._other_extensions_kinds:
            return False
        close = difflib.get_close_matches(kind.lower(), self._functions, 1, _LIKENESS_OF_A_TYPO)
        return bool(close)

    def scan(self, lines: Iterable[str]) -> list[Part]:
        # Any other word after /// is a mistake, unless it is plainly a sentence or a heading.
        def is_ours(kind: str) -> bool:
            is_one_word = kind.isidentifier() and kind not in self._other_extensions_kinds
            return is_one_word or self._resembles_our_block(kind)

        return list(scan(lines, is_ours))

    def lines(self) -> Lines:
        """Return the whole page as plain Markdown."""
        callouts_and_glossary_terms.use_glossary_blocks(self)
        lines = [line for section in sections(self.parts) for line in self._section(section)]
        return lines + self.site.add_on.end_of_page(self)

    def _section(self, section: list[Part]) -> Lines:
        """Return one section of a page as Markdown, with any calculator set beside the text.

        On a phone there is no room beside the text, so the calculator stays where the author put
        it.
        """
        if not self.site.project.has_book_theme:
            return self.expand(section)
        for index, part in enumerate(section):
            if isinstance(part, Block) and widgets.goes_beside_text(part, section):
                heading = [section[0]] if str(section[0]).startswith("#") else []
                before = div("before", self.expand(section[len(heading) : index]))
                calculator = self.expand([part])
                after = div("after", self.expand(section[index + 1 :]))
                return [
                    *self.expand(heading),
                    "",
                    *div("rule-with-calculator", before + calculator + after),
                    "",
                ]
        return self.expand(section)

    def expand(self, parts: Iterable[Part]) -> Lines:
        lines = []
        for run in errata_and_ruling_notes.group_by_kind(parts):
            blocks = [part for part in run if isinstance(part, Block)]
            if not blocks:
                lines += self.text(part for part in run if isinstance(part, str))
            elif (
                len(blocks) > 1
                and errata_and_ruling_notes.is_foldable(blocks[0])
                and not self.in_booklet
            ):
                lines += self._set_apart(rule_notes.in_one_fold(self, blocks))
            else:
                lines += [line for block in blocks for line in self._set_apart(self._block(block))]
        return lines

    def _set_apart(self, rendered: Lines) -> Lines:
        """Return a rendered block's lines, ready to place among the page's other Markdown."""
        if rendered and not self.site.project.has_book_theme:
            # Under another theme, our CSS applies only inside this class.
            rendered = div("jteam", rendered)
        return ["", *rendered, ""]

    def _block(self, block: Block) -> Lines:
        with errors_in(block):
            if block.kind not in self._functions:
                known = parsing.listed(sorted(self._functions), "and")
                raise ValueError(f"there is no such block. There are {known}.")
            return self._functions[block.kind](self, block)
