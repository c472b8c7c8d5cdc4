"""Xp for the whole party, at the end of an evening."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import FieldError
from jteam.fields import Number
from jteam.janus import experience
from jteam.play import condition, names, party
from jteam.play.janus_fields import SKILL
from jteam.play.janus_records import Skill
from jteam.play.records import in_order
from jteam.screens import rule_links
from jteam.screens.layout import table_aid
from jteam.screens.reports import table_answers
from jteam.screens.widget import PlayComponent

_GAIN = Number("Xp to give", 0, limits.XP)
_AID = "The rules do not say how xp is earned, so give what your table agrees."


class XpPanel(PlayComponent):
    """`gain.CHARACTER.SKILL` is what is to be given."""

    fields = {"gain": _GAIN, "learnt": SKILL}

    def _players(self) -> list[str]:
        """Return the ids of the players' characters who are alive."""
        sheets = in_order(self.campaign["characters"])
        players = [key for key, sheet in sheets if sheet["side"] == "player"]
        return [key for key in players if not condition.is_dead(self.campaign, key)]

    def _skills(self, key: str) -> list[tuple[str, Skill]]:
        return in_order(self.campaign["characters"][key]["skills"])

    def do_learn(self, key: str) -> None:
        skill = self.do(party.add_skill, key, self.required("learnt." + key, SKILL)).key
        self.forget("learnt." + key, "learning")
        self.state[f"gain.{key}.{skill}"] = "1"

    def do_name_one(self, key: str) -> None:
        self.state["learning"] = key
        self.context.reply["focus"] = self.element_id("learnt." + key)

    def do_give(self) -> None:
        """A new skill that is named, and not yet added, gets its first xp too."""
        for key in self._players():
            if self.text("learnt." + key).strip():
                self.do_learn(key)
        places = [(key, skill) for key in self._players() for skill, _ in self._skills(key)]
        gains = [(key, skill, self.required(f"gain.{key}.{skill}", _GAIN)) for key, skill in places]
        if not [gain for gain in gains if gain[2]]:
            raise FieldError("First tap + under a skill, or name a new one.", "giving")
        self.context.tell(self.do(party.give_xp, [gain for gain in gains if gain[2]]).spoken())
        self.forget("gain", "giving")

    def _stepper(self, key: str, name: str, skill_key: str, skill: Skill) -> Html:
        field, had = f"gain.{key}.{skill_key}", skill["xp"]
        after = min(limits.XP, had + (self.if_valid(field, _GAIN) or 0))
        xp = f"{had} → {after}" if after != had else str(had)
        caption = f"{xp} xp, {words.signed(experience.bonus(after))}"
        return controls.stepper(self, field, f"{name}’s {skill['name']}", caption)

    def _person(self, key: str, name: str) -> object:
        steppers = [self._stepper(key, name, *each) for each in self._skills(key)]
        if steppers and self.state.get("learning") != key and not self.text("learnt." + key):
            return [
                steppers,
                controls.button("New skill", f"{self.route}name_one|{key}", "quiet", "for " + name),
            ]
        learn = f"{self.route}learn|{key}"
        field = controls.text_field(self, "learnt." + key, "New skill for " + name, learn)
        return [steppers, field, controls.button("Add", learn, "", f"{name}’s new skill")]

    def view(self) -> Html:
        if not self._players():
            return controls.hint("No player has a living character to give xp to.")
        called = names.janus(self.campaign)
        rows = [controls.row(self._person(key, called[key])) for key in self._players()]
        give = controls.button("Give the xp", self.route + "give", "primary")
        foot = [
            controls.error(self, "giving"),
            controls.row(give, rule_links.link(self, "experience")),
        ]
        return html(
            "{}{}{}", rows, foot, table_answers(self, "earning_xp", "skill_list") or table_aid(_AID)
        )
