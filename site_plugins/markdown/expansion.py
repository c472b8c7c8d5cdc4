"""One page's blocks and values, turned into plain Markdown and stashed HTML."""

import functools
import re
from collections.abc import Callable, Iterable
from html import unescape

from jteam import limits, parsing
from jteam.book.context import SITE_ROOT
from jteam.book.html import Html, html, render
from jteam.janus import people
from jteam.play import switches
from jteam.play.house_records import GAME
from jteam.rulings import DEFAULTS, RULINGS, SWITCHES, Rulings
from jteam.screens import registry
from site_plugins import aids, discovery, drawings, fixed_charts, janus_aids, tables
from site_plugins.bundle import workbench
from site_plugins.markdown import book, glossary, notes, prerender
from site_plugins.markdown.blocks import Block, scan
from site_plugins.markdown.examples import Example
from site_plugins.markdown.inline import Scope
from site_plugins.markdown.switching import following
from site_plugins.project import BuildError

Lines = list[str]

_WIDGETS = {
    "calculator": discovery.calculators(),
    "screen": registry.SCREENS,
    "explorer": discovery.explorers(),
}
_BOXES = {"rule": "Rule", "aid": "Table aid"}


def _div(style: str, lines: Lines) -> Lines:
    return [f'<div class="{style}" markdown="1">', "", *lines, "", "</div>"]


def _unsearched(style: str, lines: Lines) -> Lines:
    """For what repeats other pages, as search should lead to those."""
    return [f'<div class="{style}" data-search-exclude markdown="1">', "", *lines, "", "</div>"]


def _known(kind: str, name: str) -> str:
    if name not in _WIDGETS[kind]:
        known = parsing.listed(sorted(_WIDGETS[kind]), "and")
        raise ValueError(f"there is no such {kind}. There are {known}.")
    return name


def _if_changed(switch: str, rulings: Rulings) -> str:
    setting = rulings[switch]
    return f" {switches.described(switch, setting)}." * (setting != DEFAULTS[switch])


def _bare(block: Block, *names: str) -> tuple[str, ...]:
    """The arguments of a block that has no body."""
    if block.options():
        raise ValueError("it takes no options.")
    return block.takes(*names)


