"""One J Team character's sheet, open on the screen."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.janus import Fatigue, experience
from jteam.janus.controls import tracks
from jteam.janus.controls.stat_grid import StatGrid
from jteam.janus.fields import STAT_LINE, WOUNDS, XP
from jteam.play import party, records
from jteam.play.common_records import NAME, NOTES
from jteam.play.janus_fields import HERO, SIDE, SKILL
from jteam.play.janus_records import Skill
from jteam.screens.gear_editor import GearEditor
from jteam.screens.record_editor import RecordEditor
from jteam.screens.sheet_gear import gear_fold
from jteam.screens.widget import PlayComponent, PlayWidget


class Sheet(PlayComponent):
    fields = {"new_skill": SKILL}

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "sheet:" + key)
        self._key, self._sheet = key, party.sheet_of(self.campaign, key)

    def editor(self) -> RecordEditor:
        editor, sheet = (
            RecordEditor(self, "editor", "characters/" + self._key, self._key),
            self._sheet,
        )
        editor.bind("name", NAME, sheet["name"], party.rename)
        editor.bind("notes", NOTES, sheet["notes"], party.set_notes)
        editor.bind("stats", STAT_LINE, sheet["stats"], party.set_stats)
        editor.bind("side", SIDE, sheet["side"], party.set_side)
        editor.bind("hero", HERO, HERO.show(sheet["hero"]), party.set_hero)
        editor.bind("wounds", WOUNDS, str(sheet["wounds"]), party.set_wounds)
        return editor

    def skill(self, skill_key: str) -> RecordEditor:
        key, skill = self._key, party.skill_of(self._sheet, skill_key)
        editor = RecordEditor(
            self, "skill:" + skill_key, f"characters/{key}/skills/{skill_key}", key
        )
        editor.bind("name", SKILL, skill["name"], party.rename_skill, skill_key)
        editor.bind("xp", XP, str(skill["xp"]), party.set_xp, skill_key)
        return editor

    def gear(self, key: str) -> PlayWidget:
        return GearEditor(self, key)

    def grid(self) -> StatGrid:
        return StatGrid(self, self.editor(), "stats")

    def track(self) -> tracks.FatigueTrack:
        return tracks.FatigueTrack(self, self._sheet["short"], self._sheet["long"], self._mark)

    def _mark(self, marked: Fatigue) -> None:
        self.do(party.set_fatigue, self._key, marked)

    def do_add_skill(self) -> None:
        self.do(party.add_skill, self._key, self.required("new_skill", SKILL))
        self.forget("new_skill")

    def do_drop_skill(self, skill_key: str) -> None:
        self.do(party.drop_skill, self._key, skill_key)

    def _xp(self, skill_key: str, skill: Skill) -> Html:
        bonus, more = experience.bonus(skill["xp"]), experience.to_next_bonus(skill["xp"])
        caption = f"Bonus {words.signed(bonus)}" + (f"; {more} more xp to raise it" if more else "")
        return controls.stepper(self.skill(skill_key), "xp", f"{skill['name']} xp", caption)

    def editing(self, with_side: bool) -> object:
        editor, skills = self.editor(), []
        for key, skill in records.in_order(self._sheet["skills"]):
            action = f"{self.route}drop_skill|{key}"
            drop = controls.button("Remove", action, "danger", skill["name"])
            skills.append(controls.row(controls.text_field(self.skill(key), "name"), drop))
        stats = [controls.text_area(editor, "stats", 2, enter="commit"), self.grid().view()]
        side = with_side and controls.choices(editor, "side")
        return [controls.text_field(editor, "name"), stats, side, skills]

    def wounds(self) -> Html:
        return tracks.pyramid(self.editor(), "wounds")

    def skills(self) -> object:
        add = self.route + "add_skill"
        new_skill = controls.text_field(self, "new_skill", "New skill", add)
        return [
            controls.row([self._xp(*skill) for skill in records.in_order(self._sheet["skills"])]),
            controls.row(new_skill, controls.button("Add skill", add)),
            gear_fold(self, self._key, self._sheet),
            controls.checkbox(self.editor(), "hero", "Virtue: Hero"),
        ]

    def details(self, calls: object, foot: object) -> Html:
        markup = '<div class="sheet">{}<p class="stat-line">{}</p><h3>Wounds</h3>{}'
        markup += "<h3>Fatigue</h3>{}<h3>Skills</h3>{}{}</div>"
        marks = self.wounds(), self.track().view()
        return html(markup, calls, self._sheet["stats"], *marks, self.skills(), foot)
