"""Previews on the screen: their lines, their questions, and the buttons that take them in."""

from jteam.hints import Sequence, TypeAlias
from jteam.merge.merging import PICKS
from jteam.widgets import controls
from jteam.widgets.campaign.differences import Row
from jteam.widgets.campaign.preview import Preview
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Widget

Placed: TypeAlias = "Sequence[tuple[str, Preview]]"  # each under its number, or SCRIPTS

SCRIPTS = "scripts"
_GROUPS = (
    ("ask", "Changed on both sides, or the copy cannot tell"),
    ("theirs", "Will change here"),
    ("mine", "Stays as it is here"),
)
_ROWS_SHOWN = 30


def field_of(place: str, row: Row) -> str:
    return f"arrival.pick.{place}.{row[0]}"


def _question(widget: Widget, place: str, row: Row) -> Html:
    widget.state.setdefault(field_of(place, row), row[1])
    options = [(pick, label) for pick, label in zip(PICKS, row[3:]) if label]
    return controls.choices(widget, field_of(place, row), row[2], options)


def _group(widget: Widget, place: str, newer: str, rows: list[Row]) -> object:
    if newer != "ask" and not widget.state.get("arrival.by_hand"):
        more = [f"and {len(rows) - _ROWS_SHOWN} more"] * (len(rows) > _ROWS_SHOWN)
        return controls.bullets([row[2] for row in rows[:_ROWS_SHOWN]] + more)
    questions = [_question(widget, place, row) for row in rows]
    if newer != "ask" or len(rows) < 3 or place == SCRIPTS:
        return questions
    action = f"{widget.route}answer_all|{place}|"
    mine = controls.button("Mine for all", action + "mine")
    return [controls.row(mine, controls.button("Theirs for all", action + "theirs")), questions]


def section(widget: Widget, place: str, shown: Preview) -> object:
    parts: list[object] = [shown["title"] and html("<h3><bdi>{}</bdi></h3>", shown["title"])]
    if shown["kind"] == "refused":
        widget.errors["arrival." + place] = shown["remark"]
        return parts + [controls.error(widget, "arrival." + place)]
    parts.append(shown["remark"] and html("<p>{}</p>", shown["remark"]))
    parts.append(bool(shown["lines"]) and controls.bullets(shown["lines"]))
    for newer, heading in _GROUPS:
        rows = [row for row in shown["rows"] if row[1] == newer]
        if rows:
            title = place != SCRIPTS and html("<h4>{}</h4>", heading)
            parts += [title, _group(widget, place, newer, rows)]
    return parts


def buttons(widget: Widget, previews: Placed) -> object:
    kinds, take = [shown["kind"] for _, shown in previews], widget.route + "take|"
    newer = {row[1] for place, shown in previews if place != SCRIPTS for row in shown["rows"]}
    if set(kinds) == {"refused"}:
        return controls.button("Close", widget.route + "cancel")
    label = "Add to this device" if kinds == ["new sheet"] else "Update" if newer else "Import"
    label = "Take these rules" if kinds == ["rules"] else label
    cancel = controls.button("Cancel", widget.route + "cancel", "quiet")
    main = controls.row(controls.button(label, take + "update", "primary"), cancel)
    if not newer and (kinds[0] != "copy" or previews[0][0] == SCRIPTS):
        return main
    by_hand = controls.fold(widget, "arrival.by_hand", "Choose line by line")
    replaces = bool(newer - {"theirs"})
    replace = replaces and controls.button("Replace", take + "replace")
    hints = ["Replace takes the copy’s side on every line. "] * replaces
    hints += ["Keep both leaves yours alone and adds the copy beside it."]
    others = controls.row(replace, controls.button("Keep both", take + "both"))
    return [bool(newer - {"ask"}) and by_hand, main, others, controls.hint(hints)]
