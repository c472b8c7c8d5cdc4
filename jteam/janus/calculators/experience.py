"""What a skill's xp is worth."""

from jteam import words
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.html import html
from jteam.fields import Field
from jteam.janus.controls.poles import skill_select
from jteam.janus.controls.summaries import the_party
from jteam.janus.experience import STEPS, bonus, to_next_bonus
from jteam.janus.fields import XP
from jteam.play import party
from jteam.play.common_records import ID
from jteam.play.facts import Played
from jteam.rulings import XP_TOTALS


class Experience(Calculator):
    title = "Experience bonus"
    fields = {"xp": XP}
    defaults = {"xp": "7"}
    more = "Rulings"
    cast, seats = the_party, (("sheet", "Saved character", ("xp",)),)

    def kind(self, field: str) -> Field[object]:
        return XP if field == "xp" else ID

    def do_set(self, field: str, text: str) -> None:
        self.forget("xp")
        super().do_set(field, text)

    def from_sheet(self, field: str, key: str) -> str:
        return str(party.xp_in(self.campaign["characters"][key], self.text("skill.sheet")))

    def controls(self) -> object:
        sheet = self.campaign["characters"].get(self.seated("sheet"))
        none = controls.hint("This sheet has no skills.")
        skill = sheet and (skill_select(self, "skill.sheet", sheet) or none)
        return controls.row(skill, controls.stepper(self, "xp"))

    def command(self) -> Played:
        key, xp = self.seated("sheet"), self.required("xp", XP)
        return party.set_xp(self.campaign, key, self.text("skill.sheet"), xp)

    def answer(self, values: Values) -> Answer:
        xp, earned, more = values[XP], bonus(values[XP]), to_next_bonus(values[XP])
        ahead = f"It takes {more} more xp to reach +{earned + 1}." if more else "That is the most."
        markup = '<i class="{}">{}</i>'
        marks = [
            html(markup, n <= xp and "on", n in STEPS and words.signed(bonus(n)))
            for n in range(1, STEPS[-1] + 1)
        ]
        edited = self.seated("sheet") and self.text("skill.sheet") and "xp" in self.state
        shown = [
            answers.figure(
                "with this skill", answers.result("bonus", earned, words.signed(earned))
            ),
            html('<div class="xp-marks" aria-hidden="true">{}</div>', marks),
            answers.sentence(ahead),
            edited and self.apply_button(f"Set this skill to {xp} xp"),
        ]
        return Answer(shown, f"Bonus {words.signed(earned)}. {ahead}", [XP_TOTALS], result=earned)
