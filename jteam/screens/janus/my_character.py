"""A J Team player's own page."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.janus.fields import OUTCOME
from jteam.janus.wording import describe_condition
from jteam.play import condition, names
from jteam.play.facts import as_answers
from jteam.play.records import require
from jteam.screens import reports
from jteam.screens.janus import check_roller as checker
from jteam.screens.janus import printed_sheet as sheet_paper
from jteam.screens.janus.call_form import CallForm
from jteam.screens.janus.check_roller import CheckRoller, fold_and_drop_dice
from jteam.screens.janus.sheet import Sheet
from jteam.screens.layout import columns, dock, folded_panel, full_height, panel, untitled_panel
from jteam.screens.player_page import PlayerPage
from jteam.screens.widget import PlayWidget


class MyCharacter(PlayerPage):
    title = "My character"
    collection, referee_screen, referee = "characters", "party", "SG"
    do_fold = fold_and_drop_dice

    def call_form(self) -> CallForm:
        return CallForm(self, [self.key], rivals=False)

    def roller(self, key: str) -> CheckRoller:
        return CheckRoller(self, key, self.call_form(), alone=True)

    def sheet(self, key: str) -> Sheet:
        return Sheet(self, key)

    def rest_panel(self) -> PlayWidget:
        from jteam.screens.janus.rest_panel import RestPanel  # loaded on demand

        return RestPanel(self, [self.key])

    def last_roll_phrases(self) -> list[str]:
        last = require(self.campaign["checks"], self.key)
        outcome = f"{OUTCOME.title(last['outcome'])}, {words.number(last['total'])}"
        title = f"{names.janus(self.campaign)[self.key]}: {outcome}"
        says = as_answers(last.get("says", ()))
        return [title, f"{last['call']}, against {last['against']}", last["working"]] + says

    def _other_call(self, calling: CallForm, roller: CheckRoller) -> object:
        roll = controls.button("Roll", roller.route + "roll", "primary")
        top = html('<div class="person">{}{}</div>', calling.statement(), roll)
        working = calling.is_whole() and roller.modifier()
        return [calling.picker(), top, working, calling.many_poles()]

    def _rolling(self, calling: CallForm, roller: CheckRoller) -> Html:
        why = condition.out_of_action(self.campaign, self.key)
        if why:
            return untitled_panel("Roll", controls.notice(f"You are {why}, and make no roll."))
        fold = controls.fold(self, "more", "Another call")
        more = bool(self.state.get("more")) and controls.unfolded(
            self, "more", self._other_call(calling, roller)
        )
        calls = roller.usual_calls()
        return untitled_panel("Roll", calling.against(), calling.extras(), calls, fold, more)

    def _dock(self, calling: CallForm, roller: CheckRoller) -> Html | None:
        last, pad = self.campaign["checks"].get(self.key), roller.pad()
        if pad:
            cancel = controls.button("Cancel", "fold|pad|" + self.key, "quiet")
            return dock(html('<div class="person">{}{}</div>', calling.statement(), cancel), pad)
        if not last:
            return None
        shown = html(
            '<p id="{}-rolled"><b>{}</b>{}</p>',
            self.element_id(self.key),
            last["call"],
            checker.result(last, self.context.when),
        )
        copy = controls.button("Copy for chat", "copy")
        return dock(
            html('<div class="person">{}{}</div>', shown, copy),
            roller.boxcars().choice(),
            reports.table_says(last.get("says", ())),
            roller.working(last),
        )

    def sheet_panels(self) -> object:
        key, sheet, calling = self.key, self.sheet(self.key), self.call_form()
        roller, own = CheckRoller(self, key, calling, alone=True), self.campaign["characters"][key]
        state = describe_condition(*condition.wounds_and_fatigue(self.campaign, key))
        heading = self.heading(own["name"], html("<p>{}</p>", state))
        marks = [panel("Wounds", sheet.wounds()), panel("Fatigue", sheet.track().view())]
        rest = [
            panel("Skills", sheet.skills(), html('<p class="stat-line">{}</p>', own["stats"])),
            untitled_panel("Your notes", controls.text_area(sheet.editor(), "notes", 3)),
            folded_panel(self, "resting", "Rest or sleep", lambda: self.rest_panel().view()),
            folded_panel(self, "edit", "Name, stats and skills", lambda: sheet.editing(False)),
        ]
        parts = columns([heading, self._rolling(calling, roller)], marks, rest)
        return full_height(parts, self._dock(calling, roller))

    def print_view(self, which: str) -> object:
        return sheet_paper.on_paper(self.campaign["characters"].get(self.key), self.context.rulings)
