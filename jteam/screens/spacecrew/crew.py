"""Space Crew at the table: the crew's sheets, the ship, and the move in hand."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.play import crew, names, records
from jteam.play.common_records import NAME
from jteam.play.crew_records import CREW_STATS, NPC
from jteam.play.records import in_order
from jteam.screens import printing
from jteam.screens.gear_editor import GearEditor
from jteam.screens.layout import (
    columns,
    folded_panel,
    full_height,
    panel,
    row_list,
    table_aid,
    untitled_panel,
)
from jteam.screens.record_editor import RecordEditor
from jteam.screens.reports import table_answers
from jteam.screens.screen import Screen
from jteam.screens.sheet_actions import SheetActions
from jteam.screens.sheet_gear import gear_fold
from jteam.screens.spacecrew import member_sheet as member
from jteam.screens.spacecrew.cost_panels import Downtime, Session
from jteam.screens.spacecrew.member_sheet import STAT_FIELDS
from jteam.screens.spacecrew.move_form import MoveForm
from jteam.screens.spacecrew.move_results import MoveResults
from jteam.screens.widget import PlayWidget
from jteam.spacecrew.fields import CREDIT
from jteam.spacecrew.moves import ALL_MOVES, MOVES

_NO_RULES = "The rules do not say how to make a character, so enter your own values."
_DAMAGE_ROLL = " or ".join([each.title for each in ALL_MOVES if each.answers_damage])
_SHIP_NEWS = {
    "sound": "",
    "damaged": f"{_DAMAGE_ROLL} is due when you next bring her in.",
    "wrecked": "The MC goes on from there.",
}
_REPAIRS = "The rules say nothing of repairs, or of what a wreck can do. Set her state by hand."


class Crew(Screen):
    title = "Crew"
    fields = CREW_STATS | {"name": NAME, "npc": NPC, "credit": CREDIT}
    print_buttons = printing.SHEET_BUTTONS

    def sheet_actions(self) -> SheetActions:
        return SheetActions(self, "crew", self.campaign["crew"], crew.duplicate, crew.delete)

    def move_form(self) -> MoveForm:
        return MoveForm(self)

    def results(self) -> MoveResults:
        return MoveResults(self)

    def session(self) -> Session:
        return Session(self, "session")

    def downtime(self) -> Downtime:
        return Downtime(self, "downtime")

    def member(self, key: str) -> RecordEditor:
        return member.editor(self, key)

    def gear(self, key: str) -> PlayWidget:
        return GearEditor(self, key)

    def ship(self) -> RecordEditor:
        editor, ship = RecordEditor(self, "ship", "ship"), self.campaign["ship"]
        editor.bind("name", records.SHIP_NAME, ship["name"], lambda c, _, n: crew.name_ship(c, n))
        editor.bind("state", records.SHIP_STATE, ship["state"], lambda c, _, s: crew.set_ship(c, s))
        return editor

    def do_add(self) -> None:
        context, name = self.context, self.required("name", NAME)
        stats = {stat: self.required(stat, CREW_STATS[stat]) for stat in STAT_FIELDS}
        credit, npc = self.required("credit", CREDIT), self.required("npc", NPC)
        key = self.do(crew.add, name, stats, credit, npc, context.seed).key
        context.tell(f"{names.crew(context.campaign)[key]} is aboard.")
        self.forget(*self.fields)
        self.state["adding"] = "yes"

    def _sheet(self, key: str) -> Html:
        editor, line = self.member(key), crew.stat_line(self.campaign["crew"][key])
        editing = self.state.get("edit") == key and member.editing(editor, "npc", "gone")
        gear = gear_fold(self, key, self.campaign["crew"][key])
        below = [
            member.counts(editor),
            gear,
            self.sheet_actions().sheet_footer(key, editor, editing),
        ]
        return controls.unfolded(self, "open", html('<p class="stat-line">{}</p>', line), below)

    def _row(self, key: str, name: str, mover: str) -> Html:
        sheet = self.campaign["crew"][key]
        owed = [
            MOVES[d["move"]].title for _, d in in_order(self.campaign["owed"]) if d["member"] == key
        ]
        flags = " ".join(["NPC"] * sheet["npc"] + ["Gone"] * sheet["gone"])
        owes = owed and html("<i>Owes {}</i>", ", ".join(owed))
        face = html("<b><bdi>{}</bdi></b> <small>{} {}</small>", name, flags, owes)
        glance = html('<span class="unseen">{}’s sheet: </span>{}', name, member.at_a_glance(sheet))
        cells = [
            controls.toggle(face, "move_form/mover|" + key, key == mover, "cell who"),
            controls.fold(self, "open", glance, key, "cell tracks"),
        ]
        opened = self.state.get("open") == key and self._sheet(key)
        markup = '<li id="{}"><div class="cells {}">{}</div>{}</li>'
        return html(markup, self.element_id(key), sheet["gone"] and "down", cells, opened)

    def _ship_form(self) -> Html:
        name = controls.text_field(self.ship(), "name", "What she is called")
        state = controls.choices(self.ship(), "state")
        return controls.unfolded(
            self, "ship", name, state, table_answers(self, "repairs") or table_aid(_REPAIRS)
        )

    def _ship(self) -> Html:
        ship = self.campaign["ship"]
        markup = "<span><bdi>{}</bdi> is <b>{}</b> <small>{}</small></span>"
        face = html(markup, ship["name"] or "The ship", ship["state"], _SHIP_NEWS[ship["state"]])
        parts = (
            controls.fold(self, "ship", face),
            bool(self.state.get("ship")) and self._ship_form(),
        )
        return html('<li class="ship {}">{}</li>', ship["state"], parts)

    def _crew_panel(self, mover: str) -> Html:
        called = names.crew(self.campaign)
        shown, more = self.first_rows([key for key, _ in names.of_crew(self.campaign)])
        rows = [self._row(key, called[key], mover) for key in shown]
        return untitled_panel("The crew", row_list(rows + [self._ship()]), more)

    def _add_form(self) -> object:
        name, npc = controls.text_field(self, "name", enter="add"), controls.checkbox(self, "npc")
        add = [
            controls.button("Add to the crew", "add", "primary"),
            table_answers(self, "making_characters") or controls.hint(_NO_RULES),
        ]
        return [
            name,
            controls.steppers(self, *STAT_FIELDS, "credit"),
            npc,
            add,
            self.import_offer(),
        ]

    def body(self) -> object:
        if not self.campaign["crew"]:
            self.forget("mover")
            return panel("New crew member", self._add_form())
        in_hand, after = self.move_form(), self.results()
        anyone_aboard = bool(crew.aboard(self.campaign))
        may_move = anyone_aboard and not after.must_choose()
        # Or the dice for an owed roll might be tapped into another move's pad.
        self.keep_for(" ".join(sorted(self.campaign["owed"])), "another")
        another = (
            may_move
            and bool(self.campaign["owed"])
            and controls.fold(self, "another", "Make another move first")
        )
        may_move = may_move and (not another or bool(self.state.get("another")))
        more = [
            anyone_aboard
            and folded_panel(self, "opening", "Start a game session", self.session().form),
            anyone_aboard and folded_panel(self, "healing", "Downtime", self.downtime().form),
            folded_panel(self, "adding", "New crew member", self._add_form),
        ]
        move = untitled_panel(
            "Make a move", after.view_with(), another, may_move and in_hand.form()
        )
        parts = columns(self._crew_panel(in_hand.mover), move, more)
        return full_height(
            parts,
            may_move and self.state.get("pad") not in self.campaign["owed"] and in_hand.dock(),
        )

    def print_view(self, which: str) -> object:
        ship, sheets = self.campaign["ship"], self.campaign["crew"]
        state = (
            bool(sheets)
            and which != "blank"
            and printing.heading(f"{ship['name'] or 'The ship'} is {ship['state']}")
        )
        return [state, printing.sheets(member.on_paper, sheets, which)]