class Expansion:
    def __init__(self, lines: Lines, stash: Callable[[str], str]) -> None:
        self.meanings: dict[str, glossary.Meaning] = {}
        """The glossary's entries that are to explain themselves on this page."""
        self._parts, self._stash, self._scope = list(scan(lines)), stash, Scope()
        self._placed: set[str] = set()
        self._in_booklet = False
        self._blocks: dict[str, Callable[[Block], Lines]] = {
            **dict.fromkeys(_WIDGETS, self._named_widget),
            **dict.fromkeys(_BOXES, self._box),
            **dict.fromkeys(notes.LABELS, self._beside_rule),
            **dict.fromkeys(("resume", "sample"), self._only_widget),
            "example": self._example,
            "let": self._let,
            "find": self._find,
            "table": self._table,
            "calls": lambda block: self._raw(aids.calls(block.options())),
            "people": self._people,
            "fight": self._fight,
            "roll": self._roll,
            "realities": lambda block: self._raw(janus_aids.realities(block.options())),
            "switches": self._switches,
            "chart": lambda block: self._raw(fixed_charts.charts(*_bare(block, "name"))),
            "drawing": lambda block: self._raw(drawings.drawing(*_bare(block, "name"))),
            "art": lambda block: self._raw(drawings.art(*_bare(block, "name"))),
            "workbench": self._workbench,
            "gather": self._gather,
            "booklet": self._booklet,
            "ours": self._ours,
            "terms": self._terms,
        }

    def lines(self) -> Lines:
        result = [line for section in book.sections(self._parts) for line in self._spread(section)]
        if not self._placed:
            return result
        asleep = all(name.partition("-")[0] in registry.DORMANT for name in self._placed)
        return result + self._raw(prerender.widget("bar", "bar", dormant=asleep))

    def _spread(self, section: list[str | Block]) -> Lines:
        """Set a section's calculator beside its text, or between its parts on a phone."""
        for index, part in enumerate(section):
            if isinstance(part, Block) and part.kind == "calculator":
                heading = section[:1] * str(section[0]).startswith("#")
                before = self._expand(section[len(heading) : index])
                calculator = self._expand([part])
                after = self._expand(section[index + 1 :])
                spread = [*_div("before", before), *calculator, *_div("after", after)]
                return [*self._expand(heading), "", *_div("spread", spread), ""]
        return self._expand(section)

    def _expand(self, parts: Iterable[str | Block]) -> Lines:
        lines = []
        for run in notes.runs(parts):
            blocks = [part for part in run if isinstance(part, Block)]
            if not blocks:
                lines += self._text(map(str, run), self._scope)
            elif len(blocks) > 1 and notes.is_foldable(blocks[0]) and not self._in_booklet:
                lines += ["", *notes.shared_fold([self._in_shared_fold(each) for each in blocks])]
            else:
                lines += [line for block in blocks for line in self._block(block)]
        return lines

    def _text(self, lines: Iterable[str], scope: Scope) -> Lines:
        try:
            return scope.filled("\n".join(lines), self._stash).split("\n")
        except ValueError as error:
            raise BuildError(str(error)) from None

    def _block(self, block: Block) -> Lines:
        try:
            if block.kind not in self._blocks:
                known = parsing.listed(sorted(self._blocks), "and")
                raise ValueError(f"there is no such block. There are {known}.")
            return ["", *self._blocks[block.kind](block), ""]
        except ValueError as error:
            raise block.error(error) from None

    def _raw(self, finished: str | Html) -> Lines:
        return ["", self._stash(finished if isinstance(finished, str) else finished.text), ""]

    def _widget(self, kind: str, name: str, options: dict[str, str] | None = None) -> Lines:
        if name in self._placed:
            raise ValueError("it is on this page already, and a link could not tell the two apart.")
        self._placed.add(name)
        return self._raw(prerender.widget(kind, name, options, kind in registry.DORMANT))

    def _named_widget(self, block: Block) -> Lines:
        return self._widget(block.kind, _known(block.kind, *block.takes("name")), block.options())

    def _only_widget(self, block: Block) -> Lines:
        _bare(block)
        return self._widget(block.kind, block.kind)

    def _people(self, block: Block) -> Lines:
        """Each ready-made character under a heading, after a button for the whole team."""
        _bare(block)
        lines = self._widget("ready", "team")
        for person in people.PEOPLE:
            about = following(functools.partial(janus_aids.person, person), block=True)
            button = self._widget("ready", "person-" + person.name.lower(), {"name": person.name})
            card = _div("ready-card", self._raw(render(about)) + button)
            lines += [f"### {person.name}", "", *card, ""]
        return lines

    def _fight(self, block: Block) -> Lines:
        """Its arguments name opponents. Any text goes between their modifiers and the button."""
        keys = block.arguments or block.takes("opponent")
        name, options = "-".join(("encounter", *keys)), {"foes": janus_aids.foes_line(keys)}
        told = self._raw(janus_aids.opponents(keys)) + self._text(block.body, self._scope)
        return _div("ready-card", told + self._widget("ready", name, options))

    def _roll(self, block: Block) -> Lines:
        """A call that opens on the Party screen. Any text says what comes of the roll."""
        call = janus_aids.roll(*block.takes("task", "poles", "difficulty or opponent"))
        return _div("ready-card", self._raw(call) + self._text(block.body, self._scope))

    def _workbench(self, block: Block) -> Lines:
        _bare(block)
        return self._raw(workbench.markup()) + self._widget("script-charts", "script")

    def _box(self, block: Block) -> Lines:
        block.takes()
        label = f'<b class="kind">{_BOXES[block.kind]}</b>'
        return _div("boxed " + block.kind, [label, "", *self._expand(scan(block.body))])

    def _table(self, block: Block) -> Lines:
        return self._raw(render(following(tables.table(*_bare(block, "name")), block=True)))

    def _switches(self, block: Block) -> Lines:
        """Say that the page follows the reader's switches, and name any that are changed."""
        (game,) = _bare(block, "game")
        changed = [
            following(functools.partial(_if_changed, name))
            for name in SWITCHES
            if RULINGS[name].game == game
        ]
        markup = '<p class="hint" data-search-exclude>This follows your table’s'
        markup += ' <a href="{}{}/rulings/">rulings and switches</a>.{}</p>'
        return self._raw(html(markup, SITE_ROOT, game, changed))

    def _let(self, block: Block) -> Lines:
        block.takes()
        for name, expression in block.options().items():
            self._scope = self._scope.plus({name: functools.partial(self._scope.value, expression)})
        return []

    def _example(self, block: Block) -> Lines:
        """A second argument names its result, for the rest of the page."""
        name, *called = block.arguments if len(block.arguments) == 2 else block.takes("calculator")
        head, text = block.split()
        example = Example(_known("calculator", name), head.options(), self._scope)
        here = any(
            isinstance(part, Block) and (part.kind, part.arguments) == ("calculator", (name,))
            for part in self._parts
        )
        link = self._stash(render(following(functools.partial(example.link, here))))
        told = "\n".join(self._text(text, self._scope.plus(example.names()))).strip()
        self._scope = self._scope.plus(dict.fromkeys(called, example.result))
        return _div("instance", f'<b class="kind">Example</b> {told} {link}'.split("\n"))

    def _find(self, block: Block) -> Lines:
        words = self._text([", ".join([*block.arguments, *block.body])], self._scope)
        return self._raw(html('<div hidden data-find="{}"></div>', words))

    def _note(self, block: Block) -> tuple[notes.Note, str]:
        """A note, and its switch if it has one and the page is to show it."""
        name, title = block.takes("name", "title")
        (title,), body = self._text([title], self._scope), self._expand(scan(block.body))
        note = notes.Note(block.kind, name, title, body)
        shown = note.is_switch and not self._in_booklet
        return note, "".join(self._widget("switch", "switch-" + name)) if shown else ""

    def _beside_rule(self, block: Block) -> Lines:
        note, switch = self._note(block)
        says = self._says(block, note)
        return note.in_brief(says) if self._in_booklet else note.beside_rule(switch, says)

    def _in_shared_fold(self, block: Block) -> tuple[notes.Note, Lines]:
        try:
            note, switch = self._note(block)
            return note, note.in_shared_fold(switch, self._says(block, note))
        except ValueError as error:
            raise block.error(error) from None

    def _says(self, block: Block, note: notes.Note) -> str:
        """Where the table's answer goes, on a page that names its game in an `ours` block."""
        ours = [part for part in self._parts if isinstance(part, Block) and part.kind == "ours"]
        if not (ours and ours[0].arguments and note.takes_an_answer):
            return ""
        written = self._scope.filled(block.arguments[1], stash=str)
        plain = unescape(re.sub(r"<template.*?</template>|<[^>]*>", "", written)).rstrip(".")
        title = RULINGS[note.name].title if note.kind == "ruling" else plain[: limits.NAME]
        options = {"game": ours[0].arguments[0], "title": title}
        options |= {"fixed": "yes"} if self._in_booklet else {}
        return "".join(self._widget("says", "says-" + note.name, options))

    def _ours(self, block: Block) -> Lines:
        """A third argument, `all` or `unplaced`, shows the game's other house rules too."""
        game, page, *show = (
            block.arguments if len(block.arguments) == 3 else _bare(block, "game", "page")
        )
        options = {
            "game": GAME.parse(game),
            "page": page,
            **dict(zip(["show"], show, strict=False)),
        }
        return self._widget("ours", "ours", options)

    def _gather(self, block: Block) -> Lines:
        lines = []
        for own, page in notes.of_game(*_bare(block, "game", "kind")):
            note, switch = self._note(own)
            lines += note.in_full(switch, self._says(own, note), page)
        return _unsearched("gathered", lines)

    def _booklet(self, block: Block) -> Lines:
        self._in_booklet = True
        lines = self._expand(book.chapters(*_bare(block, "game")))
        self._in_booklet = False
        return _unsearched("booklet", lines)

    def _terms(self, block: Block) -> Lines:
        fill = functools.partial(self._scope.filled, stash=self._stash)
        (game,) = _bare(block, "game")
        self.meanings = glossary.entries(game, fill)
        return []
