"""Shows a typed list of opponents, such as "Guard x2, Captain +2", as a table to edit."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.book.widget import refusal
from jteam.fields import Choice, Field
from jteam.janus.fighter_lists import foes_to_text, parse_foes, plurals
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.group_fights.warn_of_missing_modifiers import default_modifier_warning
from jteam.janus.input_fields import ALIKE, MODIFIER
from jteam.play import foes
from jteam.play.data_types_for_both_games import NAME
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

_REMOVE = "0"
_HEADINGS = ("Read as", "How many", "Attack", "Defence")
_COUNTS = [(_REMOVE, "None")] + [(str(n), str(n)) for n in range(1, limits.ALIKE + 1)]
_USUAL_MODIFIERS = set(range(-6, 9))


class FoeRows(PlayComponent):
    """A table for editing a typed list of opponents, such as "Guard x2, Captain +2".

    Args:
        form: The form whose `foes` field holds the list. Editing the table rewrites that field.
        default_modifier: The modifier for an opponent who was typed without one.
        row_noun: What a screen reader calls a row. "Opponent" gives "Opponent 1", and so on.
    """

    def __init__(
        self, owner: PlayWidget, name: str, form: PlayWidget, default_modifier: int, row_noun: str
    ) -> None:
        super().__init__(owner, name)
        self._form = form
        self._default_modifier = default_modifier
        self._row_noun = row_noun
        self._entries: list[FoeEntry] = []
        self._why_refused = ""
        try:
            self._entries = parse_foes.read(form.text("foes"))
        except ValueError as error:
            self._why_refused = error.args[0]

    def element_id(self, field: str) -> str:
        return self._form.element_id("foes-" + field)

    def _cell(self, field: str) -> tuple[str, FoeEntry]:
        """Return the column name and the opponent that a cell of the table refers to.

        For example, the field "attack.0" gives "attack" and the opponent in the first row.
        """
        column, _, row = field.partition(".")
        if int(row) >= len(self._entries):
            raise ValueError("That opponent is no longer in the list.")
        return column, self._entries[int(row)]

    def text(self, field: str) -> str:
        column, entry = self._cell(field)
        return str(dict(foes.as_foe(entry, self._default_modifier))[column])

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
            if entry["count"] == 1:  # The name may be a plural, such as "Guards".
                entry["name"] = plurals.singular(entry["name"])
            entry["count"] = ALIKE.parse(text)
        line = foes_to_text.write(self._entries)
        parse_foes.read(line)  # This refuses a line that has grown too long.
        self._form.do_set("foes", line)

    def do_type(self, field: str, text: str) -> None:
        """Store a keystroke in an opponent's name. Show no error, as the name may be unfinished."""
        refusal(lambda: self.do_set(field, text))

    def do_commit(self, field: str, text: str) -> None:
        reason = refusal(lambda: self.do_set(field, text))
        if reason:
            self.context.show_and_say(f"{reason} The name is not changed.")

    def _row(self, row: int) -> Html:
        who = f"{self._row_noun} {row + 1}"
        cells = [
            controls.text_area(self, f"name.{row}", rows=1, enter="commit", label=f"{who}: name"),
            controls.select(self, f"count.{row}", label=f"{who}: how many"),
            controls.select(self, f"attack.{row}", label=f"{who}: attack"),
            controls.select(self, f"defence.{row}", label=f"{who}: defence"),
        ]
        return html("<div>{}</div>", cells)

    def view(self) -> Html:
        """Draw the table of opponents, or say why the typed list cannot be read."""
        # Do not repeat an error that the text box is already showing.
        if self._why_refused and "foes" not in self._form.errors:
            return controls.hint(self._why_refused)
        if not self._entries:
            return NOTHING
        headings = [html("<span>{}</span>", heading) for heading in _HEADINGS]
        rows = [self._row(row) for row in range(len(self._entries))]
        markup = '<div class="foe-rows" role="group" aria-label="How the opponents were read">'
        markup += '<div aria-hidden="true">{}</div>{}</div>'
        notice = default_modifier_warning(self._entries, self._default_modifier)
        return join(html(markup, headings, rows), notice)
