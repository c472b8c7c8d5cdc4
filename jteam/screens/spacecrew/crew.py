"""Space Crew's Crew screen, where the MC keeps the crew's sheets and the ship, and rolls moves."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.play import crew, display_names
from jteam.play.crew_data_types import CREW_STATS, NPC
from jteam.play.data_types_for_both_games import NAME
from jteam.play.records import in_order
from jteam.screens import printing
from jteam.screens.carried_gear_list import gear_editor, gear_fold
from jteam.screens.layout import columns, folded_panel, full_height, panel, row_list, untitled_panel
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.record_editor import RecordEditor
from jteam.screens.screen import Screen
from jteam.screens.sheet_actions import SheetActions
from jteam.screens.spacecrew import member_sheet
from jteam.screens.spacecrew.downtime_panel import DowntimePanel
from jteam.screens.spacecrew.member_sheet import STAT_FIELDS
from jteam.screens.spacecrew.move_form import MoveForm
from jteam.screens.spacecrew.move_results import MoveResults
from jteam.screens.spacecrew.printed_sheet import printed_sheet
from jteam.screens.spacecrew.session_panel import SessionPanel
from jteam.screens.spacecrew.ship_panel import ship_editor, ship_panel
from jteam.screens.widget_base_classes import PlayWidget
from jteam.spacecrew.input_fields import CREDIT
from jteam.spacecrew.moves import MOVES

_NO_RULE_FOR_CHARACTERS = "The rules do not say how to make a character, so enter your own values."


class Crew(Screen):
    """The referee's Space Crew screen, which lists the crew and rolls their moves.

    It also has panels for starting a session, for healing between jobs and for adding a crew
    member. `state["open"]` is the id of the member whose sheet is open.
    """

    title = "Crew"
    # The fields of the form that adds a crew member.
    fields = CREW_STATS | {"name": NAME, "npc": NPC, "credit": CREDIT}
    print_buttons = printing.SHEET_BUTTONS

    # Components

    def sheet_actions(self) -> SheetActions:
        return SheetActions(self, "crew", self.campaign["crew"], crew.duplicate, crew.delete)

    def move_form(self) -> MoveForm:
        return MoveForm(self)

    def results(self) -> MoveResults:
        return MoveResults(self)

    def session(self) -> SessionPanel:
        return SessionPanel(self, "session")

    def downtime(self) -> DowntimePanel:
        return DowntimePanel(self, "downtime")

    def member(self, key: str) -> RecordEditor:
        return member_sheet.member_editor(self, key)

    def gear(self, key: str) -> PlayWidget:
        return gear_editor(self, key)

    def ship(self) -> RecordEditor:
        return ship_editor(self)

    # Actions

    def do_fold(self, name: str, key: str = "yes") -> None:
        super().do_fold(name, key)
        if name == "open":
            # `key` is a member's id. Show their whole row, so that the name is above the sheet.
            self.reveal(key)

    def do_another_move(self) -> None:
        """Show the form for moves, after a tap on "Make another move first".

        The form is normally hidden while a crew member owes a roll, or a job has yet to be paid.
        """
        aboard = crew.aboard(self.campaign)
        self.state["show_move_form"] = "yes"
        self.forget("pad")  # An owed roll's open dice pad would keep the move's pad hidden.
        if self.move_form().mover:
            self.context.reply["focus"] = self.element_id("outcomes")
            self.context.reply["reveal_outcomes"] = True
        elif aboard:
            self.reveal(aboard[0])  # A name must be tapped first.

    def do_add(self) -> None:
        """Add the crew member in the form, and leave the form open and empty for the next one."""
        name = self.required("name", NAME)
        stats = {stat: self.required(stat, CREW_STATS[stat]) for stat in STAT_FIELDS}
        credit = self.required("credit", CREDIT)
        is_npc = self.required("npc", NPC)
        key = self.do(crew.add, name, stats, credit, is_npc, self.context.seed).key
        self.context.show_and_say(f"{display_names.crew(self.campaign)[key]} is aboard.")
        self.forget(*self.fields)
        self.state["adding"] = "yes"

    # The list of the crew

    def _open_sheet(self, key: str) -> Html:
        member = self.campaign["crew"][key]
        editor = self.member(key)
        edit_form = NOTHING
        if self.state.get("edit") == key:
            edit_form = member_sheet.edit_form(editor, checkboxes=("npc", "gone"))
        return controls.unfolded(
            self,
            "open",
            html('<p class="stat-line">{}</p>', crew.stat_line(member)),
            member_sheet.track_and_credit_steppers(editor),
            gear_fold(self, key, member),
            self.sheet_actions().sheet_footer(key, editor, edit_form),
        )

    def _name_label(self, key: str, name: str) -> Html:
        """Draw a member's name, and under it whether they are an NPC, are gone or owe a roll."""
        member = self.campaign["crew"][key]
        tags = []
        if member["npc"]:
            tags.append("NPC")
        if member["gone"]:
            tags.append("Gone")
        every_owed = in_order(self.campaign["owed"])
        owed = [MOVES[roll["move"]].title for _, roll in every_owed if roll["member"] == key]
        owes = html("<i>Owes {}</i>", ", ".join(owed)) if owed else NOTHING
        return html("<b><bdi>{}</bdi></b> <small>{} {}</small>", name, " ".join(tags), owes)

    def _member_row(self, key: str, name: str, is_mover: bool) -> Html:
        member = self.campaign["crew"][key]
        markup = '<span class="unseen">{}’s sheet: </span>{}'
        tracks = html(markup, name, member_sheet.tracks_summary(member))
        name_label = self._name_label(key, name)
        return html(
            '<li id="{}"><div class="cells {}">{}{}</div>{}</li>',
            self.element_id(key),
            "down" if member["gone"] else "",
            controls.toggle(name_label, "move_form/mover|" + key, is_mover, style="cell who"),
            controls.fold(self, "open", tracks, key, style="cell tracks"),
            self._open_sheet(key) if self.state.get("open") == key else NOTHING,
        )

    def _crew_panel(self, mover: str) -> Html:
        name_of = display_names.crew(self.campaign)
        shown, show_all_button = self.first_rows(
            [key for key, _ in display_names.of_crew(self.campaign)], selected=mover
        )
        rows = [self._member_row(key, name_of[key], is_mover=key == mover) for key in shown]
        return untitled_panel("The crew", row_list(rows), show_all_button)

    # The other panels

    def _new_member_form(self) -> Html:
        return join(
            controls.text_field(self, "name", enter="add"),
            controls.steppers(self, *STAT_FIELDS, "credit"),
            controls.checkbox(self, "npc"),
            controls.button("Add to the crew", "add", "primary"),
            table_answers(self, "making_characters") or controls.hint(_NO_RULE_FOR_CHARACTERS),
            self.import_offer(),
        )

    def _folded_panels(self) -> Html:
        panels = [ship_panel(self)]
        if crew.aboard(self.campaign):
            panels += [
                folded_panel(self, "opening", "Start a game session", self.session().view),
                folded_panel(self, "healing", "Downtime", self.downtime().view),
            ]
        panels.append(folded_panel(self, "adding", "New crew member", self._new_member_form))
        return join(panels)

    def body(self) -> Html:
        if not self.campaign["crew"]:
            self.forget("mover")
            sample = controls.link(self, "spacecrew/referee/#a-sample-crew", "Borrow a sample crew")
            return panel("New crew member", controls.hint(sample), self._new_member_form())
        form = self.move_form()
        results = self.results()
        unfinished = results.owed_rolls_and_unpaid_jobs()

        # Each change to what is unfinished hides the move form again. Otherwise the dice for an
        # owed roll might be tapped into the wrong pad.
        self.keep_for(" ".join(unfinished), "show_move_form")
        can_move = bool(crew.aboard(self.campaign)) and not results.must_choose()
        shows_form = can_move and (not unfinished or bool(self.state.get("show_move_form")))
        another_move_button = NOTHING
        if can_move and not shows_form:
            another_move_button = controls.button(
                "Make another move first", "another_move", "quiet"
            )

        # The form comes before the results, so a long result never pushes it out of sight.
        move_panel = untitled_panel(
            "Make a move",
            form.view() if shows_form else NOTHING,
            results.view(),
            another_move_button,
        )
        panels = columns(self._crew_panel(form.mover), move_panel, self._folded_panels())
        owed_pad_is_open = self.state.get("pad") in self.campaign["owed"]
        return full_height(panels, form.dock() if shows_form and not owed_pad_is_open else NOTHING)

    def print_view(self, which: str) -> Html:
        ship = self.campaign["ship"]
        members = self.campaign["crew"]
        heading = NOTHING
        if members and which != "blank":
            heading = printing.heading(f"{ship['name'] or 'The ship'} is {ship['state']}")
        return join(heading, printing.sheets(printed_sheet, members, which))
