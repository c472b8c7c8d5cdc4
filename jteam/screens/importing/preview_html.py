"""Draws the preview that shows the reader what an import would change.

The preview asks how to settle each conflict, and has buttons to confirm the import.
"""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.screens.importing.difference_rows import Row
from jteam.screens.importing.pending_import import SCRIPTS, PendingImport, answer_field
from jteam.screens.importing.preview import Preview
from jteam.screens.widget_base_classes import PlayWidget

_ROWS_SHOWN = 30
_QUESTIONS_HEADING = "Changed on both devices, so you choose"
_ADVICE_ON_ADDING = (
    "If both devices recorded the same event, keep one. If they were two events, add both."
)
_CONFIRM_LABELS = {
    "new sheet": "Add to this device",
    "deleted sheet": "Bring the sheet back",
    "rules": "Take these rules",
}
"""What the main button says when the import is just one item of this kind."""


class PreviewView:
    """Draws the changes that an import would make, with its questions and its confirm buttons.

    The buttons' actions are handled by the `ImportPanel` that holds this view.
    """

    def __init__(self, panel: PlayWidget, pending: PendingImport) -> None:
        self._panel = panel
        self._pending = pending

    def draw(self) -> Html:
        sections = [self._section(item, preview) for item, preview in self._pending.remaining()]
        return join(sections, self._buttons())

    def _button(self, label: str | Html, action: str, style: str = "") -> Html:
        return controls.button(label, self._panel.route + action, style)

    def _section(self, item: str, preview: Preview) -> Html:
        """Draw the preview of one part of an import: a campaign, or the Workbench scripts."""
        parts = []
        if preview.title:
            parts.append(html("<h3><bdi>{}</bdi></h3>", preview.title))
        if preview.kind == "refused":
            self._panel.errors["import." + item] = preview.summary
            return join(parts, controls.error(self._panel, "import." + item))
        if self._pending.is_optional(item):
            parts.append(
                controls.checkbox(self._panel, "include." + item, "Import " + preview.title)
            )
        if preview.summary:
            parts.append(html("<p>{}</p>", preview.summary))
        if self._pending.is_included(item):
            parts.append(self._details(item, preview))
        return join(parts)

    def _details(self, item: str, preview: Preview) -> Html:
        questions = [row for row in preview.rows if not row.automatic]
        changing = [row for row in preview.rows if row.line and row.automatic in ("theirs", "sum")]
        staying = [row for row in preview.rows if row.line and row.automatic == "mine"]
        return join(
            controls.bullets(preview.lines) if preview.lines else NOTHING,
            self._questions(item, questions),
            self._automatic_rows(item, "Will change here", changing),
            self._automatic_rows(item, "Stays as it is here", staying),
        )

    def _question(self, item: str, row: Row) -> Html:
        field = answer_field(item, row)
        # Storing the answer makes an automatic one show as selected.
        self._pending.choices[field] = self._pending.answer(item, row)
        return controls.choices(self._panel, field, row.line, row.options)

    def _questions(self, item: str, rows: list[Row]) -> Html:
        """Draw a question for each conflict between the import and this device's campaign."""
        questions = join([self._question(item, row) for row in rows])
        if item == SCRIPTS or not rows:
            return questions
        parts = [html("<h4>{}</h4>", _QUESTIONS_HEADING)]
        can_add = any(row.offers("sum") for row in rows)
        if can_add:
            parts.append(controls.hint(_ADVICE_ON_ADDING))
        if len(rows) > 2:
            parts.append(self._answer_all_buttons(item, can_add))
        return join(parts, questions)

    def _answer_all_buttons(self, item: str, can_add: bool) -> Html:
        answers = [("mine", "Keep all of mine"), ("theirs", "Take all of theirs")]
        if can_add:
            answers.append(("sum", "Add both where possible"))
        return controls.row(
            [self._button(label, f"answer_all|{item}|{answer}") for answer, label in answers]
        )

    def _automatic_rows(self, item: str, heading: str, rows: list[Row]) -> Html:
        """Draw a list of the differences that an import can settle without asking the reader.

        If the reader has turned on "Choose line by line", buttons let them override the import's
        choices.
        """
        if not rows:
            return NOTHING
        if self._pending.choices.get("by_hand"):
            questions = [
                self._question(item, row) if row.options else html("<p>{}</p>", row.line)
                for row in rows
            ]
            return html("<h4>{}</h4>{}", heading, questions)
        lines = [row.line for row in rows[:_ROWS_SHOWN]]
        if len(rows) > _ROWS_SHOWN:
            lines.append(f"and {len(rows) - _ROWS_SHOWN} more")
        return html("<h4>{}</h4>{}", heading, controls.bullets(lines))

    def _buttons(self) -> Html:
        pending = self._pending
        included = [preview for item, preview in pending.remaining() if pending.is_included(item)]
        if all(preview.kind == "refused" for preview in included):
            return self._button("Close", "cancel")
        first = included[0]
        rows = [row for preview in included if preview.kind == "copy" for row in preview.rows]
        label = "Update" if rows else "Import"
        if len(included) == 1:
            label = _CONFIRM_LABELS.get(first.kind, label)
        confirm_or_cancel = controls.row(
            self._button(label, "take|update", "primary"), self._button("Cancel", "cancel", "quiet")
        )
        if first.could_join:
            join_label = html("Add to <bdi>{}</bdi> instead", first.could_join)
            return join(confirm_or_cancel, self._button(join_label, "join"))
        if not rows and first.kind != "copy":
            return confirm_or_cancel
        return join(self._line_by_line_toggle(rows), confirm_or_cancel, self._alternatives(rows))

    def _line_by_line_toggle(self, rows: list[Row]) -> Html:
        if not any(row.automatic for row in rows):
            return NOTHING
        is_on = bool(self._pending.choices.get("by_hand"))
        return controls.toggle("Choose line by line", self._panel.route + "by_hand", is_on)

    def _alternatives(self, rows: list[Row]) -> Html:
        """Draw the import's "Replace" and "Keep both" buttons.

        "Replace" is left out if it would do the same as an ordinary update.
        """
        buttons = [self._button("Keep both", "take|both")]
        hint = "“Keep both” leaves yours as it is, and adds the imported one beside it."
        if any(row.automatic != "theirs" for row in rows if row.options):
            buttons.insert(0, self._button("Replace", "take|replace"))
            hint = "“Replace” uses the imported value on every line. " + hint
        return join(controls.row(buttons), controls.hint(hint))
