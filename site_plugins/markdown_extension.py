"""The Markdown extension behind every `///` block. It needs no site generator."""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from jteam import parsing
from jteam.rulings import ruling
from jteam.widgets import registry
from site_plugins import fixed_charts, glossary, notes, prerender, tables, workbench
from site_plugins.blocks import Block, scan

_WIDGETS = {
    "calculator": registry.CALCULATORS,
    "screen": registry.SCREENS,
    "explorer": registry.EXPLORERS,
}
_KINDS = (
    *_WIDGETS,
    "table",
    "chart",
    "workbench",
    "resume",
    "rule",
    *notes.KINDS,
    "gather",
    "terms",
)


class Blocks(Preprocessor):
    def __init__(self, md: Markdown, marker: glossary.TermMarker) -> None:
        super().__init__(md)
        self._marker = marker

    def run(self, lines: list[str]) -> list[str]:
        self._placed: set[str] = set()
        self._marker.meanings = {}
        sections: list[list[str | Block]] = [[]]
        for part in scan(lines):
            if isinstance(part, str) and part.startswith(("# ", "## ")):
                sections += [[part], []]
            else:
                sections[-1].append(part)
        result = [line for section in sections for line in self._spread(section)]
        if self._placed:
            result += self._raw(prerender.widget("bar", "bar"))
        return result

    def _spread(self, section: list[str | Block]) -> list[str]:
        """Set a section's calculator beside its text, or between its parts on a phone."""
        for index, part in enumerate(section):
            if isinstance(part, Block) and part.kind == "calculator":
                return [
                    "",
                    '<div class="spread" markdown="1">',
                    *_div("before", self._expand(section[:index])),
                    *self._expand([part]),
                    *_div("after", self._expand(section[index + 1 :])),
                    "</div>",
                    "",
                ]
        return self._expand(section)

    def _expand(self, parts: list[str | Block]) -> list[str]:
        lines = []
        for part in parts:
            if isinstance(part, str):
                lines.append(part)
                continue
            try:
                lines += ["", *self._block(part), ""]
            except ValueError as error:
                raise part.error(error) from None
        return lines

    def _block(self, block: Block) -> list[str]:
        if block.kind in _WIDGETS:
            (name,) = block.takes("name")
            if name not in _WIDGETS[block.kind]:
                known = parsing.listed(sorted(_WIDGETS[block.kind]), "and")
                raise ValueError(f"there is no such {block.kind}. There are {known}.")
            return self._raw(self._widget(block.kind, name, block.options()))
        if block.kind == "rule":
            block.takes()
            label = '<b class="kind">Rule</b>'
            return _div("rule", [label, "", *self._expand(list(scan(block.body)))])
        if block.kind in notes.KINDS:
            return notes.beside_rule(block, self._switch(block))
        if block.kind not in _KINDS:
            raise ValueError(f"there is no such block. There are {parsing.listed(_KINDS, 'and')}.")
        if block.options():
            raise ValueError("it takes no options.")
        if block.kind == "table":
            return self._raw(tables.table(*block.takes("name")).text)
        if block.kind == "chart":
            return self._raw(fixed_charts.charts(*block.takes("name")).text)
        if block.kind == "workbench":
            block.takes()
            return self._raw(workbench.markup()) + self._raw(
                self._widget("script-charts", "script", {})
            )
        if block.kind == "resume":
            block.takes()
            return self._raw(self._widget("resume", "resume", {}))
        if block.kind == "terms":
            self._marker.meanings = glossary.entries(*block.takes("game"))
            return []
        found = notes.of_game(*block.takes("game", "kind"))
        if not found:
            raise ValueError("there are no such notes.")
        return [
            line for note, *page in found for line in notes.in_full(note, self._switch(note), *page)
        ]

    def _switch(self, note: Block) -> str:
        name, _ = note.takes("name", "title")
        if note.kind != "ruling" or not ruling(name).settings:
            return ""
        return self.md.htmlStash.store(self._widget("switch", "switch-" + name, {}))

    def _widget(self, kind: str, name: str, options: dict[str, str]) -> str:
        if name in self._placed:
            raise ValueError("it is on this page already, and a link could not tell the two apart.")
        self._placed.add(name)
        return prerender.widget(kind, name, options)

    def _raw(self, markup: str) -> list[str]:
        return ["", self.md.htmlStash.store(markup), ""]


def _div(style: str, lines: list[str]) -> list[str]:
    return [f'<div class="{style}" markdown="1">', "", *lines, "", "</div>"]


class JTeamExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtensions(["md_in_html", "attr_list"], {})
        marker = glossary.TermMarker(md)
        # After fenced code is set aside (25), so that the manual can show a block.
        md.preprocessors.register(Blocks(md, marker), "jteam-blocks", 24)
        md.treeprocessors.register(marker, "jteam-terms", 7)


def makeExtension() -> JTeamExtension:
    return JTeamExtension()
