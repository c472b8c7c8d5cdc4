"""The J Team's Party screen, where the referee asks for rolls and keeps the characters' sheets."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.fields import Choice
from jteam.janus import example_fight
from jteam.janus.controls.stat_grid import EXAMPLE, StatGrid
from jteam.janus.input_fields import STAT_LINE
from jteam.play import display_names, party
from jteam.play.data_types_for_both_games import NAME
from jteam.play.janus_input_fields import SIDE
from jteam.screens import printing
from jteam.screens.janus import roll_request_form_html as form_html
from jteam.screens.janus import roll_request_from_url
from jteam.screens.janus.add_fatigue_panel import MarkFatiguePanel
from jteam.screens.janus.group_roll_button import RollForAll
from jteam.screens.janus.party_rows import PartyRows
from jteam.screens.janus.printed_sheet import printed_sheet
from jteam.screens.janus.requested_roll_panel import CheckRoller, discard_dice_if_pad
from jteam.screens.janus.rest_panel import RestPanel
from jteam.screens.janus.roll_request_form import RollRequestForm
from jteam.screens.janus.sheet import Sheet
from jteam.screens.janus.xp_panel import XpPanel
from jteam.screens.layout import columns, folded_panel, panel, row_list, untitled_panel
from jteam.screens.screen import Screen
from jteam.screens.sheet_actions import SheetActions
from jteam.typing_compat import Sequence

_GROUP = Choice("Who", (("all", "Everyone"), ("player", "Players"), ("opponent", "Opponents")))


class Party(Screen):
    """The screen on which The J Team's referee manages characters and asks them to roll.

    It also has panels for fatigue, rest, xp and adding a character.
    """

    title = "Party"
    # `group` filters the list of characters. The other fields are for adding a character.
    fields = {"name": NAME, "stats": STAT_LINE, "side": SIDE, "group": _GROUP}
    print_buttons = printing.SHEET_BUTTONS

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        prefix = self.name + "."
        given = {key[len(prefix) :]: text for key, text in query if key.startswith(prefix)}
        if given:
            try:
                roll_request_from_url.set_up_call(self.call_form(), given)
            except ValueError as error:
                self.refuse(error)

    # Components

    def sheet_actions(self) -> SheetActions:
        sheets = self.campaign["characters"]
        return SheetActions(self, "characters", sheets, party.duplicate, party.delete)

    def call_form(self) -> RollRequestForm:
        return RollRequestForm(self, list(self.campaign["characters"]), offers_rivals=True)

    def roller(self, key: str) -> CheckRoller:
        return CheckRoller(self, key, self.call_form())

    def for_all(self) -> RollForAll:
        return RollForAll(self, self._group(), self.call_form())

    def sheet(self, key: str) -> Sheet:
        return Sheet(self, key)

    def rest_panel(self) -> RestPanel:
        return RestPanel(self, self._group(), offers_everyone=True)

    def mark_fatigue_panel(self) -> MarkFatiguePanel:
        return MarkFatiguePanel(self, self._group())

    def xp_panel(self) -> XpPanel:
        return XpPanel(self, "xp_panel")

    def grid(self) -> StatGrid:
        return StatGrid(self, form=self, field="stats")

    def _group(self) -> list[str]:
        """Return the ids of the characters on the side chosen in the "Who" filter.

        Return everyone's ids if the filter is "Everyone", or if nobody is on the chosen side.
        """
        sheets = self.campaign["characters"]
        side = self.text("group")
        everyone = [key for key, _ in display_names.of_party(self.campaign)]
        return [key for key in everyone if sheets[key]["side"] == side] or everyone

    def _group_title(self) -> str:
        return _GROUP.title(self.required("group", _GROUP))

    # Actions

    def do_fold(self, name: str, key: str = "yes") -> None:
        discard_dice_if_pad(self, name)
        super().do_fold(name, key)
        if name == "open":
            self.reveal(key)  # The whole row, so that the name stays in sight above its sheet.

    def do_roll_all(self) -> None:
        self.for_all().start()

    def _finish_adding(self, message: str) -> None:
        """After a character is added, show `message`, and reset the form and the "Who" filter."""
        self.context.show_and_say(message)
        self.forget("name", "stats", "picked", "group", "side")

    def do_add(self) -> None:
        """Add the character in the new-character form."""
        name = self.required("name", NAME)
        stats = self.required("stats", STAT_LINE)
        side = self.required("side", SIDE)
        key = self.do(party.add, name, stats, side, self.context.seed).key
        self._finish_adding(f"{display_names.janus(self.campaign)[key]} is added.")

    def do_examples(self) -> None:
        """Add the two characters from the rules' examples, as one step for Undo."""
        seed = self.context.seed
        first = party.add(self.campaign, "Pee-Wee", example_fight.PEE_WEE, "player", seed)
        second = party.add(first.campaign, "Thrudd", example_fight.THRUDD, "opponent", seed)
        self.context.do(first.then(second, "Add Pee-Wee and Thrudd"))
        self._finish_adding("Pee-Wee and Thrudd are added.")

    # Views

    def _more_options(self, form: RollRequestForm) -> Html:
        """Draw the options behind the More button, or nothing while it is closed."""
        if not self.state.get("more"):
            return NOTHING
        options = [form_html.many_poles_checkbox(form), self.for_all().dice_choices()]
        sides = {sheet["side"] for sheet in self.campaign["characters"].values()}
        if len(sides) > 1:
            options.append(controls.choices(self, "group"))
        return controls.unfolded(self, "more", options)

    def _call_panel(self, form: RollRequestForm) -> Html:
        more_button = controls.fold(self, "more", "More", style="btn")
        more_options = self._more_options(form)
        return untitled_panel(
            "Call for a roll",
            form_html.recent_buttons(form),
            form_html.pole_buttons(form),
            form_html.opposition_controls(form),
            form_html.skill_and_modifier_controls(form, end_of_row=more_button),
            more_options,
        )

    def _roll_all_button(self) -> Html:
        group = NOTHING
        if self.text("group") != "all":
            group = html(" <small>{}</small>", self._group_title())
        return controls.button(["Roll for all", group], "roll_all", "primary")

    def _characters_panel(self, form: RollRequestForm) -> Html:
        # A character whose sheet is open stays in the list, whatever the filter says.
        listed = set(self._group() + [self.state.get("open", "")])
        keys = [key for key, _ in display_names.of_party(self.campaign) if key in listed]
        shown, show_all_button = self.first_rows(keys)
        top = html(
            '<div class="person">{}{}</div>', form_html.summary(form), self._roll_all_button()
        )
        rows = PartyRows(self, form, self.sheet_actions).rows(shown)
        return untitled_panel(
            "Characters", top, self.for_all().view(), row_list(rows), show_all_button
        )

    def _new_character_form(self) -> Html:
        examples = NOTHING
        if "Thrudd" not in display_names.janus(self.campaign).values():
            examples = controls.button("Try Pee-Wee and Thrudd", "examples", "apply")
        grid = self.grid()
        ready_made = controls.hint(controls.link(self, "janus/people/", "Ready-made characters"))
        return join(
            examples,
            controls.text_field(self, "name", enter="add"),
            controls.text_area(self, "stats", rows=2, example=EXAMPLE, enter="add"),
            grid.folded(),
            controls.row(grid.random_button(), ready_made),
            controls.choices(self, "side"),
            controls.button("Add character", "add", "primary"),
            self.import_offer(),
        )

    def _waiting_roll_notice(self) -> Html:
        """Draw a notice that a roll is ready, but the party has nobody to make it.

        Draw nothing if no roll has been set up.
        """
        form = self.call_form()
        if not form.is_waiting():
            return NOTHING
        poles = " and ".join(form.poles)
        return controls.notice(
            f"Your roll on {poles} is ready, but the party is empty. ",
            "Add a character on this screen to roll it.",
        )

    def body(self) -> Html:
        if not self.campaign["characters"]:
            return panel("New character", self._waiting_roll_notice(), self._new_character_form())
        form = self.call_form()
        folded = [
            folded_panel(self, "tiring", "Mark fatigue", lambda: self.mark_fatigue_panel().view()),
            folded_panel(self, "resting", "Rest or sleep", lambda: self.rest_panel().view()),
            folded_panel(self, "giving", "Give xp", lambda: self.xp_panel().view()),
            folded_panel(self, "adding", "New character", self._new_character_form),
        ]
        return columns(self._call_panel(form), self._characters_panel(form), folded)

    def print_view(self, which: str) -> Html:
        rulings = self.context.rulings
        sheets = self.campaign["characters"]
        return printing.sheets(lambda sheet: printed_sheet(sheet, rulings), sheets, which)
