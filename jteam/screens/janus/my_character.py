"""The My character screen, where a J Team player rolls and keeps their own sheet."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.janus.input_fields import OUTCOME
from jteam.janus.modifier_and_wound_wording import describe_condition
from jteam.play import condition, display_names
from jteam.play.facts import as_answers
from jteam.play.records import require
from jteam.screens import past_rolls_html
from jteam.screens.janus import check_summary
from jteam.screens.janus import roll_request_form_html as form_html
from jteam.screens.janus.player_fight_buttons import OwnFightRolls
from jteam.screens.janus.printed_sheet import printed_sheet
from jteam.screens.janus.requested_roll_panel import CheckRoller, discard_dice_if_pad
from jteam.screens.janus.rest_panel import RestPanel
from jteam.screens.janus.roll_request_form import RollRequestForm
from jteam.screens.janus.sheet import Sheet
from jteam.screens.layout import columns, dock, folded_panel, full_height, panel, untitled_panel
from jteam.screens.player_page import PlayerPage
from jteam.typing_compat import Sequence


class MyCharacter(PlayerPage):
    """A J Team player's own screen, with buttons for rolling and their character's sheet."""

    title = "My character"
    collection = "characters"
    referee_screen = "party"
    referee = "SG"

    def call_form(self) -> RollRequestForm:
        return RollRequestForm(self, [self.key], offers_rivals=False)

    def roller(self, key: str) -> CheckRoller:
        return CheckRoller(self, key, self.call_form(), clears_call=True)

    def fight_rolls(self) -> OwnFightRolls:
        return OwnFightRolls(self, self.key, self.call_form())

    def sheet(self, key: str) -> Sheet:
        return Sheet(self, key)

    def rest_panel(self) -> RestPanel:
        return RestPanel(self, [self.key])

    def act(self, action: str, arguments: Sequence[str]) -> None:
        """Run an action. If it rolls a check, clear the result of the last fight roll.

        The screen shows only one result, so an old attack would otherwise hide the new check.
        """
        checks_before = self.campaign["checks"]
        super().act(action, arguments)
        if self.campaign["checks"] is not checks_before:
            self.fight_rolls().forget_result()

    def do_fold(self, name: str, key: str = "yes") -> None:
        discard_dice_if_pad(self, name)
        super().do_fold(name, key)

    def last_roll_phrases(self) -> list[str]:
        fight_roll = self.fight_rolls().result_phrases()
        if fight_roll:
            return fight_roll
        check = require(self.campaign["checks"], self.key)
        name = display_names.janus(self.campaign)[self.key]
        phrases = [
            f"{name}: {OUTCOME.title(check['outcome'])}, {words.number(check['total'])}",
            f"{check['call']}, against {check['against']}",
            check["working"],
        ]
        return phrases + as_answers(check.get("says", ()))

    def _another_call(self, form: RollRequestForm, roller: CheckRoller) -> Html:
        """Draw the "Another call" section, where the player picks any stats to roll on."""
        button = controls.fold(self, "more", "Another call")
        if not self.state.get("more"):
            return button
        roll = controls.button("Roll", roller.route + "roll", "primary")
        contents = [
            form_html.pole_buttons(form),
            html('<div class="person">{}{}</div>', form_html.summary(form), roll),
            roller.modifier_working() if form.can_be_rolled() else NOTHING,
            form_html.many_poles_checkbox(form),
        ]
        return join(button, controls.unfolded(self, "more", contents))

    def _roll_panel(self, form: RollRequestForm, roller: CheckRoller) -> Html:
        reason = condition.out_of_action(self.campaign, self.key)
        if reason:
            return untitled_panel("Roll", controls.notice(f"You are {reason}, and make no roll."))
        return untitled_panel(
            "Roll",
            form_html.opposition_controls(form),
            form_html.skill_and_modifier_controls(form),
            roller.call_buttons(),
            self._another_call(form, roller),
        )

    def _dock(self, form: RollRequestForm, roller: CheckRoller, fight_rolls: OwnFightRolls) -> Html:
        """Draw the foot of the window: the dice pad if it is open, or else the latest roll."""
        pad = roller.open_pad()
        if pad:
            cancel = controls.button("Cancel", "fold|pad|" + self.key, "quiet")
            return dock(
                html('<div class="person">{}{}</div>', form_html.summary(form), cancel), pad
            )
        fight_roll = fight_rolls.pad_or_result()
        if fight_roll:
            return dock(fight_roll)
        check = self.campaign["checks"].get(self.key)
        if not check:
            return NOTHING
        result = html(
            '<p id="{}-rolled"><b>{}</b>{}</p>',
            self.element_id(self.key),
            check["call"],
            check_summary.result(check, self.context.when),
        )
        copy = controls.button("Copy for chat", "copy")
        return dock(
            html('<div class="person">{}{}</div>', result, copy),
            roller.boxcars().view(),
            past_rolls_html.table_says(check.get("says", ())),
            roller.check_working(check),
        )

    def sheet_panels(self) -> Html:
        key = self.key
        character = self.campaign["characters"][key]
        sheet = self.sheet(key)
        form = self.call_form()
        roller = CheckRoller(self, key, form, clears_call=True)
        fight_rolls = OwnFightRolls(self, key, form)
        health = describe_condition(*condition.wounds_and_fatigue(self.campaign, key))
        heading = self.heading(character["name"], html("<p>{}</p>", health))
        tracks = [
            fight_rolls.view(),
            panel("Wounds", sheet.wound_pyramid()),
            panel("Fatigue", sheet.track().view()),
        ]
        stat_line = html('<p class="stat-line">{}</p>', character["stats"])
        other_panels = [
            panel("Skills", sheet.skills_and_gear(), stat_line),
            untitled_panel("Your notes", controls.text_area(sheet.editor(), "notes", rows=3)),
            folded_panel(self, "resting", "Rest or sleep", lambda: self.rest_panel().view()),
            folded_panel(self, "edit", "Name, stats and skills", sheet.edit_form),
        ]
        panels = columns([heading, self._roll_panel(form, roller)], tracks, other_panels)
        return full_height(panels, self._dock(form, roller, fight_rolls))

    def print_view(self, which: str) -> Html:
        return printed_sheet(self.campaign["characters"].get(self.key), self.context.rulings)
