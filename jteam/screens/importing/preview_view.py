"""An import on the screen: its previews, its questions, and the buttons that take it in."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.screens.importing.difference_rows import Row
from jteam.screens.importing.pending_import import SCRIPTS, PendingImport, answer_field
from jteam.screens.importing.preview import Preview
from jteam.screens.widget import PlayWidget

_ROWS_SHOWN = 30
_ASKED = "Changed on both devices, so you choose"
_SAME_EVENT = (
    "If both devices recorded the same event, keep one. If they were two events, add both."
)
_MAIN_LABELS = {
    "new sheet": "Add to this device",
    "deleted sheet": "Bring the sheet back",
    "rules": "Take these rules",
}


def _question(widget: PlayWidget, pending: PendingImport, item: str, row: Row) -> Html:
    pending.choices[answer_field(item, row)] = pending.answer(item, row)
    return controls.choices(widget, answer_field(item, row), row.line, row.options)


def _can_be_added(row: Row) -> bool:
    return "sum" in dict(row.options)


def _questions(widget: PlayWidget, pending: PendingImport, item: str, rows: list[Row]) -> Html:
    questions = [_question(widget, pending, item, row) for row in rows]
    if item == SCRIPTS:
        return html("{}", questions)
    has_sums, action = any(map(_can_be_added, rows)), f"{widget.route}answer_all|{item}|"
    for_all = len(rows) > 2 and controls.row(
        controls.button("Keep all of mine", action + "mine"),
        controls.button("Take all of theirs", action + "theirs"),
        has_sums and controls.button("Add both where possible", action + "sum"),
    )
    advice = has_sums and controls.hint(_SAME_EVENT)
    return html("<h4>{}</h4>{}{}{}", _ASKED, advice, for_all, questions)


def _automatic_rows(
    widget: PlayWidget, pending: PendingImport, item: str, heading: str, rows: list[Row]
) -> Html:
    if pending.choices.get("by_hand"):
        items = [
            _question(widget, pending, item, row) if row.options else html("<p>{}</p>", row.line)
            for row in rows
        ]
        return html("<h4>{}</h4>{}", heading, items)
    lines = [row.line for row in rows[:_ROWS_SHOWN]]
    if len(rows) > _ROWS_SHOWN:
        lines.append(f"and {len(rows) - _ROWS_SHOWN} more")
    return html("<h4>{}</h4>{}", heading, controls.bullets(lines))


def section(widget: PlayWidget, pending: PendingImport, item: str, preview: Preview) -> Html:
    parts: list[object] = [preview.title and html("<h3><bdi>{}</bdi></h3>", preview.title)]
    if preview.kind == "refused":
        widget.errors["import." + item] = preview.remark
        return html("{}{}", parts, controls.error(widget, "import." + item))
    if pending.is_optional(item):
        parts.append(controls.checkbox(widget, "include." + item, "Import " + preview.title))
    parts.append(preview.remark and html("<p>{}</p>", preview.remark))
    if not pending.is_included(item):
        return html("{}", parts)
    if preview.lines:
        parts.append(controls.bullets(preview.lines))
    asked = [row for row in preview.rows if not row.automatic]
    changing = [row for row in preview.rows if row.line and row.automatic in ("theirs", "sum")]
    staying = [row for row in preview.rows if row.line and row.automatic == "mine"]
    if asked:
        parts.append(_questions(widget, pending, item, asked))
    if changing:
        parts.append(_automatic_rows(widget, pending, item, "Will change here", changing))
    if staying:
        parts.append(_automatic_rows(widget, pending, item, "Stays as it is here", staying))
    return html("{}", parts)


def buttons(widget: PlayWidget, pending: PendingImport) -> Html:
    included = [preview for item, preview in pending.still_to_take() if pending.is_included(item)]
    kinds, take = [preview.kind for preview in included], widget.route + "take|"
    if set(kinds) <= {"refused"}:
        return controls.button("Close", widget.route + "cancel")
    rows = [row for preview in included if preview.kind == "copy" for row in preview.rows]
    label = "Update" if rows else "Import"
    if len(included) == 1:
        label = _MAIN_LABELS.get(kinds[0], label)
    cancel = controls.button("Cancel", widget.route + "cancel", "quiet")
    main = controls.row(controls.button(label, take + "update", "primary"), cancel)
    if included[0].could_join:
        join = html("Add to <bdi>{}</bdi> instead", included[0].could_join)
        return html("{}{}", main, controls.button(join, widget.route + "join"))
    if not rows and kinds[0] != "copy":
        return main
    has_automatic_rows = any(row.automatic for row in rows)
    by_hand = has_automatic_rows and controls.toggle(
        "Choose line by line", widget.route + "by_hand", pending.choices.get("by_hand")
    )
    others = [controls.button("Keep both", take + "both")]
    hint = "“Keep both” leaves yours as it is, and adds the imported one beside it."
    replace_differs_from_update = any(row.automatic != "theirs" for row in rows if row.options)
    if replace_differs_from_update:
        others.insert(0, controls.button("Replace", take + "replace"))
        hint = "“Replace” uses the imported value on every line. " + hint
    return html("{}{}{}{}", by_hand, main, controls.row(others), controls.hint(hint))
