"""A J Team character's sheet on the screen, where it can be marked and edited."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Content, Html, html, join
from jteam.janus import Fatigue, experience
from jteam.janus.controls import wound_and_fatigue_boxes
from jteam.janus.controls.stat_grid import StatGrid
from jteam.janus.input_fields import STAT_LINE, WOUNDS, XP
from jteam.play import party, records
from jteam.play.data_types_for_both_games import NAME, NOTES
from jteam.play.janus_data_types import Skill
from jteam.play.janus_input_fields import HERO, SIDE, SKILL
from jteam.screens.carried_gear_list import gear_editor, gear_fold
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


class Sheet(PlayComponent):
    """The sheet of the character with the id `key`. Every change is saved as it is made."""

    fields = {"new_skill": SKILL}

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "sheet:" + key)
        self._key = key
        self._sheet = party.sheet_of(self.campaign, key)

    def editor(self) -> RecordEditor:
        """Return the editor for the sheet's own fields, such as its name and its wounds."""
        sheet = self._sheet
        editor = RecordEditor(self, "editor", "characters/" + self._key, self._key)
        editor.bind("name", NAME, sheet["name"], party.rename)
        editor.bind("notes", NOTES, sheet["notes"], party.set_notes)
        editor.bind("stats", STAT_LINE, sheet["stats"], party.set_stats)
        editor.bind("side", SIDE, sheet["side"], party.set_side)
        editor.bind("hero", HERO, HERO.show(sheet["hero"]), party.set_hero)
        editor.bind("wounds", WOUNDS, str(sheet["wounds"]), party.set_wounds)
        return editor

    def skill(self, skill_key: str) -> RecordEditor:
        """Return the editor for one skill's name and xp."""
        skill = party.skill_of(self._sheet, skill_key)
        path = f"characters/{self._key}/skills/{skill_key}"
        editor = RecordEditor(self, "skill:" + skill_key, path, self._key)
        editor.bind("name", SKILL, skill["name"], party.rename_skill, skill_key)
        editor.bind("xp", XP, str(skill["xp"]), party.set_xp, skill_key)
        return editor

    def gear(self, key: str) -> PlayWidget:
        return gear_editor(self, key)

    def grid(self) -> StatGrid:
        return StatGrid(self, form=self.editor(), field="stats")

    def track(self) -> wound_and_fatigue_boxes.FatigueTrack:
        sheet = self._sheet
        return wound_and_fatigue_boxes.FatigueTrack(
            self, sheet["short"], sheet["long"], self._set_fatigue
        )

    def _set_fatigue(self, fatigue: Fatigue) -> None:
        self.do(party.set_fatigue, self._key, fatigue)

    def do_add_skill(self) -> None:
        self.do(party.add_skill, self._key, self.required("new_skill", SKILL))
        self.forget("new_skill")

    def do_drop_skill(self, skill_key: str) -> None:
        self.do(party.drop_skill, self._key, skill_key)

    def _xp_stepper(self, skill_key: str, skill: Skill) -> Html:
        caption = f"Bonus {words.signed(experience.bonus(skill['xp']))}"
        xp_needed = experience.to_next_bonus(skill["xp"])
        if xp_needed:
            caption += f"; {xp_needed} more xp to raise it"
        return controls.stepper(self.skill(skill_key), "xp", f"{skill['name']} xp", caption)

    def _skill_name_row(self, skill_key: str, skill: Skill) -> Html:
        action = f"{self.route}drop_skill|{skill_key}"
        remove = controls.button("Remove", action, style="danger", spoken=skill["name"])
        return controls.row(controls.text_field(self.skill(skill_key), "name"), remove)

    def edit_form(self, with_side: bool = False) -> Html:
        """Draw the form that edits the character's name, stats and skill names.

        With `with_side`, the form also chooses which side the character is on.
        """
        editor = self.editor()
        parts = [controls.text_field(editor, "name")]
        parts.append(controls.text_area(editor, "stats", rows=2, enter="commit"))
        parts.append(self.grid().view())
        if with_side:
            parts.append(controls.choices(editor, "side"))
        for skill_key, skill in records.in_order(self._sheet["skills"]):
            parts.append(self._skill_name_row(skill_key, skill))
        return join(parts)

    def wound_pyramid(self) -> Html:
        return wound_and_fatigue_boxes.pyramid(self.editor(), "wounds")

    def skills_and_gear(self) -> Html:
        """Draw the part of a character sheet that holds the skills and the gear.

        It ends with a checkbox for whether the character has the special quality Hero.
        """
        skills = records.in_order(self._sheet["skills"])
        add_action = self.route + "add_skill"
        new_skill = controls.text_field(self, "new_skill", "New skill", enter=add_action)
        return join(
            controls.row([self._xp_stepper(skill_key, skill) for skill_key, skill in skills]),
            controls.row(new_skill, controls.button("Add skill", add_action)),
            gear_fold(self, self._key, self._sheet),
            controls.checkbox(self.editor(), "hero", "Virtue: Hero"),
        )

    def view_between(self, header: Content, footer: Content) -> Html:
        """Draw the whole sheet, with the screen's own controls above and below it."""
        return html(
            '<div class="sheet">{}<p class="stat-line">{}</p>'
            "<h3>Wounds</h3>{}<h3>Fatigue</h3>{}<h3>Skills</h3>{}{}</div>",
            header,
            self._sheet["stats"],
            self.wound_pyramid(),
            self.track().view(),
            self.skills_and_gear(),
            footer,
        )
