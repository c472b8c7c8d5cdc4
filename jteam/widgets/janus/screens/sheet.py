"""One J Team character's sheet: open on the screen, in a line, and on paper."""

from jteam import words
from jteam.dice import Roll
from jteam.hints import Callable
from jteam.janus import Fatigue, experience, wounds
from jteam.janus.stats import PAIRS
from jteam.play import checks, condition, party, records
from jteam.play.records import HERO, NAME, NOTES, SIDE, SKILL, STAT_LINE, WOUNDS, XP, Character
from jteam.widgets import answers, controls
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html
from jteam.widgets.janus import tracks
from jteam.widgets.janus.stat_grid import StatGrid
from jteam.widgets.screens import paper
from jteam.widgets.screens.editor import Editor
from jteam.widgets.screens.roster import Roster
from jteam.widgets.widget import Component, Widget

_SKILL_LINES = 6


def on_paper(sheet: Character | None) -> Html:
    stats = sheet and STAT_LINE.parse(sheet["stats"])
    left = [paper.line(" / ".join(p), stats and "{} {}".format(*stats.in_pair(p))) for p in PAIRS]
    left.append(paper.line("Virtue", sheet and sheet["hero"] and "Hero"))
    left.append(paper.heading("Skills and xp"))
    skills = [skill for _, skill in records.in_order(sheet["skills"])] if sheet else []
    for skill in skills:
        bonus = words.signed(experience.bonus(skill["xp"]))
        left.append(paper.line(skill["name"], f"{skill['xp']} xp ({bonus})"))
    left += [paper.line("")] * (_SKILL_LINES - len(skills))

    boxes, short, long = (sheet["wounds"], sheet["short"], sheet["long"]) if sheet else (0, 0, 0)
    right = [paper.heading("Wounds")]
    for width, last in enumerate(wounds.PYRAMID, 1):
        right.append(paper.boxes(width, boxes - (last - width), condition.wound_effect(last)))
    right.append(paper.heading("Fatigue: L long-term, S short-term"))
    right.append(tracks.fatigue_picture(short, long))
    return paper.sheet("The J Team", sheet and sheet["name"], left, right, sheet and sheet["notes"])


class Sheet(Component):
    def __init__(self, owner: Widget, key: str, call: Callable[[], checks.Call]) -> None:
        super().__init__(owner, "sheet:" + key)
        self._key, self._call, self._sheet = key, call, party.sheet_of(self.campaign, key)

    def editor(self) -> Editor:
        editor, sheet = Editor(self, "editor", "characters/" + self._key, self._key), self._sheet
        editor.bind("name", NAME, sheet["name"], party.rename)
        editor.bind("notes", NOTES, sheet["notes"], party.set_notes)
        editor.bind("stats", STAT_LINE, sheet["stats"], party.set_stats)
        editor.bind("side", SIDE, sheet["side"], party.set_side)
        editor.bind("hero", HERO, HERO.show(sheet["hero"]), party.set_hero)
        editor.bind("wounds", WOUNDS, str(sheet["wounds"]), party.set_wounds)
        return editor

    def skill(self, skill_key: str) -> Editor:
        key, skill = self._key, party.skill_of(self._sheet, skill_key)
        editor = Editor(self, "skill:" + skill_key, f"characters/{key}/skills/{skill_key}", key)
        editor.bind("name", SKILL, skill["name"], party.rename_skill, skill_key)
        editor.bind("xp", XP, str(skill["xp"]), party.set_xp, skill_key)
        return editor

    def grid(self) -> StatGrid:
        return StatGrid(self, self.editor(), "stats")

    def track(self) -> tracks.FatigueTrack:
        return tracks.FatigueTrack(self, self._sheet["short"], self._sheet["long"], self._mark)

    def dice(self) -> DicePad:
        call = self._call()
        purpose, extra_die = f"{', '.join(call.poles)} {call.skill}", call.boxcars == "extra_die"
        return DicePad(self, [("hand." + self._key, "")], self._check, extra_die, purpose)

    def _mark(self, marked: Fatigue) -> None:
        self.do(party.set_fatigue, self._key, marked)

    def _check(self, rolls: list[Roll]) -> None:
        context = self.context
        context.say(self.do(checks.make, self._key, self._call(), rolls[0], context.when).label)
        self.reveal(self._key + "-rolled")

    def do_add_skill(self) -> None:
        self.do(party.add_skill, self._key, self.owner.required("new_skill", SKILL))
        self.forget("new_skill")

    def do_drop_skill(self, skill_key: str) -> None:
        self.do(party.drop_skill, self._key, skill_key)

    def _rolling(self) -> object:
        working = checks.modifier(self.campaign, self._key, self._call())
        rulings = answers.ruling_links(self.context.root, working.rulings)
        shown = [self.dice().view(real=True), answers.working(working, "Modifier", True), rulings]
        return controls.unfolded(self, "pad", shown)

    def _xp(self, skill_key: str, skill: records.Skill) -> Html:
        bonus, more = experience.bonus(skill["xp"]), experience.to_next_bonus(skill["xp"])
        caption = f"Bonus {words.signed(bonus)}" + (f"; {more} xp to the next" if more else "")
        return controls.stepper(self.skill(skill_key), "xp", f"{skill['name']} xp", caption)

    def _editing(self, editor: Editor) -> object:
        skills = []
        for key, skill in records.in_order(self._sheet["skills"]):
            action = f"{self.route}drop_skill|{key}"
            drop = controls.button("Remove", action, "danger", skill["name"])
            skills.append(controls.row(controls.text_field(self.skill(key), "name"), drop))
        stats = [controls.text_area(editor, "stats", 2, enter="commit"), self.grid().view()]
        name, side = controls.text_field(editor, "name"), controls.choices(editor, "side")
        return [name, stats, side, skills]

    def details(self, roster: Roster[Character], may_roll: object) -> Html:
        editor, add = self.editor(), self.route + "add_skill"
        fold = controls.fold(self, "pad", "Working, and real dice", self._key)
        rolling = may_roll and [fold, self.state.get("pad") == self._key and self._rolling()]
        top = [rolling, controls.checkbox(editor, "hero", "Virtue: Hero")]
        new_skill = controls.text_field(self.owner, "new_skill", "New skill", add)
        editing = self.state.get("edit") == self._key and self._editing(editor)
        rest = [
            controls.row([self._xp(*skill) for skill in records.in_order(self._sheet["skills"])]),
            controls.row(new_skill, controls.button("Add skill", add)),
            roster.sheet_foot(self._key, editor, editing),
        ]
        pyramid, track = tracks.pyramid(editor, "wounds"), self.track().view()
        markup = '<div class="sheet"><p class="stat-line">{}</p>{}<h3>Wounds</h3>{}'
        markup += "<h3>Fatigue</h3>{}<h3>Skills</h3>{}</div>"
        return html(markup, self._sheet["stats"], top, pyramid, track, rest)
