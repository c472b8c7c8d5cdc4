"""Replaces a page's `///` blocks and `{{expression}}` templates with plain Markdown and HTML."""

from collections.abc import Callable, Iterable, Mapping

from jteam import parsing
from jteam.book.pages.blocks import Block, Lines, div
from site_plugins.markdown import errata_and_ruling_notes
from site_plugins.markdown.block_syntax import Part, errors_in, sections
from site_plugins.markdown.blocks import (
    booklet,
    examples,
    figures,
    rule_notes,
    text_boxes_and_terms,
    widgets,
)
from site_plugins.markdown.page_being_built import PageWriter

BookBlock = Callable[[PageWriter, Block], Lines]

_BOOK_BLOCKS: Mapping[str, BookBlock] = {
    "aid": text_boxes_and_terms.box,
    "art": figures.art,
    "booklet": booklet.booklet,
    "calculator": widgets.calculator,
    "chart": figures.chart,
    "drawing": figures.drawing,
    "erratum": rule_notes.note,
    "example": examples.example,
    "explorer": widgets.explorer,
    "find": text_boxes_and_terms.find,
    "gap": rule_notes.note,
    "gather": rule_notes.gather,
    "house": rule_notes.note,
    "let": text_boxes_and_terms.let,
    "questions": text_boxes_and_terms.questions,
    "rule": text_boxes_and_terms.box,
    "ruling": rule_notes.note,
    "switches": rule_notes.switches,
    "table": figures.table,
    "terms": text_boxes_and_terms.terms,
    "workbench": widgets.workbench,
}


class Expansion(PageWriter):
    """Converts one page to plain Markdown by calling the function that renders each `///` block."""

    def lines(self) -> Lines:
        """Return the whole page as plain Markdown."""
        lines = [line for section in sections(self.parts) for line in self._section(section)]
        return lines + self.site.add_on.end_of_page(self)

    def _section(self, section: list[Part]) -> Lines:
        """Return one section of a page as Markdown, laid out around its calculator if it has one.

        The calculator goes beside the text on a wide screen, and where it was written on a phone.
        """
        for index, part in enumerate(section):
            if isinstance(part, Block) and part.kind == "calculator":
                heading = [section[0]] if str(section[0]).startswith("#") else []
                before = div("before", self.expand(section[len(heading) : index]))
                calculator = self.expand([part])
                after = div("after", self.expand(section[index + 1 :]))
                return [*self.expand(heading), "", *div("spread", before + calculator + after), ""]
        return self.expand(section)

    def expand(self, parts: Iterable[Part]) -> Lines:
        lines = []
        for run in errata_and_ruling_notes.runs(parts):
            blocks = [part for part in run if isinstance(part, Block)]
            if not blocks:
                lines += self.text(map(str, run))
            elif (
                len(blocks) > 1
                and errata_and_ruling_notes.is_foldable(blocks[0])
                and not self.in_booklet
            ):
                lines += ["", *rule_notes.in_one_fold(self, blocks)]
            else:
                lines += [line for block in blocks for line in self._block(block)]
        return lines

    def _block(self, block: Block) -> Lines:
        # A game's own block takes the place of any other that has the same name.
        functions: Mapping[str, BookBlock] = {
            **_BOOK_BLOCKS,
            **self.site.add_on.blocks,
            **self.site.blocks,
        }
        with errors_in(block):
            if block.kind not in functions:
                known = parsing.listed(sorted(functions), "and")
                raise ValueError(f"there is no such block. There are {known}.")
            return ["", *functions[block.kind](self, block), ""]
