"""How a line of opponents was read, as rows that can be corrected."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import refusal
from jteam.fields import Choice, Field
from jteam.janus.fields import MODIFIER
from jteam.play import foes
from jteam.play.common_records import NAME
from jteam.play.janus_fields import ALIKE
from jteam.play.typed_lines import foe_reader, plurals
from jteam.play.typed_lines.foe_entry import FoeEntry
from jteam.screens.widget import PlayComponent, PlayWidget

_REMOVE = "0"
_HEADINGS = ("Read as", "How many", "Attack", "Defence")
_COUNTS = [(_REMOVE, "None")] + [(str(n), str(n)) for n in range(1, limits.ALIKE + 1)]
_USUAL_MODIFIERS = set(range(-6, 9))


class FoeRows(PlayComponent):
    """A row for each opponent in the `foes` field of a `form`. A correction rewrites that line.

    A field is named for its column and row, as "attack.0". An opponent for whom the line gives no
    attack or defence has the `modifier`. A screen reader calls each row by `noun` and a number.
    """

    def __init__(
        self, owner: PlayWidget, name: str, form: PlayWidget, modifier: int, noun: str
    ) -> None:
        super().__init__(owner, name)
        self._form, self._modifier, self._noun = form, modifier, noun
        try:
            self._entries, self._why_refused = foe_reader.read(form.text("foes")), ""
        except ValueError as error:
            self._entries, self._why_refused = [], error.args[0]

    def element_id(self, field: str) -> str:
        return self._form.element_id("foes-" + field)

    def _cell(self, field: str) -> tuple[str, FoeEntry]:
        column, _, row = field.partition(".")
        if int(row) >= len(self._entries):
            raise ValueError("That opponent is no longer in the list.")
        return column, self._entries[int(row)]

    def text(self, field: str) -> str:
        column, entry = self._cell(field)
        return str(dict(foes.as_foe(entry, self._modifier))[column])

    def kind(self, field: str) -> Field[object]:
        if field.startswith("name."):
            return NAME
        if field.startswith("count."):
            return Choice(ALIKE.label, _COUNTS)
        offered = sorted(_USUAL_MODIFIERS | {int(self.text(field))})
        return Choice(MODIFIER.label, [(str(each), words.signed(each)) for each in offered])

    def do_set(self, field: str, text: str) -> None:
        column, entry = self._cell(field)
        if column == "name":
            entry["name"] = NAME.parse(text.replace("\n", " "))
        elif column == "attack":
            entry["attack"] = MODIFIER.parse(text)
        elif column == "defence":
            entry["defence"] = MODIFIER.parse(text)
        elif text == _REMOVE:
            self._entries = [each for each in self._entries if each is not entry]
            self.context.say(f"{entry['name']} is taken off the list.")
        else:
            if entry["count"] == 1:  # "Guards" was typed with no number
                entry["name"] = plurals.singular(entry["name"])
            entry["count"] = ALIKE.parse(text)
        line = foes.write(self._entries)
        foe_reader.read(line)  # refuses a line that has grown too long
        self._form.do_set("foes", line)

    def do_type(self, field: str, text: str) -> None:
        """A name may well be empty halfway through being retyped, so nothing is refused yet."""
        refusal(lambda: self.do_set(field, text))

    def do_commit(self, field: str, text: str) -> None:
        why = refusal(lambda: self.do_set(field, text))
        if why:
            self.context.tell(f"{why} The name is not changed.")

    def _row(self, row: int) -> Html:
        who = f"{self._noun} {row + 1}"
        cells = [
            controls.text_area(self, f"name.{row}", 1, enter="commit", label=f"{who}: name"),
            controls.select(self, f"count.{row}", label=f"{who}: how many"),
            controls.select(self, f"attack.{row}", label=f"{who}: attack"),
            controls.select(self, f"defence.{row}", label=f"{who}: defence"),
        ]
        return html("<div>{}</div>", cells)

    def view(self) -> Html:
        """The rows, or else why there are none, unless the line's own field is saying so."""
        if self._why_refused and "foes" not in self._form.errors:
            return controls.hint(self._why_refused)
        if not self._entries:
            return html("")
        headings = [html("<span>{}</span>", heading) for heading in _HEADINGS]
        rows = [self._row(row) for row in range(len(self._entries))]
        markup = '<div class="foe-rows" role="group" aria-label="How the opponents were read">'
        markup += '<div aria-hidden="true">{}</div>{}</div>'
        return html(markup, headings, rows)
