"""The My crewmate screen, where a Space Crew player makes moves and keeps their own sheet."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.play import crew, move_lookup
from jteam.play.crew_data_types import Member
from jteam.play.facts import as_answers
from jteam.screens.carried_gear_list import gear_editor, gear_fold
from jteam.screens.layout import columns, dice_preference, folded_panel, panel, untitled_panel
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.player_page import PlayerPage
from jteam.screens.record_editor import RecordEditor
from jteam.screens.spacecrew import member_sheet
from jteam.screens.spacecrew.move_button import MoveButton
from jteam.screens.spacecrew.move_results import MoveResults
from jteam.screens.spacecrew.printed_sheet import printed_sheet
from jteam.screens.widget_base_classes import PlayWidget


class MyCrewmate(PlayerPage):
    """A Space Crew player's own screen, with their moves, latest result and character sheet.

    When a move's dice buttons are showing, `state["pad"]` holds the name of that move.
    """

    title = "My crewmate"
    collection = "crew"
    referee_screen = "crew"
    referee = "MC"
    what_is_sent = (
        "The link carries your sheet, your rolls, and whatever your moves have left for the MC"
        " to mark on the ship or the rest of the crew."
    )

    def move(self, name: str) -> MoveButton:
        return MoveButton(self, self.key, name)

    def modifier_picker(self) -> ModifierPicker:
        return ModifierPicker(self, "spacecrew")

    def gear(self, key: str) -> PlayWidget:
        return gear_editor(self, key)

    def results(self) -> MoveResults:
        return MoveResults(self, only_member=self.key)

    def member(self, key: str) -> RecordEditor:
        return member_sheet.member_editor(self, key)

    def last_roll_phrases(self) -> list[str]:
        phrases = []
        for report in self.results().latest_reports():
            phrases += [report["title"]] + report["lines"] + as_answers(report.get("says", ()))
        return phrases

    def _move_buttons(self) -> Html:
        self.keep_for(self.key, "named")
        move_names = [move.name for move in move_lookup.moves(self.campaign)]
        buttons = [self.move(name).view() for name in move_names]
        open_move = self.state.get("pad", "")
        return join(
            self.modifier_picker().view(),
            dice_preference("Tap one to roll it."),
            html('<div class="own-moves">{}</div>', buttons),
            self.move(open_move).open_pad() if open_move in move_names else NOTHING,
        )

    def _moves_panel(self, member: Member) -> Html:
        results = self.results()
        if member["gone"]:
            top = controls.notice("You are gone, and make no move.")
        elif results.must_choose():
            top = NOTHING
        else:
            top = self._move_buttons()
        copy = controls.button("Copy for chat", "copy") if results.latest_reports() else NOTHING
        return untitled_panel("Moves", top, results.view(under_result=copy))

    def sheet_panels(self) -> Html:
        member = self.campaign["crew"][self.key]
        editor = self.member(self.key)
        moves_panel = self._moves_panel(member)
        heading = self.heading(member["name"], member_sheet.tracks_summary(member))
        tracks_panel = panel(
            "Tracks and credit",
            member_sheet.track_and_credit_steppers(editor),
            gear_fold(self, self.key, member),
            html('<p class="stat-line">{}</p>', crew.stat_line(member)),
        )
        notes_panel = untitled_panel("Your notes", controls.text_area(editor, "notes", rows=3))
        edit_panel = folded_panel(
            self, "edit", "Name and stats", lambda: member_sheet.edit_form(editor, ("gone",))
        )
        return columns([heading, moves_panel], tracks_panel, [notes_panel, edit_panel])

    def print_view(self, which: str) -> Html:
        return printed_sheet(self.campaign["crew"].get(self.key))
