"""The panel in which the referee gives experience points (xp), usually after a session."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, join
from jteam.book.widget import FieldError
from jteam.fields import Number
from jteam.janus import experience
from jteam.play import condition, display_names, party
from jteam.play.janus_data_types import Skill
from jteam.play.janus_input_fields import SKILL
from jteam.play.records import in_order
from jteam.screens import rule_links
from jteam.screens.layout import table_aid
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.widget_base_classes import PlayComponent

_GAIN = Number("Xp to give", 0, limits.XP)
_NO_RULE_FOR_XP = "The rules do not say how xp is earned, so give what your table agrees."


class XpPanel(PlayComponent):
    """The panel in which the referee gives xp (experience points) to characters' skills."""

    # "gain.CHARACTER.SKILL" holds the xp to give, and "learnt.CHARACTER" the name of a new skill.
    # CHARACTER and SKILL are ids.
    fields = {"gain": _GAIN, "learnt": SKILL}

    def _players(self) -> list[str]:
        """Return the ids of the players' characters who are alive."""
        sheets = in_order(self.campaign["characters"])
        players = [key for key, sheet in sheets if sheet["side"] == "player"]
        return [key for key in players if not condition.is_dead(self.campaign, key)]

    def _skills(self, key: str) -> list[tuple[str, Skill]]:
        return in_order(self.campaign["characters"][key]["skills"])

    def do_name_one(self, key: str) -> None:
        """Open the field in which a character's new skill is named."""
        # `learning` says whose field was opened last.
        self.state["learning"] = key
        self.context.reply["focus"] = self.element_id("learnt." + key)

    def do_learn(self, key: str) -> None:
        """Add the newly typed skill to a character's sheet, and suggest giving it 1 xp.

        `key` is the character's id. The xp (experience point) is not given until `do_give` runs.
        """
        skill_key = self.do(party.add_skill, key, self.required("learnt." + key, SKILL)).key
        self.forget("learnt." + key, "learning")
        self.state[f"gain.{key}.{skill_key}"] = "1"

    def do_give(self) -> None:
        """Give each skill the xp (experience points) entered for it in the panel."""
        # A new skill that was typed without tapping Add is added now, and gets 1 xp.
        for key in self._players():
            if self.text("learnt." + key).strip():
                self.do_learn(key)
        gains = []
        for key in self._players():
            for skill_key, _ in self._skills(key):
                xp = self.required(f"gain.{key}.{skill_key}", _GAIN)
                if xp:
                    gains.append((key, skill_key, xp))
        if not gains:
            raise FieldError("First tap + under a skill, or name a new one.", "giving")
        self.context.show_and_say(self.do(party.give_xp, gains).spoken())
        self.forget("gain", "giving")

    def _stepper(self, field: str, name: str, skill: Skill) -> Html:
        """Draw the number box, with − and + buttons, for the xp to give to one character's skill.

        Its caption shows the xp and bonus that the skill would reach, in the form "2 → 3 xp, +1".
        """
        before = skill["xp"]
        after = min(limits.XP, before + (self.if_valid(field, _GAIN) or 0))
        xp = f"{before} → {after}" if after != before else str(before)
        caption = f"{xp} xp, {words.signed(experience.bonus(after))}"
        return controls.stepper(self, field, f"{name}’s {skill['name']}", caption)

    def _character_row(self, key: str, name: str) -> Html:
        steppers = [
            self._stepper(f"gain.{key}.{skill_key}", name, skill)
            for skill_key, skill in self._skills(key)
        ]
        is_naming_skill = self.state.get("learning") == key or self.text("learnt." + key)
        if steppers and not is_naming_skill:
            action = f"{self.route}name_one|{key}"
            button = controls.button("New skill", action, style="quiet", spoken="for " + name)
            return controls.row(steppers, button)
        action = f"{self.route}learn|{key}"
        field = controls.text_field(self, "learnt." + key, "New skill for " + name, enter=action)
        add = controls.button("Add", action, spoken=f"{name}’s new skill")
        return controls.row(steppers, field, add)

    def view(self) -> Html:
        players = self._players()
        if not players:
            return controls.hint("No player has a living character to give xp to.")
        name_of = display_names.janus(self.campaign)
        give = controls.button("Give the xp", self.route + "give", "primary")
        return join(
            [self._character_row(key, name_of[key]) for key in players],
            controls.error(self, "giving"),
            controls.row(give, rule_links.link(self, "experience")),
            table_answers(self, "earning_xp", "skill_list") or table_aid(_NO_RULE_FOR_XP),
        )
