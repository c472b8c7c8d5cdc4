"""Space Crew at the table: the crew's sheets, the ship, and the move in hand."""

from jteam import fields, spacecrew, words
from jteam.fields import Field, Text
from jteam.saves import crew, document
from jteam.spacecrew import moves, suffering
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.play import crew_costs, crew_moves, paper
from jteam.widgets.play.roster import Roster
from jteam.widgets.play.screen import at, panel
from jteam.widgets.spacecrew import healing, move, picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from jteam.saves.shapes import Record

_STATS = [stat.lower() for stat in moves.STATS]
_FIELDS: dict[str, Field] = {
    "name": document.NAME,
    "npc": document.NPC,
    "credit": document.CREDIT,
    "mover": Text("Who", 32),
    "move": crew_moves.MOVE,
    "modifier": fields.modifier(),
    "dice": move.TWO_DICE,
    "picks": picker.PICKS,
    "share": picker.SHARE,
    "level": crew_costs.LEVEL,
    "patient": Text("Who", 32),
}
_FIELDS.update({stat.lower(): fields.modifier(stat) for stat in moves.STATS})
_FIELDS.update(healing.POINTS)


def _tracks(member: "Record") -> object:
    marks = []
    for track in suffering.TRACKS:
        text = f"{words.capital(track)} {member[track]}/{suffering.THRESHOLDS[track]}"
        over = member[track] >= suffering.THRESHOLDS[track]
        marks.append(html('<b class="warn">{}</b> · ', text) if over else text + " · ")
    return [marks, f"{member['credit']:,} credit"]


class Crew(Roster):
    title = "Crew"
    collection = "crew"
    fields = _FIELDS

    def chosen(self, field: str) -> str:
        """The crew member that a select names, or the first aboard."""
        keys = [key for key, _ in crew.aboard(self.save)]
        if not keys:
            raise ValueError("Nobody is aboard.")
        return self.state[field] if self.state.get(field) in keys else keys[0]

    def member_select(self, field: str) -> Html:
        options = [(key, member["name"]) for key, member in crew.aboard(self.save)]
        return controls.select(self, field, options, chosen=self.chosen(field))

    def text(self, field: str) -> str:
        if field == "modifier" and field not in self.state:
            added = crew.modifier(
                self.save, self.chosen("mover"), self.text("move"), self.context.rulings
            )
            return self.kind(field).show(added)
        if field in suffering.TRACKS and field not in self.state:
            return str(self.save["crew"][self.chosen("patient")][field])
        return super().text(field)

    def do_set(self, field: str, text: str) -> None:
        if field in ("mover", "move"):
            self.forget("modifier")
        if field == "patient":
            self.forget(*suffering.TRACKS)
        super().do_set(field, text)

    def act(self, action: str, arguments: "Sequence[str]") -> None:
        for part in (crew_moves.Moves(self), crew_costs.Costs(self)):
            if hasattr(part, "do_" + action):
                getattr(part, "do_" + action)(*arguments)
                return
        super().act(action, arguments)

    def do_add(self) -> None:
        name, stats = self.need("name"), {stat: self.need(stat) for stat in _STATS}
        crew.add(self.context.draft, name, self.need("npc"), stats, self.need("credit"))
        self.forget("name", "npc", "credit", *_STATS)
        self.state["adding"] = "yes"
        self.context.tell(f"{name} is aboard.")

    def do_delete(self, key: str) -> None:
        crew.delete(self.context.draft, key)
        self.context.tell(f"{self.context.draft.label}: done. Undo brings the sheet back.")

    def subject(self, path: tuple[str, ...]) -> str:
        return "The ship" if path[0] == "ship" else super().subject(path)

    def edited(self, path: tuple[str, ...], before: "Any", after: "Any") -> list[str]:
        if path[-1] not in suffering.TRACKS:
            return []
        draft, rulings = self.context.draft, self.context.rulings
        owed = crew.owe_if_due(draft, path[1], path[-1], before, after - before, rulings)
        if owed:
            self.context.tell(owed[0])
        return owed

    def on_paper(self, sheet: "Record | None") -> Html:
        return paper.member(sheet)

    def summary(self, sheet: "Record") -> str:
        tracks = [f"{part} {sheet[part]:,}" for part in suffering.TRACKS + ("credit",)]
        return f"{self._stat_line(sheet)}; {', '.join(tracks)}."

    def _stat_line(self, sheet: "Record") -> str:
        return ", ".join(
            [f"{stat} {words.signed(sheet['stats'][stat.lower()])}" for stat in moves.STATS]
        )

    def _sheet(self, key: str, member: "Record") -> Html:
        editing = self.state.get("edit") == key and [
            controls.text_field(self, at("crew", key, "name")),
            controls.row(
                [controls.stepper(self, at("crew", key, "stats", stat)) for stat in _STATS]
            ),
            controls.row(
                [controls.checkbox(self, at("crew", key, flag)) for flag in ("npc", "gone")]
            ),
        ]
        return html(
            '<div class="sheet"><p class="stat-line">{}</p>{}{}{}</div>',
            self._stat_line(member),
            controls.row(
                [controls.stepper(self, at("crew", key, p)) for p in suffering.TRACKS + ("credit",)]
            ),
            self.sheet_foot(key, member),
            editing,
        )

    def _row(self, key: str, member: "Record") -> Html:
        tags = [tag for tag, on in (("NPC", member["npc"]), ("Gone", member["gone"])) if on]
        summary = html(
            "<b><bdi>{}</bdi> {}</b> <small>{}</small>",
            member["name"],
            [html('<span class="aid">{}</span> ', tag) for tag in tags],
            _tracks(member),
        )
        return self.row(
            key, summary, None, self.state.get("open") == key and self._sheet(key, member)
        )

    def _add_form(self) -> object:
        return [
            controls.text_field(self, "name", enter="add"),
            controls.row([controls.stepper(self, field) for field in _STATS + ["credit"]]),
            controls.checkbox(self, "npc"),
            controls.button("Add to the crew", "add", "primary"),
            controls.hint(
                "The rules do not say how to make a character, so enter your own values."
            ),
            self.import_offer(),
        ]

    def folded(self, name: str, title: str, content: "Any") -> Html:
        """A panel whose `content` is called only while it is open."""
        return panel(controls.fold(self, name, title), bool(self.state.get(name)) and content())

    def _ship(self) -> object:
        docking = spacecrew.MOVES["docking"].title
        return [
            controls.text_field(self, at("ship", "name"), "What she is called"),
            controls.choices(self, at("ship", "state")),
            controls.hint(f"Damage is remembered until the next {docking} roll."),
        ]

    def body(self) -> object:
        if not self.save["crew"]:
            return [self.offer(), panel("New crew member", self._add_form())]
        shown, more = self.first_rows(document.in_order(self.save["crew"]))
        costs, aboard, ship = (
            crew_costs.Costs(self),
            bool(crew.aboard(self.save)),
            self.save["ship"],
        )
        rows = [self._row(key, member) for key, member in shown]
        return [
            self.offer(),
            crew_moves.Moves(self).view(),
            panel("The crew", html('<ul class="people">{}</ul>', rows), more),
            aboard and self.folded("opening", "Start a game session", costs.session_view),
            aboard and self.folded("healing", "Downtime", costs.downtime_view),
            self.folded("ship", f"{ship['name'] or 'The ship'}: {ship['state']}", self._ship),
            self.folded("adding", "New crew member", self._add_form),
        ]
